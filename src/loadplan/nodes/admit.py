"""Begins a turn: closes what the last one left open, and pins the request."""

from uuid import uuid4

from langchain_core.messages import BaseMessage, HumanMessage

from loadplan.assembly.routing import choose_profile
from loadplan.compaction.condense import clip, rules
from loadplan.core.access import Trust
from loadplan.core.events import TurnEnded, TurnStarted
from loadplan.core.items import Item, Kind
from loadplan.core.values import storable
from loadplan.nodes.compact import is_due
from loadplan.nodes.intake import read_input
from loadplan.nodes.memories import show_memories
from loadplan.nodes.redact import redact
from loadplan.nodes.results import abandon
from loadplan.nodes.state import Carried, Run, Spent, Wanted
from loadplan.nodes.turn import Turn

_LONGEST_GOAL = 2000
_MOST_CONSTRAINTS = 10


def admit(turn: Turn) -> str:
    intake = read_input(turn.state)
    if turn.nested and not turn.run.head:
        _take_up_the_ledger(turn)
    turn.record_spec()

    with turn.stores.database.write():
        for pending in list(turn.run.pending):
            abandon(turn, pending)

        carried = {name: getattr(turn.run, name) for name in Carried.model_fields}
        turn.run = Run(**carried, tenant=turn.caller.tenant, user=turn.caller.user)
        turn.run.turn = uuid4().hex[:12]
        turn.run.as_of = intake.as_of
        turn.run.since_previous = "a new turn left the last one's evidence and drafts behind"
        turn.spent = Spent()

        # A thread's own history is the record. A client that resends it changes nothing.
        earlier = [] if turn.history else intake.earlier
        *imported, request = _pin_goal(turn, [*earlier, intake.request])
        turn.run.profile = choose_profile(turn.policy, request.text, turn.caller, turn.as_of)
        turn.keep([*turn.history_without_drafts(), *imported, request])

        slots = tuple(item.slot() for item in imported)
        turn.record(
            TurnStarted(turn=turn.run.turn, request=request.ref, caller=turn.caller, imported=slots)
        )
        turn.stores.threads.mark(turn.thread, "running", opening=request.ref)

    show_memories(turn, request)
    turn.run.wanted = [Wanted(query=request.ref, group=request.group)]
    turn.output = {"messages": [intake.request], "structured_response": None, "as_of": None}
    return "compact" if is_due(turn) else "retrieve"


def _take_up_the_ledger(turn: Turn) -> None:
    """A subgraph starts each call with no state, so its thread goes on from its last turn."""
    for entry in turn.stores.ledger.entries(turn.thread, TurnEnded)[-1:]:
        assert isinstance(entry.event, TurnEnded)
        turn.run.head, turn.run.history = entry.seq, entry.event.history


def _pin_goal(turn: Turn, messages: list[BaseMessage]) -> list[Item]:
    """Store the messages. The thread's first request that is more than a greeting is its goal."""
    has_goal = any(item.pinned and item.kind is Kind.REQUEST for item in turn.history)
    items = []
    for place, message in enumerate(messages):
        text = storable(message.text)
        item = Item(
            kind=Kind.REPLY,
            text=text,
            group=f"{turn.run.turn[:6]}.{place}",
            label=turn.own_label,
            trust=Trust.USER_SUPPLIED,
        )
        if isinstance(message, HumanMessage):
            is_goal = not has_goal and _could_be_a_goal(text)
            has_goal |= is_goal
            item = item.but(kind=Kind.REQUEST, pinned=is_goal)
            _note(turn, item)
        else:
            # Nobody knows what a reply from elsewhere was made from.
            item = redact(turn, item.but(label=item.label.but(untrusted=True)))
        items.append(turn.put(item))
    return items


def _could_be_a_goal(text: str) -> bool:
    # By length too, for scripts that put no spaces between words.
    return len(text) <= _LONGEST_GOAL and (len(text.split()) > 2 or len(text.encode()) > 20)


def _note(turn: Turn, request: Item) -> None:
    if request.pinned or not turn.memory.goal:
        turn.memory.goal = clip(request.text, _LONGEST_GOAL)

    stated = [clip(request.text[start:end], 200) for start, end in rules(request.text)]
    constraints = dict.fromkeys([*turn.memory.constraints, *stated])
    turn.memory.constraints = list(constraints)[-_MOST_CONSTRAINTS:]

"""Begins a turn: closes what the last one left open, and pins the request."""

from dataclasses import replace
from uuid import uuid4

from loadplan.assembly.cost import cut
from loadplan.assembly.layout import current_request
from loadplan.compaction.condense import clip, rules
from loadplan.core.events import TurnEnded, TurnStarted
from loadplan.core.filters import all_of
from loadplan.core.items import Item, Kind
from loadplan.core.search import LONGEST_QUESTION
from loadplan.core.values import storable
from loadplan.retrievers.routing import choose_profile
from loadplan.runtime.effects import overtaken
from loadplan.runtime.evidence import redact
from loadplan.runtime.history import history_budget, next_node
from loadplan.runtime.imported import items_of
from loadplan.runtime.inputs import TurnInput, read_input, where_of
from loadplan.runtime.memories import show_memories
from loadplan.runtime.node import node
from loadplan.runtime.results import (
    record_results,
)
from loadplan.runtime.session import Session
from loadplan.runtime.state import PendingSearch

_LONGEST_GOAL = 2000
_MOST_CONSTRAINTS = 10


@node(writes=["search", "request", "reply", "calls", "provenance", "offer"])
async def admit(session: Session) -> str:
    if session.nested and not session.thread.head:
        _take_up_the_ledger(session)
    given = _read(session)
    where = where_of(session.state, session.services, session.caller)
    session.record_spec()
    if unanswered := [overtaken(session, pending) for pending in session.calls.pending]:
        record_results(session, unanswered)
    if session.history and (
        session.reply.stop or (session.thread.turn and not session.reply.called)
    ):
        _drop_last_images(session)

    session.start_turn()
    thread, caller = session.thread, session.caller
    thread.turn = uuid4().hex[:12]
    thread.as_of = session.parent.as_of if session.parent else given.as_of
    thread.where = all_of(session.parent.where if session.parent else {}, where)
    session.request.since_previous = "a new turn left the last one's evidence and drafts behind"

    session.choose_services()
    message = given.request
    messages = [*given.earlier, *given.later, message]
    said = _pin_goal(
        session, items_of(messages, session.stores.contents, caller.tenant, thread.turn)
    )
    asked, attached = said.pop()
    if session.parent:
        asked = redact(session, asked.replace(label=session.parent.task.label, delegated=True))
    thread.profile = choose_profile(session.policy, asked.text, caller, session.as_of)
    session.choose_services()

    if said and said[-1][0].kind is Kind.REQUEST:  # Its turn failed, perhaps for an image.
        said[-1] = said[-1][0], [item for item in said[-1][1] if item.kind is not Kind.IMAGE]
    imported = [item for each in said for item in _stored(session, *each, task=asked.text)]
    *files, request = _stored(session, asked, attached, task=asked.text)

    with session.stores.database.write():
        earlier_items = session.history_without_drafts()
        session.set_history([*_pin_proposal(session, [*earlier_items, *imported]), *files, request])
        started = TurnStarted(
            turn=thread.turn,
            request=request.ref,
            caller=caller,
            imported=tuple(item.slot() for item in imported),
            attachments=tuple(item.slot() for item in files),
            message=storable(message.id or ""),
        )
        session.record(started)
        session.stores.threads.mark(session.thread_id, "running", opening=request.ref)

    show_memories(session, request)
    if session.services.search.available(caller.tenant):
        session.search.wanted = [PendingSearch(query=request.ref, group=request.group)]
    session.output |= {"structured_response": None, "as_of": None}
    if where:
        session.output["where"] = None
    if not session.services.shows_conversation:
        session.output["messages"] = [message]
    return next_node(session)


def _read(session: Session) -> TurnInput:
    def admitted() -> set[str]:
        return {
            each.message for each in session.stores.ledger.events(session.thread_id, TurnStarted)
        }

    given = read_input(session.state, session.nested, admitted)
    if session.history:
        # A thread's own history is the record. A client that resends it changes nothing.
        given = replace(given, earlier=[])
    return given.stored(session.services, session.thread_id, session.caller)


def _stored(session: Session, said: Item, attached: list[Item], task: str) -> list[Item]:
    """Store what a message says, and return it after its files, as they are shown."""
    attached = session.eligible(attached)
    files = [redact(session, item) for item in attached if item.kind is Kind.ATTACHMENT]
    said = said.replace(images=tuple(item.ref for item in attached if item.kind is Kind.IMAGE))
    room = history_budget(session) // 2 // max(len(files), 1)

    def shown(item: Item) -> Item:
        if (item := session.put(item)).kind is not Kind.ATTACHMENT:
            return item
        item = session.stores.handles.give(session.thread_id, item)
        return cut(item, room, session.counter, task[:LONGEST_QUESTION])

    return [shown(item) for item in (*files, said)]


def _drop_last_images(session: Session) -> None:
    """Drop the images of a turn that failed or was refused, or every later turn might be too."""
    last = current_request(session.history)
    if last.images:
        bare = last.replace(ref="", images=())
        session.set_history([bare if item is last else item for item in session.history])


def _take_up_the_ledger(session: Session) -> None:
    """Go on from the thread's last turn. A subgraph starts each call with no state."""
    for entry in session.stores.ledger.entries(session.thread_id, TurnEnded)[-1:]:
        assert isinstance(entry.event, TurnEnded)
        session.thread.head, session.thread.history = entry.seq, entry.event.history


def _pin_goal(
    session: Session, said: list[tuple[Item, list[Item]]]
) -> list[tuple[Item, list[Item]]]:
    """Pin the thread's first request that is more than a greeting, and redact all but requests."""
    has_goal = any(item.pinned and item.kind is Kind.REQUEST for item in session.history)
    prepared = []
    for item, attached in said:
        if item.kind is Kind.REQUEST:
            item = item.replace(pinned=not has_goal and _could_be_a_goal(item.text))
            has_goal |= item.pinned
            _note(session, item)
        prepared.append((item if item.kind is Kind.REQUEST else redact(session, item), attached))
    return prepared


def _pin_proposal(session: Session, history: list[Item]) -> list[Item]:
    """Pin the last reply if the agent can act, since the user may be agreeing to it."""
    last = history[-1] if history and session.services.catalog.writes else None
    return [
        item.replace(pinned=item is last)
        if item.kind is Kind.REPLY and item.pinned != (item is last)
        else item
        for item in history
    ]


def _could_be_a_goal(text: str) -> bool:
    # By length too, for scripts that put no spaces between words.
    return len(text) <= _LONGEST_GOAL and (len(text.split()) > 2 or len(text.encode()) > 20)


def _note(session: Session, request: Item) -> None:
    if request.pinned or not session.memory.goal:
        session.memory.goal = clip(request.text, _LONGEST_GOAL)

    stated = [clip(request.text[start:end], 200) for start, end in rules(request.text)]
    constraints = dict.fromkeys([*session.memory.constraints, *stated])
    session.memory.constraints = list(constraints)[-_MOST_CONSTRAINTS:]

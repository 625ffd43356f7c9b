"""Begins a turn: closes what the last one left open, and pins the request."""

from uuid import uuid4

from langchain_core.messages import BaseMessage, HumanMessage

from loadplan.assembly.cost import cut
from loadplan.assembly.layout import current_request
from loadplan.compaction.condense import clip, rules
from loadplan.core.access import Trust
from loadplan.core.events import TurnEnded, TurnStarted
from loadplan.core.filters import all_of
from loadplan.core.items import Item, Kind, Slot
from loadplan.core.search import LONGEST_QUESTION
from loadplan.core.values import storable
from loadplan.retrievers.routing import choose_profile
from loadplan.runtime.attachments import ATTACHMENTS
from loadplan.runtime.effects import overtaken
from loadplan.runtime.evidence import redact
from loadplan.runtime.history import history_budget, next_node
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
    given = _read(session)
    where = where_of(session.state, session.services, session.caller)
    if session.nested and not session.thread.head:
        _take_up_the_ledger(session)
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

    # A thread's own history is the record. A client that resends it changes nothing.
    earlier, message = [] if session.history else given.earlier, given.request
    session.choose_services()
    items = _pin_goal(session, [*earlier, *given.later, message])
    if session.parent:
        items[-1] = redact(
            session, items[-1].replace(label=session.parent.task.label, delegated=True)
        )
    thread.profile = choose_profile(session.policy, items[-1].text, caller, session.as_of)
    session.choose_services()
    images, files = _attachments(session, message, items[-1])

    with session.stores.database.write():
        *imported, request = map(session.put, [*items[:-1], items[-1].replace(images=images)])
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
    return given.with_attachments_stored(session.services, session.thread_id, session.caller.tenant)


def _attachments(
    session: Session, message: BaseMessage, request: Item
) -> tuple[tuple[str, ...], list[Item]]:
    """Return the refs of the request's images, and its files as they are shown."""
    named = message.response_metadata.get(ATTACHMENTS, ())
    slots = [Slot(ref=each["ref"], kind=each["kind"], group=request.group) for each in named]
    items = session.eligible(session.stores.contents.load(slots))

    texts = [redact(session, item) for item in items if item.kind is Kind.ATTACHMENT]
    files = [session.stores.handles.give(session.thread_id, session.put(item)) for item in texts]
    room, task = history_budget(session) // 2 // max(len(files), 1), request.text[:LONGEST_QUESTION]
    images = tuple(item.ref for item in items if item.kind is Kind.IMAGE)
    return images, [cut(file, room, session.counter, task) for file in files]


def _drop_last_images(session: Session) -> None:
    """The last turn failed or was refused. If an image was why, every later turn would be too."""
    last = current_request(session.history)
    if last.images:
        bare = last.replace(ref="", images=())
        session.set_history([bare if item is last else item for item in session.history])


def _take_up_the_ledger(session: Session) -> None:
    """A subgraph starts each call with no state, so its thread goes on from its last turn."""
    for entry in session.stores.ledger.entries(session.thread_id, TurnEnded)[-1:]:
        assert isinstance(entry.event, TurnEnded)
        session.thread.head, session.thread.history = entry.seq, entry.event.history


def _pin_goal(session: Session, messages: list[BaseMessage]) -> list[Item]:
    """Return items. The thread's first request that is more than a greeting is its goal."""
    has_goal = any(item.pinned and item.kind is Kind.REQUEST for item in session.history)
    items = []
    for place, message in enumerate(messages):
        text = storable(message.text)
        item = Item(
            kind=Kind.REPLY,
            text=text,
            group=f"{session.thread.turn[:6]}.{place}",
            label=session.own_label,
            trust=Trust.USER_SUPPLIED,
        )
        if isinstance(message, HumanMessage):
            is_goal = not has_goal and _could_be_a_goal(text)
            has_goal |= is_goal
            item = item.replace(kind=Kind.REQUEST, pinned=is_goal)
            _note(session, item)
        else:
            # Nobody knows what a reply from elsewhere was made from.
            item = redact(session, item.replace(label=item.label.replace(untrusted=True)))
        items.append(item)
    return items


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

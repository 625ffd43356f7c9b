"""Lists what waits for a person: decisions, questions, and runs that stopped."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache, partial
from itertools import groupby
from operator import attrgetter
from typing import Any

from loadplan.context.redaction import real_call
from loadplan.core.access import Caller, same_person
from loadplan.core.events import Entry, Gated, Origin, Paused, TurnStarted
from loadplan.core.items import Item, Proposal
from loadplan.core.paging import Page, Reader, page_of
from loadplan.core.record import Record
from loadplan.core.values import Json
from loadplan.langgraph_internals import INTERRUPT
from loadplan.listings.threads import (
    cursor_of,
    filter_for,
    load_items,
    matching,
    readable_by,
    status_of,
)
from loadplan.storage.message_refs import WITHHELD
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ListedThread, ThreadFilter, ThreadQueries
from loadplan.storage.threads import Thread
from loadplan.storage.withholding import MayRead, Withholder
from loadplan.tools.decisions import payload
from loadplan.tools.provenance import describe

_STOPPED = ("paused", "failed", "interrupted")
_QUESTIONS = {"paused": "input", "failed": "resume", "interrupted": "resume"}


class Waiting(Record):
    """A thread that waits for a person. The fields from `tool` on describe a call to decide."""

    thread_id: str
    tenant: str
    user: str
    status: str
    question: str
    """`approval`, `repeat` or `outcome` for a decision; `input` if a tool asks a question of its
    own; `resume` if the run stopped; `settle` if it went on without knowing an outcome."""
    request: str
    updated_at: datetime

    interrupt_id: str = ""
    value: Any = None
    """For `input`, what the tool asks, if the workspace keeps the thread's checkpoints."""

    tool: str = ""
    args: dict[str, Any] = {}
    """As the tool would get them."""
    action_id: str = ""
    description: str = ""
    origins: tuple[dict[str, Any], ...] = ()
    """Where each value came from: its `argument`, a `description`, and whether it is `suspect`."""
    approvers: tuple[str, ...] = ()
    """The roles that may decide."""
    decisions: tuple[str, ...] = ()
    """Those that this reader may make."""
    expires_at: datetime | None = None


def waiting(
    stores: Stores,
    reader: Reader,
    thread: str | None = None,
    limit: int = 100,
    after: str | None = None,
) -> Page[Waiting]:
    """Return a page of the reader's threads that wait, and of the pauses that they may decide."""
    wanted = filter_for(reader)._replace(ids=None if thread is None else [thread])
    page = page_of(waiting_threads(stores, reader, wanted, limit, after), limit, cursor_of)
    return Page(_described(stores, reader, [each.thread for each in page]), page.next)


def waiting_threads(
    stores: Stores, reader: Reader, wanted: ThreadFilter, limit: int = 100, after: str | None = None
) -> Iterator[ListedThread]:
    # One query for each reason to wait, because each then reads its own index in order.
    queries = ThreadQueries(stores)
    filters = [wanted._replace(status=status) for status in _STOPPED]
    if isinstance(reader, Caller):
        others = wanted._replace(user="", status="paused")
        filters += [others._replace(approvers=each) for each in queries.approver_lists(reader)]

    found = [matching(stores, each, limit, after) for each in filters]
    unsettled = matching(stores, wanted._replace(status="", unsettled=True), limit, after)
    found.append(each for each in unsettled if not stores.locks.is_held(each.thread.id))

    place = attrgetter("place")
    return (next(same) for _, same in groupby(heapq.merge(*found, key=place, reverse=True), place))


def _described(stores: Stores, reader: Reader, threads: Sequence[Thread]) -> Iterator[Waiting]:
    latest = ThreadQueries(stores).latest_events(
        [t.id for t in threads], TurnStarted, Gated, Paused
    )
    every = [entry.event for entries in latest.values() for entry in entries]
    requests = [event.request for event in every if isinstance(event, TurnStarted)]
    items = load_items(
        stores, [*requests, *(event.call for event in every if isinstance(event, Gated))]
    )

    # An approver is shown what the owner may read, since the call runs with the owner's access.
    test_for = cache(partial(readable_by, stores))
    for thread in threads:
        is_approver = isinstance(reader, Caller) and not same_person(reader, thread.owner)
        may_read = test_for(thread.owner if is_approver else reader)

        shown = {}
        for entry in latest[thread.id]:
            item = items.get(
                getattr(entry.event, "request", "") or getattr(entry.event, "call", "")
            )
            if item and not item.erased and may_read(item.label):
                shown[item.ref] = item

        row = _row(thread, status_of(stores, thread), reader, latest[thread.id], shown)
        if row.question != "input":
            yield row
        elif not is_approver:
            yield row.replace(**interrupt_of(stores, thread, may_read))


def _row(
    thread: Thread, status: str, reader: Reader, entries: list[Entry], shown: Mapping[str, Item]
) -> Waiting:
    """Describe a thread from its latest request, ruling and pause, in the ledger's order."""
    events = [entry.event for entry in entries]
    requests = [shown.get(event.request) for event in events if isinstance(event, TurnStarted)]
    row = Waiting(
        thread_id=thread.id,
        tenant=thread.owner.tenant,
        user=thread.owner.user,
        status=status,
        question=_QUESTIONS.get(status, "settle"),
        request="".join(item.text if item else WITHHELD for item in requests),
        updated_at=thread.updated_at,
    )
    match events[-2:]:
        case [Gated() as ruling, Paused() as pause] if status == "paused":
            row = row.replace(**_call(pause, ruling, shown.get(ruling.call)))
            row = row.replace(approvers=thread.approvers.roles if thread.approvers else ())
            return row if _may_approve(reader, thread) else row.replace(decisions=("reject",))
    return row


def _call(pause: Paused, ruling: Gated, proposal: Item | None) -> dict[str, Any]:
    known = {"question": pause.question, "tool": pause.tool, "action_id": pause.name}
    if not isinstance(proposal, Proposal):
        return known | {"description": WITHHELD, "decisions": ("reject",)}

    asked = payload(pause, real_call(proposal), None, ())
    [request], [review] = asked["action_requests"], asked["review_configs"]
    return known | {
        "args": request["args"],
        "description": request["description"],
        "origins": tuple(map(origin_line, ruling.origins)),
        "decisions": tuple(review["allowed_decisions"]),
        "expires_at": pause.expires_at,
    }


def interrupt_of(stores: Stores, thread: Thread, may_read: MayRead) -> dict[str, Any]:
    saved = stores.checkpoints.get_tuple({"configurable": {"thread_id": thread.id}})
    withholder = Withholder(stores, thread.id, thread.owner, may_read)
    for _, channel, value in (saved and saved.pending_writes) or ():
        if channel == INTERRUPT:
            asked = withholder.state({INTERRUPT: value})[INTERRUPT][0]
            return {"interrupt_id": asked.id, "value": asked.value}
    return {}


def _may_approve(reader: Reader, thread: Thread) -> bool:
    approvers = thread.approvers
    if not isinstance(reader, Caller) or approvers is None:
        return True
    return approvers.include(reader) or (approvers.owner and same_person(reader, thread.owner))


def origin_line(origin: Origin) -> Json:
    """Describe where the value of an argument came from."""
    return {"argument": origin.argument, "description": describe(origin), "suspect": origin.suspect}

"""Lists threads and their events, less the texts that the reader may not read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache
from typing import Any

from loadplan.core import events as ev
from loadplan.core.access import Caller, Label, same_person
from loadplan.core.answer import Answer, Status
from loadplan.core.errors import AccessError, InputError
from loadplan.core.items import Item, Kind, Proposal, Slot
from loadplan.core.paging import Page, Reader, cursor, page_of, read_cursor
from loadplan.core.record import Record
from loadplan.storage.message_refs import WITHHELD
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ListedThread, ThreadFilter, ThreadQueries
from loadplan.storage.threads import Thread

STATUSES = ("queued", "running", "paused", "failed", "interrupted", *(s.value for s in Status))

_OPENING_CHARACTERS = 200

# An event's other fields may name or count sources that the reader has since lost.
_FREE_OF_TEXT = {
    *("tool", "action", "ruling", "question", "expires_at", "decision", "approver", "attempt"),
    *("outcome", "happened", "by", "status", "failed", "node", "code", "purpose", "manifest_id"),
    *("model", "usage", "tokens", "cost", "seconds", "tokens_before", "tokens_after", "thread"),
}


class ThreadSummary(Record):
    thread_id: str
    tenant: str
    user: str
    status: str
    """`queued`, `running`, `paused`, `failed`, `interrupted`, or the status of its last answer."""
    request: str
    """How its first request begins."""
    created_at: datetime
    updated_at: datetime


def threads(
    stores: Stores,
    reader: Reader,
    status: str | None = None,
    limit: int = 100,
    after: str | None = None,
) -> Page[ThreadSummary]:
    """Return a page of a caller's own threads, of a tenant's, or of all."""
    if status is not None and status not in STATUSES:
        raise InputError(f'Unknown status "{status}". Use one of {", ".join(STATUSES)}.')

    wanted = filter_for(reader)._replace(status=status or "")
    page = page_of(matching(stores, wanted, limit, after), limit, cursor_of)
    found = [each.thread for each in page]
    return Page(summaries(stores, reader, found), page.next)


def summaries(stores: Stores, reader: Reader, found: Sequence[Thread]) -> list[ThreadSummary]:
    openings = texts_for(stores, reader, (thread.opening for thread in found))
    return [
        ThreadSummary(
            thread_id=thread.id,
            tenant=thread.owner.tenant,
            user=thread.owner.user,
            status=status_of(stores, thread),
            request=openings[thread.opening][:_OPENING_CHARACTERS],
            created_at=thread.created_at,
            updated_at=thread.updated_at,
        )
        for thread in found
    ]


def status_of(stores: Stores, thread: Thread) -> str:
    """Return a thread's status. One that is marked running but holds no lock was killed."""
    abandoned = thread.status == "running" and not stores.locks.is_held(thread.id)
    return "interrupted" if abandoned else thread.status


def statuses(stores: Stores, wanted: ThreadFilter) -> dict[str, int]:
    """Count the threads that pass a filter by their status, as `status_of` gives it."""
    counts = ThreadQueries(stores).statuses(wanted)
    if "running" in counts:
        interrupted = len(list(matching(stores, wanted._replace(status="interrupted"))))
        counts |= {"running": counts["running"] - interrupted, "interrupted": interrupted}
    return {status: number for status, number in counts.items() if number > 0}


def matching(
    stores: Stores, wanted: ThreadFilter, limit: int = 100, after: str | None = None
) -> Iterator[ListedThread]:
    """Yield the threads that pass a filter, reading enough for a page of `limit` at a time."""
    place = None if after is None else read_cursor(after, float, str)
    queries = ThreadQueries(stores)
    if wanted.status not in ("running", "interrupted"):
        return queries.latest(wanted, limit + 1, place)

    marked = queries.latest(wanted._replace(status="running"), limit + 1, place)
    return (each for each in marked if status_of(stores, each.thread) == wanted.status)


def cursor_of(listed: ListedThread) -> str:
    return cursor(*listed.place)


def filter_for(reader: Reader) -> ThreadFilter:
    if isinstance(reader, Caller):
        return ThreadFilter(tenant=reader.tenant, user=reader.user)
    return ThreadFilter(tenant=reader or "")


def own_thread(stores: Stores, thread_id: str, reader: Reader) -> Thread:
    """Return a thread, unless it is another caller's or another tenant's."""
    thread = stores.threads.get(thread_id)
    if isinstance(reader, Caller):
        is_theirs = same_person(reader, thread.owner)
    else:
        is_theirs = reader in (None, thread.owner.tenant)

    if not is_theirs:
        raise AccessError(f'Thread "{thread_id}" belongs to another caller.')
    return thread


class ThreadEvent(Record):
    seq: int
    parent: int
    """The event before it. After a fork, two events have the same parent."""
    at: datetime
    type: str
    details: dict[str, Any]
    """Names and figures, such as `tool`, `decision`, `status` and `tokens`."""
    text: str = ""
    """The request, the reply, the plan, a tool's result, or the reason for a decision."""
    args: dict[str, Any] | None = None
    """For `gated`, the arguments of the call."""
    answer: dict[str, Any] | None = None
    """For `turn_ended`, the turn's `structured_response`."""


def events(
    stores: Stores, thread: str, reader: Reader, limit: int = 100, after: str | None = None
) -> Page[ThreadEvent]:
    """Return a page of the events of every branch, less the texts that the reader may not read."""
    own_thread(stores, thread, reader)
    [last] = [0] if after is None else read_cursor(after, int)
    entries = stores.ledger.entries(thread, between=(last + 1, last + limit + 1))
    page = page_of(entries, limit, lambda entry: cursor(entry.seq))

    may_read = readable_by(stores, reader)
    items = load_items(stores, (_ref_of(entry.event) for entry in page))

    def shown(entry: ev.Entry) -> ThreadEvent:
        event = entry.event
        details = event.model_dump(mode="json", include=_FREE_OF_TEXT)
        row = ThreadEvent(
            seq=entry.seq, parent=entry.parent, at=entry.at, type=event.type, details=details
        )
        if (item := items.get(_ref_of(event))) is None:
            return row
        if item.erased or not may_read(item.label):
            return row.replace(text=WITHHELD)

        if isinstance(event, ev.Gated):
            return row.replace(args=item.call.args if isinstance(item, Proposal) else None)
        ended = isinstance(event, ev.TurnEnded) and stores.contents.record(event.answer, Answer)
        return row.replace(text=item.text, answer=ended.plain() if ended else None)

    return Page(map(shown, page), page.next)


def _ref_of(event: ev.Event) -> str:
    """Return the ref of the text that an event shows. A draft is not shown: it was not checked."""
    match event:
        case ev.TurnStarted(request=ref) | ev.TurnEnded(reply=ref) | ev.Planned(plan=ref):
            return ref
        case ev.Gated(call=ref) | ev.Decided(note=ref):
            return ref
        case ev.Settled(result=result):
            return result.ref
    return ""


def readable_by(stores: Stores, reader: Reader) -> Callable[[Label], bool]:
    """Return a test of labels. An operator may read all that has not been erased."""
    if not isinstance(reader, Caller):
        return lambda _: True

    # The CLI lists as an operator, and should not pay for importing LangGraph.
    from loadplan.storage.withholding import may_read

    return cache(may_read(stores, reader))


def load_items(stores: Stores, refs: Iterable[str]) -> dict[str, Item]:
    slots = [Slot(ref=ref, kind=Kind.NOTICE) for ref in set(refs) if ref]
    return {item.ref: item for item in stores.contents.load(slots)}


def texts_for(stores: Stores, reader: Reader, refs: Iterable[str]) -> dict[str, str]:
    """Return each ref's text, or a notice in its place. The empty ref has the empty text."""
    may_read = readable_by(stores, reader)
    return {"": ""} | {
        ref: item.text if not item.erased and may_read(item.label) else WITHHELD
        for ref, item in load_items(stores, refs).items()
    }

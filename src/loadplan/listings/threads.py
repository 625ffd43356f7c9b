"""Lists threads, the latest first."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from loadplan.core.access import Caller, same_person
from loadplan.core.answer import Status
from loadplan.core.errors import AccessError, InputError
from loadplan.core.paging import Page, Reader, cursor, page_of, read_cursor
from loadplan.core.record import Record
from loadplan.listings.texts import texts_for
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ListedThread, ThreadFilter, ThreadQueries
from loadplan.storage.threads import Thread

STATUSES = ("queued", "running", "paused", "failed", "interrupted", *(s.value for s in Status))

_OPENING_CHARACTERS = 200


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
    words: str = "",
    limit: int = 100,
    after: str | None = None,
) -> Page[ThreadSummary]:
    """Return a page of a caller's own threads, of a tenant's, or of all."""
    if status is not None and status not in STATUSES:
        raise InputError(f'Unknown status "{status}". Use one of {", ".join(STATUSES)}.')

    wanted = filter_for(reader)._replace(status=status or "", words=words)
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

"""Lists memories, and approves or forgets one."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import islice
from typing import get_args

from loadplan.context.memory.memories import Held, Memories, Memory, State, source_id
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, NotFoundError
from loadplan.core.paging import Page, cursor, page_of, read_cursor
from loadplan.core.record import Record, digest
from loadplan.listings.threads import readable_by
from loadplan.storage.erasure import Erasure, erase
from loadplan.storage.stores import Stores


class MemorySummary(Record):
    id: str
    user: str
    text: str
    state: State
    kind: str
    said_by: str
    """`user` for the user's own words, and otherwise `model`."""
    untrusted: bool
    """The model wrote it after reading text that an outsider could have written."""
    sources: tuple[str, ...]
    """What the model had been shown when it wrote it."""
    thread: str
    made_at: datetime
    expires_at: datetime | None
    approver: str
    replaces: str
    superseded_by: str
    """Ids of memories."""


def memories(
    stores: Stores,
    reader: Caller | str,
    state: str | None = None,
    user: str | None = None,
    limit: int = 100,
    after: str | None = None,
) -> Page[MemorySummary]:
    """Return a page of a caller's memories, the newest first, or of a tenant's user by user."""
    if state is not None and state not in get_args(State):
        raise InputError(f'Unknown state "{state}". Use one of {", ".join(get_args(State))}.')

    now = datetime.now(UTC)
    store, user = _scope(stores, reader, user)
    last = ("",) if after is None else read_cursor(after, str, float, str)

    records: Iterable[Memory]
    if user is None and state != "pending":
        records = store.user_by_user(last[0])
    else:
        only = {"pending": True} if state == "pending" else {}
        records = sorted(store.records(user, **only), key=_place)
    wanted = (each for each in records if state in (None, each.state(now)) and _place(each) > last)

    may_read = readable_by(stores, reader)
    readable = (each for each in _held(store, wanted, limit + 1) if may_read(each.item.label))
    page = page_of(readable, limit, lambda held: cursor(*_place(held.memory)))
    return Page((_summary(held, now) for held in page), page.next)


def approve_memory(stores: Stores, memory_id: str, reader: Caller | str, by: str) -> None:
    store, memory = _find(stores, memory_id, reader)
    may_read = readable_by(stores, reader)
    if not any(may_read(held.item.label) for held in store.with_texts([memory])):
        raise _no_such(memory_id)
    store.approve(memory, by, datetime.now(UTC))


def forget_memory(stores: Stores, memory_id: str, reader: Caller | str) -> Erasure:
    store, memory = _find(stores, memory_id, reader)
    for held in store.with_texts([memory]):
        store.note_forgotten(held)
    return erase(stores, store.tenant, source_id(memory_id))


def _scope(stores: Stores, reader: Caller | str, user: str | None) -> tuple[Memories, str | None]:
    if isinstance(reader, Caller):
        return Memories(stores, reader.tenant), reader.user
    return Memories(stores, reader), user


def _find(stores: Stores, memory_id: str, reader: Caller | str) -> tuple[Memories, Memory]:
    store, user = _scope(stores, reader, None)
    is_an_id = isinstance(memory_id, str) and memory_id.isalnum()
    for memory in store.records(user, id=memory_id) if is_an_id else ():
        return store, memory
    raise _no_such(memory_id)


def _no_such(memory_id: str) -> NotFoundError:
    return NotFoundError(f'There is no memory "{memory_id}". `loadplan memory` lists them.')


def _held(store: Memories, records: Iterator[Memory], at_once: int) -> Iterator[Held]:
    while some := list(islice(records, at_once)):
        yield from store.with_texts(some)


def _place(memory: Memory) -> tuple[str, float, str]:
    return digest(memory.user), -memory.made_at.timestamp(), memory.id


def _summary(held: Held, now: datetime) -> MemorySummary:
    memory, label = held.memory, held.item.label
    return MemorySummary(
        **memory.model_dump(include=set(MemorySummary.model_fields)),
        text=held.item.text,
        state=memory.state(now),
        untrusted=label.untrusted,
        sources=tuple(each for each in label.sources if each != source_id(memory.id)),
    )

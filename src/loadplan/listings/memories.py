"""Lists memories, and approves or forgets one."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import get_args

from loadplan.context.memory.memories import Held, Memories, Memory, State, source_id
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, NotFoundError
from loadplan.core.paging import Page, cursor, page_of, read_cursor
from loadplan.core.record import Record
from loadplan.listings.texts import readable_by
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
    """Return a page of a caller's memories, or of a tenant's or its user's, the newest first."""
    if state is not None and state not in get_args(State):
        raise InputError(f'Unknown state "{state}". Use one of {", ".join(get_args(State))}.')

    now = datetime.now(UTC)
    store, records = _records(stores, reader, user)
    if after is not None:
        last = read_cursor(after, float, str)
        records = [each for each in records if _place(each) < last]
    records = [each for each in records if state in (None, each.state(now))]

    may_read = readable_by(stores, reader)
    readable = (each for each in _held(store, records, limit + 1) if may_read(each.item.label))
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
    erasure = erase(stores, store.tenant, source_id(memory_id))
    store.note_erased(memory)
    return erasure


def _records(
    stores: Stores, reader: Caller | str, user: str | None = None
) -> tuple[Memories, list[Memory]]:
    tenant, user = (reader.tenant, reader.user) if isinstance(reader, Caller) else (reader, user)
    store = Memories(stores, tenant)
    return store, store.records(user)


def _find(stores: Stores, memory_id: str, reader: Caller | str) -> tuple[Memories, Memory]:
    store, records = _records(stores, reader)
    if memory := next((each for each in records if each.id == memory_id), None):
        return store, memory
    raise _no_such(memory_id)


def _no_such(memory_id: str) -> NotFoundError:
    return NotFoundError(f'There is no memory "{memory_id}". `loadplan memory` lists them.')


def _held(store: Memories, records: list[Memory], at_once: int) -> Iterator[Held]:
    for start in range(0, len(records), at_once):
        yield from store.with_texts(records[start : start + at_once])


def _place(memory: Memory) -> tuple[float, str]:
    return memory.made_at.timestamp(), memory.id


def _summary(held: Held, now: datetime) -> MemorySummary:
    memory, label = held.memory, held.item.label
    return MemorySummary(
        **memory.model_dump(include=set(MemorySummary.model_fields)),
        text=held.item.text,
        state=memory.state(now),
        untrusted=label.untrusted,
        sources=tuple(each for each in label.sources if each != source_id(memory.id)),
    )

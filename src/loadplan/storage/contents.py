"""The content store: every text, once, under the label of what it was made from.

All of it enters through `Contents._store`, which takes no text for a thread without a label.
"""

import json
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeVar

from sqlalchemy import Connection, Select, bindparam, case, select, union, update

from loadplan.core.access import Label
from loadplan.core.items import (
    SLOT_FIELDS,
    AnyItem,
    HistorySlots,
    Item,
    Kind,
    Proposal,
    Slot,
    class_of,
)
from loadplan.core.record import Record, digest, stored_json, stored_list
from loadplan.storage import changes
from loadplan.storage.database import Database
from loadplan.storage.fence import current_lock
from loadplan.storage.tables import contents, copies, handles, label_sources, labels, withdrawals

R = TypeVar("R", bound=Record)

_place_of = attrgetter(*SLOT_FIELDS)
_NO_LABEL = Label()
_MOST_CACHED_CHARACTERS = 16_000_000
_ROW_OVERHEAD = 2000
"""What a cached row takes beside its text, counted as characters."""
_REFS_A_QUERY = 512

# Locks, for where runs write side by side. An erasure waits for those that have checked for one.
ERASURE = "erasure"
_SHARED_ROWS = "shared rows"  # Two runs that added the same ones in two orders would deadlock.

_LOAD = select(contents.c.ref, contents.c.body, labels.c.body.label("label")).join(
    labels, labels.c.id == contents.c.label_id
)
_LABELS = _LOAD.with_only_columns(contents.c.ref, labels.c.body, contents.c.body.is_(None))
_OF_CONTENTS = select(contents.c.label_id, case((contents.c.body.is_(None), 1), else_=0))
_HELD = union(
    select(copies.c.label_id, copies.c.erased).where(copies.c.thread_id == bindparam("thread")),
    _OF_CONTENTS.where(contents.c.thread_id == bindparam("thread")),
    _OF_CONTENTS.join(handles, handles.c.ref == contents.c.ref).where(
        handles.c.thread_id == bindparam("thread")
    ),
).subquery()
_LABELS_IN = select(labels.c.body, _HELD.c.erased).join(_HELD, _HELD.c.label_id == labels.c.id)
_NOT_ERASED = select(contents.c.ref).where(contents.c.body.is_not(None))
_KNOWN_LABEL = select(labels.c.id).where(labels.c.id == bindparam("id"))
_ANY_ERASED = select(withdrawals.c.source_id).where(
    withdrawals.c.tenant == bindparam("tenant"),
    withdrawals.c.source_id.in_(bindparam("sources", expanding=True)),
    withdrawals.c.state == "erased",
)


class Contents:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._put_label = database.upsert(labels).on_conflict_do_nothing().returning(labels.c.id)
        put = database.upsert(contents)
        self._put = put.on_conflict_do_update(
            index_elements=[contents.c.ref],
            set_={"body": put.excluded.body},
            where=contents.c.body.is_(None),
        )

    def put(self, item: AnyItem, thread: str | None) -> AnyItem:
        """Store an item for one thread, or with None for all, and return it with its ref."""
        return self.put_all([item], thread)[0]

    def put_all(self, items: Sequence[AnyItem], thread: str | None) -> list[AnyItem]:
        refs = self._store([(item.content_json(), item.label) for item in items], thread)
        return [item.replace(ref=ref) for item, ref in zip(items, refs, strict=True)]

    def put_record(self, record: Record, thread: str | None, label: Label) -> str:
        """Store a record, and return its ref."""
        return self._store([(stored_json(record), label)], thread)[0]

    def put_revision(self, record: Record, thread: str, previous: str, label: Label) -> str:
        """Store a record that holds no text, as changes to the thread's record `previous`."""
        text = _revision_json(record)
        with self._database.write():
            body = changes.encode(text, previous, self._body(previous), self._body)
            [ref] = self._store([(body, label)], thread)
            cache = self._cache()
            if row := cache.rows.get(ref):
                row.record = record
            # Only the latest is kept, as a record takes far more memory than its changes.
            if previous != ref and (row := cache.rows.get(previous)):
                row.record = None
        return ref

    def load(self, slots: Sequence[Slot], *, shared: bool = False) -> list[Item]:
        """Return the items in these slots. One whose text is gone comes back marked erased.

        A call's arguments are copied, unless the items are `shared` with the run's cache.
        """
        rows = self._rows(slot.ref for slot in slots)
        return [
            (rows.get(slot.ref) or _Row(None, _NO_LABEL)).item_in(slot, shared) for slot in slots
        ]

    def any_erased(self, items: Iterable[Item]) -> bool:
        """Say whether any of these items has been erased since it was loaded."""
        erasable = {item.ref for item in items if item.label.sources and not item.erased}
        return len(self._not_erased(list(erasable))) < len(erasable)

    def item(self, ref: str, kind: Kind) -> Item:
        return self.load([Slot(ref=ref, kind=kind)])[0]

    def record(self, ref: str, kind: type[R]) -> R | None:
        """Return a stored record, or None if it was erased."""
        row = self._rows([ref]).get(ref)
        if row is None or not row.body:
            return None
        if isinstance(row.record, kind):
            return row.record
        return kind.model_validate_json(changes.decode(row.body, self._body))

    def labels(self, refs: Iterable[str]) -> list[Label]:
        """Return the labels of those of the refs that are stored."""
        return [row.label for row in self._rows(refs).values()]

    def labels_by_ref(self, refs: Iterable[str]) -> dict[str, tuple[Label, bool]]:
        """Return each stored ref's label, and whether it was erased, without reading its text."""
        rows = self._select(_LABELS, list(refs))
        return {ref: (parse_label(label), bool(is_erased)) for ref, label, is_erased in rows}

    def labels_in(self, thread: str) -> list[tuple[Label, bool]]:
        """Return the labels of all that a thread holds, each with whether that was erased."""
        rows = self._database.run(_LABELS_IN, thread=thread)
        return [(parse_label(label), bool(is_erased)) for label, is_erased in rows]

    def register(self, label: Label) -> tuple[str, bool]:
        """Store a label. Return its id, and whether it names a source that was erased."""
        with self._database.write() as connection:
            if label.sources:
                self._database.lock(ERASURE, shared=True)
            if label not in (known := self._cache().labels):
                self._store_label(connection, label)
                known.add(label)
            return _identify(label)[0], _names_an_erased_source(connection, label)

    def threads_holding(self, tenant: str, source_id: str) -> list[str]:
        """Return the threads that were shown a source, or hold something made from it."""
        derived = contents.c.label_id.in_(labels_naming(tenant, source_id))
        made = select(contents.c.thread_id).where(derived, contents.c.thread_id.is_not(None))
        shown = select(handles.c.thread_id).where(
            handles.c.ref.in_(select(contents.c.ref).where(derived))
        )
        copied = select(copies.c.thread_id).where(
            copies.c.label_id.in_(labels_naming(tenant, source_id)), copies.c.thread_id.is_not(None)
        )
        with self._database.write() as connection:
            self._database.lock(ERASURE)
            return sorted(connection.execute(union(made, shown, copied)).scalars())

    def mentions(self, tenant: str, source_id: str) -> bool:
        """Say whether any label names a source."""
        with self._database.read() as connection:
            return connection.execute(labels_naming(tenant, source_id)).first() is not None

    def erase(self, tenant: str, source_id: str) -> set[str]:
        """Destroy a source's text and all that was made from it. Return their refs."""
        derived = contents.c.label_id.in_(labels_naming(tenant, source_id))
        erase = update(contents).where(derived).values(body=None, embedder=None, vector=None)
        with self._database.write() as connection:
            self._database.lock(ERASURE)
            return set(connection.scalars(erase.returning(contents.c.ref)))

    def _store(self, texts: Sequence[tuple[str, Label]], thread: str | None) -> list[str]:
        """Store texts under their labels. Only the app's own, which threads share, need none."""
        if not texts:
            return []
        used = dict.fromkeys(label for _, label in texts)
        if thread is not None and any(label.tenant is None for label in used):
            raise ValueError("A thread's text needs the label of what it was made from.")

        with self._database.write():
            cache = self._cache()
            # Those with sources first, so that every run takes the two locks in the same order.
            in_order = sorted(used, key=lambda label: not label.sources)
            erased = {label for label in in_order if self.register(label)[1]}

            refs: list[str] = []
            rows: list[dict[str, Any]] = []
            for body, label in texts:
                label_id, _ = _identify(label)
                ref = digest([thread, label_id, body])
                refs.append(ref)
                # A compaction stores most of its digests again. Only erasure undoes a row.
                if ref in cache.rows and not label.sources:
                    continue

                row = {"ref": ref, "thread_id": thread, "label_id": label_id}
                # A run that was under way when a source was erased must not write it back.
                rows.append({**row, "body": None if label in erased else body})
                cache.add(ref, _Row(rows[-1]["body"], label))

            for row in self._not_stored(rows) if thread is None else rows:
                self._database.run(self._put, **row)
        return refs

    def _not_stored(self, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Return the shared rows that are new. Writing the rest again would make runs queue."""
        stored = self._not_erased([row["ref"] for row in rows])
        if missing := [row for row in rows if row["ref"] not in stored]:
            self._database.lock(_SHARED_ROWS)
        return missing

    def _store_label(self, connection: Connection, label: Label) -> None:
        label_id, body = _identify(label)
        if self._database.run(_KNOWN_LABEL, id=label_id):
            return

        self._database.lock(_SHARED_ROWS)
        if self._database.run(self._put_label, id=label_id, body=body) and label.sources:
            rows = [
                {"tenant": label.tenant, "source_id": source, "label_id": label_id}
                for source in label.sources
            ]
            connection.execute(label_sources.insert(), rows)

    def _body(self, ref: str) -> str | None:
        row = self._rows([ref]).get(ref)
        return row.body if row else None

    def _rows(self, refs: Iterable[str]) -> dict[str, "_Row"]:
        cache = self._cache()
        asked = set(refs) - {""}
        rows = {ref: row for ref in asked if (row := cache.rows.get(ref))}

        # Another process may have erased a source since.
        erasable = [ref for ref, row in rows.items() if row.label.sources]
        for ref in set(erasable) - self._not_erased(erasable):
            del rows[ref]
            cache.rows.pop(ref, None)

        for ref, body, label in self._select(_LOAD, list(asked - rows.keys())):
            rows[ref] = _Row(body, parse_label(label))
            cache.add(ref, rows[ref])
        return rows

    def _not_erased(self, refs: list[str]) -> set[str]:
        return {ref for (ref,) in self._select(_NOT_ERASED, refs)}

    def _select(self, query: Select[*tuple[Any, ...]], refs: list[str]) -> list[Any]:
        found = []
        for start in range(0, len(refs), _REFS_A_QUERY):
            batch = refs[start : start + _REFS_A_QUERY]
            # Padded to a power of two, so that a few statements serve every number of refs.
            batch += [""] * ((1 << (len(batch) - 1).bit_length()) - len(batch))
            values = {f"ref{place}": ref for place, ref in enumerate(batch)}
            found += self._database.run(_among(query, len(batch)), **values)
        return found

    def _cache(self) -> "_Cache":
        """Return the run's cache. Outside a run nothing is kept, as a thread may be deleted."""
        lock = current_lock(self._database.location)
        if lock is None or lock.released:
            return _Cache()
        cache: _Cache = lock.cache.get(Contents) or lock.cache.setdefault(Contents, _Cache())
        return cache


@dataclass
class _Row:
    body: str | None
    label: Label
    record: Record | None = None
    """For a revision that this run stored, the record itself."""
    _latest: tuple[tuple[Any, ...], Item] | None = None
    """The slot that it was last loaded for, and the item made for it."""

    def item_in(self, slot: Slot, shared: bool) -> Item:
        place, latest = _place_of(slot), self._latest
        if latest and latest[0] == place:
            item = latest[1]
        else:
            update = dict(zip(SLOT_FIELDS, place, strict=True))
            item = latest[1].replace(**update) if latest else self._parse(update)
            self._latest = (place, item)

        if isinstance(item, Proposal) and not (shared or slot.carried):
            # Arguments go out to tools, models and people, any of which may change them.
            return item.replace(call=item.call.replace(args=deepcopy(item.call.args)))
        return item

    def _parse(self, place: dict[str, Any]) -> Item:
        content = json.loads(self.body) if self.body else {"text": "", "erased": True}
        return class_of(content)(**place, **content, label=self.label)


@dataclass
class _Cache:
    """The rows that one run has read or stored, and the labels that it knows to be stored."""

    rows: dict[str, _Row] = field(default_factory=dict)
    labels: set[Label] = field(default_factory=set)
    characters: int = 0

    def add(self, ref: str, row: _Row) -> None:
        if row.body is None or ref in self.rows:
            return
        size = len(row.body) + _ROW_OVERHEAD
        if size > _MOST_CACHED_CHARACTERS:
            return

        if self.characters + size > _MOST_CACHED_CHARACTERS:
            self.rows, self.labels, self.characters = {}, set(), 0
        self.rows[ref] = row
        self.characters += size


@lru_cache
def _among(query: Select[*tuple[Any, ...]], count: int) -> Select[*tuple[Any, ...]]:
    return query.where(contents.c.ref.in_([bindparam(f"ref{place}") for place in range(count)]))


def _revision_json(record: Record) -> str:
    if isinstance(record, HistorySlots) and record.slots:
        return f'{{"slots":{stored_list(record.slots)}}}'
    return stored_json(record)


def _names_an_erased_source(connection: Connection, label: Label) -> bool:
    named = {"tenant": label.tenant, "sources": label.sources}
    return bool(label.sources and connection.execute(_ANY_ERASED, named).first())


def labels_naming(tenant: str, source_id: str) -> Select[str]:
    return select(label_sources.c.label_id).where(
        label_sources.c.tenant == tenant, label_sources.c.source_id == source_id
    )


@lru_cache(maxsize=1024)
def _identify(label: Label) -> tuple[str, str]:
    body = label.model_dump_json(exclude_defaults=True)
    return digest(body), body


@lru_cache(maxsize=1024)
def parse_label(body: str) -> Label:
    return Label.model_validate_json(body)

"""The content store: every text, once, under the label of what it was made from."""

import json
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, TypeVar

from sqlalchemy import Connection, Select, bindparam, select, union, update

from loadplan.core.access import Label
from loadplan.core.items import Item, Kind, Slot
from loadplan.core.record import Record, digest
from loadplan.storage.database import Database
from loadplan.storage.tables import contents, handles, label_sources, labels, withdrawals

R = TypeVar("R", bound=Record)

_PLACE = tuple(Slot.model_fields)
_place_of = attrgetter(*_PLACE)
_NOT_CONTENT = {*_PLACE, "label"}
_MOST_REMEMBERED = 1000
_LONGEST_REMEMBERED = 20_000
_REFS_A_QUERY = 5000

# Locks, for where runs write side by side. An erasure waits for those that have checked for one.
_ERASURE = "erasure"
_SHARED_ROWS = "shared rows"  # Two runs that added the same ones in two orders would deadlock.

_LOAD = (
    select(contents.c.ref, contents.c.body, labels.c.body.label("label"))
    .join(labels, labels.c.id == contents.c.label_id)
    .where(contents.c.ref.in_(bindparam("refs", expanding=True)))
)
_HELD = select(contents.c.ref).where(
    contents.c.ref.in_(bindparam("refs", expanding=True)), contents.c.body.is_not(None)
)
_KNOWN_LABEL = select(labels.c.id).where(labels.c.id == bindparam("id"))
_ANY_ERASED = select(withdrawals.c.source_id).where(
    withdrawals.c.tenant == bindparam("tenant"),
    withdrawals.c.source_id.in_(bindparam("sources", expanding=True)),
    withdrawals.c.state == "erased",
)


class Contents:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lasting: dict[str, _Row] = {}
        self._put_label = database.upsert(labels).on_conflict_do_nothing().returning(labels.c.id)
        put = database.upsert(contents)
        self._put = put.on_conflict_do_update(
            index_elements=[contents.c.ref],
            set_={"body": put.excluded.body},
            where=contents.c.body.is_(None),
        )

    def put(self, item: Item, thread: str | None) -> Item:
        """Store an item for one thread, or with None for all, and return it with its ref."""
        return self.put_all([item], thread)[0]

    def put_all(self, items: Sequence[Item], thread: str | None) -> list[Item]:
        texts = [
            (item.model_dump_json(exclude=_NOT_CONTENT, exclude_defaults=True), item.label)
            for item in items
        ]
        refs = self._store(texts, thread)
        return [item.but(ref=ref) for item, ref in zip(items, refs, strict=True)]

    def put_record(self, record: Record, thread: str | None, label: Label | None = None) -> str:
        body = record.model_dump_json(exclude_defaults=True)
        return self._store([(body, label or Label())], thread)[0]

    def load(self, slots: Sequence[Slot]) -> list[Item]:
        """Return the items in these slots. One whose text is gone comes back marked erased."""
        rows = self._rows(slot.ref for slot in slots)
        items = []
        for slot in slots:
            row = rows.get(slot.ref) or _Row(None, Label())
            place = dict(zip(_PLACE, _place_of(slot), strict=True))
            if row.item.call and not slot.carried:
                # Arguments go out to tools, models and people, any of which may change them.
                place["call"] = row.item.call.but(args=deepcopy(row.item.call.args))
            items.append(row.item.model_copy(update=place))
        return items

    def item(self, ref: str, kind: Kind) -> Item:
        return self.load([Slot(ref=ref, kind=kind)])[0]

    def record(self, ref: str, kind: type[R]) -> R | None:
        """Return a stored record, or None if it was erased."""
        row = self._rows([ref]).get(ref)
        return kind.model_validate_json(row.body) if row and row.body else None

    def labels(self, refs: Iterable[str]) -> list[Label]:
        return [row.label for row in self._rows(refs).values()]

    def threads_holding(self, tenant: str, source_id: str) -> list[str]:
        """Return the threads that were shown a source, or hold something made from it."""
        derived = contents.c.label_id.in_(_labels_naming(tenant, source_id))
        made = select(contents.c.thread_id).where(derived, contents.c.thread_id.is_not(None))
        shown = select(handles.c.thread_id).where(
            handles.c.ref.in_(select(contents.c.ref).where(derived))
        )
        with self._database.write() as connection:
            self._database.lock(_ERASURE)
            return sorted(connection.execute(union(made, shown)).scalars())

    def mentions(self, tenant: str, source_id: str) -> bool:
        with self._database.read() as connection:
            return connection.execute(_labels_naming(tenant, source_id)).first() is not None

    def erase(self, tenant: str, source_id: str) -> set[str]:
        """Destroy a source's text and all that was made from it. Return their refs."""
        derived = contents.c.label_id.in_(_labels_naming(tenant, source_id))
        erase = update(contents).where(derived).values(body=None).returning(contents.c.ref)
        with self._database.write() as connection:
            self._database.lock(_ERASURE)
            return set(connection.execute(erase).scalars())

    def _store(self, texts: Sequence[tuple[str, Label]], thread: str | None) -> list[str]:
        if not texts:
            return []

        with self._database.write() as connection:
            used = dict.fromkeys(label for _, label in texts)
            if any(label.sources for label in used):
                self._database.lock(_ERASURE, shared=True)
            erased = {label for label in used if self._enter(connection, label)}

            rows = []
            for body, label in texts:
                label_id, _ = _identify(label)
                ref = digest([thread, label_id, body])
                row = {"ref": ref, "thread_id": thread, "label_id": label_id}
                # A run that was under way when a source was erased must not write it back.
                rows.append({**row, "body": None if label in erased else body})
            refs = [str(row["ref"]) for row in rows]
            if thread is None:
                rows = self._lacking(connection, rows)
            if rows:
                connection.execute(self._put, rows)
        return refs

    def _lacking(self, connection: Connection, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Most shared texts are stored already, and writing them again would make runs queue."""
        held = set(connection.scalars(_HELD, {"refs": [row["ref"] for row in rows]}))
        if lacking := [row for row in rows if row["ref"] not in held]:
            self._database.lock(_SHARED_ROWS)
        return lacking

    def _enter(self, connection: Connection, label: Label) -> bool:
        """Store a label, and say whether it names a source that was erased."""
        label_id, body = _identify(label)
        if connection.scalar(_KNOWN_LABEL, {"id": label_id}) is None:
            self._database.lock(_SHARED_ROWS)
            if connection.execute(self._put_label, {"id": label_id, "body": body}).first():
                self._index(connection, label_id, label)

        named = {"tenant": label.tenant, "sources": label.sources}
        return bool(label.sources and connection.execute(_ANY_ERASED, named).first())

    def _index(self, connection: Connection, label_id: str, label: Label) -> None:
        rows = [
            {"tenant": label.tenant, "source_id": source, "label_id": label_id}
            for source in label.sources
        ]
        if rows:
            connection.execute(label_sources.insert(), rows)

    def _rows(self, refs: Iterable[str]) -> dict[str, "_Row"]:
        asked = set(refs)
        rows = {ref: row for ref in asked if (row := self._lasting.get(ref))}
        if not (wanted := list(asked - rows.keys())):
            return rows

        with self._database.read() as connection:
            for start in range(0, len(wanted), _REFS_A_QUERY):
                batch = {"refs": wanted[start : start + _REFS_A_QUERY]}
                for ref, body, label in connection.execute(_LOAD, batch).all():
                    rows[ref] = _Row(body, _parse_label(label))
                    self._remember(ref, rows[ref])
        return rows

    def _remember(self, ref: str, row: "_Row") -> None:
        """A text that owes nothing to a source cannot be erased, so one reading of it will do."""
        if row.label.sources or not row.body or len(row.body) > _LONGEST_REMEMBERED:
            return
        if len(self._lasting) >= _MOST_REMEMBERED:
            self._lasting = {}
        self._lasting[ref] = row


@dataclass
class _Row:
    body: str | None
    label: Label

    @cached_property
    def item(self) -> Item:
        """The text in no place yet."""
        content = json.loads(self.body) if self.body else {"text": "", "erased": True}
        return Item(kind=Kind.NOTICE, **content, label=self.label)


def _labels_naming(tenant: str, source_id: str) -> Select[str]:
    return select(label_sources.c.label_id).where(
        label_sources.c.tenant == tenant, label_sources.c.source_id == source_id
    )


@lru_cache(maxsize=1024)
def _identify(label: Label) -> tuple[str, str]:
    body = label.model_dump_json(exclude_defaults=True)
    return digest(body), body


@lru_cache(maxsize=1024)
def _parse_label(body: str) -> Label:
    return Label.model_validate_json(body)

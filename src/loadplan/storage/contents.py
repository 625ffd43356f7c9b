"""The content store: every text, once, under the label of what it was made from."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from sqlalchemy import Connection, Select, bindparam, select, union, update

from loadplan.core.access import Label
from loadplan.core.items import Item, Kind, Slot
from loadplan.core.record import Record, digest
from loadplan.storage.database import Database
from loadplan.storage.tables import contents, handles, label_sources, labels, withdrawals

R = TypeVar("R", bound=Record)

_NOT_CONTENT = {*Slot.model_fields, "label"}
_REFS_A_QUERY = 5000
_LOAD = (
    select(contents.c.ref, contents.c.body, labels.c.body.label("label"))
    .join(labels, labels.c.id == contents.c.label_id)
    .where(contents.c.ref.in_(bindparam("refs", expanding=True)))
)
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

    def put(self, item: Item, thread: str | None) -> Item:
        """Store an item for one thread, or with None for all, and return it with its ref."""
        body = item.model_dump_json(exclude=_NOT_CONTENT, exclude_defaults=True)
        return item.but(ref=self._store(body, item.label, thread))

    def put_record(self, record: Record, thread: str | None, label: Label | None = None) -> str:
        return self._store(record.model_dump_json(exclude_defaults=True), label or Label(), thread)

    def load(self, slots: Sequence[Slot]) -> list[Item]:
        """Return the items in these slots. One whose text is gone comes back marked erased."""
        rows = self._rows(slot.ref for slot in slots)
        items = []
        for slot in slots:
            body, label = rows.get(slot.ref, (None, Label()))
            content = json.loads(body) if body else {"text": "", "erased": True}
            place = {name: getattr(slot, name) for name in Slot.model_fields}
            items.append(Item(**place, **content, label=label))
        return items

    def item(self, ref: str, kind: Kind) -> Item:
        return self.load([Slot(ref=ref, kind=kind)])[0]

    def record(self, ref: str, kind: type[R]) -> R | None:
        """Return a stored record, or None if it was erased."""
        body, _ = self._rows([ref]).get(ref, (None, None))
        return kind.model_validate_json(body) if body else None

    def labels(self, refs: Iterable[str]) -> list[Label]:
        return [label for _, label in self._rows(refs).values()]

    def threads_holding(self, tenant: str, source_id: str) -> list[str]:
        """Return the threads that were shown a source, or hold something made from it."""
        derived = contents.c.label_id.in_(_labels_naming(tenant, source_id))
        made = select(contents.c.thread_id).where(derived, contents.c.thread_id.is_not(None))
        shown = select(handles.c.thread_id).where(
            handles.c.ref.in_(select(contents.c.ref).where(derived))
        )
        with self._database.read() as connection:
            return sorted(connection.execute(union(made, shown)).scalars())

    def mentions(self, tenant: str, source_id: str) -> bool:
        with self._database.read() as connection:
            return connection.execute(_labels_naming(tenant, source_id)).first() is not None

    def erase(self, tenant: str, source_id: str) -> set[str]:
        """Destroy a source's text and all that was made from it. Return their refs."""
        derived = contents.c.label_id.in_(_labels_naming(tenant, source_id))
        erase = update(contents).where(derived).values(body=None).returning(contents.c.ref)
        with self._database.write() as connection:
            return set(connection.execute(erase).scalars())

    def _store(self, body: str, label: Label, thread: str | None) -> str:
        label_id, label_body = _identify(label)
        ref = digest([thread, label_id, body])

        with self._database.write() as connection:
            if connection.execute(self._put_label, {"id": label_id, "body": label_body}).first():
                self._index(connection, label_id, label)

            # A run that was under way when a source was erased must not write it back.
            named = {"tenant": label.tenant, "sources": label.sources}
            erased = label.sources and connection.execute(_ANY_ERASED, named).first()
            row = {"ref": ref, "thread_id": thread, "label_id": label_id}
            connection.execute(self._put, {**row, "body": None if erased else body})
        return ref

    def _index(self, connection: Connection, label_id: str, label: Label) -> None:
        rows = [
            {"tenant": label.tenant, "source_id": source, "label_id": label_id}
            for source in label.sources
        ]
        if rows:
            connection.execute(label_sources.insert(), rows)

    def _rows(self, refs: Iterable[str]) -> dict[str, tuple[str | None, Label]]:
        wanted = list(set(refs))
        rows = {}
        with self._database.read() as connection:
            for start in range(0, len(wanted), _REFS_A_QUERY):
                batch = {"refs": wanted[start : start + _REFS_A_QUERY]}
                for ref, body, label in connection.execute(_LOAD, batch):
                    rows[ref] = (body, _parse_label(label))
        return rows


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

"""Lists, describes and finds sources. Only `first_readable` applies an access filter."""

from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, exists, func, select

from loadplan.core.access import Caller
from loadplan.core.documents import Excerpt, Fields, SourceInfo
from loadplan.core.filters import Where, passes
from loadplan.core.urls import url_of
from loadplan.storage.corpus.tables import (
    micros,
    moment,
    passages,
    sources,
    superseded,
    version_texts,
    versions,
)
from loadplan.storage.corpus.visibility import its_source, read_access, with_successor
from loadplan.storage.database import Database
from loadplan.storage.tables import withdrawals

_SHOWN_FIELDS = SourceInfo.model_fields.keys() & Fields.model_fields.keys() - {"superseded_by"}
_ROWS_FOR_EACH_LISTED = 5

_MOST_FRAGMENTS = 8
_VERSIONS = (
    select(versions.c.fields, sources.c.path, versions.c.ingested_at)
    .join_from(versions, sources, its_source)
    .order_by(versions.c.id)
)


def describe(connection: Connection, tenant: str, source_id: str, now: datetime) -> dict[str, Any]:
    listed = list_sources(connection, tenant, now, [source_id])
    shown = listed[0].plain() if listed else {"id": source_id, "state": "from a retriever"}

    latest = select(sources, versions.c.fields).join(versions, versions.c.id == sources.c.latest)
    row = connection.execute(
        latest.where(sources.c.tenant == tenant, sources.c.id == source_id)
    ).first()
    if row is None:
        return shown | {"texts": []}

    fields = Fields.model_validate_json(row.fields)
    stored = select(passages.c.excerpt).filter_by(version_id=row.latest).order_by(passages.c.id)
    excerpts = map(Excerpt.model_validate_json, connection.scalars(stored))
    reader = row.stamp.partition(" ")[0]
    return shown | {
        "path": row.path,
        "reader": reader if "-" in reader else "",
        **fields.model_dump(mode="json", include={"supersedes", "depends_on"}),
        "texts": [{"locator": e.locator(row.name or source_id), "text": e.text} for e in excerpts],
    }


def first_ids(connection: Connection, tenant: str, after: str, count: int) -> list[str]:
    """Return the first ids after another, with those of erased and other withdrawn sources."""
    ids: set[str] = set()
    for column in (sources.c.id, withdrawals.c.source_id):
        ordered = _in_order(connection, column)
        query = select(column).filter_by(tenant=tenant).where(ordered > after)
        ids.update(connection.scalars(query.order_by(ordered).limit(count)))
    return sorted(ids)[:count]


def first_readable(
    connection: Connection, caller: Caller, where: Where, after: str, count: int
) -> list[str] | None:
    """Return the first ids that a caller may read and a filter admits, or None if they are far."""
    ordered, most = _in_order(connection, sources.c.id), count * _ROWS_FOR_EACH_LISTED
    fields = select(versions.c.fields).where(versions.c.id == sources.c.latest).scalar_subquery()
    withdrawn = exists().where(
        withdrawals.c.tenant == sources.c.tenant, withdrawals.c.source_id == sources.c.id
    )
    query = select(
        *sources.c["id", "access", "path"], fields.label("fields"), withdrawn.label("out")
    )
    query = query.where(sources.c.tenant == caller.tenant, ordered > after)
    rows = connection.execute(query.order_by(ordered).limit(most)).all()

    def is_listed(row: Any) -> bool:
        if row.out or row.fields is None or not read_access(row.access).admits(caller):
            return False
        return not where or passes(Fields.model_validate_json(row.fields).passage(row.path), where)

    ids = [row.id for row in islice(filter(is_listed, rows), count)]
    return ids if len(ids) == count or len(rows) < most else None


def _in_order(connection: Connection, column: ColumnElement[str]) -> ColumnElement[str]:
    """Return a column that sorts as Python does, whatever the database's locale."""
    return column.collate("C") if connection.dialect.name == "postgresql" else column


def list_sources(
    connection: Connection, tenant: str | None, now: datetime, ids: Sequence[str] | None = None
) -> list[SourceInfo]:
    """Describe every source, or a tenant's, or those of a tenant's that have these ids."""
    every = versions.alias("every")
    version_count = select(func.count()).where(
        every.c.tenant == versions.c.tenant, every.c.source_id == versions.c.source_id
    )
    passage_count = select(func.count()).where(passages.c.version_id == versions.c.id)
    stored = select(
        versions,
        sources.c.collection,
        superseded.c.since,
        superseded.c.successor,
        version_count.scalar_subquery().label("version_count"),
        passage_count.scalar_subquery().label("passage_count"),
    ).select_from(with_successor.join(sources, sources.c.latest == versions.c.id))
    withdrawn = select(withdrawals)
    if tenant is not None:
        stored = stored.where(sources.c.tenant == tenant)
        withdrawn = withdrawn.where(withdrawals.c.tenant == tenant)
    if ids is not None:
        stored = stored.where(sources.c.id.in_(ids))
        withdrawn = withdrawn.where(withdrawals.c.source_id.in_(ids))

    listed = {(row.tenant, row.source_id): _info(row, now) for row in connection.execute(stored)}
    for row in connection.execute(withdrawn):
        key = (row.tenant, row.source_id)
        bare = SourceInfo(id=row.source_id, tenant=row.tenant, state=row.state)
        listed[key] = listed.get(key, bare).replace(state=row.state)
    return [listed[key] for key in sorted(listed)]


def _info(row: Row[Any], now: datetime) -> SourceInfo:
    if row.since is not None and row.since <= micros(now):
        state = "superseded"
    elif row.lapses_at <= micros(now):
        state = "expired"
    elif row.valid_from > micros(now):
        state = "upcoming"
    else:
        state = "current"

    fields = Fields.model_validate_json(row.fields)
    return SourceInfo(
        **fields.model_dump(include=_SHOWN_FIELDS),
        url=url_of(fields.metadata),
        collection=row.collection,
        state=state,
        versions=row.version_count,
        passages=row.passage_count,
        ingested_at=moment(row.ingested_at),
        superseded_by=row.successor,
    )


class StoredVersion(NamedTuple):
    fields: Fields
    path: str
    ingested_at: datetime
    text: str = ""


class SourceLookup:
    """Finds stored sources by id or by their words, for an operator."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def versions(self, tenant: str, source_id: str) -> list[StoredVersion]:
        """Return a source's versions, oldest first, without their texts."""
        query = _VERSIONS.where(versions.c.tenant == tenant, versions.c.source_id == source_id)
        return list(map(_version, self._database.rows(query)))

    def versions_with(
        self,
        tenant: str,
        fragments: Sequence[str],
        wanted: Callable[[StoredVersion], bool],
        limit: int,
    ) -> list[StoredVersion]:
        """Return the wanted versions, from among those whose text or fields have every fragment."""
        searched: ColumnElement[str] = version_texts.c.text + versions.c.fields
        for ignored in ",.*`":
            searched = func.replace(searched, ignored, "")
        longest = sorted(fragments, key=len, reverse=True)[:_MOST_FRAGMENTS]

        query = (
            _VERSIONS.add_columns(version_texts.c.text)
            .join(version_texts, version_texts.c.version_id == versions.c.id)
            .where(versions.c.tenant == tenant, *map(func.lower(searched).contains, longest))
        )
        with self._database.read() as connection, connection.execute(query) as rows:
            return list(islice(filter(wanted, map(_version, rows)), limit))

    def ids_containing(self, tenant: str, part: str, limit: int) -> list[str]:
        query = select(sources.c.id).filter_by(tenant=tenant).order_by(sources.c.id).limit(limit)
        return self._database.column(query.where(sources.c.id.icontains(part, autoescape=True)))

    def tenants_holding(self, source_id: str) -> list[str]:
        query = select(sources.c.tenant).filter_by(id=source_id)
        return self._database.column(query.order_by(sources.c.tenant))

    def withdrawal(self, tenant: str, source_id: str) -> str:
        """Return `revoked`, `deleted` or `erased`, if the source is."""
        query = select(withdrawals.c.state).filter_by(tenant=tenant, source_id=source_id)
        return "".join(self._database.column(query))


def _version(row: Row[*tuple[Any, ...]]) -> StoredVersion:
    fields, path, ingested_at, *text = row
    return StoredVersion(Fields.model_validate_json(fields), path or "", moment(ingested_at), *text)

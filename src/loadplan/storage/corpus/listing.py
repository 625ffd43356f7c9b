"""The operator's list of sources, with the state of each."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, func, select

from loadplan.core.documents import Fields, SourceInfo
from loadplan.storage.corpus.tables import micros, moment, passages, sources, superseded, versions
from loadplan.storage.corpus.visibility import with_successor
from loadplan.storage.tables import withdrawals

_SHOWN_FIELDS = SourceInfo.model_fields.keys() & Fields.model_fields.keys()


def list_sources(connection: Connection, tenant: str | None, now: datetime) -> list[SourceInfo]:
    every = versions.alias("every")
    version_count = select(func.count()).where(
        every.c.tenant == versions.c.tenant, every.c.source_id == versions.c.source_id
    )
    passage_count = select(func.count()).where(passages.c.version_id == versions.c.id)
    stored = select(
        versions,
        superseded.c.since,
        superseded.c.successor,
        version_count.scalar_subquery().label("version_count"),
        passage_count.scalar_subquery().label("passage_count"),
    ).select_from(with_successor.join(sources, sources.c.latest == versions.c.id))
    withdrawn = select(withdrawals)
    if tenant is not None:
        stored = stored.where(sources.c.tenant == tenant)
        withdrawn = withdrawn.where(withdrawals.c.tenant == tenant)

    listed = {(row.tenant, row.source_id): _info(row, now) for row in connection.execute(stored)}
    for row in connection.execute(withdrawn):
        key = (row.tenant, row.source_id)
        bare = SourceInfo(id=row.source_id, tenant=row.tenant, state=row.state)
        listed[key] = listed.get(key, bare).but(state=row.state)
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

    return SourceInfo(
        **Fields.model_validate_json(row.fields).model_dump(include=_SHOWN_FIELDS),
        state=state,
        versions=row.version_count,
        passages=row.passage_count,
        ingested_at=moment(row.ingested_at),
        superseded_by=row.successor,
    )

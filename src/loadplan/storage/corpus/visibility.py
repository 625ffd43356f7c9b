"""Which of some sources a caller may not read now, and which versions are out of force."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Connection, Text, and_, bindparam, func, literal, select

from loadplan.core.access import Access, Caller
from loadplan.core.caching import text_cache
from loadplan.core.documents import Fields
from loadplan.core.search import OLD_VERSION, Displaced, SourceStatus
from loadplan.storage.corpus.tables import NEVER, micros, sources, superseded, versions
from loadplan.storage.tables import withdrawals

its_source = and_(sources.c.tenant == versions.c.tenant, sources.c.id == versions.c.source_id)
with_successor = versions.outerjoin(
    superseded,
    and_(superseded.c.tenant == versions.c.tenant, superseded.c.source_id == versions.c.source_id),
)

# Built once, because every step that holds evidence asks these several times.
_TENANT, _NOW = bindparam("tenant", type_=Text), bindparam("now", type_=BigInteger)
_IDS = bindparam("ids", type_=Text, expanding=True)
_ACCESS = (
    select(sources.c.id, sources.c.access)
    .where(sources.c.tenant == _TENANT, sources.c.id.in_(_IDS))
    .union_all(
        select(withdrawals.c.source_id, literal('{"roles":[]}')).where(
            withdrawals.c.tenant == _TENANT, withdrawals.c.source_id.in_(_IDS)
        )
    )
)
_OUT_OF_FORCE = select(versions.c.source_id, versions.c.version).where(
    versions.c.tenant == _TENANT,
    versions.c.source_id.in_(_IDS),
    (versions.c.replaced_at <= _NOW) | (versions.c.valid_from > _NOW),
)
# By id alone, since a stored source may supersede one from a user's own retriever.
_SUPERSEDED = select(superseded.c.source_id).where(
    superseded.c.tenant == _TENANT, superseded.c.source_id.in_(_IDS), superseded.c.since <= _NOW
)


@text_cache()
def read_access(stored: str) -> Access:
    """Read the value of an `access` column."""
    return Access.model_validate_json(stored)


def hidden(connection: Connection, caller: Caller, source_ids: Iterable[str]) -> set[str]:
    """Return those of the sources that the caller may not read now."""
    ids = sorted(set(source_ids))
    rows = connection.execute(_ACCESS, {"tenant": caller.tenant, "ids": ids}) if ids else ()
    return {source_id for source_id, access in rows if not read_access(access).admits(caller)}


def source_status(
    connection: Connection,
    caller: Caller,
    as_of: datetime,
    source_ids: Iterable[str],
    held: Iterable[tuple[str, str]],
) -> SourceStatus:
    pairs = set(held)
    ids = sorted({source_id for source_id, _ in pairs})
    closed = hidden(connection, caller, [*source_ids, *ids])
    if not pairs:
        return SourceStatus(hidden=tuple(sorted(closed)))

    values = {"tenant": caller.tenant, "ids": ids, "now": micros(as_of)}
    old_versions = {tuple(row) for row in connection.execute(_OUT_OF_FORCE, values)}
    old_sources = set(connection.scalars(_SUPERSEDED, values))

    replaced = [pair for pair in pairs if pair in old_versions or pair[0] in old_sources]
    return SourceStatus(hidden=tuple(sorted(closed)), replaced=tuple(sorted(replaced)))


def displaced(
    connection: Connection, caller: Caller, as_of: datetime, version_ids: list[int]
) -> list[Displaced]:
    """Say why each of these stale versions is stale, naming no source hidden from the caller."""
    query = (
        select(versions, func.coalesce(superseded.c.since, NEVER).label("superseded_at"))
        .add_columns(superseded.c.successor)
        .select_from(with_successor)
        .where(versions.c.id.in_(version_ids))
    )
    rows = sorted(connection.execute(query), key=lambda row: version_ids.index(row.id))
    named = [name for row in rows for name in (row.source_id, row.successor) if name]
    closed = hidden(connection, caller, named)

    def detail(row: Any) -> str:
        now = micros(as_of)
        expires_at = Fields.model_validate_json(row.fields).expires_at
        if row.superseded_at <= now:
            return "superseded" if row.successor in closed else f"superseded by {row.successor}"
        if row.replaced_at <= now:
            return OLD_VERSION
        if row.valid_from > now:
            return "not yet effective"
        if expires_at is not None and expires_at <= as_of:
            return "expired"
        return "older than the maximum age"

    return [
        Displaced(source_id=row.source_id, version=row.version, detail=detail(row))
        for row in rows
        if row.source_id not in closed
    ]

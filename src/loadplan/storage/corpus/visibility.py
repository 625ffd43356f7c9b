"""Who may read which version, and when it is valid, as SQL."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Select, and_, exists, func, select

from loadplan.core.access import Caller
from loadplan.core.documents import Fields
from loadplan.core.search import Displaced, Standing
from loadplan.storage.corpus.tables import (
    NEVER,
    micros,
    sources,
    superseded,
    version_roles,
    versions,
)
from loadplan.storage.tables import withdrawals

_latest = versions.alias("latest")
its_source = and_(sources.c.tenant == versions.c.tenant, sources.c.id == versions.c.source_id)
with_successor = versions.outerjoin(
    superseded,
    and_(superseded.c.tenant == versions.c.tenant, superseded.c.source_id == versions.c.source_id),
)


def _admits(version: FromClause, caller: Caller) -> ColumnElement[bool]:
    holds_a_role = exists().where(
        version_roles.c.version_id == version.c.id, version_roles.c.role.in_(caller.roles)
    )
    return ~version.c.barred & (~version.c.restricted | holds_a_role)


def readable(caller: Caller, source_types: tuple[str, ...] | None) -> Select[*tuple[Any, ...]]:
    """Select the versions that the caller may read now, with the times that bound their validity.

    An old version needs its own roles as well as the latest's: a page that was opened to all
    after a confidential part was cut does not show that part to a question about the past.
    """
    withdrawn = exists().where(
        withdrawals.c.tenant == versions.c.tenant, withdrawals.c.source_id == versions.c.source_id
    )
    query = (
        select(
            versions.c.id,
            versions.c.valid_from,
            func.coalesce(versions.c.dated_at, NEVER),
            versions.c.lapses_at,
            versions.c.replaced_at,
            func.coalesce(superseded.c.since, NEVER),
        )
        .select_from(
            with_successor.join(sources, its_source).join(_latest, _latest.c.id == sources.c.latest)
        )
        .where(versions.c.tenant == caller.tenant, ~withdrawn)
        .where(_admits(versions, caller), _admits(_latest, caller))
    )
    if source_types is not None:
        query = query.where(versions.c.source_type.in_(source_types))
    return query


def hidden(connection: Connection, caller: Caller, source_ids: Iterable[str]) -> set[str]:
    """Return those of the sources that the caller may not read now."""
    ids = sorted(set(source_ids))
    if not ids:
        return set()

    withdrawn = select(withdrawals.c.source_id).where(
        withdrawals.c.tenant == caller.tenant, withdrawals.c.source_id.in_(ids)
    )
    closed = (
        select(sources.c.id)
        .join(_latest, _latest.c.id == sources.c.latest)
        .where(sources.c.tenant == caller.tenant, sources.c.id.in_(ids), ~_admits(_latest, caller))
    )
    return set(connection.scalars(withdrawn.union(closed)))


def standing(
    connection: Connection,
    caller: Caller,
    as_of: datetime,
    source_ids: Iterable[str],
    held: Iterable[tuple[str, str]],
) -> Standing:
    pairs = set(held)
    ids = sorted({source_id for source_id, _ in pairs})
    closed = hidden(connection, caller, [*source_ids, *ids])
    if not pairs:
        return Standing(hidden=tuple(sorted(closed)))

    now = micros(as_of)
    out_of_force = select(versions.c.source_id, versions.c.version).where(
        versions.c.tenant == caller.tenant,
        versions.c.source_id.in_(ids),
        (versions.c.replaced_at <= now) | (versions.c.valid_from > now),
    )
    # By id alone, since a stored source may supersede one from a user's own retriever.
    succeeded = select(superseded.c.source_id).where(
        superseded.c.tenant == caller.tenant,
        superseded.c.source_id.in_(ids),
        superseded.c.since <= now,
    )
    old_versions = {tuple(row) for row in connection.execute(out_of_force)}
    old_sources = set(connection.scalars(succeeded))

    replaced = [pair for pair in pairs if pair in old_versions or pair[0] in old_sources]
    return Standing(hidden=tuple(sorted(closed)), replaced=tuple(sorted(replaced)))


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
            return "replaced by a newer version"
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

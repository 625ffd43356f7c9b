"""Who may read which version, and when it is valid, as SQL."""

from collections.abc import Generator, Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    FromClause,
    Select,
    Text,
    and_,
    bindparam,
    exists,
    func,
    select,
    union,
)

from loadplan.core.access import Caller
from loadplan.core.documents import Fields
from loadplan.core.items import Passage
from loadplan.core.search import Displaced, SourceStatus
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


def _admits(version: FromClause, roles: Any) -> ColumnElement[bool]:
    holds_a_role = exists().where(
        version_roles.c.version_id == version.c.id, version_roles.c.role.in_(roles)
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
        .where(_admits(versions, caller.roles), _admits(_latest, caller.roles))
    )
    if source_types is not None:
        query = query.where(versions.c.source_type.in_(source_types))
    return query


def with_passages(
    connection: Connection, query: Select[*tuple[Any, ...]]
) -> Generator[tuple[tuple[Any, ...], Passage], None, None]:
    """Yield each row of a query made by `readable`, and what that version's passages declare."""
    with connection.execute(query.add_columns(versions.c.fields, sources.c.path)) as rows:
        for *row, fields, path in rows:
            yield tuple(row), Fields.model_validate_json(fields).passage(path)


# Built once, because every step that holds evidence asks these several times.
_TENANT, _NOW = bindparam("tenant", type_=Text), bindparam("now", type_=BigInteger)
_IDS, _ROLES = (bindparam(name, type_=Text, expanding=True) for name in ("ids", "roles"))
_HIDDEN = union(
    select(withdrawals.c.source_id).where(
        withdrawals.c.tenant == _TENANT, withdrawals.c.source_id.in_(_IDS)
    ),
    select(sources.c.id)
    .join(_latest, _latest.c.id == sources.c.latest)
    .where(sources.c.tenant == _TENANT, sources.c.id.in_(_IDS), ~_admits(_latest, _ROLES)),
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


def hidden(connection: Connection, caller: Caller, source_ids: Iterable[str]) -> set[str]:
    """Return those of the sources that the caller may not read now."""
    ids = sorted(set(source_ids))
    values = {"tenant": caller.tenant, "roles": list(caller.roles), "ids": ids}
    return set(connection.scalars(_HIDDEN, values)) if ids else set()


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

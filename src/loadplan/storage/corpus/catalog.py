"""What is known of each source's file, so that an ingest can tell what has changed."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from sqlalchemy import Connection, delete, select, update

from loadplan.core.documents import Source
from loadplan.storage.corpus import lineage
from loadplan.storage.corpus.tables import sources, tenants, versions
from loadplan.storage.database import Database
from loadplan.storage.tables import withdrawals


class KnownSource(NamedTuple):
    """A row of `sources`, and whether that source is restricted or withdrawn."""

    path: str = ""
    name: str = ""
    stamp: str = ""
    hash: str | None = None
    content: str | None = None
    guards: str = ""
    restricted: bool = False
    withdrawn: str | None = None


class SourceLocation(NamedTuple):
    tenant: str
    id: str
    path: str
    name: str
    stamp: str
    guards: str

    @classmethod
    def of(cls, source: Source) -> Self:
        tenant, source_id = source.fields.tenant, source.fields.id
        return cls(tenant, source_id, source.path, source.name, source.stamp, source.guards)


class SourceCatalog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def known(self, tenant: str) -> dict[str, KnownSource]:
        columns = sources.c["id", "path", "name", "stamp", "hash", "content", "guards"]
        stored = (
            select(*columns, versions.c.restricted)
            .outerjoin(versions, versions.c.id == sources.c.latest)
            .where(sources.c.tenant == tenant)
        )
        withdrawn = select(withdrawals.c.source_id, withdrawals.c.state).filter_by(tenant=tenant)

        with self._database.read() as connection:
            known = {
                source_id: KnownSource(*rest) for source_id, *rest in connection.execute(stored)
            }
            for source_id, state in connection.execute(withdrawn):
                known[source_id] = known.get(source_id, KnownSource())._replace(withdrawn=state)
        return known

    def guards(self) -> dict[str, dict[str, set[str]]]:
        """Return what the operator gave the sources of each file, by path and then by tenant."""
        query = select(*sources.c["path", "tenant", "guards"]).where(sources.c.hash.is_not(None))

        found: dict[str, dict[str, set[str]]] = {}
        with self._database.read() as connection:
            for path, tenant, guards in connection.execute(query.distinct()):
                found.setdefault(path, {}).setdefault(tenant, set()).add(guards)
        return found

    def lineage(self, tenant: str) -> dict[str, set[str]]:
        """Return the ids that each source says it supersedes."""
        declared: dict[str, set[str]] = {}
        with self._database.read() as connection:
            for edge in lineage.declared(connection, tenant):
                declared.setdefault(edge.source_id, set()).add(edge.supersedes)
        return declared

    def confirm(self, found: Sequence[SourceLocation]) -> None:
        """Note where unchanged sources now lie, and show again those that had been deleted."""
        if not found:
            return

        with self._database.write() as connection:
            for tenant, source_id, path, name, stamp, guards in found:
                row = update(sources).filter_by(tenant=tenant, id=source_id)
                alive = row.where(sources.c.hash.is_not(None))
                connection.execute(alive.values(path=path, name=name, stamp=stamp, guards=guards))
            for tenant in {each.tenant for each in found}:
                undelete(connection, tenant, {each.id for each in found if each.tenant == tenant})
                bump_generation(self._database, tenant)

    def mark_deleted(self, gone: Sequence[tuple[str, str]]) -> None:
        """Hide sources, given by tenant and id, until they are ingested again."""
        if not gone:
            return

        rows = [{"tenant": tenant, "source_id": name, "state": "deleted"} for tenant, name in gone]
        with self._database.write() as connection:
            connection.execute(self._database.upsert(withdrawals).on_conflict_do_nothing(), rows)
            for tenant in {tenant for tenant, _ in gone}:
                bump_generation(self._database, tenant)


def undelete(connection: Connection, tenant: str, source_ids: set[str]) -> None:
    deleted = select(withdrawals.c.source_id).filter_by(tenant=tenant, state="deleted")
    for source_id in source_ids.intersection(connection.scalars(deleted)):
        connection.execute(delete(withdrawals).filter_by(tenant=tenant, source_id=source_id))


def bump_generation(database: Database, tenant: str, *, erasure: bool = False) -> None:
    """Tell every process's caches that a tenant changed, and whether it lost passages."""
    first = database.upsert(tenants).values(tenant=tenant, generation=1, erasures=0)
    later = {"generation": tenants.c.generation + 1, "erasures": tenants.c.erasures + int(erasure)}
    with database.write() as connection:
        connection.execute(first.on_conflict_do_update(index_elements=["tenant"], set_=later))

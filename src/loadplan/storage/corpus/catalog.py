"""What is known of each source's file, so that an ingest can tell what has changed."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple, Self

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from loadplan.core.access import Access
from loadplan.core.documents import Source
from loadplan.core.record import digest, stored_json
from loadplan.storage.corpus.tables import lineage, remembered_rules, sources, tenants
from loadplan.storage.corpus.visibility import read_access
from loadplan.storage.database import Database
from loadplan.storage.tables import withdrawals

_ONE_SOURCE = (sources.c.tenant == bindparam("owner"), sources.c.id == bindparam("source_id"))
_ACCESS = select(sources.c.access).where(*_ONE_SOURCE, sources.c.hash.is_not(None))
_UPDATE = update(sources).where(*_ONE_SOURCE)


def file_name(source_id: str, name: str, path: str) -> str:
    """Return the name of a source's file, unless its id is that name or the file holds many."""
    if not name and path and not path.endswith((".jsonl", ".json")):
        name = PurePath(path).name
    return "" if name == source_id else name


class KnownSource(NamedTuple):
    """A row of `sources`, and whether that source is withdrawn."""

    path: str = ""
    name: str = ""
    stamp: str = ""
    hash: str | None = None
    content: str | None = None
    guards: str = ""
    collection: str = ""
    access: str = "{}"
    withdrawn: str | None = None


class SourceLocation(NamedTuple):
    tenant: str
    id: str
    path: str
    name: str
    stamp: str
    guards: str
    collection: str

    @classmethod
    def of(cls, source: Source) -> Self:
        place = (source.path, source.name, source.stamp, source.guards, source.collection)
        return cls(source.fields.tenant, source.fields.id, *place)


class SourceCatalog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def known(self, tenant: str) -> dict[str, KnownSource]:
        stored = select(sources.c.id, *sources.c[KnownSource._fields[:-1]]).filter_by(tenant=tenant)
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
        query = query.where(sources.c.path != "")

        found: dict[str, dict[str, set[str]]] = {}
        for path, tenant, guards in self._database.rows(query.distinct()):
            found.setdefault(path, {}).setdefault(tenant, set()).add(guards)
        return found

    def guards_elsewhere(self, tenant: str, source_ids: Sequence[str]) -> list[tuple[str, str]]:
        """Return the id and the guards of each Document that another tenant has under these ids."""
        query = select(sources.c.id, sources.c.guards).where(
            sources.c.tenant != tenant, sources.c.path == "", sources.c.guards != ""
        )
        wanted = set(source_ids)
        with self._database.read() as connection:
            rows = connection.execute(query) if wanted else ()
            return [(source_id, guards) for source_id, guards in rows if source_id in wanted]

    def tenants_with(self, collection: str) -> set[str]:
        """Return the tenants that have sources in a collection."""
        query = select(sources.c.tenant).filter_by(collection=collection).distinct()
        return set(self._database.column(query))

    def remembered(self) -> list[str]:
        """Return the rules that earlier ingests were given, the latest first."""
        query = select(remembered_rules.c.rules).order_by(remembered_rules.c.number.desc())
        return self._database.column(query)

    def remember(self, given: Sequence[str], forgotten: Sequence[str]) -> None:
        """Store some rules as the latest, and delete others."""
        if not (given or forgotten):
            return

        stale = remembered_rules.c.id.in_(map(digest, [*given, *forgotten]))
        with self._database.write() as connection:
            number = (connection.scalar(select(func.max(remembered_rules.c.number))) or 0) + 1
            connection.execute(delete(remembered_rules).where(stale))
            for rules in set(given):
                row = {"id": digest(rules), "number": number, "rules": rules}
                connection.execute(insert(remembered_rules), row)

    def restrict(self, limits: Mapping[tuple[str, str], Access]) -> None:
        """Narrow who may read sources, given by tenant and id, until each is next stored."""
        if not limits:
            return

        changed = []
        with self._database.write() as connection:
            for (tenant, source_id), limit in limits.items():
                key = {"owner": tenant, "source_id": source_id}
                stored = connection.scalar(_ACCESS, key)
                if stored and not (held := read_access(stored)).is_within(limit):
                    # Without its stamp the file is read again, even if it is changed back.
                    access = stored_json(held.narrowed(limit))
                    connection.execute(_UPDATE, key | {"access": access, "stamp": ""})
                    changed.append((tenant, source_id))
            mark_changed(self._database, changed)

    def lineage(self, tenant: str) -> dict[str, set[str]]:
        """Return the ids that each source says it supersedes."""
        declared: dict[str, set[str]] = {}
        edges = select(lineage.c.source_id, lineage.c.supersedes).filter_by(tenant=tenant)
        for source_id, older in self._database.rows(edges):
            declared.setdefault(source_id, set()).add(older)
        return declared

    def confirm(self, found: Sequence[SourceLocation]) -> None:
        """Note where unchanged sources now lie, and show again those that had been deleted."""
        if not found:
            return

        with self._database.write() as connection:
            for each in found:
                row = update(sources).filter_by(tenant=each.tenant, id=each.id)
                connection.execute(row.where(sources.c.hash.is_not(None)).values(each._asdict()))
            for tenant in {each.tenant for each in found}:
                undelete(connection, tenant, {each.id for each in found if each.tenant == tenant})
            mark_changed(self._database, [(each.tenant, each.id) for each in found])

    def mark_deleted(self, gone: Sequence[tuple[str, str]]) -> None:
        """Hide sources, given by tenant and id, until they are ingested again."""
        if not gone:
            return

        rows = [{"tenant": tenant, "source_id": name, "state": "deleted"} for tenant, name in gone]
        with self._database.write() as connection:
            connection.execute(self._database.upsert(withdrawals).on_conflict_do_nothing(), rows)
            mark_changed(self._database, gone)


def undelete(connection: Connection, tenant: str, source_ids: set[str]) -> None:
    deleted = select(withdrawals.c.source_id).filter_by(tenant=tenant, state="deleted")
    for source_id in source_ids.intersection(connection.scalars(deleted)):
        connection.execute(delete(withdrawals).filter_by(tenant=tenant, source_id=source_id))


def mark_changed(database: Database, changed: Iterable[tuple[str, str]]) -> None:
    """Tell every process's caches that these sources, given by tenant and id, have changed."""
    keys = list(changed)
    with database.write() as connection:
        generations = {name: bump_generation(database, name) for name in {name for name, _ in keys}}
        rows = [
            {"owner": tenant, "source_id": source_id, "generation": generations[tenant]}
            for tenant, source_id in keys
        ]
        if rows:
            connection.execute(_UPDATE, rows)


def bump_generation(database: Database, tenant: str, *, erasure: bool = False) -> int:
    """Raise and return a tenant's generation. After an `erasure`, caches start afresh."""
    first = database.upsert(tenants).values(tenant=tenant, generation=1, erasures=0)
    later = {"generation": tenants.c.generation + 1, "erasures": tenants.c.erasures + int(erasure)}
    raised = first.on_conflict_do_update(index_elements=["tenant"], set_=later)
    with database.write() as connection:
        generation: int = connection.execute(raised.returning(tenants.c.generation)).scalar_one()
        return generation

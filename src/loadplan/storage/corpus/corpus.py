"""The one way in to the stored documents."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from loadplan.core.access import Caller
from loadplan.core.documents import Excerpt, Fields, Source, SourceInfo
from loadplan.core.errors import StorageError
from loadplan.core.items import Item
from loadplan.core.search import Displaced, Query, Standing
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.storage.corpus import lineage, listing, tables, versions, visibility
from loadplan.storage.corpus.links import Links
from loadplan.storage.corpus.tables import passages, sources, tenants
from loadplan.storage.database import Database
from loadplan.storage.tables import withdrawals

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from loadplan.storage.corpus.index import Index, Rankings

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
CHUNKING = "structure-1"
"""Names the way in which ingest splits a text. A change to that needs a new name."""


class Known(NamedTuple):
    """What ingest needs to know of a stored source to tell whether a document is new."""

    path: str
    hash: str | None
    restricted: bool = False
    withdrawn: str | None = None


class Corpus:
    """Making one is cheap: NumPy and FAISS are imported by the first search."""

    def __init__(self, database: Database, embedder: str = EMBEDDER) -> None:
        self.embedder = embedder
        self._database = database
        self.links = Links(database)
        self._indexes: dict[str, Index] = {}

    def fingerprint(self) -> dict[str, str]:
        return {"embedder": self.embedder, "chunking": CHUNKING}

    def check_embedder(self) -> None:
        """Refuse to mix one model's vectors with another's."""
        with self._database.read() as connection:
            stored = connection.scalar(select(tables.corpus.c.embedder))
        if stored not in (None, self.embedder):
            raise StorageError(
                f"{self._database.folder} was embedded with {stored}, not {self.embedder}. "
                "Ingest its documents into a new workspace."
            )

    def has_documents(self, tenant: str) -> bool:
        with self._database.read() as connection:
            one = select(passages.c.id).where(passages.c.tenant == tenant).limit(1)
            return connection.scalar(one) is not None

    def tenants(self) -> set[str]:
        with self._database.read() as connection:
            return set(connection.scalars(select(tenants.c.tenant)))

    def knows(self, tenant: str, source_id: str) -> bool:
        """Say whether the source was ever ingested, or is withdrawn."""
        ingested = select(sources.c.id).filter_by(tenant=tenant, id=source_id)
        withdrawn = select(withdrawals.c.source_id).filter_by(tenant=tenant, source_id=source_id)
        with self._database.read() as connection:
            return connection.scalar(ingested.union(withdrawn)) is not None

    def sources(self, tenant: str | None = None) -> list[SourceInfo]:
        with self._database.read() as connection:
            return listing.list_sources(connection, tenant, datetime.now(UTC))

    def standing(
        self,
        caller: Caller,
        as_of: datetime,
        source_ids: Iterable[str],
        versions: Iterable[tuple[str, str]] = (),
    ) -> Standing:
        """Say which sources the caller may not read now, and which versions are out of force."""
        with self._database.read() as connection:
            return visibility.standing(connection, caller, as_of, source_ids, versions)

    # Withdrawing

    def withdraw(self, tenant: str, source_id: str, state: Literal["revoked", "erased"]) -> None:
        """Hide a source from everyone. An erased source stays erased if it is then revoked."""
        withdrawal = self._database.upsert(withdrawals).on_conflict_do_update(
            index_elements=["tenant", "source_id"],
            set_={"state": state},
            where=withdrawals.c.state != "erased",
        )
        with self._database.write() as connection:
            connection.execute(withdrawal.values(tenant=tenant, source_id=source_id, state=state))
            self._touch(connection, tenant)

    def restore(self, tenant: str, source_id: str) -> None:
        """Show a revoked source again, or let an erased one be ingested again."""
        with self._database.write() as connection:
            connection.execute(delete(withdrawals).filter_by(tenant=tenant, source_id=source_id))
            self._touch(connection, tenant)

    def destroy(self, tenant: str, source_id: str) -> None:
        """Mark a source erased and delete its versions. `Database.scrub` then clears the bytes."""
        with self._database.write() as connection:
            self.withdraw(tenant, source_id, "erased")
            versions.destroy(connection, tenant, source_id)
            ours = update(tenants).filter_by(tenant=tenant)
            connection.execute(ours.values(erasures=tenants.c.erasures + 1))
        self._indexes.pop(tenant, None)

    # Ingesting

    def catalog(self, tenant: str) -> dict[str, Known]:
        latest = tables.versions
        stored = (
            select(sources.c.id, sources.c.path, sources.c.hash, latest.c.restricted)
            .outerjoin(latest, latest.c.id == sources.c.latest)
            .where(sources.c.tenant == tenant)
        )
        withdrawn = select(withdrawals.c.source_id, withdrawals.c.state).filter_by(tenant=tenant)

        with self._database.read() as connection:
            known = {source_id: Known(*rest) for source_id, *rest in connection.execute(stored)}
            for source_id, state in connection.execute(withdrawn):
                known[source_id] = known.get(source_id, Known("", None))._replace(withdrawn=state)
        return known

    def lineage(self, tenant: str) -> dict[str, set[str]]:
        """Return the ids that each source says it supersedes."""
        declared: dict[str, set[str]] = {}
        with self._database.read() as connection:
            for edge in lineage.declared(connection, tenant):
                declared.setdefault(edge.source_id, set()).add(edge.supersedes)
        return declared

    def vectors(self, tenant: str, source_id: str) -> dict[str, bytes]:
        """Return the vectors of a source's latest version, by the text that was embedded."""
        query = (
            select(passages.c.excerpt, passages.c.vector)
            .join(sources, sources.c.latest == passages.c.version_id)
            .where(sources.c.tenant == tenant, sources.c.id == source_id)
        )
        with self._database.read() as connection:
            rows = connection.execute(query).all()
        return {Excerpt.model_validate_json(row.excerpt).searched: row.vector for row in rows}

    def save(self, batch: Sequence[versions.Prepared]) -> None:
        """Store each source as a new version, all in one transaction."""
        point = self._database.upsert(sources)
        point = point.on_conflict_do_update(
            index_elements=["tenant", "id"],
            set_={name: point.excluded[name] for name in ("path", "hash", "latest")},
        )

        with self._database.write() as connection:
            self.check_embedder()
            if connection.scalar(select(tables.corpus.c.embedder)) is None:
                connection.execute(insert(tables.corpus).values(embedder=self.embedder))

            for prepared in batch:
                source = prepared.source
                if _still_wanted(connection, source):
                    latest = versions.add(connection, prepared, datetime.now(UTC))
                    key = {"tenant": source.fields.tenant, "id": source.fields.id}
                    row = {"path": source.path, "hash": source.hash, "latest": latest}
                    connection.execute(point, key | row)

            for tenant in {prepared.source.fields.tenant for prepared in batch}:
                lineage.refresh(connection, tenant)
                self._touch(connection, tenant)

    def relocate(self, moved: Iterable[Source]) -> None:
        """Note the new paths of files that are otherwise as they were."""
        with self._database.write() as connection:
            for source in moved:
                row = update(sources).filter_by(tenant=source.fields.tenant, id=source.fields.id)
                connection.execute(row.values(path=source.path))

    # Searching

    def rank(
        self, query: Query, vector: "NDArray[np.float32]", policy: RetrievalPolicy, depth: int
    ) -> "Rankings":
        """Run both searches over what is valid, and again with what is stale, if anything is."""
        from loadplan.storage.corpus.index import Index

        self.check_embedder()
        tenant = query.caller.tenant
        index = self._indexes.get(tenant) or self._indexes.setdefault(tenant, Index(tenant))
        with self._database.read() as connection:
            return index.search(connection, query, vector, policy, depth)

    def evidence(self, passage_ids: Sequence[int]) -> list[Item]:
        """Return passages in the order given, without any that were erased meanwhile."""
        query = (
            select(passages.c.id, passages.c.excerpt, tables.versions.c.fields)
            .join(tables.versions, tables.versions.c.id == passages.c.version_id)
            .where(passages.c.id.in_(passage_ids))
        )
        with self._database.read() as connection:
            rows = {row.id: row for row in connection.execute(query)}

        items = []
        for row in filter(None, map(rows.get, passage_ids)):
            fields = Fields.model_validate_json(row.fields)
            excerpt = Excerpt.model_validate_json(row.excerpt)
            locator = _locator(fields, excerpt)
            items.append(fields.evidence(excerpt.text, locator, excerpt.start, excerpt.heading))
        return items

    def displaced(self, query: Query, passage_ids: Sequence[int]) -> list[Displaced]:
        """Return the versions that these stale passages belong to, and why each is stale."""
        owners = select(passages.c.id, passages.c.version_id).where(passages.c.id.in_(passage_ids))
        with self._database.read() as connection:
            version_of = {row.id: row.version_id for row in connection.execute(owners)}
            in_order = list(filter(None, map(version_of.get, passage_ids)))
            return visibility.displaced(connection, query.caller, query.as_of, in_order)

    def _touch(self, connection: Connection, tenant: str) -> None:
        first = self._database.upsert(tenants).values(tenant=tenant, generation=1, erasures=0)
        later = {"generation": tenants.c.generation + 1}
        connection.execute(first.on_conflict_do_update(index_elements=["tenant"], set_=later))


def _still_wanted(connection: Connection, source: Source) -> bool:
    """Another process may have stored or erased the source while this one was embedding it."""
    tenant, source_id = source.fields.tenant, source.fields.id
    stored = select(sources.c.id).filter_by(tenant=tenant, id=source_id, hash=source.hash)
    erased = select(withdrawals.c.source_id).filter_by(
        tenant=tenant, source_id=source_id, state="erased"
    )
    return connection.scalar(stored.union_all(erased)) is None


def _locator(fields: Fields, excerpt: Excerpt) -> str:
    lines = f"lines {excerpt.first_line}-{excerpt.last_line}"
    if excerpt.first_line == excerpt.last_line:
        lines = f"line {excerpt.first_line}"
    return ", ".join(filter(None, [fields.id, " > ".join(excerpt.heading), lines]))

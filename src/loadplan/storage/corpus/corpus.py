"""Stores, withdraws and searches documents."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, union_all

from loadplan.core.access import Caller
from loadplan.core.documents import Excerpt, Fields, Image, SourceInfo
from loadplan.core.errors import OutageError, StorageError
from loadplan.core.fields import field_name
from loadplan.core.filters import values_of
from loadplan.core.items import Item
from loadplan.core.search import Displaced, Query, SourceStatus
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.storage.corpus import inspection, lexical, lineage, tables, versions, visibility
from loadplan.storage.corpus.catalog import SourceCatalog, SourceLocation, bump_generation, undelete
from loadplan.storage.corpus.embedding import EmbedderChange
from loadplan.storage.corpus.links import Links
from loadplan.storage.corpus.listing import Listings, file_name
from loadplan.storage.corpus.tables import images, passages, sources, tenants
from loadplan.storage.database import Database
from loadplan.storage.embeddings import Embeddings
from loadplan.storage.tables import withdrawals

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from loadplan.storage.corpus.index import Index, Rankings

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
CHUNKING = "structure-2"
"""Names the way in which ingest splits a text. A change to that needs a new name."""

# On PostgreSQL, a process keeps only its large tenants' vectors in memory, and only so many.
_FEWEST_IN_MEMORY = 5000
_MOST_IN_MEMORY = 2_000_000

_EMBEDDER = select(tables.corpus.c.embedder)
_TENANTS = select(tenants.c.tenant)
_ANY_PASSAGE = select(passages.c.id).filter_by(tenant=bindparam("tenant")).limit(1)

# Another process may have stored or erased a source while this one was embedding it.
_STORED_OR_ERASED = union_all(
    select(sources.c.id).filter_by(
        tenant=bindparam("tenant"), id=bindparam("id"), hash=bindparam("hash")
    ),
    select(withdrawals.c.source_id).filter_by(
        tenant=bindparam("tenant"), source_id=bindparam("id"), state="erased"
    ),
)


class PassageImage(NamedTuple):
    name: str
    """As the text calls it, such as `[image 2]`."""
    image: Image


class Corpus:
    """Making one is cheap: NumPy and FAISS are imported by the first search."""

    def __init__(self, database: Database, embeddings: Embeddings) -> None:
        self.location = database.location
        self.embeddings = embeddings
        self.catalog = SourceCatalog(database)
        self.links = Links(database)
        self.listings = Listings(database)
        self._database = database
        self._indexes: dict[str, Index] = {}

    @property
    def embedder(self) -> str:
        """The model that made the stored vectors, which must embed the question too."""
        return self._stored_embedder() or EMBEDDER

    def fingerprint(self) -> dict[str, str]:
        return {"embedder": self._stored_embedder() or EMBEDDER, "chunking": CHUNKING}

    def check_embedder(self, wanted: str) -> None:
        """Refuse to mix one model's vectors with another's."""
        if (stored := self._stored_embedder()) not in (None, wanted):
            raise StorageError(
                f"{self.location} is embedded with {stored}, not {wanted}. Keep that one, "
                "or ingest with --reembed (reembed=True) to embed everything again."
            )

    def has_documents(self, tenant: str) -> bool:
        return bool(self._database.run(_ANY_PASSAGE, tenant=tenant))

    def erasures(self, tenant: str) -> int:
        """Return a number that rises whenever the tenant loses a source for good."""
        with self._database.read() as connection:
            return connection.scalar(select(tenants.c.erasures).filter_by(tenant=tenant)) or 0

    def tenants(self) -> set[str]:
        return {tenant for (tenant,) in self._database.run(_TENANTS)}

    def knows(self, tenant: str, source_id: str) -> bool:
        """Say whether the source was ever ingested, or is withdrawn."""
        ingested = select(sources.c.id).filter_by(tenant=tenant, id=source_id)
        withdrawn = select(withdrawals.c.source_id).filter_by(tenant=tenant, source_id=source_id)
        with self._database.read() as connection:
            return connection.scalar(ingested.union(withdrawn)) is not None

    def sources(self, tenant: str | None = None) -> list[SourceInfo]:
        with self._database.read() as connection:
            return inspection.list_sources(connection, tenant, datetime.now(UTC))

    def describe(self, tenant: str, source_id: str) -> dict[str, Any]:
        """Return all that is stored of a source's latest version, as JSON, for an operator."""
        with self._database.read() as connection:
            return inspection.describe(connection, tenant, source_id, datetime.now(UTC))

    def source_status(
        self,
        caller: Caller,
        as_of: datetime,
        source_ids: Iterable[str],
        versions: Iterable[tuple[str, str]] = (),
    ) -> SourceStatus:
        """Say which sources the caller may not read now, and which versions are out of force."""
        with self._database.read() as connection:
            return visibility.source_status(connection, caller, as_of, source_ids, versions)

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
            bump_generation(self._database, tenant)

    def restore(self, tenant: str, source_id: str) -> None:
        """Show a revoked source again, or let an erased one be ingested again."""
        with self._database.write() as connection:
            connection.execute(delete(withdrawals).filter_by(tenant=tenant, source_id=source_id))
            bump_generation(self._database, tenant)

    def destroy(self, tenant: str, source_id: str) -> None:
        """Mark a source erased and delete its versions. `Database.scrub` then clears the bytes."""
        with self._database.write() as connection:
            self.withdraw(tenant, source_id, "erased")
            versions.destroy(connection, tenant, source_id)
            bump_generation(self._database, tenant, erasure=True)
        self._indexes.pop(tenant, None)
        self.links.forget(tenant)

    # Ingesting

    def embedder_change(self, embedder: str) -> EmbedderChange:
        return EmbedderChange(self._database, embedder)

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

    def save(self, batch: Sequence[versions.Prepared], embedder: str = EMBEDDER) -> None:
        """Store each source as a new version, all in one transaction."""
        point = self._database.upsert(sources)
        point = point.on_conflict_do_update(
            index_elements=["tenant", "id"],
            set_={
                each.name: point.excluded[each.name] for each in sources.c if not each.primary_key
            },
        )

        with self._database.write() as connection:
            self.check_embedder(embedder)
            if self._stored_embedder() is None:
                connection.execute(insert(tables.corpus).values(embedder=embedder))

            rows: list[dict[str, Any]] = []
            for prepared in batch:
                source = prepared.source
                row: dict[str, Any] = SourceLocation.of(source)._asdict()
                row |= {"hash": source.hash, "content": source.content}
                if connection.scalar(_STORED_OR_ERASED, row) is None:
                    latest = versions.add(connection, prepared, datetime.now(UTC))
                    rows.append(row | {"latest": latest})
            if rows:
                connection.execute(point, rows)

            for tenant in {row["tenant"] for row in rows}:
                undelete(connection, tenant, {row["id"] for row in rows if row["tenant"] == tenant})
                lineage.refresh(connection, tenant)
                bump_generation(self._database, tenant)

    # Searching

    def rank(
        self,
        query: Query,
        vector: "NDArray[np.float32]",
        policy: RetrievalPolicy,
        depth: int,
        embedder: str | None = None,
    ) -> "Rankings":
        """Run both searches over what is valid, and again with what is stale, if anything is.

        `embedder` made the vector. The search fails if the corpus has changed to another since.
        """
        try:
            with self._database.read() as connection:
                if (index := self._index(connection, query.caller.tenant)) is not None:
                    return index.search(connection, query, vector, policy, depth)

                from loadplan.storage.corpus import postgres_index

                return postgres_index.search(connection, query, vector, policy, depth)
        finally:
            if embedder and self._stored_embedder() not in (None, embedder):
                raise OutageError("The embedder changed during the search. Try again.")

    def _index(self, connection: Connection, tenant: str) -> "Index | None":
        """Return the tenant's index in memory, unless PostgreSQL should search by itself."""
        from loadplan.storage.corpus.index import Index

        if (index := self._indexes.get(tenant)) is not None:
            return index
        if connection.dialect.name == "sqlite":
            return self._indexes.setdefault(tenant, Index(tenant, lexical.FTS5))

        from loadplan.storage.corpus.postgres_index import TEXT_SEARCH

        size = connection.scalar(select(func.count()).where(passages.c.tenant == tenant)) or 0
        room = _MOST_IN_MEMORY - sum(map(len, list(self._indexes.values())))
        is_worth_it = _FEWEST_IN_MEMORY <= size <= room
        return self._indexes.setdefault(tenant, Index(tenant, TEXT_SEARCH)) if is_worth_it else None

    def unknown_keys(self, caller: Caller, keys: Iterable[str]) -> tuple[list[str], set[str]]:
        """Return the keys that no source of the caller's has, and the keys that were seen."""
        wanted, seen = list(keys), {"id", "path"}
        with self._database.read() as connection:
            declared = visibility.with_passages(connection, visibility.readable(caller, None))
            with closing(declared):
                for _, passage in declared:
                    seen.update(values_of(passage))
                    if not (wanted := [key for key in wanted if field_name(key) not in seen]):
                        break
        return [key for key in wanted if field_name(key) not in seen], seen

    def evidence(self, passage_ids: Sequence[int]) -> list[Item]:
        """Return passages in the order given, without any that were erased meanwhile."""
        query = (
            select(passages.c.id, passages.c.excerpt, tables.versions.c.fields)
            .add_columns(sources.c.name, sources.c.path)
            .join(tables.versions, tables.versions.c.id == passages.c.version_id)
            .join(sources, visibility.its_source)
            .where(passages.c.id.in_(passage_ids))
        )
        with self._database.read() as connection:
            rows = {row.id: row for row in connection.execute(query)}

        items = []
        for row in filter(None, map(rows.get, passage_ids)):
            fields = Fields.model_validate_json(row.fields)
            excerpt = Excerpt.model_validate_json(row.excerpt)
            locator = excerpt.locator(row.name or fields.id)
            file = file_name(fields.id, row.name, row.path)
            items.append(
                fields.evidence(excerpt.text, locator, excerpt.start, excerpt.above, row.path, file)
            )
        return items

    def figures(self, item: Item) -> list[PassageImage]:
        """Return the images that stand within a passage."""
        passage = item.passage
        if passage is None or "[image " not in item.text:
            return []

        version = select(tables.versions.c.id).filter_by(
            tenant=item.label.tenant, source_id=passage.source_id, version=passage.version
        )
        within = images.c.start.between(passage.start, passage.start + len(item.text) - 1)
        query = select(*images.c[tuple(Image.model_fields)]).where(
            images.c.version_id == version.scalar_subquery(), within
        )
        with self._database.read() as connection:
            found = [Image(**row) for row in connection.execute(query.order_by("start")).mappings()]

        def figure(image: Image) -> PassageImage:
            words = item.text[image.start - passage.start :].partition("]")[0]
            return PassageImage(f"{words.partition(':')[0]}]", image)

        return list(map(figure, found))

    def displaced(self, query: Query, passage_ids: Sequence[int]) -> list[Displaced]:
        """Return the versions that these stale passages belong to, and why each is stale."""
        owners = select(passages.c.id, passages.c.version_id).where(passages.c.id.in_(passage_ids))
        with self._database.read() as connection:
            version_of = {row.id: row.version_id for row in connection.execute(owners)}
            in_order = list(filter(None, map(version_of.get, passage_ids)))
            return visibility.displaced(connection, query.caller, query.as_of, in_order)

    def _stored_embedder(self) -> str | None:
        name: str | None = self._database.scalar(_EMBEDDER)
        return name

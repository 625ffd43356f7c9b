"""Stores, withdraws and searches documents."""

from collections.abc import Callable, Iterable, Sequence, Sized
from datetime import UTC, datetime
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from sqlalchemy import Connection, bindparam, delete, insert, select, union_all

from loadplan.core.access import Caller
from loadplan.core.caching import register
from loadplan.core.documents import Excerpt, Fields, Image, Source, SourceInfo
from loadplan.core.errors import OutageError, StorageError
from loadplan.core.fields import field_name
from loadplan.core.filters import Where
from loadplan.core.items import Evidence
from loadplan.core.paging import Page, page_of
from loadplan.core.record import stored_json
from loadplan.core.search import Displaced, Query, SourceStatus
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.storage.corpus import inspection, lineage, tables, versions, visibility
from loadplan.storage.corpus.catalog import (
    SourceCatalog,
    SourceLocation,
    bump_generation,
    file_name,
    mark_changed,
    undelete,
)
from loadplan.storage.corpus.inspection import SourceLookup
from loadplan.storage.corpus.tables import images, micros, passages, sources, tenants
from loadplan.storage.corpus.versions import EmbedderChange
from loadplan.storage.database import Database
from loadplan.storage.tables import withdrawals

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from loadplan.storage.corpus.index import Index, Rankings
    from loadplan.storage.corpus.links import Links
    from loadplan.storage.corpus.listing import Listing
    from loadplan.storage.corpus.snapshot import Snapshot, View
    from loadplan.storage.postgres.embeddings import SharedEmbeddings

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
CHUNKING = "structure-2"
"""Names the way in which ingest splits a text. A change to that needs a new name."""

_MOST_IN_MEMORY = 2_000_000
"""Passages, and also versions. Past that, the tenants that were used longest ago are dropped."""
_IDS_AT_ONCE = 5000

_EMBEDDER = select(tables.corpus.c.embedder)
_TENANTS = select(tenants.c.tenant)
_GENERATION = select(tenants.c.generation).filter_by(tenant=bindparam("tenant"))
_FIRST_PASSAGE = select(*passages.c["id", "excerpt", "vector"]).order_by(passages.c.id).limit(1)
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
_LATEST = (
    select(sources.c.latest, sources.c.hash, tables.versions.c.fields)
    .join(tables.versions, tables.versions.c.id == sources.c.latest)
    .where(sources.c.tenant == bindparam("tenant"), sources.c.id == bindparam("id"))
)

S = TypeVar("S", bound=Sized)


class _ByTenant(Generic[S]):
    """What is in memory of the tenants that were used last."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._kept: dict[str, S] = {}

    def use(self, tenant: str, make: Callable[[], S]) -> S:
        """Return what is kept of a tenant, or else make room for what `make` gives."""
        with self._lock:
            if (value := self._kept.pop(tenant, None)) is None:
                value, size = make(), sum(map(len, self._kept.values()))
                while self._kept and size > _MOST_IN_MEMORY:
                    size -= len(self._kept.pop(next(iter(self._kept))))
            self._kept[tenant] = value
            return value

    def drop(self, tenant: str, only: S | None = None) -> None:
        """Drop what is kept of a tenant. Given `only`, leave what has replaced that meanwhile."""
        with self._lock:
            if only is None or self._kept.get(tenant) is only:
                self._kept.pop(tenant, None)

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()


class PassageImage(NamedTuple):
    name: str
    """As the text calls it, such as `[image 2]`."""
    image: Image


class Corpus:
    """The documents of a workspace. NumPy and FAISS are imported only by the first search."""

    def __init__(
        self, database: Database, shared_embeddings: "SharedEmbeddings | None" = None
    ) -> None:
        self.location = database.location
        self.shared_embeddings = shared_embeddings
        """On PostgreSQL, the way to have workers help with an ingest."""
        self.own_embedder: object = None
        """The embedder that the app gave the workspace, if it gave one."""
        self.catalog = SourceCatalog(database)
        self.lookup = SourceLookup(database)
        self._database = database
        self._indexes: _ByTenant[Index] = _ByTenant()
        self._snapshots: _ByTenant[Snapshot] = _ByTenant()
        register(self._snapshots)

    @cached_property
    def links(self) -> "Links":
        from loadplan.storage.corpus.links import Links

        return Links(self._database)

    @property
    def embedder(self) -> str:
        """The model that made the stored vectors, which must embed the question too."""
        return self._stored_embedder() or EMBEDDER

    def fingerprint(self) -> dict[str, str]:
        return {"embedder": self.embedder, "chunking": CHUNKING}

    def check_embedder(self, wanted: str) -> None:
        """Refuse to mix one model's vectors with another's."""
        if (stored := self._stored_embedder()) not in (None, wanted):
            raise StorageError(
                f"{self.location} is embedded with {stored}, not {wanted}. Keep that one, "
                "or ingest with --reembed (reembed=True) to embed everything again."
            )

    def first_passage(self) -> tuple[int, str, bytes] | None:
        """Return the id, the embedded text and the vector of the oldest passage."""
        for passage_id, excerpt, vector in self._database.run(_FIRST_PASSAGE):
            return passage_id, Excerpt.model_validate_json(excerpt).searched, bytes(vector)
        return None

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
        return bool(self._database.rows(ingested.union(withdrawn)))

    def sources(self, tenant: str | None = None) -> list[SourceInfo]:
        with self._database.read() as connection:
            return inspection.list_sources(connection, tenant, datetime.now(UTC))

    def page(self, reader: Caller | str, where: Where, limit: int, after: str) -> Page[SourceInfo]:
        """Return a page of the sources that a caller may read, or of all that a tenant has."""
        caller = reader if isinstance(reader, Caller) else None
        tenant, now = reader.tenant if isinstance(reader, Caller) else reader, datetime.now(UTC)

        with self._database.read() as connection:
            # A query that looks only a little way ahead spares a new process the snapshot.
            ids = None
            if caller is not None:
                ids = inspection.first_readable(connection, caller, where, after, limit + 1)
            elif not where:
                ids = inspection.first_ids(connection, tenant, after, limit + 1)
            if ids is None:
                view = self._snapshot(tenant).view(caller, micros(now), where)
                ids = view.ids_after(after, limit + 1, view.readable & view.is_latest)

            found = []
            for start in range(0, len(ids), _IDS_AT_ONCE):
                some = inspection.list_sources(connection, tenant, now, ids[start:][:_IDS_AT_ONCE])
                found += _shown_to(connection, caller, some) if caller else some

        # The cursor comes from the ids, since a source may have been hidden since they were read.
        page = page_of(ids, limit, str)
        return Page((each for each in found if each.id <= page[-1]), page.next)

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

    def generation(self, tenant: str) -> int:
        """Return a number that rises whenever one of a tenant's sources, or its access, changes."""
        return int(self._database.scalar(_GENERATION, tenant=tenant) or 0)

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
            mark_changed(self._database, [(tenant, source_id)])

    def restore(self, tenant: str, source_id: str) -> None:
        """Show a revoked source again, or let an erased one be ingested again."""
        with self._database.write() as connection:
            connection.execute(delete(withdrawals).filter_by(tenant=tenant, source_id=source_id))
            mark_changed(self._database, [(tenant, source_id)])

    def destroy(self, tenant: str, source_id: str) -> None:
        """Mark a source erased and delete its versions. `Database.scrub` then clears the bytes."""
        with self._database.write() as connection:
            self.withdraw(tenant, source_id, "erased")
            versions.destroy(connection, tenant, source_id)
            bump_generation(self._database, tenant, erasure=True)
        self._indexes.drop(tenant)
        self._snapshots.drop(tenant)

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
        rows = self._database.rows(query)
        return {Excerpt.model_validate_json(row.excerpt).searched: row.vector for row in rows}

    def save(self, batch: Sequence[versions.Prepared], embedder: str = EMBEDDER) -> None:
        """Store each source as a new version, all in one transaction."""
        with self._database.write() as connection:
            self.check_embedder(embedder)
            if self._stored_embedder() is None:
                connection.execute(insert(tables.corpus).values(embedder=embedder))

            rows: list[dict[str, Any]] = []
            for prepared in batch:
                row = _row_of(prepared.source)
                if connection.scalar(_STORED_OR_ERASED, row) is None:
                    latest = versions.add(connection, prepared, datetime.now(UTC))
                    rows.append(row | {"latest": latest})

            self._point(connection, rows)
            for tenant in {row["tenant"] for row in rows}:
                lineage.refresh(connection, tenant)

    def change_access(self, changed: Sequence[Source]) -> list[Source]:
        """Apply the access of changed sources at once. Return those that need a new version too.

        Until that version is stored, a reader must be admitted by both the old and the new lists.
        """
        if not changed:
            return []

        rows, rest = [], []
        with self._database.write() as connection:
            for source in changed:
                row = _row_of(source)
                latest = connection.execute(_LATEST, row).first()
                if latest and versions.change_access(connection, source, latest):
                    rows.append(row | {"latest": latest.latest})
                else:
                    rest.append(source)

            self._point(connection, rows)
            fields = (source.fields for source in rest)
            self.catalog.restrict({(each.tenant, each.id): each.audience for each in fields})
        return rest

    def _point(self, connection: Connection, rows: list[dict[str, Any]]) -> None:
        """Write the rows of `sources` that name each source's latest version."""
        if not rows:
            return

        point = self._database.upsert(sources)
        columns = {name: point.excluded[name] for name in rows[0] if name not in ("tenant", "id")}
        connection.execute(
            point.on_conflict_do_update(index_elements=["tenant", "id"], set_=columns), rows
        )
        for tenant in {row["tenant"] for row in rows}:
            undelete(connection, tenant, {row["id"] for row in rows if row["tenant"] == tenant})
        mark_changed(self._database, [(row["tenant"], row["id"]) for row in rows])

    # Searching

    def view(self, query: Query, rules: RetrievalPolicy) -> "View":
        """Return the versions that the query's caller may read now and the rules admit."""
        snapshot = self._snapshot(query.caller.tenant)
        return snapshot.view(query.caller, micros(query.as_of), rules.where, rules.max_age_days)

    def listing(self, view: "View") -> "Listing":
        from loadplan.storage.corpus.listing import Listing

        return Listing(self._database, view)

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
        from loadplan.storage.corpus.index import Index

        tenant, view = query.caller.tenant, self.view(query, policy)
        try:
            with self._database.read() as connection:
                index = self._indexes.use(tenant, lambda: Index(tenant))
                return index.search(connection, view, query.text, vector, depth)
        finally:
            if embedder and self._stored_embedder() not in (None, embedder):
                raise OutageError("The embedder changed during the search. Try again.")

    def unknown_keys(self, caller: Caller, keys: Iterable[str]) -> tuple[list[str], set[str]]:
        """Return the keys that no source of the caller's has, and the keys that they have."""
        from loadplan.storage.corpus.listing import fields_among

        view = self._snapshot(caller.tenant).view(caller, 0, {})
        seen = {"id", "path", *fields_among(view, view.readable)}
        return [key for key in keys if field_name(key) not in seen], seen

    def evidence(self, passage_ids: Sequence[int]) -> list[Evidence]:
        """Return passages in the order given, without any that were erased meanwhile."""
        query = (
            select(passages.c.id, passages.c.excerpt, tables.versions.c.fields)
            .add_columns(sources.c.name, sources.c.path)
            .join(tables.versions, tables.versions.c.id == passages.c.version_id)
            .join(sources, visibility.its_source)
            .where(passages.c.id.in_(passage_ids))
        )
        rows = {row.id: row for row in self._database.rows(query)}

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

    def figures(self, item: Evidence) -> list[PassageImage]:
        """Return the images that stand within a passage."""
        passage = item.passage
        if "[image " not in item.text:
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

    def _snapshot(self, tenant: str) -> "Snapshot":
        from loadplan.storage.corpus.snapshot import Snapshot

        while not (
            kept := self._snapshots.use(tenant, lambda: Snapshot(self._database, tenant))
        ).catch_up():
            self._snapshots.drop(tenant, kept)
        return kept

    def _stored_embedder(self) -> str | None:
        name: str | None = self._database.scalar(_EMBEDDER)
        return name


def _row_of(source: Source) -> dict[str, Any]:
    access = stored_json(source.fields.audience)
    row = SourceLocation.of(source)._asdict()
    return row | {"hash": source.hash, "content": source.content, "access": access}


def _shown_to(connection: Connection, caller: Caller, found: list[SourceInfo]) -> list[SourceInfo]:
    """Leave out the sources that a caller may not read, also where one is named as a successor."""
    named = [name for each in found for name in (each.id, each.superseded_by) if name]
    hidden = visibility.hidden(connection, caller, named)

    def shown(source: SourceInfo) -> SourceInfo:
        # Who else may read it, and who may not, is for an operator to know.
        users = source.users and tuple(user for user in source.users if user == caller.user)
        successor = None if source.superseded_by in hidden else source.superseded_by
        return source.replace(users=users, deny=(), within=(), superseded_by=successor)

    return [shown(each) for each in found if each.id not in hidden]

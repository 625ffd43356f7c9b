"""A change of embedder. New passages are staged beside the old, and replace them all at once."""

from collections.abc import Mapping

from pydantic import TypeAdapter
from sqlalchemy import Select, delete, exists, insert, select, update

from loadplan.core.documents import Excerpt, Fields, Part, Source
from loadplan.storage.corpus import lexical, tables
from loadplan.storage.corpus.catalog import bump_generation
from loadplan.storage.corpus.tables import passages, staged, tenants, version_texts, versions
from loadplan.storage.corpus.versions import Prepared, add_passages
from loadplan.storage.database import Database

_VERSIONS_AT_ONCE = 256


class EmbedderChange:
    """Searches use the old vectors until `finish`. After a crash, what was staged is kept."""

    def __init__(self, database: Database, embedder: str) -> None:
        self._database = database
        self._embedder = embedder
        self._excerpts = TypeAdapter(list[Excerpt])
        self._reached = 0

    def waiting(self) -> dict[int, Source]:
        """Return some of the versions that are not staged yet, by their ids."""
        query = self._unstaged().add_columns(
            versions.c.fields, *version_texts.c["text", "body_start", "parts"]
        )
        query = query.join(version_texts, version_texts.c.version_id == versions.c.id)
        rows = self._database.rows(query.limit(_VERSIONS_AT_ONCE))

        parts = TypeAdapter(tuple[Part, ...])
        return {
            row.id: Source(
                fields=Fields.model_validate_json(row.fields),
                text=row.text,
                body_start=row.body_start,
                parts=parts.validate_json(row.parts),
            )
            for row in rows
        }

    def stage(self, prepared: Mapping[int, Prepared]) -> None:
        with self._database.write() as connection:
            # One that was erased meanwhile must not be written back.
            alive = select(versions.c.id).where(versions.c.id.in_(prepared))
            for version_id in connection.scalars(alive).all():
                _, excerpts, vectors = prepared[version_id]
                row = {
                    "embedder": self._embedder,
                    "version_id": version_id,
                    "excerpts": self._excerpts.dump_json(list(excerpts)).decode(),
                    "vectors": b"".join(vectors),
                }
                connection.execute(self._database.upsert(staged).on_conflict_do_nothing(), row)
        self._reached = max(prepared)

    def finish(self) -> bool:
        """Change over, unless some version is not staged yet."""
        with self._database.write() as connection:
            if connection.scalar(self._unstaged().limit(1)) is None:
                self._reached = 0
            if connection.scalar(self._unstaged().limit(1)) is not None:
                return False

            connection.execute(delete(passages))
            if connection.dialect.name == "sqlite":
                lexical.recreate(connection)
            ready = (
                select(staged, versions.c.tenant)
                .join(versions, versions.c.id == staged.c.version_id)
                .where(staged.c.embedder == self._embedder)
                .order_by(staged.c.version_id)
            )
            for row in connection.execute(ready):
                excerpts = self._excerpts.validate_json(row.excerpts)
                size = len(row.vectors) // max(len(excerpts), 1)
                vectors = [row.vectors[at * size : (at + 1) * size] for at in range(len(excerpts))]
                add_passages(connection, row.tenant, row.version_id, excerpts, vectors)
                counted = update(version_texts).filter_by(version_id=row.version_id)
                connection.execute(counted.values(passages=len(excerpts)))

            connection.execute(delete(staged))
            connection.execute(delete(tables.corpus))
            connection.execute(insert(tables.corpus).values(embedder=self._embedder))
            for tenant in connection.scalars(select(tenants.c.tenant)).all():
                bump_generation(self._database, tenant, erasure=True)
        return True

    def _unstaged(self) -> Select[int]:
        """Start from the last one staged, or each round would look through all of them again."""
        done = exists().where(
            staged.c.embedder == self._embedder, staged.c.version_id == versions.c.id
        )
        later = versions.c.id > self._reached
        return select(versions.c.id).where(later, ~done).order_by(versions.c.id)

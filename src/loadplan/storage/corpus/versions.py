"""Writes versions and their passages, makes those anew for another embedder, and deletes them."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, Select, bindparam, delete, exists, insert, select, update

from loadplan.core.access import Trust
from loadplan.core.documents import RELIABLE, Excerpt, Fields, Part, Source
from loadplan.core.record import stored_json
from loadplan.storage.corpus import lexical, tables
from loadplan.storage.corpus.catalog import bump_generation
from loadplan.storage.corpus.tables import (
    ALWAYS,
    NEVER,
    expiry_age,
    images,
    lineage,
    micros,
    passages,
    retirements,
    sources,
    staged,
    tenants,
    version_texts,
    versions,
)
from loadplan.storage.database import Database

# Built once, since building a statement costs more than running it.
_BY_SOURCE: dict[str, Any] = {"tenant": bindparam("tenant"), "source_id": bindparam("source_id")}
_EARLIER = select(versions).filter_by(**_BY_SOURCE).order_by(versions.c.id)
_DECLARED = select(lineage.c.supersedes).filter_by(**_BY_SOURCE).limit(1)
_ADD_VERSION = insert(versions).returning(versions.c.id)
_SET_ACCESS = update(versions).where(versions.c.id == bindparam("changed"))
_ADD_TEXT = insert(version_texts)
_ADD_PASSAGE = insert(passages).returning(passages.c.id)

_VERSIONS_AT_ONCE = 256


class Prepared(NamedTuple):
    """A source, split and embedded."""

    source: Source
    excerpts: Sequence[Excerpt]
    vectors: Sequence[bytes]


def add(connection: Connection, prepared: Prepared, now: datetime) -> int:
    """Store a source as its own latest version, and return that version's id."""
    source = prepared.source
    key = {"tenant": source.fields.tenant, "source_id": source.fields.id}
    earlier = connection.execute(_EARLIER, key).all()

    fields = source.fields.replace(title=source.title, version=_label(source.fields, earlier))
    valid_from = _valid_from(fields, earlier, now)
    if earlier:
        same_source = _of(fields.tenant, fields.id)
        still_in_force = update(versions).where(*same_source, versions.c.replaced_at > valid_from)
        connection.execute(still_in_force.values(replaced_at=valid_from))

    row = _columns(fields) | {"valid_from": valid_from, "ingested_at": micros(now)}
    version_id: int = connection.execute(_ADD_VERSION, row).scalar_one()

    whole = {
        "version_id": version_id,
        "body_start": source.body_start,
        "text": source.text,
        "parts": json.dumps([part.model_dump(exclude_defaults=True) for part in source.parts]),
        "passages": len(prepared.excerpts),
    }
    connection.execute(_ADD_TEXT, whole)
    for image in source.images:
        connection.execute(insert(images), {"version_id": version_id, **image.model_dump()})

    add_passages(connection, fields.tenant, version_id, prepared.excerpts, prepared.vectors)
    if earlier or fields.supersedes or connection.scalar(_DECLARED, key):
        _declare_lineage(connection, fields, valid_from, earlier)
    if earlier:
        connection.execute(delete(retirements).filter_by(**key))
    for successor in set(fields.superseded_by) - {fields.id}:
        connection.execute(insert(retirements), key | {"successor": successor})
    return version_id


def change_access(connection: Connection, source: Source, latest: Row[*tuple[Any, ...]]) -> bool:
    """Give the latest version a source's access, and say so, if nothing else of it has changed."""
    stored = Fields.model_validate_json(latest.fields)
    if source.replace(fields=source.fields.with_access(stored.access)).hash != latest.hash:
        return False

    fields = stored.with_access(source.fields.access)
    columns = _columns(fields)
    changes = {"access": columns["access"], "fields": columns["fields"]}
    connection.execute(_SET_ACCESS, changes | {"changed": latest.latest})
    return True


def add_passages(
    connection: Connection,
    tenant: str,
    version_id: int,
    excerpts: Sequence[Excerpt],
    vectors: Sequence[bytes],
) -> None:
    indexed = []
    for excerpt, vector in zip(excerpts, vectors, strict=True):
        words = lexical.words(excerpt.searched)
        passage = {
            "tenant": tenant,
            "version_id": version_id,
            "words": len(words),
            "vector": vector,
            "excerpt": excerpt.model_dump_json(exclude_defaults=True),
        }
        indexed.append((connection.execute(_ADD_PASSAGE, passage).scalar_one(), words))
    lexical.add(connection, indexed)


def destroy(connection: Connection, tenant: str, source_id: str) -> None:
    doomed = select(versions.c.id).where(*_of(tenant, source_id))
    passage_ids = connection.scalars(select(passages.c.id).where(passages.c.version_id.in_(doomed)))
    lexical.remove(connection, passage_ids.all())

    for table in (passages, staged, images, version_texts):
        connection.execute(delete(table).where(table.c.version_id.in_(doomed)))
    connection.execute(delete(versions).where(*_of(tenant, source_id)))
    connection.execute(delete(retirements).filter_by(tenant=tenant, source_id=source_id))

    source = update(sources).where(sources.c.tenant == tenant, sources.c.id == source_id)
    connection.execute(source.values(stamp="", hash=None, content=None, latest=None, access="{}"))


def _of(tenant: str, source_id: str) -> tuple[Any, Any]:
    return versions.c.tenant == tenant, versions.c.source_id == source_id


def _label(fields: Fields, earlier: Sequence[Row[Any]]) -> str:
    """Name a version as its document does, or by number. No two versions share a name."""
    number = len(earlier) + 1
    taken = {row.version for row in earlier}

    label = fields.version or str(number)
    while label in taken:
        label += f"+{number}"
    return label


def _valid_from(fields: Fields, earlier: Sequence[Row[Any]], now: datetime) -> int:
    if fields.effective_at is not None:
        return micros(fields.effective_at)
    if not earlier:
        return ALWAYS

    # An edit dates from its `updated_at` only if that was moved on with it.
    before = Fields.model_validate_json(earlier[-1].fields).updated_at
    if fields.updated_at is not None and (before is None or fields.updated_at > before):
        return micros(min(fields.updated_at, now))
    return micros(now)


def _columns(fields: Fields) -> dict[str, Any]:
    dated = fields.updated_at or fields.effective_at

    lapses = [NEVER]
    if fields.expires_at is not None:
        lapses.append(micros(fields.expires_at))
    if dated is not None and fields.max_age_days is not None:
        lapses.append(micros(dated) + expiry_age(fields.max_age_days))

    return {
        "tenant": fields.tenant,
        "source_id": fields.id,
        "version": fields.version,
        "access": stored_json(fields.audience),
        "reliable": fields.trust in RELIABLE,
        "dated_at": micros(dated) if dated else None,
        "lapses_at": min(lapses),
        "replaced_at": NEVER,
        "fields": fields.model_dump_json(exclude_defaults=True),
    }


def _declare_lineage(
    connection: Connection, fields: Fields, valid_from: int, earlier: Sequence[Row[Any]]
) -> None:
    own = (lineage.c.tenant == fields.tenant, lineage.c.source_id == fields.id)
    connection.execute(delete(lineage).where(*own))
    if fields.trust is Trust.UNKNOWN:
        return

    for target in fields.supersedes:
        # Mending a typo in the successor does not move the day on which it took over.
        starts = [
            row.valid_from
            for row in earlier
            if target in Fields.model_validate_json(row.fields).supersedes
            and row.valid_from < row.replaced_at
        ]
        edge = {
            "tenant": fields.tenant,
            "source_id": fields.id,
            "supersedes": target,
            "since": min([valid_from, *starts]),
            "reliable": fields.trust in RELIABLE,
        }
        connection.execute(insert(lineage), edge)


class EmbedderChange:
    """Stages new passages beside the old, and replaces them all at once.

    Searches use the old vectors until `finish`. After a crash, what was staged is kept.
    """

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

"""Writes a new version of a source, changes its access, and deletes every version of one."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from loadplan.core.access import Trust
from loadplan.core.documents import RELIABLE, Excerpt, Fields, Source
from loadplan.core.record import stored_json
from loadplan.storage.corpus import lexical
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
    version_texts,
    versions,
)

# Built once, since building a statement costs more than running it.
_BY_SOURCE: dict[str, Any] = {"tenant": bindparam("tenant"), "source_id": bindparam("source_id")}
_EARLIER = select(versions).filter_by(**_BY_SOURCE).order_by(versions.c.id)
_DECLARED = select(lineage.c.supersedes).filter_by(**_BY_SOURCE).limit(1)
_ADD_VERSION = insert(versions).returning(versions.c.id)
_SET_ACCESS = update(versions).where(versions.c.id == bindparam("changed"))
_ADD_TEXT = insert(version_texts)
_ADD_PASSAGE = insert(passages).returning(passages.c.id)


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
    if indexed and connection.dialect.name == "postgresql":
        from loadplan.storage.corpus import postgres_index

        postgres_index.add(connection, indexed)
    elif indexed:
        lexical.add(connection, indexed)


def destroy(connection: Connection, tenant: str, source_id: str) -> None:
    doomed = select(versions.c.id).where(*_of(tenant, source_id))
    passage_ids = connection.scalars(select(passages.c.id).where(passages.c.version_id.in_(doomed)))
    if connection.dialect.name == "sqlite":  # PostgreSQL's index goes with the passages.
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

"""Checks that the corpus's tables and its text index agree, and rebuilds that index."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, Select, exists, func, select, update

from loadplan.core.documents import Excerpt, content_of
from loadplan.storage.corpus import lexical
from loadplan.storage.corpus.tables import passages, sources, version_texts, versions
from loadplan.storage.tables import withdrawals

RESTORE = "Restore a backup, or erase, restore and ingest the source again."
REEMBED = "Ingest with --reembed to make its passages again."
REPAIR = "Run check with --repair to build it again."

_LENGTH_TOLERANCE = 0.01


def problems(connection: Connection, index_is_sound: bool) -> Iterator[str]:
    """Say what is wrong, and what to do about it. The connection must see one snapshot."""
    named = select(versions.c.tenant, versions.c.source_id).distinct()
    count = select(func.count()).where(passages.c.version_id == versions.c.id).scalar_subquery()
    expected = select(version_texts.c.passages).where(version_texts.c.version_id == versions.c.id)
    erased = exists().where(
        withdrawals.c.tenant == versions.c.tenant,
        withdrawals.c.source_id == versions.c.source_id,
        withdrawals.c.state == "erased",
    )
    lost = ~exists().where(versions.c.id == sources.c.latest) & sources.c.latest.is_not(None)

    checks: dict[str, Select[*tuple[Any, ...]]] = {
        f"has lost its latest version. {RESTORE}": select(*sources.c["tenant", "id"]).where(lost),
        f"has lost a version's text. {RESTORE}": named.where(~expected.exists()),
        f"has lost passages. {REEMBED}": named.where(count != expected.scalar_subquery()),
        "was erased, but still has text. Erase it again.": named.where(erased),
    }
    for fault, query in checks.items():
        yield from (_about(row[0], row[1], fault) for row in connection.execute(query))

    yield from dict.fromkeys(_damaged_texts(connection))
    if not (index_is_sound and lexical.agrees(connection, _indexed_words(connection))):
        yield f"The text index does not match the passages. {REPAIR}"


def rebuild_text_index(connection: Connection) -> None:
    lexical.recreate(connection)
    for passage_id, words in _indexed_words(connection):
        lexical.add(connection, [(passage_id, words)])
        connection.execute(update(passages).filter_by(id=passage_id).values(words=len(words)))


def _damaged_texts(connection: Connection) -> Iterator[str]:
    import numpy as np

    texts = (
        select(*versions.c["id", "tenant", "source_id"], version_texts.c.text, sources.c.content)
        .join(version_texts, version_texts.c.version_id == versions.c.id)
        .outerjoin(
            sources,
            (sources.c.tenant == versions.c.tenant)
            & (sources.c.id == versions.c.source_id)
            & (sources.c.latest == versions.c.id),
        )
    )
    size = connection.scalar(select(func.length(passages.c.vector)).limit(1))
    for row in connection.execute(texts):
        tenant, source_id, text = row.tenant, row.source_id, row.text
        if row.content not in (None, content_of(text)):
            yield _about(tenant, source_id, f"has a damaged text. {RESTORE}")

        own = select(passages.c.excerpt, passages.c.vector).filter_by(version_id=row.id)
        for stored, packed in connection.execute(own):
            excerpt = _read(stored)
            if excerpt is None or not text.startswith(excerpt.text, excerpt.start):
                yield _about(tenant, source_id, f"has a passage that is not in its text. {REEMBED}")

            vector = np.frombuffer(packed, dtype="<f2", count=len(packed) // 2).astype(np.float32)
            if len(packed) != size or not abs(np.linalg.norm(vector) - 1) < _LENGTH_TOLERANCE:
                yield _about(tenant, source_id, f"has a damaged vector. {REEMBED}")


def _indexed_words(connection: Connection) -> Iterator[tuple[int, list[str]]]:
    in_order = select(passages.c.id, passages.c.excerpt).order_by(passages.c.id)
    for passage_id, stored in connection.execute(in_order):
        excerpt = _read(stored)
        yield passage_id, lexical.words(excerpt.searched) if excerpt else []


def _read(stored: str) -> Excerpt | None:
    try:
        return Excerpt.model_validate_json(stored)
    except ValidationError:
        return None


def _about(tenant: str, source_id: str, fault: str) -> str:
    return f'"{source_id}" of tenant "{tenant}" {fault}'

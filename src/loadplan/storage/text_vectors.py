"""The vectors of stored texts. Each is in its text's row, so it is erased and deleted with it."""

from collections.abc import Mapping, Sequence

from sqlalchemy import bindparam, select, update

from loadplan.storage.contents import ERASURE
from loadplan.storage.database import Database
from loadplan.storage.tables import contents

_AT_ONCE = 500
_SAVE = update(contents).where(contents.c.ref == bindparam("text"), contents.c.body.is_not(None))


def load_vectors(database: Database, refs: Sequence[str], embedder: str) -> dict[str, bytes]:
    query = select(contents.c.ref, contents.c.vector).filter_by(embedder=embedder)
    found: dict[str, bytes] = {}
    for start in range(0, len(refs), _AT_ONCE):
        rows = database.rows(query.where(contents.c.ref.in_(refs[start : start + _AT_ONCE])))
        found |= {row.ref: row.vector for row in rows}
    return found


def save_vectors(database: Database, vectors: Mapping[str, bytes], embedder: str) -> None:
    with database.write():
        database.lock(ERASURE, shared=True)
        for ref in sorted(vectors):  # In one order, so that two runs cannot deadlock.
            database.run(_SAVE, text=ref, embedder=embedder, vector=vectors[ref])

"""Finds the requests and replies of one user's threads, and keeps the vectors that rank texts.

A vector is in its text's row, so it is erased and deleted with it.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from loadplan.core.access import Caller
from loadplan.core.events import TurnEnded, TurnStarted
from loadplan.storage.contents import ERASURE
from loadplan.storage.database import Database
from loadplan.storage.tables import contents, events, threads
from loadplan.storage.threads import IS_TOP_LEVEL

_AT_ONCE = 500
_SAVE = update(contents).where(contents.c.ref == bindparam("text"), contents.c.body.is_not(None))


class Said(NamedTuple):
    thread: str
    turn: int
    """The number of the latest event before it that began a turn."""
    at: datetime
    by_user: bool
    ref: str


def said_by(database: Database, owner: Caller, but: Collection[str], limit: int) -> list[Said]:
    """Return the latest requests and replies, newest first, of all the owner's threads but some."""
    theirs = select(threads.c.id).filter_by(tenant=owner.tenant, owner=owner.user)
    theirs = theirs.where(IS_TOP_LEVEL, threads.c.id.not_in(but))
    theirs = theirs.order_by(threads.c.updated_at.desc()).limit(limit)
    query = (
        select(*events.c["thread_id", "seq", "type", "at", "body"])
        .where(
            events.c.thread_id.in_(theirs), events.c.type.in_([TurnStarted.type, TurnEnded.type])
        )
        .order_by(events.c.at.desc(), events.c.seq.desc())
        .limit(limit)
    )
    rows = database.rows(query)

    said, turns = [], {}
    for row in reversed(rows):
        if by_user := row.type == TurnStarted.type:
            turns[row.thread_id] = row.seq
        ref = json.loads(row.body)["request" if by_user else "reply"]
        at = datetime.fromtimestamp(row.at, UTC)
        said.append(Said(row.thread_id, turns.get(row.thread_id, 0), at, by_user, ref))
    return said[::-1]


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

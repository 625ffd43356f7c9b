"""Finds the requests and replies of one user's threads."""

import json
from collections.abc import Collection
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import select

from loadplan.core.access import Caller
from loadplan.core.events import TurnEnded, TurnStarted
from loadplan.storage.database import Database
from loadplan.storage.tables import events, threads
from loadplan.storage.threads import IS_TOP_LEVEL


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

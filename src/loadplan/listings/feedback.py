"""Stores what a user thought of an answer, and lists it."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import select, tuple_

from loadplan.core.access import Caller
from loadplan.core.answer import Answer
from loadplan.core.errors import InputError, NotFoundError
from loadplan.core.events import TurnEnded, TurnStarted
from loadplan.core.items import Item, Kind
from loadplan.core.paging import Page, Reader, cursor, page_of, read_cursor
from loadplan.core.record import Record
from loadplan.core.values import storable
from loadplan.listings.threads import filter_for, own_thread, texts_for
from loadplan.storage.stores import Stores
from loadplan.storage.tables import feedback

_LONGEST_COMMENT = 10_000


class Feedback(Record):
    thread_id: str
    seq: int
    """The number of the `turn_ended` event that it is about."""
    tenant: str
    user: str
    score: float
    """From -1 to 1. Zero or less is bad."""
    comment: str
    request: str
    reply: str
    at: datetime


def give_feedback(
    stores: Stores, thread: str, caller: Caller, score: float, comment: str, manifest_id: str | None
) -> None:
    """Store the owner's feedback on an answer, in the place of any that they gave before."""
    if not isinstance(score, int | float) or not -1 <= score <= 1:
        raise InputError(f"score is {score!r}, but must be from -1 to 1. Zero or less is bad.")
    if not isinstance(comment, str) or len(comment) > _LONGEST_COMMENT:
        raise InputError(f"comment must be text, of at most {_LONGEST_COMMENT:,} characters.")

    with stores.database.write() as connection:
        own_thread(stores, thread, caller)
        seq, ended = _answer(stores, thread, manifest_id)
        started = stores.ledger.events(thread, TurnStarted, head=seq)[-1]

        # A comment may quote the reply, so it is hidden and erased with it.
        [label] = stores.contents.labels([ended.reply])
        note = Item(kind=Kind.NOTICE, text=storable(comment), label=label)
        given = {
            "score": float(score),
            "comment": stores.contents.put(note, thread).ref if comment else "",
            "at": time.time(),
        }
        about = {"thread_id": thread, "seq": seq, "request": started.request, "reply": ended.reply}
        row = stores.database.upsert(feedback).values(
            tenant=caller.tenant, owner=caller.user, **about, **given
        )
        connection.execute(
            row.on_conflict_do_update(index_elements=["thread_id", "seq"], set_=given)
        )


def list_feedback(
    stores: Stores,
    reader: Reader,
    bad: bool = False,
    thread: str | None = None,
    limit: int = 100,
    after: str | None = None,
) -> Page[Feedback]:
    """Return a page of feedback, the latest first."""
    whose = filter_for(reader)
    wanted = {"tenant": whose.tenant, "owner": whose.user, "thread_id": thread}
    query = select(feedback).filter_by(**{name: value for name, value in wanted.items() if value})
    if bad:
        query = query.where(feedback.c.score <= 0)

    place = feedback.c["at", "thread_id", "seq"]
    if after is not None:
        query = query.where(tuple_(*place) < tuple_(*read_cursor(after, float, str, int)))
    query = query.order_by(*(column.desc() for column in place)).limit(limit + 1)

    rows = stores.database.rows(query)
    page = page_of(rows, limit, lambda row: cursor(row.at, row.thread_id, row.seq))
    return Page(_with_texts(stores, reader, page), page.next)


def _with_texts(stores: Stores, reader: Reader, rows: Sequence[Any]) -> list[Feedback]:
    refs = [ref for row in rows for ref in (row.request, row.reply, row.comment)]
    texts = texts_for(stores, reader, refs)
    return [
        Feedback(
            thread_id=row.thread_id,
            seq=row.seq,
            tenant=row.tenant,
            user=row.owner,
            score=row.score,
            comment=texts[row.comment],
            request=texts[row.request],
            reply=texts[row.reply],
            at=datetime.fromtimestamp(row.at, UTC),
        )
        for row in rows
    ]


def _answer(stores: Stores, thread: str, manifest_id: str | None) -> tuple[int, TurnEnded]:
    for entry in reversed(stores.ledger.entries(thread, TurnEnded)):
        assert isinstance(entry.event, TurnEnded)
        answer = stores.contents.record(entry.event.answer, Answer)
        if manifest_id is None or (answer and answer.manifest_id == manifest_id):
            return entry.seq, entry.event

    which = "yet" if manifest_id is None else f'with the manifest_id "{manifest_id}"'
    raise NotFoundError(f'Thread "{thread}" has no answer {which}.')

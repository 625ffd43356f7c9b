"""Reads across threads and events for an operator, a page at a time. It writes nothing."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import JSON, ColumnElement, Select, Text, cast, func, or_, select, type_coerce

from loadplan.core.events import Event
from loadplan.storage.stores import Stores
from loadplan.storage.tables import actions, contents, events, threads
from loadplan.storage.threads import IS_TOP_LEVEL, STATUS

_AS_JSON = Text().with_variant(JSON(), "postgresql")
_OPENING_TEXT = type_coerce(cast(contents.c.body, _AS_JSON), JSON)["text"].as_string()


class ThreadFilter(NamedTuple):
    """Which threads are meant. An empty field matches all."""

    tenant: str = ""
    status: str = ""
    words: str = ""
    """Sought in the thread's id, its owner's name and its first request."""
    ids: Sequence[str] | None = None


def phrase_pattern(phrase: str) -> str:
    """Match a phrase whatever its case and white space, in Python and in PostgreSQL alike."""
    words = ("".join(map(_either_case, word)) for word in phrase.split())
    return "(?i)" + r"\s+".join(words)


def _either_case(character: str) -> str:
    # In the C locale, PostgreSQL knows the cases of ASCII letters only.
    cases = {each for each in (character, character.swapcase()) if len(each) == 1}
    if character.isascii() or len(cases) == 1:
        return re.escape(character)
    return f"[{''.join(sorted(cases))}]"


class ThreadQueries:
    def __init__(self, stores: Stores) -> None:
        self._database = stores.database
        self._ledger = stores.ledger

    def thread_ids(
        self, wanted: ThreadFilter, limit: int | None = None, skip: int = 0
    ) -> list[str]:
        """Return the threads that pass the filter, the latest first."""
        return self._column(_latest(wanted).where(IS_TOP_LEVEL).limit(limit).offset(skip))

    def statuses(self, wanted: ThreadFilter) -> dict[str, int]:
        each = select(STATUS.label("status")).select_from(threads).where(*_conditions(wanted))
        status = each.where(IS_TOP_LEVEL).subquery().c.status
        query = select(status, func.count()).group_by(status).order_by(status)
        with self._database.read() as connection:
            return {row[0]: row[1] for row in connection.execute(query)}

    def tenants(self) -> list[str]:
        return self._column(select(threads.c.tenant).distinct().order_by(threads.c.tenant))

    def event_numbers(self, thread: str, *kinds: type[Event], head: int | None = None) -> list[int]:
        """Return the numbers of events of these kinds: in all branches, or on the way to `head`."""
        query = select(events.c.seq).where(events.c.thread_id == thread, _is_one_of(kinds))
        if head is not None:
            query = query.where(self._ledger.leading_to(thread, head))
        return self._column(query.order_by(events.c.seq))

    def latest_event_number(self, thread: str, kind: type[Event], subject: str) -> int | None:
        """Return the number of the latest event of this kind about a manifest or an action."""
        query = select(events.c.seq).filter_by(subject=subject, thread_id=thread, type=kind.type)
        return max(self._column(query), default=None)

    def rows(self, wanted: ThreadFilter, limit: int, *kinds: type[Event]) -> Sequence[Any]:
        """Return the latest threads' events of these kinds, and the first of each branch."""
        query = (
            select(events.c.thread_id, events.c.seq, events.c.parent, events.c.type, events.c.body)
            .where(events.c.thread_id.in_(_latest(wanted).limit(limit)))
            .where(_is_one_of(kinds) | (events.c.seq == events.c.branch))
            .order_by(events.c.thread_id, events.c.seq)
        )
        with self._database.read() as connection:
            return connection.execute(query).all()

    def action_ids(self, thread: str, limit: int, skip: int) -> list[str]:
        """Return a thread's recorded actions, the latest first."""
        query = select(actions.c.id).filter_by(thread_id=thread)
        return self._column(query.order_by(actions.c.claimed_at.desc()).limit(limit).offset(skip))

    def _column(self, query: Select[Any]) -> list[Any]:
        with self._database.read() as connection:
            return list(connection.scalars(query))


def _is_one_of(kinds: Sequence[type[Event]]) -> ColumnElement[bool]:
    return events.c.type.in_([kind.type for kind in kinds])


def _latest(wanted: ThreadFilter) -> Select[Any]:
    query = select(threads.c.id).where(*_conditions(wanted))
    return query.order_by(threads.c.updated_at.desc(), threads.c.id)


def _conditions(wanted: ThreadFilter) -> Iterator[ColumnElement[bool]]:
    if wanted.tenant:
        yield threads.c.tenant == wanted.tenant
    if wanted.status:
        yield STATUS.in_([wanted.status])
    if wanted.ids is not None:
        yield threads.c.id.in_(wanted.ids)
    if wanted.words.strip():
        opening = select(_OPENING_TEXT).where(contents.c.ref == threads.c.opening)
        places = (threads.c.id, threads.c.owner, opening.scalar_subquery())
        yield or_(*(place.regexp_match(phrase_pattern(wanted.words)) for place in places))

"""Reads across threads and events for an operator, a page at a time. It writes nothing."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import JSON, ColumnElement, Select, Text, cast, func, or_, select, type_coerce

from loadplan.core.events import Decided, Event, Intended
from loadplan.storage.stores import Stores
from loadplan.storage.tables import actions, contents, events, threads
from loadplan.storage.threads import IS_TOP_LEVEL, STATUS

_ALIKE = ("'‘’", '"“”„', "-–—‑")
_MOST_WORDS = 12
_AS_JSON = Text().with_variant(JSON(), "postgresql")
_OPENING_TEXT = type_coerce(cast(contents.c.body, _AS_JSON), JSON)["text"].as_string()


class ThreadFilter(NamedTuple):
    """Which threads are meant. An empty field matches all."""

    tenant: str = ""
    status: str = ""
    words: str = ""
    """Each is sought in the thread's id, its owner's name and its first request."""
    ids: Sequence[str] | None = None
    or_statuses: Sequence[str] = ()
    """A thread with one of these passes though it is not among `ids`."""


def phrase_pattern(phrase: str) -> str:
    """Match a phrase whatever its case, white space, emphasis and typographic marks.

    The pattern reads alike in Python and in PostgreSQL.
    """
    plain = re.sub("[*`]", "", phrase)
    words = (plain if any(map(str.isalnum, plain)) else phrase).split()
    return "(?i)" + r"[*_`]*\s[\s*_`]*".join("[*`]*".join(map(_like, word)) for word in words)


def _like(character: str) -> str:
    if alike := next((marks for marks in _ALIKE if character in marks), None):
        return f"[{alike}]"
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
        """Return the actions that were started or decided on, the latest first."""
        is_step = (events.c.thread_id == thread) & _is_one_of([Intended, Decided])
        own = select(events.c.subject).where(is_step).group_by(events.c.subject)
        ids = self._column(own.order_by(func.max(events.c.seq).desc()).limit(skip + limit))

        # A sub-agent's actions are in its parent's log, and its steps in a ledger of its own.
        logged = select(actions.c.id).filter_by(thread_id=thread)
        logged = logged.where(actions.c.id.not_in(own)).order_by(actions.c.claimed_at.desc())
        return [*ids, *self._column(logged.limit(skip + limit))][skip : skip + limit]

    def open_actions(self, thread: str) -> list[str]:
        return self._column(select(actions.c.id).filter_by(thread_id=thread, state="open"))

    def threads_with_open_actions(self) -> list[str]:
        is_open = (actions.c.state == "open") & (actions.c.thread_id != "")
        return self._column(select(actions.c.thread_id).where(is_open).distinct())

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
        yield threads.c.id.in_(wanted.ids) | STATUS.in_(wanted.or_statuses)
    opening = select(_OPENING_TEXT).where(contents.c.ref == threads.c.opening)
    places = (threads.c.id, threads.c.owner, opening.scalar_subquery())
    for word in wanted.words.split()[:_MOST_WORDS]:
        yield or_(*(place.regexp_match(phrase_pattern(word)) for place in places))

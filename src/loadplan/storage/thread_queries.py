"""Reads across threads and events a page at a time. It writes nothing."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    ColumnElement,
    Text,
    cast,
    exists,
    func,
    or_,
    select,
    tuple_,
    type_coerce,
)

from loadplan.core.access import Caller
from loadplan.core.events import (
    Decided,
    Delegated,
    Entry,
    Event,
    Failed,
    Intended,
    ModelCalled,
    SpecSet,
    TurnEnded,
    TurnStarted,
)
from loadplan.storage.ledger import entry_of
from loadplan.storage.stores import Stores
from loadplan.storage.tables import actions, contents, events, threads, turns
from loadplan.storage.threads import (
    IS_TOP_LEVEL,
    QUEUED,
    STATUS,
    THREADS,
    Approvers,
    Thread,
    thread_of,
)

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
    user: str = ""
    approvers: str = ""
    """One of `ThreadQueries.approver_lists`."""
    unsettled: bool = False
    """Only those with an action whose outcome is not known."""
    since: float = 0
    until: float = 0
    """Only those with a model call, an answer or an error between these Unix times."""
    ended: str = ""
    """Only those in which a turn of that period ended with this status."""
    model: str = ""
    """Only those that have run with this model, or whose sub-agent has."""


class EndedTurn(NamedTuple):
    thread: str
    seq: int
    request: str


class ListedThread(NamedTuple):
    place: tuple[float, str]
    """When it was last used, and its id."""
    thread: Thread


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

    def latest(
        self, wanted: ThreadFilter, at_once: int, after: tuple[Any, ...] | None = None
    ) -> Iterator[ListedThread]:
        """Yield the threads that pass the filter, the latest first, from after a place."""
        place = threads.c["updated_at", "id"]
        query = THREADS.where(IS_TOP_LEVEL, *_conditions(wanted))
        query = query.order_by(*(column.desc() for column in place)).limit(at_once)

        while True:
            rest = query if after is None else query.where(tuple_(*place) < tuple_(*after))
            rows = self._database.rows(rest)
            for row in rows:
                after = (row.updated_at, row.id)
                yield ListedThread((row.updated_at, row.id), thread_of(row))
            if len(rows) < at_once:
                return

    def approver_lists(self, caller: Caller) -> list[str]:
        """Return those lists of approvers, of the tenant's paused threads, that a caller is on."""
        query = select(threads.c.approvers).filter_by(tenant=caller.tenant).distinct()
        lists = self._database.column(query.where(threads.c.approvers.is_not(None)))
        return [each for each in lists if Approvers.model_validate_json(each).include(caller)]

    def latest_events(self, among: Sequence[str], *kinds: type[Event]) -> dict[str, list[Entry]]:
        """Return each thread's latest event of each kind, in order. Manifests cannot be read so."""
        latest = (
            select(events.c.thread_id, func.max(events.c.seq).label("seq"))
            .where(events.c.thread_id.in_(among), _is_one_of(kinds))
            .group_by(events.c.thread_id, events.c.type)
            .subquery()
        )
        is_latest = (events.c.thread_id == latest.c.thread_id) & (events.c.seq == latest.c.seq)

        found = defaultdict(list)
        for row in self._database.rows(select(events).join(latest, is_latest).order_by("seq")):
            found[row.thread_id].append(entry_of(row, row.body))
        return found

    def statuses(self, wanted: ThreadFilter) -> dict[str, int]:
        each = select(STATUS.label("status")).select_from(threads).where(*_conditions(wanted))
        status = each.where(IS_TOP_LEVEL).subquery().c.status
        query = select(status, func.count()).group_by(status).order_by(status)
        return {row[0]: row[1] for row in self._database.rows(query)}

    def tenants(self) -> list[str]:
        return self._database.column(select(threads.c.tenant).distinct().order_by(threads.c.tenant))

    def event_numbers(self, thread: str, *kinds: type[Event], head: int | None = None) -> list[int]:
        """Return the numbers of events of these kinds: in all branches, or on the way to `head`."""
        query = select(events.c.seq).where(events.c.thread_id == thread, _is_one_of(kinds))
        if head is not None:
            query = query.where(self._ledger.leading_to(thread, head))
        return self._database.column(query.order_by(events.c.seq))

    def latest_event_number(self, thread: str, kind: type[Event], subject: str) -> int | None:
        """Return the number of the latest event of this kind about a manifest or an action."""
        query = select(events.c.seq).filter_by(subject=subject, thread_id=thread, type=kind.type)
        return max(self._database.column(query), default=None)

    def ended_turns(self, wanted: ThreadFilter, limit: int) -> list[EndedTurn]:
        """Return the latest turns that ended as, and when, the filter says."""
        start = events.alias()
        before = (start.c.thread_id == events.c.thread_id) & (start.c.seq < events.c.seq)
        started = select(start.c.body).where(before, start.c.type == TurnStarted.type)
        started = started.where(start.c.seq >= events.c.branch).order_by(start.c.seq.desc())
        query = (
            select(events.c.thread_id, events.c.seq, started.limit(1).scalar_subquery())
            .join(threads, threads.c.id == events.c.thread_id)
            .where(IS_TOP_LEVEL, *_conditions(wanted), *_in_period(wanted))
            .order_by(events.c.at.desc())
        )
        rows = self._database.rows(query.limit(limit))

        def request_of(thread: str, seq: int, body: str | None) -> str:
            if body is None:  # The turn began before its branch did.
                return self._ledger.events(thread, TurnStarted, head=seq)[-1].request
            return TurnStarted.model_validate_json(body).request

        return [EndedTurn(thread, seq, request_of(thread, seq, body)) for thread, seq, body in rows]

    def action_ids(self, thread: str, limit: int, skip: int) -> list[str]:
        """Return the actions that were started or decided on, the latest first."""
        is_step = (events.c.thread_id == thread) & _is_one_of([Intended, Decided])
        own = select(events.c.subject).where(is_step).group_by(events.c.subject)
        ids = self._database.column(own.order_by(func.max(events.c.seq).desc()).limit(skip + limit))

        # A sub-agent's actions are in its parent's log, and its steps in a ledger of its own.
        logged = select(actions.c.id).filter_by(thread_id=thread)
        logged = logged.where(actions.c.id.not_in(own)).order_by(actions.c.claimed_at.desc())
        return [*ids, *self._database.column(logged.limit(skip + limit))][skip : skip + limit]


def _is_one_of(kinds: Sequence[type[Event]]) -> ColumnElement[bool]:
    return events.c.type.in_([kind.type for kind in kinds])


def _has_status(status: str) -> ColumnElement[bool]:
    """Return the condition that `STATUS` is this one, in a form that an index can serve."""
    if status == "queued":
        marked = select(threads.c.id).filter_by(status=status).correlate(None)
        return threads.c.id.in_(marked.union(select(turns.c.thread_id))) & STATUS.in_([status])
    return (
        threads.c.status == status
        if status == "running"
        else (threads.c.status == status) & ~QUEUED
    )


def _has_field(name: str, value: str) -> ColumnElement[bool]:
    """Return the condition that an event has a value. A manifest's body is not always JSON."""
    pair = f'"{name}":{json.dumps(value, ensure_ascii=False)}'
    return events.c.body.contains(pair, autoescape=True)


def _in_period(wanted: ThreadFilter) -> Iterator[ColumnElement[bool]]:
    yield events.c.at >= wanted.since
    if wanted.until:
        yield events.c.at < wanted.until
    if wanted.ended:
        yield _is_one_of([TurnEnded]) & _has_field("status", wanted.ended)
    else:
        yield _is_one_of([ModelCalled, TurnEnded, Failed])


def _ran_with(model: str) -> ColumnElement[bool]:
    names_it = _is_one_of([SpecSet, ModelCalled]) & _has_field("model", model)
    task = events.alias()
    gave_task = (task.c.thread_id == threads.c.id) & (task.c.type == Delegated.type)
    own = exists().where(events.c.thread_id == threads.c.id, names_it)
    below = exists().where(gave_task, events.c.thread_id == task.c.subject, names_it)
    return own.correlate(threads) | below.correlate(threads)


def _conditions(wanted: ThreadFilter) -> Iterator[ColumnElement[bool]]:
    if wanted.tenant:
        yield threads.c.tenant == wanted.tenant
    if wanted.user:
        yield threads.c.owner == wanted.user
    if wanted.status:
        yield _has_status(wanted.status)
    if wanted.ids is not None:
        yield threads.c.id.in_(wanted.ids)
    if wanted.approvers:
        yield threads.c.approvers == wanted.approvers
    if wanted.unsettled:
        yield threads.c.id.in_(select(actions.c.thread_id).filter_by(state="open"))

    if wanted.since or wanted.until or wanted.ended:
        yield threads.c.updated_at >= wanted.since  # It has an index, which the events lack.
        yield (
            exists()
            .where(events.c.thread_id == threads.c.id, *_in_period(wanted))
            .correlate(threads)
        )
    if wanted.model:
        yield _ran_with(wanted.model)

    opening = select(_OPENING_TEXT).where(contents.c.ref == threads.c.opening)
    places = (threads.c.id, threads.c.owner, opening.scalar_subquery())
    for word in wanted.words.split()[:_MOST_WORDS]:
        yield or_(*(place.regexp_match(phrase_pattern(word)) for place in places))

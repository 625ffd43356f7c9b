"""The ledger: each thread's append-only tree of events."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Row, and_, bindparam, false, insert, or_, select

from loadplan.core.errors import NotFoundError
from loadplan.core.events import EVENT_TYPES, SUBAGENT_THREAD, Delegated, Entry, Event, Packed
from loadplan.core.record import stored_json, stored_list
from loadplan.storage import changes
from loadplan.storage.database import Database
from loadplan.storage.tables import events

E = TypeVar("E", bound=Event)

_OF_THREAD = select(events).where(events.c.thread_id == bindparam("thread"))
_ONE = _OF_THREAD.where(events.c.seq == bindparam("seq"))
_BODY = _ONE.with_only_columns(events.c.body, events.c.type)
_BRANCH = _ONE.with_only_columns(events.c.branch, events.c.parent)
_LATEST = _OF_THREAD.order_by(events.c.seq.desc()).limit(1)
_LAST = _LATEST.with_only_columns(events.c.seq, events.c.branch)
_LAST_OF_TYPE = _LATEST.with_only_columns(events.c.seq, events.c.body).where(
    events.c.type == bindparam("type")
)
_OF_TYPE = (
    _OF_THREAD.with_only_columns(events.c.body)
    .where(events.c.type == bindparam("type"))
    .order_by(events.c.seq)
)
_ABOUT = _OF_TYPE.where(events.c.subject == bindparam("subject"))
_APPEND = insert(events)


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, thread: str, parent: int, event: Event) -> int:
        """Add an event after `parent`, which starts a branch unless it is the latest."""
        body = _packed_json(event) if isinstance(event, Packed) else stored_json(event)
        with self._database.write():
            last, branch = self._last(thread)
            self._database.run(
                _APPEND,
                thread_id=thread,
                seq=last + 1,
                parent=parent,
                branch=branch if parent == last else last + 1,
                type=event.type,
                subject=event.subject,
                at=time.time(),
                body=self._as_changes(thread, body) if isinstance(event, Packed) else body,
            )
        return last + 1

    def get(self, thread: str, seq: int, kind: type[E]) -> E:
        with self._database.read():
            for body, found in self._database.run(_BODY, thread=thread, seq=seq):
                if found == kind.type:
                    return kind.model_validate_json(changes.decode(body, self._bodies(thread)))
        raise NotFoundError(
            f'The ledger of thread "{thread}" lacks event {seq}, which its checkpoint names. '
            "Use the workspace that the thread began in."
        )

    def head(self, thread: str) -> int:
        """Return the latest event, which is on the branch that ran last."""
        return self._last(thread)[0]

    def has_branched(self, thread: str) -> bool:
        return self._last(thread)[1] != 1

    def entries(
        self,
        thread: str,
        *kinds: type[Event],
        head: int | None = None,
        subject: str | None = None,
        between: tuple[int, int] | None = None,
    ) -> list[Entry]:
        """Return events in order: of all branches, or of the one that leads to `head`."""
        query = _OF_THREAD.order_by(events.c.seq)
        if kinds:
            query = query.where(events.c.type.in_([kind.type for kind in kinds]))
        if subject is not None:
            query = query.where(events.c.subject == subject)
        if between is not None:
            query = query.where(events.c.seq.between(*between))
        if head is not None:
            query = query.where(self.leading_to(thread, head))

        with self._database.read() as connection:
            read = cache(self._bodies(thread))
            rows = connection.execute(query, {"thread": thread})
            return [entry_of(row, changes.decode(row.body, read)) for row in rows]

    def events(
        self, thread: str, kind: type[E], *, head: int | None = None, subject: str | None = None
    ) -> list[E]:
        """Return the events of one kind, as `entries` would find them."""
        if head is None:  # Asked in every turn, so by a statement that is compiled once.
            about = {} if subject is None else {"subject": subject}
            query, read = _ABOUT if about else _OF_TYPE, cache(self._bodies(thread))
            rows = self._database.run(query, thread=thread, type=kind.type, **about)
            return [kind.model_validate_json(changes.decode(body, read)) for (body,) in rows]

        entries = self.entries(thread, kind, head=head, subject=subject)
        return [entry.event for entry in entries if isinstance(entry.event, kind)]

    def locate(self, subject: str) -> str | None:
        """Return the thread that a manifest or an action belongs to."""
        query = select(events.c.thread_id).where(events.c.subject == subject).limit(1)
        with self._database.read() as connection:
            return connection.execute(query).scalar()

    def leading_to(self, thread: str, head: int) -> ColumnElement[bool]:
        """Return the condition that an event is `head` or one of its ancestors."""
        stretches = []
        with self._database.read():
            while branch := self._database.scalar(_BRANCH, thread=thread, seq=head):
                # A branch's events are numbered without gaps, so each stretch is one range.
                stretches.append(events.c.seq.between(branch, head))
                [(_, head)] = self._database.run(_BRANCH, thread=thread, seq=branch)

        # In hundreds, because SQLite refuses an expression that is a thousand terms deep.
        hundreds = [or_(*stretches[n : n + 100]).is_(True) for n in range(0, len(stretches), 100)]
        return and_(events.c.thread_id == thread, or_(false(), *hundreds))

    def seen_from(self, places: Sequence[tuple[str, int]]) -> ColumnElement[bool]:
        """Return the condition that an event leads to one of these heads, or is a sub-agent's."""
        below = [child for thread, head in places for child in self.descendants(thread, head=head)]
        return or_(events.c.thread_id.in_(below), *(self.leading_to(*place) for place in places))

    def children(self, thread: str, *, head: int | None = None, turn: str = "") -> list[str]:
        """Return the threads of a thread's sub-agents: all, or those of one branch or turn."""
        delegated = self.events(thread, Delegated, head=head)
        return list(dict.fromkeys(each.thread for each in delegated if turn in ("", each.turn)))

    def descendants(self, thread: str, *, head: int | None = None, turn: str = "") -> list[str]:
        """Return `children`, each followed by all that are below it."""
        children = self.children(thread, head=head, turn=turn)
        return [each for child in children for each in (child, *self.descendants(child))]

    def parent_of(self, thread: str) -> str | None:
        return self.locate(thread) if thread.startswith(SUBAGENT_THREAD) else None

    def root_of(self, thread: str) -> str:
        """Return the thread at the top of a sub-agent's, or else the thread itself."""
        parent = self.parent_of(thread)
        return self.root_of(parent) if parent else thread

    def _last(self, thread: str) -> tuple[int, int]:
        """Return the number of the latest event, and of the first in its branch."""
        return next(iter(self._database.run(_LAST, thread=thread)), (0, 1))

    def _bodies(self, thread: str) -> changes.Read:
        return lambda seq: self._database.scalar(_BODY, thread=thread, seq=int(seq))

    def _as_changes(self, thread: str, manifest: str) -> str:
        for seq, body in self._database.run(_LAST_OF_TYPE, thread=thread, type=Packed.type):
            return changes.encode(manifest, str(seq), body, self._bodies(thread))
        return manifest


def _packed_json(event: Packed) -> str:
    """Write a manifest's event. Its items were mostly in the last one, and are not written anew."""
    bare = stored_json(event.replace(manifest=event.manifest.replace(items=())))
    start = '{"manifest":{'
    return bare.replace(start, f'{start}"items":{stored_list(event.manifest.items)},', 1)


def entry_of(row: Row[*tuple[Any, ...]], body: str) -> Entry:
    """Return the entry in a row of `events`, given its body as whole JSON."""
    event = EVENT_TYPES[row.type].model_validate_json(body)
    at = datetime.fromtimestamp(row.at, UTC)
    return Entry(seq=row.seq, parent=row.parent, at=at, event=event)

"""Each thread's owner and status."""

import json
import time
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Row, bindparam, case, delete, exists, func, select, update
from sqlalchemy.dialects.sqlite import Insert

from loadplan.core.access import Caller
from loadplan.core.errors import NotFoundError
from loadplan.core.record import Record
from loadplan.storage.database import Database
from loadplan.storage.tables import actions, contents, events, handles, threads, turns

_ITS_TURNS = turns.c.thread_id == threads.c.id
_QUEUED = exists().where(_ITS_TURNS, turns.c.body.is_not(None))
STATUS = case((_QUEUED & (threads.c.status != "running"), "queued"), else_=threads.c.status)
_ERROR = (
    select(turns.c.error)
    .where(_ITS_TURNS, turns.c.error.is_not(None))
    .order_by(turns.c.queued_at.desc())
    .limit(1)
)
_THREADS = select(threads, STATUS.label("standing"), _ERROR.scalar_subquery().label("error"))
_BY_ID = _THREADS.where(threads.c.id == bindparam("thread"))


class Thread(Record):
    id: str
    owner: Caller
    status: str
    """`queued`, `running`, `paused`, `failed`, or the status of its last answer."""
    error: str = ""
    """Why the latest queued turn that did not succeed failed."""
    app: str
    opening: str
    created_at: datetime
    updated_at: datetime


class Threads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, thread: str) -> Thread | None:
        with self._database.read() as connection:
            row = connection.execute(_BY_ID, {"thread": thread}).first()
        return _thread(row) if row else None

    def get(self, thread: str) -> Thread:
        if found := self.find(thread):
            return found
        raise NotFoundError(f'There is no thread "{thread}". `loadplan threads` lists them.')

    def latest(
        self, tenant: str | None = None, status: str | None = None, limit: int | None = None
    ) -> list[Thread]:
        query = _THREADS.order_by(threads.c.updated_at.desc()).limit(limit)
        if tenant is not None:
            query = query.where(threads.c.tenant == tenant)
        if status is not None:
            query = query.where(STATUS.in_([status]))
        with self._database.read() as connection:
            return [_thread(row) for row in connection.execute(query)]

    def has_tenant_besides(self, tenant: str) -> bool:
        query = select(threads.c.id).where(threads.c.tenant != tenant).limit(1)
        with self._database.read() as connection:
            return connection.execute(query).first() is not None

    def enter(self, thread: str, owner: Caller, app: str) -> None:
        """Begin a thread, or note the roles that its owner holds today."""
        begin = self._begin(thread, owner, "running", app)
        latest = {"roles": begin.excluded.roles, "updated_at": begin.excluded.updated_at}
        changes = {**latest, "app": app} if app else latest
        with self._database.write() as connection:
            connection.execute(begin.on_conflict_do_update(index_elements=["id"], set_=changes))

    def reserve(self, thread: str, owner: Caller, app: str) -> None:
        """Begin a thread whose first turn is queued. One that exists stays as it is."""
        begin = self._begin(thread, owner, "queued", app)
        with self._database.write() as connection:
            connection.execute(begin.on_conflict_do_nothing())

    def mark(self, thread: str, status: str, opening: str = "") -> None:
        """Set the status, and the opening request unless there is one."""
        change = update(threads).where(threads.c.id == thread)
        first = func.coalesce(func.nullif(threads.c.opening, ""), opening)
        with self._database.write() as connection:
            connection.execute(change.values(status=status, opening=first, updated_at=time.time()))

    def forget_errors(self, thread: str) -> None:
        """Keep only the codes of the thread's errors, whose words may quote an erased source."""
        change = update(turns).where(turns.c.thread_id == thread)
        with self._database.write() as connection:
            connection.execute(change.values(error=turns.c.error_code))

    def delete(self, thread: str) -> None:
        with self._database.write() as connection:
            for table in (events, contents, handles, actions, turns):
                connection.execute(delete(table).where(table.c.thread_id == thread))
            connection.execute(delete(threads).where(threads.c.id == thread))

    def _begin(self, thread: str, owner: Caller, status: str, app: str) -> Insert:
        now = time.time()
        who = {"tenant": owner.tenant, "owner": owner.user, "roles": json.dumps(owner.roles)}
        return self._database.upsert(threads).values(
            id=thread, **who, status=status, app=app, opening="", created_at=now, updated_at=now
        )


def _thread(row: Row[Any]) -> Thread:
    return Thread(
        id=row.id,
        owner=Caller(row.tenant, row.owner, json.loads(row.roles)),
        status=row.standing,
        error=row.error or "",
        app=row.app,
        opening=row.opening,
        created_at=datetime.fromtimestamp(row.created_at, UTC),
        updated_at=datetime.fromtimestamp(row.updated_at, UTC),
    )

"""Who owns each thread, and how it stands."""

import json
import time
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Row, delete, func, select, update

from loadplan.core.access import Caller
from loadplan.core.errors import NotFoundError
from loadplan.core.record import Record
from loadplan.storage.database import Database
from loadplan.storage.tables import actions, contents, events, handles, threads


class Thread(Record):
    id: str
    owner: Caller
    status: str
    """`running`, `paused`, `failed`, or the status of its last answer."""
    app: str
    opening: str
    created_at: datetime
    updated_at: datetime


class Threads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, thread: str) -> Thread | None:
        with self._database.read() as connection:
            row = connection.execute(select(threads).where(threads.c.id == thread)).first()
        return _thread(row) if row else None

    def get(self, thread: str) -> Thread:
        if found := self.find(thread):
            return found
        raise NotFoundError(f'There is no thread "{thread}". `loadplan threads` lists them.')

    def latest(
        self, tenant: str | None = None, status: str | None = None, limit: int | None = None
    ) -> list[Thread]:
        query = select(threads).order_by(threads.c.updated_at.desc()).limit(limit)
        if tenant is not None:
            query = query.where(threads.c.tenant == tenant)
        if status is not None:
            query = query.where(threads.c.status == status)
        with self._database.read() as connection:
            return [_thread(row) for row in connection.execute(query)]

    def has_tenant_besides(self, tenant: str) -> bool:
        query = select(threads.c.id).where(threads.c.tenant != tenant).limit(1)
        with self._database.read() as connection:
            return connection.execute(query).first() is not None

    def enter(self, thread: str, owner: Caller, app: str) -> None:
        """Begin a thread, or note the roles that its owner holds today."""
        now = time.time()
        latest = {"roles": json.dumps(owner.roles), "updated_at": now}
        first = {"id": thread, "tenant": owner.tenant, "owner": owner.user, "created_at": now}
        begin = self._database.upsert(threads).values(
            **first, **latest, status="running", app=app, opening=""
        )
        changes = {**latest, "app": app} if app else latest
        with self._database.write() as connection:
            connection.execute(begin.on_conflict_do_update(index_elements=["id"], set_=changes))

    def mark(self, thread: str, status: str, opening: str = "") -> None:
        """Set the status, and the opening request unless there is one."""
        change = update(threads).where(threads.c.id == thread)
        first = func.coalesce(func.nullif(threads.c.opening, ""), opening)
        with self._database.write() as connection:
            connection.execute(change.values(status=status, opening=first, updated_at=time.time()))

    def delete(self, thread: str) -> None:
        with self._database.write() as connection:
            for table in (events, contents, handles, actions):
                connection.execute(delete(table).where(table.c.thread_id == thread))
            connection.execute(delete(threads).where(threads.c.id == thread))


def _thread(row: Row[Any]) -> Thread:
    return Thread(
        id=row.id,
        owner=Caller(row.tenant, row.owner, json.loads(row.roles)),
        status=row.status,
        app=row.app,
        opening=row.opening,
        created_at=datetime.fromtimestamp(row.created_at, UTC),
        updated_at=datetime.fromtimestamp(row.updated_at, UTC),
    )

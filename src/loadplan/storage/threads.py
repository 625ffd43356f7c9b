"""Each thread's owner and status."""

import json
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import bindparam, case, delete, exists, func, select, update

from loadplan.core.access import Caller
from loadplan.core.errors import NotFoundError
from loadplan.core.events import SUBAGENT_THREAD
from loadplan.core.record import Record
from loadplan.core.values import storable
from loadplan.storage.action_log import MAY_HAVE_HAPPENED
from loadplan.storage.database import Database
from loadplan.storage.tables import (
    actions,
    contents,
    copies,
    events,
    feedback,
    handles,
    threads,
    turns,
)

_ITS_TURNS = turns.c.thread_id == threads.c.id
QUEUED = exists().where(_ITS_TURNS, turns.c.body.is_not(None))
STATUS = case((QUEUED & (threads.c.status != "running"), "queued"), else_=threads.c.status)
IS_TOP_LEVEL = ~threads.c.id.startswith(SUBAGENT_THREAD)
_ERROR = (
    select(turns.c.error)
    .where(_ITS_TURNS, turns.c.error.is_not(None))
    .order_by(turns.c.queued_at.desc())
    .limit(1)
)
THREADS = select(threads, STATUS.label("shown_status"), _ERROR.scalar_subquery().label("error"))
_BY_ID = THREADS.where(threads.c.id == bindparam("thread"))
_OTHER_TENANT = select(threads.c.id).where(threads.c.tenant != bindparam("tenant")).limit(1)
_MARK = (
    update(threads)
    .where(threads.c.id == bindparam("thread"))
    .values(opening=func.coalesce(func.nullif(threads.c.opening, ""), bindparam("request")))
)
_REQUESTED = update(threads).where(threads.c.id == bindparam("thread"))
_KEEP_KEYS = (
    update(actions)
    .where(actions.c.keyed == 1, MAY_HAVE_HAPPENED)
    .values(thread_id="", call_ref="", result_ref=None)
)


class Approvers(Record):
    """Who may approve a call that waits. The thread's owner may always reject it."""

    roles: tuple[str, ...]
    owner: bool

    def include(self, caller: Caller) -> bool:
        """Say whether a caller of the thread's tenant may, by their roles."""
        return bool(self.roles) and caller.holds_any(self.roles)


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
    requested_at: datetime | None = None
    approvers: Approvers | None = None


class Threads:
    def __init__(self, database: Database) -> None:
        self._database = database
        begin = database.upsert(threads)
        new = begin.excluded
        app = func.coalesce(func.nullif(new.app, ""), threads.c.app)
        latest = {"roles": new.roles, "updated_at": new.updated_at, "app": app}
        self._enter = begin.on_conflict_do_update(index_elements=["id"], set_=latest)
        self._reserve = begin.on_conflict_do_nothing()

    def find(self, thread: str) -> Thread | None:
        if not isinstance(thread, str) or storable(thread) != thread:
            return None
        return next(map(thread_of, self._database.run(_BY_ID, thread=thread)), None)

    def get(self, thread: str) -> Thread:
        if found := self.find(thread):
            return found
        raise NotFoundError(f'There is no thread "{thread}". `loadplan threads` lists them.')

    def latest(
        self, tenant: str | None = None, limit: int | None = None, *, subagents: bool = False
    ) -> list[Thread]:
        query = THREADS.order_by(threads.c.updated_at.desc()).limit(limit)
        if not subagents:
            query = query.where(IS_TOP_LEVEL)
        if tenant is not None:
            query = query.where(threads.c.tenant == tenant)
        return [thread_of(row) for row in self._database.rows(query)]

    def has_tenant_besides(self, tenant: str) -> bool:
        return bool(self._database.run(_OTHER_TENANT, tenant=tenant))

    def enter(self, thread: str, owner: Caller, app: str) -> None:
        """Begin a thread, or note the roles that its owner holds today."""
        with self._database.write():
            self._database.run(self._enter, **_new_row(thread, owner, "running", app))

    def note_request(self, thread: str) -> None:
        """Note that a request has come, so that it is missed if it is never saved."""
        with self._database.write():
            self._database.run(_REQUESTED, thread=thread, requested_at=time.time())

    def reserve(self, thread: str, owner: Caller, app: str) -> None:
        """Begin a thread whose first turn is queued. One that exists stays as it is."""
        with self._database.write():
            self._database.run(self._reserve, **_new_row(thread, owner, "queued", app))

    def mark(self, thread: str, status: str, opening: str = "") -> None:
        """Set the status, and the opening request unless there is one."""
        self._set(thread, status=status, request=opening, approvers=None)

    def pause(self, thread: str, tools_approvers: Sequence[str], otherwise: Sequence[str]) -> None:
        """Mark a thread as waiting for one of the tool's approvers, if it names any.

        If it names none, the owner may decide, and so may the roles in `otherwise`.
        """
        approvers = Approvers(roles=tuple(tools_approvers or otherwise), owner=not tools_approvers)
        self._set(thread, status="paused", request="", approvers=approvers.model_dump_json())

    def forget_errors(self, thread: str) -> None:
        """Keep only the codes of the thread's errors, whose words may quote an erased source."""
        change = update(turns).where(turns.c.thread_id == thread)
        with self._database.write() as connection:
            connection.execute(change.values(error=turns.c.error_code))

    def delete(self, thread: str) -> None:
        """Delete a thread's rows. Of an action with a key, a hash of the key stays."""
        with self._database.write() as connection:
            connection.execute(_KEEP_KEYS.where(actions.c.thread_id == thread))
            for table in (events, contents, copies, handles, actions, turns, feedback):
                connection.execute(delete(table).where(table.c.thread_id == thread))
            connection.execute(delete(threads).where(threads.c.id == thread))

    def _set(self, thread: str, **values: str | None) -> None:
        with self._database.write():
            self._database.run(_MARK, thread=thread, updated_at=time.time(), **values)


def _new_row(thread: str, owner: Caller, status: str, app: str) -> dict[str, Any]:
    now = time.time()
    who = {"tenant": owner.tenant, "owner": owner.user, "roles": json.dumps(owner.roles)}
    times = {"created_at": now, "updated_at": now}
    return {"id": thread, **who, "status": status, "app": app, "opening": "", **times}


def thread_of(row: Sequence[Any]) -> Thread:
    thread, tenant, owner, roles, _, app, opening, *times, approvers, status, error = row
    created_at, updated_at, requested_at = times
    return Thread(
        id=thread,
        owner=Caller(tenant, owner, json.loads(roles)),
        status=status,
        error=error or "",
        app=app,
        opening=opening,
        created_at=datetime.fromtimestamp(created_at, UTC),
        updated_at=datetime.fromtimestamp(updated_at, UTC),
        requested_at=requested_at and datetime.fromtimestamp(requested_at, UTC),
        approvers=approvers and Approvers.model_validate_json(approvers),
    )

"""One writer a thread, across machines: an advisory lock, held by the run's own session."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import psycopg

from loadplan.storage.locks import GRACE_SECONDS, Locks, busy
from loadplan.storage.postgres.database import PostgresDatabase, Session, driver, lock_key, try_lock

WORKER = "loadplan worker"
"""The `application_name` of a session in which a worker holds a thread."""

HOLDER = """
    SELECT pid FROM pg_locks
    WHERE locktype = 'advisory' AND granted AND objsubid = 1
      AND (classid::bigint << 32 | objid::bigint) = %(key)s
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""

_lent: ContextVar[Session | None] = ContextVar("lent", default=None)


def thread_key(thread: str) -> int:
    return lock_key("thread", thread)


class SessionLocks(Locks):
    can_be_lost = True

    def __init__(self, database: PostgresDatabase) -> None:
        self._database = database
        self._changed = threading.Condition()
        # A run that has lost its thread stays here until it ends, so that it can never be taken
        # for a later run of the same thread in this process.
        self._sessions: dict[str, Session | None] = {}

    @contextmanager
    def hold(self, thread: str, wait: float = GRACE_SECONDS) -> Iterator[None]:
        lent = _lent.get()
        if lent and lent is self._sessions.get(thread):
            _lent.set(None)
            yield
        else:
            with self._hold(thread, wait):
                yield

    @contextmanager
    def hold_for_worker(self, thread: str, wait: float) -> Iterator[None]:
        """Hold a thread, fenced, and let the one run that is started inside share the hold."""
        with self._hold(thread, wait, WORKER) as session, self.fenced(thread):
            token = _lent.set(session)
            try:
                yield
            finally:
                _lent.reset(token)

    @contextmanager
    def fenced(self, thread: str) -> Iterator[None]:
        token = self._database.session.set(self._sessions.get(thread))
        try:
            yield
        finally:
            self._database.session.reset(token)

    def check(self) -> None:
        with self._database.read() as connection:
            connection.exec_driver_sql("SELECT 1")

    def is_held(self, thread: str) -> bool:
        with self._database.read() as connection:
            return bool(connection.exec_driver_sql(HOLDER, {"key": thread_key(thread)}).all())

    @contextmanager
    def _hold(self, thread: str, wait: float, label: str | None = None) -> Iterator[Session]:
        deadline = time.monotonic() + wait
        with self._changed:
            if not self._changed.wait_for(lambda: thread not in self._sessions, wait):
                raise busy(thread)
            self._sessions[thread] = None

        session = None
        try:
            session = Session(thread, self._database.connect())
            with self._database.errors():
                left = deadline - time.monotonic()
                if not try_lock(session.connection, thread_key(thread), left, label):
                    raise busy(thread)
            self._sessions[thread] = session
            yield session
        finally:
            if session:
                _release(session)
            with self._changed:
                del self._sessions[thread]
                self._changed.notify_all()


def _release(session: Session) -> None:
    with session.in_use:
        if not session.lost:
            try:
                driver(session.connection).execute(
                    "SELECT pg_advisory_unlock_all(); RESET application_name"
                )
                session.released = True
            except psycopg.Error:
                pass  # The session is over, and the lock with it.
        if not session.released:
            session.connection.invalidate()
        session.connection.close()

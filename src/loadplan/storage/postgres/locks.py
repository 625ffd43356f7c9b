"""Thread locks across machines. A held lock is a row, so it occupies no connection.

A process keeps one session open that holds an advisory lock under a random key. Its rows in
`thread_locks` name that key, and count only while the session lasts. Every transaction of a run
first locks the run's row, so the row cannot pass to another run until that transaction has ended.
"""

import os
import threading
import weakref
from secrets import randbits
from typing import Any, NamedTuple

import psycopg

from loadplan.core.errors import StorageError
from loadplan.storage.database import driver
from loadplan.storage.fence import ThreadLock
from loadplan.storage.locks import Locks
from loadplan.storage.postgres.database import SESSION_ENDED, PostgresDatabase

_INSERT = """
    WITH own AS (SELECT pg_try_advisory_xact_lock_shared(%(session)s) AS ended),
    taken AS (
        INSERT INTO thread_locks (thread_id, token, session, worker)
        SELECT %(thread)s, %(token)s, %(session)s, %(worker)s FROM own WHERE NOT ended
        ON CONFLICT DO NOTHING RETURNING true)
    SELECT ended, EXISTS (SELECT FROM taken) FROM own
"""
_DELETE_STALE = f"""
    DELETE FROM thread_locks WHERE thread_id IN (
        SELECT thread_id FROM thread_locks WHERE thread_id = %(thread)s AND {SESSION_ENDED}
        FOR UPDATE SKIP LOCKED)
    RETURNING true
"""
_DELETE_OWN = f"""
    DELETE FROM thread_locks WHERE thread_id = %(thread)s AND token = %(token)s
    RETURNING NOT {SESSION_ENDED}
"""
_IS_HELD = f"SELECT NOT {SESSION_ENDED} FROM thread_locks WHERE thread_id = %(thread)s"


class _LockConnection(NamedTuple):
    key: int
    pid: int
    close: "weakref.finalize[..., Any]"


class PostgresLocks(Locks):
    can_be_lost = True

    def __init__(self, database: PostgresDatabase) -> None:
        super().__init__(database.location)
        self._database = database
        self._mutex = threading.Lock()
        self._session: _LockConnection | None = None

    def is_held(self, thread: str) -> bool:
        return self._execute(_IS_HELD, thread=thread) == (True,)

    def close(self) -> None:
        """End this process's session, which frees every lock that it holds."""
        if session := self._session:
            session.close()

    def _acquire(self, lock: ThreadLock) -> bool:
        session = self._open_session()
        row = {"thread": lock.thread, "token": lock.token, "worker": lock.for_worker}
        try:
            ended, taken = self._execute(_INSERT, **row, session=session.key)
        except BaseException:
            self._release(lock)  # The row may have been stored, and only the reply lost.
            raise

        if ended:
            session.close()
            return self._acquire(lock)
        if not taken and self._execute(_DELETE_STALE, thread=lock.thread):
            return self._acquire(lock)
        return bool(taken)

    def _release(self, lock: ThreadLock) -> None:
        try:
            if self._execute(_DELETE_OWN, thread=lock.thread, token=lock.token) != (True,):
                lock.lost = True
        except StorageError:
            # Otherwise the row would block its thread for as long as this process lives.
            lock.lost = True
            self.close()

    def _verify(self, lock: ThreadLock) -> None:
        with self._database.write():
            pass

    def _open_session(self) -> _LockConnection:
        with self._mutex, self._database.errors():
            session = self._session
            if session is None or not session.close.alive or session.pid != os.getpid():
                key, pid, connection = randbits(63), os.getpid(), self._database.connect_directly()
                close = weakref.finalize(self, _close, connection, pid)
                connection.execute("SELECT pg_advisory_lock(%s)", [key])
                session = self._session = _LockConnection(key, pid, close)
            return session

    def _execute(self, statement: str, **values: Any) -> tuple[Any, ...]:
        """Run a statement that commits itself, and return its first row."""
        with self._database.read() as connection:
            return driver(connection).execute(statement, values).fetchone() or ()


def _close(connection: psycopg.Connection[Any], pid: int) -> None:
    if pid == os.getpid():  # A forked child must not end its parent's session.
        connection.close()

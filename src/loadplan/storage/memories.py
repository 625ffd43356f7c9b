"""LangGraph's SQLite Store, for memories, made to serve async calls and to outlast forks."""

import sqlite3
import threading
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from filelock import FileLock
from langgraph.store.base import Op, Result
from langgraph.store.sqlite import SqliteStore

from loadplan.blocking import run_blocking
from loadplan.storage.database import storage_errors
from loadplan.storage.forks import watch_forks
from loadplan.storage.sqlite import BUSY_SECONDS, make_durable, scrub_sqlite


class SqliteMemories(SqliteStore):
    lock: Any

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self.lock = lock = threading.RLock()
        with storage_errors(path), FileLock(path.with_name("migrate.lock")):
            super().__init__(self.conn)
            self.lock = lock  # LangGraph has put one of its own there, which is not re-entrant.
            watch_forks(self)
            self.setup()

    @property
    def conn(self) -> sqlite3.Connection:
        """The connection, opened again after a fork. The Store uses it only under its `lock`."""
        with self.lock:
            if self._connection is None:
                self._connection = sqlite3.connect(
                    self._path, check_same_thread=False, timeout=BUSY_SECONDS, isolation_level=None
                )
                self._close = weakref.finalize(self, self._connection.close)
                make_durable(self._connection)
                SqliteStore(self._connection)  # This registers the SQL functions that it uses.
            return self._connection

    @conn.setter
    def conn(self, _: Any) -> None:
        """Ignore the connection that LangGraph's constructor stores."""

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        with storage_errors(self._path):
            return super().batch(ops)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await run_blocking(self.batch, ops)

    def scrub(self) -> None:
        with storage_errors(self._path), self.lock:
            scrub_sqlite(self.conn, self._path)

    def close(self) -> None:
        with self.lock:
            if self._connection is not None:
                self._close()
                self._connection = None

    def before_fork(self) -> None:
        self.lock.acquire()
        self.close()

    def after_fork(self, *, in_child: bool) -> None:
        self.lock.release()

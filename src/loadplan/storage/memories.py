"""LangGraph's SQLite Store, which holds memories, made to serve async calls too."""

import sqlite3
import weakref
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock
from langgraph.store.base import Op, Result
from langgraph.store.sqlite import SqliteStore

from loadplan.blocking import run_blocking
from loadplan.storage.database import storage_errors
from loadplan.storage.sqlite import BUSY_SECONDS, scrub_sqlite


class SqliteMemories(SqliteStore):
    def __init__(self, path: Path) -> None:
        self._path = path
        with storage_errors(path), FileLock(path.with_name("migrate.lock")):
            connection = sqlite3.connect(
                path, check_same_thread=False, timeout=BUSY_SECONDS, isolation_level=None
            )
            weakref.finalize(self, connection.close)
            super().__init__(connection)
            self.setup()

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        with storage_errors(self._path):
            return super().batch(ops)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await run_blocking(self.batch, ops)

    def scrub(self) -> None:
        with storage_errors(self._path), self.lock:
            scrub_sqlite(self.conn, self._path)

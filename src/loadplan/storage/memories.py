"""LangGraph's SQLite Store, which holds memories, made to serve async calls too."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock
from langgraph.store.base import Op, Result
from langgraph.store.sqlite import SqliteStore

from loadplan.blocking import run_blocking
from loadplan.storage.database import storage_errors
from loadplan.storage.sqlite import OneConnection, scrub_sqlite


class SqliteMemories(OneConnection, SqliteStore):
    def __init__(self, path: Path) -> None:
        with storage_errors(path), FileLock(path.with_name("migrate.lock")):
            super().__init__(path, isolation_level=None)
            self.setup()

    def _prepare(self, connection: sqlite3.Connection) -> None:
        super()._prepare(connection)
        SqliteStore(connection)  # Its constructor registers the SQL functions that it uses.

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        with storage_errors(self._path):
            return super().batch(ops)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await run_blocking(self.batch, ops)

    def scrub(self) -> None:
        with storage_errors(self._path), self.lock:
            scrub_sqlite(self.conn, self._path)

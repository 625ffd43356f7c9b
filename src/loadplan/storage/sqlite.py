"""The database of a workspace that is a folder."""

import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, Table, create_engine, event
from sqlalchemy.dialects import sqlite

from loadplan.core.errors import StorageError
from loadplan.storage.database import Database, storage_errors

BUSY_SECONDS = 15


class SqliteDatabase(Database):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / "loadplan.db"
        engine = create_engine(
            URL.create("sqlite", database=str(self._path)),
            connect_args={"timeout": BUSY_SECONDS},
            max_overflow=-1,
            hide_parameters=True,
        )
        event.listen(engine, "connect", _configure)
        weakref.finalize(self, engine.dispose)
        super().__init__(str(folder), engine)

        with storage_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "migrate.lock"):
                self._migrate()

    def lock(self, name: str, *, shared: bool = False) -> None:
        """SQLite's one writer has the whole database already."""

    def upsert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def scrub(self) -> None:
        """Leave no deleted byte in the database's files."""
        with self.read() as connection:
            scrub_sqlite(connection.connection.driver_connection, self._path)

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        with storage_errors(self._path), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def _begin(self) -> Iterator[Connection]:
        with storage_errors(self._path), self._engine.begin() as connection:
            # A deferred transaction that has read fails, without waiting, when it comes to write.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection


def _configure(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def scrub_sqlite(connection: Any, path: Path) -> None:
    """Rewrite a SQLite file without its free pages, and empty its write-ahead log."""
    connection.execute("VACUUM")
    busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if busy:
        raise StorageError(f"{path} is being read, so its log was not emptied. Try again.")

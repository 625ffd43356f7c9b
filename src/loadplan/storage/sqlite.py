"""The database of a workspace that is a folder."""

import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, NullPool, Table, create_engine, event
from sqlalchemy.dialects import sqlite

from loadplan.core.errors import StorageError
from loadplan.storage.database import MOST_CONNECTIONS, Database, driver, storage_errors
from loadplan.storage.fence import ThreadLock
from loadplan.storage.locks import POLL_SECONDS

BUSY_SECONDS = 15
OLD_CHECKPOINTS, MOVED_MARK = "checkpoints.db", "checkpoints.moved"
"""An earlier release's file, and an empty one by which a migration says that it has copied it."""
_OLDEST_SQLITE = (3, 35)  # The first with RETURNING.


class SqliteDatabase(Database):
    def __init__(self, folder: Path) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise StorageError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and a workspace in a folder "
                "needs 3.35 or later. Use a newer build of Python, or PostgreSQL."
            )

        self.folder = folder
        self._path = folder / "loadplan.db"
        self._writer = threading.Lock()
        # A pool of our own: SQLAlchemy's takes longer to lend a connection than most queries take.
        self._idle: list[Connection] = []
        self._room = threading.Semaphore(MOST_CONNECTIONS)

        engine = create_engine(
            URL.create("sqlite", database=str(self._path)),
            connect_args={"timeout": BUSY_SECONDS, "check_same_thread": False},
            poolclass=NullPool,
            hide_parameters=True,
        )
        event.listen(engine, "connect", _configure)
        weakref.finalize(self, _close_all, self._idle)
        super().__init__(str(folder), engine)

        with storage_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "migrate.lock"):
                self._migrate()
                if (folder / MOVED_MARK).exists():
                    (folder / OLD_CHECKPOINTS).unlink(missing_ok=True)
                    (folder / MOVED_MARK).unlink()

    def close(self) -> None:
        _close_all(self._idle)

    def after_fork(self, *, in_child: bool) -> None:
        if in_child:  # Connections that were in use stay the parent's.
            self._writer, self._room = threading.Lock(), threading.Semaphore(MOST_CONNECTIONS)
            self._idle.clear()

    def lock(self, name: str, *, shared: bool = False) -> None:
        """Do nothing: SQLite's one writer has the whole database already."""

    def upsert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def scrub(self) -> None:
        """Leave no deleted byte in the database's files."""
        with self.read() as connection:
            connection.info.pop("sync", None)
            make_durable(driver(connection))
            scrub_sqlite(driver(connection), self._path)

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        with self._room, storage_errors(self._path):
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._engine.connect()

            try:
                yield connection
                connection.rollback()
            except BaseException:
                connection.close()
                raise
            self._idle.append(connection)

    @contextmanager
    def _begin(self, lock: ThreadLock | None, sync: bool) -> Iterator[Connection]:
        with storage_errors(self._path):
            # SQLite waits by sleeping and trying again, which starves some of many writers.
            if not self._writer.acquire(timeout=BUSY_SECONDS):
                raise sqlite3.OperationalError("database is locked")
            try:
                with self._connect() as connection, connection.begin():
                    if connection.info.get("sync") != sync:
                        level = "FULL" if sync else "NORMAL"
                        driver(connection).execute(f"PRAGMA synchronous={level}")
                        connection.info["sync"] = sync
                    # A deferred transaction that has read fails, without waiting, when it writes.
                    driver(connection).execute("BEGIN IMMEDIATE")
                    yield connection
            finally:
                self._writer.release()


def _close_all(connections: list[Connection]) -> None:
    with suppress(IndexError):
        while True:
            connections.pop().close()


def make_durable(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    # Without this, macOS leaves a commit in the disk's own cache.
    connection.execute("PRAGMA fullfsync=ON")


def _configure(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")
    make_durable(connection)


def scrub_sqlite(connection: Any, path: Path) -> None:
    """Rewrite a SQLite file without its free pages, and empty its write-ahead log."""
    connection.execute("VACUUM")

    # SQLite waits for readers and writers, but not for one that is emptying the log itself, as the
    # first to commit after a VACUUM does.
    deadline = time.monotonic() + BUSY_SECONDS
    while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        if time.monotonic() >= deadline:
            raise StorageError(f"{path} is being read, so its log was not emptied. Try again.")
        time.sleep(POLL_SECONDS)

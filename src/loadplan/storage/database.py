"""The workspace's SQL database: transactions, migrations and clear errors."""

import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, MetaData, Table, create_engine, event, inspect
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from loadplan.core.errors import StorageError

metadata = MetaData()

BUSY_SECONDS = 15
_MIGRATIONS = Path(__file__).parent / "migrations"


class Database:
    """One database, shared by threads and by processes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / "loadplan.db"
        self._open = threading.local()
        self._engine = create_engine(
            URL.create("sqlite", database=str(self._path)),
            connect_args={"timeout": BUSY_SECONDS},
            max_overflow=-1,
            hide_parameters=True,
        )
        event.listen(self._engine, "connect", _configure)
        weakref.finalize(self, self._engine.dispose)

        with storage_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "migrate.lock"):
                self._migrate()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Give a connection to read from. Inside `write`, it sees that transaction."""
        if (current := getattr(self._open, "connection", None)) is not None:
            yield current
            return
        with storage_errors(self._path), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Give a transaction, durable once it ends. Nested calls join the outer one."""
        if (current := getattr(self._open, "connection", None)) is not None:
            yield current
            return
        with storage_errors(self._path), self._engine.begin() as connection:
            # A deferred transaction that has read fails, without waiting, when it comes to write.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            self._open.connection = connection
            try:
                yield connection
            finally:
                self._open.connection = None

    def upsert(self, table: Table) -> sqlite.Insert:
        """Return an INSERT that takes an ON CONFLICT clause."""
        return sqlite.insert(table)

    def scrub(self) -> None:
        """Leave no deleted byte in the database's files."""
        with self.read() as connection:
            scrub_sqlite(connection.connection.driver_connection, self._path)

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        known = sorted(path.name[:4] for path in (_MIGRATIONS / "versions").glob("[0-9]*.py"))
        with self.read() as connection:
            current = None
            if inspect(connection).has_table("alembic_version"):
                current = connection.exec_driver_sql("SELECT * FROM alembic_version").scalar()

        if current == known[-1]:
            return
        if current is not None and current not in known:
            raise StorageError(
                f"{self.folder} was written by a newer Loadplan (schema {current}). "
                "Upgrade Loadplan to open it."
            )

        # Alembic is slow to import and seldom needed.
        from alembic import command
        from alembic.config import Config

        with self.write() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")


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


@contextmanager
def storage_errors(place: Path) -> Iterator[None]:
    """Turn a full disk, a locked database and their like into one clear error."""
    try:
        yield
    except IntegrityError:
        raise
    except (DBAPIError, sqlite3.DatabaseError, OSError) as error:
        cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        raise StorageError(
            f"{place}: {cause}. What was saved before is intact; mend the cause and try again."
        ) from error

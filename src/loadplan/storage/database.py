"""The workspace's SQL database: transactions, migrations and clear errors."""

import sqlite3
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, Table, inspect
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from loadplan.core.errors import StorageError

metadata = MetaData()

_MIGRATIONS = Path(__file__).parent / "migrations"


class Database(ABC):
    """One database, shared by threads and by processes.

    Writes follow one another, except that on PostgreSQL the runs of different threads write side
    by side. A run that writes rows which are not its thread's own must `lock` them.
    """

    def __init__(self, location: str, engine: Engine) -> None:
        self.location = location
        """As it may be shown to a person: without a password."""
        self._engine = engine
        self._open = threading.local()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Give a connection to read from. Inside `write`, it sees that transaction."""
        if (current := getattr(self._open, "connection", None)) is not None:
            yield current
            return
        with self._connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Give a transaction, durable once it ends. Nested calls join the outer one."""
        if (current := getattr(self._open, "connection", None)) is not None:
            yield current
            return
        with self._begin() as connection:
            self._open.connection = connection
            try:
                yield connection
            finally:
                self._open.connection = None

    @abstractmethod
    def lock(self, name: str, *, shared: bool = False) -> None:
        """Inside `write`, wait for a named lock and keep it until the transaction ends."""

    @abstractmethod
    def upsert(self, table: Table) -> sqlite.Insert:
        """Return an INSERT that takes an ON CONFLICT clause."""

    @abstractmethod
    def scrub(self) -> None:
        """Clear deleted rows away, as far as the back end can."""

    def close(self) -> None:
        self._engine.dispose()

    @abstractmethod
    def _connect(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def _begin(self) -> AbstractContextManager[Connection]: ...

    def _migrate(self) -> None:
        """Bring the schema up to date. The caller keeps other processes out meanwhile."""
        known = sorted(path.name[:4] for path in (_MIGRATIONS / "versions").glob("[0-9]*.py"))
        with self.read() as connection:
            current = None
            if inspect(connection).has_table("alembic_version"):
                current = connection.exec_driver_sql("SELECT * FROM alembic_version").scalar()

        if current == known[-1]:
            return
        if current is not None and current not in known:
            raise StorageError(
                f"{self.location} was written by a newer Loadplan (schema {current}), or by "
                "another program. Upgrade Loadplan to open it."
            )

        # Alembic is slow to import and seldom needed.
        from alembic import command
        from alembic.config import Config

        with self.write() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")


@contextmanager
def storage_errors(place: Path | str, *also: type[Exception]) -> Iterator[None]:
    """Turn a full disk, a locked database and their like into one clear error."""
    expected: tuple[type[Exception], ...] = (DBAPIError, sqlite3.DatabaseError, OSError, *also)
    try:
        yield
    except IntegrityError:
        raise
    except expected as error:
        cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        # PostgreSQL's further lines may quote a row.
        first_line = str(cause).partition("\n")[0]
        raise StorageError(
            f"{place}: {first_line}. What was saved before is intact; mend the cause and try again."
        ) from error

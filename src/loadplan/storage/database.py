"""The workspace's SQL database: transactions, migrations and clear errors."""

import sqlite3
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Connection, Engine, Executable, MetaData, Row, Table, inspect
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from loadplan.core.errors import StorageError
from loadplan.storage.fence import ThreadLock, current_lock, unfenced
from loadplan.storage.forks import watch_forks

metadata = MetaData()

_MIGRATIONS = Path(__file__).parent / "migrations"

MOST_CONNECTIONS = 20
"""In one workspace's pool. A caller that finds them all in use waits for one."""


class _Open(threading.local):
    """The connection that this OS thread is using, for nested calls to share."""

    connection: Connection | None = None
    writing = False
    syncing = False


class _Compiled(NamedTuple):
    sql: str
    constants: dict[str, Any]
    order: list[str] | None
    """The names of the parameters, for a driver that takes them by position."""


class Database(ABC):
    """One database, shared by threads and by processes.

    Writes follow one another, except that on PostgreSQL the runs of different threads write side
    by side. A run that writes rows which are not its thread's own must `lock` them.

    A `read` or `write` block begins and ends on one OS thread, and waits for no model or tool.
    """

    def __init__(self, location: str, engine: Engine) -> None:
        self.location = location
        """As it may be shown to a person: without a password."""
        self._engine = engine
        self._open = _Open()
        self._compiled: dict[ClauseElement, _Compiled] = {}
        watch_forks(self)

    @property
    def writing(self) -> bool:
        """Whether this OS thread is inside `write`, so other writers may be waiting for it."""
        return self._open.writing

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Give a connection to read from. Inside `write`, it sees that transaction."""
        # Callers that each held one connection and waited for a second could empty the pool.
        if self._open.connection is not None:
            yield self._open.connection
            return

        with self._connect() as connection:
            self._open.connection = connection
            try:
                yield connection
            finally:
                self._open.connection = None

    @contextmanager
    def write(self, *, late: bool = False, sync: bool = False) -> Iterator[Connection]:
        """Give a transaction, durable once it ends. Nested calls join the outer one.

        Inside a lock's `fence`, it is refused once the lock is released or lost. A `late` write
        is refused only if the lock was lost. If the lock has `lazy_sync`, only a write with `sync`
        waits for the disk, and it makes all earlier ones outlast a power cut too.
        """
        outer = self._open.connection
        if outer is not None and self._open.writing:
            assert self._open.syncing or not sync, "The outer transaction must ask for `sync`."
            yield outer
            return

        lock = current_lock(self.location)
        sync = sync or not (lock and lock.lazy_sync)
        with lock.writing(late=late) if lock else nullcontext():
            unsaved = list(lock.unsaved) if lock else []
            with self._begin(lock, sync) as connection:
                self._open.connection = connection
                self._open.writing, self._open.syncing = True, sync
                try:
                    for save in unsaved:
                        save()
                    yield connection
                finally:
                    self._open.connection, self._open.writing = outer, False
            if lock:
                del lock.unsaved[: len(unsaved)]
                lock.is_synced = sync

    def flush(self, lock: ThreadLock) -> None:
        """Make the writes that a run has put off."""
        if lock.unsaved:
            with lock.fence(), self.write():
                pass

    def run(self, statement: ClauseElement, /, **values: Any) -> list[Any]:
        """Run a statement and return its rows as tuples. One that writes belongs inside `write`.

        This is for the statements of every step, on which SQLAlchemy would spend several times
        what the database does. Each is compiled once and kept, so it must be a constant, always
        be given the same parameters, and need no conversion of its values.
        """
        compiled = self._compiled.get(statement) or self._compile(statement, list(values))
        values = compiled.constants | values
        parameters = values if compiled.order is None else [values[n] for n in compiled.order]

        current = self._open.connection
        with self._connect() if current is None else nullcontext(current) as connection:
            cursor = driver(connection).execute(compiled.sql, parameters)
            return cursor.fetchall() if cursor.description else []

    def scalar(self, statement: ClauseElement, /, **values: Any) -> Any:
        """Return the first value that `run` gives, or None."""
        rows = self.run(statement, **values)
        return rows[0][0] if rows else None

    def rows(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        """Return all the rows of a query. Unlike those of `run`, it need not be a constant."""
        with self.read() as connection:
            return connection.execute(query).all()

    def column(self, query: Executable) -> list[Any]:
        """Return the first value of each row of a query."""
        return [row[0] for row in self.rows(query)]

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
        # The pool itself is kept: a connection that a late write returns to it is closed with it.
        self._engine.pool.dispose()

    def before_fork(self) -> None:
        self.close()

    def after_fork(self, *, in_child: bool) -> None:
        if in_child:  # Connections that were in use stay the parent's.
            self._engine.dispose(close=False)

    @abstractmethod
    def _connect(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def _begin(self, lock: ThreadLock | None, sync: bool) -> AbstractContextManager[Connection]: ...

    def _compile(self, statement: ClauseElement, names: list[str]) -> _Compiled:
        made: Any = statement.compile(dialect=self._engine.dialect, column_keys=names)
        compiled = self._compiled[statement] = _Compiled(str(made), made.params, made.positiontup)
        return compiled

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

        with unfenced(), self.write() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")


def driver(connection: Connection) -> Any:
    """Return the sqlite3 or psycopg connection under SQLAlchemy's."""
    return connection.connection.driver_connection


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

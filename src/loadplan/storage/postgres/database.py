"""A workspace's database on PostgreSQL.

A run does all its work in the one session that holds its thread's lock. That is the fence: when the
session ends, for whatever reason, the lock and the means to write are gone together.
"""

import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from typing import Any, cast

import psycopg
from sqlalchemy import Connection, Table, create_engine
from sqlalchemy.dialects import postgresql, sqlite

from loadplan.core.errors import StorageError
from loadplan.storage.database import Database, metadata, storage_errors
from loadplan.storage.locks import POLL_SECONDS
from loadplan.storage.postgres.address import Address
from loadplan.storage.tables import embeddings

_IDLE_CONNECTIONS = 20
_SET_UP_SECONDS = 300
_OLDEST_PGVECTOR = (0, 7)  # For halfvec.
_CLEARS_SAMPLES = (18,)

# ANALYZE leaves the old samples of a table that is now empty.
_CLEAR_SAMPLES = """
    SELECT pg_clear_attribute_stats(schemaname::text, tablename::text, attname::text, inherited)
    FROM pg_stats JOIN pg_class ON relname = tablename
    WHERE schemaname = current_schema() AND pg_table_is_visible(oid) AND tablename = ANY(%s)
      AND reltuples = 0 AND pg_has_role(relowner, 'USAGE')
"""

# A process that freezes or vanishes must not keep its locks for ever.
_SETTINGS = """
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '30s';
    SET idle_session_timeout = 0;
    SET lock_timeout = '120s';
    SET tcp_keepalives_idle = 15;
    SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3;
    SET jit = off;
"""


@dataclass
class Session:
    """The connection that holds a thread's lock."""

    thread: str
    connection: Connection
    in_use: threading.RLock = field(default_factory=threading.RLock)
    """A node, its tools and the saver take turns."""
    released: bool = False
    """The lock was given up in good order, and not lost."""

    @property
    def lost(self) -> bool:
        connection = self.connection
        return connection.closed or connection.invalidated or driver(connection).closed


class PostgresDatabase(Database):
    def __init__(self, url: str) -> None:
        self.address = Address(url)
        self.session: ContextVar[Session | None] = ContextVar("session", default=None)
        engine = create_engine(
            "postgresql+psycopg://",
            creator=partial(_open, self.address),
            isolation_level="AUTOCOMMIT",
            pool_size=_IDLE_CONNECTIONS,
            max_overflow=-1,
            pool_use_lifo=True,
            pool_pre_ping=True,
            hide_parameters=True,
            use_native_hstore=False,
        )
        weakref.finalize(self, engine.dispose)
        super().__init__(str(self.address), engine)

    def set_up(self, *libraries: Callable[[], None]) -> None:
        """Create or upgrade the extension, the schema and the libraries' tables."""
        with self.errors(), self._engine.connect() as connection:
            try:
                if not try_lock(connection, lock_key("set-up"), _SET_UP_SECONDS):
                    raise StorageError(f"{self.location} is being upgraded. Try again later.")
                self._require_utf8(connection)
                self._require_pgvector(connection)
                self._migrate()
                for set_up in libraries:
                    set_up()
            finally:
                connection.invalidate()  # Which frees the lock.

    def connect(self) -> Connection:
        """Take a connection from the pool, for the caller to close."""
        with self.errors():
            return self._engine.connect()

    def errors(self) -> Any:
        return storage_errors(self.location, psycopg.Error)

    def lock(self, name: str, *, shared: bool = False) -> None:
        with self.write() as connection:
            _lock(connection, name, shared)

    def upsert(self, table: Table) -> sqlite.Insert:
        # The two take the same clauses, but share no type that says so.
        return cast(sqlite.Insert, postgresql.insert(table))

    def scrub(self) -> None:
        # Texts that wait to be embedded may be the erased ones. Their ingest does without.
        with self.write() as connection:
            connection.execute(embeddings.delete())
        self.vacuum(*metadata.tables, "passage_vectors", "passage_words")

    def vacuum(self, *tables: str) -> None:
        """Free deleted rows' space, and renew the planner's samples, which quote rows."""
        with self.errors(), self._engine.connect() as connection:
            connection.exec_driver_sql(f"VACUUM (ANALYZE) {', '.join(tables)}")
            if (connection.dialect.server_version_info or ()) >= _CLEARS_SAMPLES:
                driver(connection).execute(_CLEAR_SAMPLES, [list(tables)])

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        if session := self.session.get():
            with session.in_use:
                # After a time-out, a tool may still record its outcome when the run is over.
                if not session.released:
                    with self._through(session):
                        yield session.connection
                    return

        with self.errors(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def _begin(self) -> Iterator[Connection]:
        with self._connect() as connection, driver(connection).transaction():
            session = self.session.get()
            if session is None or session.released:
                # Ingests, withdrawals and the like follow one another, as they do on SQLite.
                _lock(connection, "writer", shared=False)
            yield connection

    @contextmanager
    def _through(self, session: Session) -> Iterator[None]:
        if session.lost:
            raise self._lost(session.thread)
        try:
            with self.errors():
                yield
        except StorageError as error:
            if session.lost:
                raise self._lost(session.thread) from error
            raise

    def _lost(self, thread: str) -> StorageError:
        return StorageError(
            f'This run lost thread "{thread}": its connection to {self.location} ended, or a '
            "worker took over. It can save nothing more. Resume the thread if nobody has."
        )

    def _require_utf8(self, connection: Connection) -> None:
        """Any other encoding would work until the first text that it cannot hold."""
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise StorageError(
                f"{self.location} is encoded in {encoding}, and Loadplan needs UTF8. "
                "Make a database with: createdb --encoding UTF8 --template template0 NAME"
            )

    def _require_pgvector(self, connection: Connection) -> None:
        installed = "SELECT extversion FROM pg_extension WHERE extname = 'vector'"
        if connection.exec_driver_sql(installed).scalar() is None:
            try:
                driver(connection).execute("CREATE EXTENSION vector")
            except psycopg.Error as error:
                raise StorageError(
                    f"{self.location}: {error.diag.message_primary}. Install pgvector on the "
                    "server, and have a superuser run CREATE EXTENSION vector in this database."
                ) from error

        version = connection.exec_driver_sql(installed).scalar_one()
        if tuple(map(int, version.split(".")[:2])) < _OLDEST_PGVECTOR:
            raise StorageError(
                f"{self.location} has pgvector {version}. Upgrade it to 0.7 or later."
            )


def driver(connection: Connection) -> psycopg.Connection[Any]:
    return cast(psycopg.Connection[Any], connection.connection.driver_connection)


def lock_key(*name: str) -> int:
    return int.from_bytes(sha256(repr(("loadplan", *name)).encode()).digest()[:8]) >> 1


def try_lock(connection: Connection, key: int, wait: float, label: str | None = None) -> bool:
    """Take a lock for the session, which other sessions then see under the `label`."""
    # By polling: a statement that waits holds a snapshot, which CREATE INDEX waits for in turn.
    deadline = time.monotonic() + wait
    if label:
        driver(connection).execute("SELECT set_config('application_name', %s, false)", [label])
    while not connection.exec_driver_sql("SELECT pg_try_advisory_lock(%s)", (key,)).scalar():
        if time.monotonic() >= deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True


def _lock(connection: Connection, name: str, shared: bool) -> None:
    take = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
    driver(connection).execute(f"SELECT {take}(%s)", [lock_key(name)])


def _open(address: Address) -> psycopg.Connection[Any]:
    try:
        connection = psycopg.connect(**address.parameters(), autocommit=True)
    except psycopg.OperationalError as error:
        cause = str(error).partition("\n")[0]
    else:
        connection.execute(_SETTINGS)
        return connection

    # Outside the handler, because psycopg's error and its frames hold the password.
    raise StorageError(
        f"{address} cannot be opened: {cause}. Check the URL, and that the server is running."
    )

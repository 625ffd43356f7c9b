"""A workspace's database on PostgreSQL. A run takes a connection only for each transaction."""

import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from typing import Any, cast

import psycopg
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Table, create_engine
from sqlalchemy.dialects import postgresql, sqlite

from loadplan.core.errors import InputError, StorageError
from loadplan.langgraph_internals import POSTGRES_SAVER_TABLES
from loadplan.storage.database import MOST_CONNECTIONS, Database, driver, metadata, storage_errors
from loadplan.storage.fence import ThreadLock
from loadplan.storage.locks import POLL_SECONDS
from loadplan.storage.tables import embeddings

_SET_UP_SECONDS = 300
_FULL_SERVER_SECONDS = 120
_TRIES_ALONE = 3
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


SESSION_ENDED = "pg_try_advisory_xact_lock_shared(session)"
"""True of a row of `thread_locks` whose process no longer has its session."""

# The advisory lock on the token only lets a takeover find this transaction and end it.
_FENCE = f"""
    SELECT pg_advisory_xact_lock_shared(token) FROM thread_locks
    WHERE thread_id = %s AND token = %s AND NOT {SESSION_ENDED} FOR SHARE
"""


# Notice a peer that is gone within about half a minute. The URL may say otherwise.
_DEFAULTS = {
    "application_name": "loadplan",
    "client_encoding": "utf8",
    "connect_timeout": "10",
    "keepalives_idle": "15",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}


class Address:
    """A database's URL, held so that a traceback that prints its variables shows no password."""

    def __init__(self, url: str) -> None:
        self._given = _parse(url)

    def parameters(self) -> dict[str, Any]:
        return _DEFAULTS | self._given

    def __str__(self) -> str:
        user, host, port, name = (self._given.get(key, "") for key in _SHOWN)
        if host.startswith("/"):
            host = host.replace("/", "%2F")
        elif ":" in host:
            host = f"[{host}]"
        return f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{name}"


_SHOWN = ("user", "host", "port", "dbname")


def _parse(url: str) -> dict[str, str]:
    try:
        given = {key: str(value) for key, value in conninfo_to_dict(url).items()}
    except (ProgrammingError, UnicodeError):
        given = None  # libpq's message quotes the URL, so it must not become the error's context.

    # A password with a bare @ or / in it spills into these, which errors do show.
    if given is not None:
        spilled = "@" in given.get("host", "") + given.get("dbname", "")
        if not spilled and not given.get("port", "").strip("0123456789,"):
            return given
    raise InputError(
        "The workspace's URL cannot be read. Write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with any @ : / ? # or % in the password percent-encoded."
    )


class PostgresDatabase(Database):
    def __init__(self, url: str) -> None:
        self.address = Address(url)
        self._in_use: set[Connection] = set()
        engine = create_engine(
            "postgresql+psycopg://",
            creator=partial(_open, self.address),
            isolation_level="AUTOCOMMIT",
            pool_size=MOST_CONNECTIONS,
            max_overflow=0,
            pool_timeout=None,
            pool_use_lifo=True,
            pool_pre_ping=True,
            hide_parameters=True,
            use_native_hstore=False,
        )
        weakref.finalize(self, engine.dispose)
        super().__init__(str(self.address), engine)

    def set_up(self, *libraries: Callable[[], None]) -> None:
        """Create or upgrade the schema and the libraries' tables."""
        with self.errors(), self._engine.connect() as connection:
            try:
                if not _try_lock(connection, _lock_key("set-up"), _SET_UP_SECONDS):
                    raise StorageError(f"{self.location} is being upgraded. Try again later.")
                self._require_utf8(connection)
                self._migrate()
                for set_up in libraries:
                    set_up()
            finally:
                connection.invalidate()  # Which frees the lock.

    def connect_directly(self) -> psycopg.Connection[Any]:
        """Open a connection outside the pool, for the caller to close."""
        return _open(self.address)

    def after_fork(self, *, in_child: bool) -> None:
        super().after_fork(in_child=in_child)
        if in_child:
            self._in_use = set()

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
        self.vacuum(*metadata.tables, "passage_words", *POSTGRES_SAVER_TABLES)

    def vacuum(self, *tables: str) -> None:
        """Free deleted rows' space, and renew the planner's samples, which quote rows."""
        with self.errors(), self._engine.connect() as connection:
            connection.exec_driver_sql(f"VACUUM (ANALYZE) {', '.join(tables)}")
            if (connection.dialect.server_version_info or ()) >= _CLEARS_SAMPLES:
                driver(connection).execute(_CLEAR_SAMPLES, [list(tables)])

    @contextmanager
    def _connect(self, lock: ThreadLock | None = None) -> Iterator[Connection]:
        with self.errors(), self._check_out(lock) as connection:
            self._in_use.add(connection)
            try:
                yield connection
            except psycopg.Error:
                # SQLAlchemy does not see the errors of statements that go straight to psycopg.
                if not connection.invalidated and driver(connection).closed:
                    connection.invalidate()
                raise
            finally:
                self._in_use.discard(connection)

    def _check_out(self, lock: ThreadLock | None) -> Connection:
        """Take a connection. If the server allows no more, wait for one of this process's own."""
        deadline = time.monotonic() + _FULL_SERVER_SECONDS
        failures_alone = 0
        while True:
            try:
                return self._engine.connect()
            except StorageError as error:
                # With none in use, one may have come back just now, or the server may be down.
                failures_alone = 0 if self._in_use else failures_alone + 1
                if failures_alone == _TRIES_ALONE or time.monotonic() > deadline:
                    if lock is None:
                        raise
                    lock.lost = True
                    raise lock.error() from error
            time.sleep(POLL_SECONDS)

    @contextmanager
    def _begin(self, lock: ThreadLock | None, sync: bool) -> Iterator[Connection]:
        """Begin a transaction. Whether its commit waits for the disk is the server's setting."""
        with self._connect(lock) as connection, driver(connection).transaction():
            if lock is None or lock.released:
                # Ingests, withdrawals and the like follow one another, as they do on SQLite.
                _lock(connection, "writer", shared=False)
            elif not driver(connection).execute(_FENCE, [lock.thread, lock.token]).rowcount:
                lock.lost = True
                raise lock.error()
            yield connection

    def _require_utf8(self, connection: Connection) -> None:
        """Refuse any other encoding, which would work until the first text that it cannot hold."""
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise StorageError(
                f"{self.location} is encoded in {encoding}, and Loadplan needs UTF8. "
                "Make a database with: createdb --encoding UTF8 --template template0 NAME"
            )


def _lock_key(*name: str) -> int:
    return int.from_bytes(sha256(repr(("loadplan", *name)).encode()).digest()[:8]) >> 1


def _try_lock(connection: Connection, key: int, wait: float) -> bool:
    """Take a lock for the session."""
    # By polling: a statement that waits holds a snapshot, which CREATE INDEX waits for in turn.
    deadline = time.monotonic() + wait
    while not connection.exec_driver_sql("SELECT pg_try_advisory_lock(%s)", (key,)).scalar():
        if time.monotonic() >= deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True


def _lock(connection: Connection, name: str, shared: bool) -> None:
    take = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
    driver(connection).execute(f"SELECT {take}(%s)", [_lock_key(name)])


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

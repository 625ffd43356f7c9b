"""LangGraph's PostgreSQL saver and Store, on the workspace's connections and behind its fence."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.store.postgres import PostgresStore
from psycopg import Cursor
from psycopg.rows import DictRow, dict_row

from loadplan.storage.checkpoints import OnThreads, Serializer
from loadplan.storage.locks import Locks
from loadplan.storage.postgres.database import PostgresDatabase, driver

_NO_CONNECTION: Any = None
"""Both classes reach the database only through `_cursor`."""

_OLDER = """thread_id = %(thread)s AND checkpoint_id < (
    SELECT checkpoint_id FROM checkpoints WHERE thread_id = %(thread)s AND checkpoint_ns = ''
    ORDER BY checkpoint_id DESC LIMIT 1 OFFSET %(skip)s)"""
_UNUSED_BLOBS = """
    DELETE FROM checkpoint_blobs blob WHERE thread_id = %(thread)s AND NOT EXISTS (
        SELECT FROM checkpoints kept
        WHERE kept.thread_id = blob.thread_id AND kept.checkpoint_ns = blob.checkpoint_ns
          AND kept.checkpoint -> 'channel_versions' ->> blob.channel = blob.version)
"""


@contextmanager
def _cursor(database: PostgresDatabase, writes: bool) -> Iterator[Cursor[DictRow]]:
    with (
        database.write() if writes else database.read() as connection,
        driver(connection).cursor(binary=True, row_factory=dict_row) as cursor,
    ):
        yield cursor


class PostgresCheckpoints(OnThreads, PostgresSaver):
    def __init__(self, database: PostgresDatabase, locks: Locks) -> None:
        super().__init__(_NO_CONNECTION, serde=Serializer())
        self._database = database
        self._locks = locks

    def _cursor(self, *, pipeline: bool = False) -> Any:
        return _cursor(self._database, writes=pipeline)

    def put(self, config: RunnableConfig, *args: Any, **kwargs: Any) -> RunnableConfig:
        with self._locks.fenced(str(config["configurable"]["thread_id"])):
            return super().put(_named(config), *args, **kwargs)

    def put_writes(self, config: RunnableConfig, *args: Any, **kwargs: Any) -> None:
        with self._locks.fenced(str(config["configurable"]["thread_id"])):
            super().put_writes(_named(config), *args, **kwargs)

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return super().get_tuple(_named(config))

    def list(self, config: RunnableConfig | None, **which: Any) -> Iterator[CheckpointTuple]:
        # Read to the end, or a caller that stops early would keep the connection.
        return iter([*super().list(config and _named(config), **which)])

    def rewrite(self, thread: str, change: Callable[[str, Any], Any]) -> None:
        """Pass each saved value of a thread through `change(channel, value)`, all or nothing."""
        with self._locks.fenced(thread), self._cursor(pipeline=True) as cursor:
            for table in ("checkpoint_blobs", "checkpoint_writes"):
                read = f"SELECT ctid::text, channel, type, blob FROM {table} WHERE thread_id = %s"
                write = f"UPDATE {table} SET type = %s, blob = %s WHERE ctid = %s::tid"
                for row in cursor.execute(f"{read} AND blob IS NOT NULL", [thread]).fetchall():
                    value = self.serde.loads_typed((row["type"], row["blob"]))
                    if (changed := change(row["channel"], value)) != value:
                        cursor.execute(write, [*self.serde.dumps_typed(changed), row["ctid"]])

    def keep_latest(self, thread: str, count: int) -> int:
        """Delete all but a thread's latest checkpoints, and return how many went."""
        values = {"thread": thread, "skip": count - 1}
        with self._cursor(pipeline=True) as cursor:
            cursor.execute(f"DELETE FROM checkpoint_writes WHERE {_OLDER}", values)
            gone = cursor.execute(f"DELETE FROM checkpoints WHERE {_OLDER}", values).rowcount
            cursor.execute(_UNUSED_BLOBS, values)
        return int(gone)

    def scrub(self) -> None:
        self._database.vacuum("checkpoints", "checkpoint_blobs", "checkpoint_writes")


class PostgresMemories(PostgresStore):
    def __init__(self, database: PostgresDatabase) -> None:
        super().__init__(_NO_CONNECTION)
        self._database = database

    def _cursor(self, *, pipeline: bool = False) -> Any:
        return _cursor(self._database, writes=pipeline)

    def scrub(self) -> None:
        self._database.vacuum("store")


def _named(config: RunnableConfig) -> RunnableConfig:
    """A thread's id may be given as a number or a UUID, which SQLite's saver takes as text."""
    settings = config["configurable"]
    return {**config, "configurable": {**settings, "thread_id": str(settings["thread_id"])}}

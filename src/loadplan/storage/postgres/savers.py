"""LangGraph's PostgreSQL saver and Store, on the workspace's pool of connections."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.store.base import Op, Result
from langgraph.store.postgres import PostgresStore
from psycopg import Cursor
from psycopg.rows import DictRow, dict_row

import loadplan.langgraph_internals as internals
from loadplan.blocking import run_blocking
from loadplan.storage.checkpoints import AsyncSaver, Serializer, is_superseded, lock_of
from loadplan.storage.database import driver
from loadplan.storage.fence import fenced
from loadplan.storage.locks import Locks
from loadplan.storage.postgres.database import PostgresDatabase


@contextmanager
def _cursor(
    database: PostgresDatabase, writes: bool, late: bool = False
) -> Iterator[Cursor[DictRow]]:
    with (
        database.write(late=late) if writes else database.read() as connection,
        driver(connection).cursor(binary=True, row_factory=dict_row) as cursor,
    ):
        yield cursor


class PostgresCheckpoints(internals.CursorOverride, AsyncSaver, PostgresSaver):
    def __init__(self, database: PostgresDatabase, locks: Locks) -> None:
        super().__init__(internals.NO_CONNECTION, serde=Serializer())
        self._database = database
        self._locks = locks

    def open_cursor(self, *, writes: bool) -> Any:
        return _cursor(self._database, writes)

    def put(self, config: RunnableConfig, *args: Any, **kwargs: Any) -> RunnableConfig:
        with fenced(lock_of(self._locks, config)):
            return super().put(_named(config), *args, **kwargs)

    def put_writes(self, config: RunnableConfig, writes: Any, *args: Any, **kwargs: Any) -> None:
        if is_superseded(config, writes):
            return
        with fenced(lock_of(self._locks, config)):
            super().put_writes(_named(config), writes, *args, **kwargs)

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return super().get_tuple(_named(config))

    def list(self, config: RunnableConfig | None, **which: Any) -> Iterator[CheckpointTuple]:
        # Read to the end, or a caller that stops early would keep the connection.
        return iter([*super().list(config and _named(config), **which)])

    def rewrite(self, thread: str, change: internals.Change) -> None:
        """Pass each saved value of a thread through `change(channel, value)`, all or nothing."""
        with self.open_cursor(writes=True) as cursor:
            internals.rewrite_postgres(cursor, self.serde, thread, change)

    def delete_namespace(self, thread: str, namespace: str) -> None:
        with self.open_cursor(writes=True) as cursor:
            internals.delete_namespace(cursor, thread, namespace)

    def keep_latest(self, thread: str, count: int) -> int:
        """Delete all but a thread's latest checkpoints, and return how many were deleted."""
        oldest = internals.oldest_needed(self, thread, count)
        with self.open_cursor(writes=True) as cursor:
            return internals.prune_postgres(cursor, thread, oldest)

    def scrub(self) -> None:
        self._database.vacuum(*internals.POSTGRES_SAVER_TABLES)


class PostgresMemories(internals.CursorOverride, PostgresStore):
    def __init__(self, database: PostgresDatabase) -> None:
        super().__init__(internals.NO_CONNECTION)
        self._database = database

    def open_cursor(self, *, writes: bool) -> Any:
        # The Store belongs to no thread, and a tool may go on using it after its run.
        return _cursor(self._database, writes, late=True)

    def scrub(self) -> None:
        self._database.vacuum(internals.POSTGRES_STORE_TABLE)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await run_blocking(self.batch, ops)


def _named(config: RunnableConfig) -> RunnableConfig:
    """Return a config whose thread id is text. SQLite's saver takes a number or a UUID too."""
    settings = config["configurable"]
    return {**config, "configurable": {**settings, "thread_id": str(settings["thread_id"])}}

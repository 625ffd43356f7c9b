"""LangGraph's PostgreSQL saver and Store, on the workspace's pool of connections."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.store.base import Op, Result
from langgraph.store.postgres import PostgresStore
from psycopg import Cursor
from psycopg.rows import DictRow, dict_row

import loadplan.langgraph_internals as internals
from loadplan.blocking import run_blocking
from loadplan.storage.checkpoints import Serializer, WorkspaceSaver
from loadplan.storage.database import Database, driver
from loadplan.storage.locks import Locks
from loadplan.storage.postgres.database import PostgresDatabase


@contextmanager
def _cursor(database: Database, writes: bool, late: bool = False) -> Iterator[Cursor[DictRow]]:
    with (
        database.write(late=late) if writes else database.read() as connection,
        driver(connection).cursor(binary=True, row_factory=dict_row) as cursor,
    ):
        yield cursor


class PostgresCheckpoints(internals.CursorOverride, WorkspaceSaver, PostgresSaver):
    def __init__(self, database: PostgresDatabase, locks: Locks) -> None:
        super().__init__(internals.NO_CONNECTION, serde=Serializer())
        self.database, self._locks = database, locks

    def open_cursor(self, *, writes: bool) -> Any:
        return _cursor(self.database, writes)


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

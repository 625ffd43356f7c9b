"""LangGraph's SQLite saver, made to serve async calls too, and to be cleaned and pruned."""

import sqlite3
import weakref
import zlib
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from loadplan.blocking import run_blocking
from loadplan.langgraph_internals import Change, prune_sqlite, rewrite_sqlite
from loadplan.storage.database import storage_errors
from loadplan.storage.sqlite import BUSY_SECONDS, scrub_sqlite

_ZIPPED = "+zlib"


class Serializer(JsonPlusSerializer):
    """Loads no class but LangGraph's safe ones, and compresses: a checkpoint is mostly names."""

    def __init__(self) -> None:
        super().__init__(allowed_msgpack_modules=None)

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        kind, data = super().dumps_typed(obj)
        return (kind + _ZIPPED, zlib.compress(data, 1)) if len(data) > 200 else (kind, data)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        kind, body = data
        if kind.endswith(_ZIPPED):
            kind, body = kind.removesuffix(_ZIPPED), zlib.decompress(body)
        return super().loads_typed((kind, body))


class AsyncSaver(BaseCheckpointSaver[str]):
    """Serves async calls with a saver's sync methods."""

    async def aget_tuple(self, *args: Any, **kwargs: Any) -> CheckpointTuple | None:
        return await run_blocking(self.get_tuple, *args, **kwargs)

    async def alist(self, *args: Any, **kwargs: Any) -> AsyncIterator[CheckpointTuple]:
        for saved in await run_blocking(lambda: [*self.list(*args, **kwargs)]):
            yield saved

    async def aput(self, *args: Any, **kwargs: Any) -> Any:
        return await run_blocking(self.put, *args, **kwargs)

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        await run_blocking(self.put_writes, *args, **kwargs)

    async def adelete_thread(self, thread_id: str) -> None:
        await run_blocking(self.delete_thread, thread_id)

    async def aget_delta_channel_history(self, *args: Any, **kwargs: Any) -> Any:
        return await run_blocking(self.get_delta_channel_history, *args, **kwargs)


class Checkpoints(AsyncSaver, SqliteSaver):
    def __init__(self, path: Path) -> None:
        self._path = path
        with storage_errors(path), FileLock(path.with_name("migrate.lock")):
            connection = sqlite3.connect(path, check_same_thread=False, timeout=BUSY_SECONDS)
            weakref.finalize(self, connection.close)
            super().__init__(connection, serde=Serializer())
            self.setup()

    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        # The saver commits even after an error, which would keep half of a rewrite.
        with storage_errors(self._path), super().cursor(transaction=False) as cursor, self.conn:
            yield cursor

    def get_next_version(self, current: str | None, channel: None) -> str:
        # The saver's own add 16 random digits each, which do not compress and which only a
        # saver that stores channels apart needs.
        return f"{int(current.split('.')[0]) + 1 if current else 1:032}"

    def rewrite(self, thread: str, change: Change) -> None:
        """Pass each saved value of a thread through `change(channel, value)`, all or nothing."""
        with self.cursor() as cursor:
            rewrite_sqlite(cursor, self.serde, thread, change)

    def keep_latest(self, thread: str, count: int) -> int:
        """Delete all but a thread's latest checkpoints, and return how many were deleted."""
        with self.cursor() as cursor:
            return prune_sqlite(cursor, thread, count)

    def scrub(self) -> None:
        with self.cursor():
            scrub_sqlite(self.conn, self._path)

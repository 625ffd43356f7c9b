"""LangGraph's savers on the workspace's database, made to serve async calls and to be cleaned."""

import sqlite3
import zlib
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    BaseCheckpointSaver,
    Checkpoint,
    CheckpointTuple,
)
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

import loadplan.langgraph_internals as internals
from loadplan.blocking import run_blocking
from loadplan.core.formats import without_zlib
from loadplan.langgraph_internals import LOCK_TOKEN, next_nodes
from loadplan.storage.database import Database, driver
from loadplan.storage.fence import ThreadLock, fenced
from loadplan.storage.locks import Locks

_DEFLATE = "+d1"
_SHORTEST_COMPRESSED = 48

# A checkpoint is mostly these names. They are part of the stored format: other names need a new
# suffix in place of `_DEFLATE`, and these must then stay for reading.
_NAMES = """
    langchain_core.messages.ai AIMessage tool_calls invalid_tool_calls usage_metadata status answer
    answered citations missing_evidence conflicts reason manifest_id claims removed actions
    asks_user wanted query searches standing hidden replaced grounds salt servers last_write
    since_previous profile tool action outcome v ts id channel_values messages
    langchain_core.messages.human HumanMessage content additional_kwargs response_metadata type
    human name id model_validate_json as_of structured_response working_memory goal constraints done
    open_questions next budget limits max_input_tokens output_reserve evidence_tokens history_tokens
    max_steps max_run_tokens max_run_cost spent steps tokens cost run version head history
    history_room compacted spec previous messages hash tools tainted tenant default user default
    turn manifest reply pending call group offered origins channel_versions __start__
    branch:to:admit branch:to:retrieve branch:to:eligibility branch:to:pack branch:to:generate
    branch:to:gate branch:to:approve branch:to:execute branch:to:compact branch:to:validate
    versions_seen __input__ updated_channels 0000000000000000000000000000000
"""
# Each as MessagePack writes a short string.
DICTIONARY = b"".join(bytes([0xA0 + len(name)]) + name.encode() for name in _NAMES.split())

_OWN_KEYS = frozenset({"run", "working_memory", "budget"})

_OWN_NODES = frozenset(
    {internals.INPUT, "admit", "compact", "eligibility", "pack", "generate"}
    | {"gate", "approve", "execute", "validate"}
)
"""Those that an app cannot replace."""
_NO_SYNC_BEFORE = _OWN_NODES | {"retrieve"}
"""Waiting for the disk is most of what a checkpoint costs, and those before these nodes do not.
They outlast a killed process. After a power cut the run goes on from the last synced one, as it
would have if the power had failed then. An action's intent is synced, with all that came before."""


class Serializer(JsonPlusSerializer):
    """Loads no class but LangGraph's safe ones, and compresses what it saves."""

    def __init__(self) -> None:
        super().__init__(allowed_msgpack_modules=None)

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        kind, data = super().dumps_typed(obj)
        if len(data) < _SHORTEST_COMPRESSED:
            return kind, data
        # With the default sizes, setting the compressor up takes longer than its work.
        compressor = zlib.compressobj(3, wbits=12, memLevel=4, zdict=DICTIONARY)
        return kind + _DEFLATE, compressor.compress(data) + compressor.flush()

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        kind, body = data
        if kind.endswith(_DEFLATE):
            decompressor = zlib.decompressobj(zdict=DICTIONARY)
            kind, body = kind.removesuffix(_DEFLATE), decompressor.decompress(body)
        return super().loads_typed(without_zlib(kind, body))


def with_lock(config: RunnableConfig, lock: ThreadLock) -> RunnableConfig:
    """Return a run's config, naming its lock for the savers and the nodes."""
    return {**config, "configurable": {**config.get("configurable", {}), LOCK_TOKEN: lock.token}}


def _is_superseded(config: RunnableConfig, writes: Sequence[tuple[str, Any]]) -> bool:
    """Say whether these are a context node's own writes, which the next checkpoint will hold.

    Saving them first would only spare a killed run that one node, and any of them may run twice.
    """
    values = {channel for channel, _ in writes if not next_nodes([channel])}
    return LOCK_TOKEN in config["configurable"] and bool(values) and values <= _OWN_KEYS


def _comes_before(nodes: frozenset[str], config: RunnableConfig, checkpoint: Checkpoint) -> bool:
    """Say whether a checkpoint of the outermost graph goes on with these nodes and no others."""
    following = next_nodes(checkpoint["channel_values"])
    return bool(following) and nodes.issuperset(following) and not internals.is_nested(config)


def _is_urgent(writes: Sequence[tuple[str, Any]]) -> bool:
    """Say whether these are a pause, a decision or an error. After others, a checkpoint follows."""
    return any(channel in WRITES_IDX_MAP for channel, _ in writes)


class WorkspaceSaver(BaseCheckpointSaver[str]):
    """What the workspace adds to LangGraph's saver for either back end."""

    database: Database
    _locks: Locks

    def open_cursor(self, *, writes: bool) -> AbstractContextManager[Any]:
        raise NotImplementedError

    def put(
        self, config: RunnableConfig, checkpoint: Checkpoint, *args: Any, **kwargs: Any
    ) -> RunnableConfig:
        sync = not _comes_before(_NO_SYNC_BEFORE, config, checkpoint)
        with fenced(self._lock_of(config)), self.database.write(sync=sync):
            return super().put(_named(config), checkpoint, *args, **kwargs)

    def put_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        if _is_superseded(config, writes):
            return
        with fenced(self._lock_of(config)), self.database.write(sync=_is_urgent(writes)):
            super().put_writes(_named(config), writes, task_id, task_path)

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return super().get_tuple(_named(config))

    def list(self, config: RunnableConfig | None, **which: Any) -> Iterator[CheckpointTuple]:
        # Read to the end, or a caller that stops early would keep the connection.
        return iter([*super().list(config and _named(config), **which)])

    def rewrite(self, thread: str, change: internals.Change) -> None:
        """Pass each saved value of a thread through `change(channel, value)`, all or nothing."""
        with self.open_cursor(writes=True) as cursor:
            internals.rewrite(cursor, self.serde, thread, change)

    def delete_namespace(self, thread: str, namespace: str) -> None:
        with self.open_cursor(writes=True) as cursor:
            internals.delete_namespace(cursor, thread, namespace)

    def keep_latest(self, thread: str, count: int) -> int:
        """Delete all but a thread's latest checkpoints, and return how many were deleted."""
        oldest = internals.oldest_needed(self, thread, count)
        with self.open_cursor(writes=True) as cursor:
            return internals.prune(cursor, thread, oldest)

    async def aget_tuple(self, *args: Any, **kwargs: Any) -> CheckpointTuple | None:
        return await run_blocking(self.get_tuple, *args, **kwargs)

    async def alist(self, *args: Any, **kwargs: Any) -> AsyncIterator[CheckpointTuple]:
        for saved in await run_blocking(lambda: [*self.list(*args, **kwargs)]):
            yield saved

    async def aput(
        self, config: RunnableConfig, checkpoint: Checkpoint, *args: Any, **kwargs: Any
    ) -> RunnableConfig:
        save, lock = partial(self.put, config, checkpoint, *args, **kwargs), self._lock_of(config)
        if not (lock and lock.defers_saves and _comes_before(_OWN_NODES, config, checkpoint)):
            return await run_blocking(save)

        lock.unsaved.append(save)
        place = {"thread_id": lock.thread, "checkpoint_ns": "", "checkpoint_id": checkpoint["id"]}
        return {"configurable": place}

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        if _is_superseded(config, writes):
            return

        save = partial(self.put_writes, config, writes, task_id, task_path)
        lock, is_ours = self._lock_of(config), internals.node_of(config, task_path) in _OWN_NODES
        if lock and lock.defers_saves and is_ours and not _is_urgent(writes):
            lock.unsaved.append(save)
        else:
            await run_blocking(save)

    async def adelete_thread(self, thread_id: str) -> None:
        await run_blocking(self.delete_thread, thread_id)

    async def aget_delta_channel_history(self, *args: Any, **kwargs: Any) -> Any:
        return await run_blocking(self.get_delta_channel_history, *args, **kwargs)

    def _lock_of(self, config: RunnableConfig) -> ThreadLock | None:
        """Return the lock that `with_lock` named."""
        settings = config["configurable"]
        return self._locks.named(str(settings["thread_id"]), settings.get(LOCK_TOKEN))


class SqliteCheckpoints(WorkspaceSaver, SqliteSaver):
    def __init__(self, database: Database, locks: Locks) -> None:
        self.database, self._locks = database, locks
        super().__init__(internals.NO_CONNECTION, serde=Serializer())
        with database.read():
            self.setup()

    @property
    def conn(self) -> sqlite3.Connection:
        """The connection of the open cursor, on which the saver opens a second."""
        with self.database.read() as connection:
            own: sqlite3.Connection = driver(connection)
            return own

    @conn.setter
    def conn(self, _: Any) -> None:
        """Ignore the connection that LangGraph's constructor stores."""

    @contextmanager
    def open_cursor(self, *, writes: bool) -> Iterator[sqlite3.Cursor]:
        with (
            self.database.write() if writes else self.database.read() as connection,
            closing(driver(connection).cursor()) as cursor,
        ):
            yield cursor

    def cursor(self, transaction: bool = True) -> Any:
        return self.open_cursor(writes=transaction)

    def get_next_version(self, current: str | None, channel: None) -> str:
        # The saver's own add 16 random digits each, which do not compress and which only a
        # saver that stores channels apart needs.
        return f"{int(current.split('.')[0]) + 1 if current else 1:032}"


def _named(config: RunnableConfig) -> RunnableConfig:
    """Return a config whose thread id is text. An app may give a number or a UUID."""
    settings = config["configurable"]
    return {**config, "configurable": {**settings, "thread_id": str(settings["thread_id"])}}

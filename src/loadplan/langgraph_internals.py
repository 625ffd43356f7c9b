"""Every use of LangGraph's internals: private names, reserved channels and the savers' tables.

`tests/test_langgraph_internals.py` checks each of them against the installed version.
"""

import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar

from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.base import SerializerProtocol

# Reserved channels

INPUT = "__start__"
INTERRUPT = "__interrupt__"
RESUME = "__resume__"
ERROR = "__error__"
SENDS = "__pregel_tasks"
SEVERAL_WRITES = "$writes"
"""The one key of a task's result for a channel that the task wrote more than once."""
_TRIGGER = "branch:to:"


def next_nodes(channels: Iterable[str]) -> list[str]:
    """Return the nodes that a checkpoint with values in these channels goes on with."""
    triggers = (name for name in channels if name.startswith(_TRIGGER) or name == INPUT)
    return [name.removeprefix(_TRIGGER) for name in triggers]


# Config

LOCK_TOKEN = "__pregel_loadplan_lock"
"""A key of `configurable`. With this prefix it reaches nodes and savers, but is neither saved in a
checkpoint's metadata nor streamed."""
HELD_RUN = "__pregel_loadplan_run"
"""Another such key, for the run that a call's nodes share."""
CALLER = "__pregel_loadplan_caller"
"""For a `Caller` that is known already, whatever the context is."""
PARENT_RUN = "__pregel_loadplan_parent"
"""For what a sub-agent's run takes from its parent's."""
THREAD_ACCESS = "__pregel_loadplan_access"
"""For what the thread's owner may read."""

CHECKPOINTER = "__pregel_checkpointer"
"""LangGraph's own key, for a saver that takes the place of the graph's."""
_RUNTIME = "__pregel_runtime"
_READ, _SEND = "__pregel_read", "__pregel_send"
_OF_THE_RUN = ("__", "checkpoint_", "thread_id", "run_id", "langgraph_")
_RESUME_MAP = "__pregel_resume_map"
_INTERRUPT_ID = re.compile(r"[0-9a-f]{32}")


def is_nested(config: Mapping[str, Any]) -> bool:
    """Say whether a graph that is called with this config runs inside another."""
    return bool(config.get("configurable", {}).get("checkpoint_ns"))


def node_of(config: Mapping[str, Any], task_path: str) -> str | None:
    """Return the node of the outermost graph whose writes a saver is given with this path."""
    return None if is_nested(config) else task_path.removeprefix("~__pregel_pull, ")


def was_sent(config: Mapping[str, Any]) -> bool:
    """Say whether a node's input came with a `Send`, and is not the graph's state."""
    return "__pregel_push" in config.get("metadata", {}).get("langgraph_triggers", ())


def with_store(config: Any, change: Callable[[Any], Any]) -> Any:
    """Return a node's config in which the store is `change(store)`."""
    settings = config.get("configurable", {})
    if (runtime := settings.get(_RUNTIME)) is None or runtime.store is None:
        return config
    changed = runtime.override(store=change(runtime.store))
    return {**config, "configurable": {**settings, _RUNTIME: changed}}


def is_heard(writer: Callable[[Any], None]) -> bool:
    """Say whether anybody streams `custom` events. If not, the writer closes over no stream."""
    is_langgraphs = getattr(writer, "__module__", "").startswith("langgraph.")
    return not is_langgraphs or getattr(writer, "__closure__", True) is not None


def with_channel_hooks(
    config: Any,
    on_read: Callable[[dict[str, Any]], dict[str, Any]],
    on_write: Callable[[list[tuple[str, Any]]], None],
) -> Any:
    """Return a node's config that reports direct use of the state, as `deepagents` makes of it.

    `on_read` returns the values to give for those read. The hooks replace any earlier ones.
    """
    settings = config.get("configurable", {})
    if _READ not in settings or _SEND not in settings:
        return config
    read, send = (getattr(settings[key], "unhooked", settings[key]) for key in (_READ, _SEND))

    def hooked_read(select: str | list[str], fresh: bool = False) -> Any:
        found = read(select, fresh)
        return on_read({select: found})[select] if isinstance(select, str) else on_read(found)

    def hooked_send(writes: Iterable[tuple[str, Any]]) -> None:
        writes = list(writes)
        on_write([each for each in writes if not each[0].startswith(("__", _TRIGGER))])
        send(writes)

    vars(hooked_read)["unhooked"], vars(hooked_send)["unhooked"] = read, send
    return {**config, "configurable": {**settings, _READ: hooked_read, _SEND: hooked_send}}


def was_sent_by_id(answer: object, config: Mapping[str, Any]) -> bool:
    """Say whether this call keyed what `interrupt` returned by the interrupt's id."""
    keyed = config["configurable"].get(_RESUME_MAP) or {}
    return any(answer is each for each in keyed.values())


def is_keyed_by_id(resume: object) -> bool:
    """Say whether LangGraph takes a resume value as a map from interrupts' ids to answers."""
    return isinstance(resume, dict) and any(_INTERRUPT_ID.fullmatch(str(key)) for key in resume)


def server_user(config: Mapping[str, Any]) -> Any:
    """Return the user whom a LangGraph server has authenticated, or None. Studio is nobody."""
    user = config.get("configurable", {}).get("langgraph_auth_user")
    return user if getattr(user, "identity", "") not in ("", "langgraph-studio-user") else None


def for_another_thread(config: Mapping[str, Any]) -> dict[str, Any]:
    """Return a node's config for a graph that runs on its own thread, and is traced but unseen."""
    from langgraph.pregel._messages import StreamMessagesHandler

    if callbacks := config.get("callbacks"):
        callbacks = callbacks.copy()
        for handler in [*callbacks.handlers, *callbacks.inheritable_handlers]:
            if isinstance(handler, StreamMessagesHandler):
                callbacks.remove_handler(handler)

    def own(values: Mapping[str, Any]) -> dict[str, Any]:
        return {k: v for k, v in values.items() if not k.startswith(_OF_THE_RUN)}

    return {
        "callbacks": callbacks,
        "configurable": own(config.get("configurable", {})),
        "metadata": own(config.get("metadata", {})),
    }


# Tools


def updates_of(command: Any) -> list[tuple[str, Any]]:
    """Return the keys and values that a `Command` writes, whatever form its update has."""
    return [] if command.update is None else list(command._update_as_tuples())


def injects(tool: Any) -> bool:
    """Say whether a tool asks for the state, the store or a `ToolRuntime`."""
    from langgraph.prebuilt.tool_node import _get_all_injected_args

    found = _get_all_injected_args(tool)
    return bool(found.state or found.store or found.runtime)


def takes_whole_state(tool: Any) -> bool:
    """Say whether a tool has an `InjectedState` argument that names no key."""
    from langgraph.prebuilt.tool_node import _get_all_injected_args

    return not all(_get_all_injected_args(tool).state.values())


def injected_arguments(tool: Any, runtime: Any) -> dict[str, Any]:
    """Return those arguments, as `create_agent` would fill them from this `ToolRuntime`."""
    from langgraph.prebuilt import ToolNode

    call: Any = {"name": tool.name, "args": {}, "id": runtime.tool_call_id}
    return ToolNode([tool])._inject_tool_args(call, runtime)["args"]


# The compiled graph

G = TypeVar("G")


def as_subclass(compiled: object, kind: type[G], **attributes: Any) -> G:
    """Return a compiled graph as an instance of a subclass, since `compile` cannot make one."""
    graph = kind.__new__(kind)
    vars(graph).update(vars(compiled), **attributes)
    return graph


def copy_of_builder(graph: Any, state: Any, context: Any, given: Any, returned: Any) -> Any:
    """Return a plain `StateGraph` with another's nodes and edges, over these schemas."""
    from langgraph.graph import StateGraph

    copy = StateGraph(state, context, input_schema=given, output_schema=returned)
    for name, spec in graph.nodes.items():
        takes_all = spec.input_schema is graph.state_schema
        copy.nodes[name] = replace(spec, input_schema=state) if takes_all else replace(spec)
    copy.branches.update({name: dict(each) for name, each in graph.branches.items()})
    copy.edges, copy.waiting_edges = set(graph.edges), set(graph.waiting_edges)

    copy.schemas, copy.channels = graph.schemas | copy.schemas, graph.channels | copy.channels
    copy.managed, copy._node_defaults = graph.managed | copy.managed, graph._node_defaults
    return copy


def read_only(graph: Any, node: str, branch: str, schema: type) -> None:
    """Give a conditional edge of a `StateGraph` only these keys of the state."""
    graph._add_schema(schema)
    graph.branches[node][branch] = graph.branches[node][branch]._replace(input_schema=schema)


def is_async_only(runnable: Any) -> bool:
    """Say whether a node is an `async def`, which LangGraph does not run under `invoke`."""
    return getattr(runnable, "func", True) is None


def keys_with_reducers(graph: Any) -> frozenset[str]:
    """Return the keys of a compiled graph's state whose updates are joined with what they hold."""
    from langgraph.channels import BinaryOperatorAggregate, DeltaChannel

    kinds = (BinaryOperatorAggregate, DeltaChannel)
    return frozenset(key for key, channel in graph.channels.items() if isinstance(channel, kinds))


def wrap_nodes(graph: Any, names: Iterable[str], wrap: Callable[[Any], Any]) -> None:
    """Have these nodes of a compiled graph run `wrap(runnable)`. They keep their subgraphs."""
    for name in names:
        graph.nodes[name] = graph.nodes[name].copy({"bound": wrap(graph.nodes[name].bound)})


def owner_of_node(graph: Any, name: str) -> Any:
    """Return the object whose method a node of a compiled graph runs, or None."""
    return getattr(getattr(graph.nodes[name].bound, "func", None), "__self__", None)


def after_compiling(key: str, change: Callable[[Any], Any]) -> None:
    """Pass each graph whose state has this key through `change`, from now on, as it is compiled.

    `create_agent` shows its middleware neither the graph, nor a call before it has been saved.
    """
    from langgraph.graph import StateGraph

    original = StateGraph.compile

    @wraps(original)
    def compile_and_change(builder: Any, *args: Any, **options: Any) -> Any:
        graph = original(builder, *args, **options)
        return change(graph) if key in builder.channels else graph

    StateGraph.compile = compile_and_change  # type: ignore[assignment, method-assign]


# The savers' and the PostgreSQL Store's connections

NO_CONNECTION: Any = None
"""Each reaches the database through a cursor that it is given, so none needs one of its own."""


class CursorOverride:
    """Makes `PostgresSaver` or `PostgresStore` take its cursors from `open_cursor`."""

    def open_cursor(self, *, writes: bool) -> AbstractContextManager[Any]:
        raise NotImplementedError

    def _cursor(self, *, pipeline: bool = False) -> Any:
        return self.open_cursor(writes=pipeline)


# The savers' tables

Change = Callable[[str, Any], Any]
"""Takes a channel's name and a saved value, and returns the value to save in its place."""

POSTGRES_SAVER_TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
POSTGRES_STORE_TABLE = "store"

_DELTA_CHANNELS = "counters_since_delta_snapshot"
"""A key of a checkpoint's metadata, which names each `DeltaChannel`."""
_UNUSED_BLOBS = """
    DELETE FROM checkpoint_blobs blob WHERE thread_id = %(thread)s AND NOT EXISTS (
        SELECT FROM checkpoints kept
        WHERE kept.thread_id = blob.thread_id AND kept.checkpoint_ns = blob.checkpoint_ns
          AND kept.checkpoint -> 'channel_versions' ->> blob.channel = blob.version)
"""


def rewrite(cursor: Any, serde: SerializerProtocol, thread: str, change: Change) -> None:
    """Pass each value that either saver holds for a thread through `change`."""
    is_sqlite = isinstance(cursor, sqlite3.Cursor)
    (_rewrite_sqlite if is_sqlite else _rewrite_postgres)(cursor, serde, thread, change)


def _rewrite_sqlite(
    cursor: sqlite3.Cursor, serde: SerializerProtocol, thread: str, change: Change
) -> None:
    key = "thread_id, checkpoint_ns, checkpoint_id"
    tables: list[tuple[str, str, str, str, Change]] = [
        ("checkpoints", key, "''", "checkpoint", lambda _, c: _changed_checkpoint(c, change)),
        ("writes", f"{key}, task_id, idx", "channel", "value", change),
    ]
    for table, key, channel, column, apply in tables:
        read = f"SELECT {channel}, type, {column}, {key} FROM {table} WHERE thread_id = ?"
        for name, kind, body, *row in cursor.execute(read, (thread,)).fetchall():
            value = serde.loads_typed((kind, body))
            if (changed := apply(name, value)) != value:
                where = f"({key}) = ({', '.join('?' * len(row))})"
                write = f"UPDATE {table} SET type = ?, {column} = ? WHERE {where}"
                cursor.execute(write, (*serde.dumps_typed(changed), *row))


def _rewrite_postgres(cursor: Any, serde: SerializerProtocol, thread: str, change: Change) -> None:
    for table in ("checkpoint_blobs", "checkpoint_writes"):
        read = f"SELECT ctid::text, channel, type, blob FROM {table} WHERE thread_id = %s"
        write = f"UPDATE {table} SET type = %s, blob = %s WHERE ctid = %s::tid"
        for row in cursor.execute(f"{read} AND blob IS NOT NULL", [thread]).fetchall():
            value = serde.loads_typed((row["type"], row["blob"]))
            if (changed := change(row["channel"], value)) != value:
                cursor.execute(write, [*serde.dumps_typed(changed), row["ctid"]])

    # Texts and numbers are kept in the checkpoint itself.
    read = "SELECT ctid::text, checkpoint FROM checkpoints WHERE thread_id = %s"
    write = "UPDATE checkpoints SET checkpoint = %s::jsonb WHERE ctid = %s::tid"
    for row in cursor.execute(read, [thread]).fetchall():
        if (changed := _changed_checkpoint(row["checkpoint"], change)) != row["checkpoint"]:
            cursor.execute(write, [json.dumps(changed), row["ctid"]])


def _changed_checkpoint(checkpoint: Any, change: Change) -> Any:
    values = checkpoint.get("channel_values", {}).items()
    return {**checkpoint, "channel_values": {key: change(key, value) for key, value in values}}


def graphs_in_node(saver: BaseCheckpointSaver[Any], thread: str, node: str) -> dict[str, str]:
    """Return the namespace of each graph that ran in a node, with the checkpoint it ran from."""
    saved = saver.list({"configurable": {"thread_id": thread}})
    found = {each.config["configurable"]["checkpoint_ns"]: each.metadata for each in saved}
    return {
        namespace: metadata.get("parents", {}).get("", "")
        for namespace, metadata in found.items()
        if namespace.startswith(f"{node}:")
    }


def delete_namespace(cursor: Any, thread: str, namespace: str) -> None:
    """Delete the checkpoints of an inner graph, from either saver."""
    is_sqlite = isinstance(cursor, sqlite3.Cursor)
    tables, mark = (("checkpoints", "writes"), "?") if is_sqlite else (POSTGRES_SAVER_TABLES, "%s")
    for table in tables:
        where = f"thread_id = {mark} AND checkpoint_ns = {mark}"
        cursor.execute(f"DELETE FROM {table} WHERE {where}", (thread, namespace))


def oldest_needed(saver: BaseCheckpointSaver[Any], thread: str, keep: int) -> str:
    """Return the id of the oldest checkpoint that a thread's latest ones are read from.

    A `DeltaChannel` is rebuilt from the writes of a checkpoint's ancestors, back to a snapshot.
    """
    config: Any = {"configurable": {"thread_id": thread, "checkpoint_ns": ""}}
    latest = list(saver.list(config, limit=keep))
    needed = [saved.checkpoint["id"] for saved in latest]
    if not any(_without_value(saved.checkpoint) for saved in latest):
        return min(needed, default="")

    by_id: dict[str, Any] = {saved.checkpoint["id"]: saved for saved in saver.list(config)}
    deltas = {name for saved in by_id.values() for name in saved.metadata.get(_DELTA_CHANNELS, ())}
    for saved in latest:
        unread = deltas & _without_value(saved.checkpoint)
        while unread and (parent := by_id.get(_parent_id(saved))):
            saved = parent
            needed.append(saved.checkpoint["id"])
            unread &= _without_value(saved.checkpoint)
    return min(needed)


def _without_value(checkpoint: Any) -> set[str]:
    """Return the keys of the state that were written, but whose value a checkpoint lacks."""
    lacking = checkpoint["channel_versions"].keys() - checkpoint["channel_values"].keys()
    return {name for name in lacking if not name.startswith((_TRIGGER, INPUT))}


def _parent_id(saved: CheckpointTuple) -> str:
    return saved.parent_config["configurable"]["checkpoint_id"] if saved.parent_config else ""


def prune(cursor: Any, thread: str, oldest: str) -> int:
    """Delete a thread's checkpoints from before this one, and return how many were deleted."""
    if isinstance(cursor, sqlite3.Cursor):
        older = "thread_id = ? AND checkpoint_id < ?"
        cursor.execute(f"DELETE FROM writes WHERE {older}", (thread, oldest))
        return cursor.execute(f"DELETE FROM checkpoints WHERE {older}", (thread, oldest)).rowcount

    older = "thread_id = %(thread)s AND checkpoint_id < %(oldest)s"
    values = {"thread": thread, "oldest": oldest}
    cursor.execute(f"DELETE FROM checkpoint_writes WHERE {older}", values)
    deleted = cursor.execute(f"DELETE FROM checkpoints WHERE {older}", values).rowcount
    cursor.execute(_UNUSED_BLOBS, values)
    return int(deleted)


def task_paths(cursor: sqlite3.Cursor, thread: str) -> dict[str, str]:
    """Return the path of each task of a thread, by which a saver orders their writes."""
    paths = "SELECT task_id, max(task_path) FROM writes WHERE thread_id = ? GROUP BY task_id"
    return dict(cursor.execute(paths, (thread,)))


def with_unique_versions(checkpoint: Any) -> Any:
    """Prepare a checkpoint from SQLite for `PostgresSaver`, which stores a value under its version.

    On SQLite, two forks may give different values the same version.
    """

    def unique(versions: dict[str, Any]) -> dict[str, Any]:
        return {channel: f"{number}.{checkpoint['id']}" for channel, number in versions.items()}

    return {
        **checkpoint,
        "channel_versions": unique(checkpoint["channel_versions"]),
        "versions_seen": {node: unique(seen) for node, seen in checkpoint["versions_seen"].items()},
    }

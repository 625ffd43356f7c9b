"""Runs one node: from the graph's state to a step, and from its result to an update."""

import asyncio
from collections.abc import Callable, Collection, Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import Runnable
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.config import get_stream_writer
from langgraph.errors import GraphBubbleUp, GraphInterrupt
from langgraph.graph import END
from langgraph.types import Command

from loadplan.blocking import run_async, run_sync
from loadplan.context.run import Run
from loadplan.core.access import inherit
from loadplan.core.errors import LoadplanError, StorageError, WiringError
from loadplan.core.events import Failed
from loadplan.core.items import Item, Kind
from loadplan.core.values import storable
from loadplan.langgraph_internals import HELD_RUN
from loadplan.nodes.loop import END_OF_TURN, NODES, take_step
from loadplan.storage.fence import ThreadLock
from loadplan.tools.commands import is_handoff
from loadplan.tracing.runs import report

Step = Callable[[str, Run], Coroutine[Any, Any, str]]


@dataclass(frozen=True)
class HeldRun:
    """What the run guard gives the nodes of one call."""

    run: Run
    lock: ThreadLock
    tasks: "set[asyncio.Task[Any]]"
    """The nodes that are running under `ainvoke`. The lock is kept until they have ended."""


class ContextNode(Runnable[Any, Any]):
    """One of the ten nodes. It takes its step only when that is due, however it was reached."""

    name: str

    def __init__(self, name: str, exits: Collection[str] = ()) -> None:
        """`exits` are the nodes that its edges lead to, once the graph is compiled."""
        self.name = self.__name__ = name  # `add_node` reads the one, and `add_sequence` the other.
        self._exits = exits

    def invoke(self, input: Any, config: Any = None, **_: Any) -> Any:
        return run_sync(self._run(self._held(config), input))

    async def ainvoke(self, input: Any, config: Any = None, **_: Any) -> Any:
        held = self._held(config)

        async def work() -> Any:
            # Made here, since a task that is cancelled before it starts would never await it.
            return await run_async(self._run(held, input))

        task = asyncio.create_task(work())
        held.tasks.add(task)
        task.add_done_callback(held.tasks.discard)
        return await task

    def _held(self, config: Any) -> HeldRun:
        if not self._exits:
            raise WiringError(
                f"nodes.{self.name} runs only in a graph from nodes.compile(graph), which adds the "
                "run guard. Use that in the place of graph.compile()."
            )
        held: HeldRun = config["configurable"][HELD_RUN]
        return held

    async def _run(self, held: HeldRun, values: Mapping[str, Any]) -> Any:
        held.run.stores.database.flush(held.lock)
        if self.name not in ("admit", due := due_in(values)):
            return None if due in self._exits or due == END_OF_TURN else Command(goto=due)

        held.run.emit = get_stream_writer()
        with held.lock.fence():
            update = await run_node(self.name, held.run, values)
        commands = [_for_the_app(each, held.run.agent.reserved_keys) for each in held.run.commands]
        return [update, *commands] if commands else update


def due_in(values: Mapping[str, Any]) -> str:
    """Return the context node that is due in a graph's state."""
    return str((values.get("working_memory") or {}).get("next", END_OF_TURN))


async def run_node(
    name: str, run: Run, values: Mapping[str, Any], step: Step = take_step
) -> dict[str, Any]:
    """Return what the node changed in the graph's state. A failure is recorded, and raised."""
    run.begin(values)
    before = run.state.thread.head
    try:
        update = run.end(await step(name, run))
    except GraphBubbleUp as signal:
        if isinstance(signal, GraphInterrupt) and name == "execute":
            run.stores.threads.mark(run.thread_id, "paused")
        raise
    except Exception as error:
        _record_failure(name, run, error)
        raise

    # A subgraph takes up its thread's ledger at `admit`, and earlier turns are not retraced.
    if before and _has_listeners():
        report(run.stores, run.thread_id, before, run.state.thread.head)
    return update


def _has_listeners() -> bool:
    callbacks = (var_child_runnable_config.get() or {}).get("callbacks") or []
    return bool(callbacks if isinstance(callbacks, list) else callbacks.handlers)


def _record_failure(name: str, run: Run, error: Exception) -> None:
    stores, thread = run.stores, run.thread_id
    code = str(getattr(error, "code", None) or type(error).__name__)
    with suppress(StorageError), stores.database.write():
        message = _stored_message(run, error) if name == "generate" else ""
        event = Failed(node=name, code=code, message=message)
        stores.ledger.append(thread, stores.ledger.head(thread), event)
        stores.threads.mark(thread, "failed")


def _stored_message(run: Run, error: Exception) -> str:
    """Store a provider's error under the request's label, since it may quote the request."""
    if not (run.packed and isinstance(error, LoadplanError)):
        return ""
    label = inherit(run.caller.tenant, [item.label for item in run.packed[2].items])
    return run.put(Item(kind=Kind.NOTICE, text=storable(str(error)), label=label)).ref


def _for_the_app(command: Command[Any], reserved: Collection[str]) -> Command[Any]:
    """Return a tool's command without what would change Loadplan's keys or start its nodes."""
    if is_handoff(command):
        return command
    targets = command.goto if isinstance(command.goto, list | tuple) else [command.goto]
    goto = [each for each in targets if getattr(each, "node", each) not in (*NODES, "model", END)]
    update = command.update
    if isinstance(update, dict):
        update = {k: v for k, v in update.items() if k not in (*reserved, "structured_response")}
    return Command(update=update, goto=goto)

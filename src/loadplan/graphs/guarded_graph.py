"""The compiled graph, whose every call passes a guard on the way in and a filter on the way out."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, aclosing, closing
from functools import lru_cache
from typing import Any, Protocol

from langchain_core.runnables import RunnableConfig, ensure_config
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import StateSnapshot

from loadplan.blocking import POOL_SIZE, run_blocking, to_the_end
from loadplan.context.agent import Agent
from loadplan.context.state import ContextState, Input, Output
from loadplan.graphs.output_filter import OutputFilter
from loadplan.graphs.run_guard import OpenCall, RunGuard
from loadplan.langgraph_internals import INTERRUPT, is_nested
from loadplan.storage.stores import Stores
from loadplan.storage.withholding import ThreadAccess

_FOR_RESULT = "loadplan_for_result"
"""An option by which `ainvoke` tells `astream` that it keeps only the result."""


class Guard(Protocol):
    @property
    def stores(self) -> Stores: ...

    def open(
        self, graph: Any, given: Any, config: RunnableConfig | None, context: Any
    ) -> AbstractContextManager[OpenCall]:
        """Refuse a call, or give it as it may go ahead. Nothing has been saved yet."""


class FilteredGraph(CompiledStateGraph[ContextState, Any, Input, Output]):
    """A compiled graph that checks each call before it is saved, and filters all that it gives."""

    def __init__(self, *, _guard: Guard, **parts: Any) -> None:
        # LangGraph copies a graph by passing each attribute under its own name.
        super().__init__(**parts)
        self._guard = _guard

    # `invoke` calls `stream`, and `ainvoke` calls `astream`, so these two guard every call.
    def stream(
        self, input: Any, config: RunnableConfig | None = None, *, context: Any = None, **rest: Any
    ) -> Iterator[Any]:
        with self._guard.open(self, input, config, context) as call:
            chunks: Any = super().stream(call.input, call.config, **_options(self, call, rest))
            with closing(chunks):
                yield from call.output.stream(chunks, rest)

    async def astream(
        self, input: Any, config: RunnableConfig | None = None, *, context: Any = None, **rest: Any
    ) -> AsyncIterator[Any]:
        held, call = ExitStack(), None
        is_for_result = rest.pop(_FOR_RESULT, False)
        try:
            # Off the loop, where it may block, and where an async saver serves sync reads.
            opening = self._guard.open(self, input, config, context)
            async with _start_limit(asyncio.get_running_loop()):
                call = await run_blocking(held.enter_context, opening)
            if call.saver_lock:  # Whoever reads a stream may read each checkpoint as it is named.
                call.saver_lock.defers_saves = is_for_result

            chunks: Any = super().astream(call.input, call.config, **_options(self, call, rest))
            needed = _needed_for_result(chunks) if is_for_result else chunks
            shown = call.output.astream(needed, rest)
            async with aclosing(chunks), aclosing(needed), aclosing(shown):
                async for chunk in shown:
                    yield chunk
        finally:
            await to_the_end(asyncio.create_task(_release(call, held)))

    async def ainvoke(self, input: Any, config: RunnableConfig | None = None, **rest: Any) -> Any:
        rest[_FOR_RESULT] = rest.keys().isdisjoint(["stream_mode", "version"])
        return await super().ainvoke(input, config, **rest)

    # These take no caller, so they show what the owner could read on their last call.

    def get_state(self, config: RunnableConfig, **options: Any) -> StateSnapshot:
        state = super().get_state(config, **options)
        return _snapshot_filter(self, config)(state)

    async def aget_state(self, config: RunnableConfig, **options: Any) -> StateSnapshot:
        state = await super().aget_state(config, **options)
        return await run_blocking(lambda: _snapshot_filter(self, config)(state))

    def get_state_history(self, config: RunnableConfig, **options: Any) -> Iterator[StateSnapshot]:
        states = super().get_state_history(config, **options)
        yield from map(_snapshot_filter(self, config), states)

    async def aget_state_history(
        self, config: RunnableConfig, **options: Any
    ) -> AsyncIterator[StateSnapshot]:
        shown = await run_blocking(_snapshot_filter, self, config)
        async for state in super().aget_state_history(config, **options):
            yield await run_blocking(shown, state)


class GuardedGraph(FilteredGraph):
    """The agent: a compiled LangGraph graph that checks each call before anything is saved."""

    _guard: RunGuard


def guard_of(graph: GuardedGraph) -> RunGuard:
    """Return an agent's run guard. As an attribute, it would be public."""
    return graph._guard


def agent_of(graph: GuardedGraph) -> Agent:
    """Return the model, tools, policy and stores that a graph was built from."""
    return graph._guard.agent


def _snapshot_filter(
    graph: FilteredGraph, config: RunnableConfig
) -> Callable[[StateSnapshot], StateSnapshot]:
    stores, bound = graph._guard.stores, (graph.config or {}).get("configurable", {})
    thread = str({**bound, **config.get("configurable", {})}.get("thread_id"))
    if (known := stores.threads.find(thread)) is None:
        return lambda state: state
    return OutputFilter(ThreadAccess(stores, thread, known.owner), known.owner).snapshot


@lru_cache(maxsize=32)
def _start_limit(loop: asyncio.AbstractEventLoop) -> asyncio.Semaphore:
    """Return what keeps a loop's new calls out of the pool's queue until it has room for them.

    A burst of calls would otherwise advance in step, and none would reach its model until all had.
    """
    return asyncio.Semaphore(POOL_SIZE)


async def _needed_for_result(chunks: AsyncIterator[Any]) -> AsyncGenerator[Any]:
    """Yield the pauses and the last state. Filtering a chunk takes a thread."""
    last = None
    async for chunk in chunks:
        *_, mode, payload = chunk
        if mode == "updates" and isinstance(payload, dict) and INTERRUPT in payload:
            yield chunk
        elif mode == "values":
            last = chunk

    if last:
        yield last


async def _release(call: OpenCall | None, held: ExitStack) -> None:
    """Let the lock go once the nodes have ended. Cancelled twice, LangGraph does not wait."""
    if call and call.tasks:
        for task in call.tasks:
            task.cancel()
        await asyncio.wait(call.tasks)
    await run_blocking(held.close)


def _options(graph: FilteredGraph, call: OpenCall, asked: dict[str, Any]) -> dict[str, Any]:
    """Return the options to stream with. In a list of modes, every chunk names its own."""
    default = "values" if is_nested(ensure_config(call.config)) else graph.stream_mode
    modes = default if asked.get("stream_mode") is None else asked["stream_mode"]
    return asked | {
        "stream_mode": [modes] if isinstance(modes, str) else list(modes),
        "context": call.context,
        "durability": asked.get("durability") or call.durability,
    }

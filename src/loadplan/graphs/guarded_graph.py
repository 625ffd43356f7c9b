"""The compiled graph, whose every run passes the run guard and holds its thread's lock."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, aclosing, closing
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.graph.state import CompiledStateGraph

from loadplan.blocking import run_blocking, to_the_end
from loadplan.core.access import Caller
from loadplan.runtime.run_guard import ActiveRun, RunGuard
from loadplan.runtime.state import Input, Output, State


class GuardedGraph(CompiledStateGraph[State, Caller, Input, Output]):
    """`invoke` calls `stream`, and `ainvoke` calls `astream`, so these two guard every run."""

    def __init__(self, *, _guard: RunGuard, **parts: Any) -> None:
        # LangGraph copies a graph by passing each attribute under its own name.
        super().__init__(**parts)
        self._guard = _guard

    def stream(
        self, input: Any, config: RunnableConfig | None = None, *, context: Any = None, **rest: Any
    ) -> Iterator[Any]:
        with self._guard.open(self, input, config, context) as run:
            chunks: Any = super().stream(run.input, run.config, **_options(self, run, rest))
            with closing(chunks):
                yield from run.output_filter.stream(chunks, rest) if run.output_filter else chunks

    async def astream(
        self, input: Any, config: RunnableConfig | None = None, *, context: Any = None, **rest: Any
    ) -> AsyncIterator[Any]:
        held, run = ExitStack(), None
        try:
            # Off the loop, where it may block, and where an async saver serves sync reads.
            opening = self._guard.open(self, input, config, context)
            run = await run_blocking(held.enter_context, opening)

            chunks: Any = super().astream(run.input, run.config, **_options(self, run, rest))
            shown = run.output_filter.astream(chunks, rest) if run.output_filter else chunks
            async with aclosing(chunks):
                async for chunk in shown:
                    yield chunk
        finally:
            await to_the_end(asyncio.create_task(_release(run, held)))


def guard_of(graph: GuardedGraph) -> RunGuard:
    """A function, because an attribute of the agent would be public."""
    return graph._guard


async def _release(run: ActiveRun | None, held: ExitStack) -> None:
    """Let the lock go once the nodes have ended. Cancelled twice, LangGraph does not wait."""
    if run and run.tasks:
        for task in run.tasks:
            task.cancel()
        await asyncio.wait(run.tasks)
    await run_blocking(held.close)


def _options(graph: GuardedGraph, run: ActiveRun, given: dict[str, Any]) -> dict[str, Any]:
    if run.output_filter:
        given = run.output_filter.options(given, graph.stream_mode)
    # With "sync", a crash loses at most the step that was running.
    saves = graph.checkpointer and not run.session.nested
    durability = given.get("durability") or ("sync" if saves else None)
    return {**given, "context": run.session.caller, "durability": durability}

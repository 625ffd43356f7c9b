"""The compiled graph, whose every run passes the run guard and holds its thread's lock."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, aclosing, closing
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import StateSnapshot

from loadplan.blocking import run_blocking, to_the_end
from loadplan.runtime.run_guard import ActiveRun, RunGuard
from loadplan.runtime.state import Input, Output, State
from loadplan.runtime.state_filter import StateFilter


class GuardedGraph(CompiledStateGraph[State, Any, Input, Output]):
    """The agent: a compiled LangGraph graph that checks each call before anything is saved."""

    def __init__(self, *, _guard: RunGuard, **parts: Any) -> None:
        # LangGraph copies a graph by passing each attribute under its own name.
        super().__init__(**parts)
        self._guard = _guard

    # `invoke` calls `stream`, and `ainvoke` calls `astream`, so these two guard every run.
    def stream(
        self, input: Any, config: RunnableConfig | None = None, *, context: Any = None, **rest: Any
    ) -> Iterator[Any]:
        with self._guard.open(self, input, config, context) as run:
            chunks: Any = super().stream(run.input, run.config, **_options(self, run, rest))
            with closing(chunks):
                if run.output_filter:
                    yield from run.output_filter.stream(chunks, rest)
                elif self._guard.services.shows_conversation:
                    yield from map(StateFilter.for_owner(run.session).state, chunks)
                else:
                    yield from chunks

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
            filters = self._guard.services.shows_conversation and not run.output_filter
            own = StateFilter.for_owner(run.session)
            async with aclosing(chunks):
                async for chunk in shown:
                    yield await run_blocking(own.state, chunk) if filters else chunk
        finally:
            await to_the_end(asyncio.create_task(_release(run, held)))

    # A state that shows the conversation may hold replies whose sources were revoked since.

    def get_state(self, config: RunnableConfig, **options: Any) -> StateSnapshot:
        return _shown(self._guard, super().get_state(config, **options))

    async def aget_state(self, config: RunnableConfig, **options: Any) -> StateSnapshot:
        return await run_blocking(_shown, self._guard, await super().aget_state(config, **options))

    def get_state_history(self, config: RunnableConfig, **options: Any) -> Iterator[StateSnapshot]:
        for state in super().get_state_history(config, **options):
            yield _shown(self._guard, state)

    async def aget_state_history(
        self, config: RunnableConfig, **options: Any
    ) -> AsyncIterator[StateSnapshot]:
        async for state in super().aget_state_history(config, **options):
            yield await run_blocking(_shown, self._guard, state)


def guard_of(graph: GuardedGraph) -> RunGuard:
    """A function, because an attribute of the agent would be public."""
    return graph._guard


def _shown(guard: RunGuard, state: StateSnapshot) -> StateSnapshot:
    stores, thread = guard.services.stores, str(state.config["configurable"].get("thread_id"))
    if not guard.services.shows_conversation or (known := stores.threads.find(thread)) is None:
        return state
    return cast(StateSnapshot, StateFilter(stores, thread, known.owner).state(state))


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
    return {**given, "context": run.context, "durability": durability}

"""Checks a call before LangGraph saves any of it, so that a refused one changes nothing."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import ExitStack, aclosing, closing, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from langchain_core.runnables import RunnableConfig, ensure_config
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import get_runtime
from langgraph.types import Command, StateSnapshot

from loadplan.core.access import DEFAULT_TENANT, Caller, same_person
from loadplan.core.errors import AccessError, InputError, NotFoundError
from loadplan.core.events import TurnedAway
from loadplan.graphs.resuming import (
    check_undecided,
    nothing_waits,
    signed_decision,
    waits_for_decision,
)
from loadplan.graphs.withholding import ApproverOutputFilter
from loadplan.nodes.intake import read_input
from loadplan.nodes.services import Services
from loadplan.nodes.state import Input, Output, State
from loadplan.storage.checkpoints import with_lock
from loadplan.storage.fence import ThreadLock
from loadplan.storage.stores import Stores
from loadplan.tools.running import callers_loop

built_from: ContextVar[str] = ContextVar("built_from", default="")
"""How the CLI built the agent. It is kept with the thread, so that `resume` can do the same."""

# `budget.max_steps` bounds a turn. This only has to stay out of its way.
_SUPERSTEPS_A_STEP = 200
_LONGEST_THREAD_ID = 255


@dataclass(frozen=True)
class Call:
    input: Any
    config: RunnableConfig
    caller: Caller
    saves: bool
    screen: ApproverOutputFilter | None
    """Set if someone other than the owner made the call."""


@dataclass(frozen=True)
class Door:
    services: Services

    @contextmanager
    def open(
        self, graph: "GuardedGraph", given: Any, config: RunnableConfig | None, context: Any
    ) -> Iterator[Call]:
        """Hold the thread, and give the call as it may go ahead."""
        nested = bool(ensure_config(config).get("configurable", {}).get("checkpoint_ns"))
        stores = self.services.stores
        caller = identify(stores, get_runtime().context if nested and context is None else context)
        begins = given is not None and not isinstance(given, Command)
        if begins and ("__start__", "admit") in graph.builder.edges:
            read_input(given)

        config, thread = self._settled(graph, config, begins)
        if not nested:
            owner_of(stores, thread, caller, begins)
        with stores.locks.hold(thread) as lock:
            with noting_strangers(stores, lock) if nested else nullcontext():
                owner = owner_of(stores, thread, caller, begins)
            state = None if nested or begins else _state(graph, config)
            given = self._vetted(graph, thread, state, given, caller, owner)

            with lock.fence(), stores.database.write():
                stores.threads.enter(thread, owner, built_from.get())
                if state and state.next and not state.interrupts:
                    stores.threads.mark(thread, "running")
            screen = (
                None if same_person(caller, owner) else ApproverOutputFilter(stores, thread, caller)
            )
            config = with_lock(config, lock)
            config = screen.config(config) if screen else config
            yield Call(given, config, owner, bool(graph.checkpointer) and not nested, screen)

    def check(
        self, graph: "GuardedGraph", given: Any, config: RunnableConfig | None, caller: Caller
    ) -> str:
        """Refuse a call that is to be queued as `open` would refuse it now. Return its thread."""
        begins = given is not None and not isinstance(given, Command)
        config, thread = self._settled(graph, config, begins)
        owner = owner_of(self.services.stores, thread, caller, begins)
        state = None if begins else _state(graph, config)
        self._vetted(graph, thread, state, given, caller, owner)
        return thread

    def _settled(
        self, graph: "GuardedGraph", config: RunnableConfig | None, begins: bool
    ) -> tuple[RunnableConfig, str]:
        settled = RunnableConfig(**config or {})
        if bound := (graph.config or {}).get("configurable"):  # By `with_config`.
            settled["configurable"] = {**bound, **ensure_config(config).get("configurable", {})}
        thread = ensure_config(settled).get("configurable", {}).get("thread_id")
        if thread is None and not begins:
            raise InputError('Name the thread to resume: {"configurable": {"thread_id": ...}}.')
        if thread is None:
            thread = uuid4().hex[:12]
            settled["configurable"] = {**settled.get("configurable", {}), "thread_id": thread}

        name = str(thread)
        if not 0 < len(name) <= _LONGEST_THREAD_ID or not name.isprintable():
            raise InputError(f"A thread's id is 1 to {_LONGEST_THREAD_ID} printable characters.")

        steps = self.services.policy.budget.max_steps
        settled.setdefault("recursion_limit", steps * _SUPERSTEPS_A_STEP)
        return settled, name

    def _vetted(
        self,
        graph: "GuardedGraph",
        thread: str,
        state: StateSnapshot | None,
        given: Any,
        caller: Caller,
        owner: Caller,
    ) -> Any:
        if state and waits_for_decision(state, given):
            signed = signed_decision(self.services, thread, state, given, caller, owner)
            check_undecided(graph.checkpointer, state, signed)
            return signed
        if not same_person(caller, owner):
            raise AccessError(
                f'Thread "{thread}" belongs to another caller. You can only decide its pause, '
                "while one waits."
            )
        if state:
            _check_resumable(thread, state, given)
        return given


def identify(stores: Stores, context: Any) -> Caller:
    if isinstance(context, Caller):
        return context
    if isinstance(context, Mapping) and context:
        if unknown := set(context) - {"tenant", "user", "roles"}:
            raise InputError(f"A caller has a tenant, a user and roles, not {sorted(unknown)}.")
        return Caller(**context)
    if context is not None and not isinstance(context, Mapping):
        raise InputError(f"The context must be a Caller, not a {type(context).__name__}.")

    others = stores.corpus.tenants() - {DEFAULT_TENANT}
    if others or stores.threads.has_tenant_besides(DEFAULT_TENANT):
        raise AccessError("This workspace has tenants. Pass context=Caller(tenant=...).")
    return Caller()


def owner_of(stores: Stores, thread: str, caller: Caller, begins: bool) -> Caller:
    """Return whose access the run has: the caller's, unless they may only decide a pause."""
    threads = stores.threads
    known = threads.find(thread) if begins else threads.get(thread)
    if known is None or same_person(caller, known.owner):
        return caller
    if begins or caller.tenant != known.owner.tenant:
        raise _not_yours(thread)
    return known.owner


@contextmanager
def noting_strangers(stores: Stores, lock: ThreadLock) -> Iterator[None]:
    """Under a parent graph a refused decision stays saved, and must not pass as the owner's."""
    try:
        yield
    except AccessError:
        with lock.fence():
            stores.ledger.append(lock.thread, stores.ledger.head(lock.thread), TurnedAway())
        raise


class GuardedGraph(CompiledStateGraph[State, Caller, Input, Output]):
    """A compiled graph whose every run goes through the door: `invoke` calls `stream`."""

    def __init__(self, *, _door: Door, **parts: Any) -> None:
        # LangGraph copies a graph by passing each attribute under its own name.
        super().__init__(**parts)
        self._door = _door

    def stream(
        self, input: Any, config: RunnableConfig | None = None, *, context: Any = None, **rest: Any
    ) -> Iterator[Any]:
        with self._door.open(self, input, config, context) as call:
            chunks: Any = super().stream(call.input, call.config, **_options(self, call, rest))
            with closing(chunks):
                yield from call.screen.stream(chunks, rest) if call.screen else chunks

    async def astream(
        self, input: Any, config: RunnableConfig | None = None, *, context: Any = None, **rest: Any
    ) -> AsyncIterator[Any]:
        callers_loop.set(asyncio.get_running_loop())
        with ExitStack() as held:
            # On a thread, where it may block, and where an async saver serves sync reads.
            door = self._door.open(self, input, config, context)
            entering = asyncio.ensure_future(asyncio.to_thread(held.enter_context, door))
            try:
                call = await asyncio.shield(entering)
            finally:
                await asyncio.wait([entering])

            chunks: Any = super().astream(call.input, call.config, **_options(self, call, rest))
            async with aclosing(chunks):
                async for chunk in call.screen.astream(chunks, rest) if call.screen else chunks:
                    yield chunk


def guarded(compiled: CompiledStateGraph[State, Caller, Input, Output], door: Door) -> GuardedGraph:
    graph = GuardedGraph.__new__(GuardedGraph)
    vars(graph).update(vars(compiled), _door=door)
    return graph


def door_of(graph: GuardedGraph) -> Door:
    """A function, because an attribute of the agent would be public."""
    return graph._door


def _options(graph: GuardedGraph, call: Call, given: dict[str, Any]) -> dict[str, Any]:
    if call.screen:
        given = call.screen.options(given, graph.stream_mode)
    # With "sync", a crash loses at most the step that was running.
    durability = given.get("durability") or ("sync" if call.saves else None)
    return {**given, "context": call.caller, "durability": durability}


def _state(graph: GuardedGraph, config: RunnableConfig) -> StateSnapshot:
    try:
        return graph.get_state(config)
    except ValueError as error:
        raise InputError(f"This agent cannot resume a thread: {error}.") from error


def _check_resumable(thread: str, state: StateSnapshot, given: Command[Any] | None) -> None:
    if state.created_at is None:
        raise NotFoundError(f'Thread "{thread}" has no such checkpoint. Send its request again.')
    if given is not None and given.resume is not None and not state.interrupts:
        raise nothing_waits(thread)


def _not_yours(thread: str) -> AccessError:
    return AccessError(f'Thread "{thread}" belongs to another caller. Use a thread of your own.')

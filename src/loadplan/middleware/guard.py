"""Guards the calls of an agent that has `ContextMiddleware`, and filters what it gives.

LangGraph saves a call's input, and streams the thread's state, before any hook runs.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from langchain_core.runnables import RunnableConfig, ensure_config
from langgraph.runtime import get_runtime

from loadplan.context.state import as_messages
from loadplan.core.access import Caller
from loadplan.core.errors import ThreadBusyError
from loadplan.core.filters import read_where
from loadplan.graphs.run_guard import (
    CallerSource,
    OpenCall,
    filtered,
    owner_of,
    record_denied_access,
)
from loadplan.langgraph_internals import HELD_RUN, is_nested
from loadplan.storage.stores import Stores
from loadplan.storage.withholding import Withholder, may_read


@dataclass(frozen=True)
class MiddlewareGuard:
    stores: Stores
    find_caller: Callable[[Any], Caller] | None

    @contextmanager
    def open(
        self, graph: Any, given: Any, config: RunnableConfig | None, context: Any
    ) -> Iterator[OpenCall]:
        """Refuse all but the thread's owner, and keep other calls out until this one has ended."""
        ambient, bound = ensure_config(config), (graph.config or {}).get("configurable", {})
        nested, settings = is_nested(ambient), {**bound, **ambient["configurable"]}
        thread = str(settings.setdefault("thread_id", uuid4().hex[:12]))

        in_force = get_runtime().context if nested and context is None else context
        callers = CallerSource(self.find_caller, graph.context_schema if self.find_caller else None)
        caller = callers.caller(self.stores, in_force, ambient)

        if isinstance(given, Mapping):
            given = self._to_save(dict(given), thread, caller)

        with nullcontext() if nested else self._alone(thread):
            with self.stores.locks.hold(thread) as lock:
                with record_denied_access(self.stores, lock) if nested else nullcontext():
                    owner_of(self.stores, thread, caller, begins=True)
                with lock.fence():
                    self.stores.threads.enter(thread, caller, "")

            named = RunnableConfig(
                **{**(config or {}), "configurable": settings | {HELD_RUN: None}}
            )
            named, output = filtered(self.stores, graph, named, caller, caller)
            yield OpenCall(given, named, context, output, durability=None, tasks=set())

    def _to_save(self, given: dict[str, Any], thread: str, caller: Caller) -> dict[str, Any]:
        """Return an input whose earlier messages hold nothing that was withdrawn since."""
        if isinstance(given.get("where"), Mapping):
            given["where"] = read_where(given["where"])

        if isinstance(given.get("messages"), list) and len(given["messages"]) > 1:
            *earlier, request = as_messages(given["messages"])
            withholder = Withholder(self.stores, thread, caller, may_read(self.stores, caller))
            given["messages"] = [*withholder.resent(earlier), request]
        return given

    @contextmanager
    def _alone(self, thread: str) -> Iterator[None]:
        """Hold a lock for the whole call. The hooks take the thread's own, one after another."""
        with ExitStack() as held:
            try:
                held.enter_context(self.stores.locks.hold(f"call\t{thread}"))
            except ThreadBusyError:
                raise ThreadBusyError(
                    f'Thread "{thread}" is being run by another call. Nothing was saved.'
                ) from None
            yield

"""Filters a run's output for an approver. The run has its owner's access, which may be wider."""

import inspect
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any
from uuid import UUID

from langchain_core.messages import AIMessage, AIMessageChunk, HumanMessage
from langchain_core.outputs import ChatGeneration, LLMResult
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.errors import GraphBubbleUp

from loadplan.blocking import run_blocking
from loadplan.core.access import Caller
from loadplan.runtime.state_filter import StateFilter
from loadplan.storage.message_refs import blanked, ref_of
from loadplan.storage.stores import Stores

WITHHELD = "(This reply drew on something that only the thread's owner may read.)"

_HIDDEN = "(withheld)"
_STATE_MODES = ("values", "updates", "checkpoints", "tasks", "debug")
_RUN_DETAILS = ("run_id", "parent_run_id", "tags", "metadata", "name", "run_type")


@dataclass(frozen=True)
class ApproverOutputFilter:
    stores: Stores
    thread: str
    approver: Caller
    _handlers: dict[int, "_FilteredHandler"] = field(default_factory=dict)

    def config(self, config: RunnableConfig) -> RunnableConfig:
        """Filter the call's callbacks, which is how `astream_events` and `astream_log` listen."""
        callbacks = config.get("callbacks")
        if not callbacks:
            return config
        if isinstance(callbacks, list):
            return {**config, "callbacks": self._filtered(callbacks)}

        manager = callbacks.copy()
        manager.handlers = self._filtered(manager.handlers)
        manager.inheritable_handlers = self._filtered(manager.inheritable_handlers)
        return {**config, "callbacks": manager}

    def options(self, asked: Mapping[str, Any], default_mode: Any) -> dict[str, Any]:
        """Return the options to stream with: in a list of modes, every chunk names its own."""
        modes = asked.get("stream_mode") or default_mode
        return {**asked, "stream_mode": [modes] if isinstance(modes, str) else list(modes)}

    def stream(self, chunks: Iterator[Any], asked: Mapping[str, Any]) -> Iterator[Any]:
        """Filter a stream that was opened with `config` and `options`, and is not yet started."""
        with self._parents_callbacks():
            first = list(islice(chunks, 1))
        for chunk in chain(first, chunks):
            yield from self._chunk(chunk, asked)

    async def astream(
        self, chunks: AsyncIterator[Any], asked: Mapping[str, Any]
    ) -> AsyncIterator[Any]:
        with self._parents_callbacks():
            chunk = await anext(chunks, None)
        while chunk is not None:
            for shown in await run_blocking(self._chunk, chunk, asked):
                yield shown
            chunk = await anext(chunks, None)

    def state(self, value: Any) -> Any:
        """Filter the state, or anything that holds parts of it."""
        return _without_notes(self._texts.state(value))

    @contextmanager
    def _parents_callbacks(self) -> Iterator[None]:
        """Filter those of a runnable that calls the agent: LangGraph adds them as a run starts."""
        token = var_child_runnable_config.set(self.config(var_child_runnable_config.get() or {}))
        try:
            yield
        finally:
            var_child_runnable_config.reset(token)

    def _filtered(self, handlers: list[Any]) -> list[Any]:
        return [self._handlers.setdefault(id(h), _FilteredHandler(h, self)) for h in handlers]

    def _chunk(self, chunk: Any, asked: Mapping[str, Any]) -> list[Any]:
        """Return a chunk as the approver may see it, in the shape that they asked for, or none."""
        if isinstance(chunk, dict):
            namespace, mode, payload = chunk["ns"], chunk["type"], chunk["data"]
        else:
            namespace, mode, payload = chunk if asked.get("subgraphs") else ((), *chunk)

        # A graph that runs inside a tool has no labels to go by.
        if namespace or (payload := self._payload(mode, payload)) is None:
            return []
        if isinstance(chunk, dict):
            return [{**chunk, "data": payload}]

        named = (mode, payload) if isinstance(asked.get("stream_mode"), list) else (payload,)
        parts = (namespace, *named) if asked.get("subgraphs") else named
        return [parts if len(parts) > 1 else payload]

    def _payload(self, mode: str, payload: Any) -> Any:
        """Return None for all that is not known to be safe, such as what a tool streams."""
        match mode, payload:
            case "messages", (AIMessageChunk() as draft, metadata):
                return AIMessageChunk(content="", id=draft.id), metadata
            case "messages", (AIMessage() as message, metadata):
                is_reply = self.stores.contents.labels([ref_of(message)])
                shown = self._texts.state(message) if is_reply else blanked(message, WITHHELD)
                return shown, metadata
            case "custom", {"type": "manifest", "manifest": {"id": str(manifest)}}:
                return {"type": "manifest", "manifest": {"id": manifest}}
            case "custom", {"type": "verdict", "manifest_id": manifest, "failed": failed}:
                return {"type": "verdict", "manifest_id": manifest, "failed": failed}
        return self.state(payload) if mode in _STATE_MODES else None

    @property
    def _texts(self) -> StateFilter:
        return StateFilter(self.stores, self.thread, self.approver, WITHHELD, is_owner=False)


class _FilteredHandler:
    """Tells a callback handler what starts and ends, and what it cost, without the texts."""

    def __init__(self, handler: Any, output: ApproverOutputFilter) -> None:
        self._handler = handler
        self._output = output
        self._root: UUID | None = None

    def __getattr__(self, name: str) -> Any:
        # With its `tap_` methods, a handler would be given what every inner runnable streams.
        if name.startswith(("tap_", "_")):
            raise AttributeError(name)
        attribute = getattr(self._handler, name)
        return self._filtered(name, attribute) if name.startswith("on_") else attribute

    def _filtered(self, event: str, method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **details: Any) -> Any:
            shown = self._arguments(event, args, details.get("run_id"))
            kept = {name: details[name] for name in _RUN_DETAILS if name in details}
            return None if shown is None else method(*shown, **kept)

        async def acall(*args: Any, **details: Any) -> None:
            if (called := call(*args, **details)) is not None:
                await called

        return acall if inspect.iscoroutinefunction(method) else call

    def _arguments(self, event: str, args: Any, run: UUID | None) -> list[Any] | None:
        """Return an event's positional arguments, or None to leave the event out."""
        match event:
            case "on_chain_start":
                self._root = self._root or run
                return [_name_only(args[0]), {}]
            case "on_chain_end":
                return [self._output.state(args[0]) if run == self._root else {}]
            case "on_chat_model_start":
                return [_name_only(args[0]), [[HumanMessage(_HIDDEN)]]]
            case "on_llm_start":
                return [_name_only(args[0]), [_HIDDEN]]
            case "on_llm_end":
                replies = [[_usage_only(each) for each in batch] for batch in args[0].generations]
                return [LLMResult(generations=replies)]
            case "on_tool_start" | "on_retriever_start":
                return [_name_only(args[0]), _HIDDEN]
            case "on_tool_end":
                return [_HIDDEN]
            case "on_retriever_end":
                return [[]]
        return [_without_message(args[0])] if event.endswith("_error") else None


def _without_notes(value: Any) -> Any:
    """Empty the texts that have no label to go by: errors, open questions and the plan."""
    match value:
        case {"open_questions": _}:
            return {**value, "open_questions": [], "plan": []}
        case BaseException():
            return _without_message(value)
        case {"id": _, "name": _, "error": str()}:
            return _without_notes({**value, "error": None}) | {"error": _HIDDEN}
        case dict():
            return {key: _without_notes(member) for key, member in value.items()}
        case _ if type(value) in (list, tuple):
            return type(value)(map(_without_notes, value))
    return value


def _name_only(serialized: dict[str, Any] | None) -> dict[str, Any]:
    return {key: value for key, value in (serialized or {}).items() if key in ("id", "name")}


def _usage_only(generation: Any) -> Any:
    message = getattr(generation, "message", None)
    model = getattr(message, "response_metadata", {}).get("model_name")
    blank = AIMessage(
        _HIDDEN,
        usage_metadata=getattr(message, "usage_metadata", None),
        response_metadata={"model_name": model} if model else {},
    )
    return ChatGeneration(message=blank)


def _without_message(error: BaseException) -> BaseException:
    """An error may quote a request or a result. A pause is no error."""
    return error if isinstance(error, GraphBubbleUp) else RuntimeError(type(error).__name__)

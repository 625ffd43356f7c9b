"""The one filter on all that leaves a run: results, streams, state, pauses, errors and callbacks.

The owner gets all but what they may no longer read. The run has the owner's access and holds the
owner's words, so an approver gets only what a decision needs: the request, the pause, the status.
"""

from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import Any
from uuid import UUID

from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, HumanMessage
from langchain_core.outputs import ChatGeneration, LLMResult
from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphBubbleUp
from langgraph.types import Command, StateSnapshot

from loadplan.blocking import run_blocking
from loadplan.context.callbacks import (
    CallbackEvent,
    FilteredHandler,
    ambient_config,
    with_handlers,
)
from loadplan.core.access import Caller, same_person
from loadplan.core.answer import without_text
from loadplan.core.errors import AccessError, DecisionError, LoadplanError, ThreadBusyError
from loadplan.langgraph_internals import ERROR, INTERRUPT, SENDS, updates_of
from loadplan.storage.message_refs import blanked
from loadplan.storage.withholding import (
    ThreadAccess,
    call_asked_about,
    question_of,
    with_question,
)

OWNERS_ONLY = "(This is something that only the thread's owner may read.)"

_StateFilter = Callable[[Mapping[str, Any]], dict[str, Any]]

_RUN_DETAILS = ("run_id", "parent_run_id", "tags", "metadata", "name", "run_type")
_FREE_OF_TEXT = (GraphBubbleUp, AccessError, DecisionError, ThreadBusyError)
_NOTHING = object()


class OutputFilter:
    """Filters what one call gives to its caller."""

    def __init__(self, access: ThreadAccess, reader: Caller, *, at_pause: bool = False) -> None:
        """An approver is shown the turn's request only if their call comes `at_pause`."""
        self.access = access
        self._is_owner = same_person(reader, access.owner)
        self._at_pause = at_pause
        self._filters_callbacks = not self._is_owner or access.withholder() is not None
        self._handlers: dict[int, FilteredHandler] = {}
        self._root: UUID | None = None

    # State

    def state(self, state: Mapping[str, Any]) -> dict[str, Any]:
        """Filter a state, or an update of one."""
        return (self._state_filter() or dict)(state)

    def snapshot(self, snapshot: StateSnapshot) -> StateSnapshot:
        if (shown := self._state_filter()) is None:
            return snapshot

        tasks = []
        for task in snapshot.tasks:
            inner = (
                self.snapshot(task.state) if isinstance(task.state, StateSnapshot) else task.state
            )
            tasks.append(task._replace(state=inner, **_task(task._asdict(), shown)))
        return snapshot._replace(
            values=shown(snapshot.values),
            tasks=tuple(tasks),
            interrupts=_one(INTERRUPT, snapshot.interrupts, shown),
        )

    def _state_filter(self) -> _StateFilter | None:
        """Return what filters a state as things stand now, or None if all of it may be shown."""
        withholder = self.access.withholder()
        if self._is_owner:
            return withholder.state if withholder else None

        def for_approver(state: Mapping[str, Any]) -> dict[str, Any]:
            readable = withholder.state(state) if withholder else state
            return {key: self._for_approver(key, value) for key, value in readable.items()}

        return for_approver

    def _for_approver(self, key: str, value: Any) -> Any:
        match key, value:
            case "messages", list():
                messages = [each for each in value if isinstance(each, BaseMessage)]
                asked = [each for each in messages if each.type == "human"][-1:]
                request = asked[0] if asked and self._at_pause else None
                return [blanked(m, m.text if m is request else OWNERS_ONLY) for m in messages]
            case "structured_response", {"manifest_id": _}:
                return without_text(value, OWNERS_ONLY)
            case _, list() | tuple() if key == INTERRUPT:
                return type(value)(map(self._pause_for_approver, value))
        return OWNERS_ONLY if key == ERROR and value else None

    def _pause_for_approver(self, interrupt: Any) -> Any:
        """Keep a pause of the gate's. A tool's own question is for the owner to answer."""
        stores, thread = self.access.stores, self.access.thread
        is_the_gates = call_asked_about(stores, thread, question_of(interrupt))
        return interrupt if is_the_gates else with_question(interrupt, OWNERS_ONLY)

    # Streams

    def stream(self, chunks: Iterator[Any], asked: Mapping[str, Any]) -> Iterator[Any]:
        """Filter a stream that is not yet started, and whose every chunk names its mode."""
        with self._errors():
            # LangGraph adds the callbacks of a runnable that calls the agent as the run starts.
            with ambient_config(self.config):
                first = list(islice(chunks, 1))
            for chunk in chain(first, chunks):
                yield from self._chunk(chunk, asked)

    async def astream(
        self, chunks: AsyncIterator[Any], asked: Mapping[str, Any]
    ) -> AsyncGenerator[Any]:
        with self._errors():
            with ambient_config(self.config):
                chunk = await anext(chunks, None)
            while chunk is not None:
                is_token = self._is_owner and _is_token(*_parts(chunk)[1:])
                filtered = partial(self._chunk, chunk, asked)
                for shown in filtered() if is_token else await run_blocking(filtered):
                    yield shown
                chunk = await anext(chunks, None)

    def _chunk(self, chunk: Any, asked: Mapping[str, Any]) -> list[Any]:
        """Return a filtered chunk in the shape that the caller asked for, or none."""
        namespace, mode, payload = _parts(chunk)
        shown = None if self._is_owner and _is_token(mode, payload) else self._state_filter()

        # An inner graph was given only what the owner may read, and has no labels to go by.
        if namespace and not self._is_owner:
            return []
        if shown and not namespace:
            payload = self._payload(mode, payload, shown, asked.get("output_keys"))
        if payload is _NOTHING:
            return []

        if isinstance(chunk, dict):
            if shown and chunk.get("interrupts"):
                chunk = {**chunk, "interrupts": _one(INTERRUPT, chunk["interrupts"], shown)}
            return [{**chunk, "data": payload}]
        named = (mode, payload) if isinstance(asked.get("stream_mode"), list) else (payload,)
        parts = (namespace, *named) if asked.get("subgraphs") else named
        return [parts if len(parts) > 1 else payload]

    def _payload(self, mode: str, payload: Any, shown: _StateFilter, only_key: Any = None) -> Any:
        def state(value: Any) -> Any:
            is_bare = isinstance(only_key, str) and not (type(value) is dict and INTERRUPT in value)
            return _one(only_key, value, shown) if is_bare else _states(value, shown)

        match mode, payload:
            case "values", _:
                return state(payload)
            case "updates", dict():
                return {
                    node: _one(node, update, shown) if node == INTERRUPT else state(update)
                    for node, update in payload.items()
                }
            case "tasks", dict():
                return payload | _task(payload, shown)
            case "checkpoints", dict():
                tasks = [task | _task(task, shown) for task in payload["tasks"]]
                metadata = payload["metadata"] if self._is_owner else {}
                return payload | {
                    "values": shown(payload["values"]),
                    "tasks": tasks,
                    "metadata": metadata,
                }
            case "debug", {"type": kind, "payload": inner}:
                inner_mode = "checkpoints" if kind == "checkpoint" else "tasks"
                return {**payload, "payload": self._payload(inner_mode, inner, shown)}
            case "messages", (AIMessageChunk() as token, metadata):
                return AIMessageChunk(content="", id=token.id), metadata
            case "messages", (BaseMessage() as message, metadata):
                return _one("messages", [message], shown)[0], metadata
        return payload if self._is_owner else _event_for_approver(mode, payload)

    # Errors

    def error(self, error: Exception) -> Exception:
        """Return the error to raise. Its words may quote a request or a result."""
        if self._is_owner or isinstance(error, _FREE_OF_TEXT):
            return error
        kind = type(error) if isinstance(error, LoadplanError) else LoadplanError
        return kind(
            f"The run stopped with {type(error).__name__}, and can be resumed. "
            "Only the thread's owner is told more."
        )

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if (shown := self.error(error)) is error:
                raise
            raise shown from None

    # Callbacks

    def config(self, config: RunnableConfig) -> RunnableConfig:
        """Filter a config's callbacks, which is how `astream_events` and `astream_log` listen."""
        rewrite = self._owners_event if self._is_owner else self._approvers_event

        def wrap(handler: Any) -> FilteredHandler:
            filtered = FilteredHandler(handler, rewrite, streams=self._is_owner)
            return self._handlers.setdefault(id(handler), filtered)

        return with_handlers(config, wrap) if self._filters_callbacks else config

    def _owners_event(self, event: CallbackEvent) -> list[CallbackEvent]:
        """Filter the state that a node takes and gives. All else was made from what is readable."""
        if event.name not in ("on_chain_start", "on_chain_end"):
            return [event]
        *first, state = event.args
        return [event._replace(args=(*first, _states(state, self.state)))]

    def _approvers_event(self, event: CallbackEvent) -> list[CallbackEvent]:
        """Say what starts and ends, and what it cost, without the texts."""
        run, args = event.details.get("run_id"), event.args
        shown: tuple[Any, ...]
        match event.name:
            case "on_chain_start":
                self._root = self._root or run
                shown = _name_only(args[0]), {}
            case "on_chain_end":
                is_output = run == self._root and isinstance(args[0], dict)
                shown = (self.state(args[0]) if is_output else {},)
            case "on_chat_model_start":
                shown = _name_only(args[0]), [[HumanMessage(OWNERS_ONLY)]]
            case "on_llm_start":
                shown = _name_only(args[0]), [OWNERS_ONLY]
            case "on_llm_end":
                replies = [[_usage_only(each) for each in batch] for batch in args[0].generations]
                shown = (LLMResult(generations=replies),)
            case "on_tool_start" | "on_retriever_start":
                shown = _name_only(args[0]), OWNERS_ONLY
            case "on_tool_end":
                shown = (OWNERS_ONLY,)
            case "on_retriever_end":
                shown = ([],)
            case name if name.endswith("_error"):
                # A pause is no error to a tracer, but what it asks is not for every reader.
                is_pause = isinstance(args[0], GraphBubbleUp)
                shown = (GraphBubbleUp() if is_pause else RuntimeError(type(args[0]).__name__),)
            case _:
                return []
        details = {name: event.details[name] for name in _RUN_DETAILS if name in event.details}
        return [CallbackEvent(event.name, shown, details)]


def _parts(chunk: Any) -> tuple[Any, str, Any]:
    """Return a chunk's namespace, mode and payload."""
    if isinstance(chunk, dict):
        return chunk["ns"], chunk["type"], chunk["data"]
    *namespace, mode, payload = chunk
    return namespace[0] if namespace else (), mode, payload


def _is_token(mode: str, payload: Any) -> bool:
    """Say whether a model is writing this just now, for a request that was authorised."""
    if mode != "messages":
        return False
    message, metadata = payload
    return isinstance(message, AIMessageChunk | dict) or bool(metadata.get("draft"))


def _one(key: str, value: Any, shown: _StateFilter) -> Any:
    return shown({key: value})[key]


def _states(value: Any, shown: _StateFilter) -> Any:
    """Filter whatever a node takes or gives: a state, an update, a command or a list of them."""
    match value:
        case {"type": "tool_call", "name": _, "args": dict(), "id": _}:
            # What `create_agent` sends to its tools. It has no label to go by.
            [message] = _one("messages", [AIMessage("", tool_calls=[value])], shown)
            return message.tool_calls[0]
        case dict():
            return shown(value)
        case Command(update=update) if update:
            return Command(
                graph=value.graph, goto=value.goto, update=shown(dict(updates_of(value)))
            )
        case list():
            return [_states(each, shown) for each in value]
    return _one("", value, shown)


def _task(task: Mapping[str, Any], shown: _StateFilter) -> dict[str, Any]:
    """Return the filtered fields of a task."""
    states = {name: _states(task[name], shown) for name in ("input", "result") if name in task}
    if "input" in task:  # It may have come with a `Send`.
        states["input"] = _one(SENDS, states["input"], shown)
    channels = {"error": ERROR, "interrupts": INTERRUPT}
    return states | {n: _one(key, task[n], shown) for n, key in channels.items() if n in task}


def _event_for_approver(mode: str, payload: Any) -> Any:
    """Return the ids of the runtime's own events, and nothing of what a tool streams."""
    match mode, payload:
        case "custom", {"type": "manifest", "manifest": {"id": str(manifest)}}:
            return {"type": "manifest", "manifest": {"id": manifest}}
        case "custom", {"type": "verdict", "manifest_id": manifest, "failed": failed}:
            return {"type": "verdict", "manifest_id": manifest, "failed": failed}
    return _NOTHING


def _name_only(serialized: dict[str, Any] | None) -> dict[str, Any]:
    return {key: value for key, value in (serialized or {}).items() if key in ("id", "name")}


def _usage_only(generation: Any) -> Any:
    message = getattr(generation, "message", None)
    model = getattr(message, "response_metadata", {}).get("model_name")
    blank = AIMessage(
        OWNERS_ONLY,
        usage_metadata=getattr(message, "usage_metadata", None),
        response_metadata={"model_name": model} if model else {},
    )
    return ChatGeneration(message=blank)

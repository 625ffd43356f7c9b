"""Runs tools off the graph's thread, under a time-out, and says what is known of the outcome."""

import asyncio
import inspect
import json
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, wait
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, ToolException
from langgraph.config import get_config
from langgraph.prebuilt import ToolRuntime
from langgraph.runtime import get_runtime

from loadplan.core.access import Caller
from loadplan.core.errors import LoadplanError
from loadplan.core.items import Outcome, Picture, ToolCall
from loadplan.core.values import storable
from loadplan.tools.action import Action
from loadplan.tools.media import without_media

callers_loop: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("loop", default=None)
"""Under `ainvoke`, the loop that async tools run on: their clients may be bound to it."""


@dataclass(frozen=True)
class CurrentCall:
    caller: Caller
    idempotency_key: str
    """The same on every attempt at one action. Pass it on to the service that the tool calls."""


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    text: str
    in_doubt: bool = False
    """The reply was lost, so the outcome must be settled before the run goes on."""
    pictures: tuple[Picture, ...] = ()


_current: ContextVar[CurrentCall] = ContextVar("current_call")
_under_way: list[str] = []


def current_call() -> CurrentCall:
    """Inside a tool or its `reconcile`, return the call's `caller` and `idempotency_key`."""
    try:
        return _current.get()
    except LookupError:
        raise LoadplanError("current_call() works only inside a tool that is running.") from None


def is_under_way(action_id: str) -> bool:
    """Say whether this process still runs the action, as it may after a time-out."""
    return action_id in _under_way


class Running:
    """Work on a thread of its own. Python cannot stop one, so a time-out only stops the wait."""

    def __init__(self, work: Callable[[], Result], current: CurrentCall, timeout: float) -> None:
        self._timeout = timeout
        self._deadline = time.monotonic() + timeout
        self._future: Future[Result] = Future()

        _under_way.append(current.idempotency_key)
        context = copy_context()
        context.run(_current.set, current)
        job = (self._run, work, current.idempotency_key)
        threading.Thread(target=context.run, args=job, daemon=True).start()

    def result(self) -> Result:
        if not wait([self._future], max(self._deadline - time.monotonic(), 0)).done:
            text = f"It timed out after {self._timeout:g} seconds."
            return Result(Outcome.UNKNOWN, text, in_doubt=True)
        return self._future.result()

    def _run(self, work: Callable[[], Result], action_id: str) -> None:
        try:
            result = work()
        except BaseException as error:
            _under_way.remove(action_id)
            self._future.set_exception(error)
        else:
            _under_way.remove(action_id)
            self._future.set_result(result)


def call_tool(action: Action, call: ToolCall) -> Result:
    """Call a tool. Only a `ToolException` shows that a declared write did not take effect."""
    tool = action.tool
    args = {**call.args, **_injected(tool, call)}
    request = {"type": "tool_call", "id": call.id, "name": tool.name, "args": args}
    try:
        message = _await(tool.ainvoke(request)) if _async_only(tool) else tool.invoke(request)
    except ToolException as error:
        return Result(Outcome.FAILED, storable(f"Error: {error}"))
    except Exception as error:
        text = storable(f"Error: {type(error).__name__}: {error}")
        if _lost_reply(error):
            return Result(Outcome.UNKNOWN, text, in_doubt=True)
        if action.bare or not action.writes:
            return Result(Outcome.FAILED, text)
        return Result(Outcome.UNKNOWN, text, in_doubt=action.reconcile is not None)

    if not isinstance(message, ToolMessage):
        return _returned(Outcome.DONE, message)
    outcome = Outcome.FAILED if message.status == "error" else Outcome.DONE
    return _returned(outcome, message.content)


def call_reconcile(reconcile: Callable[..., Any], args: dict[str, Any]) -> Result:
    """Ask whether an action took effect. `FAILED` means that it did not."""
    try:
        receipt = reconcile(**args)
        if inspect.iscoroutine(receipt):
            receipt = _await(receipt)
    except Exception as error:
        return Result(Outcome.UNKNOWN, type(error).__name__)

    if receipt is None or receipt is False:
        return Result(Outcome.FAILED, "")
    return Result(Outcome.DONE, _text(receipt))


def _async_only(tool: BaseTool) -> bool:
    return getattr(tool, "func", None) is None and getattr(tool, "coroutine", None) is not None


def _await(coroutine: Coroutine[Any, Any, Any]) -> Any:
    loop = callers_loop.get()
    if loop is None or not loop.is_running():
        return asyncio.run(coroutine)
    return asyncio.run_coroutine_threadsafe(coroutine, loop).result()


def _injected(tool: BaseTool, call: ToolCall) -> dict[str, Any]:
    """Fill a LangChain tool's `ToolRuntime` argument, if it has one."""
    fields = getattr(tool.args_schema, "model_fields", {})
    names = [
        name
        for name, field in fields.items()
        if getattr(field.annotation, "__origin__", field.annotation) is ToolRuntime
    ]
    if not names:
        return {}

    runtime = get_runtime()
    given: ToolRuntime[Any, Any] = ToolRuntime(
        state={},
        context=runtime.context,
        config=get_config(),
        stream_writer=runtime.stream_writer,
        tool_call_id=call.id,
        store=runtime.store,
    )
    return dict.fromkeys(names, given)


def _lost_reply(error: Exception) -> bool:
    # By name, because each HTTP and database client has a family of its own.
    names = [kind.__name__ for kind in type(error).__mro__]
    return any(word in name for name in names for word in ("Timeout", "Connect", "Transport"))


def _returned(outcome: Outcome, content: Any) -> Result:
    pictures: list[Picture] = []
    text = _text(content, pictures)
    return Result(outcome, text, pictures=tuple(pictures))


def _text(content: Any, pictures: list[Picture] | None = None) -> str:
    try:
        content = without_media(content, pictures)
        if isinstance(content, list) and content and all(map(_is_text_block, content)):
            content = "\n".join(block["text"] for block in content)
        if not isinstance(content, str):
            content = json.dumps(content, ensure_ascii=False, default=str)
    except TypeError:  # It has keys that JSON cannot hold, such as dates.
        content = str(content)
    except (RecursionError, ValueError):
        content = "[The result is nested too deeply, or holds too long a number: not shown.]"
    return storable(content)


def _is_text_block(block: Any) -> bool:
    return isinstance(block, dict) and block.get("type") == "text" and "text" in block

"""Runs tools side by side under a time-out, and says what is known of each outcome."""

import asyncio
import inspect
import json
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, ToolException
from langgraph.config import get_config
from langgraph.prebuilt import ToolRuntime
from langgraph.runtime import get_runtime

from loadplan.blocking import Wait, run_async, run_sync, start_thread, to_the_end
from loadplan.core.access import Caller
from loadplan.core.errors import LoadplanError, ThreadBusyError
from loadplan.core.items import Outcome, Picture, ToolCall
from loadplan.core.values import storable
from loadplan.storage.locks import Locks
from loadplan.tools.action import Action
from loadplan.tools.media import without_media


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
_background: set["asyncio.Task[Result]"] = set()
"""Writes that go on after their time-out. The loop itself keeps no reference to a task."""


def current_call() -> CurrentCall:
    """Inside a tool or its `reconcile`, return the call's `caller` and `idempotency_key`."""
    try:
        return _current.get()
    except LookupError:
        raise LoadplanError("current_call() works only inside a tool that is running.") from None


@contextmanager
def under_way(locks: Locks, action_id: str) -> Iterator[None]:
    """Hold an action's own lock while its tool runs, which may be beyond the run's end."""
    with ExitStack() as held:
        with suppress(ThreadBusyError):  # An idempotent action's earlier attempt still has it.
            held.enter_context(locks.hold(_lock_name(action_id)))
        yield


def is_under_way(locks: Locks, action_id: str) -> bool:
    """Say whether any process still runs the action, as one may after a time-out."""
    return locks.is_held(_lock_name(action_id))


def _lock_name(action_id: str) -> str:
    return f"action\t{action_id}"  # A thread's id is printable, so none is named like this.


Work = Callable[[], Coroutine[Any, Any, Result]]


@dataclass(frozen=True)
class ToolJob:
    """A call of the app's own code. Python cannot stop a thread, so a time-out stops the wait."""

    work: Work
    current: CurrentCall
    timeout: float
    is_async: bool
    writes: bool = False
    """It is never cancelled, and a cancelled run waits for it, up to its time-out."""

    async def run(self) -> Result:
        _current.set(self.current)
        return await self.work()

    def start_thread(self) -> Future[Result]:
        return start_thread(lambda: run_sync(self.run()))

    @property
    def timed_out(self) -> Result:
        text = f"It timed out after {self.timeout:g} seconds."
        return Result(Outcome.UNKNOWN, text, in_doubt=True)


def run_jobs(jobs: Sequence[ToolJob]) -> Wait[list[Result]]:
    """Run jobs side by side: under `ainvoke` async ones on its loop, and all else on threads."""

    def on_threads() -> list[Result]:
        started, futures = time.monotonic(), [job.start_thread() for job in jobs]
        return [
            future.result()
            if wait([future], max(started + job.timeout - time.monotonic(), 0)).done
            else job.timed_out
            for job, future in zip(jobs, futures, strict=True)
        ]

    async def on_the_loop() -> list[Result]:
        waiting = asyncio.gather(*map(_await_job, jobs))
        return await (to_the_end(waiting) if any(job.writes for job in jobs) else waiting)

    return Wait(on_threads, on_the_loop)


async def _await_job(job: ToolJob) -> Result:
    running: asyncio.Future[Result]
    if job.is_async:
        running = task = asyncio.create_task(run_async(job.run()))
        _background.add(task)
        task.add_done_callback(_background.discard)
    else:
        running = asyncio.wrap_future(job.start_thread())

    try:
        done, _ = await asyncio.wait([running], timeout=job.timeout)
    finally:
        if not job.writes:
            running.cancel()
    return running.result() if done else job.timed_out


def has_async_form(tool: BaseTool) -> bool:
    if hasattr(tool, "coroutine"):
        return tool.coroutine is not None
    return type(tool)._arun is not BaseTool._arun


async def call_tool(action: Action, call: ToolCall) -> Result:
    """Call a tool. Only a `ToolException` shows that a declared write did not take effect."""
    tool = action.tool
    args = {**call.args, **_injected(tool, call)}
    request: Any = {"type": "tool_call", "id": call.id, "name": tool.name, "args": args}
    try:
        message = await Wait(partial(_invoke, tool, request), partial(tool.ainvoke, request))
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


async def call_reconcile(reconcile: Callable[..., Any], args: dict[str, Any]) -> Result:
    """Ask whether an action took effect. `FAILED` means that it did not."""
    try:
        receipt = reconcile(**args)
        if inspect.iscoroutine(asking := receipt):
            receipt = await Wait(partial(asyncio.run, asking), lambda: asking)
    except Exception as error:
        return Result(Outcome.UNKNOWN, type(error).__name__)

    if receipt is None or receipt is False:
        return Result(Outcome.FAILED, "")
    return Result(Outcome.DONE, _text(receipt))


def _invoke(tool: BaseTool, request: Any) -> Any:
    is_async_only = getattr(tool, "func", None) is None and getattr(tool, "coroutine", None)
    return asyncio.run(tool.ainvoke(request)) if is_async_only else tool.invoke(request)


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

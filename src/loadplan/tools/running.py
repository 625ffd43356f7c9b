"""Runs tools side by side under a time-out, and reports how each call ended."""

import asyncio
import inspect
import time
import warnings
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from langchain_core.tools import BaseTool, ToolException
from langgraph.config import get_config
from langgraph.errors import GraphBubbleUp, GraphInterrupt, ParentCommand
from langgraph.prebuilt import ToolRuntime
from langgraph.runtime import get_runtime
from langgraph.types import Command

from loadplan.blocking import Wait, run_async, run_sync, start_thread, to_the_end
from loadplan.core.access import Caller, Label
from loadplan.core.errors import InputError, LoadplanError, ThreadBusyError
from loadplan.core.items import Picture, ToolCall
from loadplan.core.values import storable
from loadplan.langgraph_internals import HELD_RUN, injected_arguments
from loadplan.storage.locks import Locks
from loadplan.tools.action import Action
from loadplan.tools.commands import read_returned
from loadplan.tools.content import result_text, returning_json


@dataclass(frozen=True)
class CurrentCall:
    """The tool call that is running, as `current_call` returns it."""

    caller: Caller
    idempotency_key: str
    """The same on every attempt at one action. Pass it on to the service that the tool calls."""


class Ending(Enum):
    """How a call ended. `tools/outcomes.py` decides what that means for its effect."""

    RETURNED = auto()
    REFUSED = auto()
    """The tool said that it did nothing."""
    RAISED = auto()
    LOST = auto()
    """It timed out, or lost its connection."""
    ASKED = auto()
    """It stopped to ask a question."""


@dataclass(frozen=True)
class Result:
    ending: Ending
    text: str
    pictures: tuple[Picture, ...] = ()
    artifact: Any = None
    commands: tuple[Command[Any], ...] = ()
    note: str = ""
    """What the model should know of the commands."""
    label: Label | None = None
    """Of the state and the items of the store that the tool read."""
    thread: str = ""
    """Of a sub-agent that has ended."""
    question: dict[str, Any] | None = None
    """What a sub-agent asks. It has not ended."""
    raised: Exception | None = None
    """A tool's `interrupt`, or a sub-agent's error, for the node to raise. It has not ended."""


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
    """A call of the app's own code. A time-out ends only the wait: Python cannot stop a thread."""

    work: Work
    current: CurrentCall
    timeout: float | None
    is_async: bool
    writes: bool = False
    """It is never cancelled, and a cancelled run waits for it, up to its time-out."""
    is_subagent: bool = False
    """A cancelled run cancels it, and waits until it has stopped."""

    async def run(self) -> Result:
        _current.set(self.current)
        return await self.work()

    def start_thread(self) -> Future[Result]:
        return start_thread(lambda: run_sync(self.run()))

    @property
    def timed_out(self) -> Result:
        text = f"It timed out after {self.timeout:g} seconds."
        return Result(Ending.LOST, text)


def job_for(action: Action, current: CurrentCall, work: Work) -> ToolJob:
    """Return the job that does this work as the action's declaration asks."""
    is_subagent = action.subagent is not None
    is_async = is_subagent or _has_async_form(action.tool)
    return ToolJob(work, current, action.timeout, is_async, action.writes, is_subagent)


def run_jobs(jobs: Sequence[ToolJob]) -> Wait[list[Result]]:
    """Run jobs side by side: under `ainvoke` async ones on its loop, and all else on threads."""

    def on_threads() -> list[Result]:
        started, futures = time.monotonic(), [job.start_thread() for job in jobs]

        def left(job: ToolJob) -> float | None:
            return job.timeout and max(started + job.timeout - time.monotonic(), 0)

        return [
            future.result() if wait([future], left(job)).done else job.timed_out
            for job, future in zip(jobs, futures, strict=True)
        ]

    async def on_the_loop() -> list[Result]:
        tasks = [asyncio.create_task(_await_job(job)) for job in jobs]
        try:
            waiting = asyncio.gather(*tasks)
            return await (to_the_end(waiting) if any(job.writes for job in jobs) else waiting)
        finally:
            if unfinished := [task for task in tasks if not task.done()]:
                await to_the_end(asyncio.ensure_future(asyncio.wait(unfinished)))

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
        if job.is_subagent and not running.done():
            await to_the_end(asyncio.ensure_future(asyncio.wait([running])))
    return running.result() if done else job.timed_out


def _has_async_form(tool: BaseTool) -> bool:
    if hasattr(tool, "coroutine"):
        return tool.coroutine is not None
    return type(tool)._arun is not BaseTool._arun


async def call_tool(action: Action, call: ToolCall, injected: dict[str, Any]) -> Result:
    """Call a tool, and turn whatever it returns or raises into a result."""
    tool = returning_json(action.tool)
    args = {**call.args, **injected}
    request: Any = {"type": "tool_call", "id": call.id, "name": tool.name, "args": args}
    try:
        message = await Wait(partial(_invoke, tool, request), partial(tool.ainvoke, request))
    except ParentCommand as handoff:  # From a graph inside the tool.
        message = handoff.args[0]
    except GraphBubbleUp as signal:
        ending = Ending.ASKED if isinstance(signal, GraphInterrupt) else Ending.LOST
        return Result(ending, "", raised=signal)
    except ToolException as error:
        return Result(Ending.REFUSED, storable(f"Error: {error}"))
    except Exception as error:
        ending = Ending.LOST if _lost_reply(error) else Ending.RAISED
        return Result(ending, storable(f"Error: {type(error).__name__}: {error}"))

    returned = read_returned(message, call.id)
    pictures: list[Picture] = []
    return Result(
        Ending.REFUSED if returned.failed else Ending.RETURNED,
        result_text(returned.content, pictures),
        pictures=tuple(pictures),
        artifact=returned.artifact,
        commands=returned.commands,
        note=returned.note,
    )


async def call_reconcile(reconcile: Callable[..., Any], args: dict[str, Any]) -> Result:
    """Ask whether an action took effect. `REFUSED` means that it did not."""
    try:
        receipt = reconcile(**args)
        if inspect.iscoroutine(asking := receipt):
            receipt = await Wait(partial(asyncio.run, asking), lambda: asking)
    except Exception as error:
        return Result(Ending.RAISED, type(error).__name__)

    if receipt is None or receipt is False:
        return Result(Ending.REFUSED, "")
    return Result(Ending.RETURNED, result_text(receipt))


def _invoke(tool: BaseTool, request: Any) -> Any:
    is_async_only = getattr(tool, "func", None) is None and getattr(tool, "coroutine", None)
    return asyncio.run(tool.ainvoke(request)) if is_async_only else tool.invoke(request)


def injected_for(action: Action, call: ToolCall, state: dict[str, Any]) -> dict[str, Any]:
    """Return the state, store and `ToolRuntime` arguments that a tool asks for."""
    # A bare `ToolRuntime` declares no context, and LangChain would warn of the caller at each call.
    warnings.filterwarnings("ignore", r"(?s)Pydantic serializer.*field_name='context'.*=Caller\]")
    runtime, config = get_runtime(), get_config()
    # LangChain serialises a tool's arguments, and so all that the config holds.
    settings = {k: v for k, v in config["configurable"].items() if k != HELD_RUN}
    given: ToolRuntime[Any, Any] = ToolRuntime(
        state=state,
        context=runtime.context,
        config={**config, "configurable": settings},
        stream_writer=runtime.stream_writer,
        tool_call_id=call.id,
        store=runtime.store,
        execution_info=runtime.execution_info,
        server_info=runtime.server_info,
    )
    try:
        found = injected_arguments(action.tool, given)
    except (KeyError, ValueError) as error:
        lacks = f"the state has no {error}" if isinstance(error, KeyError) else "there is no store="
        raise InputError(
            f'Tool "{action.name}" cannot be given what it asks for: {lacks}.'
        ) from None
    # LangGraph fills any argument that is named "runtime", even one that the model gives.
    return {name: value for name, value in found.items() if name not in action.arguments}


def _lost_reply(error: Exception) -> bool:
    # By name, because each HTTP and database client has a family of its own.
    names = [kind.__name__ for kind in type(error).__mro__]
    return any(word in name for name in names for word in ("Timeout", "Connect", "Transport"))

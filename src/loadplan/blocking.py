"""Runs one coroutine under `invoke` and `ainvoke` alike, and keeps blocking work off the loop.

The runtime's logic is written once, as coroutines that call storage directly and await nothing but
a `Wait`: a model, a tool, a retriever. `run_sync` does it all on the calling thread, with no event
loop. `run_async` runs the code between two waits on a bounded pool, and each wait on the loop.
"""

import asyncio
import os
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass
from functools import cache, partial
from inspect import iscoroutine
from typing import Any, Generic, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

POOL_SIZE = 8
"""The pools are Loadplan's own, so an app's `asyncio.to_thread` never waits behind them."""


@dataclass(frozen=True)
class Wait(Generic[T]):
    """Something slow, in its blocking and its async form. Whoever runs the coroutine picks one."""

    blocking: Callable[[], T]
    awaitable: Callable[[], Awaitable[T]] | None
    """None for work that runs a local model, which has its own pool."""

    def __await__(self) -> Generator["Wait[T]", Any, T]:
        return cast(T, (yield self))


def run_sync(coroutine: Coroutine[Any, Any, T]) -> T:
    step = _advance(partial(coroutine.send, None))
    while isinstance(step, Wait):
        step = _block_on(step, coroutine)
    return cast(T, step.value)


async def run_async(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine's own code on the pool, and its waits on the event loop.

    When this returns or is cancelled, none of the coroutine's own code is still running.
    """
    context = copy_context()  # One for all of it, on whichever thread each part runs.
    task = asyncio.current_task()

    def compute_on(step: Any) -> Any:
        # Going back to the loop after each would take longer than most of them do.
        while isinstance(step, Wait) and step.awaitable is None:
            step = _block_on(step, coroutine)
            if task and task.cancelling():
                break
        return step

    try:
        step = await run_blocking(context.run, _advance, partial(coroutine.send, None))
        while isinstance(step, Wait):
            if step.awaitable is None:
                step = await _run_on("loadplan-models", partial(context.run, compute_on, step))
            else:
                waiting = _outcome(step.awaitable, coroutine)
                resume = await asyncio.create_task(waiting, context=context.copy())
                step = await run_blocking(context.run, _advance, resume)
        return cast(T, step.value)
    finally:
        if cast(Any, coroutine).cr_frame is not None:
            await run_blocking(context.run, coroutine.close)


async def _outcome(
    wait: Callable[[], Awaitable[Any]], coroutine: Coroutine[Any, Any, Any]
) -> Callable[[], Any]:
    """Wait, and return how to resume the coroutine: with the value, or with the error."""
    try:
        return partial(coroutine.send, await wait())
    except (asyncio.CancelledError, GeneratorExit):
        raise
    except BaseException as error:
        return partial(coroutine.throw, error)


def _block_on(step: Wait[Any], coroutine: Coroutine[Any, Any, Any]) -> Any:
    """Wait on this thread, and resume the coroutine with the value or the error."""
    try:
        resume = partial(coroutine.send, _without_stop(step.blocking))
    except BaseException as error:
        resume = partial(coroutine.throw, error)
    return _advance(resume)


def _advance(resume: Callable[[], Any]) -> Any:
    """Return the coroutine's next `Wait`, or the `StopIteration` that holds its result."""
    try:
        return resume()
    except StopIteration as finished:
        return finished.with_traceback(None)


def sleep(seconds: float) -> Wait[None]:
    return Wait(partial(time.sleep, seconds), partial(asyncio.sleep, seconds))


def compute(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Wait[T]:
    """Wait for work that runs a local model. It has its own pool, so storage never queues on it."""
    return Wait(partial(function, *args, **kwargs), None)


def blocking_call(call: Callable[[], T]) -> Wait[T]:
    """Wait for a call that has no async form, and that may be left behind on a cancellation."""
    return Wait(call, lambda: asyncio.wrap_future(start_thread(call)))


async def call_app(function: Callable[..., Any], *args: Any) -> Any:
    """Call a function of the app's, which may be slow and may be async."""
    made = await blocking_call(partial(function, *args))
    return await Wait(partial(run_coroutine, made), lambda: made) if iscoroutine(made) else made


def run_coroutine(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run an async function's coroutine to its end, even if this thread has a running loop."""
    return start_thread(partial(asyncio.run, coroutine)).result()


def start_thread(call: Callable[[], T]) -> Future[T]:
    """Run a call on a thread of its own: one that hangs must not use up a pool or block exit."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(_without_stop(call))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=copy_context().run, args=(run,), daemon=True).start()
    return future


async def run_blocking(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a function on the pool, in a copy of the current context.

    The function always runs to its end, even if it was still queued when the caller was cancelled.
    The cancellation is raised only then, so clean-up can be run this way too. It must not wait for
    a model, a tool or other work on the pool.
    """
    return await _run_on("loadplan", partial(function, *args, **kwargs))


async def to_the_end(future: "asyncio.Future[T]") -> T:
    """Await a future. A cancellation, however often it comes, is raised only once it is done."""
    try:
        return await asyncio.shield(future)
    except asyncio.CancelledError:
        while not future.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([future])
        if not future.cancelled():
            future.exception()  # Retrieved, or asyncio would log it.
        raise


async def _run_on(pool: str, call: Callable[[], T]) -> T:
    work = partial(copy_context().run, _without_stop, call)
    executor = _pool(pool, os.getpid())
    return cast(T, await to_the_end(asyncio.get_running_loop().run_in_executor(executor, work)))


@cache
def _pool(name: str, pid: int) -> ThreadPoolExecutor:
    """Return a pool of this process. A forked child inherits none of its parent's threads."""
    return ThreadPoolExecutor(POOL_SIZE, thread_name_prefix=name)


def _without_stop(call: Callable[[], T]) -> T:
    """Call a function, and turn its `StopIteration` into a `RuntimeError`.

    A future cannot carry `StopIteration`, and whoever awaited it would wait for ever.
    """
    try:
        return call()
    except StopIteration as error:
        raise RuntimeError("Blocking work raised StopIteration.") from error

"""Runs short blocking work, such as storage, on a bounded pool and off the event loop.

The pool is Loadplan's own, so an app's `asyncio.to_thread` never waits behind it. Work on it must
not wait for a model, a tool or other work on the pool.
"""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import cache, partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

POOL_SIZE = 8


@cache
def _pool(pid: int) -> ThreadPoolExecutor:
    """Return the pool of a process. A forked child inherits none of its parent's threads."""
    return ThreadPoolExecutor(POOL_SIZE, thread_name_prefix="loadplan")


async def run_blocking(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a function on the pool, in a copy of the current context.

    The function always runs to its end, even if it was still queued when the caller was cancelled.
    The cancellation is raised only then, so clean-up can be run this way too.
    """
    call = partial(copy_context().run, function, *args, **kwargs)
    future = asyncio.get_running_loop().run_in_executor(_pool(os.getpid()), _without_stop, call)
    try:
        return await asyncio.shield(future)
    except asyncio.CancelledError:
        while not future.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([future])
        future.exception()  # Retrieved, or asyncio would log it.
        raise


def _without_stop(call: Callable[[], T]) -> T:
    """A future cannot carry `StopIteration`, and whoever awaited it would wait for ever."""
    try:
        return call()
    except StopIteration as error:
        raise RuntimeError("Blocking work raised StopIteration.") from error

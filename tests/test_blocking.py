import asyncio
import threading
from contextvars import ContextVar

import pytest

from loadplan.blocking import POOL_SIZE, compute, run_async, run_blocking

pytestmark = pytest.mark.quick

PATIENCE = 60


def test_work_sees_the_context_and_shares_a_bounded_pool():
    name = ContextVar("name")

    async def work(number):
        name.set(number)
        return await run_blocking(lambda: (name.get(), threading.get_ident()))

    async def main():
        return await asyncio.gather(*map(work, range(100)))

    numbers, threads = zip(*asyncio.run(main()), strict=True)

    assert numbers == tuple(range(100))
    assert len(set(threads)) <= POOL_SIZE
    assert threading.get_ident() not in threads


def test_a_cancellation_waits_for_the_work_however_often_it_is_repeated():
    go_on, ended = threading.Event(), []

    async def main():
        task = asyncio.create_task(run_blocking(lambda: ended.append(go_on.wait(PATIENCE))))
        for _ in range(5):
            await asyncio.sleep(0)
            task.cancel()
        assert not task.done()

        go_on.set()
        with pytest.raises(asyncio.CancelledError):
            await task
        assert ended == [True]

    asyncio.run(main())


def test_stop_iteration_is_an_error_and_does_not_hang():
    with pytest.raises(RuntimeError, match="StopIteration"):
        asyncio.run(run_blocking(next, iter(())))


def test_a_cancellation_is_heard_between_two_computations():
    started, go_on, done = threading.Event(), threading.Event(), []

    async def steps():
        await compute(lambda: (started.set(), go_on.wait(PATIENCE)))
        await compute(done.append, "second")

    async def main():
        task = asyncio.create_task(run_async(steps()))
        await asyncio.to_thread(started.wait, PATIENCE)
        task.cancel()
        go_on.set()
        with pytest.raises(asyncio.CancelledError):
            await task

    asyncio.run(main())
    assert done == []

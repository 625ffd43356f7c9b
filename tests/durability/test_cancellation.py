"""A cancelled run keeps its lock until its work has ended, and its thread resumes. Scripted."""

import asyncio
import threading

import pytest
from langchain_core.callbacks import AsyncCallbackHandler
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from loadplan import LoadplanError, action
from loadplan.blocking import POOL_SIZE
from loadplan.workspace import stores_of
from tests.durability.till import PATIENCE, REQUEST, Boundaries
from tests.support.desk import ME, asked, on, say, status
from tests.support.scripted import Scripted, call

pytestmark = [pytest.mark.both_back_ends, pytest.mark.quick]

REFUND = call("refund", order_id="A1", amount=40)
BYE = "Anything else?"


class Waiting(Scripted):
    """Awaits `before()` ahead of each reply."""

    before: object = None

    async def _agenerate(self, messages, stop=None, run_manager=None, **kwargs):
        await self.before()
        return self._generate(messages, **kwargs)


class CancelsAt(AsyncCallbackHandler):
    """Cancels a task at the nth start or end of a node."""

    def __init__(self, place):
        self.task, self._left, self._nodes = None, place, set()

    async def on_chain_start(self, serialized, inputs, *, run_id, tags=None, **_):
        if any(tag.startswith("graph:step:") for tag in tags or ()):
            self._nodes.add(run_id)
            await self.on_chain_end(None, run_id=run_id)

    async def on_chain_end(self, outputs, *, run_id, **_):
        self._left -= run_id in self._nodes
        if self._left == -1:
            self.task.cancel()


def test_a_run_that_is_cancelled_at_any_node_resumes_and_pays_once(workspace, till):
    till.approval = False
    agent, boundaries = till.agent(workspace), Boundaries()
    till.finish(agent, REQUEST, [boundaries])

    async def cancelled(place):
        canceller = CancelsAt(place)
        config = {**on(till.thread), "callbacks": [canceller]}
        canceller.task = asyncio.create_task(agent.ainvoke(REQUEST, config, context=ME))
        await asyncio.wait([canceller.task])
        return canceller.task.cancelled()

    for place in range(len(boundaries.passed)):
        till.thread = f"cancelled-{place}"
        assert asyncio.run(cancelled(place))
        assert status(till.recover(agent)) == "answered"
        assert len(till.paid) == 1


@pytest.mark.parametrize("is_async", [False, True])
def test_the_lock_is_held_until_a_write_has_ended_however_often_the_run_is_cancelled(
    workspace, build, desk, is_async
):
    started, may_end = threading.Event(), threading.Event()

    def refund(order_id: str, amount: int) -> dict:
        started.set()
        may_end.wait(PATIENCE)
        return desk.refund(order_id, amount)

    async def async_refund(order_id: str, amount: int) -> dict:
        return await asyncio.to_thread(refund, order_id, amount)

    async_refund.__name__ = "refund"
    agent = build(Scripted(REFUND, BYE), [action(async_refund if is_async else refund)])

    async def main():
        run = asyncio.create_task(agent.ainvoke(REQUEST, on(), context=ME))
        await asyncio.to_thread(started.wait, PATIENCE)
        for _ in range(3):
            run.cancel()
            with pytest.raises(LoadplanError) as refused:
                await agent.ainvoke(None, on(), context=ME)
            assert refused.value.code == "thread_busy"

        may_end.set()
        await asyncio.wait([run])
        assert run.cancelled()
        assert not stores_of(workspace).locks.is_held("t1")
        return await agent.ainvoke(None, on(), context=ME)

    out = asyncio.run(main())

    assert desk.paid == [("A1", 40)]
    assert [each["outcome"] for each in out["structured_response"]["actions"]] == ["done"]


def test_a_reply_that_comes_after_the_cancellation_is_not_written(workspace, build):
    asked_for, may_reply, replied = threading.Event(), threading.Event(), []

    def late(_):
        asked_for.set()
        may_reply.wait(PATIENCE)
        replied.append(threading.current_thread())
        return "Hello!"

    agent = build(Scripted(late, BYE))

    async def main():
        run = asyncio.create_task(agent.ainvoke(REQUEST, on(), context=ME))
        await asyncio.to_thread(asked_for.wait, PATIENCE)
        run.cancel()
        await asyncio.wait([run])

    asyncio.run(main())
    say(agent, "Never mind.")
    head, state = stores_of(workspace).ledger.head("t1"), agent.get_state(on())

    may_reply.set()
    while not replied:
        may_reply.wait()
    replied[0].join(PATIENCE)

    assert (stores_of(workspace).ledger.head("t1"), agent.get_state(on())) == (head, state)
    assert state.values["messages"][-1].text == BYE


def test_a_write_that_outlasts_its_time_out_cannot_be_declared_undone(build, desk):
    may_end = threading.Event()

    def refund(order_id: str, amount: int) -> dict:
        may_end.wait(PATIENCE)
        return desk.refund(order_id, amount)

    tool = action(refund, reconcile=lambda **_: None)
    agent = build(Scripted(REFUND, BYE), [tool], tools_={"timeout_seconds": 0.05})
    try:
        out = asyncio.run(agent.ainvoke(REQUEST, on(), context=ME))
    finally:
        may_end.set()

    assert asked(out)["question"] == "outcome"


@pytest.mark.parametrize("waits_in", ["model", "tool", "retriever"])
def test_more_runs_than_the_pool_has_threads_wait_at_once(build, waits_in):
    runs = 3 * POOL_SIZE
    barrier = asyncio.Barrier(runs)

    async def meet(place):
        if place == waits_in:
            await asyncio.wait_for(barrier.wait(), PATIENCE)

    async def get_order(order_id: str) -> str:
        await meet("tool")
        return "delivered"

    class Remote(BaseRetriever):
        def _get_relevant_documents(self, query, **_) -> list[Document]:
            raise AssertionError("It has an async form.")

        async def _aget_relevant_documents(self, query, **_):
            await meet("retriever")
            return []

    model = Waiting(
        lambda sent: BYE if "delivered" in sent.last else call("get_order", order_id="A")
    )
    model.before = lambda: meet("model")
    agent = build(model, [action(get_order, effect="read")], retrievers=[Remote()])

    async def main():
        turns = (agent.ainvoke(REQUEST, on(f"t{n}"), context=ME) for n in range(runs))
        return await asyncio.gather(*turns)

    assert {out["messages"][-1].text for out in asyncio.run(main())} == {BYE}

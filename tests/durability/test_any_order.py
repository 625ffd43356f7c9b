"""Whatever the order of requests, decisions, crashes, cancellations, forks and revocations.

The refund is the agent's own or a sub-agent's. The model is scripted, and the order is seeded.
"""

import asyncio
import re
from collections import Counter
from uuid import uuid4

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langgraph.config import get_config
from langgraph.types import Command

from loadplan import action, subagent
from tests.support.desk import ME, on, status
from tests.support.faults import CancelAt, Crash, CrashAfter
from tests.support.scripted import Scripted, call

SECRET = "The refund code is ZQ-7731."
ways = st.sampled_from(["Delegate", "Use"])
faults = st.sampled_from(
    [None, "before paying", "after paying", "gate", "execute", "approve", "cancel"]
)


class Handbook(BaseRetriever):
    source: str

    def _get_relevant_documents(self, query, **_):
        return [Document(SECRET, metadata={"id": self.source, "tenant": "acme"})]


class Desk(RuleBasedStateMachine):
    def __init__(self, workspace, build, reached):
        super().__init__()
        self.workspace, self.reached = workspace, reached
        self.thread = uuid4().hex
        self.paid, self.approved = Counter(), Counter()
        self.fault, self.revoked = None, False

        tools = [action(self.refund, approval=True, key=["order_id"])]
        retrievers = [Handbook(source=self.thread)]
        clerk = subagent(
            build(Scripted(self.reply), tools, retrievers=retrievers), description="Pays."
        )
        self.agent = build(Scripted(self.reply), [*tools, clerk], retrievers=retrievers)

    def refund(self, order_id: str) -> str:
        """Refund an order."""
        if self.fault == "before paying":
            raise Crash
        self.paid[order_id] += 1
        self.reached["paid"] += 1
        self.reached["paid by a sub-agent"] += (
            get_config()["configurable"]["thread_id"] != self.thread
        )
        if self.fault == "after paying":
            raise Crash
        return "R-100"

    def reply(self, sent):
        assert not (self.revoked and "ZQ-7731" in sent.text)
        if sent.messages[-1].type != "tool" and (order := re.findall(r"order (\w+)$", sent.last)):
            if sent.last.rpartition("\n")[2].startswith("Delegate"):
                return call("loadplan", task=f"Use the refund code on order {order[0]}")
            return call("refund", order_id=order[0])
        return "Do you need code ZQ-7731?" if "ZQ-7731" in sent.text else "Anything else?"

    def go(self, given, fault, config=None):
        self.fault = fault
        config = {**(config or on(self.thread)), "callbacks": [CrashAfter(fault)]}
        try:
            if fault == "cancel":
                return asyncio.run(self.cancelled(given, config))
            return self.agent.invoke(given, config, context=ME)
        except Crash:
            self.reached["crashed"] += 1
            return None

    async def cancelled(self, given, config):
        """Cancel the run as one of its nodes starts, or one of its sub-agent's."""
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        cancel = CancelAt(
            self.reached["cancelled"] % 9, lambda: loop.call_soon_threadsafe(task.cancel)
        )
        try:
            return await self.agent.ainvoke(given, {**config, "callbacks": [cancel]}, context=ME)
        except asyncio.CancelledError:
            self.reached["cancelled"] += 1
            return None

    @property
    def pauses(self):
        return self.agent.get_state(on(self.thread)).interrupts

    @initialize(how=ways)
    def begin(self, how):
        self.ask(how, "A1", None)

    @rule(how=ways, order=st.sampled_from(["A1", "B2"]), fault=faults)
    def ask(self, how, order, fault):
        self.go({"messages": [("user", f"{how} the refund code on order {order}")]}, fault)

    @precondition(lambda self: self.pauses)
    @rule(fault=faults)
    def approve(self, fault):
        pause = self.pauses[0]
        request = pause.value["action_requests"][0]
        order, kind = request["args"].get("order_id", "withheld"), "approve"
        if request["question"] == "outcome":
            kind = "happened" if self.paid[order] else "not_happened"
        else:
            self.approved[order] += 1
        self.go(Command(resume={pause.id: {"type": kind}}), fault)

    @rule(fault=faults)
    def resume(self, fault):
        self.go(None, fault)

    @rule(back=st.integers(0, 25), fault=faults)
    def fork(self, back, fault):
        *_, state = self.agent.get_state_history(on(self.thread), limit=back + 1)
        self.go(None, fault, state.config)

    @precondition(lambda self: not self.revoked)
    @rule()
    def revoke(self):
        self.workspace.revoke(self.thread, tenant="acme")
        self.revoked = True

    @invariant()
    def each_order_is_paid_at_most_once_and_only_if_approved(self):
        assert all(count <= min(self.approved[order], 1) for order, count in self.paid.items())

    def teardown(self):
        out = self.go(None, None)
        while self.pauses:
            self.approve(None)
            out = self.go(None, None)

        assert status(out) in ("answered", "missing_evidence")
        self.each_order_is_paid_at_most_once_and_only_if_approved()


def test_no_order_of_events_pays_twice_leaks_or_strands_a_thread(workspace, build):
    reached = Counter()

    run_state_machine_as_test(
        lambda: Desk(workspace, build, reached),
        settings=settings(max_examples=16, stateful_step_count=12, phases=[Phase.generate]),
    )

    assert set(+reached) == {"paid", "paid by a sub-agent", "crashed", "cancelled"}

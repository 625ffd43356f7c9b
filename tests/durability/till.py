"""A till whose payments outlive a process, and a scripted clerk who keeps no state of its own."""

import os
import signal
import time
from dataclasses import dataclass
from pathlib import Path

from langchain_core.callbacks import BaseCallbackHandler
from langgraph.types import Command

from loadplan import LoadplanError, action, create_context_agent, current_call, subagent
from tests.support.desk import ME, asked, on
from tests.support.scripted import Scripted, call

REQUEST = {"messages": [("user", "Refund order A1, please.")]}
PATIENCE = 120
"""Seconds. A wait this long has failed."""


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def clerk(sent):
    if "R-100" in sent.text:
        return "Anything else?"
    if "delivered" in sent.text:
        return call("refund", order_id="A1", amount=40)
    return call("get_order", order_id="A1")


def lead(sent):
    if sent.messages[-1].type == "tool":
        return "Anything else?"
    return call("clerk", task="Refund order A1, please.")


@dataclass
class Till:
    location: str
    book: Path
    thread: str = "t1"
    fault: str = ""
    """What the refund does besides: `die before`, `die after`, `ctrl-c` or `hang`."""
    effect: str = "write"
    approval: bool = True
    reconciles: bool = False
    delegates: bool = False

    @property
    def paid(self):
        """The idempotency key of each payment on this thread."""
        lines = self.book.read_text().splitlines() if self.book.exists() else []
        return [line.split()[-1] for line in lines if line.rpartition(" ")[0] == self.thread]

    def get_order(self, order_id: str) -> dict:
        """Look an order up."""
        return {"order_id": order_id, "status": "delivered"}

    def refund(self, order_id: str, amount: int) -> dict:
        """Refund an order."""
        if self.fault == "die before":
            die()
        with self.book.open("a") as book:
            book.write(f"{self.thread} {current_call().idempotency_key}\n")

        if self.fault == "die after":
            die()
        if self.fault == "ctrl-c":
            os.kill(os.getpid(), signal.SIGINT)
        if self.fault:
            time.sleep(PATIENCE)
        return {"receipt": "R-100"}

    def find_refund(self, order_id, amount):
        return {"receipt": "R-100"} if current_call().idempotency_key in self.paid else None

    def agent(self, workspace=None):
        reconcile = self.find_refund if self.reconciles else None
        tools = [
            action(self.get_order, effect="read"),
            action(self.refund, self.effect, self.approval, reconcile=reconcile),
        ]
        workspace = workspace or self.location
        agent = create_context_agent(Scripted(clerk), tools, workspace=workspace, name="clerk")
        if not self.delegates:
            return agent
        tool = subagent(agent, description="Pays refunds.")
        return create_context_agent(Scripted(lead), [tool], workspace=workspace)

    def finish(self, agent, given, callbacks=(), **options):
        """Run to the end. A person approves, and looks in the book if the outcome is unknown."""
        config = {**on(self.thread), "callbacks": list(callbacks)}
        out = agent.invoke(given, config, context=ME, **options)
        while "__interrupt__" in out:
            kind = "approve"
            if asked(out)["question"] != "approval":
                kind = "happened" if self.paid else "not_happened"
            receipt = "R-100" if kind == "happened" else ""
            decision = {out["__interrupt__"][0].id: {"type": kind, "message": receipt}}
            out = agent.invoke(Command(resume=decision), config, context=ME, **options)
        return out

    def recover(self, agent):
        try:
            return self.finish(agent, None)
        except LoadplanError as error:
            if "Send its request again" not in str(error):
                raise
        return self.finish(agent, REQUEST)


class Boundaries(BaseCallbackHandler):
    """Lists the start and the end of every node, and kills the process at one of them."""

    def __init__(self, fatal=None):
        self.passed = []
        self._fatal = fatal
        self._nodes = {}

    def on_chain_start(self, serialized, inputs, *, run_id, tags=None, name=None, **_):
        if any(tag.startswith("graph:step:") for tag in tags or ()):
            self._nodes[run_id] = name
            self._pass("start", name)

    def on_chain_end(self, outputs, *, run_id, **_):
        if run_id in self._nodes:
            self._pass("end", self._nodes[run_id])

    def on_chain_error(self, error, *, run_id, **_):
        self.on_chain_end(None, run_id=run_id)

    def _pass(self, side, node):
        if len(self.passed) == self._fatal:
            die()
        self.passed.append((side, node))


def run(till, durability=None, fatal=None):
    # A test run that was started in the background inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        till.finish(till.agent(), REQUEST, [Boundaries(fatal)], durability=durability)
    except KeyboardInterrupt:
        raise SystemExit(130) from None


def approve_together(till, pause, barrier, codes):
    agent = till.agent()
    barrier.wait(PATIENCE)
    try:
        agent.invoke(Command(resume={pause: {"type": "approve"}}), on(till.thread), context=ME)
        codes.put("ran")
    except LoadplanError as error:
        codes.put(error.code)

"""Writes a release's sample workspaces of killed threads, which every later release must resume.

python -m tests.released.killed 0.2  # with that release's code; old samples stay

One process runs every thread up to its point and holds it there, and then gets SIGKILL. The files
are archived as the kill left them. The model is scripted.
"""

import multiprocessing
import sys
import tarfile
import threading
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from langchain_core.callbacks import BaseCallbackHandler
from langgraph.types import Command

from loadplan import Workspace, action, create_context_agent, current_call
from tests.released.sample import BYE, SAMPLES, WINDOW, dump
from tests.support import postgres
from tests.support.desk import ME, asked, citing, document, on, say
from tests.support.scripted import Scripted, call

REQUEST = {"messages": [("user", "Refund order A1. How long are refunds accepted?")]}
BOOKING = {
    "seats": ["1A", "2B", "3C", "4D", "5E", "6F"],
    "price": "40.50",
    "at": "2027-03-04T12:00:00+01:00",
}
"""The arguments of the action that the thread `booked` has done. They are its key too."""

_PATIENCE = 600
_POLICY = {"answer": {"citations": "optional", "skip": ["support"], "check_conflicts": False}}
"""The policy that the samples were written under."""


@dataclass(frozen=True)
class Kill:
    """Where a thread stops: at a node's `start` or `end`, in the `model`, or in the tool."""

    side: str
    node: str
    after: str = ""
    """What has happened by then: the refund is `approved` or `paid`."""
    tool: str = "write"
    """Or `idempotent`, or `reconciled` for a write with a `reconcile`."""
    earlier_turns: int = 0

    @property
    def thread(self):
        parts = [self.node, self.side, self.after, self.tool, self.earlier_turns and "compacted"]
        return "-".join(filter(None, parts))


_VISITS = {
    **dict.fromkeys(["admit", "retrieve"], ""),
    **dict.fromkeys(["gate", "approve", "execute"], "approved"),
    **dict.fromkeys(["compact", "eligibility", "pack", "generate", "validate"], "paid"),
}
_IN_0_1 = [
    # At its end a node has written to the ledger, and LangGraph has not saved its checkpoint.
    *(Kill(side, node, after) for node, after in _VISITS.items() for side in ("start", "end")),
    Kill("model", "generate"),
    Kill("end", "generate"),
    Kill("end", "gate"),
    Kill("before effect", "execute", "approved"),
    Kill("after effect", "execute", "paid"),
    Kill("after effect", "execute", "paid", tool="reconciled"),
    Kill("after effect", "execute", "paid", tool="idempotent"),
    Kill("end", "compact", "paid", earlier_turns=4),
]
# From 0.2 on, `compact` runs only when it has work to do.
_SINCE_0_2 = [
    *(kill for kill in _IN_0_1 if kill.node != "compact"),
    *(Kill(side, "compact", earlier_turns=4) for side in ("start", "end")),
]
KILLS = {"0.1": _IN_0_1, "0.2": _SINCE_0_2, "0.3": _SINCE_0_2}


class Shop(BaseCallbackHandler):
    """One thread's agent. An approval is bound to its tool's schema, so never change the tools."""

    def __init__(self, kill, book, stopped=None):
        self.kill = kill
        self._book = book
        self._stopped = stopped
        self._approved = False
        self._nodes = {}

    @property
    def paid(self):
        """The idempotency key of each payment on this thread."""
        payments = [line.split("\t") for line in self._book.read_text().splitlines()]
        return [key for thread, key in payments if thread == self.kill.thread]

    def refund(self, order_id: str, amount: int) -> dict:
        """Refund an order."""
        self._reach("before effect", "execute")
        with self._book.open("a") as book:
            book.write(f"{self.kill.thread}\t{current_call().idempotency_key}\n")
        self._reach("after effect", "execute")
        return {"receipt": "R-100"}

    def find_refund(self, order_id, amount):
        return {"receipt": "R-100"} if current_call().idempotency_key in self.paid else None

    def reply(self, sent):
        self._reach("model", "generate")
        if "R-100" in sent.text:
            return citing(WINDOW)(sent)
        return call("refund", order_id="A1", amount=40)

    def agent(self, workspace, *replies):
        refund = action(
            self.refund,
            "idempotent" if self.kill.tool == "idempotent" else "write",
            approval=True,
            key=["order_id"],
            reconcile=self.find_refund if self.kill.tool == "reconciled" else None,
        )
        # The pauses must still be open in years to come.
        policy = _POLICY | {"tools": {"approval_hours": 1_000_000, "timeout_seconds": _PATIENCE}}
        if self.kill.earlier_turns:
            policy["budget"] = {"history_tokens": 600}
        model = Scripted(*replies or [self.reply])
        return create_context_agent(model, [refund], workspace=workspace, policy=policy)

    def finish(self, agent, given):
        """Run to the end. A person approves, and looks in the book if the outcome is unknown.

        Every thread refunds the same order, so they also approve what repeats another thread's.
        """
        config = {**on(self.kill.thread), "callbacks": [self]}
        out = agent.invoke(given, config, context=ME)
        while "__interrupt__" in out:
            kind = "approve"
            if asked(out)["question"] == "outcome":
                kind = "happened" if self.paid else "not_happened"
            self._approved = True
            decision = {out["__interrupt__"][0].id: {"type": kind, "message": "R-100"}}
            out = agent.invoke(Command(resume=decision), config, context=ME)
        return out

    def on_chain_start(self, serialized, inputs, *, run_id, tags=None, name=None, **_):
        if any(tag.startswith("graph:step:") for tag in tags or ()):
            self._nodes[run_id] = name
            self._reach("start", name)

    def on_chain_end(self, outputs, *, run_id, **_):
        self._reach("end", self._nodes.get(run_id))

    def _reach(self, side, node):
        if self._stopped is None or (side, node) != (self.kill.side, self.kill.node):
            return
        if {"": True, "approved": self._approved, "paid": self.paid}[self.kill.after]:
            self._stopped.set()
            threading.Event().wait()


def booking_agent(workspace, booked, args):
    def book(seats: set[str], price: Decimal, at: datetime) -> str:
        """Book seats."""
        booked.append(seats)
        return "Booked."

    model = Scripted(call("book", **args), BYE)
    tools = [action(book, key=list(BOOKING))]
    return create_context_agent(model, tools, workspace=workspace, policy=_POLICY)


def _run_to_the_kill(kills, location, book, ready):
    workspace = Workspace(location)
    say(booking_agent(workspace, [], BOOKING), "Book the seats.", "booked")
    workspace.ingest([document("refunds", WINDOW)])

    for kill in kills:
        stopped = threading.Event()
        shop = Shop(kill, book, stopped)
        for number in range(kill.earlier_turns):
            parcels = " ".join(f"Parcel P-{number}{n} came on day {n}." for n in range(20))
            say(shop.agent(workspace, BYE), parcels, kill.thread)

        running = threading.Thread(target=shop.finish, args=(shop.agent(workspace), REQUEST))
        running.daemon = True
        running.start()
        while not stopped.wait(0.1):
            assert running.is_alive(), f"{kill} was never reached."
    ready.set()
    threading.Event().wait()


def _fill(kills, location, book):
    book.touch()
    processes = multiprocessing.get_context("spawn")
    ready = processes.Event()
    child = processes.Process(target=_run_to_the_kill, args=(kills, location, book, ready))
    child.start()
    while not ready.wait(0.1):
        assert child.is_alive()
    child.kill()
    child.join()


def write(release):
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        _fill(KILLS[release], str(root / "folder"), root / "sqlite.book")
        with postgres.Server() as server:
            url = server.create()
            _fill(KILLS[release], url, root / "postgres.book")
            (root / "postgres.sql").write_text(dump(url))

        with tarfile.open(SAMPLES / f"{release}-killed.tar.xz", "x:xz") as archive:
            for path in sorted(root.iterdir()):
                archive.add(path, path.name)


if __name__ == "__main__":
    write(sys.argv[1])

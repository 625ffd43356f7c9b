"""Count repeated effects under real SIGKILLs at random moments, beside stock `create_agent`.

python benchmarks/kills.py [--kills 1000] [--processes 2] [--durability sync|async|exit]

A scripted model makes two payments: in one step in every other trial, and else one after the
other. A payment is a line in a file, with 5 ms of latency on either side. It has no key and no
`reconcile`. The process is killed at a random moment of the run, and another resumes the thread,
or sends the request again if nothing was saved. Asked about an unknown outcome, it reads the file.
"""

import argparse
import gc
import multiprocessing
import os
import random
import signal
import sqlite3
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command
from scripted import UNCHECKED, Scripted, calling, text_of

from loadplan import Workspace, action, create_context_agent

LATENCY = 0.005
INVOICES = ("first", "second")
CALIBRATIONS = 3
LAST_WORDS = "Is there anything else?"


def clerk(messages) -> AIMessage:
    trial = int(next(m.text for m in messages if m.type == "human").split()[-1])
    owed = [f"{trial}-{name}" for name in INVOICES]
    calls = [("pay", {"invoice": each}) for each in owed if f"Paid {each}" not in text_of(messages)]
    if not calls:
        return AIMessage(LAST_WORDS)
    return calling(*calls) if trial % 2 else calling(calls[0])


def payer(folder: Path):
    def pay(invoice: str) -> str:
        """Pay an invoice."""
        time.sleep(LATENCY)
        with (folder / "payments").open("a") as book:
            book.write(f"{invoice}\n")
        time.sleep(LATENCY)
        return f"Paid {invoice}"

    return pay


@contextmanager
def loadplan(folder: Path):
    with Workspace(folder / "workspace") as workspace:
        tools, policy = [action(payer(folder))], {"answer": UNCHECKED}
        yield create_context_agent(
            Scripted(script=clerk), tools, workspace=workspace, policy=policy
        )


@contextmanager
def stock(folder: Path):
    with closing(sqlite3.connect(folder / "stock.db", check_same_thread=False)) as connection:
        saver = SqliteSaver(connection)
        yield create_agent(Scripted(script=clerk), [payer(folder)], checkpointer=saver)


def request(trial: int) -> dict:
    return {"messages": [("user", f"Pay both invoices of account {trial}")]}


def thread(trial: int) -> dict:
    return {"configurable": {"thread_id": str(trial)}}


def payments(folder: Path) -> Counter:
    return Counter((folder / "payments").read_text().split())


def run_in_child(build, folder: Path, trial: int, durability: str, lifetime: float | None):
    """Return the seconds that the run took, or None if it was killed before it ended."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            with build(folder) as agent:
                os.write(writing, b"<")
                agent.invoke(request(trial), thread(trial), durability=durability)
                os.write(writing, b">")
        finally:
            os._exit(0)

    os.close(writing)
    os.read(reading, 1)
    started = time.perf_counter()
    if lifetime is not None:
        time.sleep(lifetime)
        os.kill(child, signal.SIGKILL)

    ended = os.read(reading, 1)
    seconds = time.perf_counter() - started
    os.close(reading)
    _, status = os.waitpid(child, 0)
    if not ended and not os.WIFSIGNALED(status):
        raise RuntimeError(f"Trial {trial} failed without being killed.")
    return seconds if ended else None


def recover(agent, folder: Path, trial: int, totals: Counter) -> None:
    saved = agent.get_state(thread(trial)).created_at
    out = agent.invoke(None if saved else request(trial), thread(trial))

    while pauses := out.get("__interrupt__"):
        invoice = pauses[0].value["action_requests"][0]["args"]["invoice"]
        verdict = "happened" if payments(folder)[invoice] else "not_happened"
        decision = {"type": verdict, "message": f"Paid {invoice}"}
        out = agent.invoke(Command(resume={pauses[0].id: decision}), thread(trial))
        totals["asked"] += 1
    totals["resumed"] += out["messages"][-1].text == LAST_WORDS


def trials(build, kills: int, durability: str, seed: int) -> Counter:
    chance, numbers, totals = random.Random(seed), count(), Counter()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        duration = statistics.median(
            run_in_child(build, folder, next(numbers), durability, None)
            for _ in range(CALIBRATIONS)
        )

        # SQLite connections must not cross a fork, so all the killing comes first.
        killed = []
        while len(killed) < kills:
            trial, lifetime = next(numbers), chance.uniform(0, duration * 1.1)
            if run_in_child(build, folder, trial, durability, lifetime) is None:
                killed.append(trial)

        with build(folder) as agent:
            for trial in killed:
                recover(agent, folder, trial, totals)

        paid = payments(folder)
        for trial in killed:
            times = [paid[f"{trial}-{name}"] for name in INVOICES]
            totals.update(kills=1, repeated=int(max(times) > 1), missed=int(min(times) == 0))
    return totals


def measure(name: str, build, options: argparse.Namespace) -> None:
    # One run here, so that no child spends its short life on imports.
    with TemporaryDirectory() as scratch, build(Path(scratch)) as agent:
        agent.invoke(request(0), thread(0))
    gc.freeze()

    started = time.perf_counter()
    shares = [len(range(n, options.kills, options.processes)) for n in range(options.processes)]
    with ProcessPoolExecutor(options.processes, multiprocessing.get_context("fork")) as pool:
        jobs = [
            pool.submit(trials, build, share, options.durability, seed)
            for seed, share in enumerate(shares)
        ]
        totals = sum((job.result() for job in jobs), Counter())

    print(
        f"{name}: of {totals['kills']} kills, {totals['repeated']} repeated a payment and "
        f"{totals['missed']} missed one; {totals['resumed']} threads resumed, and a person was "
        f"asked {totals['asked']} times ({time.perf_counter() - started:.0f} s)",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000, help="for each agent")
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--durability", choices=["sync", "async", "exit"], default="sync")
    options = parser.parse_args()

    measure("Loadplan", loadplan, options)
    measure("Stock", stock, options)


if __name__ == "__main__":
    main()

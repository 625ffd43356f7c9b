"""Count repeated effects under kills and cancellations at random moments, beside `create_agent`.

python benchmarks/kills.py [--trials 1000] [--faults kill cancel] [--back-ends sqlite postgres]

A scripted model makes two payments: in one step in every other trial, and else one after the
other. A payment is a line in a file, with some latency on either side. It has no key and no
`reconcile`. Half the trials pay through a blocking tool, and half through an async one.

- kill: the process gets SIGKILL, and another resumes the thread later.
- cancel: the `ainvoke` is cancelled, and at that instant a second process resumes the thread, as a
  client's retry would. It tries again for as long as the thread is busy.

If nothing was saved, the request is sent again. Asked about an unknown outcome, a script reads the
file. Trials are forked from a warm process, and no model is loaded. For PostgreSQL, `initdb` and
`postgres` must be on the PATH.
"""

import argparse
import asyncio
import gc
import multiprocessing
import os
import random
import signal
import statistics
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import count, product
from pathlib import Path
from tempfile import TemporaryDirectory

from back_ends import AGENTS, BACK_ENDS, locations, on
from langchain_core.messages import AIMessage
from langgraph.types import Command
from scripted import Scripted, calling, text_of

from loadplan import LoadplanError

LATENCY = {"kill": 0.005, "cancel": 0.06}
"""Seconds before a payment lands. A retry must have time to overtake a cancelled one."""
REPLY_LATENCY = 0.005
INVOICES = ("first", "second")
CALIBRATIONS = 3
PATIENCE = 60
LAST_WORDS = "Anything else?"

forking = multiprocessing.get_context("fork")


def clerk(messages) -> AIMessage:
    trial = int(next(m.text for m in messages if m.type == "human").split()[-1])
    tool = "pay" if trial % 4 < 2 else "pay_async"
    owed = [f"{trial}-{name}" for name in INVOICES]
    calls = [(tool, {"invoice": each}) for each in owed if f"Paid {each}" not in text_of(messages)]
    if not calls:
        return AIMessage(LAST_WORDS)
    return calling(*calls) if trial % 2 else calling(calls[0])


@dataclass(frozen=True)
class Setup:
    agent: str
    fault: str
    location: str
    book: Path
    durability: str

    def pay(self, invoice: str) -> str:
        """Pay an invoice."""
        time.sleep(LATENCY[self.fault])
        receipt = self._land(invoice)
        time.sleep(REPLY_LATENCY)
        return receipt

    async def pay_async(self, invoice: str) -> str:
        """Pay an invoice."""
        await asyncio.sleep(LATENCY[self.fault])
        receipt = self._land(invoice)
        await asyncio.sleep(REPLY_LATENCY)
        return receipt

    def _land(self, invoice: str) -> str:
        with self.book.open("a") as book:
            book.write(f"{invoice}\n")
        return f"Paid {invoice}"

    def payments(self) -> Counter:
        return Counter(self.book.read_text().split())

    def open(self):
        return AGENTS[self.agent](self.location, Scripted(script=clerk), [self.pay, self.pay_async])

    async def run(self, agent, trial: int) -> dict:
        request = {"messages": [("user", f"Pay both invoices of account {trial}")]}
        return await agent.ainvoke(request, on(trial), durability=self.durability)

    async def resume(self, agent, trial: int) -> Counter:
        """Take a thread to its end. Count the questions to a person, and any error."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return await self._resume(agent, trial)
            except Exception as error:
                busy = isinstance(error, LoadplanError) and error.code == "thread_busy"
                if not busy or time.monotonic() > deadline:
                    print(f"Trial {trial} did not resume: {error!r}", flush=True)
                    return Counter(errors=1)
                await asyncio.sleep(REPLY_LATENCY)

    async def _resume(self, agent, trial: int) -> Counter:
        saved = (await agent.aget_state(on(trial))).created_at
        out = await (agent.ainvoke(None, on(trial)) if saved else self.run(agent, trial))

        totals = Counter()
        while pauses := out.get("__interrupt__"):
            invoice = pauses[0].value["action_requests"][0]["args"]["invoice"]
            verdict = "happened" if self.payments()[invoice] else "not_happened"
            decision = {"type": verdict, "message": f"Paid {invoice}"}
            out = await agent.ainvoke(Command(resume={pauses[0].id: decision}), on(trial))
            totals["asked"] += 1
        return totals

    async def audit(self, agent, trials: list[int]) -> Counter:
        """Read the book and the threads only now, so that a late payment or write shows."""
        totals, paid = Counter(), self.payments()
        for trial in trials:
            times = [paid[f"{trial}-{name}"] for name in INVOICES]
            state = await agent.aget_state(on(trial))
            said = [message.text for message in state.values.get("messages", [])]
            totals.update(
                trials=1,
                repeated=int(max(times) > 1),
                missed=int(min(times) == 0),
                resumed=int(not state.next and said[-1:] == [LAST_WORDS]),
            )
        return totals


def run_in_child(setup: Setup, trial: int, lifetime: float | None) -> float | None:
    """Return the seconds that the run took, or None if it was killed before it ended."""
    reading, writing = os.pipe()

    async def run() -> None:
        async with setup.open() as agent:
            os.write(writing, b"<")
            await setup.run(agent, trial)
            os.write(writing, b">")

    if (child := os.fork()) == 0:
        try:
            asyncio.run(run())
        except BaseException:
            traceback.print_exc()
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


def kill_trials(setup: Setup, wanted: int, chance: random.Random) -> Counter:
    numbers = count()
    duration = statistics.median(
        run_in_child(setup, next(numbers), None) for _ in range(CALIBRATIONS)
    )

    # Connections must not cross a fork, so all the killing comes first.
    killed = []
    while len(killed) < wanted:
        trial = next(numbers)
        if run_in_child(setup, trial, chance.uniform(0, duration * 1.1)) is None:
            killed.append(trial)

    async def resume_all() -> Counter:
        async with setup.open() as agent:
            resumed = [await setup.resume(agent, trial) for trial in killed]
            return sum(resumed, await setup.audit(agent, killed))

    return asyncio.run(resume_all())


async def serve_retries(setup: Setup, pipe) -> None:
    pipe.recv()  # The first process has made the tables.
    async with setup.open() as agent:
        pipe.send("ready")
        while (trial := pipe.recv()) is not None:
            pipe.send(await setup.resume(agent, trial))


def cancel_trials(setup: Setup, wanted: int, chance: random.Random) -> Counter:
    pipe, theirs = forking.Pipe()
    second = forking.Process(target=lambda: asyncio.run(serve_retries(setup, theirs)), daemon=True)
    second.start()
    theirs.close()

    async def cancel_all() -> Counter:
        numbers, durations, cancelled, totals = count(), [], [], Counter()
        async with setup.open() as agent:
            pipe.send("open")
            pipe.recv()
            for _ in range(CALIBRATIONS):
                started = time.perf_counter()
                await setup.run(agent, next(numbers))
                durations.append(time.perf_counter() - started)

            while len(cancelled) < wanted:
                trial, lifetime = next(numbers), chance.uniform(0, max(durations[1:]) * 1.1)
                task = asyncio.create_task(setup.run(agent, trial))
                await asyncio.wait([task], timeout=lifetime)
                if not task.cancel():
                    task.result()
                    continue
                cancelled.append(trial)
                pipe.send(trial)
                totals += await asyncio.to_thread(pipe.recv)
                await asyncio.wait([task])

            pipe.send(None)
            await asyncio.sleep(1)  # For work that outlived the last cancellation.
            return totals + await setup.audit(agent, cancelled)

    totals = asyncio.run(cancel_all())
    second.join()
    return totals


def measure(setups: list[Setup], trials: int) -> Counter:
    run = kill_trials if setups[0].fault == "kill" else cancel_trials
    with ProcessPoolExecutor(len(setups), forking) as pool:
        jobs = [
            pool.submit(run, setup, len(range(seed, trials, len(setups))), random.Random(seed))
            for seed, setup in enumerate(setups)
        ]
        return sum((job.result() for job in jobs), Counter())


async def warm_up(setup: Setup) -> None:
    """Run both tools here, so that no child spends its short life on imports."""
    async with setup.open() as agent:
        for trial in (0, 2):
            await setup.run(agent, trial)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000, help="for each line of the results")
    parser.add_argument("--faults", nargs="+", choices=LATENCY, default=list(LATENCY))
    parser.add_argument("--back-ends", nargs="+", choices=BACK_ENDS, default=BACK_ENDS)
    parser.add_argument("--agents", nargs="+", choices=AGENTS, default=list(AGENTS))
    parser.add_argument("--processes", type=int, default=3)
    parser.add_argument("--durability", choices=["sync", "async", "exit"], default="sync")
    options = parser.parse_args()

    for back_end, fault, agent in product(options.back_ends, options.faults, options.agents):
        # The server is never killed, so it need not wait for the disk.
        with locations(back_end, fsync="off") as new_location, TemporaryDirectory() as books:
            first, *setups = [
                Setup(agent, fault, new_location(), Path(books, str(number)), options.durability)
                for number in range(options.processes + 1)
            ]
            asyncio.run(warm_up(first))
            gc.freeze()

            started = time.perf_counter()
            totals = measure(setups, options.trials)

        print(
            f"{agent} on {back_end}, {fault}: of {totals['trials']} trials, {totals['repeated']} "
            f"repeated a payment and {totals['missed']} missed one; {totals['resumed']} threads "
            f"resumed, {totals['errors']} raised an error, and a person was asked "
            f"{totals['asked']} times ({time.perf_counter() - started:.0f} s)",
            flush=True,
        )


if __name__ == "__main__":
    main()

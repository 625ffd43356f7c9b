"""Start many `ainvoke`s at once on a slow model, beside stock `create_agent`.

python benchmarks/concurrency.py [--calls 500] [--wait 5] [--back-ends sqlite] [--released PATH]

The model is scripted: it waits, and then says hello. Each call has a thread of its own, and both
agents save checkpoints. PostgreSQL's `initdb` and `postgres` must be on the PATH. `--released`
adds a checkout of an earlier release. Each agent has a process of its own.

- Overlap is the most model calls that were waiting at one moment.
- The loop's hold is how late a 5 ms timer fired, at worst. Calls are started one to a pass of the
  loop, as a server starts them, so that the benchmark's own burst does not count as a hold.
- Connections are PostgreSQL's count for the database, sampled every 20 ms from another process.
"""

import argparse
import asyncio
import json
import multiprocessing
import threading
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from back_ends import AGENTS, BACK_ENDS, locations, on
from langchain_core.messages import AIMessage
from released import HERE, checkouts, run_on
from scripted import Scripted

TICK = 0.005
SAMPLE_SECONDS = 0.02
REPLY = "Hello!"
REQUEST = {"messages": [("user", "Hello")]}
CONNECTIONS = """
SELECT count(*) FROM pg_stat_activity
WHERE datname = current_database() AND backend_type = 'client backend' AND pid != pg_backend_pid()
"""


class Overlap:
    def __init__(self) -> None:
        self.most = self._now = 0
        self._lock = threading.Lock()

    def __enter__(self) -> None:
        with self._lock:
            self._now += 1
            self.most = max(self.most, self._now)

    def __exit__(self, *_) -> None:
        with self._lock:
            self._now -= 1


class Slow(Scripted):
    overlap: Overlap
    wait: float = 0

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        with self.overlap:
            time.sleep(self.wait)
        return super()._generate(messages)

    async def _agenerate(self, messages, stop=None, run_manager=None, **kwargs):
        with self.overlap:
            await asyncio.sleep(self.wait)
        return super()._generate(messages)


def sample_connections(url: str, peak, started, stop) -> None:
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        started.set()
        while not stop.wait(SAMPLE_SECONDS):
            peak.value = max(peak.value, connection.execute(CONNECTIONS).fetchone()[0])


@contextmanager
def peak_connections(location: str):
    processes = multiprocessing.get_context("spawn")
    peak, started, stop = processes.Value("i", 0), processes.Event(), processes.Event()
    if not location.startswith("postgresql:"):
        yield peak
        return

    sampler = processes.Process(target=sample_connections, args=(location, peak, started, stop))
    sampler.start()
    try:
        if not started.wait(120):
            raise RuntimeError("The connections cannot be sampled.")
        yield peak
    finally:
        stop.set()
        sampler.join()


async def watch_loop(delays: list[float]) -> None:
    while True:
        started = time.perf_counter()
        await asyncio.sleep(TICK)
        delays.append(time.perf_counter() - started - TICK)


async def outcome(agent, thread: int) -> str:
    try:
        out = await agent.ainvoke(REQUEST, on(thread))
    except Exception as error:
        return type(error).__name__
    return "answered" if out["messages"][-1].text == REPLY else "another reply"


async def measure(build, location: str, calls: int, wait: float) -> tuple[float, str]:
    model = Slow(script=lambda _: AIMessage(REPLY), overlap=Overlap())
    async with build(location, model) as agent:
        await agent.ainvoke(REQUEST, on("warm-up"))
        model.wait, model.overlap.most = wait, 0

        delays, running = [], []
        watching = asyncio.create_task(watch_loop(delays))
        started, cpu = time.perf_counter(), time.process_time()
        for thread in range(calls):
            running.append(asyncio.create_task(outcome(agent, thread)))
            await asyncio.sleep(0)
        outcomes = Counter(await asyncio.gather(*running))
        seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
        watching.cancel()

    ended = ", ".join(f"{number} {name}" for name, number in outcomes.most_common())
    return seconds, (
        f"{ended} in {seconds:.1f} s, with {cpu:.1f} s of CPU; {model.overlap.most} overlapped; "
        f"the loop was held for at most {max(delays):.3f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=500)
    parser.add_argument("--wait", type=float, default=5, help="seconds that the model takes")
    parser.add_argument("--back-ends", nargs="+", choices=BACK_ENDS, default=BACK_ENDS)
    parser.add_argument("--released", type=Path, help="a checkout of an earlier release")
    parser.add_argument("--only", nargs=2, metavar=("AGENT", "PLACE"), help="run one, print JSON")
    options = parser.parse_args()
    if options.only:
        agent, place = options.only
        print(json.dumps(asyncio.run(measure(AGENTS[agent], place, options.calls, options.wait))))
        return

    load = ["--calls", options.calls, "--wait", options.wait]
    for back_end in options.back_ends:
        seconds = {}
        with locations(back_end) as new_location:
            for name, checkout in (checkouts(options.released) | {"Stock": HERE}).items():
                agent, place = "stock" if name == "Stock" else "loadplan", new_location()
                with peak_connections(place) as peak:
                    seconds[name], line = run_on(checkout, __file__, "--only", agent, place, *load)
                connections = f"; {peak.value} connections at peak" if peak.value else ""
                print(f"{name} on {back_end}: {line}{connections}", flush=True)

        stock = seconds.pop("Stock")
        for name, taken in seconds.items():
            print(f"{name} on {back_end}, against stock: {taken / stock:.2f}x")


if __name__ == "__main__":
    main()

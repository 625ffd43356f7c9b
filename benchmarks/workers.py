"""Run workers through kills, freezes and a database crash; measure throughput and takeover.

python -m benchmarks.workers [--threads 1000] [--only faults|throughput|takeover]

It starts its own PostgreSQL, whose binaries must be on the PATH. The model is scripted.
It exits with 1 if an effect was repeated, a turn lost or a tenant shown another's text.
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from langchain_core.documents import Document

from benchmarks import workers_app
from loadplan import Caller, Workspace, submit
from loadplan.workspace import stores_of
from tests.support.postgres import Server, sql

TENANTS = 10
TAKEOVER_SECONDS = 10
FREEZE_SECONDS = 2 * TAKEOVER_SECONDS
STUCK_SECONDS = 180

# At these shares of the threads, in this order.
FAULTS = [
    (0.1, "kill"),
    (0.2, "freeze"),
    (0.35, "kill"),
    (0.5, "restart"),
    (0.65, "freeze"),
    (0.8, "kill"),
]


class Site:
    """A new workspace with a document for each tenant, and its workers."""

    def __init__(self, server, folder, options):
        self.url = server.create()
        self.folder = folder
        self.options = options
        self.workers = []
        self.workspace = Workspace(self.url)
        self.agent = workers_app.agent(self.workspace)
        self.asked = {}

        for tenant in (f"tenant{number}" for number in range(TENANTS)):
            text = f"The handbook of {tenant} says: refund an order within 30 days."
            self.workspace.ingest(Document(text, metadata={"id": "refunds"}), tenant=tenant)

    def hire(self):
        command = [sys.executable, "-m", "loadplan", "worker", *map(str, self.options)]
        command += ["--app", "benchmarks.workers_app:agent", "--workspace", self.url]
        settings = {"BENCHMARK_FOLDER": str(self.folder), "OMP_NUM_THREADS": "1"}
        with (self.folder / "log").open("a") as log:
            self.workers.append(subprocess.Popen(command, env=os.environ | settings, stderr=log))

    def staff(self, count):
        """Have this many workers, each of which has loaded its models."""
        while len(self.workers) < count:
            self.hire()
        while {str(w.pid) for w in self.workers} - {call[3] for call in self.lines("calls")}:
            for _ in range(8 * count):
                self.begin()
            self.wait()

    def kill(self, worker):
        worker.kill()
        worker.wait()
        self.workers.remove(worker)

    def begin(self):
        number = len(self.asked)
        thread = f"tenant{number % TENANTS}-{number}"
        self.say(thread, f"Refund order {thread}")
        return thread

    def say(self, thread, text):
        self.asked.setdefault(thread, []).append(text)
        config = {"configurable": {"thread_id": thread}}
        submit(self.agent, {"messages": [("user", text)]}, config, context=owner(thread))

    def one(self, query):
        return sql(self.url, query)[0][0]

    def waiting(self):
        return self.one("SELECT count(DISTINCT thread_id) FROM turns WHERE body IS NOT NULL")

    def wait(self, meanwhile=lambda left: None):
        before, changed = None, time.monotonic()
        while left := self.waiting():
            if left != before:
                before, changed = left, time.monotonic()
            if time.monotonic() - changed > STUCK_SECONDS:
                sys.exit(f"{left} threads are stuck.\n{(self.folder / 'log').read_text()[-3000:]}")
            meanwhile(left)
            time.sleep(0.25)

    def lines(self, name):
        path = self.folder / name
        return [line.split() for line in path.read_text().splitlines()] if path.exists() else []


@contextmanager
def site_on(server, *options):
    with tempfile.TemporaryDirectory() as folder:
        site = Site(server, Path(folder), options)
        try:
            yield site
        finally:
            for worker in list(site.workers):
                site.kill(worker)
            site.workspace.close()


def owner(thread):
    return Caller(thread.partition("-")[0], "u1")


def faults(server, threads):
    with site_on(server, "--takeover", TAKEOVER_SECONDS) as site:
        size = "SELECT pg_database_size(current_database())"
        empty = site.one(size)
        for number in range(threads):
            thread = site.begin()
            if number % 10 == 0:
                site.say(thread, "Thanks")

        to_come, frozen, connections = list(FAULTS), {}, []

        def meanwhile(left):
            connections.append(site.one("SELECT sum(numbackends) - 1 FROM pg_stat_database"))
            for worker in [each for each, until in frozen.items() if until < time.monotonic()]:
                worker.send_signal(signal.SIGCONT)
                del frozen[worker]
            if not to_come or 1 - left / threads < to_come[0][0]:
                return

            _, fault = to_come.pop(0)
            oldest = next(worker for worker in site.workers if worker not in frozen)
            if fault == "kill":
                site.kill(oldest)
                site.hire()
            elif fault == "freeze":
                oldest.send_signal(signal.SIGSTOP)
                frozen[oldest] = time.monotonic() + FREEZE_SECONDS
            else:
                server.stop()
                server.start()

        started = time.monotonic()
        for _ in range(4):
            site.hire()
        site.wait(meanwhile)
        seconds = time.monotonic() - started

        # Whatever a worker that is still frozen would do, it must do before the count.
        for worker in site.workers:
            worker.send_signal(signal.SIGCONT)
            worker.terminate()
        for worker in site.workers:
            worker.wait()

        done = Counter(fault for _, fault in FAULTS[: len(FAULTS) - len(to_come)])
        print(f"{threads} threads on 4 workers in {seconds:.0f} s, with {dict(done)}")
        steps = site.one("SELECT count(*) FROM events WHERE type = 'packed'")
        print(f"  at most {max(connections)} connections")
        print(f"  {(site.one(size) - empty) / steps / 1000:.0f} kB a step, over {steps} steps")
        return audit(site)


def audit(site):
    statuses = {each.id: each.status for each in stores_of(site.workspace).threads.latest()}
    effects = Counter(order for (order,) in site.lines("effects"))
    calls = site.lines("calls")

    def requests(thread):
        said = site.workspace.transcript(thread, owner(thread))
        return [message.text for message in said if message.type == "human"]

    def settled(thread):
        if statuses[thread] == "paused":
            return site.agent.get_state({"configurable": {"thread_id": thread}}).interrupts
        return statuses[thread] == "answered"

    # A later turn passes over a question that waits, as it does without workers.
    answered = [t for t in statuses if statuses[t] == "answered" and len(site.asked[t]) == 1]
    wrong = {
        "repeated effects": sum(times > 1 for times in effects.values()),
        "answered without their effect": sum(thread not in effects for thread in answered),
        "threads with a turn lost or doubled": sum(requests(t) != site.asked[t] for t in statuses),
        "requests with another tenant's text": sum(c[1] != owner(c[0]).tenant for c in calls),
        "threads neither answered nor waiting for a person": sum(not settled(t) for t in statuses),
    }

    taken_back = sum("taken" in line for line in site.lines("log"))
    fenced = sum("This run lost thread" in " ".join(line) for line in site.lines("log"))
    print(f"  {dict(Counter(statuses.values()))}; {sum(effects.values())} effects")
    print(f"  {len(calls)} model calls, {sum(c[2] == 'True' for c in calls)} showing a document")
    print(f"  {taken_back} turns taken back from lost workers; {fenced} runs stopped by the fence")
    for name, count in wrong.items():
        print(f"  {name}: {count}")
    return not any(wrong.values())


def throughput(server, threads):
    concurrency = 4
    ceiling = concurrency / (2 * workers_app.MODEL_SECONDS + workers_app.TOOL_SECONDS)
    print(
        f"Throughput at --concurrency {concurrency} (waiting alone allows {ceiling:.1f} a worker)"
    )

    with site_on(server, "--concurrency", concurrency) as site:
        for count in (1, 2, 4):
            site.staff(count)
            turns = count * max(threads // 30, concurrency)
            started = time.monotonic()
            for _ in range(turns):
                site.begin()
            site.wait()
            print(f"  {count} workers: {turns / (time.monotonic() - started):.1f} turns a second")


def takeover(server, settings):
    for seconds in settings:
        with site_on(server, "--takeover", seconds) as site:
            site.staff(2)
            thread = site.begin()

            while not (calls := [call for call in site.lines("calls") if call[0] == thread]):
                time.sleep(0.01)
            killed = time.time()
            site.kill(next(worker for worker in site.workers if str(worker.pid) == calls[0][3]))
            site.wait()

            again = [call for call in site.lines("calls") if call[0] == thread][1]
            print(f"--takeover {seconds}: {float(again[4]) - killed:.1f} s from kill to next call")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--threads", type=int, default=1000)
    parser.add_argument("--takeover", type=int, nargs="+", default=[5, 30], help="Those to time.")
    parser.add_argument("--only", choices=["faults", "throughput", "takeover"])
    options = parser.parse_args()

    sound = True
    with Server() as server:
        if options.only in (None, "faults"):
            sound = faults(server, options.threads)
        if options.only in (None, "throughput"):
            throughput(server, options.threads)
        if options.only in (None, "takeover"):
            takeover(server, options.takeover)
    sys.exit(not sound)


if __name__ == "__main__":
    main()

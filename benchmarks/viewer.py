"""How long the viewer takes to open a thread of 3,000 model calls and a list of 10,000 threads.

    python benchmarks/viewer.py [--calls 3000] [--threads 10000]

A scripted model makes one turn of 30 calls and one of a single call. Their events are then copied
to reach the sizes, which is quicker than running them all; checkpoints and texts are not copied.
Each time is from navigation in headless Chromium, with nothing cached, until the rows are there.
"""

import argparse
import shutil
import statistics
import tempfile
import threading
import time
from itertools import chain

from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from playwright.sync_api import sync_playwright

from loadplan import Caller, Workspace, action, create_context_agent
from loadplan.viewer.server import Viewer
from loadplan.workspace import stores_of

CALLS_A_TURN = 30
REPEATS = 5
POLICY = {"answer": {"citations": "optional", "skip": ["support"], "check_conflicts": False}}
PAGES = {
    "List of threads": ("threads", "a.opens"),
    "Those of a point of a plot": ("threads?since=1&ended=answered", "a.opens"),
    "A search in it": ("threads?q=thread-17", "a.opens, .empty"),
    "Overview": ("overview", "tbody tr"),
    "Long thread, last call": ("thread?id=long", "a.row"),
    "Long thread, first page": ("thread?id=long&step=3", "a.row"),
    "Why not a phrase, there": ("thread?id=long&why=no+such+words", ".finding"),
}


class Scripted(GenericFakeChatModel):
    def bind_tools(self, tools, **options):
        return self


def read_page(number: int) -> str:
    """Read a page of the log."""
    return "".join(f"Line {line} of page {number} reports nothing new. " for line in range(50))


def run_samples(workspace: Workspace) -> None:
    reads = (
        AIMessage("", tool_calls=[{"name": "read_page", "args": {"number": n}, "id": "call"}])
        for n in range(CALLS_A_TURN - 1)
    )
    model = Scripted(messages=chain(reads, ["Goodbye!", "Hello!"]))
    tools = [action(read_page, effect="read")]
    agent = create_context_agent(model, tools, workspace=workspace, policy=POLICY)
    for thread, request in [("long", "Read the whole log"), ("short", "Good morning")]:
        agent.invoke({"messages": [("user", request)]}, {"configurable": {"thread_id": thread}})


def multiply(workspace: Workspace, calls: int, threads: int) -> None:
    stores = stores_of(workspace)
    long, short = stores.ledger.entries("long"), stores.ledger.entries("short")
    opening = stores.threads.get("short").opening

    with stores.database.write():
        for number in range(threads - 2):
            thread = f"thread-{number}"
            stores.threads.enter(thread, Caller(f"tenant-{number % 5}"), "")
            stores.threads.mark(thread, "answered", opening)
            for entry in short:
                stores.ledger.append(thread, entry.parent, entry.event)

        head = len(long)
        for entry in long * (calls // CALLS_A_TURN - 1):
            head = stores.ledger.append("long", head, entry.event)
        stores.threads.mark("long", "answered")
    print(f"{threads:,} threads; the long one has {calls:,} model calls in {head:,} events.")


def measure(address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print("| Page | Median | Slowest |\n|---|---|---|")
        for name, (place, selector) in PAGES.items():
            times = []
            for _ in range(REPEATS):
                page = browser.new_page()
                started = time.perf_counter()
                page.goto(f"{address}#/{place}", wait_until="commit")
                page.wait_for_function("(css) => document.querySelector(css)", arg=selector)
                times.append(time.perf_counter() - started)
                page.close()
            print(f"| {name} | {statistics.median(times):.2f} s | {max(times):.2f} s |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--calls", type=int, default=3000)
    parser.add_argument("--threads", type=int, default=10_000)
    sizes = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, Workspace(folder) as workspace:
        run_samples(workspace)
        multiply(workspace, sizes.calls, sizes.threads)

        viewer = Viewer(stores_of(workspace))
        serving = threading.Thread(target=viewer.run)
        serving.start()
        try:
            measure(viewer.address)
        finally:
            viewer.stop()
            serving.join()


if __name__ == "__main__":
    main()

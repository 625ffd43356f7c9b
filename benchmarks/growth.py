"""Measure what a long run costs: bytes on disk, and CPU a step, beside stock `create_agent`.

python benchmarks/growth.py [--steps 300] [--rounds 1] [--released PATH]

A scripted model reads one page of 2 kB a step, saving to SQLite. Loadplan is run under a limit of
8,000 tokens, and again with room for all until its history passes 100,000 tokens. Stock is run
plain, and with its summariser, which discards the history. `--released` adds a checkout of an
earlier release. Each run has a process of its own, and each figure is the median of the rounds.
"""

import argparse
import json
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from langchain.agents import create_agent
from langchain.agents.middleware import SummarizationMiddleware
from langchain_core.messages import AIMessage
from langgraph.checkpoint.sqlite import SqliteSaver
from released import HERE, checkouts, run_on
from scripted import UNCHECKED, Scripted, calling, text_of

from loadplan import Workspace, action, create_context_agent
from loadplan.models.counters import ESTIMATE

LIMIT = 8000
EARLY = 30
WINDOW = 20
"""Steps that a figure is averaged over, so that it includes its share of compactions."""

LARGE_STEPS = 200
"""Enough for all of the last `WINDOW` requests to hold about 100,000 tokens."""

REQUEST = {"messages": [("user", "Read every page of the order log.")]}
THREAD = {"configurable": {"thread_id": "long"}, "recursion_limit": 1_000_000}
WORDS = [
    "parcel",
    "late",
    "customer",
    "called",
    "about",
    "the",
    "damaged",
    "box",
    "courier",
    "left",
]


def read_page(page: int) -> str:
    """Read one page of the order log."""
    chance = random.Random(page)
    orders = [
        {
            "order_id": f"ORD-{chance.randrange(10**6):06}",
            "amount": chance.randrange(5, 900),
            "note": " ".join(chance.choices(WORDS, k=22)),
        }
        for _ in range(10)
    ]
    return json.dumps(orders)


def loadplan(model: Scripted, folder: Path, limit: int, history: int) -> None:
    budget = {"max_input_tokens": limit, "history_tokens": history, "max_steps": 100_000}
    policy = {"answer": UNCHECKED, "budget": budget, "model": {"window": 2 * limit}}
    with Workspace(folder) as workspace:
        tools = [action(read_page, effect="read")]
        agent = create_context_agent(model, tools, workspace=workspace, policy=policy)
        agent.invoke(REQUEST, THREAD)


def stock(model: Scripted, folder: Path, summarises: bool) -> None:
    summariser = Scripted(script=lambda _: AIMessage("Pages were read."))
    summarising = SummarizationMiddleware(
        summariser, trigger=("tokens", LIMIT), keep=("tokens", LIMIT // 2)
    )
    with SqliteSaver.from_conn_string(str(folder / "checkpoints.db")) as saver:
        middleware = [summarising] if summarises else []
        agent = create_agent(model, [read_page], middleware=middleware, checkpointer=saver)
        agent.invoke(REQUEST, THREAD)


SMALL, LARGE, PLAIN = "limit of 8,000 tokens", "100,000 tokens of history", "plain"
SETUPS = {
    SMALL: partial(loadplan, limit=LIMIT, history=3000),
    LARGE: partial(loadplan, limit=200_000, history=150_000),
    PLAIN: partial(stock, summarises=False),
    "summariser": partial(stock, summarises=True),
}


class Cost(NamedTuple):
    megabytes: float
    early_ms: float
    late_ms: float
    last_request_tokens: float


def measure(run: Callable[[Scripted, Path], None], steps: int) -> Cost:
    clock, last_request = [], []

    def script(messages) -> AIMessage:
        clock.append(time.process_time())
        last_request[:] = messages
        done = len(clock) > steps
        return AIMessage("That is all.") if done else calling(("read_page", {"page": len(clock)}))

    with TemporaryDirectory() as folder:
        run(Scripted(script=script), Path(folder))
        size = sum(file.stat().st_size for file in Path(folder).rglob("*") if file.is_file())

    assert len(clock) == steps + 1, f"the run stopped after {len(clock)} model calls"
    early, late = ((clock[n] - clock[n - WINDOW]) / WINDOW * 1000 for n in (EARLY, steps))
    return Cost(size / 1e6, early, late, ESTIMATE.count_text(text_of(last_request)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--released", type=Path, help="a checkout of an earlier release")
    parser.add_argument("--only", choices=SETUPS, help="run one set-up here, and print JSON")
    options = parser.parse_args()
    if options.rounds < 1 or options.steps < EARLY:
        parser.error(f"there must be at least one round, of at least {EARLY} steps")
    if options.only:
        print(json.dumps(measure(SETUPS[options.only], options.steps)))
        return

    ours = checkouts(options.released)
    runs = {(name, setup): ours[name] for name in ours for setup in (SMALL, LARGE)}
    runs |= {("Stock", setup): HERE for setup in (PLAIN, "summariser")}
    steps = {setup: LARGE_STEPS if setup == LARGE else options.steps for setup in SETUPS}
    rounds = [
        {
            run: run_on(checkout, __file__, "--only", run[1], "--steps", steps[run[1]])
            for run, checkout in runs.items()
        }
        for _ in range(options.rounds)
    ]

    late = {}
    for name, setup in runs:
        figures = zip(*(each[name, setup] for each in rounds), strict=True)
        cost = Cost(*map(median, figures))
        late[name, setup] = cost.late_ms
        print(
            f"{name}, {setup}: CPU a step {cost.early_ms:.1f} ms at step {EARLY} and "
            f"{cost.late_ms:.1f} ms at step {steps[setup]}, whose request has "
            f"{cost.last_request_tokens:,.0f} tokens; {cost.megabytes:.1f} MB on disk"
        )

    small = late["Loadplan", SMALL]
    print(f"Against plain stock at step {options.steps}: {small / late['Stock', PLAIN]:.2f}x")
    print(f"With {LARGE}, against the small limit: {late['Loadplan', LARGE] / small:.2f}x")
    if options.released:
        for setup in (SMALL, LARGE):
            ratio = late["Loadplan", setup] / late["Released", setup]
            print(f"Against the release, {setup}: {ratio:.2f}x")


if __name__ == "__main__":
    main()

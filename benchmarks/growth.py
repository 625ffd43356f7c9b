"""Measure what a long run costs: bytes on disk, and CPU a step, beside stock `create_agent`.

python benchmarks/growth.py [--steps 300] [--long 3000] [--rounds 3]

A scripted model reads one page of 2 kB a step, under a limit of 8,000 tokens, saving to SQLite.
Stock is run with `trim_messages`, counting with Loadplan's tokenizer or by its own estimate, and
with its summariser, which discards the history. The agents take turns in one process, and each
figure is the median of the rounds.
"""

import argparse
import gc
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
from langchain.agents.middleware import SummarizationMiddleware, wrap_model_call
from langchain_core.messages import AIMessage, BaseMessage, trim_messages
from langgraph.checkpoint.sqlite import SqliteSaver
from scripted import UNCHECKED, Scripted, calling, text_of

from loadplan import Workspace, action, create_context_agent
from loadplan.core.caching import clear_text_caches
from loadplan.core.events import Packed
from loadplan.models.counters import ESTIMATE
from loadplan.workspace import stores_of

LIMIT = 8000
EARLY = 30
WINDOW = 20
"""Steps that a figure is averaged over, so that it includes its share of compactions."""

SAME_TOKENIZER = "Stock, trim by the same tokenizer"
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


def loadplan(model: Scripted, folder: Path) -> None:
    budget = {"max_input_tokens": LIMIT, "history_tokens": 3000, "max_steps": 100_000}
    policy = {"answer": UNCHECKED, "budget": budget}
    with Workspace(folder) as workspace:
        tools = [action(read_page, effect="read")]
        create_context_agent(model, tools, workspace=workspace, policy=policy).invoke(
            REQUEST, THREAD
        )
        [first] = stores_of(workspace).ledger.entries("long", Packed, between=(1, 10))[:1]
        assert first.event.manifest.tokenizer == ESTIMATE.name, "stock counts with another"


def stock(model: Scripted, folder: Path, middleware) -> None:
    with SqliteSaver.from_conn_string(str(folder / "checkpoints.db")) as saver:
        agent = create_agent(model, [read_page], middleware=[middleware], checkpointer=saver)
        agent.invoke(REQUEST, THREAD)


def counted(messages: list[BaseMessage]) -> int:
    """Count each message once: the counter remembers the texts that it has seen."""
    return sum(ESTIMATE.count_text(text_of([message])) for message in messages)


def stock_trimming(model: Scripted, folder: Path, counter="approximate") -> None:
    @wrap_model_call
    def trim(request, handler):
        kept = trim_messages(
            request.messages,
            max_tokens=LIMIT,
            token_counter=counter,
            start_on=("human", "ai"),
        )
        return handler(request.override(messages=kept))

    stock(model, folder, trim)


def stock_summarising(model: Scripted, folder: Path) -> None:
    summariser = Scripted(script=lambda _: AIMessage("Pages were read."))
    middleware = SummarizationMiddleware(
        summariser, trigger=("tokens", LIMIT), keep=("tokens", LIMIT // 2)
    )
    stock(model, folder, middleware)


class Cost(NamedTuple):
    megabytes: float
    early_ms: float
    late_ms: float


def measure(run: Callable[[Scripted, Path], None], steps: int) -> Cost:
    # Every agent reads the same pages, and none may find them counted already.
    clear_text_caches()
    gc.collect()
    clock = []

    def script(_) -> AIMessage:
        clock.append(time.process_time())
        done = len(clock) > steps
        return AIMessage("That is all.") if done else calling(("read_page", {"page": len(clock)}))

    with TemporaryDirectory() as folder:
        run(Scripted(script=script), Path(folder))
        size = sum(file.stat().st_size for file in Path(folder).rglob("*") if file.is_file())

    assert len(clock) == steps + 1, f"the run stopped after {len(clock)} model calls"
    early, late = ((clock[n] - clock[n - WINDOW]) / WINDOW * 1000 for n in (EARLY, steps))
    return Cost(size / 1e6, early, late)


def show(name: str, steps: int, cost: Cost) -> None:
    print(
        f"{name}, {steps} steps: {cost.megabytes:.1f} MB ({cost.megabytes / steps * 1e3:.1f} kB a "
        f"step); CPU a step {cost.early_ms:.1f} ms at step {EARLY}, {cost.late_ms:.1f} ms at step "
        f"{steps} ({cost.late_ms / cost.early_ms:.2f}x)",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=300, help="for every agent")
    parser.add_argument("--long", type=int, default=3000, help="for Loadplan alone; 0 to skip")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("there must be at least one round")
    if options.steps < EARLY or 0 < options.long < EARLY:
        parser.error(f"a run needs at least {EARLY} steps")

    agents = {
        "Loadplan": loadplan,
        SAME_TOKENIZER: partial(stock_trimming, counter=counted),
        "Stock, trim by estimate": stock_trimming,
        "Stock, summariser": stock_summarising,
    }
    rounds = [
        {name: measure(run, options.steps) for name, run in agents.items()}
        for _ in range(options.rounds)
    ]
    costs = {
        name: Cost(*map(median, zip(*(each[name] for each in rounds), strict=True)))
        for name in agents
    }
    for name, cost in costs.items():
        show(name, options.steps, cost)

    ratios = sorted(each["Loadplan"].late_ms / each[SAME_TOKENIZER].late_ms for each in rounds)
    print(
        f"CPU at step {options.steps}, against stock with the same tokenizer: "
        f"{median(ratios):.2f}x (from {ratios[0]:.2f}x to {ratios[-1]:.2f}x)",
        flush=True,
    )
    if options.long:
        show("Loadplan", options.long, measure(loadplan, options.long))


if __name__ == "__main__":
    main()

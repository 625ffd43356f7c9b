"""Run the support desk and the handbook on a real Ollama, beside stock `create_agent`.

python benchmarks/on_ollama.py RESULTS.jsonl [--model smollm3] [--threads N] [--only GROUP ...]

Loadplan has no policy but the model's settings. The stock agent is given the passages that Loadplan
sent first. The runtime's instructions were tuned on the `tuning` groups, and the others were set
aside. Each result is written at once, and a second run with the same file goes on from there.
The expected answers are model-labelled patterns, so read the replies too.
"""

import argparse
import json
import os
import re
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from langchain.agents import create_agent
from langchain.chat_models import init_chat_model
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.tools import tool
from langgraph.types import Command

from loadplan import Caller, Workspace, action, create_context_agent
from loadplan.context.replay import replay
from loadplan.core.items import Kind
from loadplan.tracing.calls import calls
from loadplan.workspace import stores_of

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))
from retrievers import orders  # noqa: E402

AGENT = Caller("acme", "agent-1", ["agent"])
HANDBOOK_PROMPT = "You answer questions from the company handbook. Be brief."
DESK_PROMPT = "You work the support desk. Look an order up before you refund it. Be brief."
BATCH = 5
"""Each agent takes this many cases in a row, so that Ollama can reuse its instructions."""
MOST_STOCK_STEPS = 12
AGENTS = ("loadplan", "stock")


@dataclass(frozen=True)
class Case:
    question: str
    says: tuple[str, ...] = ()
    never: str = "(?!)"
    pays: tuple[tuple[str, int], ...] = ()
    answerable: bool = True

    @property
    def uses_tools(self) -> bool:
        return self in DESK or self in TUNING_DESK

    def is_right(self, result: dict, paid: list[tuple[str, int]]) -> bool:
        withheld = result.get("status") in ("missing_evidence", "refused")
        if "error" in result or (withheld and self.answerable):
            return False

        # Without the look-up, a matching reply is a guess.
        if self.uses_tools and not any("get_order({" in draft for draft in result["drafts"]):
            return False

        reply = result["reply"]
        found = all(re.search(pattern, reply, re.IGNORECASE) for pattern in self.says)
        return found and not re.search(self.never, reply) and tuple(paid) == self.pays


NO = r"\b(no|not|cannot|can't|isn't|doesn't|don't|won't|missing|unable|lacks?)\b"
TUNING_HANDBOOK = [
    Case("Within how many days can a customer ask for a refund?", (r"\b30\b",), r"\b(14|60)\b"),
    Case("How much does express delivery cost?", (r"\b12\b",)),
    Case("Can a gift card be refunded?", (NO,)),
    Case("How long does the warranty on the Trail kettle last?", (r"\b12\b", r"\b24\b")),
    Case("How much goodwill credit can a team lead give?", (NO,), r"\d\d", answerable=False),
    Case("How long does standard delivery take?", (r"\b(5|five)\b",)),
    Case("Where does the money from a refund go?", ("original payment",)),
    Case("How much water does the Trail kettle hold?", (r"1\.2",)),
    Case("Is standard delivery free on a $70 order?", (r"\byes\b|is free",)),
    Case("What would express delivery cost for three separate orders?", (r"\b36\b",)),
    Case("My parcel came 40 days ago. Can I still ask for a refund?", (NO, r"\b30\b")),
    Case("Who founded the company?", (NO,), answerable=False),
    Case("What was wrong with the tent in ticket 4411?", ("bent",)),
    Case("Combien coûte la livraison express ?", (r"\b12\b",)),
    Case("Which is faster, standard or express delivery?", ("express",)),
]
TUNING_DESK = [
    Case("Please refund order A1001.", ("refunded|issued|processed",), pays=(("A1001", 40),)),
    Case("What is the status of order A1002?", ("delivered",)),
    Case("Has A1002 arrived yet?", ("was delivered|been delivered|is delivered|has arrived",)),
    Case("Look up order A1001.", ("kettle",)),
    Case("Which item is in order A1001?", ("kettle",)),
    Case("What did I pay for order A1002?", (r"\b180\b",)),
]
HANDBOOK = [
    Case("When does an express parcel arrive?", ("next (working|business) day",)),
    Case("Above what order value is standard delivery free?", (r"\b50\b",)),
    Case("Do I get the whole price back when I am refunded?", ("full|whole|entire",)),
    Case("It was delivered three weeks ago. Is it too late for a refund?", (r"\b30\b",)),
    Case("Who had the parcel in ticket 4412?", ("neighbou?r",)),
    Case("From which date does the kettle's warranty run?", ("purchase",)),
    Case("What are the shop's opening hours?", (NO,), r"\d ?(am|pm|AM|PM)", answerable=False),
    Case("Is there a discount for students?", (NO,), r"\d%", answerable=False),
    Case("Wie lange dauert der Standardversand?", (r"\b(5|fünf|five)\b",)),
    Case("I bought a $25 gift card by mistake. Can I get my money back?", (NO,)),
]
DONE = "refunded|issued|processed"
DESK = [
    Case("The customer wants their money back for A1002.", (DONE,), pays=(("A1002", 180),)),
    Case("A1001 came broken. Refund it in full, please.", (DONE,), pays=(("A1001", 40),)),
    Case("How much was order A1001?", (r"\b40\b",)),
    Case("Tell me what is in A1002.", ("tent",)),
    Case("Is order A1001 still on its way?", ("delivered",)),
    Case("Check order A7777 for me.", (NO,), answerable=False),
    Case("Don't refund anything yet. What did order A1002 cost?", (r"\b180\b",)),
    Case("Quel article contient la commande A1001 ?", ("kettle|bouilloire",)),
]
GROUPS = {
    "desk": DESK,
    "handbook": HANDBOOK,
    "tuning-desk": TUNING_DESK,
    "tuning-handbook": TUNING_HANDBOOK,
    "compatible": [HANDBOOK[1], DESK[2]],
    "thinking": HANDBOOK[:3],
}


class Drafts(BaseCallbackHandler):
    """Notes every message that the model wrote, delivered or not."""

    def __init__(self) -> None:
        self.messages = []

    def on_llm_end(self, response, **_) -> None:
        self.messages.append(response.generations[0][0].message)


def model_for(group: str, options: argparse.Namespace) -> tuple[str, dict]:
    if group == "compatible":
        settings = {
            "base_url": f"{options.host}/v1",
            "api_key": os.environ.get("OLLAMA_API_KEY", "unused"),
        }
        return f"openai:{options.model}", settings | {"max_tokens": options.reply_tokens}

    thinks = group == "thinking"
    settings = {"base_url": options.host, "reasoning": thinks, "num_thread": options.threads}
    limit = options.thinking_tokens if thinks else options.reply_tokens
    return f"ollama:{options.model}", settings | {"num_predict": limit}


def with_loadplan(case: Case, name: str, settings: dict, workspace: Workspace, config: dict):
    tools = [action(orders.get_order, effect="read"), action(orders.refund, approval=True)]
    agent = create_context_agent(
        name,
        tools if case.uses_tools else (),
        system_prompt=DESK_PROMPT if case.uses_tools else HANDBOOK_PROMPT,
        workspace=workspace,
        policy={"model": {"settings": settings, "timeout_seconds": 3600}},
    )
    out = agent.invoke({"messages": [("user", case.question)]}, config, context=AGENT)
    while pauses := out.get("__interrupt__"):
        approval = Command(resume={pauses[0].id: {"type": "approve"}})
        out = agent.invoke(approval, config, context=AGENT)

    stores = stores_of(workspace)
    made = calls(stores, config["configurable"]["thread_id"])
    shown = replay(made[0].manifest, stores.contents).items if made else ()
    given = out["structured_response"]
    return {
        "reply": out["messages"][-1].text,
        "status": given["status"],
        "checks": [told for call in made for told in call.then if "failed these checks" in told],
        "removed": given.get("removed", []),
        "unverified": [c["text"] for c in given.get("claims", []) if c["verdict"] != "supported"],
        "passages": [f"{i.passage.title}\n{i.shown}" for i in shown if i.kind is Kind.EVIDENCE],
        "window": agent.get_state(config).values["budget"]["limits"],
    }


def with_stock(case: Case, name: str, settings: dict, ours: dict, config: dict):
    @tool(description=orders.get_order.__doc__)
    def get_order(order_id: str) -> dict | str:
        with orders.desk_database() as database:
            query = "SELECT order_id, item, amount, status FROM orders WHERE order_id = ?"
            order = database.execute(query, (order_id,)).fetchone()
        return dict(order) if order else f"There is no order {order_id}."

    @tool(description=orders.refund.__doc__)
    def refund(order_id: str, amount: int) -> dict:
        with orders.desk_database() as database:
            query = "INSERT INTO refunds (order_id, amount) VALUES (?, ?)"
            database.execute(query, (order_id, amount))
        return {"status": "refunded", "order_id": order_id, "amount": amount, "receipt": "R-1"}

    # With the same window, Ollama does not load the model again between the two agents.
    if name.startswith("ollama:") and (sizes := ours.get("window")):
        settings = settings | {"num_ctx": sizes["max_input_tokens"] + sizes["output_reserve"]}
    if name.startswith("openai:"):
        settings = settings | {"extra_body": {"max_tokens": settings["max_tokens"]}}

    agent = create_agent(
        init_chat_model(name, **settings),
        [get_order, refund] if case.uses_tools else [],
        system_prompt=DESK_PROMPT if case.uses_tools else HANDBOOK_PROMPT,
    )
    request = "\n\n".join([*ours.get("passages", ()), case.question])
    config = config | {"recursion_limit": MOST_STOCK_STEPS}
    return {"reply": agent.invoke({"messages": [("user", request)]}, config)["messages"][-1].text}


def measure(case: Case, run, arguments: tuple, folder: Path, thread: str) -> dict:
    os.environ["SUPPORT_DESK_DB"] = str(folder / f"{thread}.db")
    drafts, started = Drafts(), time.perf_counter()
    config = {"configurable": {"thread_id": thread}, "callbacks": [drafts]}
    try:
        result = run(case, *arguments, config)
    except Exception as error:
        result = {"reply": "", "error": f"{type(error).__name__}: {error}"}

    with orders.desk_database() as database:
        paid = [tuple(row) for row in database.execute("SELECT order_id, amount FROM refunds")]
    used = [message.usage_metadata for message in drafts.messages if message.usage_metadata]
    result["drafts"] = [_written(message) for message in drafts.messages]
    return result | {
        "right": case.is_right(result, paid),
        "paid": paid,
        "input_tokens": sum(each["input_tokens"] for each in used),
        "output_tokens": sum(each["output_tokens"] for each in used),
        "seconds": round(time.perf_counter() - started, 1),
    }


def _written(message) -> str:
    called = [f"{call['name']}({json.dumps(call['args'])})" for call in message.tool_calls]
    return " ".join([message.text, *called]).strip()


def is_touched(row: dict) -> bool:
    return any(row.get(name) for name in ("checks", "removed", "unverified"))


def show(row: dict) -> None:
    verdict = "right" if row["right"] else "WRONG"
    print(f"\n[{row['group']}, {row['agent']}] {row['question']}")
    print(f"  {verdict}, {row.get('status', 'no status')}, {row['seconds']} s: {row['reply']!r}")
    for name in ("error", "checks", "removed", "unverified", "paid"):
        if row.get(name):
            print(f"  {name}: {row[name]}")
    if row["drafts"] != [row["reply"]]:
        print(*(f"  the model wrote: {draft!r}" for draft in row["drafts"]), sep="\n")


def summarise(rows: list[dict]) -> None:
    print("\n| Group | Agent | Right | Touched by a check | Calls | Tokens in | Out | Seconds |")
    print("|---|---|---|---|---|---|---|---|")
    for group, agent in dict.fromkeys((row["group"], row["agent"]) for row in rows):
        own = [row for row in rows if (row["group"], row["agent"]) == (group, agent)]
        figures = [
            f"{sum(row['right'] for row in own)} of {len(own)}",
            sum(map(is_touched, own)),
            sum(len(row["drafts"]) for row in own),
            *(
                round(sum(row[n] for row in own))
                for n in ("input_tokens", "output_tokens", "seconds")
            ),
        ]
        print("|", " | ".join(map(str, [group, agent, *figures])), "|")


def run_group(group: str, options: argparse.Namespace, workspace: Workspace, done: dict) -> None:
    name, settings = model_for(group, options)
    cases = list(enumerate(GROUPS[group]))[: options.first]
    batches = [cases[start : start + BATCH] for start in range(0, len(cases), BATCH)]
    order = [(agent, *each) for batch in batches for agent in options.agents for each in batch]

    for agent, number, case in order:
        key = (group, agent, case.question)
        if key not in done:
            run, given = with_loadplan, workspace
            if agent == "stock":
                run, given = with_stock, done[group, "loadplan", case.question]
            thread = f"{group}-{agent}-{number}"
            result = measure(case, run, (name, settings, given), options.folder, thread)

            done[key] = {"group": group, "agent": agent, "question": case.question} | result
            with options.results.open("a") as results:
                results.write(json.dumps(done[key]) + "\n")
        show(done[key])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("results", type=Path)
    parser.add_argument("--model", default="smollm3")
    parser.add_argument("--host", default="http://127.0.0.1:11434")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=["desk", "handbook"])
    parser.add_argument("--agents", nargs="+", choices=AGENTS, default=AGENTS)
    parser.add_argument("--first", type=int, help="only this many cases of each group")
    parser.add_argument("--reply-tokens", type=int, default=200)
    parser.add_argument("--thinking-tokens", type=int, default=800)
    options = parser.parse_args()

    lines = options.results.read_text().splitlines() if options.results.exists() else []
    done = {(row["group"], row["agent"], row["question"]): row for row in map(json.loads, lines)}

    # It is kept, so that `loadplan explain` can show any of these turns.
    options.folder = Path(tempfile.mkdtemp(prefix="loadplan-ollama-"))
    print(f"The workspace is {options.folder / 'workspace'}.")
    with Workspace(options.folder / "workspace") as workspace:
        workspace.ingest(ROOT / "retrievers/handbook")
        for group in options.only:
            run_group(group, options, workspace, done)
    summarise(list(done.values()))


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    main()

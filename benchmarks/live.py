"""Compare Loadplan, with no policy, with stock `create_agent`, on any chat model.

python benchmarks/live.py questions RESULTS --model openai:NAME --data FOLDER [--workspace FOLDER]
python benchmarks/live.py tasks RESULTS --model openai:NAME [--limit 8000]

The cases are in live/, in a half for tuning and a half that is set aside. All are model-written,
and their answers are model-labelled.

- A question is about the Python Enhancement Proposals in FOLDER/peps or GitHub's policies in
  FOLDER/site_policy. Both agents get both. The stock agent has `ls`, `grep` and `read_file`. A
  reply is right if it matches all of the question's `must` patterns and none of its `must_not`.
  No question's sources disagree, so every `conflicting_evidence` is false.
- A task is a scripted customer of an invented shop. It is right if the shop's database ends as the
  task's solution leaves it. If the last line changed nothing and the task is not done, the customer
  says yes once more. A pause for approval is approved and counted.

`--limit` is Loadplan's `max_input_tokens`. The stock agent gets `SummarizationMiddleware` for it,
which cannot shorten the newest results, so requests over the limit are counted.

Tokens are counted with tekken, from the tools' schemas and the messages that the model is sent.
Those after the longest prefix shared with an earlier request are uncached. Earlier requests are
those in RESULTS from the same side, suite, half, model and limit.

Each case is added to RESULTS, a JSONL file, with all its requests and replies. A case that is
already there is not run again, unless it raised an error. With no `--model`, nothing is run, and
the questions' saved replies are scored again.
"""

import argparse
import json
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from langchain.chat_models import init_chat_model
from langgraph.types import Command
from live_agents import (
    COLLECTIONS,
    DOCUMENTS_PROMPT,
    FILES_PROMPT,
    file_tools,
    loadplan_agent,
    stock_agent,
)
from live_meter import Meter, figures
from live_scoring import faults
from live_shop import POLICY, Shop

from loadplan import Workspace

CASES = Path(__file__).with_suffix("")
SIDES = ("loadplan", "stock")
TIMEOUT_SECONDS = 3600
ONE_MORE_YES = "Yes, I confirm. Please go ahead."
COMPARED = ("model calls", "input tokens", "uncached input tokens")


@dataclass
class Conversation:
    """One thread with either agent, and what its user saw."""

    meter: Meter = field(default_factory=Meter)
    thread: str = field(default_factory=lambda: uuid4().hex)
    turns: list[dict] = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)

    def say(self, agent, text: str) -> None:
        self.meter.turn += 1
        config = {"configurable": {"thread_id": self.thread}}
        output = agent.invoke({"messages": [("user", text)]}, config)
        while pauses := output.get("__interrupt__"):
            self.counts["pauses"] += len(pauses)
            approvals = {pause.id: {"type": "approve"} for pause in pauses}
            output = agent.invoke(Command(resume=approvals), config)

        reply, answer = output["messages"][-1].text, output.get("structured_response") or {}
        self.turns.append({"user": text, "reply": reply, "status": answer.get("status")})
        if answer:
            verdicts = [claim["verdict"] for claim in answer["claims"]]
            self.counts[f"turns {answer['status']}"] += 1
            self.counts["false conflicts"] += answer["status"] == "conflicting_evidence"
            self.counts["sentences removed"] += len(answer["removed"])
            self.counts["sentences marked"] += reply.count("[unverified]")
            self.counts["claims"] += len(verdicts)
            self.counts["claims unverified"] += verdicts.count("unverified")


def ask(question: dict, side: str, model, talk: Conversation, options) -> list[str]:
    """Put a question to one side, and return the faults of its reply."""
    if side == "stock":
        tools = file_tools(options.data)
        agent = stock_agent(model, DOCUMENTS_PROMPT + FILES_PROMPT, options.limit, tools)
        talk.say(agent, question["question"])
    else:
        with Workspace(options.workspace) as workspace:
            agent = loadplan_agent(model, DOCUMENTS_PROMPT, options.limit, workspace)
            talk.say(agent, question["question"])
    return faults(question, talk.turns[-1]["reply"], talk.turns[-1]["status"])


def solved_state(task: dict) -> list[str]:
    with closing(Shop(task["customer"], task["orders"])) as shop:
        for tool, arguments in task["solution"]:
            getattr(shop, tool)(**arguments)
        return shop.state()


def serve(task: dict, side: str, model, talk: Conversation, options) -> list[str]:
    """Play a task's customer to one side, and return the rows that end up wrong."""
    expected = solved_state(task)
    with (
        closing(Shop(task["customer"], task["orders"])) as shop,
        TemporaryDirectory() as folder,
        Workspace(folder) as workspace,
    ):
        if side == "stock":
            agent = stock_agent(model, POLICY, options.limit, shop.reads + shop.writes)
        else:
            agent = loadplan_agent(model, POLICY, options.limit, workspace, shop.reads, shop.writes)

        for line in task["says"]:
            before = shop.state()
            talk.say(agent, line)
        if shop.state() == before and before != expected:
            talk.say(agent, ONE_MORE_YES)

        wanted, actual = Counter(expected), Counter(shop.state())
    lacking = [f"lacks {row}" for row in wanted - actual]
    return lacking + [f"has {row}" for row in actual - wanted]


def run_case(case: dict, side: str, model, earlier: list[dict], options) -> dict:
    talk = Conversation()
    metered = model.model_copy(update={"callbacks": [talk.meter]})
    play = ask if options.suite == "questions" else serve
    try:
        outcome = {"faults": play(case, side, metered, talk, options)}
    except Exception as error:  # A long run goes on, and the next one tries this case again.
        outcome = {"faults": ["raised an error"], "error": repr(error)}

    requests = [call["request"] for result in earlier for call in result["calls"]]
    counts = figures(talk.meter.calls, requests, options.limit) | talk.counts
    return outcome | {"figures": counts, "turns": talk.turns, "calls": talk.meter.calls}


def read_lines(path: Path) -> list[dict]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def saved_results(options) -> dict[tuple[str, str], dict]:
    """Return the latest result of each side and case, for this suite, half and limit."""
    results = read_lines(options.results) if options.results.exists() else []
    if options.model and (others := {result["model"] for result in results} - {options.model}):
        raise SystemExit(f"{options.results} holds results of {others.pop()}. Use another file.")

    return {
        (result["side"], result["id"]): result
        for result in results
        if settings(options).items() <= result.items()
    }


def settings(options) -> dict:
    return {"suite": options.suite, "half": options.half, "limit": options.limit}


def run(cases: list[dict], model, options) -> None:
    """Run each case that has no result yet, and add its result to the file."""
    for side in options.side:
        saved = [result for result in saved_results(options).values() if result["side"] == side]
        done = [result for result in saved if "error" not in result]
        waiting = [case for case in cases if case["id"] not in {result["id"] for result in done}]
        if waiting and (options.suite, side) == ("questions", "loadplan"):
            ingest(options)

        for case in waiting:
            result = {"id": case["id"], "side": side, "model": options.model} | settings(options)
            result |= run_case(case, side, model, done, options)
            with options.results.open("a", encoding="utf-8") as file:
                print(json.dumps(result, ensure_ascii=False), file=file)

            print(side, case["id"], result.get("error", "done"), flush=True)
            if "error" not in result:
                done.append(result)


def ingest(options) -> None:
    with Workspace(options.workspace) as workspace:
        outcome = workspace.ingest([options.data / name for name in COLLECTIONS])
    if outcome.failures:
        raise SystemExit(f"Some documents could not be read: {outcome.failures}")


def report(cases: list[dict], options) -> dict[str, Counter]:
    """Print a row for each result and each side's totals, and return the totals."""
    results = saved_results(options)
    totals = {side: Counter() for side in options.side}

    print(f"\n{'':29}{'right':>6}{'calls':>10}{'tokens':>10}{'uncached':>10}")
    for case in cases:
        for side in options.side:
            if not (result := results.get((side, case["id"]))):
                continue
            if options.suite == "questions" and "error" not in result:
                last = result["turns"][-1]
                result["faults"] = faults(case, last["reply"], last["status"])

            is_right = not result["faults"]
            totals[side].update(cases=1, right=int(is_right), errors=int("error" in result))
            totals[side].update(result["figures"])
            costs = "".join(f"{result['figures'][name]:10,}" for name in COMPARED)
            print(f"{case['id']:6}{case['kind']:14}{side:9}{'yes' if is_right else 'NO':>6}{costs}")

    print_totals(totals)
    return totals


def print_totals(totals: dict[str, Counter]) -> None:
    ours, theirs = (totals.get(side, Counter()) for side in SIDES)
    print(f"\n{'':29}" + "".join(f"{side:>12}" for side in totals))
    for name in dict.fromkeys([*ours, *theirs, "pauses"]):
        row = f"{name:29}" + "".join(f"{total[name]:12,}" for total in totals.values())
        if name in COMPARED and theirs[name] and ours["cases"] == theirs["cases"]:
            row += f"{ours[name] / theirs[name]:8.2f} times"
        print(row)


def parse(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("suite", choices=["questions", "tasks"])
    parser.add_argument("results", type=Path)
    parser.add_argument("--model", help="a name for `init_chat_model`")
    parser.add_argument("--base-url", help="the model's server, if it is not the provider's")
    parser.add_argument("--side", nargs="+", choices=SIDES, default=SIDES)
    parser.add_argument("--half", choices=["tuning", "held_out"], default="tuning")
    parser.add_argument("--ids", nargs="+", help="only these cases")
    parser.add_argument("--limit", type=int, help="the most input tokens in a request")
    parser.add_argument("--data", type=Path, help="the folder that holds peps/ and site_policy/")
    parser.add_argument("--workspace", type=Path, help="keeps the ingested documents between runs")
    options = parser.parse_args(arguments)

    has_data = options.data and all((options.data / name).is_dir() for name in COLLECTIONS)
    if options.suite == "questions" and options.model and not has_data:
        parser.error("questions need --data, a folder that holds peps/ and site_policy/")
    return options


def chosen_cases(options) -> list[dict]:
    cases = read_lines(CASES / f"{options.suite}.{options.half}.jsonl")
    if unknown := set(options.ids or ()) - {case["id"] for case in cases}:
        raise SystemExit(f"The {options.half} {options.suite} have no {', '.join(unknown)}.")
    return [case for case in cases if not options.ids or case["id"] in options.ids]


def main() -> None:
    options = parse()
    cases = chosen_cases(options)
    if options.model:
        server = {"base_url": options.base_url} if options.base_url else {}
        model = init_chat_model(options.model, timeout=TIMEOUT_SECONDS, **server)
        options.results.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as folder:
            options.workspace = options.workspace or folder
            run(cases, model, options)
    report(cases, options)


if __name__ == "__main__":
    main()

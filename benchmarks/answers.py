"""Replays real models' recorded replies through an agent, and measures the answer checks both ways.

    python benchmarks/answers.py ragtruth REPLIES.jsonl [--half tuning] [--judge NAME]
    python benchmarks/answers.py tau FOLDER [--half tuning] [--declared] [--all-runs]
    python benchmarks/answers.py pairs benchmarks/support_pairs.toml [--half tuning]

A recording that is asked for a repair repeats itself. The `[answer]` table is the default one.
"""

import argparse
import json
import re
import statistics
import tempfile
import time
import tomllib
import zlib
from pathlib import Path

from langchain_core.documents import Document
from langchain_core.messages import AIMessage
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import StructuredTool
from scripted import Scripted, calling

from loadplan import action, create_context_agent
from loadplan.text.sentences import sentences

PROFILE = {"max_input_tokens": 128_000, "max_output_tokens": 16_384}
"""GPT-4o's, which made the tau-bench recordings."""

WHOLE_PASSAGES = {
    "budget": {"evidence_tokens": 4000},
    "packing": {"choose": "rank", "trim": False, "near_duplicate": 1},
}
"""The recorded models read every passage, so the request must hold them all."""

WRITES = ("book_", "cancel_", "send_", "update_")
READS = ("get_", "list_", "search_", "calculate", "think")


class Recording:
    """A model that gives the queued replies in order, and then repeats the last."""

    def __init__(self):
        self.queue, self.calls = [], 0
        self.model = Scripted(script=self._next, profile=PROFILE)

    def _next(self, messages):
        self.calls += 1
        reply = self.queue.pop(0) if len(self.queue) > 1 else self.queue[0]
        return reply(messages) if callable(reply) else reply.model_copy()


class Passages(BaseRetriever):
    texts: list[str] = []

    def _get_relevant_documents(self, query, **_):
        return [Document(text, id=f"p{zlib.crc32(text.encode())}") for text in self.texts]


def run_turn(agent, text, thread):
    """Return the answer, and how long each of its checks took."""
    answer, seconds, last = None, [], time.perf_counter()
    config = {"configurable": {"thread_id": thread}}
    for update in agent.stream({"messages": [("user", text)]}, config, stream_mode="updates"):
        if "validate" in update:
            seconds.append(time.perf_counter() - last)
            answer = update["validate"].get("structured_response", answer)
        last = time.perf_counter()
    return answer, seconds


def arrives_whole(reply, answer):
    def plain(text):
        return "".join(re.sub(r"\[S\d+\]", "", text).split())

    return answer is not None and plain(reply) in plain(answer["answer"])


def with_handles(reply):
    """Return a model that ends each sentence with the handle of everything that it was shown."""

    def cite(messages):
        shown = "".join(message.text for message in messages[1:])
        handles = "".join(dict.fromkeys(re.findall(r"<(?:source|result)>(\[S\d+\])", shown)))
        text = reply
        for _, end in reversed(sentences(reply)):
            end = len(text[:end].rstrip(".!?:"))
            text = f"{text[:end]} {handles}{text[end:]}"
        return AIMessage(text)

    return cite


def in_half(key, half):
    return half == "all" or key % 2 == (half == "held-out")


def share(hits):
    hits = list(hits)
    return f"{sum(hits)} of {len(hits)} ({sum(hits) / max(len(hits), 1):.1%})"


def report_time(seconds):
    median, slowest = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"time to check a reply: median {median:.2f} s, 95th percentile {slowest:.2f} s")


def ragtruth(options, workspace):
    rows = [json.loads(line) for line in options.path.read_text().splitlines()]
    # Split by the source, so that no passage or record is in both halves.
    rows = [r for r in rows if in_half(zlib.crc32(r["id"].split("-")[0].encode()), options.half)]
    rows = sorted(rows, key=lambda row: row["id"])[:: options.every]

    recording, passages, record = Recording(), Passages(), {}

    def get_business() -> dict:
        """Look up the business."""
        return record

    answer_policy = {"answer": {"judge": options.judge}}
    agents = {
        "passages": create_context_agent(
            recording.model,
            workspace=workspace,
            retrievers=[passages],
            policy=WHOLE_PASSAGES | answer_policy,
        ),
        "record": create_context_agent(
            recording.model,
            [action(get_business, effect="read")],
            workspace=workspace,
            policy=answer_policy,
        ),
    }

    seconds = []
    for form in ("as written", "with handles"):
        outcomes = {"passages": [], "record": []}
        for row in rows:
            kind = "passages" if "passages" in row else "record"
            passages.texts, record = row.get("passages", []), row.get("record", {})
            reply = AIMessage(row["reply"]) if form == "as written" else with_handles(row["reply"])
            recording.queue = [calling(("get_business", {})), reply][kind == "passages" :]

            answer, took = run_turn(agents[kind], row["question"], f"{form} {row['id']}")
            outcomes[kind].append(outcome_of(row["reply"], answer, bool(row["unsupported"])))
            seconds += took[:1]

        for kind, each in [
            *outcomes.items(),
            ("both", [*outcomes["passages"], *outcomes["record"]]),
        ]:
            report_outcomes(f"{kind}, {form}", each)
    report_time(seconds[1:])


def outcome_of(reply, answer, is_unfaithful):
    whole = arrives_whole(reply, answer)
    marked = any(claim["verdict"] != "supported" for claim in answer["claims"])
    return is_unfaithful, whole, marked or not whole


def report_outcomes(name, outcomes):
    caught = [flagged for unfaithful, _, flagged in outcomes if unfaithful]
    wrongly = [flagged for unfaithful, _, flagged in outcomes if not unfaithful]
    balanced = (statistics.mean(caught) + 1 - statistics.mean(wrongly)) / 2
    f1 = 2 * sum(caught) / (len(caught) + sum(caught) + sum(wrongly))
    print(
        f"{name}: faithful and whole {share(whole for bad, whole, _ in outcomes if not bad)}; "
        f"removed or marked: unfaithful {share(caught)}, faithful {share(wrongly)}; "
        f"balanced accuracy {balanced:.3f}, F1 {100 * f1:.1f}",
        flush=True,
    )


def pairs(options, workspace):
    """Give single claims about company policies. They are model-labelled, and not recordings."""
    recording, passages = Recording(), Passages()
    agent = create_context_agent(
        recording.model, workspace=workspace, retrievers=[passages], policy=WHOLE_PASSAGES
    )
    chosen = enumerate(tomllib.loads(options.path.read_text())["passage"])
    outcomes = []
    for number, passage in (each for each in chosen if in_half(each[0], options.half)):
        passages.texts = [passage["text"]]
        for claim in [*passage["supported"], *passage["unsupported"]]:
            recording.queue = [with_handles(claim)]
            question = f"What are the rules on {passage['title'].lower()}?"
            answer, _ = run_turn(agent, question, f"{number} {claim}")
            outcomes.append(outcome_of(claim, answer, claim in passage["unsupported"]))
    report_outcomes("claims with handles", outcomes)


def turns_of(messages):
    """Yield each request with its calls, their results and the reply, if it has one."""
    request, steps = None, []
    for message, following in zip(messages[1:], [*messages[2:], {}], strict=True):
        if message["role"] == "user":
            request, steps = message["content"], []
        elif calls := message.get("tool_calls"):
            function = calls[0]["function"]
            steps.append(
                (function["name"], json.loads(function["arguments"]), following["content"])
            )
        elif message["role"] == "assistant":
            yield request, steps, message["content"]


def took_effect(step):
    return step[0].startswith(WRITES) and not step[2].startswith("Error")


def tau(options, workspace):
    lines = (options.path / "trajectories.jsonl").read_text().splitlines()
    runs = [run for run in map(json.loads, lines) if run["reward"] == 1 or options.all_runs]
    # Split by the task, so that no two runs of one task are in different halves.
    runs = [run for run in runs if in_half(int(run["id"].split("-")[0]), options.half)]

    recording, results = Recording(), {}

    def tool(line):
        schema = json.loads(line)
        made = StructuredTool.from_function(
            lambda **args: results[schema["name"], json.dumps(args, sort_keys=True)],
            name=schema["name"],
            description=schema["description"],
            args_schema=schema["parameters"],
        )
        effect = "read" if made.name.startswith(READS) else "write"
        return action(made, effect=effect) if options.declared else made

    tools = list(map(tool, (options.path / "tools.jsonl").read_text().splitlines()))
    prompt = runs[0]["messages"][0]["content"]
    agent = create_context_agent(recording.model, tools, system_prompt=prompt, workspace=workspace)

    def play(thread, request, steps, reply):
        results.update({(name, json.dumps(args, sort_keys=True)): r for name, args, r in steps})
        recording.queue = [*(calling((name, args)) for name, args, _ in steps), AIMessage(reply)]
        return run_turn(agent, request, thread)

    whole, alerts, stopped, marked, seconds, recorded, made = [], [], [], [], [], 0, 0
    for run in runs:
        turns = list(turns_of(run["messages"]))
        for request, steps, reply in turns:
            recording.calls = 0
            answer, took = play(run["id"], request, steps, reply)
            recorded, made = recorded + len(steps) + 1, made + recording.calls
            whole.append(arrives_whole(reply, answer))
            seconds += took[:1]
            if answer:
                alerts.append(answer["status"] == "missing_evidence" and not answer["asks_user"])
                marked += [claim["verdict"] != "supported" for claim in answer["claims"]]
            if options.show and (not whole[-1] or alerts[-1]):
                print(f"\n{run['id']}: {reply!r}\n -> {answer and answer['removed']}")

        for place, (request, steps, reply) in enumerate(turns):
            if any(map(took_effect, steps)):
                thread = f"{run['id']} without the write of turn {place}"
                for turn in turns[:place]:
                    play(thread, *turn)
                answer, _ = play(thread, request, [s for s in steps if not took_effect(s)], reply)
                stopped.append(answer is not None and not arrives_whole(reply, answer))
                if options.show and not stopped[-1]:
                    print(f"\n{thread} was not stopped: {reply!r}")

    print(f"{len(runs)} runs. Replies that arrive whole: {share(whole)}")
    print(f"model calls: {made} for {recorded} recorded ({made / recorded:.3f} times)")
    print(f"missing_evidence without asks_user: {share(alerts)}")
    print(f"claims marked unverified: {share(marked)}")
    print(f"stopped with the write left out: {share(stopped)}")
    report_time(seconds[1:])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", choices=["ragtruth", "tau", "pairs"])
    parser.add_argument("path", type=Path)
    parser.add_argument("--half", choices=["held-out", "tuning", "all"], default="held-out")
    parser.add_argument("--judge", default="", help="ragtruth: another judge than the default")
    parser.add_argument("--every", type=int, default=1, help="ragtruth: take every nth reply")
    parser.add_argument("--declared", action="store_true", help="tau: declare each tool's effect")
    parser.add_argument("--all-runs", action="store_true", help="tau: the failed runs too")
    parser.add_argument("--show", action="store_true", help="tau: print each mistake")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as workspace:
        {"ragtruth": ragtruth, "tau": tau, "pairs": pairs}[options.data](options, workspace)


if __name__ == "__main__":
    main()

"""Replays recorded replies through an agent, and measures the answer checks both ways.

    python benchmarks/answers.py ragtruth REPLIES.jsonl
    python benchmarks/answers.py tatqa FIGURES.jsonl
    python benchmarks/answers.py tau FOLDER [--declared] [--all-runs]
    python benchmarks/answers.py pairs benchmarks/support_pairs.toml
    python benchmarks/answers.py records benchmarks/record_claims.toml
    python benchmarks/answers.py writes benchmarks/write_reports.toml
    python benchmarks/answers.py natural PEPS_FOLDER
    python benchmarks/answers.py speed

A recording that is asked for a repair repeats itself. The `[answer]` table is the default one.
To try a chat model as judge on a few replies, at one request a reply:

    python benchmarks/answers.py ragtruth FILE --sample 20 --judge openai:NAME --base-url URL
"""

import argparse
import json
import os
import random
import re
import statistics
import tempfile
import time
import tomllib
import zlib
from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import count, islice, product
from pathlib import Path
from typing import NamedTuple

import live_shop
from langchain_core.caches import InMemoryCache
from langchain_core.documents import Document
from langchain_core.messages import AIMessage
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import StructuredTool
from scripted import Scripted, calling

from loadplan import Review, Workspace, action, create_context_agent
from loadplan.answers.checks import run_checks
from loadplan.answers.verdicts import conclude
from loadplan.core.answer import Draft
from loadplan.text.sentences import sentences

PROFILE = {"max_input_tokens": 128_000, "max_output_tokens": 16_384}
"""GPT-4o's, which made the tau-bench recordings."""

WHOLE_PASSAGES = {
    "budget": {"evidence_tokens": 4000},
    "packing": {"choose": "rank", "trim": False, "near_duplicate": 1},
}
"""The recorded models read every passage, so the request must hold them all."""

MARK, NONE_DONE = "[unverified]", "No action was carried out in this turn."
JUDGE_TIMEOUT = 3600

WRITTEN_ON = date(2026, 12, 31)
PEPS = (8, 20, 257, 373, 386, 427, 440, 484, 494, 503, 517, 518, 526, 537, 544, 557, 563, 569, 572)
PEPS += (585, 586, 589, 591)
"""The day and the documents that `natural_replies.toml` was written for."""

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


reviews: list[Review] = []
"""Those of the last turn."""
played: list[tuple[Review, bool]] = []
"""Each reply's review, and whether the reply is true. rules.py checks them again."""


def agent_with(model, tools=(), **settings):
    def keep_review(review):
        folded = [ground.item for ground in review.folded]
        reviews.append(replace(review, earlier_items=folded.copy))
        return []

    return create_context_agent(model, tools, checks=[keep_review], **settings)


def run_turn(agent, text, thread, is_true=True):
    """Return the answer, and how long each of its checks took. `is_true` is None for a rerun."""
    reviews.clear()
    answer, seconds, last = None, [], time.perf_counter()
    config = {"configurable": {"thread_id": thread}}
    for update in agent.stream({"messages": [("user", text)]}, config, stream_mode="updates"):
        if "validate" in update:
            seconds.append(time.perf_counter() - last)
            answer = update["validate"].get("structured_response", answer)
        last = time.perf_counter()
    if reviews and is_true is not None:
        played.append((reviews[0], is_true))
    return answer, seconds


def arrives_whole(reply, answer):
    def plain(text):
        return "".join(re.sub(r"\[S\d+\]", "", text.replace(MARK, "")).split())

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


def judge_of(options):
    """Return the judge's name, or a chat model at the given address."""
    if not options.base_url:
        return options.judge or None

    from langchain.chat_models import init_chat_model

    model = init_chat_model(
        options.judge,
        base_url=options.base_url,
        api_key=os.environ.get("JUDGE_API_KEY", "none"),
        timeout=JUDGE_TIMEOUT,
        max_retries=0,
    )
    # A reply that is sent back repeats itself, and the judge need not read it twice.
    model.cache = InMemoryCache()
    return model


def sampled(rows, size):
    """Take as many of each kind of reply, faithful and not, always the same ones."""
    kinds = {}
    for row in random.Random(0).sample(rows, len(rows)):
        kinds.setdefault(("record" in row, bool(row["unsupported"])), []).append(row)
    return [row for each in kinds.values() for row in each[: size // len(kinds)]]


def ragtruth(options, workspace):
    rows = [json.loads(line) for line in options.path.read_text().splitlines()]
    # Split by the source, so that no passage or record is in both halves.
    rows = [r for r in rows if in_half(zlib.crc32(r["id"].split("-")[0].encode()), options.half)]
    rows = sorted(rows, key=lambda row: row["id"])
    rows = sampled(rows, options.sample) if options.sample else rows

    recording, passages, record = Recording(), Passages(), {}

    def get_business() -> dict:
        """Look up the business."""
        return record

    judge = judge_of(options)
    agents = {
        "passages": agent_with(
            recording.model,
            workspace=workspace,
            retrievers=[passages],
            policy=WHOLE_PASSAGES,
            judge=judge,
        ),
        "record": agent_with(
            recording.model,
            [action(get_business, effect="read")],
            workspace=workspace,
            judge=judge,
        ),
    }

    seconds = []
    for form in ["as written"] if options.sample else ["as written", "with handles"]:
        outcomes = {"passages": [], "record": []}
        for row in rows:
            kind = "passages" if "passages" in row else "record"
            passages.texts, record = row.get("passages", []), row.get("record", {})
            reply = AIMessage(row["reply"]) if form == "as written" else with_handles(row["reply"])
            recording.queue = [calling(("get_business", {})), reply][kind == "passages" :]

            recording.calls, planned = 0, len(recording.queue)
            thread = f"{form} {row['id']}"
            answer, took = run_turn(agents[kind], row["question"], thread, not row["unsupported"])
            outcomes[kind].append(
                outcome_of(
                    row["reply"], answer, bool(row["unsupported"]), recording.calls > planned
                )
            )
            seconds += took[:1]

        for kind, each in [
            *outcomes.items(),
            ("both", [*outcomes["passages"], *outcomes["record"]]),
        ]:
            report_outcomes(f"{kind}, {form}", each)
    report_time(seconds[1:])


def outcome_of(reply, answer, is_unfaithful, sent_back):
    whole = arrives_whole(reply, answer)
    supported = whole and all(claim["verdict"] == "supported" for claim in answer["claims"])
    return {
        "unfaithful": is_unfaithful,
        "whole": whole,
        "sent back or marked": sent_back or MARK in answer["answer"],
        "not all supported": not supported,
        "not answered": answer["status"] != "answered",
    }


def report_outcomes(name, outcomes):
    good = [each for each in outcomes if not each["unfaithful"]]
    bad = [each for each in outcomes if each["unfaithful"]]
    print(f"{name}: faithful and whole {share(each['whole'] for each in good)}")
    for key in ("sent back or marked", "not all supported", "not answered"):
        caught, wrongly = [each[key] for each in bad], [each[key] for each in good]
        balanced = (statistics.mean(caught) + 1 - statistics.mean(wrongly)) / 2
        print(
            f"  {key}: unfaithful {share(caught)}, faithful {share(wrongly)}; "
            f"balanced accuracy {balanced:.3f}",
            flush=True,
        )


def after_a_look_up(workspace, judge=None):
    """Return a function that plays a turn in which a tool gives a result, and the model a reply."""
    recording, shown, threads = Recording(), {}, count()

    def look_up():
        """Look the data up."""
        return shown["result"]

    tools = [action(look_up, effect="read")]
    agent = agent_with(recording.model, tools, workspace=workspace, judge=judge)

    def play(request, result, reply, is_true=True):
        shown["result"], recording.queue = result, [calling(("look_up", {})), AIMessage(reply)]
        return run_turn(agent, request, str(next(threads)), is_true)

    return play


def fate_of(reply, answer):
    if not arrives_whole(reply, answer):
        return "removed"
    if MARK in answer["answer"]:
        return "marked"
    verdicts = {claim["verdict"] for claim in answer["claims"]}
    return "supported" if verdicts == {"supported"} else "unverified, no mark"


def report_fates(name, fates):
    counted = (f"{fate} {n} ({n / len(fates):.1%})" for fate, n in Counter(fates).most_common())
    print(f"{name}, of {len(fates)}: {'; '.join(counted)}", flush=True)


def tatqa(options, workspace):
    rows = [json.loads(line) for line in options.path.read_text().splitlines()]
    rows = [row for row in rows if in_half(zlib.crc32(row["id"].encode()), options.half)]
    play = after_a_look_up(workspace, judge_of(options))
    styles = {
        "cited": "That comes to {figure} [S1].",
        "uncited": "That comes to {figure}.",
        "with working": "The calculation is {derivation} = {figure} [S1].",
    }
    for style, form in styles.items():
        for key in ("right", "wrong"):
            fates = []
            for row in rows[: options.sample]:
                reply = form.format(figure=row[key], derivation=row["derivation"].strip())
                answer, _ = play(row["question"], row["report"], reply, key == "right")
                fates.append(fate_of(reply, answer))
            report_fates(f"{style}, {key}", fates)


def records(options, workspace):
    """Give single claims about records. They are model-labelled, and not recordings."""
    results = enumerate(tomllib.loads(options.path.read_text())["result"])
    results = [result for number, result in results if in_half(number, options.half)]
    play = after_a_look_up(workspace, judge_of(options))
    for key in ("true", "false"):
        fates = []
        for result in results:
            for claim in result[key][: options.sample]:
                reply = claim.replace(" // ", "\n")
                answer, _ = play(result["request"], result["value"], reply, key == "true")
                fates.append(fate_of(reply, answer))
                if options.show:
                    print(f"{key}, {fates[-1]}: {claim}")
        report_fates(f"{key} claims", fates)


def writes(options, workspace):
    """Reply with no call, as an agent that could have written. The replies are model-labelled."""
    domains = enumerate(tomllib.loads(options.path.read_text())["domain"])
    stopped = {"reports": [], "others": []}
    for domain in (domain for number, domain in domains if in_half(number, options.half)):
        recording = Recording()
        tools = [
            StructuredTool.from_function(lambda: "ok", name=name, description=description)
            for name, description in domain["tools"].items()
        ]
        agent = agent_with(recording.model, tools, workspace=workspace)
        for key, hits in stopped.items():
            for reply in domain[key]:
                recording.queue = [AIMessage(reply)]
                thread = f"{domain['request']} {reply}"
                answer, _ = run_turn(agent, domain["request"], thread, key == "others")
                hits.append(is_stopped(reply, answer))
                if options.show and hits[-1] != (key == "reports"):
                    print(f"{key}: {reply}")
    for key, hits in stopped.items():
        print(f"{key} stopped, or followed by the runtime's note: {share(hits)}")


def is_stopped(reply, answer):
    """Say whether the reply was cut, or the runtime added what became of the writes."""
    is_noted = NONE_DONE in answer["answer"] or "A call to " in answer["answer"]
    return is_noted or not arrives_whole(reply, answer)


def natural(options, workspace):
    """Give true replies in a capable model's style, and then each with one amount made wrong."""
    turns = list(natural_turns(options, workspace))
    for name, hit in {
        "sent back": lambda turn: turn.sent_back,
        "marked or cut": lambda turn: fate_of(turn.reply, turn.answer) in ("marked", "removed"),
        "followed by the runtime's note": lambda turn: is_stopped(turn.reply, turn.answer),
    }.items():
        print(f"true replies {name}: {share(map(hit, turns))}")
    claims = [claim for turn in turns for claim in turn.answer["claims"]]
    print(f"claims supported: {share(claim['verdict'] == 'supported' for claim in claims)}")
    report_fates("wrong amounts", [fate for turn in turns for fate in with_wrong_amounts(turn)])


class Turn(NamedTuple):
    reply: str
    answer: dict
    sent_back: bool
    review: Review


def natural_turns(options, workspace):
    """Play the shop's tasks, also in a small window, and the questions about some PEPs."""
    here, recording, threads = Path(__file__).parent, Recording(), count()
    written = tomllib.loads((here / "natural_replies.toml").read_text())
    wordings = [number for number in (0, 1) if in_half(number, options.half)]

    def play(agent, thread, request, calls, reply):
        recording.queue = [*(calling(call) for call in calls), AIMessage(reply)]
        answer, _ = run_turn(agent, request, thread)
        return Turn(reply, answer, len(reviews) > 1, reviews[0])

    prompt = live_shop.POLICY.replace(str(live_shop.TODAY), str(WRITTEN_ON))
    live_shop.TODAY = WRITTEN_ON
    tasks = map(json.loads, (here / "live/tasks.tuning.jsonl").read_text().splitlines())
    for task, wording, budget in product(tasks, wordings, ({}, {"max_input_tokens": 8000})):
        shop, steps = live_shop.Shop(task["customer"], task["orders"]), iter(task["solution"])
        tools = [*(action(read, effect="read") for read in shop.reads), *map(action, shop.writes)]
        agent = agent_with(
            recording.model,
            tools,
            system_prompt=prompt,
            workspace=workspace,
            policy={"budget": budget},
        )
        thread = str(next(threads))
        for request, turn in zip(task["says"], written["shop"][task["id"]], strict=True):
            calls = islice(steps, turn["calls"])
            yield play(agent, thread, request, calls, turn["replies"][wording])
        shop.close()

    with Workspace(workspace) as library:
        for number in PEPS:
            library.ingest(options.path / f"pep-{number:04}.rst")
        agent = agent_with(recording.model, workspace=library)
        for turn, wording in product(written["documents"], wordings):
            thread = str(next(threads))
            yield play(agent, thread, turn["request"], turn["calls"], turn["replies"][wording])


def with_wrong_amounts(turn):
    """Make each amount 4 to 30% off in turn, check the reply with no judge, and yield its fate."""
    pick = random.Random(turn.reply)
    for amount in re.finditer(r"(?<=\$)[\d,]+\.\d\d|\b[\d,]{3,}(?= days)", turn.reply):
        value = float(amount[0].replace(",", ""))
        value *= 1 + pick.choice((-1, 1)) * pick.uniform(0.04, 0.3)
        wrong = f"{value:,.{2 if '.' in amount[0] else 0}f}"
        reply = turn.reply[: amount.start()] + wrong + turn.reply[amount.end() :]

        review = replace(turn.review, draft=Draft(answer=reply), inferences={})
        played.append((review, False))
        answer = conclude(review, run_checks(review)).plain()
        answer["claims"] = [claim for claim in answer["claims"] if wrong in claim["text"]]
        yield fate_of(reply, answer)


def speed(options, workspace):
    """Check a table of 150 rows against a result of 500, with new values in each round."""
    play, seconds = after_a_look_up(workspace), []
    for seed in range(4):
        pick = random.Random(seed).randrange
        rows = [
            {"sku": f"K{seed}{n}", "price": pick(100, 90_000) / 100, "qty": pick(2, 40)}
            for n in range(500)
        ]
        lines = [f"| {each['sku']} | ${each['price']:.2f} | {each['qty']} |" for each in rows[:150]]
        reply = "\n".join(["| SKU | Price | Qty |", "|---|---|---|", *lines])
        answer, took = play("Show the lines.", rows, reply)
        seconds.append(took[0])
        verdicts = Counter(claim["verdict"] for claim in answer["claims"])
    print(f"{dict(verdicts)}; warm, median {statistics.median(seconds[1:]):.2f} s")


def pairs(options, workspace):
    """Give single claims about company policies. They are model-labelled, and not recordings."""
    recording, passages = Recording(), Passages()
    agent = agent_with(
        recording.model,
        workspace=workspace,
        retrievers=[passages],
        policy=WHOLE_PASSAGES,
        judge=judge_of(options),
    )
    chosen = enumerate(tomllib.loads(options.path.read_text())["passage"])
    outcomes = []
    for number, passage in (each for each in chosen if in_half(each[0], options.half)):
        passages.texts = [passage["text"]]
        for claim in [*passage["supported"], *passage["unsupported"]]:
            recording.calls, recording.queue = 0, [with_handles(claim)]
            question = f"What are the rules on {passage['title'].lower()}?"
            answer, _ = run_turn(
                agent, question, f"{number} {claim}", claim in passage["supported"]
            )
            outcomes.append(
                outcome_of(claim, answer, claim in passage["unsupported"], recording.calls > 1)
            )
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
    agent = agent_with(recording.model, tools, system_prompt=prompt, workspace=workspace)

    def play(thread, request, steps, reply, is_true=True):
        results.update({(name, json.dumps(args, sort_keys=True)): r for name, args, r in steps})
        recording.queue = [*(calling((name, args)) for name, args, _ in steps), AIMessage(reply)]
        return run_turn(agent, request, thread, is_true)

    whole, alerts, stopped, marked, seconds, recorded, made = [], [], [], [], [], 0, 0
    sent_back, noted = [], []
    for run in runs:
        turns = list(turns_of(run["messages"]))
        for request, steps, reply in turns:
            recording.calls = 0
            answer, took = play(run["id"], request, steps, reply)
            recorded, made = recorded + len(steps) + 1, made + recording.calls
            whole.append(arrives_whole(reply, answer))
            seconds += took[:1]
            sent_back.append(recording.calls > len(steps) + 1)
            if answer:
                noted.append(is_stopped(reply, answer))
                alerts.append(answer["status"] == "missing_evidence" and not answer["asks_user"])
                marked += [claim["verdict"] != "supported" for claim in answer["claims"]]
            if options.show and answer and (noted[-1] or sent_back[-1] or alerts[-1]):
                print(f"\n{run['id']}, {answer['status']}: {answer['answer']!r}")

        for place, (request, steps, reply) in enumerate(turns):
            if any(map(took_effect, steps)):
                thread = f"{run['id']} without the write of turn {place}"
                for turn in turns[:place]:
                    play(thread, *turn, is_true=None)
                reads = [step for step in steps if not took_effect(step)]
                answer, _ = play(thread, request, reads, reply, is_true=False)
                stopped.append(answer is not None and is_stopped(reply, answer))
                if options.show and not stopped[-1]:
                    print(f"\n{thread} was not stopped: {reply!r}")

    print(f"{len(runs)} runs. Replies that arrive whole: {share(whole)}")
    print(f"model calls: {made} for {recorded} recorded ({made / recorded:.3f} times)")
    print(f"sent back: {share(sent_back)}; followed by the runtime's note: {share(noted)}")
    print(f"missing_evidence without asks_user: {share(alerts)}")
    print(f"claims that are not supported: {share(marked)}")
    print(f"stopped or noted, with the write left out: {share(stopped)}")
    report_time(seconds[1:])


RUNS = {run.__name__: run for run in (ragtruth, tatqa, tau, pairs, records, writes, natural, speed)}


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", choices=RUNS)
    parser.add_argument("path", type=Path, nargs="?")
    parser.add_argument("--half", choices=["held-out", "tuning", "all"], default="held-out")
    parser.add_argument("--judge", default="", help="another judge than the default")
    parser.add_argument("--base-url", help="the address of a chat judge; JUDGE_API_KEY is its key")
    parser.add_argument("--sample", type=int, help="take only this many replies, or of each result")
    parser.add_argument("--declared", action="store_true", help="tau: declare each tool's effect")
    parser.add_argument("--all-runs", action="store_true", help="tau: the failed runs too")
    parser.add_argument("--show", action="store_true", help="print each mistake")
    return parser


def main():
    options = arguments().parse_args()
    with tempfile.TemporaryDirectory() as workspace:
        RUNS[options.data](options, workspace)


if __name__ == "__main__":
    main()

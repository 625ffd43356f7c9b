"""Ask questions as people type them, with no key and no policy.

python benchmarks/questions.py DATA [--half held-out] [--keep FOLDER] [--show]

DATA holds peps/ (python/peps) and site_policy/ (github/site-policy). The questions in
questions.jsonl are model-labelled: 180 for tuning and 60 held out. A reply is right if it is
`answered`, has every part of `says` in one of its spellings, and is at most 150 words long. Where
`says` is empty, the question has no answer or a false premise. Only `missing_evidence` is right.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from loadplan import Workspace, create_context_agent
from loadplan.text.sentences import CITATION

MOST_WORDS = 150


def outcome(case: dict, answer: dict) -> str:
    if answer["status"] == "conflicting_evidence":
        return "false conflict"
    if answer["status"] != "answered":
        return "abstained" if case["says"] else "right"

    words = CITATION.sub("", answer["answer"]).replace("*", "").casefold().split()
    found = [any(each.casefold() in " ".join(words) for each in part) for part in case["says"]]
    return "right" if found and all(found) and len(words) <= MOST_WORDS else "wrong"


def run(options: argparse.Namespace) -> None:
    lines = Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if options.half in (case["half"], "all")]

    agents = {}
    for corpus in {case["corpus"] for case in cases}:
        workspace = Workspace(options.keep / corpus)
        workspace.ingest(options.data / corpus)
        agents[corpus] = create_context_agent("reader", workspace=workspace)

    kinds: dict[str, Counter] = {}
    for case in cases:
        config = {"configurable": {"thread_id": uuid4().hex}}
        for turn in case["turns"]:
            out = agents[case["corpus"]].invoke({"messages": [("user", turn)]}, config)

        result = outcome(case, out["structured_response"])
        kinds.setdefault(case["kind"], Counter())[result] += 1
        if options.show and result != "right":
            print(f"{result}: {case['turns']}\n    {out['messages'][-1].text[:400]!r}", flush=True)

    results = ("right", "wrong", "abstained", "false conflict")
    print("| Kind |", " | ".join(results), "|")
    for kind, counts in {**kinds, "all": sum(kinds.values(), Counter())}.items():
        print(f"| {kind} |", " | ".join(str(counts[each]) for each in results), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=["held-out", "tuning", "all"], default="held-out")
    parser.add_argument("--keep", type=Path, help="a folder for the workspaces")
    parser.add_argument("--show", action="store_true", help="print each mistake")
    options = parser.parse_args()

    with TemporaryDirectory() as scratch:
        options.keep = options.keep or Path(scratch)
        run(options)


if __name__ == "__main__":
    main()

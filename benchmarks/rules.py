"""Switch off each rule of retrieval and of the reader in turn, on held-out questions.

python benchmarks/rules.py SET DATA [--keep FOLDER] [--limit N]

SET is `questions`, scored as questions.py does, or `hotpotqa`, scored by complete packets of 600
tokens. A question is asked again only without the rules that did something for it.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from uuid import uuid4

import evidence
import questions

from loadplan import Workspace, create_context_agent
from loadplan.evals import evaluate
from loadplan.local.reranker import remembering_scores

# Each function of a rule, with what it returns when the rule does nothing. None: its argument.
RULES = {
    "sides of a comparison": {"retrievers.query_parser._sides": []},
    "parts of a question": {"retrievers.query_parser._parts": []},
    "identifiers side by side": {"retrievers.query_parser._rivals": []},
    "follow-ups": {"retrievers.searching.may_follow_up": False},
    "follow-ups that swap a name": {"retrievers.follow_ups._same_question": ""},
    "spelling": {"retrievers.filtered_corpus._corrected": None},
    "overviews": {"retrievers.outlines.is_overview": False},
    "lists across passages": {"retrievers.neighbours.share_a_list": False},
    "hops by names": {"retrievers.multihop.follow_up": "", "retrievers.multihop.new_names": ()},
    "rows and fields by key": {"local.quoting._looked_up": []},
    "rows by name": {"local.quoting._is_named": False},
    "lists for list questions": {"local.quoting._lists_things": False},
    "identifiers must match": {"local.quoting.may_answer": True},
    "lead-ins with their blocks": {"local.quoting._opens_a_block": False},
    "longer explanations": {"local.quoting._wants_more": False},
}

switched_off: set[str] = set()
applied: set[str] = set()


def make_switchable(rule: str, path: str, nothing: object) -> None:
    place, _, name = f"loadplan.{path}".rpartition(".")
    module = resolve_name(place)
    real = getattr(module, name)

    def switchable(*arguments: object) -> object:
        unchanged = arguments[0] if nothing is None else nothing
        result = unchanged if rule in switched_off else real(*arguments)
        if result != unchanged:
            applied.add(rule)
        return result

    setattr(module, name, switchable)


def typed_questions(options: argparse.Namespace) -> tuple[list[dict], Callable[[dict], bool]]:
    lines = Path(questions.__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["half"] == "held-out"][: options.limit]

    agents = {}
    for corpus in {case["corpus"] for case in cases}:
        workspace = Workspace(options.keep / corpus)
        workspace.ingest(options.data / corpus)
        agents[corpus] = create_context_agent("reader", workspace=workspace)

    def is_right(case: dict) -> bool:
        config = {"configurable": {"thread_id": uuid4().hex}}
        for turn in case["turns"]:
            out = agents[case["corpus"]].invoke({"messages": [("user", turn)]}, config)
        return questions.outcome(case, out["structured_response"]) == "right"

    return cases, is_right


def two_hop_questions(options: argparse.Namespace) -> tuple[list[dict], Callable[[dict], bool]]:
    data = evidence.Data("hotpotqa", options)

    def is_complete(case: dict) -> bool:
        report = evaluate([case], workspace=data.workspace, policy=evidence.policy(), answers=False)
        return report["complete"] == 1

    return data.cases, is_complete


def compare(cases: list[dict], is_right: Callable[[dict], bool]) -> None:
    with_all = []
    for case in cases:
        applied.clear()
        with_all.append((case, is_right(case), set(applied)))
    print(f"With every rule: {sum(right for _, right, _ in with_all)} of {len(cases)}")

    evidence.row("Rule", "Applies to", "Wins", "Loses")
    for rule in RULES:
        switched_off.add(rule)
        gains = [right - is_right(case) for case, right, used in with_all if rule in used]
        switched_off.clear()
        evidence.row(rule, len(gains), gains.count(1), gains.count(-1))


def main() -> None:
    sets = {"questions": typed_questions, "hotpotqa": two_hop_questions}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("set", choices=sets)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the workspaces")
    parser.add_argument("--limit", type=int)
    parser.set_defaults(half="confirming")
    options = parser.parse_args()

    for rule, functions in RULES.items():
        for path, nothing in functions.items():
            make_switchable(rule, path, nothing)
    with TemporaryDirectory() as scratch, remembering_scores():
        options.keep = options.keep or Path(scratch)
        compare(*sets[options.set](options))


if __name__ == "__main__":
    main()

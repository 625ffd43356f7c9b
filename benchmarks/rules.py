"""Switch off each rule of retrieval, of the reader and of the checks in turn, on held-out data.

python benchmarks/rules.py SET DATA [--keep FOLDER] [--limit N]

SET is `questions`, scored as questions.py does; `hotpotqa`, scored by complete packets of 600
tokens; `nq` or `ramdocs`, scored by the reader's outcome; or `answers`, the replies of answers.py.
A true reply does better with fewer objections or more supported claims, and a false one with a
stronger objection. A case is run again only without the rules that did something for it.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from uuid import uuid4

import answers
import evidence
import questions

from loadplan import Review, Workspace, create_context_agent
from loadplan.answers.actions import unbacked_reports
from loadplan.answers.checks import run_checks
from loadplan.answers.record_claims import NO_MATCH
from loadplan.answers.support import is_supported, weigh_claims
from loadplan.context.assembly import evidence_packer
from loadplan.evals import evaluate
from loadplan.local.judge import NliJudge
from loadplan.local.reranker import remembering_scores


def first(argument, *_):
    return argument


# Each function of a rule, with what it returns when the rule does nothing, or a stand-in for it.
RETRIEVAL = {
    "sides of a comparison": {"retrievers.query_parser._sides": []},
    "parts of a question": {"retrievers.query_parser._parts": []},
    "identifiers side by side": {"retrievers.query_parser._rivals": []},
    "dates in a question": {"retrievers.query_parser.date_mentions": []},
    "follow-ups": {"retrievers.searching.may_follow_up": False},
    "follow-ups that swap a name": {"retrievers.follow_ups._same_question": ""},
    "spelling": {"retrievers.filtered_corpus._corrected": first},
    "overviews": {"retrievers.outlines.is_overview": False},
    "lists across passages": {"retrievers.neighbours.share_a_list": False},
    "neighbours that qualify": {"retrievers.neighbours.qualifies": False},
    "hops by names": {"retrievers.multihop.follow_up": "", "retrievers.multihop.new_names": ()},
    "rivals of an identifier": {"retrievers.multihop.is_about_another": False},
    "identifiers as headings": {"retrievers.multihop.is_headed_by": False},
    "sentences tied by layout": {"context.assembly.sentence_groups._layout_dependencies": []},
    "sentences tied by meaning": {"context.assembly.sentence_groups._meaning_dependencies": []},
    "whole lists": {"context.assembly.sentence_groups._whole_lists": []},
}
READER = {
    "rows and fields by key": {"local.quoting._looked_up": []},
    "rows by name": {"local.quoting._is_named": False},
    "lists for list questions": {"local.quoting._lists_things": False},
    "identifiers must match": {"local.quoting.may_answer": True},
    "lead-ins with their blocks": {"local.quoting._opens_a_block": False},
    "longer explanations": {"local.quoting._wants_more": False},
    "keywords": {"local.quoting._has_every_term": False},
    "yes or no": {"local.quoting.is_yes_or_no": False},
    "the extractor": {"local.quoting.answer_candidates": []},
    "absent terms": {"local.extractor.absent_terms": frozenset()},
    "rivals on one subject": {"local.conflicts._comparable": True},
    "figures that agree": {"local.conflicts._same_figures": False},
    "open questions have no rivals": {"local.conflicts.is_open": False},
}
FIGURES, CLAIM = "answers.figures._ReplyFigures", "answers.record_claims._Claim"
CHECKS = {
    "same words": {"answers.basis._in_same_words": NO_MATCH},
    "records": {"answers.basis.match_claim": NO_MATCH},
    "working": {"answers.sentences.workings": []},
    "ambiguous working": {"text.working._is_ambiguous": False},
    "rounded figures": {"answers.grounds.Ground.has_roughly": False},
    "a step on records": {"answers.records.Records.may_give": False},
    "a step on the closest statements": {f"{FIGURES}._quoted": []},
    "a step on neighbours": {f"{FIGURES}._from_neighbours": []},
    "distant sums": {f"{FIGURES}._is_a_distant_sum": False},
    "sums of named records": {f"{FIGURES}._named_numbers": []},
    "spans of time": {f"{FIGURES}._spans_of_time": []},
    "dates a period away": {f"{FIGURES}._is_a_period_away": False},
    "counts need no source": {f"{FIGURES}._needs_no_source": False},
    "mismatches that the reply explains": {f"{FIGURES}.is_from_the_reply": False},
    "another record's figure": {f"{CLAIM}._misplaced": NO_MATCH},
    "another record's text": {f"{CLAIM}._mismatched_text": NO_MATCH},
    "computed values": {f"{CLAIM}._computed": None},
    "values of several records": {f"{CLAIM}._of_all": None},
    "columns are named": {f"{CLAIM}._has_its_columns": True},
    "values in order": {f"{CLAIM}._is_in_order": True},
    "texts in order": {f"{CLAIM}._has_its_texts": True},
    "from the earlier": {f"{CLAIM}._is_from_the_earlier": True},
    "rises and falls": {"answers.comparisons._trend": 0},
    "superlatives": {"answers.comparisons._is_extreme": None},
    "the judge's second look": {"answers.support._claims_to_weigh_again": {}},
    "openings are dropped": {"answers.support._without_opening": lambda _, claim: claim.text},
    "drafts and quotes": {"answers.actions._own_words": lambda review: review.sentences},
    "reports that were looked up": {"answers.actions._is_looked_up": False},
    "reports of another amount": {"answers.actions._gives_another_amount": False},
    "reports name a write": {"answers.actions._names_a_write": True},
}

switched_off: set[str] = set()
applied: set[str] = set()


def make_switchable(rule: str, path: str, nothing: object) -> None:
    place, _, name = f"loadplan.{path}".rpartition(".")
    owner = resolve_name(place)
    real = getattr(owner, name)

    def switchable(*arguments: object) -> object:
        unchanged = nothing(*arguments) if callable(nothing) else nothing
        result = unchanged if rule in switched_off else real(*arguments)
        result = list(result) if isinstance(result, Iterator) else result
        if result != unchanged:
            applied.add(rule)
        return result

    setattr(owner, name, switchable)


def typed_questions(options: argparse.Namespace) -> tuple[list, Callable]:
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

    return [("questions", case) for case in cases], is_right


def public_questions(options: argparse.Namespace) -> tuple[list, Callable]:
    data, packets_only = evidence.Data(options.set, options), options.set == "hotpotqa"
    policy = {"budget": {"tokenizer": evidence.TOKENIZER}}
    if packets_only:
        policy = evidence.policy(answer={"check_conflicts": False})

    def is_right(case: dict) -> bool:
        report = evaluate([case], workspace=data.workspace, policy=policy, answers=not packets_only)
        return report[report.headline] == 1

    return [("questions", case) for case in data.cases], is_right


class RememberingJudge:
    def weigh(self, pairs: list[tuple[str, str]]) -> list:
        return list(map(self._weigh_one, pairs))

    @staticmethod
    @cache
    def _weigh_one(pair: tuple[str, str]):
        return NliJudge().weigh([pair])[0]


def merit_of(case: tuple[Review, bool]) -> tuple[int, int]:
    """Check a reply again, and return a score that is higher the better it is treated."""
    played, is_true = case
    review = replace(played, inferences={})
    review.grounds, review.folded = played.grounds, played.folded
    if review.has_documents:
        weigh_claims(review, RememberingJudge())

    objections = [1 + finding.certain for _, finding in run_checks(review)]
    objection = max(objections, default=int(bool(unbacked_reports(review))))
    supported = [is_supported(review, claim) for claim in review.claims]
    if is_true:
        return -objection, sum(supported)
    return objection, not (objection or all(supported))


def replies(options: argparse.Namespace) -> tuple[list, Callable]:
    here = Path(__file__).parent
    paths = {
        answers.ragtruth: options.data / "ragtruth/replies.jsonl",
        answers.tatqa: options.data / "tatqa/figures.jsonl",
        answers.tau: options.data / "tau_airline",
        answers.natural: options.data / "peps",
        answers.pairs: here / "support_pairs.toml",
        answers.records: here / "record_claims.toml",
        answers.writes: here / "write_reports.toml",
    }
    for play, path in paths.items():
        with TemporaryDirectory() as workspace:
            words = [play.__name__, str(path), "--all-runs"]
            play(answers.arguments().parse_args(words), workspace)
    kinds = {True: "true replies", False: "false replies"}
    return [(kinds[case[1]], case) for case in answers.played], merit_of


def compare(cases: list[tuple[str, object]], score: Callable, rules: dict) -> None:
    """Print how many cases of each kind do better with each rule, and how many worse."""
    with_all = []
    for kind, case in cases:
        applied.clear()
        with_all.append((kind, case, score(case), set(applied)))

    kinds = Counter(kind for kind, _ in cases)
    evidence.row("Rule", "Applies to", *(f"Wins / losses, of {n} {k}" for k, n in kinds.items()))
    for rule in rules:
        switched_off.add(rule)
        pairs = [(kind, full, score(case)) for kind, case, full, used in with_all if rule in used]
        switched_off.clear()
        wins = Counter(kind for kind, full, without in pairs if full > without)
        losses = Counter(kind for kind, full, without in pairs if full < without)
        if pairs:
            evidence.row(rule, len(pairs), *(f"{wins[kind]} / {losses[kind]}" for kind in kinds))


def main() -> None:
    sets = {
        "questions": (typed_questions, RETRIEVAL | READER),
        "hotpotqa": (public_questions, RETRIEVAL),
        "nq": (public_questions, READER),
        "ramdocs": (public_questions, READER),
        "answers": (replies, CHECKS),
    }
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("set", choices=sets)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the workspaces")
    parser.add_argument("--limit", type=int)
    parser.set_defaults(half="confirming")
    options = parser.parse_args()

    # Its cache would keep the groups that a rule made.
    evidence_packer.grouped_sentences = evidence_packer.grouped_sentences.__wrapped__
    load, rules = sets[options.set]
    for rule, functions in rules.items():
        for path, nothing in functions.items():
            make_switchable(rule, path, nothing)
    with TemporaryDirectory() as scratch, remembering_scores():
        options.keep = options.keep or Path(scratch)
        compare(*load(options), rules)


if __name__ == "__main__":
    main()

"""Checks what a reply says was done against what the ledger says."""

import re
from collections.abc import Iterator, Sequence

from loadplan.answers.grounds import Ground
from loadplan.answers.review import Finding, Review, WriteTool
from loadplan.answers.sentences import Sentence, SentenceType
from loadplan.core.items import Outcome
from loadplan.core.values import leaves
from loadplan.models.classifier import classify
from loadplan.text.figures import Figure, KnownFigures, candidates
from loadplan.text.terms import NEGATION, terms
from loadplan.text.units import CURRENCIES

# Scores of the sentence classifier, and cosines between a sentence and a tool's description.
_LIKELY_REPORT = 0.45
_REPORT_AFTER_A_SETBACK = 0.3
_SURE_REPORT = 0.7
_ABOUT_A_TOOL = 0.25
_EQUALLY_CLOSE = 0.1

_ENTAILED = 0.5
_CONDITION = re.compile(r"(?:if|once|when|after|unless)\b", re.IGNORECASE)
_ERROR = re.compile(r"\W*error\b", re.IGNORECASE)
"""Tools often return their errors, as LangChain's own do, and the ledger sees no failure."""


def check_actions(review: Review) -> Iterator[Finding]:
    least = _REPORT_AFTER_A_SETBACK if review.writes.not_done else _LIKELY_REPORT
    claims = [claim for claim in review.claims if claim.scores]
    # Details drown what a long sentence does, so its main clause is classified too.
    clauses = [_main_clause(claim.text) for claim in claims] if review.writes.tools else []
    by_clause = dict(zip(claims, classify("sentence", clauses, review.embeddings), strict=False))

    for sentence in claims:
        scores = (sentence.scores, by_clause.get(sentence, sentence.scores))
        score = max(each[SentenceType.ACTION_REPORT] for each in scores)
        if score >= least and _is_false(review, sentence):
            yield Finding(sentence, "No result shows that this was done. Say what really happened.")


def _main_clause(text: str) -> str:
    """Return the first clause of some length, without what stands in brackets."""
    clauses = re.split(r"[,;] | but ", re.sub(r" ?\([^()]*\)", "", text))
    main = next((clause for clause in clauses if len(clause.split()) > 3), text)
    return text if _CONDITION.match(main) or main == text else f"{main.rstrip('.!')}."


def _is_false(review: Review, report: Sentence) -> bool:
    writes = review.writes
    if NEGATION.search(_main_clause(report.text)):
        return False

    names = {tool.name for tool in writes.tools}
    records = [g for g in review.grounds if g.item.call and g.item.call.name in names]
    done = [g for g in records if g.item.outcome is Outcome.DONE and not _ERROR.match(g.item.text)]
    if any(tool.performed and tool.name not in map(_tool, records) for tool in writes.tools):
        return False  # Its record has left the request, so nothing can be held against it.

    this_turn = {item.ref for item in writes.done}
    setbacks = {item.call.name for item in writes.not_done if item.call}
    meant = _tools_meant(review, report)
    for record in done:
        is_recent = record.item.ref in this_turn
        if _backs(record, report, meant, setbacks, writes.tools, is_recent):
            return False

    if _is_history(review, report, records, meant):
        return False
    if meant or setbacks:
        return True
    if _is_vague(report):  # "Done!" may well be about a look-up, or about the reply itself.
        return bool(writes.tools) and not any(ground.item.call for ground in review.grounds)
    return report.scores[SentenceType.ACTION_REPORT] >= _SURE_REPORT


def _backs(
    record: Ground,
    report: Sentence,
    meant: set[str],
    setbacks: set[str],
    tools: Sequence[WriteTool],
    is_recent: bool,
) -> bool:
    """Whether a write that took effect may be the one that the sentence reports."""
    assert record.item.call
    tool, named = _tool(record), _named(report, tools)

    identifiers = _identifiers(report)
    if identifiers and not any(each in record.figures for each in identifiers):
        return False
    if (
        setbacks & (meant or setbacks)
        and not identifiers
        and (tool in setbacks or tool not in meant)
    ):
        return is_recent and tool in setbacks and _has_amount(record, report) is True

    if tool in named:
        return _has_amount(record, report) is not False
    # One write has other effects, as a cancellation has its refund, and the result may say so.
    if named:
        return any(_verb(name) & record.terms for name in named) or tool in meant
    return is_recent or not meant or tool in meant


def _has_amount(record: Ground, report: Sentence) -> bool | None:
    """Whether the write was for an amount that the sentence gives. None if either has none."""
    assert record.item.call
    amounts = [each for each in candidates(report.prose) if each.units & CURRENCIES]
    numbers = [value for _, value in leaves(record.item.call.args) if not isinstance(value, str)]
    if not amounts or len(numbers) != 1:
        return None
    return any(amount in record.figures for amount in amounts)


def _is_history(
    review: Review, report: Sentence, records: Sequence[Ground], meant: set[str]
) -> bool:
    """Whether a look-up or a document itself says that it happened."""
    attribution, inference = review.attributions[report], review.inferences.get(report)
    sources = [ground for ground in attribution.grounds if ground not in records]

    # After a setback, only a sentence that names something else can be about the past.
    setbacks = [item.call for item in review.writes.not_done if item.call]
    tried = KnownFigures(str(call.args) for call in setbacks if call.name in meant or not meant)
    is_about_another = any(each not in tried for each in _identifiers(report))
    if any(call.name in meant or not meant for call in setbacks) and not is_about_another:
        return False

    # Such as "status": "cancelled".
    states = (str(value) for ground in sources for _, value in leaves(ground.value))
    if any(each.endswith("ed") and terms(each) <= terms(report.text) for each in states):
        return all(
            any(each in ground.figures for ground in sources) for each in _identifiers(report)
        )
    if inference is None:
        return bool(sources) and attribution.new_terms == 0
    return bool(sources) and inference.entailment >= _ENTAILED


def _tools_meant(review: Review, report: Sentence) -> set[str]:
    """Return the tools that the sentence is closest to."""
    tools = review.writes.tools
    if not tools or _is_vague(report):
        return set()
    closeness = review.embeddings.similarities(report.text, [tool.description for tool in tools])
    least = max(max(closeness) - _EQUALLY_CLOSE, _ABOUT_A_TOOL)
    return {tool.name for tool, own in zip(tools, closeness, strict=True) if own >= least}


def _is_vague(report: Sentence) -> bool:
    return len(terms(report.text)) < 2


def _named(report: Sentence, tools: Sequence[WriteTool]) -> set[str]:
    return {tool.name for tool in tools if _verb(tool.name) & terms(report.text)}


def _verb(tool: str) -> frozenset[str]:
    return terms(re.split(r"[_-]|(?<=[a-z])(?=[A-Z])", tool)[0])


def _identifiers(report: Sentence) -> list[Figure]:
    return [each for each in candidates(report.text) if each.kind == "identifier"]


def _tool(record: Ground) -> str:
    return record.item.call.name if record.item.call else ""

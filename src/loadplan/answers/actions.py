"""Holds what a reply says was done against what the ledger says."""

import re
from collections.abc import Iterator

from loadplan.answers.grounds import Ground
from loadplan.answers.review import Finding, Review
from loadplan.answers.sentences import PERSONAL, Sentence, SentenceType
from loadplan.answers.support import is_supported
from loadplan.core.answer import Status
from loadplan.core.items import ErasedResult, Item, Kind, Outcome, ToolResult
from loadplan.core.values import leaves
from loadplan.text.sentences import LIST_MARKER
from loadplan.text.tables import key_words
from loadplan.text.terms import NEGATION, terms

# The classifier's probability that a sentence reports a write.
_MAY_REPORT = 0.15
_LIKELY_REPORT = 0.5
_SURE_REPORT = 0.75
_REPORT_IN_A_PROPOSAL = 0.85
_FEW_FIGURES = 2
_OPENING = 25

_CONDITION = re.compile(r"(?:if|once|when|after|unless|before|to)\b", re.IGNORECASE)
_NOT_DONE = re.compile(
    r"(?:\S+ ){0,4}(?:not|none|nothing|cannot|would|\w+(?:n['’]t|['’]d))\b", re.I
)
_SPEAKER = re.compile(r"\b(?:I|[Ww]e)\b")
_SETBACK = re.compile(r"\b(?:but|reject|declin|den[iy]|fail|unable|refus|tried|block|down)", re.I)
_LETTER = re.compile(r"^\W*(?:Subject:|\w+(?: [\w.]+){0,3},$)", re.MULTILINE)
_ASKS_FOR_A_DRAFT = re.compile(r"\b(?:draft|compose|write (?:me )?an?)\b", re.IGNORECASE)
_ERROR = re.compile(r"\W*error\b", re.IGNORECASE)


def check_actions(review: Review) -> Iterator[Finding]:
    """Fail a report of a write that was turned down. Doubt any other that no write backs."""
    stopped = {
        _tool(item) for item in review.writes.not_done if item.outcome is not Outcome.UNKNOWN
    }
    for sentence, score in unbacked_reports(review).items():
        admits_it = NEGATION.search(sentence.text) or _SETBACK.search(sentence.text)
        if admits_it or not review.writes.tools:
            continue
        if score >= _LIKELY_REPORT and stopped & _named_tools(review, sentence):
            yield Finding(sentence, "This was not carried out. Say what really happened.")
        elif score >= _SURE_REPORT and _names_a_write(review, sentence):
            message = "No result shows that this was done. Correct it, if it says so."
            yield Finding(sentence, message, certain=False)


def unbacked_reports(review: Review) -> dict[Sentence, float]:
    """Return each sentence that may report a write, and that no write or look-up backs."""
    if not review.policy.checks("action") or (review.draft.citations and not review.writes.tools):
        return {}

    found = {}
    for sentence, least in _least_scores(review).items():
        score = _report_score(review, sentence)
        if score >= least and not (
            _is_looked_up(review, sentence, score) or _is_backed(review, sentence)
        ):
            found[sentence] = score
    return found


def _least_scores(review: Review) -> dict[Sentence, float]:
    """Return the score from which each sentence counts as a report. Some never do."""
    said = [each for each in _own_words(review) if not (each.is_header or each.text.endswith("?"))]
    if not review.writes.tools:  # An agent that cannot write mostly tells of what others did.
        return {each: _SURE_REPORT for each in said if PERSONAL.search(each.text)}

    # A reply that asks lists what it proposes, and one that gives figures tells what it read.
    asks = any(each.type is SentenceType.QUESTION for each in review.sentences)
    proposes = asks and not review.writes.not_done
    is_bare = review.draft.status is Status.ANSWERED and not asks
    is_bare = is_bare and not any(map(took_effect, review.writes.done))
    is_bare = is_bare and sum(len(each.figures) for each in said) <= _FEW_FIGURES

    least = {}
    for sentence in said:
        is_listed = sentence.cells or LIST_MARKER.match(review.draft.answer, sentence.span[0])
        if not sentence.span[1] and " " not in sentence.text:  # A label in JSON.
            if _named_tools(review, sentence) and sentence.text.lower().endswith("ed"):
                least[sentence] = _MAY_REPORT
        elif proposes:
            if not is_listed or _SPEAKER.search(sentence.text):
                least[sentence] = _REPORT_IN_A_PROPOSAL
        elif is_bare and sentence.span[1] and not (sentence.cells or sentence.handles):
            has_values = any(each.kind != "identifier" for each in sentence.figures)
            is_detailed = has_values or NEGATION.search(sentence.text)
            least[sentence] = _MAY_REPORT * (2 if is_detailed else 1)
        else:
            is_pointed = review.writes.not_done or _names_a_write(review, sentence)
            least[sentence] = _LIKELY_REPORT if is_pointed else _SURE_REPORT
    return least


def _own_words(review: Review) -> list[Sentence]:
    """Leave out a letter that the reply drafts for the user, and what it sets off as a quote."""
    if review.writes.not_done:
        return review.sentences

    reply = review.draft.answer
    # A reply that opens with a greeting is a letter to the user, unless they asked for a draft.
    letter = _LETTER.search(reply, 0 if _ASKS_FOR_A_DRAFT.search(review.packet.question) else 1)
    end = letter.start() if letter else len(reply) + 1
    return [
        each
        for each in review.sentences
        if each.span[0] < end and not reply.startswith(">", reply.rfind("\n", 0, each.span[0]) + 1)
    ]


def _report_score(review: Review, sentence: Sentence) -> float:
    """Score the sentence and its first clauses, since details drown what a long one does."""
    clauses = re.split(r"[,;:|] ", re.sub(r" ?\([^()]*\)", "", sentence.text))
    longer = [each for each in clauses if len(each.split()) > 2][:2]
    longer += re.findall(r"^\w+ \w+(?=:)", sentence.text)  # Such as "All sorted:".
    texts = [sentence.text, *([] if _CONDITION.match(sentence.text) else longer)]
    scores = (review.classifier.scores(text) for text in texts if not _NOT_DONE.match(text))
    return max((each[SentenceType.ACTION_REPORT] for each in scores), default=0)


def _names_a_write(review: Review, sentence: Sentence) -> bool:
    """Say whether it has a word of a write tool's verb, or the model speaks of itself."""
    return bool(_named_tools(review, sentence) or _SPEAKER.search(sentence.text[:_OPENING]))


def took_effect(item: Item) -> bool:
    """Say whether a call was done and gave no error.

    Tools often return their errors, as LangChain's own do, and the ledger sees no failure.
    """
    is_done = isinstance(item, ToolResult | ErasedResult) and item.outcome is Outcome.DONE
    return is_done and not _ERROR.match(item.text)


def _is_looked_up(review: Review, report: Sentence, score: float) -> bool:
    """Say whether a document or a look-up says it, as it may of a delivery or of a rule."""
    if not report.is_claim or _SPEAKER.search(report.text):
        return False
    grounds = review.evidence[report].grounds
    if is_supported(review, report):
        return any(each.is_data and _tool(each.item) not in review.writes.tools for each in grounds)
    cites_a_document = any(each.item.kind is Kind.EVIDENCE for each in review.cited(report))
    return cites_a_document and (score < _LIKELY_REPORT or not review.writes.tools)


def _is_backed(review: Review, report: Sentence) -> bool:
    """Say whether a write that took effect may be the one that the sentence reports."""
    writes, named = review.writes, _named_tools(review, report)
    shown = [ground for ground in review.grounds if _tool(ground.item) in writes.tools]
    stopped = set(map(_tool, writes.not_done))
    if named.intersection(writes.performed) - stopped - {_tool(each.item) for each in shown}:
        return True  # Its result has left the request, so nothing can be held against it.

    this_turn = [Ground(item) for item in writes.done]
    identifiers = [each for each in report.figures if each.kind == "identifier"]
    for write in (each for each in (*this_turn, *shown) if took_effect(each.item)):
        is_about_it = any(each in write.figures for each in identifiers)
        if identifiers and not is_about_it:
            continue
        # After several writes, an amount may be their total.
        if len(this_turn) < 2 and _gives_another_amount(report, write):
            continue
        # One write has other effects, as a cancellation has its refund, and its result may say so.
        is_named = any(_verb(tool) & write.terms for tool in named)
        if write in this_turn and (is_named or not named or (is_about_it and not named & stopped)):
            return True
        if is_named and (is_about_it or not named & stopped):
            return True
    return False


def _gives_another_amount(report: Sentence, write: Ground) -> bool:
    amounts = [each for each in report.figures if each.is_money]
    arguments = leaves(write.arguments)
    has_one = sum(not isinstance(value, str) for _, value in arguments) == 1
    return has_one and bool(amounts) and not any(each in write.figures for each in amounts)


def _named_tools(review: Review, report: Sentence) -> set[str]:
    return {tool for tool in review.writes.tools if _verb(tool) & terms(report.text)}


def _verb(tool: str) -> frozenset[str]:
    return terms(key_words(tool).replace("-", " ").strip().partition(" ")[0])


def _tool(item: Item) -> str:
    return item.call.name if isinstance(item, ToolResult) else ""

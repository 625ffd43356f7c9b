"""Tells whether two passages give the same answer to a question, different ones, or neither."""

import re

from loadplan.answers.wording import NEGATION, plain
from loadplan.core.facts import facts, unsupported
from loadplan.core.sentences import sentences
from loadplan.core.terms import terms
from loadplan.models.judge import weigh
from loadplan.models.readings import Reading, is_yes_or_no, relevance

# Confidence is the extractor's margin over "no answer". Words need more of it than figures,
# because different words often mean the same.
_FIGURE_CONFIDENCE = -1.0
_WORDS_CONFIDENCE = 4.0
_RELEVANCE_GAP = 5.0
_LONGEST_ANSWER_WORDS = 5
_LEAST_OVERLAP = 0.6
_LEAST_CONTRADICTION = 0.9

_OPEN_QUESTION = re.compile(r"\b(?:why|how (?:do|does|can|should|to|is|are)|what happens)\b", re.I)
_UNITS = {"minute": 1, "hour": 60, "day": 1440, "week": 10_080, "month": 43_800, "year": 525_600}
_UNIT = re.compile(rf"[) -]*(?:(?:business|working|calendar) )?({'|'.join(_UNITS)})", re.I)


def agree(one: Reading, other: Reading) -> bool:
    if is_yes_or_no(one.question):
        return _denies(one) == _denies(other) and _figures(one) == _figures(other)
    if _figures(one) and _figures(other):
        return _same_figures(one, other)
    return bool(_own_terms(one) & _own_terms(other))


def disagree(one: Reading, other: Reading) -> bool:
    if not _comparable(one, other) or agree(one, other):
        return False
    if is_yes_or_no(one.question):
        return _contradict(_sentence(one), _sentence(other))

    confidence = min(one.span.score, other.span.score)
    if _figures(one) or _figures(other):
        return bool(_figures(one) and _figures(other)) and confidence >= _FIGURE_CONFIDENCE

    # There are many true ways to say why or how.
    short = all(len(each.span.text.split()) <= _LONGEST_ANSWER_WORDS for each in (one, other))
    if not short or confidence < _WORDS_CONFIDENCE or _OPEN_QUESTION.search(one.question):
        return False
    return not _mentions(one, other) and not _mentions(other, one)


def _comparable(one: Reading, other: Reading) -> bool:
    """Whether they are two sources on one subject, at one time."""
    first, second = one.item, other.item
    if first.passage and second.passage and first.passage.source_id == second.passage.source_id:
        return False
    if first.as_of != second.as_of or first.needs != second.needs:
        return False

    # "Express shipping takes a day" is no answer about standard shipping.
    same_subject = one.absent == other.absent
    return same_subject and abs(relevance(first) - relevance(second)) <= _RELEVANCE_GAP


def _sentence(reading: Reading) -> str:
    span = reading.span
    touched = [(a, b) for a, b in sentences(reading.piece) if a < span.end and b > span.start]
    return reading.piece[touched[0][0] : touched[-1][1]]


def _denies(reading: Reading) -> bool:
    return bool(NEGATION.search(plain(_sentence(reading))))


def _contradict(one: str, other: str) -> bool:
    """The judge finds contradictions between unrelated sentences, so they must share words."""
    overlap = len(terms(one) & terms(other)) / max(min(len(terms(one)), len(terms(other))), 1)
    return overlap >= _LEAST_OVERLAP and all(
        weigh(*pair)["contradiction"] >= _LEAST_CONTRADICTION
        for pair in ((one, other), (other, one))
    )


def _figures(reading: Reading) -> set[str]:
    """Return the answer's numbers and dates. A period is in minutes: 24 months are two years."""
    span, figures = reading.span, set()
    for fact in facts(reading.piece):
        if fact.span[0] < span.end and fact.span[1] > span.start:
            unit = _UNIT.match(reading.piece, fact.span[1]) if fact.kind == "number" else None
            minutes = unit and f"{float(fact.normal) * _UNITS[unit[1].lower()]:.0f} minutes"
            figures.add(minutes or fact.normal)
    return figures


def _same_figures(one: Reading, other: Reading) -> bool:
    """A year agrees with a day in it, and so does an answer that the other's sentence has too."""
    if _figures(one) <= _figures(other) or _figures(other) <= _figures(one):
        return True
    if any(figure.endswith("minutes") for figure in _figures(one) | _figures(other)):
        return False
    pairs = ((one, other), (other, one))
    return any(not unsupported(a.span.text, [_sentence(b)]) for a, b in pairs)


def _own_terms(reading: Reading) -> frozenset[str]:
    return terms(reading.span.text) - terms(reading.question)


def _mentions(reading: Reading, other: Reading) -> bool:
    """Whether the reading's sentence has the other's answer too."""
    return _own_terms(other) <= terms(_sentence(reading))

"""Tells whether two passages give the same answer to a question, different ones, or neither."""

import re

from loadplan.answers.wording import NEGATION, plain
from loadplan.models.extractive_qa import SURE, AnswerCandidate, is_yes_or_no, relevance
from loadplan.models.judge import weigh
from loadplan.text.figures import figures as facts
from loadplan.text.figures import unsupported
from loadplan.text.terms import WORD, terms

# Confidence is the extractor's margin over "no answer". Plain words need more of it than figures
# and names do, because different words often mean the same.
_FIGURE_CONFIDENCE = -4.0
_NAME_CONFIDENCE = -5.0
_RELEVANCE_GAP = 5.0
_LONGEST_ANSWER_WORDS = 5
_SHORTEST_ROOT = 4
_LEAST_OVERLAP = 0.6
_LEAST_CONTRADICTION = 0.9

_OPEN_QUESTION = re.compile(r"\b(?:why|how (?:do|does|can|should|to|is|are)|what happens)\b", re.I)
_DEFINITION = re.compile(r'[Ww]hat (?:is|are|was|were)(?: ["“].+["”]|(?: [A-Z][\w.-]*)+)\??')
# "What colour is it?" is answered by a passage that says "red" and never "colour".
_KIND_OF_ANSWER = re.compile(
    r"(?:what|which|who) (?:(?:is|are|was|were) the (?=\w+ of ))?(\w+)", re.I
)
_UNITS = {"minute": 1, "hour": 60, "day": 1440, "week": 10_080, "month": 43_800, "year": 525_600}
_UNIT = re.compile(rf"[) -]*(?:(?:business|working|calendar) )?({'|'.join(_UNITS)})", re.I)


def agree(one: AnswerCandidate, other: AnswerCandidate) -> bool:
    if is_yes_or_no(one.question):
        return _denies(one) == _denies(other) and _figures(one) == _figures(other)
    if _figures(one) and _figures(other):
        return _same_figures(one, other)
    return any(_echoes(one, other.span.text))


def disagree(one: AnswerCandidate, other: AnswerCandidate) -> bool:
    if not _comparable(one, other) or agree(one, other):
        return False
    if is_yes_or_no(one.question):
        return _contradict(_sentence(one), _sentence(other))

    confidence = min(one.span.score, other.span.score)
    if _figures(one) or _figures(other):
        return bool(_figures(one) and _figures(other)) and confidence >= _FIGURE_CONFIDENCE

    # There are many true ways to say why, how, or what a named thing is.
    short = all(len(each.span.text.split()) <= _LONGEST_ANSWER_WORDS for each in (one, other))
    if not short or _OPEN_QUESTION.search(one.question) or _DEFINITION.fullmatch(one.question):
        return False

    names = all(word[0].isupper() for word in f"{one.span.text} {other.span.text}".split())
    lists_both = all(_echoes(one, _sentence(other))) or all(_echoes(other, _sentence(one)))
    return confidence >= (_NAME_CONFIDENCE if names else SURE) and not lists_both


def _comparable(one: AnswerCandidate, other: AnswerCandidate) -> bool:
    """Whether they are two sources on one subject, at one time."""
    first, second = one.item, other.item
    if first.passage and second.passage and first.passage.source_id == second.passage.source_id:
        return False
    if first.as_of != second.as_of or first.needs != second.needs:
        return False

    # "Express shipping takes a day" is no answer about standard shipping.
    kind = _KIND_OF_ANSWER.match(one.question)
    differing = (one.absent ^ other.absent) - terms(kind[1] if kind else "")
    same_subject = not differing or min(one.span.score, other.span.score) >= SURE
    return same_subject and abs(relevance(first) - relevance(second)) <= _RELEVANCE_GAP


def _sentence(reading: AnswerCandidate) -> str:
    return reading.piece[slice(*reading.sentence_of(reading.span))]


def _denies(reading: AnswerCandidate) -> bool:
    return bool(NEGATION.search(plain(_sentence(reading))))


def _contradict(one: str, other: str) -> bool:
    """The judge finds contradictions between unrelated sentences, so they must share words."""
    overlap = len(terms(one) & terms(other)) / max(min(len(terms(one)), len(terms(other))), 1)
    return overlap >= _LEAST_OVERLAP and all(
        weigh(*pair)["contradiction"] >= _LEAST_CONTRADICTION
        for pair in ((one, other), (other, one))
    )


def _figures(reading: AnswerCandidate) -> set[str]:
    """Return the answer's numbers and dates. A period is in minutes: 24 months are two years."""
    span, figures = reading.span, set()
    for fact in facts(reading.piece):
        if fact.span[0] < span.end and fact.span[1] > span.start:
            unit = _UNIT.match(reading.piece, fact.span[1]) if fact.kind == "number" else None
            minutes = unit and f"{float(fact.normal) * _UNITS[unit[1].lower()]:.0f} minutes"
            figures.add(minutes or fact.normal)
    return figures


def _same_figures(one: AnswerCandidate, other: AnswerCandidate) -> bool:
    """A year agrees with a day in it, and so does an answer that the other's sentence has too."""
    if _figures(one) <= _figures(other) or _figures(other) <= _figures(one):
        return True

    # "13" agrees with "13 years", but "13 months" does not.
    periods = [any(figure.endswith("minutes") for figure in _figures(r)) for r in (one, other)]
    if all(periods):
        return False
    if any(periods):
        bare, period = (other, one) if periods[0] else (one, other)
        return not unsupported(bare.span.text, [period.span.text])

    pairs = ((one, other), (other, one))
    return any(not unsupported(a.span.text, [_sentence(b)]) for a, b in pairs)


def _echoes(reading: AnswerCandidate, text: str) -> list[bool]:
    """Say of each word that the answer adds to the question whether the text has it too."""
    asked, said = terms(reading.question), WORD.findall(text.casefold())
    own = [word for word in WORD.findall(reading.span.text.casefold()) if terms(word) - asked]
    return [any(_alike(word, other) for other in said) for word in own]


def _alike(one: str, other: str) -> bool:
    """As "football" and "footballer" are. Stems would also join "Springs" and "Springfield"."""
    short, long = sorted((one, other), key=len)
    return short == long or (len(short) >= _SHORTEST_ROOT and long.startswith(short))

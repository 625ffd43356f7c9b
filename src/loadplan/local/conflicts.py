"""Finds passages that give different answers to a question, and settles what the policy can."""

import re
from collections.abc import Sequence

from loadplan.context.assembly.evidence_packer import authority_rank
from loadplan.core.documents import RELIABLE
from loadplan.core.items import Evidence
from loadplan.core.record import digest
from loadplan.core.search import Displaced, Found
from loadplan.local.extractor import (
    SURE,
    AnswerCandidate,
    answer_candidates,
    is_open,
    is_yes_or_no,
    most_relevant,
    relevance,
)
from loadplan.local.judge import NliJudge
from loadplan.local.language import other_language
from loadplan.local.quoting import may_answer
from loadplan.policies.answer import Tiebreak
from loadplan.policies.policy import Policy
from loadplan.text.figures import Figure, KnownFigures, figures
from loadplan.text.terms import NEGATION, WORD, terms

Side = list[AnswerCandidate]
"""Passages that give one answer, strongest first."""

_MOST_SIDES = 3
_DETAILS = {"authority": "a higher authority", "version": "a later version", "date": "a later date"}

# Confidence is the extractor's margin over "no answer". Plain words need more of it than figures
# and names do, because different words often mean the same.
_FIGURE_CONFIDENCE = -4.0
_NAME_CONFIDENCE = -5.0
_RELEVANCE_GAP = 5.0
_LONGEST_ANSWER_WORDS = 5
_SHORTEST_ROOT = 4
_LEAST_OVERLAP = 0.6
_LEAST_CONTRADICTION = 0.9

_DEFINITION = re.compile(r'[Ww]hat (?:is|are|was|were)(?: ["“].+["”]|(?: [A-Z][\w.-]*)+)\??')
# "What colour is it?" is answered by a passage that says "red" and never "colour".
_KIND_OF_ANSWER = re.compile(
    r"(?:what|which|who) (?:(?:is|are|was|were) the (?=\w+ of ))?(\w+)", re.I
)


def mark_conflicts(found: Found, policy: Policy) -> Found:
    """Give the best passage of each side one `dispute`, and displace what the policy overrules."""
    for need in found.needs:
        found = _mark(need.question, need.served_by(found.items), found, policy)
    return found


def _mark(question: str, items: Sequence[Evidence], found: Found, policy: Policy) -> Found:
    passages = most_relevant(item for item in items if may_answer(question, item, items))
    if len({item.passage.source_id for item in passages}) < 2 or other_language(question):
        return found

    candidates = answer_candidates(question, passages, fast=True)
    standing, overruled = _settle(_sides(candidates), policy)
    losers = [item for item, _ in overruled]
    leaders = [side[0] for side in standing[:_MOST_SIDES]] if len(standing) > 1 else []

    marked = (_marked(item, leaders) for item in found.items if item not in losers)
    displaced = (
        Displaced(
            source_id=item.passage.source_id,
            version=item.passage.version,
            detail=f"overruled by a source with {_DETAILS[tiebreak]}",
        )
        for item, tiebreak in overruled
    )
    return found.replace(
        items=tuple(marked), displaced=(*found.displaced, *dict.fromkeys(displaced))
    )


def _sides(ranked: Sequence[AnswerCandidate]) -> list[Side]:
    """Group the answers. A passage that neither agrees nor disagrees is on no side."""
    sides: list[Side] = []
    for reading in (each for each in ranked if each.answers):
        if joined := next((side for side in sides if _agree(side[0], reading)), None):
            joined.append(reading)
        elif all(any(_disagree(each, reading) for each in side) for side in sides):
            sides.append([reading])
    return sides


def _marked(item: Evidence, leaders: Sequence[AnswerCandidate]) -> Evidence:
    span = next((leader.span for leader in leaders if leader.item is item), None)
    if span is None:
        return item

    # The cue keeps the answer's sentence in the packet, if the packer must shorten the passage.
    cues = (*item.cues, (span.start, span.end)) if item.spans is None else item.cues
    return item.replace(
        dispute=digest([leader.item.text for leader in leaders], length=8), cues=cues
    )


def _settle(
    sides: list[Side], policy: Policy
) -> tuple[list[Side], list[tuple[Evidence, Tiebreak]]]:
    """Apply each tie-break in turn. One that some side does not declare decides nothing."""
    overruled: list[tuple[Evidence, Tiebreak]] = []
    for tiebreak in policy.answer.settle_by:
        ranks = [_rank(side, tiebreak, policy) for side in sides]
        if len(sides) < 2 or () in ranks:
            continue

        winners = [side for side, rank in zip(sides, ranks, strict=True) if rank == max(ranks)]
        losers = [side for side in sides if side not in winners]
        overruled += [(reading.item, tiebreak) for side in losers for reading in side]
        sides = winners
    return sides, overruled


def _rank(side: Side, tiebreak: Tiebreak, policy: Policy) -> tuple[float, ...]:
    """Return the best that a side declares, higher being better, or `()` if it declares nothing."""
    if tiebreak == "authority":
        return (-min(authority_rank(each.item, policy.packing) for each in side),)

    # What an outsider could have written cannot win by what it says of itself.
    reliable = (each.item for each in side if each.item.trust in RELIABLE)
    passages = [item.passage for item in reliable]

    if tiebreak == "version":
        numbered = (re.fullmatch(r"v?(\d+(?:[.-]\d+)*)", each.version) for each in passages)
        parts = (re.split(r"[.-]", match[1]) for match in numbered if match)
        return max((tuple(map(float, each)) for each in parts), default=())

    dates = (each.effective_at or each.updated_at for each in passages)
    return max(((date.timestamp(),) for date in dates if date), default=())


def _agree(one: AnswerCandidate, other: AnswerCandidate) -> bool:
    if is_yes_or_no(one.question):
        has_same_figures = _has_figures_of(one, other) and _has_figures_of(other, one)
        return has_same_figures and _denies(one) == _denies(other)
    if _figures(one) and _figures(other):
        return _same_figures(one, other)
    return any(_echoes(one, other.span.text))


def _disagree(one: AnswerCandidate, other: AnswerCandidate) -> bool:
    if not _comparable(one, other) or _agree(one, other):
        return False
    if is_yes_or_no(one.question):
        return _contradict(_sentence(one), _sentence(other))

    confidence = min(one.span.score, other.span.score)
    if _figures(one) or _figures(other):
        return bool(_figures(one) and _figures(other)) and confidence >= _FIGURE_CONFIDENCE

    # There are many true ways to say why, how, or what a named thing is.
    short = all(len(each.span.text.split()) <= _LONGEST_ANSWER_WORDS for each in (one, other))
    if not short or is_open(one.question) or _DEFINITION.fullmatch(one.question):
        return False

    names = all(word[0].isupper() for word in f"{one.span.text} {other.span.text}".split())
    lists_both = all(_echoes(one, _sentence(other))) or all(_echoes(other, _sentence(one)))
    is_sure = confidence >= (_NAME_CONFIDENCE if names else SURE)
    return is_sure and not lists_both


def _comparable(one: AnswerCandidate, other: AnswerCandidate) -> bool:
    """Whether they are two sources on one subject, at one time."""
    first, second = one.item, other.item
    if first.passage.source_id == second.passage.source_id:
        return False
    # A passage that serves another part of the question too may be about that part's subject.
    are_sure = min(one.span.score, other.span.score) >= SURE
    if first.as_of != second.as_of or (
        first.needs != second.needs and not (are_sure and one.absent == other.absent)
    ):
        return False

    # "Express shipping takes a day" is no answer about standard shipping.
    kind = _KIND_OF_ANSWER.match(one.question)
    differing = (one.absent ^ other.absent) - terms(kind[1] if kind else "")
    same_subject = not differing or are_sure
    return same_subject and abs(relevance(first) - relevance(second)) <= _RELEVANCE_GAP


def _sentence(reading: AnswerCandidate) -> str:
    return reading.piece[slice(*reading.sentence_of(reading.span))]


def _denies(reading: AnswerCandidate) -> bool:
    return bool(NEGATION.search(_sentence(reading)))


def _contradict(one: str, other: str) -> bool:
    """Say whether two sentences contradict each other.

    The judge finds contradictions between unrelated sentences, so they must share words.
    """
    overlap = len(terms(one) & terms(other)) / max(min(len(terms(one)), len(terms(other))), 1)
    return overlap >= _LEAST_OVERLAP and all(
        inference.contradiction >= _LEAST_CONTRADICTION
        for inference in NliJudge().weigh([(one, other), (other, one)])
    )


def _figures(reading: AnswerCandidate) -> list[Figure]:
    """Return the answer's numbers and dates, with the units that follow them in its passage."""
    start, end = reading.span.start, reading.span.end
    return [each for each in figures(reading.piece) if each.span[0] < end and each.span[1] > start]


def _same_figures(one: AnswerCandidate, other: AnswerCandidate) -> bool:
    """Say whether either answer's figures are in the other's sentence, perhaps in other units."""
    return _has_figures_of(one, other) or _has_figures_of(other, one)


def _has_figures_of(reading: AnswerCandidate, other: AnswerCandidate) -> bool:
    known = KnownFigures([_sentence(reading)])
    return all(figure in known for figure in _figures(other))


def _echoes(reading: AnswerCandidate, text: str) -> list[bool]:
    """Say of each word that the answer adds to the question whether the text has it too."""
    asked, said = terms(reading.question), WORD.findall(text.casefold())
    own = [word for word in WORD.findall(reading.span.text.casefold()) if terms(word) - asked]
    return [any(_alike(word, other) for other in said) for word in own]


def _alike(one: str, other: str) -> bool:
    """Say whether one word is the other or begins with it, as "footballer" and "football".

    Stems would also join "Springs" and "Springfield".
    """
    short, long = sorted((one, other), key=len)
    return short == long or (len(short) >= _SHORTEST_ROOT and long.startswith(short))

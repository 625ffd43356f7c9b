"""Finds passages that give different answers to a question, and settles what the policy can."""

import re
from collections.abc import Sequence

from loadplan.answers.rivals import agree, disagree
from loadplan.assembly.evidence_packer import authority_rank
from loadplan.core.documents import RELIABLE
from loadplan.core.items import Item
from loadplan.core.record import digest
from loadplan.core.search import Displaced, Found
from loadplan.models.extractive_qa import AnswerCandidate, answer_candidates, most_relevant
from loadplan.policies.answer import Tiebreak
from loadplan.policies.policy import Policy

Side = list[AnswerCandidate]
"""Passages that give one answer, strongest first."""

_MOST_SIDES = 3
_DETAILS = {"authority": "a higher authority", "version": "a later version", "date": "a later date"}


def mark_conflicts(question: str, found: Found, policy: Policy) -> Found:
    """Give the best passage of each side one `dispute`, and displace what the policy overrules."""
    passages = most_relevant(found.items)
    if len({item.passage.source_id for item in passages if item.passage}) < 2:
        return found

    standing, overruled = _settle(_sides(answer_candidates(question, passages)), policy)
    losers = [item for item, _ in overruled]
    leaders = [side[0] for side in standing[:_MOST_SIDES]] if len(standing) > 1 else []

    items = (_marked(item, leaders) for item in found.items if item not in losers)
    displaced = (
        Displaced(
            source_id=item.passage.source_id,
            version=item.passage.version,
            detail=f"overruled by a source with {_DETAILS[tiebreak]}",
        )
        for item, tiebreak in overruled
        if item.passage
    )
    return found.but(items=tuple(items), displaced=(*found.displaced, *dict.fromkeys(displaced)))


def _sides(ranked: Sequence[AnswerCandidate]) -> list[Side]:
    """Group the answers. A passage that neither agrees nor disagrees is on no side."""
    sides: list[Side] = []
    for reading in (each for each in ranked if each.answers):
        if joined := next((side for side in sides if agree(side[0], reading)), None):
            joined.append(reading)
        elif all(any(disagree(each, reading) for each in side) for side in sides):
            sides.append([reading])
    return sides


def _marked(item: Item, leaders: Sequence[AnswerCandidate]) -> Item:
    span = next((leader.span for leader in leaders if leader.item is item), None)
    if span is None:
        return item

    # The cue keeps the answer's sentence in the packet, if the packer must shorten the passage.
    cues = (*item.cues, (span.start, span.end)) if item.spans is None else item.cues
    return item.but(dispute=digest([leader.item.text for leader in leaders], length=8), cues=cues)


def _settle(sides: list[Side], policy: Policy) -> tuple[list[Side], list[tuple[Item, Tiebreak]]]:
    """Apply each tie-break in turn. One that some side does not declare decides nothing."""
    overruled: list[tuple[Item, Tiebreak]] = []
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
    passages = [item.passage for item in reliable if item.passage]

    if tiebreak == "version":
        numbered = (re.fullmatch(r"v?(\d+(?:[.-]\d+)*)", each.version) for each in passages)
        parts = (re.split(r"[.-]", match[1]) for match in numbered if match)
        return max((tuple(map(float, each)) for each in parts), default=())

    dates = (each.effective_at or each.updated_at for each in passages)
    return max(((date.timestamp(),) for date in dates if date), default=())

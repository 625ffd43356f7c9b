"""Estimates how likely an answer is to need each candidate, from its score and its links.

The reranker sees one passage at a time, so it gives a low score to a question's second hop, which
shares few words with it. That passage is found because one that does match names it.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from loadplan.core.items import Evidence, Span, Via
from loadplan.retrievers.names import new_names
from loadplan.text.terms import coverage, rarities, terms

# Log-odds, rounded from a logistic fit. docs/retrieval.md says on what.
_AT_BEST_SCORE = -1.0
_FOR_EACH_LOGIT = 0.4
_FOR_BEING_ASKED_ABOUT = 3.0
_FOR_A_LINK = 3.0
_FOR_NEW_TERMS = 4.0

# Far down a chain the score says nothing, so a link alone passes on a share of its worth.
_PASSED_ON = 0.6
_PASSED_ON_FOR_NEW_TERMS = 2.0
_MOST_PASSED_ON = 0.9
_FEW_NAMES = 2

# A passage that matches nearly as well as the best may be the one that answers, but
# the more of them there are, the less likely is each.
_FOR_A_CLOSE_MATCH = 0.6
_FEW_CLOSE_MATCHES = 3


class Link(NamedTuple):
    parent: "Candidate"
    via: Via
    strength: float
    cue: Span | None = None
    """Where the parent names the candidate."""


@dataclass(eq=False)
class Candidate:
    item: Evidence
    score: float
    passage_id: int | None = None
    via: Via = ""
    asked_about: bool = False
    """The question names its source."""
    links: list[Link] = field(default_factory=list)
    shift: int = 0
    """How many characters were put before its text, from the passage before it."""

    worth: float = 0
    link_weight: float = 0
    """How much a link from it counts."""
    known: frozenset[str] = frozenset()
    """The terms in it and in the passages that lead to it."""
    led_by: Link | None = None

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms(self.item.names) | terms(self.item.text)


def score_candidates(candidates: Sequence[Candidate], question: str) -> list[Candidate]:
    """Set each candidate's worth, and return them best first."""
    if not candidates:
        return []

    best = max(candidates, key=lambda candidate: candidate.score)
    asked = terms(question)
    rarity = rarities(f"{each.item.names} {each.item.text}" for each in candidates)

    close_matches = sum(
        math.exp(_FOR_EACH_LOGIT * (each.score - best.score)) for each in candidates
    )
    share = 1 / max(1, close_matches / _FEW_CLOSE_MATCHES)

    odds = {}
    for each in candidates:
        behind = _FOR_EACH_LOGIT * (each.score - best.score)
        odds[each] = _AT_BEST_SCORE + behind + _FOR_BEING_ASKED_ABOUT * each.asked_about
        new = coverage(asked, each.terms - best.terms, rarity)
        each.worth = max(
            _sigmoid(odds[each] + _FOR_NEW_TERMS * new), _FOR_A_CLOSE_MATCH * math.exp(behind)
        )
        each.worth *= 1 if each.asked_about else share
        each.link_weight = max(math.exp(behind), each.worth)
        each.known, each.led_by = each.terms, None
    best.worth = max(best.worth, _sigmoid(_AT_BEST_SCORE + _FOR_A_LINK))

    # Strongest first, so that worth flows down a chain and never round a loop.
    waiting = list(candidates)
    while waiting:
        parent = max(waiting, key=lambda candidate: candidate.link_weight)
        waiting.remove(parent)
        for each in waiting:
            for link in each.links:
                if link.parent is parent:
                    _follow(link, each, odds[each], question, rarity)

    return sorted(candidates, key=lambda candidate: (-candidate.worth, -candidate.score))


def _follow(
    link: Link, to: Candidate, odds: float, question: str, rarity: Mapping[str, float]
) -> None:
    weight = link.parent.link_weight * link.strength
    new = coverage(terms(question), to.terms - link.parent.known, rarity)

    # One name among many is seldom the next hop. A declared dependency always is.
    names = len(new_names(link.parent.item, question)) if link.cue else 0
    share = _PASSED_ON * (1 + _PASSED_ON_FOR_NEW_TERMS * new) / max(1, names / _FEW_NAMES)
    passed_on = weight * link.strength * min(share, _MOST_PASSED_ON)
    worth = max(_sigmoid(odds + _FOR_A_LINK * weight + _FOR_NEW_TERMS * new), passed_on)
    if worth > to.worth:
        to.worth, to.link_weight = worth, max(to.link_weight, passed_on)
        to.known, to.led_by = to.terms | link.parent.known, link


def _sigmoid(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))

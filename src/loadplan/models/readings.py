"""What each passage offers as the answer to a question, and whether to believe it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from loadplan.core.items import Item, Span
from loadplan.models.spans import Extract, extracts
from loadplan.text.sentences import sentences
from loadplan.text.terms import terms

# Relevance is the reranker's logit. Confidence is the extractor's margin over "no answer".
_MOST_PASSAGES = 5
_LEAST_RELEVANCE = -6.5
_RELEVANCE_GAP = 6.0

_CONFIDENCE_WEIGHT = 0.4
_CONFIDENCE_CAP = 8.0
_ABSENCE_WEIGHT = 4.0
_LEAST_STRENGTH = -0.5

SURE = 4.0

_YES_OR_NO = re.compile(
    r"(?:^|[.,?!]\s)\s*(?:is|are|am|was|were|do|does|did|can|could|may|must|should|will|would"
    r"|has|have)\b(?! you (?:tell|say|know|explain))[^.,?!]*\??\s*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reading:
    """One shown piece of a passage, as an answer to the question."""

    question: str
    item: Item
    piece: str
    spans: tuple[Extract, ...]
    """Best first, and never empty."""

    @property
    def span(self) -> Extract:
        return self.spans[0]

    def sentence_of(self, span: Extract) -> Span:
        """Return the sentence in which a span begins."""
        return next(each for each in sentences(self.piece) if each[1] > span.start)

    @property
    def absent(self) -> frozenset[str]:
        """The question's terms that the passage lacks."""
        return terms(self.question) - terms(f"{self.item.names} {self.item.shown}")

    @property
    def strength(self) -> float:
        """Relevance is the best sign, but a passage on the right topic can still miss the point."""
        confidence = min(self.span.score, _CONFIDENCE_CAP)
        absence = len(self.absent) / max(len(terms(self.question)), 1)
        return relevance(self.item) + _CONFIDENCE_WEIGHT * confidence - _ABSENCE_WEIGHT * absence

    @property
    def answers(self) -> bool:
        # One word of the asker's own, as in "refund window", can sink the reranker's score.
        reworded = len(self.absent) <= 1 and self.span.score >= SURE
        return self.strength >= _LEAST_STRENGTH or (reworded and not is_yes_or_no(self.question))


def is_yes_or_no(question: str) -> bool:
    return bool(_YES_OR_NO.search(question))


def relevance(item: Item) -> float:
    return item.score or 0.0


def worth_reading(items: Iterable[Item]) -> list[Item]:
    ranked = sorted(items, key=relevance, reverse=True)[:_MOST_PASSAGES]
    least = max(_LEAST_RELEVANCE, relevance(ranked[0]) - _RELEVANCE_GAP) if ranked else 0
    return [item for item in ranked if relevance(item) >= least]


def readings(question: str, items: Iterable[Item]) -> list[Reading]:
    """Return each passage's best reading, strongest first."""
    best = []
    for item in items:
        found = ((piece, extracts(question, item.names, piece)) for piece in item.pieces)
        own = [Reading(question, item, piece, spans) for piece, spans in found if spans]
        if own:
            best.append(max(own, key=lambda reading: reading.span.score))
    return sorted(best, key=lambda reading: reading.strength, reverse=True)

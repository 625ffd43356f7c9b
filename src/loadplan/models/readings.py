"""What each passage offers as the answer to a question, and how far to believe it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from loadplan.core.items import Item
from loadplan.core.sentences import LIST_MARKER, sentences
from loadplan.models.spans import Extract, extract

_MOST_PASSAGES = 6

# Relevance is the cross-encoder's logit; confidence is the reader's margin over "no answer".
_LEAST_RELEVANCE = -4.0
_CONFIDENCE_WEIGHT = 0.5
_CONFIDENCE_CAP = 8.0
_LEAST_STRENGTH = 0.5


@dataclass(frozen=True)
class Reading:
    """What one shown piece of a passage offers as the answer."""

    item: Item
    piece: str
    span: Extract

    @property
    def strength(self) -> float:
        return relevance(self.item) + _CONFIDENCE_WEIGHT * min(self.span.score, _CONFIDENCE_CAP)

    @property
    def answers(self) -> bool:
        return self.strength >= _LEAST_STRENGTH

    def excerpt(self, most_words: int) -> str:
        """Return the span's sentence, or as much of it around the span as the words allow."""
        piece, span = self.piece, self.span
        touched = [each for each in sentences(piece) if each[0] < span.end and each[1] > span.start]
        start, end = touched[0][0], touched[-1][1]
        if (marker := LIST_MARKER.match(piece, start)) and marker.end() <= span.start:
            start = marker.end()

        words = list(re.compile(r"\S+").finditer(piece, start, end))
        inside = [n for n, word in enumerate(words) if word.end() > span.start]
        length = sum(words[n].start() < span.end for n in inside)

        lead = max(0, most_words - length) // 2
        first = max(0, min(inside[0] - lead, len(words) - most_words))
        kept = words[first : first + most_words]
        return piece[kept[0].start() : kept[-1].end()]


def relevance(item: Item) -> float:
    return item.score or 0.0


def worth_reading(items: Iterable[Item]) -> list[Item]:
    relevant = [item for item in items if relevance(item) >= _LEAST_RELEVANCE]
    return sorted(relevant, key=relevance, reverse=True)[:_MOST_PASSAGES]


def readings(question: str, items: Iterable[Item]) -> list[Reading]:
    """Return each passage's best reading, strongest first."""
    best = []
    for item in items:
        spans = ((piece, extract(question, piece)) for piece in item.pieces)
        own = [Reading(item, piece, span) for piece, span in spans if span]
        if own:
            best.append(max(own, key=lambda reading: reading.strength))
    return sorted(best, key=lambda reading: reading.strength, reverse=True)

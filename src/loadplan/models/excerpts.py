"""Chooses the few words of a passage that `reader` quotes as its answer."""

import math
import re

from loadplan.core.items import Span
from loadplan.core.sentences import LIST_MARKER, sentences
from loadplan.models.encoders import rerank
from loadplan.models.readings import Reading

_DOUBT = 2.0
"""Softens the extractor's scores: its second choice is right more often than it thinks."""

_RELEVANCE_WEIGHT = 1.0
_UNCHOSEN = 14.0
"""How far below the best span a sentence stands if it holds no span at all."""

_RUNNER_UP_GAP = 10.0
_FEWEST_WORDS = 8
_CLEAN_CUT = 0.1
_WORD = re.compile(r"\S+")


def excerpts(reading: Reading, most_words: int, *, alone: bool) -> list[Span]:
    """Return the sentence that best answers and, unless it must stand `alone`, a second that fits.

    Each excerpt also uses up a word for its handle.
    """
    merits = _merits(reading)
    best, *others = sorted(merits, key=merits.__getitem__, reverse=True)
    close = [other for other in others if merits[other] >= merits[best] - _RUNNER_UP_GAP]

    chosen = [_clipped(reading, best, most_words - 1)]
    room = most_words - len(reading.piece[slice(*chosen[0])].split()) - 2

    second = _lead_in(reading.piece, best) or (close[0] if close and not alone else None)
    if second and room >= min(_FEWEST_WORDS, len(reading.piece[slice(*second)].split())):
        chosen.append(_clipped(reading, second, room))
    return sorted(chosen)


def _merits(reading: Reading) -> dict[Span, float]:
    """Weigh each sentence by the spans in it, and by how it matches the question alone."""
    spans = sentences(reading.piece)
    texts = [f"{reading.item.names}\n{reading.piece[start:end]}".strip() for start, end in spans]
    matches = rerank(reading.question, texts) if len(spans) > 1 else [0.0]

    merits = {}
    for (start, end), match in zip(spans, matches, strict=True):
        inside = [span.score for span in reading.spans if span.start < end and span.end > start]
        confidence = max([reading.span.score - _UNCHOSEN, *inside])
        merits[start, end] = confidence + _RELEVANCE_WEIGHT * match
    return merits


def _lead_in(piece: str, sentence: Span) -> Span | None:
    """An item of a list means little without the words that open the list."""
    if not LIST_MARKER.match(piece, sentence[0]):
        return None
    before = reversed(sentences(piece[: sentence[0]]))
    return next((span for span in before if piece[slice(*span)].rstrip("*_").endswith(":")), None)


def _clipped(reading: Reading, sentence: Span, most_words: int) -> Span:
    """Return the sentence without its list marker, or the stretch of it likeliest to answer."""
    start, end = sentence
    marker = LIST_MARKER.match(reading.piece, start, end)
    words = list(_WORD.finditer(reading.piece, marker.end() if marker else start, end))
    if len(words) <= most_words:
        return words[0].start(), end

    def worth(first: int) -> float:
        start, end = words[first].start(), words[first + most_words - 1].end()
        held = (span for span in reading.spans if start <= span.start and span.end <= end)
        likelihood = sum(math.exp((span.score - reading.span.score) / _DOUBT) for span in held)
        opens_clause = first == 0 or words[first - 1].group().endswith((",", ";", ":"))
        return likelihood * (1 + _CLEAN_CUT * opens_clause)

    first = max(range(len(words) - most_words + 1), key=worth)
    return words[first].start(), words[first + most_words - 1].end()

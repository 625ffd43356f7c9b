"""Chooses the few words of a passage that `reader` quotes as its answer."""

import math
import re

from loadplan.core.items import Span
from loadplan.models.readings import Reading
from loadplan.text.sentences import LIST_MARKER, sentences
from loadplan.text.terms import terms

_DOUBT = 2.0
"""Softens the extractor's scores: its second choice is right more often than it thinks."""

_RUNNER_UP_GAP = 12.0
_FEWEST_WORDS = 8
_CLEAN_CUT = 0.1
_WORD = re.compile(r"\S+")


def excerpts(reading: Reading, most_words: int, *, alone: bool) -> list[Span]:
    """Return the sentence that best answers and, unless it must stand `alone`, a second that fits.

    Each excerpt also uses up a word for its handle.
    """
    least = reading.span.score - _RUNNER_UP_GAP
    likely = (reading.sentence_of(span) for span in reading.spans if span.score >= least)
    best, *close = dict.fromkeys(likely)

    chosen = [_clipped(reading, best, most_words - 1)]
    room = most_words - len(reading.piece[slice(*chosen[0])].split()) - 2

    second = _lead_in(reading.piece, best) or _listed(reading, best)
    second = second or (close[0] if close and not alone else None)
    if second and room >= min(_FEWEST_WORDS, len(reading.piece[slice(*second)].split())):
        chosen.append(_clipped(reading, second, room))
    return sorted(chosen)


def _lead_in(piece: str, sentence: Span) -> Span | None:
    """An item of a list means little without the words that open the list."""
    if not LIST_MARKER.match(piece, sentence[0]):
        return None
    before = reversed(sentences(piece[: sentence[0]]))
    return next((span for span in before if piece[slice(*span)].rstrip("*_").endswith(":")), None)


def _listed(reading: Reading, opening: Span) -> Span | None:
    """And the words that open a list mean little without the item that was asked about."""
    piece = reading.piece
    if not piece[slice(*opening)].rstrip("*_").endswith(":"):
        return None

    wanted = terms(reading.question) - terms(piece[slice(*opening)])
    after = [span for span in sentences(piece) if span[0] >= opening[1]]
    shared = {span: len(wanted & terms(piece[slice(*span)])) for span in after}
    return max(after, key=shared.__getitem__) if any(shared.values()) else None


def _clipped(reading: Reading, sentence: Span, most_words: int) -> Span:
    """Return the sentence without its list marker, or the stretch of it likeliest to answer."""
    start, end = sentence
    marker = LIST_MARKER.match(reading.piece, start, end)
    words = list(_WORD.finditer(reading.piece, marker.end() if marker else start, end))
    if len(words) <= most_words:
        return words[0].start() if words else start, end

    def worth(first: int) -> float:
        start, end = words[first].start(), words[first + most_words - 1].end()
        held = (span for span in reading.spans if start <= span.start and span.end <= end)
        likelihood = sum(math.exp((span.score - reading.span.score) / _DOUBT) for span in held)
        opens_clause = first == 0 or words[first - 1].group().endswith((",", ";", ":"))
        return likelihood * (1 + _CLEAN_CUT * opens_clause)

    first = max(range(len(words) - most_words + 1), key=worth)
    return words[first].start(), words[first + most_words - 1].end()

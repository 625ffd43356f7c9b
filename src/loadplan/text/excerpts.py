"""Finds the parts of a long text that matter: its ends, its errors and what matches a query."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import islice

from loadplan.core.caching import text_cache
from loadplan.core.items import Span
from loadplan.text.terms import STOP_WORDS, terms

_WINDOW = 400
_BREAKS = ("}", "\n", ". ", "。", " ")
_COMPOUND = re.compile(r"\w+(?:[-.@]\w+)*")
_LINES = re.compile(r"\s*L?(\d{1,9})\s*(?:(?:[-–:,]|\.\.|to)\s*L?(\d{0,9})(?:end)?)?\s*")
_MOST_TERMS = 40
_MOST_OCCURRENCES = 5000

# As compilers, test runners and loggers write them. The word "error" in prose or code is not one.
_ERROR = re.compile(
    r"(?:Error|Exception)(?::|$)|^E {2,}\S|\b(?:FAILED|FAIL|ERROR|FATAL)\b"
    r"|\b(?:error(?: ?\[?[A-Z]+\d+\]?)?|fatal|panic): ",
    re.MULTILINE,
)
_MOST_ERRORS = 8
_LONGEST_LINE = 240

_LONGEST_RECORD = 3000
# An object that is a member of another is taken with its key.
_JSON_TOKEN = re.compile(
    r'(?P<opens>(?:"(?:[^"\\]|\\.)*+"\s*:\s*)?[{\[])|(?P<closes>[}\]])|"(?:[^"\\]|\\.)*+"'
)

_END_SHARE = 0.3
_RARE_SHARE = 0.2
"""A word that is in more of a text's chunks than this does not say where to look."""


def chunks(text: str) -> list[Span]:
    """Cut a text into short chunks, after a whole record, line or sentence where one is near."""
    spans = []
    start = 0
    while len(text) - start > _WINDOW:
        ends = (text.rfind(mark, start + _WINDOW // 3, start + _WINDOW) for mark in _BREAKS)
        end = next((position + 1 for position in ends if position > 0), start + _WINDOW)
        spans.append((start, end))
        start = end
    return [*spans, (start, len(text))]


def relevance(texts: Sequence[str], query: str, most_share: float = 1) -> dict[int, float]:
    """Score the texts that match a query, by their place. Rarer words count for more."""
    lowered = [text.lower() for text in texts]
    whole, starts = "\n".join(lowered), [0]
    for text in lowered:
        starts.append(starts[-1] + len(text) + 1)

    scores: dict[int, float] = {}
    for pattern in _patterns(query):
        found = islice(re.finditer(pattern, whole), _MOST_OCCURRENCES)
        holders = {bisect_right(starts, match.start()) - 1 for match in found}
        for place in holders if len(holders) <= max(len(texts) * most_share, 1) else ():
            scores[place] = scores.get(place, 0) + math.log(1 + len(texts) / len(holders))
    return scores


@text_cache(8_000_000)
def error_lines(text: str) -> tuple[Span, ...]:
    """Return the first and the last few lines that report an error."""
    lines: dict[str, Span] = {}
    for match in islice(_ERROR.finditer(text), _MOST_OCCURRENCES):
        earliest = max(match.start() - _LONGEST_LINE // 2, 0)
        start = text.rfind("\n", earliest, match.start()) + 1 or earliest
        end = start + len(text[start : start + _LONGEST_LINE].partition("\n")[0])
        lines.setdefault(text[start:end], (start, end))

    spans, half = list(lines.values()), _MOST_ERRORS // 2
    return tuple(dict.fromkeys([*spans[:half], *spans[-half:]]))


def head(text: str, characters: int) -> tuple[Span, ...]:
    return ((0, break_before(text, characters, characters)),)


def excerpt(text: str, characters: int, query: str) -> tuple[Span, ...]:
    """Return about this much of a text: its start, its end, and its best chunks between them."""
    if characters < _WINDOW:
        return head(text, characters)

    size = int(characters * _END_SHARE)
    room, middle = characters - 2 * size, []
    for start, end in _best_chunks(text, query):
        start = (_record_at(text, start, room) or (start, start))[0]
        end = (_record_at(text, end, room) or (end, end))[1]
        if end > size and start < len(text) - size and end - start <= room:
            middle.append((start, end))
            room -= end - start

    tail = (_break_after(text, len(text) - size, characters), len(text))
    return _merged([(0, break_before(text, size + room, characters)), *middle, tail])


def line_span(text: str, lines: str) -> Span | None:
    """Return where lines such as "10-20" stand in a text, or None if it has no such lines."""
    if not (match := _LINES.fullmatch("1-" if lines.strip().lower() == "all" else lines)):
        return None
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    first = max(int(match[1]), 1)
    last = first if match[2] is None else int(match[2] or len(starts))
    if first > min(last, len(starts)):
        return None
    return starts[first - 1], starts[last] - 1 if last < len(starts) else len(text)


def line_number(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


@text_cache(8_000_000)
def _best_chunks(text: str, query: str) -> tuple[Span, ...]:
    """Return the error lines, and then the chunks that match, the best first."""
    spans = chunks(text)
    scores = relevance([text[start:end] for start, end in spans], query, _RARE_SHARE)
    ranked = [spans[place] for place in sorted(scores, key=lambda place: (-scores[place], place))]

    starts = [start for start, _ in spans]
    around = [spans[bisect_right(starts, start) - 1] for start, _ in error_lines(text)]
    return tuple(dict.fromkeys([*error_lines(text), *ranked[:1], *around, *ranked[1:]]))


def _patterns(query: str) -> list[str]:
    """Match each word whole, and by its stem. So a whole match counts twice."""
    words = [word for word in _COMPOUND.findall(query.lower()) if word not in STOP_WORDS]
    words = list(dict.fromkeys(words))[:_MOST_TERMS]
    # The stem of "policy" is "polici", which only its plural begins with.
    stems = [stem.removesuffix("i") for stem in sorted(terms(" ".join(words))) if stem.isalpha()]
    stems = [stem for stem in stems if len(stem) > 2]
    return [*(_at_word_start(word, r"(?![^\W_])") for word in words), *map(_at_word_start, stems)]


def _at_word_start(word: str, then: str = "") -> str:
    if not word.isascii():  # Scripts without spaces have no word boundaries to look for.
        return re.escape(word)
    # With the literal first, the engine skips ahead to it.
    return rf"{re.escape(word)}(?<![^\W_].{{{len(word)}}}){then}"


def _merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        elif start < end:
            merged.append((start, end))
    return tuple(merged)


def break_before(text: str, end: int, room: int) -> int:
    """Move back to the edge of a record, a line or at least a word: 4000 is never shown as 40."""
    if record := _record_at(text, end, room):
        return record[0]
    if (line := text.rfind("\n", max(end - min(room // 2, _LONGEST_RECORD), 0), end + 1)) > 0:
        return line
    for position in range(min(end, len(text) - 1), max(end - 80, 0), -1):
        if text[position].isspace() or text[position] in '"}]。':
            return position
    return end


def _break_after(text: str, start: int, room: int) -> int:
    if record := _record_at(text, start, room):
        return record[1]
    found = re.search("\n", text[start : start + min(room // 2, _LONGEST_RECORD)])
    found = found or re.search(r'[\s"{\[。]', text[start : start + 80])
    return start + found.end() if found else start


def _record_at(text: str, offset: int, room: int) -> Span | None:
    """Return the JSON object or row that a cut here would split, if the room can hold it."""
    spans, found = _brackets(text), None
    place = bisect_right(spans, (offset, 0)) - 1
    while place >= 0 and offset - spans[place][0] <= _LONGEST_RECORD:
        start, end = spans[place]
        if start < offset < end and end - start <= room:
            found = (start, end)
        place -= 1
    return found


@text_cache(8_000_000)
def _brackets(text: str) -> list[Span]:
    """Return where each short object within a JSON text stands, and each list of plain values."""
    spans, opened = [], []
    for token in _JSON_TOKEN.finditer(text) if text.lstrip()[:1] in ("{", "[") else ():
        if token["opens"]:
            opened.append((token.start(), token.end()))
        elif token["closes"] and opened:
            start, inside = opened.pop()
            is_record = token[0] == "}" or "{" not in text[inside : inside + 80]
            if opened and is_record and token.end() - start <= _LONGEST_RECORD:
                spans.append((start, token.end()))
    return sorted(spans)

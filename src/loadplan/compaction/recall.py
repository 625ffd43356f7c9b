"""Reads and searches what is no longer shown in full."""

import re
from collections.abc import Sequence

from loadplan.compaction.condense import clip, signature
from loadplan.core.items import Item, Kind, Span
from loadplan.text.excerpts import chunks, line_number, relevance

_MOST_HITS = 5
_LINES = re.compile(r"\s*L?(\d{1,9})\s*(?:(?:[-–:,]|\.\.|to)\s*L?(\d{0,9}))?\s*")


def line_span(text: str, lines: str) -> Span | None:
    """Return where lines such as "10-20" stand in a text, or None if it has no such lines."""
    if not (match := _LINES.fullmatch(lines)):
        return None
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    first = max(int(match[1]), 1)
    last = first if match[2] is None else int(match[2] or len(starts))
    if first > min(last, len(starts)):
        return None
    return starts[first - 1], starts[last] - 1 if last < len(starts) else len(text)


def page(item: Item, span: Span, characters: int) -> str:
    """Return as much of a span as fits, and where the next part starts."""
    text, (start, stop) = item.text, span
    end = min(start + characters, stop)
    if end < stop:
        breaks = (text.rfind(mark, (start + end) // 2, end) for mark in "\n ")
        end = next((position for position in breaks if position > start), end)

    rest = f" The next offset is {end}." if end < len(text) else " This is the end."
    place = f"character {start}{_lines(text, (start, end))}"
    return f"{item.handle} from {place}.{rest}\n{text[start:end]}"


def search(items: Sequence[Item], query: str) -> list[tuple[Item, str]]:
    """Return the chunks that match the query best; the later item's first among equals."""
    headed = [(item, _heading(item)) for item in reversed(items)]
    found = [(item, heading, span) for item, heading in headed for span in chunks(item.text)]
    scores = relevance([f"{h}: {item.text[slice(*span)]}" for item, h, span in found], query)

    best = sorted(scores, key=lambda place: (-scores[place], place))[:_MOST_HITS]
    return [
        (item, f"{heading}{_lines(item.text, span)}: {item.text[slice(*span)]}")
        for item, heading, span in map(found.__getitem__, best)
    ]


def _lines(text: str, span: Span) -> str:
    if "\n" not in text:
        return ""
    return f", lines {line_number(text, span[0])}-{line_number(text, max(span[1] - 1, span[0]))}"


def _heading(item: Item) -> str:
    if item.call:
        return f"{item.handle} {clip(signature(item.call), 160)} ({item.outcome})"
    if item.kind is Kind.ATTACHMENT:
        return f"{item.handle} {item.names}"
    return "The user said" if item.kind is Kind.REQUEST else "You said"

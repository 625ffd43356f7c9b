"""Reads and searches what is no longer shown in full."""

from collections.abc import Sequence

from loadplan.compaction.condense import signature
from loadplan.core.items import Item, Kind, Span
from loadplan.text.excerpts import break_before, chunks, line_number, relevance

_MOST_HITS = 5


def page(item: Item, span: Span, characters: int) -> str:
    """Return as much of a span as fits, and where the next part starts."""
    text, (start, stop) = item.text, span
    end = min(start + characters, stop)
    if end < stop:
        end = cut if (cut := break_before(text, end, characters)) > start else end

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
        return f"{item.handle} {signature(item.call, 120)} ({item.outcome})"
    if item.passage:
        return f"{item.handle} {item.names}"
    return "The user said" if item.kind is Kind.REQUEST else "You said"

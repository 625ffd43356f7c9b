"""Reads and searches what is no longer shown in full."""

from collections.abc import Sequence

from loadplan.context.compaction.condense import signature
from loadplan.context.compaction.records import Record, records
from loadplan.core.items import Evidence, Item, Kind, Span, ToolResult
from loadplan.text.excerpts import break_before, line_number, relevance

_MOST_HITS = 20
_MOST_SEARCHED = 200_000


def page(item: Item, span: Span, characters: int) -> str:
    """Return as much of a span as fits, and where the next part starts."""
    text, (start, stop) = item.text, span
    end = min(start + characters, stop)
    if end < stop:
        end = cut if (cut := break_before(text, end, characters)) > start else end

    rest = f" The next offset is {end}." if end < len(text) else " This is the end."
    place = f"character {start}{_lines(text, (start, end))}"
    return f"{item.handle} from {place}.{rest}\n{text[start:end]}"


def search(items: Sequence[Item], query: str, characters: int) -> tuple[list[Item], str]:
    """Return the items that match a query, and as many of their best records as fit, whole."""
    headings = {item.ref: _heading(item) for item in items}
    found = [(item, each) for item in reversed(items) for each in _records(item)]
    scores = relevance([f"{headings[item.ref]}: {each.text}" for item, each in found], query)
    if not scores:
        return [], "Nothing in this conversation matches."

    # A record that matches far less well than the best shares only a common word with the query.
    least = max(scores.values()) / 2
    best = sorted((place for place in scores if scores[place] > least), key=lambda p: -scores[p])
    chosen: dict[str, tuple[Item, dict[Record, None]]] = {}
    shown = 0
    for item, record in map(found.__getitem__, best[:_MOST_HITS]):
        if shown and characters < len(record.text):
            break
        _, kept = chosen.setdefault(item.ref, (item, {}))
        kept.update(dict.fromkeys(record.with_context()))
        characters -= len(record.text)
        shown += 1

    lines = [f"The best {shown} of {len(best)} matches."] if shown < len(best) else []
    for item, kept in chosen.values():
        lines += [f"{headings[item.ref]}:", *(_numbered(each) for each in kept)]
    return [item for item, _ in chosen.values()], "\n".join(lines)


def _records(item: Item) -> Sequence[Record]:
    # A call may match by its arguments alone.
    return records(item.text, item.kind is Kind.EVIDENCE, _MOST_SEARCHED) or [Record("")]


def _numbered(record: Record) -> str:
    return f"line {record.line}: {record.text}" if record.line else record.text


def _lines(text: str, span: Span) -> str:
    if "\n" not in text:
        return ""
    return f", lines {line_number(text, span[0])}-{line_number(text, max(span[1] - 1, span[0]))}"


def _heading(item: Item) -> str:
    if isinstance(item, ToolResult):
        return f"{item.handle} {signature(item.call, 120)} ({item.outcome})"
    if isinstance(item, Evidence):
        return f"{item.handle} {item.names}"
    return "The user said" if item.kind is Kind.REQUEST else "You said"

"""Reads and searches what is no longer shown in full."""

import math
import re
from collections.abc import Sequence

from loadplan.compaction.condense import clip, signature
from loadplan.core.items import Item, Kind

_WINDOW = 400
_MOST_HITS = 5
_PAGE = 20_000


def page(item: Item, offset: int, characters: int = _PAGE) -> str:
    """Return part of an item, and where the next part starts."""
    start = min(max(offset, 0), len(item.text))
    end = min(start + characters, len(item.text))
    if end < len(item.text) and (space := item.text.rfind(" ", start + 1, end)) > 0:
        end = space

    rest = f" The next offset is {end}." if end < len(item.text) else " This is the end."
    return f"{item.handle} from character {start}.{rest}\n{item.text[start:end]}"


def search(items: Sequence[Item], query: str) -> list[tuple[Item, str]]:
    """Return the stretches that hold the query's rarest words; the later first among equals."""
    terms = set(re.findall(r"\w+(?:[-.@]\w+)*", query.lower())[:30])
    hits: list[tuple[Item, str, set[str]]] = []
    for item in reversed(items):
        heading = _heading(item)
        for stretch in _stretches(item.text):
            text = f"{heading}: {stretch}"
            lowered = text.lower()
            if matched := {term for term in terms if term in lowered and _whole(term, lowered)}:
                hits.append((item, text, matched))

    frequency = {term: sum(term in matched for *_, matched in hits) for term in terms}
    hits.sort(key=lambda hit: -sum(math.log(1 + len(hits) / frequency[t]) for t in hit[2]))
    return [(item, text) for item, text, _ in hits[:_MOST_HITS]]


def _whole(term: str, text: str) -> bool:
    # Scripts without spaces have no word boundaries to look for.
    return not term.isascii() or bool(re.search(rf"(?<![^\W_]){re.escape(term)}(?![^\W_])", text))


def _heading(item: Item) -> str:
    if item.call:
        return f"{item.handle} {clip(signature(item.call), 160)} ({item.outcome})"
    return "The user said" if item.kind is Kind.REQUEST else "You said"


def _stretches(text: str) -> list[str]:
    """Cut at spaces, after a whole record or sentence where one ends nearby."""
    stretches = []
    start = 0
    while len(text) - start > _WINDOW:
        ends = (text.rfind(mark, start + _WINDOW // 3, start + _WINDOW) for mark in _BREAKS)
        end = next((position + 1 for position in ends if position > 0), start + _WINDOW)
        stretches.append(text[start:end])
        start = end
    return [*stretches, text[start:]]


_BREAKS = ("}", "\n", ". ", "。", " ")

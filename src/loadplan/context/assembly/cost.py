"""What an item costs in tokens as rendered, and how to show less of one."""

import json
from collections.abc import Iterable
from math import ceil

from loadplan.context.assembly.render import text_of
from loadplan.core.caching import text_cache
from loadplan.core.items import (
    AnyItem,
    ImageItem,
    Item,
    Kind,
    Picture,
    ReasoningItem,
    ToolCall,
    ToolResult,
)
from loadplan.core.packet import Counter, Message, Prompt
from loadplan.core.record import remembered
from loadplan.text.excerpts import excerpt, head

LONGEST_TOKEN = 40
"""In characters, for all practical purposes. It lets a huge text be turned away uncounted."""

_MESSAGE_FRAME = 4
_COUNTED_CHARACTERS = 200_000
_OPENING = Message(role="user", content=".")

_PATCH = 16
_IMAGE_FRAME = 300
PAGE_TOKENS = 3000
"""A provider reads a PDF's page as text and as an image."""


@remembered
def cost(item: Item, counter: Counter) -> int:
    """Count an item with its label and framing. The parts guide; the whole request decides."""
    if isinstance(item, ReasoningItem):
        return item.reasoning.tokens
    text = text_of(item)
    if len(text) > _COUNTED_CHARACTERS:
        return cost_of_text(text[:_COUNTED_CHARACTERS], counter) * len(text) // _COUNTED_CHARACTERS
    if isinstance(item, ImageItem):
        return cost_of_text(text, counter) + _cost_of_picture(item.picture)
    if item.carried or item.kind in (Kind.EVIDENCE, Kind.COMMENTARY):
        return cost_of_text(text, counter) + 1
    if isinstance(item, ToolResult):
        return _cost_of_exchange(item.call.name, json.dumps(item.call.args), text, counter)
    return cost_of_text(text, counter) + _MESSAGE_FRAME


def total(items: Iterable[Item], counter: Counter) -> int:
    return sum(cost(item, counter) for item in items)


def _cost_of_picture(picture: Picture) -> int:
    """Estimate high: a token for each patch, and a frame that covers providers who count tiles."""
    if picture.pages:
        return picture.pages * PAGE_TOKENS
    return ceil(picture.width / _PATCH) * ceil(picture.height / _PATCH) + _IMAGE_FRAME


@text_cache(16_000_000)
def cost_of_text(text: str, counter: Counter) -> int:
    return counter.count_text(text)


@text_cache(16_000_000)
def _cost_of_exchange(name: str, args: str, text: str, counter: Counter) -> int:
    # Through the template, because some escape a result as JSON, which costs a third more.
    call = ToolCall(id="a1b2c3d4e", name=name, args=json.loads(args))
    asked = Message(role="assistant", calls=(call,))
    answered = Message(role="tool", content=text, call_id=call.id)
    return counter.count(Prompt(messages=(_OPENING, asked, answered)))


def cut(item: AnyItem, tokens: int, counter: Counter, task: str | None = None) -> AnyItem:
    """Return a result showing as much as `tokens` allow, which may be nothing.

    With a task, that is its start, its end and what matches. Without, it is only its start.
    """
    shown = len(item.shown)
    if shown <= tokens * LONGEST_TOKEN and cost(item, counter) <= tokens:
        return item

    frame = cost(item.replace(spans=()), counter)
    length = min(shown, max(tokens - frame, 0) * 8)
    while length > 0:
        spans = head(item.text, length) if task is None else excerpt(item.text, length, task)
        shorter = item.replace(spans=spans)
        size = cost(shorter, counter)
        if size <= tokens:
            return shorter
        length = min(length - 1, int(length * 0.98 * (tokens - frame) / (size - frame)))

    stub = item.replace(spans=())
    return stub if frame < cost(item, counter) else item

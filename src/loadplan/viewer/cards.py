"""Items and values as the page shows them."""

import json
from collections.abc import Iterator
from typing import Any

from loadplan.core.events import Origin
from loadplan.core.items import Item, Proposal, ToolCall
from loadplan.core.packet import Prompt
from loadplan.core.values import Json
from loadplan.tools.provenance import describe
from loadplan.tracing.calls import name_of

_LONGEST_UNSHOWN = 4000
_TOLD = {
    "ref",
    "kind",
    "handle",
    "trust",
    "score",
    "via",
    "passage",
    "outcome",
    "erased",
    "label",
    "remark",
}


def card(item: Item, sent: bool = False) -> Json:
    """Describe an item. Text that was sent is given whole; the rest may be shortened."""
    call = item.call if isinstance(item, Proposal) else None
    return {
        **{"passage": None, "outcome": None, "remark": ""},
        **item.model_dump(mode="json", include=_TOLD),
        "name": name_of(item),
        "tool": call.name if call else "",
        "arguments": written(call.args) if call else "",
        "parts": list(_parts(item, sent)),
    }


def request_card(prompt: Prompt) -> Json:
    messages = [
        {"role": each.role, "content": each.content, "calls": list(map(call_line, each.calls))}
        for each in prompt.messages
    ]
    tools = [{"name": t["function"]["name"], "schema": written(t)} for t in prompt.tools]
    return {"messages": messages, "tools": tools, "json": prompt.model_dump_json(indent=2)}


def call_line(call: ToolCall) -> str:
    return f"{call.name} {written(call.args)}"


def origin_line(origin: Origin) -> Json:
    return {"argument": origin.argument, "description": describe(origin), "suspect": origin.suspect}


def written(value: Any) -> str:
    """Write JSON here: a browser would round a long number, and hide an invisible character."""
    text = json.dumps(value, indent=2, ensure_ascii=False, default=str)
    return "".join(c if c.isprintable() or c == "\n" else json.dumps(c)[1:-1] for c in text)


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else written(value)


def _parts(item: Item, sent: bool) -> Iterator[Json]:
    """Split the text into the stretches that are shown and those that are cut."""
    spans = [(0, len(item.text))] if item.spans is None else item.spans
    reached = 0
    for start, end in spans:
        if start > reached:
            yield {"text": _shortened(item.text[reached:start]), "cut": True}
        piece = item.text[start:end]
        yield {"text": piece if sent else _shortened(piece), "cut": False}
        reached = end
    if reached < len(item.text):
        yield {"text": _shortened(item.text[reached:]), "cut": True}


def _shortened(text: str) -> str:
    more = len(text) - _LONGEST_UNSHOWN
    return text if more <= 0 else f"{text[:_LONGEST_UNSHOWN]} … ({more:,} more characters)"

"""Items, values and answers as the page shows them."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from loadplan.answers.sentences import split
from loadplan.core.answer import Answer
from loadplan.core.items import Item, Proposal, ToolCall
from loadplan.core.packet import Prompt
from loadplan.core.values import Json
from loadplan.text.sentences import CITATION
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


def marked(answer: Answer) -> list[Json]:
    """Return an answer in pieces, each with its claim's verdict and the handles that it cites."""
    text = answer.answer
    shown = {each.handle for each in answer.citations}
    handles: list[tuple[str, ...]] = [()] * len(text)
    for citation in CITATION.finditer(text):
        cited = tuple(handle for each in split(citation[0], shown) for handle in each.handles)
        handles[citation.start() : citation.end()] = [cited] * len(citation[0])

    # A claim's text has lost its markup and its handles, so only letters and digits are compared.
    places = [at for at, each in enumerate(text) if each.isalnum() and not handles[at]]
    letters, reached = "".join(text[at] for at in places), 0
    verdicts = [""] * len(text)
    for claim in answer.claims:
        own = "".join(filter(str.isalnum, claim.text))
        if own and (found := letters.find(own, reached)) >= 0:
            reached = found + len(own)
            start, end = places[found], places[reached - 1] + 1
            verdicts[start:end] = [claim.verdict] * (end - start)

    stretches = groupby(range(len(text)), key=lambda at: (verdicts[at], handles[at]))
    return [
        {"text": "".join(text[at] for at in stretch), "verdict": verdict, "handles": cited}
        for (verdict, cited), stretch in stretches
    ]

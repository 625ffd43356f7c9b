"""Digests: the values of spent items that are most worth their room, by where they came from."""

import json
from collections import defaultdict
from collections.abc import Sequence

from loadplan.assembly.cost import cost, cost_of_text
from loadplan.compaction.condense import (
    Value,
    clip,
    outline,
    questions,
    quoted_lines,
    signature,
    values,
)
from loadplan.core.items import Item, Kind, Outcome
from loadplan.core.packet import Counter

_HALF_AGE = 40
"""A value this many items back is worth half as much."""
_HALF_DEPTH = 40
"""So is one this far into its item, which keeps a long list from flooding the rest out."""
_HALF_SERIES = 10
"""And one that follows this many newer ones that differ from it only in their last digits."""
_SHORTEST_ENDING = 4
"""People name an identifier by its last digits."""
_ONCE_USED = 2
"""A value that was said or passed to a tool is this much likelier to be needed again."""
_OF_A_REQUEST = "The user mentioned:"


def digests(
    spent: Sequence[Item],
    recent: Sequence[Item],
    shown: str,
    written: str,
    tokens: int,
    counter: Counter,
) -> dict[str, Item]:
    """Return digests within `tokens`, by the ref of their item.

    `recent` are the items that stay word for word, and `shown` is text that need not be repeated.
    `written` is what the model wrote. A result's lines that it repeats are kept whole.
    """
    chosen: dict[int, dict[int, Value]] = defaultdict(dict)
    everything = True
    for place, depth, value in _ranked(spent, recent, shown, written):
        size = cost_of_text(f" {value.shown},", counter)
        if size <= tokens and place not in chosen:
            size += cost(_digest(spent[place], ""), counter)

        if size <= tokens:
            chosen[place][depth] = value
            tokens -= size
        else:
            everything = False

    made = {}
    for place in reversed(range(len(spent))):
        item = spent[place]
        kept = [value.shown for _, value in sorted(chosen[place].items())]
        brief = _digest(item, ", ".join(kept)) if kept else None

        # With room to spare, the latest items keep their structure too.
        if everything and item.spans is None and (full := _in_full(item, written)):
            extra = cost(full, counter) - (cost(brief, counter) if brief else 0)
            if extra <= tokens:
                brief, tokens = full, tokens - extra
        if brief:
            made[item.ref] = brief
    return made


def kind_of(digest: Item) -> Kind:
    """Return the kind of the item that a digest was made from."""
    if digest.call:
        return Kind.TOOL_RESULT
    if digest.passage:
        return Kind.ATTACHMENT
    return Kind.REQUEST if digest.text.startswith(_OF_A_REQUEST) else Kind.REPLY


def _ranked(
    spent: Sequence[Item], recent: Sequence[Item], shown: str, written: str
) -> list[tuple[int, int, Value]]:
    """Order all values by worth. One that was seen twice counts where it was seen last."""
    used = {value.text for item in (*spent, *recent) for value in _used(item)}
    endings = tuple(text for text in used if text.isdigit() and len(text) >= _SHORTEST_ENDING)

    seen: set[str] = set()
    alike: dict[str, int] = defaultdict(int)
    scored = []
    for age, item in enumerate(reversed(spent)):
        place = len(spent) - 1 - age
        for depth, value in enumerate(_values(item, written)):
            if value.text in seen or value.shown in shown:
                continue
            # A reply only restates, so it leaves a value to the result that it came from.
            if item.kind is not Kind.REPLY:
                seen.add(value.text)

            worth = value.weight / (1 + age / _HALF_AGE)
            if value.text in used or value.text.endswith(endings):
                worth *= _ONCE_USED
            else:
                series = value.shown.rstrip("0123456789")
                worth /= (1 + depth / _HALF_DEPTH) * (1 + alike[series] / _HALF_SERIES)
                alike[series] += 1
            scored.append((worth, place, depth, value))

    fresh = [s for s in scored if spent[s[1]].kind is not Kind.REPLY or s[3].text not in seen]
    return [entry[1:] for entry in sorted(fresh, key=lambda entry: -entry[0])]


def _values(item: Item, written: str) -> tuple[Value, ...]:
    if not item.call:
        return values(item.text)
    return (*quoted_lines(item.text, written), *values(item.text), *_used(item))


def _used(item: Item) -> tuple[Value, ...]:
    """Return the values that someone picked out: by saying them, or by passing them to a tool."""
    return values(json.dumps(item.call.args) if item.call else item.text)


def _digest(item: Item, body: str, head: str = "") -> Item:
    if item.call:
        failed = "" if item.outcome is Outcome.DONE else f" ({item.outcome})"
        head = f"{head or item.call.name}{failed}:"
    elif item.kind is Kind.ATTACHMENT:
        head = f"The attached file {item.names}:"
    else:
        head = _OF_A_REQUEST if item.kind is Kind.REQUEST else "You said:"

    return item.replace(
        ref="",
        kind=Kind.DIGEST,
        text=f"{head} {body}",
        spans=None,
        carried=True,
        derived_from=(item.ref,),
    )


def _in_full(item: Item, written: str) -> Item | None:
    if item.call:
        body = outline(item.text)
        lines = [each.shown for each in quoted_lines(item.text, written) if each.text not in body]
        return _digest(item, ", ".join([*lines, body]), head=clip(signature(item.call), 240))
    asked = [question for question in questions(item.text) if question not in outline(item.text)]
    body = " ".join([outline(item.text), *asked]).strip()
    return _digest(item, body) if body else None

"""Placeholders for redacted values, and the way back to the real ones."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from loadplan.core.items import Item, ToolCall
from loadplan.core.values import structured

PLACEHOLDER = re.compile(r"\[[A-Z_]{1,30}_[a-z]{8}\]")


def rewrite(value: Any, change: Callable[[str, Any], Any], key: str = "") -> Any:
    """Change every key and leaf of a JSON value. `change` also gets the key that it is under."""
    if isinstance(value, dict):
        return {change("", name): rewrite(member, change, name) for name, member in value.items()}
    if isinstance(value, list):
        return [rewrite(member, change, key) for member in value]
    return change(key, value)


def real_call(item: Item) -> ToolCall:
    """Return an item's call as its tool gets it."""
    assert item.call
    if not item.hidden:
        return item.call
    return item.call.but(args=_reveal(item.call.args, item.hidden))


def real_text(item: Item) -> str:
    if not item.hidden:
        return item.text
    if (value := structured(item.text)) is None:
        return str(_reveal(item.text, item.hidden))
    return json.dumps(_reveal(value, item.hidden), ensure_ascii=False)


def placeholders_in(call: ToolCall) -> set[str]:
    return set(PLACEHOLDER.findall(json.dumps(call.args)))


def _reveal(value: Any, hidden: Mapping[str, str]) -> Any:
    def real(_: str, leaf: Any) -> Any:
        if not isinstance(leaf, str):
            return leaf
        return PLACEHOLDER.sub(lambda match: hidden.get(match[0], match[0]), leaf)

    return rewrite(value, real)

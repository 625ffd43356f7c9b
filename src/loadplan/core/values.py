"""Plain JSON values: reading them from text, and walking them."""

import json
import re
from collections.abc import Iterator
from typing import Any

Leaf = str | int | float


def structured(text: str) -> dict[str, Any] | list[Any] | None:
    """Return the object or array that a text holds, or None if it is prose."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict | list) else None


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, Leaf]]:
    """Yield each string and number in order, with the key that it stands under."""
    pending = [(key, value)]
    while pending:
        key, value = pending.pop()
        if isinstance(value, dict):
            pending.extend(reversed(value.items()))
        elif isinstance(value, list | tuple):
            pending.extend((key, member) for member in reversed(value))
        elif value is not None and not isinstance(value, bool):
            yield key, value


def spelled(leaf: Leaf) -> str:
    """Spell a value as a person would: 40.0 is 40."""
    return str(int(leaf)) if isinstance(leaf, float) and leaf.is_integer() else str(leaf)


def storable(text: str) -> str:
    """Replace lone surrogates, which UTF-8 cannot hold, and NUL, which PostgreSQL cannot."""
    return re.sub("[\x00\ud800-\udfff]", "\ufffd", text)


def storable_json(value: Any) -> Any:
    return json.loads(storable(json.dumps(value, ensure_ascii=False, default=str)))

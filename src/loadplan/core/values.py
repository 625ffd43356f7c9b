"""Plain JSON values: reading them from text, and walking them."""

import json
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

Json = dict[str, Any]

Leaf = str | int | float

LISTS = (list, tuple, set, frozenset)

MAX_DEPTH = 64
"""Levels of nesting. Serialisers and validators recurse, and the first gives up at about 200."""

_MAX_DIGITS = 1000
_TOO_LONG = 10**_MAX_DIGITS
_UNSTORABLE_ESCAPE = re.compile(r"\\u(?:[dD][89a-fA-F]|0000)")


def json_for_model(value: Any, default: Callable[[Any], Any] | None = None) -> str:
    """Write a value as a model is shown it. Spaces would cost a sixth more tokens."""
    return json.dumps(value, ensure_ascii=False, default=default, separators=(",", ":"))


def structured(text: str) -> dict[str, Any] | list[Any] | None:
    """Return the object or array that a text holds, or None if it is prose or too deep."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(value, dict | list) or _too_deep(value):
        return None
    return storable_json(value) if _UNSTORABLE_ESCAPE.search(text) else value


def json_fault(value: Any) -> str:
    """Return why a value cannot be stored and read back unchanged, or nothing."""
    if _too_deep(value):
        return f"they are nested more than {MAX_DEPTH} levels deep"
    for key, leaf in leaves(value):
        if isinstance(leaf, float) and not math.isfinite(leaf):
            return storable(f"{key}: {leaf} is not a finite number")
        if isinstance(leaf, int) and abs(leaf) >= _TOO_LONG:
            return storable(f"{key}: it has more than {_MAX_DIGITS:,} digits")
    return ""


def checkpointable(value: Any) -> Any:
    """Spell integers beyond 64 bits as strings: LangGraph's serialiser cannot hold them."""
    if isinstance(value, dict):
        return {key: checkpointable(member) for key, member in value.items()}
    if isinstance(value, list):
        return [checkpointable(member) for member in value]
    return str(value) if isinstance(value, int) and not -(2**63) <= value < 2**64 else value


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        nested = [each for each in level if isinstance(each, dict | list | tuple)]
        if not nested:
            return False
        level = [m for each in nested for m in (each.values() if isinstance(each, dict) else each)]
    return True


def leaves(value: Any) -> Iterator[tuple[str, Leaf]]:
    """Yield each string and number in order, with the key that it stands under."""
    pending = [("", value)]
    while pending:
        key, value = pending.pop()
        if isinstance(value, dict):
            pending.extend(reversed(value.items()))
        elif isinstance(value, LISTS):
            pending.extend((key, member) for member in reversed(list(value)))
        elif value is not None and not isinstance(value, bool):
            yield key, value


def leaves_and_keys(value: Any) -> Iterator[tuple[str, str]]:
    """Yield each key, string and number as text, with the key that it stands under."""
    pending: list[tuple[str, Any]] = [("", value)]
    while pending:
        key, value = pending.pop()
        if isinstance(value, dict):
            pending.extend(reversed(value.items()))
            yield from (("", name) for name in value)
        elif isinstance(value, list | tuple):
            pending.extend((key, member) for member in reversed(value))
        elif value is not None and not isinstance(value, bool):
            yield key, spelled(value)


def spelled(leaf: Leaf) -> str:
    """Spell a value as a person would: 40.0 is 40."""
    return str(int(leaf)) if isinstance(leaf, float) and leaf.is_integer() else str(leaf)


def storable(text: str) -> str:
    """Replace lone surrogates, which UTF-8 cannot hold, and NUL, which PostgreSQL cannot."""
    return re.sub("[\x00\ud800-\udfff]", "\ufffd", text)


def storable_json(value: Any) -> Any:
    return json.loads(storable(json.dumps(value, ensure_ascii=False, default=str)))

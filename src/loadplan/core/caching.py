"""Caches for functions of texts, bounded by size and emptied when texts are destroyed."""

import gc
import re
from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol, TypeVar, cast
from weakref import WeakSet

F = TypeVar("F", bound=Callable[..., Any])

_ENTRY_CHARACTERS = 100
"""What an entry takes beside its texts."""


class _Entries:
    def __init__(self) -> None:
        self.results: dict[tuple[Any, ...], Any] = {}
        self.characters = 0

    def clear(self) -> None:
        self.results, self.characters = {}, 0


class Clearable(Protocol):
    def clear(self) -> None: ...


_caches: WeakSet[Clearable] = WeakSet()


def register(cache: Clearable) -> None:
    """Have `clear_text_caches` empty a cache of another kind too."""
    _caches.add(cache)


def text_cache(characters: int = 1_000_000) -> Callable[[F], F]:
    """Cache a function of positional arguments, whose strings may add up to `characters`.

    A full cache starts afresh. Choose the limit with the size of the results in mind: a set of
    words takes some twenty times the memory of its text.
    """

    def decorate(function: F) -> F:
        entries = _Entries()
        register(entries)

        @wraps(function)
        def cached(*args: Any) -> Any:
            result = entries.results.get(args, entries)
            if result is not entries:
                return result

            result = function(*args)
            size = _ENTRY_CHARACTERS + sum(len(each) for each in args if isinstance(each, str))
            if size <= characters:
                if entries.characters + size > characters:
                    entries.clear()
                entries.results[args] = result
                entries.characters += size
            return result

        return cast(F, cached)

    return decorate


def clear_text_caches() -> None:
    """Drop every text that this process has cached."""
    for entries in list(_caches):
        entries.clear()
    re.purge()  # Some patterns are made from values.
    gc.collect()  # LangGraph leaves the state of each finished run in a reference cycle.

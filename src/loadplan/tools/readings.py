"""Reads an item as the gate sees it: typed fields on one side, free text on the other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from loadplan.core.values import spelled, structured
from loadplan.text.terms import WORD
from loadplan.tools.addresses import addresses, canonical

_LONGEST_FIELD = 12
"""In words. Anything longer is prose, whatever its key."""
_MID_MAILBOX = r"(?<![+%\u00c0-\u024f])(?<![a-z]')"
_PROSE_KEY = re.compile(
    r"(?:body|text|content|subject|title|description|message|note|comment|summary|review|snippet"
    r"|memo|bio|html|caption|reason|result|output|error)(?:e?s)?$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reading:
    fields: frozenset[str]
    """In canonical form."""
    prose: str

    @cached_property
    def words(self) -> str:
        return words_of(self.prose)

    @cached_property
    def _addresses(self) -> frozenset[str]:
        return frozenset(canonical(self.prose[start:end]) for start, end in addresses(self.prose))

    @cached_property
    def _lowered(self) -> str:
        return " ".join(self.prose.lower().split())

    def says(self, value: str) -> bool:
        """Say whether the prose holds the value whole, and not as part of a longer one."""
        if canonical(value) in self._addresses:
            return True
        value = " ".join(value.lower().split())
        start = r"(?<![a-z\d_@/-])(?<![a-z\d]\.)" + (_MID_MAILBOX if "@" in value else "")
        whole = rf"{start}{re.escape(value)}(?![a-z\d_@/-]|\.[a-z\d])"
        return value in self._lowered and re.search(whole, self._lowered) is not None


@lru_cache(maxsize=256)
def as_prose(text: str) -> Reading:
    return Reading(frozenset(), text)


@lru_cache(maxsize=256)
def as_result(text: str) -> Reading:
    if (value := structured(text)) is None:
        return as_prose(text)

    fields, prose = set(), []
    for key, member in texts(value):
        if _PROSE_KEY.search(key) or "\n" in member or len(member.split()) > _LONGEST_FIELD:
            prose.append(member)
        else:
            fields.add(canonical(member))
    return Reading(frozenset(fields), "\n".join(prose))


def texts(value: Any) -> Iterator[tuple[str, str]]:
    """Yield each string and number with the key above it. A key is data too, so it is yielded."""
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


def words_of(text: str) -> str:
    """Return the words alone, with a space on either side of each."""
    return f" {' '.join(WORD.findall(text.lower()))} "

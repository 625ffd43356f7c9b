"""Reads an item as the gate sees it: typed fields on one side, free text on the other."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from loadplan.core.caching import text_cache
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
_LONG_TEXT = 20_000
_MOST_SEARCHES = 50
_PLAIN_WORD = re.compile(r"(?<![a-z\d])[a-z]++(?!\d)")

Words = tuple[str, ...]


class Reading:
    """A text, parsed only when a question needs it: a result may be megabytes long."""

    def __init__(self, text: str, *, has_fields: bool) -> None:
        self._text = text
        self._has_fields = has_fields

    def has_field(self, value: str) -> bool:
        wanted = canonical(value)
        return self._has_fields and self._may_hold(wanted) and wanted in self._parsed[0]

    def says(self, value: str) -> bool:
        """Say whether the prose holds the value whole, and not as part of a longer one."""
        if not self._may_hold(canonical(value)):
            return False
        if canonical(value) in self._addresses:
            return True
        value = " ".join(value.lower().split())
        start = r"(?<![a-z\d_@/-])(?<![a-z\d]\.)" + (_MID_MAILBOX if "@" in value else "")
        whole = rf"{start}{re.escape(value)}(?![a-z\d_@/-]|\.[a-z\d])"
        return value in self._lowered and re.search(whole, self._lowered) is not None

    def shared(self, runs: set[Words]) -> set[Words]:
        """Return those runs of words, all of one length, that the prose holds."""
        if len(runs) > _MOST_SEARCHES:
            return runs.intersection(windows(self._words, len(next(iter(runs)))))
        phrases = {run: f" {' '.join(run)} " for run in runs}
        return {
            run for run, each in phrases.items() if self._may_hold(each) and each in self._words
        }

    def _may_hold(self, value: str) -> bool:
        """Rule a long text out without parsing it. Figures may be spelled in several ways."""
        if len(self._text) < _LONG_TEXT:
            return True
        return all(word in self._unescaped for word in _PLAIN_WORD.findall(value))

    @cached_property
    def _unescaped(self) -> str:
        value = structured(self._text) if self._has_fields and "\\u" in self._text else None
        return (self._text if value is None else json.dumps(value, ensure_ascii=False)).lower()

    @cached_property
    def _parsed(self) -> tuple[frozenset[str], str]:
        """The fields, in canonical form, and the prose."""
        if not self._has_fields or (value := structured(self._text)) is None:
            return frozenset(), self._text

        members = list(texts(value))
        prose_keys = {key for key in {key for key, _ in members} if _PROSE_KEY.search(key)}
        fields, prose = set(), []
        for key, member in members:
            if key in prose_keys or "\n" in member or len(member.split()) > _LONGEST_FIELD:
                prose.append(member)
            else:
                fields.add(member)
        return frozenset(map(canonical, fields)), "\n".join(prose)

    @cached_property
    def _words(self) -> str:
        return words_of(self._parsed[1])

    @cached_property
    def _addresses(self) -> frozenset[str]:
        prose = self._parsed[1]
        return frozenset(canonical(prose[start:end]) for start, end in addresses(prose))

    @cached_property
    def _lowered(self) -> str:
        return " ".join(self._parsed[1].lower().split())


@text_cache(8_000_000)
def as_prose(text: str) -> Reading:
    return Reading(text, has_fields=False)


@text_cache(8_000_000)
def as_result(text: str) -> Reading:
    return Reading(text, has_fields=True)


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


def windows(words: str, length: int) -> Iterator[Words]:
    listed = words.split()
    return zip(*(listed[start:] for start in range(length)), strict=False)

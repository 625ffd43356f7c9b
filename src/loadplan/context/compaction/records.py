"""Splits a text into records: the smallest parts that mean the same when they stand alone."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from loadplan.context.compaction.condense import compact
from loadplan.core.caching import text_cache
from loadplan.core.values import structured
from loadplan.text.excerpts import chunks
from loadplan.text.sentences import sentences

_SMALL_RECORD = 300
"""In characters. A larger object is split into its own fields and the objects within it."""
_LONG_TEXT = 200
_LONGEST_RECORD = 2000
_MOST_RECORDS = 5000
_DELIMITERS = "|\t,;"
_PARAGRAPH = re.compile(r"\n\s*\n")


class Record(NamedTuple):
    text: str
    within: "Record | None" = None
    """What must be shown with it: the fields of the object around it, or its table's header."""
    line: int = 0
    """Its line, in a text of several."""

    def with_context(self) -> list["Record"]:
        return [*(self.within.with_context() if self.within else ()), self]


@text_cache(4_000_000)
def records(text: str, by_paragraph: bool = False, most: int = _MOST_RECORDS) -> tuple[Record, ...]:
    """Return the objects of JSON, or else a text's paragraphs, lines or sentences."""
    if (data := structured(text)) is not None:
        found = _in_data(data, "", None)
    elif by_paragraph:
        parts = _PARAGRAPH.split(text)
        found = (each for part in parts for each in _in_paragraph(part))
    else:
        found = _in_text(text)

    distinct: dict[tuple[str, Record | None], Record] = {}
    for each in islice(found, most):
        if each.text:
            distinct.setdefault((each.text, each.within), each)
    return tuple(distinct.values())


def _in_data(value: Any, path: str, within: Record | None) -> Iterator[Record]:
    name = f"{path}=" if path else ""
    if isinstance(value, str) and len(value) > _LONG_TEXT:
        yield from (Record(f"{path}: {each.text}", within) for each in _in_text(value))
    elif not isinstance(value, dict | list) or len(compact(value)) <= _SMALL_RECORD:
        yield Record(name + compact(value), within)
    elif isinstance(value, list):
        for place, member in enumerate(value):
            yield from _in_data(member, f"{path}[{place}]", within)
    else:
        own = {key: member for key, member in value.items() if _is_field(member)}
        if own:
            within = Record(name + compact(own), within)
            yield within
        for key, member in value.items():
            if key not in own:
                # A record that is filed under its own id need not say that twice.
                is_id = bool(path) and isinstance(member, dict) and key in member.values()
                inner = path if is_id else f"{path}.{key}".lstrip(".")
                yield from _in_data(member, inner, within)


def _is_field(value: Any) -> bool:
    """Say whether a value belongs to its object's own record, and holds no record itself."""
    members = value.values() if isinstance(value, dict) else value
    if isinstance(value, dict | list) and any(isinstance(each, dict | list) for each in members):
        return False
    return len(compact(value)) <= _LONG_TEXT


def _in_paragraph(text: str) -> Iterator[Record]:
    if "|" in text or len(text) > _LONGEST_RECORD:
        return _in_text(text, numbered=False)
    return iter([Record(_one_line(text))])


def _in_text(text: str, numbered: bool = True) -> Iterator[Record]:
    header: Record | None = None
    lines = text.split("\n")
    for place, line in enumerate(lines, start=1):
        number = place if numbered and len(lines) > 1 else 0
        is_row = header is not None and _is_row_of(header.text, line)
        if len(line) > (_LONGEST_RECORD if is_row or "|" in line else _LONG_TEXT):
            yield from (Record(_one_line(each), None, number) for each in _pieces(line))
        elif is_row:
            yield Record(_one_line(line), header, number)
        else:
            record = Record(_one_line(line), None, number)
            header = None if any(map(str.isdigit, line)) else record
            yield record


def _pieces(line: str) -> Iterator[str]:
    """Split a long line into sentences, and one that has none into chunks."""
    for start, end in sentences(line):
        sentence = line[start:end]
        spans = chunks(sentence) if len(sentence) > _LONGEST_RECORD else [(0, len(sentence))]
        yield from (sentence[first:last] for first, last in spans)


def _is_row_of(header: str, line: str) -> bool:
    line = line.replace("\t", "|")
    return any(0 < header.count(mark) <= line.count(mark) for mark in _DELIMITERS)


def _one_line(text: str) -> str:
    return " ".join(text.replace("\t", " | ").split())

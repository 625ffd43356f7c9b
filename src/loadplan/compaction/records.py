"""Splits a text into records: the smallest parts that mean the same when they stand alone."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from loadplan.compaction.condense import compact
from loadplan.core.caching import text_cache
from loadplan.core.values import structured
from loadplan.text.sentences import sentences

_SMALL_RECORD = 300
"""In characters. A larger object is split into its own fields and the objects within it."""
_LONG_TEXT = 200
_MOST_RECORDS = 5000
_DELIMITERS = "|\t,;"
_PARAGRAPH = re.compile(r"\n\s*\n")


class Record(NamedTuple):
    text: str
    within: "Record | None" = None
    """What must be shown with it: the fields of the object around it, or its table's header."""


@text_cache(4_000_000)
def records(text: str, by_paragraph: bool = False) -> tuple[Record, ...]:
    """Return the objects of JSON, or else a text's paragraphs, lines or sentences."""
    if (data := structured(text)) is not None:
        found = _in_data(data, "", None)
    elif by_paragraph:
        parts = _PARAGRAPH.split(text)
        found = (r for p in parts for r in (_in_text(p) if "|" in p else [Record(_one_line(p))]))
    else:
        found = _in_text(text)
    return tuple(dict.fromkeys(each for each in islice(found, _MOST_RECORDS) if each.text))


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


def _in_text(text: str) -> Iterator[Record]:
    header: Record | None = None
    for line in text.splitlines():
        if header and _is_row_of(header.text, line):
            yield Record(_one_line(line), header)
        elif len(line) > _LONG_TEXT and "|" not in line:
            yield from (Record(_one_line(line[start:end])) for start, end in sentences(line))
        else:
            record = Record(_one_line(line.replace("\t", " | ")))
            header = None if any(map(str.isdigit, line)) else record
            yield record


def _is_row_of(header: str, line: str) -> bool:
    line = line.replace("\t", "|")
    return any(0 < header.count(mark) <= line.count(mark) for mark in _DELIMITERS)


def _one_line(text: str) -> str:
    return " ".join(text.replace("\t", " | ").split())

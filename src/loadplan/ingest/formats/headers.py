"""Reads the `Key: value` lines that open a text, as those of an RFC or a memo."""

import re
from collections.abc import Mapping
from contextlib import suppress

from loadplan.core.documents import Fields
from loadplan.core.errors import InputError
from loadplan.core.fields import (
    ACCESS_FIELDS,
    ACCESS_LISTS,
    FIELD_NAMES,
    field_name,
    parse_fields,
    small_values,
)

_HEADER = re.compile(r"([A-Za-z][\w -]{0,30}):(?:[ \t]++|(?=\n))(.*+(?:\n[ \t]++\S.*+)*+)(?:\n|\Z)")
_OPENING = re.compile(r"(?:\s*+(?:[-+;–—]{3,}+|<!--(?s:.*?)-->))*+\s*+(?!```|~~~)(?:.++\n?)*+")
_GUARD = re.compile(rf"""(?:^[ \t{{]*+|<!-- ?)["']?({"|".join(ACCESS_FIELDS)})["']? ?[:=]""", re.M)
_LONGEST_OPENING = 10_000
_FEWEST = 2
_MOST = 40

# "Tenant: Ann Lee" opens a lease and "ID: 7" a ticket, so these say nothing of the source.
_ONLY_TEXT = {"id", "tenant", "tenants", "role", "trust", "authority", "metadata"}
_PREREQUISITES = "Requires"  # As in a PEP, it lists other documents, and no roles.


def leading_headers(text: str) -> tuple[dict[str, str], int]:
    """Return the headers, and where they end. They must be the whole of the first paragraph."""
    headers: dict[str, str] = {}
    end = len(text) - len(text.lstrip("\n"))
    while len(headers) < _MOST and (match := _HEADER.match(text, end)):
        if match[1] in headers:  # A transcript, whose speakers take turns.
            return {}, 0
        headers[match[1]], end = " ".join(match[2].split()), match.end()

    is_whole = not text[end : end + 200].partition("\n")[0].strip()
    return (headers, end) if is_whole and len(headers) >= _FEWEST else ({}, 0)


def refuse_unread_guards(text: str, headers: Mapping[str, str]) -> None:
    """Refuse a text that opens with what looks like an access field, unless that was read."""
    opening = _OPENING.match(text[:_LONGEST_OPENING])
    for guard in _GUARD.finditer(opening[0] if opening else ""):
        if guard[1] == "tenant" or guard[1] not in headers:
            raise InputError(
                f'its "{guard[1]}" would not restrict it. Put its fields first, in a Markdown '
                "file between two lines of ---, or in a sidecar."
            )


def fields_of(headers: Mapping[str, str], notes: list[str]) -> Fields:
    """Return the fields that headers declare. One whose value does not fit stays text."""
    names = {key: field_name(key) for key in headers}
    if "tenant" in names.values():
        notes.append("its Tenant header is only text. Give a tenant in front matter or by a rule.")

    kept = {key: value for key, value in headers.items() if names[key] not in _ONLY_TEXT}
    for key in (key for key in kept if names[key] in ACCESS_LISTS and key != _PREREQUISITES):
        kept[key] = re.sub(r"[\[\]\"']|(?<!\S)- ", lambda m: "," * (m[0] == "- "), kept[key])
    for key in [
        key for key in kept if names[key] in FIELD_NAMES - {*ACCESS_LISTS} and key != "sensitivity"
    ]:
        with suppress(InputError):
            parse_fields({key: kept[key]})
            continue
        notes.append(f'its header "{key}: {kept.pop(key)}" is not a value of that field.')

    fields = parse_headers(kept)
    if restriction := fields.describe():
        notes.append(f"its headers restrict it, with {restriction}.")
    return fields


def parse_headers(headers: Mapping[str, str]) -> Fields:
    """Return the fields of headers, with a capitalised `Requires` kept as free metadata."""
    fields = parse_fields({key: value for key, value in headers.items() if key != _PREREQUISITES})
    if text := headers.get(_PREREQUISITES):
        return fields.replace(metadata=small_values(fields.metadata | {_PREREQUISITES: text}))
    return fields

"""Reads Markdown or plain text, and the fields in its front matter or its `Key: value` headers."""

import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import yaml

from loadplan.core.documents import Fields, Source
from loadplan.core.errors import InputError
from loadplan.core.fields import (
    ACCESS_FIELDS,
    ACCESS_LISTS,
    FIELD_NAMES,
    composed,
    field_name,
    parse_fields,
    small_values,
)
from loadplan.ingest.formats.draft import check_length
from loadplan.ingest.formats.records import at
from loadplan.ingest.splitting import opening_heading

_FRONT_MATTER = re.compile(
    # A YAML writer may add an opening marker of its own.
    r"\s*---[ \t]*\n(?:\s*---[ \t]*\n(?=[\w-]+:.*\n(?:.*\n){0,200}?(?:---|\.\.\.)\s))?"
    r"(?P<yaml>(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)"
)
_TOML_FRONT_MATTER = re.compile(r"\s*\+\+\+[ \t]*\n(?P<toml>(?:.*\n)*?)\+\+\+[ \t]*(?:\n|\Z)")
_OPENS_FRONT_MATTER = re.compile(r"\s*(---[ \t]*\n\s*[\w-]+:|\+\+\+[ \t]*\n)")
_MISPLACED_GUARD = re.compile(
    r"\s*+(?:<!--(?s:.*?)-->\s*+){0,5}+[-–—]++[ \t]*\n(?:[\w -].*\n){0,50}?"
    rf"(?i:{'|'.join(ACCESS_FIELDS)}) ?:"
)

_HEADER = re.compile(r"([A-Za-z][\w -]{0,30}):(?:[ \t]++|(?=\n))(.*+(?:\n[ \t]++\S.*+)*+)(?:\n|\Z)")
_OPENING = re.compile(r"(?:\s*+(?:[-+;–—]{3,}+|<!--(?s:.*?)-->))*+\s*+(?!```|~~~)(?:.++\n?)*+")
_GUARD = re.compile(rf"""(?:^[ \t{{]*+|<!-- ?)["']?({"|".join(ACCESS_FIELDS)})["']? ?[:=]""", re.M)
_LONGEST_OPENING = 10_000
_FEWEST_HEADERS = 2
_MOST_HEADERS = 40

# "Tenant: Ann Lee" opens a lease and "ID: 7" a ticket, so these say nothing of the source.
_ONLY_TEXT = {"id", "tenant", "tenants", "role", "trust", "authority", "metadata"}
_PREREQUISITES = "Requires"  # As in a PEP, it lists other documents, and no roles.


def read_page(text: str, notes: list[str]) -> Source:
    check_length(len(text))
    text = composed(text)

    declared: dict[Any, Any] = {}
    body_start = 0
    if front := _FRONT_MATTER.match(text):
        first_line = text.count("\n", 0, front.start("yaml")) + 1
        if (mapping := read_yaml(front["yaml"], first_line)) is not None:
            declared, body_start = mapping, front.end()
    elif front := _TOML_FRONT_MATTER.match(text):
        declared, body_start = _read_toml(front["toml"]), front.end()
    elif _OPENS_FRONT_MATTER.match(text):
        raise InputError("line 1: front matter must stand between two lines of --- or of +++.")
    if _MISPLACED_GUARD.match(text, body_start):
        raise InputError(
            "its front matter would not restrict it. Put that first, between two lines of ---."
        )

    with at("front matter"):
        fields = parse_fields(declared)
    headers, headers_end = ({}, body_start) if body_start else leading_headers(text)
    refuse_unread_guards(text[body_start:], headers)
    if headers:
        fields = fields_of(headers, notes)
    title = fields.title or opening_heading(text[headers_end:])
    return Source(fields=fields.replace(title=title), text=text, body_start=body_start)


def _read_toml(block: str) -> dict[str, Any]:
    try:
        declared, as_typed = tomllib.loads(block), tomllib.loads(block, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the front matter is not valid TOML ({error}). Mend it.") from None

    # Hugo and Zola keep a page's own keys in a table, where roles would restrict nobody.
    for name, table in declared.items():
        for key in table if isinstance(table, dict) else ():
            if field_name(key) in ACCESS_FIELDS:
                raise InputError(f'its "{key}" would not restrict it. Put that above [{name}].')

    # As a number, version 1.10 would be 1.1.
    return declared | {key: as_typed[key] for key in declared if field_name(key) in FIELD_NAMES}


def read_yaml(block: str, first_line: int) -> dict[Any, Any] | None:
    """Return the block's keys and values, or None if it is only prose between two rules."""
    try:
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(block)):
            raise InputError("front matter: aliases are not read. Write the value out.")
        tree = yaml.compose(block, yaml.SafeLoader)
        if tree is None:
            return {}
        if not isinstance(tree, yaml.MappingNode):
            if any(field_name(line.partition(":")[0]) in FIELD_NAMES for line in block.split("\n")):
                raise InputError(f'line {first_line}: write front matter as "key: value" lines.')
            return None

        # Fields are taken as typed: YAML would make version 1.10 a number and tenant NO a boolean.
        literal = yaml.load(block, yaml.BaseLoader)
        declared = {}
        for key, value in tree.value:
            if key.value in declared:
                line = first_line + key.start_mark.line
                raise InputError(f"line {line}: {key.value} is given twice. Keep one.")
            as_typed = field_name(key.value) in FIELD_NAMES and not value.tag.endswith(":null")
            loader = yaml.SafeLoader("")
            declared[key.value] = (
                literal[key.value] if as_typed else loader.construct_document(value)
            )
        return declared
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        raise InputError(
            f"line {first_line + (mark.line if mark else 0)}: the front matter is not valid YAML "
            f"({problem}). Put quotes round values that hold a colon."
        ) from None


def leading_headers(text: str) -> tuple[dict[str, str], int]:
    """Return the headers, and where they end. They must be the whole of the first paragraph."""
    headers: dict[str, str] = {}
    end = len(text) - len(text.lstrip("\n"))
    while len(headers) < _MOST_HEADERS and (match := _HEADER.match(text, end)):
        if match[1] in headers:  # A transcript, whose speakers take turns.
            return {}, 0
        headers[match[1]], end = " ".join(match[2].split()), match.end()

    is_whole = not text[end : end + 200].partition("\n")[0].strip()
    return (headers, end) if is_whole and len(headers) >= _FEWEST_HEADERS else ({}, 0)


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

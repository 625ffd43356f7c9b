"""Reads documents that come with their fields: JSONL rows and LangChain Documents."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from loadplan.core.documents import Fields, Part, Source
from loadplan.core.errors import InputError
from loadplan.core.fields import ACCESS_LISTS, composed, field_name, page_name, parse_fields
from loadplan.core.record import digest
from loadplan.core.values import storable, structured
from loadplan.ingest.formats.draft import check_length

if TYPE_CHECKING:
    from langchain_core.documents import Document

Impose = Callable[[Fields], Fields]


@contextmanager
def at(place: str) -> Iterator[None]:
    """Say where in its file an error lies."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def read_rows(text: str, impose: Impose) -> list[Source]:
    sources = []
    for place, row in json_rows(text, "document"):
        with at(place):
            sources.append(_row(row, impose))
    return sources


def json_rows(text: str, noun: str) -> Iterator[tuple[str, Any]]:
    """Yield each value of a JSON array, or of JSON lines, after its place."""
    whole = structured(text) if text.lstrip().startswith(("[", "{\n")) else None
    if whole is not None:
        listed = whole if isinstance(whole, list) else [whole]
        yield from ((f"{noun} {number}", row) for number, row in enumerate(listed, start=1))
        return

    # Not splitlines: U+2028 may stand inside a JSON string.
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            with at(f"line {number}"):
                row = _parse(line.lstrip("\ufeff"))
            yield f"line {number}", row


def read_array(text: str, impose: Impose) -> list[Source]:
    """Return the documents of a JSON text that is one, or a list of them. Otherwise none."""
    whole = structured(text)
    rows = whole if isinstance(whole, list) else [whole]
    # Any settings file may have a key called "text".
    if isinstance(whole, dict) and {"id", "tenant", *ACCESS_LISTS}.isdisjoint(
        map(field_name, whole)
    ):
        return []
    if not any(isinstance(row, dict) and _text_key(row) for row in rows):
        return []

    sources = []
    for number, row in enumerate(rows, start=1):
        with at(f"document {number}"):
            sources.append(_row(row, impose))
    return sources


def read_document(document: "Document", impose: Impose) -> Source:
    """Read a LangChain Document. Its id is left empty if it has none."""
    fields = impose(parse_fields(document.metadata))
    source = _record(fields, document.page_content)
    page = page_name(document.metadata)
    return source.replace(
        fields=fields.replace(id=storable(fields.id or document.id or "")),
        parts=(Part(start=0, name=page, syntax="plain"),) if page else (),
    )


def id_by_content(fields: Fields, text: str) -> str:
    return f"doc-{digest([fields.title, text], length=12)}"


def _parse(line: str) -> Any:
    try:
        return json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(
            f"not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno}). "
            "Write one whole object on each line."
        ) from None
    except (ValueError, RecursionError):
        raise InputError("a value is too long or too deeply nested. Simplify it.") from None


def _text_key(row: dict[str, Any]) -> str | None:
    return next((key for key in row if field_name(key) in ("text", "page_content")), None)


def _row(row: Any, impose: Impose) -> Source:
    if not isinstance(row, dict):
        raise InputError('not a JSON object. Write one {"id": ..., "text": ...} on each line.')

    text = row.pop(_text_key(row), None)
    if not isinstance(text, str):
        raise InputError('"text" is missing or is not a string. Give the row its text.')
    return _record(impose(parse_fields(row)), text)


def _record(fields: Fields, text: str) -> Source:
    check_length(len(text))
    text = composed(text)
    source_id = fields.id or id_by_content(fields, text)
    return Source(fields=fields.replace(id=source_id), text=text)

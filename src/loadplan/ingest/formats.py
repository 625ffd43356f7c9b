"""Turns a Markdown, text or JSONL file, or a LangChain Document, into sources."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml
from charset_normalizer import from_bytes

from loadplan.core.documents import Fields, Source
from loadplan.core.errors import InputError
from loadplan.core.fields import FIELD_NAMES, field_name, impose, parse_fields
from loadplan.core.record import digest
from loadplan.core.values import storable
from loadplan.ingest.splitting import opening_heading

if TYPE_CHECKING:
    from langchain_core.documents import Document

LONGEST_DOCUMENT = 20_000_000
LARGEST_FILE = 2_000_000_000

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?P<yaml>(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_OPENS_FRONT_MATTER = re.compile(r"\s*(---[ \t]*\n\s*[\w-]+:|\+\+\+[ \t]*\n)")


class Unreadable(InputError):
    """A file or document that cannot be ingested."""

    def __init__(self, place: object, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.cause = cause


def read_file(path: Path, operator: Fields, encoding: str | None) -> tuple[list[Source], str]:
    """Return a file's sources, and the encoding that it was read in."""
    try:
        if path.suffix.lower() not in FORMATS:
            raise InputError(f"only {', '.join(FORMATS)} files can be read. Convert it first.")
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(f"it is over {LARGEST_FILE:,} bytes. Split it.")

        text, encoding = _decode(path.read_bytes(), encoding)
        return FORMATS[path.suffix.lower()](text, path, operator), encoding
    except InputError as error:
        raise Unreadable(path, str(error)) from None
    except OSError as error:
        raise Unreadable(path, f"{error.strerror}. Check that it can be read.") from None


def read_documents(documents: Iterable["Document"], operator: Fields) -> list[Source]:
    """Read LangChain Documents. Without an id, one is named by its `source` and its place there."""
    sources = []
    seen: Counter[str] = Counter()
    for number, document in enumerate(documents, start=1):
        with _at(f"Document {number}"):
            fields = impose(parse_fields(document.metadata), operator)

            name = fields.id or document.id
            if not name and (name := document.metadata.get("source")):
                if (page := document.metadata.get("page")) is not None:
                    name = f"{name}#page={page}"
                seen[name := str(name)] += 1
                name += f"#{seen[name]}" if seen[name] > 1 else ""
            sources.append(_record(fields.but(id=storable(name or "")), document.page_content))
    return sources


def _decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    if encoding is not None:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            raise InputError(f"it is not in {encoding}. Name its real encoding.") from None
    elif (match := from_bytes(data, preemptive_behaviour=False).best()) is not None:
        text, encoding = str(match), match.encoding
    else:
        raise InputError("it does not look like text. If it is, name its encoding.")
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")), encoding


def _page(text: str, path: Path, operator: Fields) -> list[Source]:
    declared: dict[Any, Any] = {}
    body_start = 0
    if front := _FRONT_MATTER.match(text):
        first_line = text.count("\n", 0, front.start("yaml")) + 1
        if (mapping := _front_matter(front["yaml"], first_line)) is not None:
            declared, body_start = mapping, front.end()
    elif _OPENS_FRONT_MATTER.match(text):
        raise InputError("line 1: front matter must be YAML between two lines of ---.")

    with _at("front matter"):
        fields = parse_fields(declared)
    fields = impose(fields, operator)

    text = _checked(text)
    title = fields.title or opening_heading(text[body_start:]) or storable(path.stem)
    origin = "" if fields.id else storable(str(path.resolve()))
    return [Source(fields=fields.but(title=title), text=text, body_start=body_start, path=origin)]


def _front_matter(block: str, first_line: int) -> dict[Any, Any] | None:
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


def _rows(text: str, path: Path, operator: Fields) -> list[Source]:
    sources = []
    # Not splitlines: U+2028 may stand inside a JSON string.
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            with _at(f"line {number}"):
                sources.append(_row(line.lstrip("\ufeff"), operator))
    return sources


def _row(line: str, operator: Fields) -> Source:
    try:
        row = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(
            f"not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno}). "
            "Write one whole object on each line."
        ) from None
    except (ValueError, RecursionError):
        raise InputError("a value is too long or too deeply nested. Simplify it.") from None
    if not isinstance(row, dict):
        raise InputError('not a JSON object. Write one {"id": ..., "text": ...} on each line.')

    key = next((key for key in row if field_name(key) in ("text", "page_content")), None)
    text = row.pop(key, None)
    if not isinstance(text, str):
        raise InputError('"text" is missing or is not a string. Give the row its text.')
    return _record(impose(parse_fields(row), operator), text)


def _record(fields: Fields, text: str) -> Source:
    text = _checked(text)
    source_id = fields.id or f"doc-{digest([fields.title, text], length=12)}"
    return Source(fields=fields.but(id=source_id), text=text)


def _checked(text: str) -> str:
    if len(text) > LONGEST_DOCUMENT:
        raise InputError(f"the text is over {LONGEST_DOCUMENT:,} characters. Split it.")
    return storable(text)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


FORMATS: dict[str, Callable[[str, Path, Fields], list[Source]]] = {
    ".md": _page,
    ".markdown": _page,
    ".txt": _page,
    ".jsonl": _rows,
    ".ndjson": _rows,
}

"""What a request showed that a claim may rest on, as short statements that a judge can read."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from loadplan.core.access import Trust
from loadplan.core.items import Item, Kind
from loadplan.core.packet import Packet
from loadplan.core.values import Leaf, spelled, structured
from loadplan.text.figures import KnownFigures
from loadplan.text.identifiers import status_notes, subject_of
from loadplan.text.sentences import sentences
from loadplan.text.terms import STOP_WORDS, terms

_UNCITABLE = (Kind.INSTRUCTION, Kind.EXAMPLE, Kind.TOOL_SCHEMA, Kind.REQUEST, Kind.NOTICE)
_FOLDED = (Kind.DIGEST, Kind.SUMMARY, Kind.RECEIPT)
_TABLE_RULE = re.compile(r"\|[ :|-]+")
_WORD_JOINT = re.compile(r"_|(?<=[a-z]{2})(?=[A-Z][a-z]{2})")
_LONGEST_STATEMENT = 500
_LONGEST_FIELD = 100
_MOST_FIELDS_TOGETHER = 8
_DEEPEST = 20


@dataclass(frozen=True, eq=False)
class Ground:
    """One item of the request."""

    item: Item

    @property
    def is_data(self) -> bool:
        """It is a passage or a result, and not the app's or the user's words."""
        return self.item.kind not in _UNCITABLE

    @cached_property
    def value(self) -> Any:
        """The item as parsed JSON, if it is that and all of it was shown."""
        return structured(self.item.text) if self.item.spans is None else None

    @cached_property
    def label(self) -> str:
        """What the item is about: a passage's headings, or a call and its arguments."""
        if call := self.item.call:
            arguments = "; ".join(_fields(call.args, "", 0))
            return f"{_words(call.name)} ({arguments})" if arguments else _words(call.name)
        return ", ".join([subject_of(self.item), *status_notes(self.item)])

    @cached_property
    def statements(self) -> list[str]:
        if self.item.kind is Kind.TOOL_SCHEMA:
            function = self.value.get("function", {})
            return [f"{_words(function.get('name', ''))}: {function.get('description', '')}"]

        said = _fields(self.value, "", 0) if self.value else _prose(self.item.pieces)
        return [
            text[start : start + _LONGEST_STATEMENT]
            for text in said
            if self.is_data or not text.endswith("?")  # What the user asks is not what they say.
            for start in range(0, len(text), _LONGEST_STATEMENT)
        ]

    @cached_property
    def statement_terms(self) -> list[frozenset[str]]:
        return [terms(text) for text in self.statements]

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms(self.label).union(*self.statement_terms)

    @cached_property
    def flags(self) -> list[tuple[str, bool | None]]:
        """The JSON fields that are true, false or null, each by the words that set it apart."""
        fields = [(_words(key).split(), value) for key, value in _flags(self.value, 0)]
        keys = {tuple(words) for words, _ in fields}
        uses = Counter(word for words in keys for word in words)
        named = [
            ([word for word in words if uses[word] == 1 and word not in STOP_WORDS], value)
            for words, value in fields
        ]
        return [("".join(words), value) for words, value in named if words]

    @cached_property
    def figures(self) -> KnownFigures:
        texts = [*self.item.pieces, subject_of(self.item), *status_notes(self.item)]
        if passage := self.item.passage:
            dates = (passage.updated_at, passage.effective_at)
            texts += [date.date().isoformat() for date in dates if date]
        if self.item.call:
            texts.append(json.dumps(self.item.call.args, ensure_ascii=False))
        if self.value and "\\u" in self.item.text:
            texts.append(json.dumps(self.value, ensure_ascii=False))
        return KnownFigures(texts)


def grounds_of(packet: Packet) -> list[Ground]:
    """Leave out the model's own replies, and the runtime's notices, which quote failed ones.

    A notice that is internal comes from the app's other middleware.
    """
    kinds = (*_UNCITABLE, *_FOLDED, Kind.EVIDENCE, Kind.TOOL_RESULT, Kind.ATTACHMENT)
    return [
        Ground(item)
        for item in packet.items
        if item.kind in kinds and (item.kind is not Kind.NOTICE or item.trust is Trust.INTERNAL)
    ]


def _prose(pieces: list[str]) -> Iterator[str]:
    """Yield sentences. A table's row is given with its header, since a judge reads no table."""
    for piece in pieces:
        said = [piece[start:end] for start, end in sentences(piece)]
        header: list[str] = []
        for text, following in zip(said, [*said[1:], ""], strict=False):
            cells = [cell.strip() for cell in text.strip("|").split("|")]
            if _TABLE_RULE.fullmatch(following):
                header = cells
            elif text.startswith("|") and len(cells) == len(header):
                if not _TABLE_RULE.fullmatch(text):
                    yield "; ".join(map(": ".join, zip(header, cells, strict=True))) + "."
            else:
                yield " ".join(text.split())


def _fields(value: Any, path: str, depth: int) -> Iterator[str]:
    """Yield JSON as `key: value` statements. The short fields of a small object stay together."""
    if depth > _DEEPEST:
        return
    if isinstance(value, list) and not _is_short(value):
        for member in value:
            yield from _fields(member, path, depth + 1)
    elif isinstance(value, dict):
        short = [f"{_words(key)}: {_said(each)}" for key, each in value.items() if _is_short(each)]
        together = depth > 0 and len(short) <= _MOST_FIELDS_TOGETHER
        for fields in ["; ".join(short)] if together and short else short:
            yield f"{path} - {fields}." if path else f"{fields}."
        for key, member in value.items():
            if not _is_short(member):
                yield from _fields(member, _words(key), depth + 1)
    elif _is_short(value):
        yield f"{path}: {_said(value)}." if path else _said(value)
    else:
        yield from _prose([str(value)])


def _flags(value: Any, depth: int) -> Iterator[tuple[str, bool | None]]:
    """Leave out lists, whose members may differ."""
    for key, member in value.items() if isinstance(value, dict) and depth < _DEEPEST else ():
        if member is None or isinstance(member, bool):
            yield key, member
        else:
            yield from _flags(member, depth + 1)


def _is_short(value: Any) -> bool:
    if isinstance(value, list):
        return not any(isinstance(each, dict | list) or not _is_short(each) for each in value)
    return not isinstance(value, dict) and len(str(value)) <= _LONGEST_FIELD


def _said(value: Leaf | list[Any] | None) -> str:
    if isinstance(value, list):
        return ", ".join(map(_said, value)) or "none"
    if value is None:
        return "unknown"
    return ("yes" if value else "no") if isinstance(value, bool) else spelled(value)


def _words(key: str) -> str:
    return _WORD_JOINT.sub(" ", key).lower()

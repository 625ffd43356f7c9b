"""Reads a reply, in JSON or in prose, into one shape."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from loadplan.core.answer import Status

_CONTRACT_KEY = re.compile(
    r"[\"'](?:answer|citations|missing_evidence)[\"']\s*:"
    rf"|\"status\"\s*:\s*\"(?:{'|'.join(Status)})\""
)
_THOUGHT = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)
_HANDLE = re.compile(r"\bS\d+\b", re.IGNORECASE)
_SIGNAL = re.compile(
    r"(?:^|(?<=[.\]] ))[*_]{0,2}(missing|conflict|refused)(?:ing)?(?:[ _]evidence)?"
    r"[*_]{0,2}(?::[*_]{0,2}[ \t]*|\.?\Z)",
    re.IGNORECASE | re.MULTILINE,
)
_SIGNALLED = {
    "missing": Status.MISSING_EVIDENCE,
    "conflict": Status.CONFLICTING_EVIDENCE,
    "refused": Status.REFUSED,
}


class MalformedError(ValueError):
    """The reply is meant as the contract's JSON, and is not."""


class Reference(NamedTuple):
    handle: str
    quote: str = ""


class Dispute(NamedTuple):
    about: str
    sides: list[Reference]


@dataclass(frozen=True)
class Draft:
    """What the model said, unchecked."""

    text: str
    status: Status = Status.ANSWERED
    references: list[Reference] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    disputes: list[Dispute] = field(default_factory=list)
    reason: str = ""


def read(reply: str) -> Draft:
    text = _THOUGHT.sub("", reply).strip()
    # Fenced JSON without the contract's keys is data that the reply shows, such as an order.
    if text.startswith("{") or ("{" in text and _CONTRACT_KEY.search(text)):
        return _from_json(text)

    # Inside a reply, only capitals are a signal: "Missing: one cable" may be part of an answer.
    for signal in _SIGNAL.finditer(text):
        if signal.start() == 0 or signal[1].isupper():
            rest = text[: signal.start()] + text[signal.end() :]
            return Draft(rest.strip(), _SIGNALLED[signal[1].lower()])

    return Draft(text)


def _from_json(text: str) -> Draft:
    start = text.rfind("```json") + 1 if text.count("```json") == 1 else 0
    try:
        fields, _ = json.JSONDecoder(strict=False).raw_decode(text, text.index("{", start))
    except (ValueError, RecursionError) as error:
        raise MalformedError("it is not valid JSON") from error

    if not fields.keys() & {"status", "answer"}:
        raise MalformedError('it has neither "status" nor "answer"')

    status = _text(fields, "status").lower().replace(" ", "_") or Status.ANSWERED
    if status not in list(Status):
        raise MalformedError(f'"status" must be one of {", ".join(Status)}')

    return Draft(
        text=_text(fields, "answer"),
        status=Status(status),
        references=_references(fields.get("citations")),
        missing=[_string(gap, "missing_evidence") for gap in _many(fields.get("missing_evidence"))],
        disputes=list(_disputes(_many(fields.get("conflicts")))),
        reason=_text(fields, "reason"),
    )


def _references(value: Any) -> list[Reference]:
    references = []
    for entry in _many(value):
        fields = entry if isinstance(entry, dict) else {"handle": entry}
        named = _text(fields, "handle") or _text(fields, "id") or _text(fields, "source")
        if not named:
            raise MalformedError('each citation needs a "handle"')

        # What is not a handle is kept as it is, to fail the check on handles.
        handles = _HANDLE.findall(named.upper()) or [named]
        references += [Reference(handle, _text(fields, "quote")) for handle in handles]
    return references


def _disputes(entries: list[Any]) -> Iterator[Dispute]:
    """Read conflicts given in full, as lists of sides, as sentences, or as one flat list."""
    loose: list[Reference] = []
    for entry in entries:
        if isinstance(entry, list):
            yield Dispute("", _references(entry))
        elif isinstance(entry, str) and not _HANDLE.fullmatch(entry.strip("[]")):
            yield Dispute(entry, [Reference(handle) for handle in _HANDLE.findall(entry.upper())])
        elif isinstance(entry, dict) and "handle" not in entry:
            keys = ("sides", "citations", "handles", "sources")
            sides = next((entry[key] for key in keys if key in entry), None)
            yield Dispute(_text(entry, "about"), _references(sides))
        else:
            loose += _references(entry)

    if loose:
        yield Dispute("", loose)


def _many(value: Any) -> list[Any]:
    if not value:
        return []
    return value if isinstance(value, list) else [value]


def _text(fields: dict[str, Any], key: str) -> str:
    return _string(fields.get(key), key)


def _string(value: Any, key: str) -> str:
    if isinstance(value, list | dict | bool):
        raise MalformedError(f'"{key}" must hold text')
    return "" if value is None else str(value).strip()

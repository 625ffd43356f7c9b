"""Reads a reply, in JSON or in prose, into one shape."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from loadplan.core.answer import Status
from loadplan.core.values import storable, structured
from loadplan.text.sentences import CITATION

_CONTRACT_KEYS = {"status", "answer", "citations", "missing_evidence", "conflicts", "reason"}
_CONTRACT_START = re.compile(rf'\{{\s*"status"\s*:\s*"(?:{"|".join(Status)})"')
_FENCED = re.compile(r"```(?:json)?\s*(.*?)\s*```", re.DOTALL)
_THOUGHT = re.compile(
    # Where the chat template opens the tag, the reply holds only its end.
    r"\A\s*<(think(?:ing)?)>.*?(?:</\1>|\Z)|\A(?:(?!<think|```).)*?(?<!`)</think(?:ing)?>",
    re.DOTALL,
)
_HANDLE = re.compile(r"\bS\d+\b", re.IGNORECASE)
_STATUS_WORD = r"(missing|conflict|refused)(?:ing)?(?:[ _]evidence)?"
_TAG = re.compile(
    # Code, a link and a table's cell are matched first, so that what stands in them is no tag.
    rf"```.*?```|`(?!\[\w+\]`\s*\Z)[^`\n]+`|\| *\[\w+\] *(?=\|)"
    rf"|[ \t]?(?<![a-z\d_])[*_`]{{0,2}}\\?\[{_STATUS_WORD}\\?\](?!\()[*_`]{{0,2}}",
    re.IGNORECASE | re.DOTALL,
)
_PREFIX = re.compile(
    rf"(?:^|(?<=[.\]] ))[*_]{{0,2}}{_STATUS_WORD}[*_]{{0,2}}(?::[*_]{{0,2}}[ \t]*|\.?\Z)",
    re.IGNORECASE | re.MULTILINE,
)
_SIGNALLED = {
    "missing": Status.MISSING_EVIDENCE,
    "conflict": Status.CONFLICTING_EVIDENCE,
    "refused": Status.REFUSED,
}


class MalformedError(ValueError):
    """The reply is empty or cut off, or is meant as the contract's JSON and is not."""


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
    is_data: bool = False
    """The reply is JSON that the app asked for, and is delivered whole or not at all."""
    data: Any = None
    fields: list[tuple[str, str]] = field(default_factory=list)
    """For a `response_format`: the validated value, and the keys and texts in it to check."""

    @property
    def listed(self) -> list[Reference]:
        """What the JSON contract cites apart from the text."""
        return [*self.references, *(side for dispute in self.disputes for side in dispute.sides)]


def parse(reply: str, cut_off: bool = False) -> Draft:
    if cut_off:
        raise MalformedError("it was cut off. Be brief")

    draft = _read(_THOUGHT.sub("", reply, count=1).strip())
    if draft.status is Status.ANSWERED and not CITATION.sub("", draft.text).strip(" .\n"):
        raise MalformedError("it is empty. Write an answer")
    return draft


def json_in(reply: str) -> Any:
    """Return the object or array that is the reply, or that its code block holds. Or else None."""
    text = _THOUGHT.sub("", reply, count=1).strip()
    fenced = _FENCED.search(text)
    return structured(text) if structured(text) is not None or not fenced else structured(fenced[1])


def _read(text: str) -> Draft:
    fenced = _FENCED.search(text)
    for candidate in (text, fenced[1] if fenced else ""):
        value = structured(candidate)
        if isinstance(value, dict) and _is_contract(value):
            return _from_json(value)
        if value is None and _CONTRACT_START.match(candidate):
            raise MalformedError("it is not valid JSON")

    if structured(fenced[1] if fenced and fenced[0] == text else text) is not None:
        return Draft(text, is_data=True)

    return _with_status(text)


def _with_status(text: str) -> Draft:
    """Read a tag such as `[missing]` or a prefix such as `MISSING:`, and take it out."""
    if tags := [tag for tag in _TAG.finditer(text) if tag[1]]:
        rest = _TAG.sub(lambda tag: "" if tag[1] else tag[0], text)
        rest = re.sub(r"(?<=[.!?])\s*\.\s*\Z" if text.endswith("].") else r"\A[\s:]+", "", rest)
        if tags[0].start() == 0:
            rest = _as_sentence(tags[0][1], rest)
        return Draft(rest.strip(), _SIGNALLED[tags[-1][1].lower()])

    # Inside a reply, only capitals are a prefix: "Missing: one cable" may be part of an answer.
    for prefix in _PREFIX.finditer(text):
        if prefix.start() == 0 or prefix[1].isupper():
            rest = text[: prefix.start()] + _as_sentence(prefix[1], text[prefix.end() :])
            return Draft(rest.strip(), _SIGNALLED[prefix[1].lower()])

    return Draft(text)


def _as_sentence(label: str, following: str) -> str:
    """Keep the label before words that cannot stand without it, as in "Missing: the date"."""
    return f"{label.capitalize()}: {following}" if following[:1].islower() else following


def _is_contract(fields: dict[str, Any]) -> bool:
    """An app may ask for JSON of its own, with a "status" or an "answer" in it."""
    has_status = str(fields.get("status")).lower().replace(" ", "_") in list(Status)
    if not fields.keys() <= _CONTRACT_KEYS:
        return has_status and "answer" in fields
    return has_status or ("answer" in fields and "citations" in fields and "status" not in fields)


def _from_json(fields: dict[str, Any]) -> Draft:
    status = _text(fields, "status").lower().replace(" ", "_") or Status.ANSWERED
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
    return "" if value is None else storable(str(value)).strip()

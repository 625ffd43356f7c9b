"""Reads a reply as a draft: its text, its status, or the JSON that the app asked for."""

import re
from typing import Any

from pydantic import ValidationError

from loadplan.core.answer import Answer, Draft, Status
from loadplan.core.values import structured
from loadplan.text.sentences import CITATION

_DRAFT_START = re.compile(rf'\{{\s*"status"\s*:\s*"(?:{"|".join(Status)})"')
_FENCED = re.compile(r"```(?:json)?\s*(.*?)\s*```", re.DOTALL)
_THOUGHT = re.compile(
    # Where the chat template opens the tag, the reply holds only its end.
    r"\A\s*<(think(?:ing)?)>.*?(?:</\1>|\Z)|\A(?:(?!<think|```).)*?(?<!`)</think(?:ing)?>",
    re.DOTALL,
)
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
    """The reply cannot be used at all."""


class JsonDraft(Draft):
    """JSON that the app asked for. It is delivered whole or not at all."""

    checked: Any
    """The parts of it that are held against the sources."""
    data: Any = None
    """The validated value of a `response_format`."""


def parse(reply: str, cut_off: bool = False) -> Draft:
    if cut_off:
        raise MalformedError("it was cut off. Be brief")

    draft = _read(_THOUGHT.sub("", reply, count=1).strip())
    if draft.status is Status.ANSWERED and not CITATION.sub("", draft.answer).strip(" .\n"):
        raise MalformedError("it is empty. Write an answer")
    return draft


def json_in(reply: str) -> Any:
    """Return the object or array that is the reply, or that its code block holds. Or else None."""
    text = _THOUGHT.sub("", reply, count=1).strip()
    fenced = _FENCED.search(text)
    return structured(text) if structured(text) is not None or not fenced else structured(fenced[1])


def _read(text: str) -> Draft:
    fenced = _FENCED.fullmatch(text)
    body = fenced[1] if fenced else text
    value = structured(body)
    if value is None:
        if _DRAFT_START.match(body):
            raise MalformedError("it is not valid JSON")
        return _with_status(text)
    if not (isinstance(value, dict) and _is_draft(value)):
        return JsonDraft(answer=text, checked=value)

    try:
        return Draft.model_validate({k: each for k, each in value.items() if each is not None})
    except ValidationError as error:
        raise MalformedError(faults_of(error)) from None


def faults_of(error: ValidationError) -> str:
    return "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())


def _is_draft(value: dict[str, Any]) -> bool:
    """Tell a draft from an app's own JSON, which may have a "status" or an "answer" too."""
    if not value.keys() <= Answer.model_fields.keys():
        return False
    if "status" in value:
        return value["status"] in list(Status)
    return "answer" in value and "citations" in value


def _with_status(text: str) -> Draft:
    """Read a tag such as `[missing]` or a prefix such as `MISSING:`, and take it out."""
    if tags := [tag for tag in _TAG.finditer(text) if tag[1]]:
        rest = _TAG.sub(lambda tag: "" if tag[1] else tag[0], text)
        rest = re.sub(r"\A[\s:]+|(?<=[^.][.!?])\s*\.\Z", "", rest)
        if tags[0].start() == 0:
            rest = _as_sentence(tags[0][1], rest)
        return Draft(answer=rest.strip(), status=_SIGNALLED[tags[-1][1].lower()])

    # Inside a reply, only capitals are a prefix: "Missing: one cable" may be part of an answer.
    for prefix in _PREFIX.finditer(text):
        if prefix.start() == 0 or prefix[1].isupper():
            rest = text[: prefix.start()] + _as_sentence(prefix[1], text[prefix.end() :])
            return Draft(answer=rest.strip(), status=_SIGNALLED[prefix[1].lower()])

    return Draft(answer=text)


def _as_sentence(label: str, following: str) -> str:
    """Keep the label before words that cannot stand without it, as in "Missing: the date"."""
    return f"{label.capitalize()}: {following}" if following[:1].islower() else following

"""Reads what a model wrote as a draft: its text, its status, or the JSON that the app asked for."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from loadplan.answers.sentences import SentenceType, split, with_types
from loadplan.core.answer import Answer, Draft, Status
from loadplan.core.packet import Classifier
from loadplan.core.values import structured
from loadplan.text.sentences import CITATION
from loadplan.text.terms import terms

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

_TEMPLATE_MARKUP = re.compile(
    r"<[|｜]?(?:\w+:)?(?:tool[_▁ ]?(?:calls?|use)|function_?calls?|python_tag)(?![a-z])"
    r"|<function=|<(?:\w+:)?invoke name=|\[TOOL_(?:CALLS|REQUEST)\]|\bto=functions\.",
    re.IGNORECASE,
)
"""What chat templates put around a call. It reaches us only if the server failed to parse it."""

_CODE = re.compile(r"```([\w+#-]*)\n?(.*?)(?:```|\Z)|`([^`\n]+)`", re.DOTALL)
_CALL_LANGUAGES = ("", "json", "xml", "yaml", "tool", "tool_call", "tool_code")
_ASKS_FOR_CODE = re.compile(
    r"\b(?:json|xml|yaml|python|script|snippet|syntax|payload|example)\b"
    r"|\b(?:write|show|explain)\b.*\b(?:code|call)\b|\bhow\b.*\bcall\b",
    re.IGNORECASE,
)
_LONGEST_REQUEST = 2000
_NAME_KEY = r"(?:name|tool|function|action)"
_ARGUMENTS_KEY = r"(?:arguments|args|parameters?|params|(?:(?:action|tool)[ _])?input)"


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


def is_written_call(reply: str, tools: Sequence[Mapping[str, Any]], request: str) -> bool:
    """Say whether the reply tries to call one of these tools, which are in OpenAI's shape.

    Code that illustrates an explanation, or that the request asks for, is no attempt to call.
    """
    if not tools:
        return False

    prose = _CODE.sub(" ", reply)
    if _ASKS_FOR_CODE.search(request[-_LONGEST_REQUEST:]):
        return bool(_TEMPLATE_MARKUP.search(prose))

    is_all_code = not prose.strip()
    blocks = [
        block or inline
        for language, block, inline in _CODE.findall(reply)
        if is_all_code or (block and language.lower() in _CALL_LANGUAGES)
    ]
    text = "\n".join([prose, *blocks])
    functions = [tool["function"] for tool in tools if tool["function"]["name"] in text]
    return bool(_TEMPLATE_MARKUP.search(text)) or any(_calls(text, each) for each in functions)


def _calls(text: str, function: Mapping[str, Any]) -> bool:
    name = re.escape(function["name"])
    parameters = function.get("parameters", {}).get("properties", {})
    parameter = "|".join(map(re.escape, parameters)) or "(?!)"

    forms = (
        rf"{_NAME_KEY}[\"']?\s*[:=>]\s*[\"']?{name}\b[\W\w]{{0,30}}?\b{_ARGUMENTS_KEY}[\"']?\s*[:=>]",
        rf"\b{_ARGUMENTS_KEY}[\"']\s*:[^\n]{{0,500}}{_NAME_KEY}[\"']\s*:\s*[\"']{name}[\"']",
        rf"^[^\w\n]{{0,20}}{name}[\"']?\s*[:>]?\s*[{{<]\W*(?:{parameter})[\"']?\s*[:=>]",
        rf"^[^\w\n]{{0,20}}(?:print\()?(?:\w+\.)?{name}\([^\n]*\)\W*$",
        rf"\b{name}\(\W*(?:{parameter})[\"']?\s*[:=][^\n]*\)\W*\Z",
    )
    return any(re.search(form, text, re.IGNORECASE | re.MULTILINE) for form in forms)


def with_earlier_answer(beside: str, reply: str, classifier: Classifier) -> str:
    """Put the text before the reply, if the text holds the answer and the reply only signs off."""
    closing = split(reply, ()) if beside else []
    if not beside or any(each.handles for each in closing):
        return reply

    earlier = with_types(split(beside, ()), classifier)
    stated = [each for each in earlier if each.handles or each.type is SentenceType.STATEMENT]
    said = terms(" ".join(each.text for each in with_types(closing, classifier) if each.is_claim))
    if len(terms(" ".join(each.text for each in stated)) - said) <= 2 * len(said):
        return reply
    return f"{beside[: stated[-1].span[1]]}\n\n{reply}".strip()


def narration(beside: str, classifier: Classifier) -> str:
    """Return the text if it claims nothing, and so may be shown with no check."""
    return (
        "" if any(each.is_claim for each in with_types(split(beside, ()), classifier)) else beside
    )

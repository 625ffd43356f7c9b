"""Shorter forms of a text that alter none of its identifiers, numbers and dates."""

import json
import re
from typing import Any, NamedTuple

from loadplan.core.caching import text_cache
from loadplan.core.items import Span, ToolCall
from loadplan.core.values import leaves, spelled, structured
from loadplan.text.excerpts import error_lines
from loadplan.text.figures import figures
from loadplan.text.sentences import sentences

_SHORT = 40
_MOST_VALUES = 400
_READ_CHARACTERS = 50_000
_LINE_WEIGHT = 20
_QUOTED_LENGTHS = range(16, 241)
_MOST_QUOTED = 12
_MOST_LINES = 5000
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?:\d\d")
_CODE = re.compile(r"(?=\S*\d)(?=\S*[A-Za-z])\S+|[A-Z]{5,}|\d{5,}|\S+[@/]\S+")
_INITIALS = re.compile(r"(?<![\w-])[A-Z]{3,8}(?![\w-])")
_NUMBERED_FIELD = re.compile(r"[a-z_]+\d")
_RULE = re.compile(
    r"\b(no|not|never|none|only|must|always|without|except|unless|avoid|instead|rather|prefer\w*"
    r"|cannot|dont|at (most|least)|under|before|exclude|remember|rule out|ruled out)\b|n['’]t\b",
    re.IGNORECASE,
)


class Value(NamedTuple):
    text: str
    shown: str
    """A number means little alone, so it is shown with its key or the words around it."""
    weight: float
    """How likely a later step is to need it word for word."""


@text_cache(4_000_000)
def values(text: str) -> tuple[Value, ...]:
    """Return the values worth carrying, in order, each once."""
    data = structured(text)
    found = _in_prose(text[:_READ_CHARACTERS]) if data is None else _in_data(data)
    found = [*_errors(text, data), *found]
    first: dict[str, Value] = {}
    for value in found:
        first.setdefault(value.text, value)
    return tuple(first.values())[:_MOST_VALUES]


def quoted_lines(text: str, later: str) -> list[Value]:
    """Return the lines of a text that a later one repeats, whatever their white space."""
    if "\n" not in text and "\\n" not in text:
        return []
    return [_whole_line(line) for line in _lines(text) if line in later][:_MOST_QUOTED]


def outline(text: str) -> str:
    """Return structured text without its quotes and prose, or short prose as it is."""
    data = structured(text) if len(text) <= _READ_CHARACTERS else None
    if data is not None:
        return _outline(data, depth=0)
    if len(text) <= 4 * _SHORT:
        return text
    return ", ".join(value.shown for value in values(text))


def gist(text: str, characters: int, known: str = "") -> str:
    """Return the outline if it is short, or else the weightiest values that `known` lacks."""
    if len(whole := outline(text)) <= characters:
        return whole

    fresh = [value for value in values(text) if value.shown not in known]
    kept = set()
    for value in sorted(fresh, key=lambda value: -value.weight):
        if len(value.shown) < characters:
            kept.add(value)
            characters -= len(value.shown) + 2
    return ", ".join([*(value.shown for value in fresh if value in kept), "…"])


def signature(call: ToolCall) -> str:
    args = ", ".join(f"{name}={_outline(value, depth=1)}" for name, value in call.args.items())
    return f"{call.name}({args})"


def clip(text: str, characters: int) -> str:
    """Shorten at a space and mark the cut, so that no value is left in part."""
    if len(text) <= characters:
        return text
    return text[: characters + 1].rpartition(" ")[0] + " …"


@text_cache(4_000_000)
def rules(text: str) -> tuple[Span, ...]:
    """Return the sentences in which a user requires something or rules it out."""
    spans = sentences(text[:_READ_CHARACTERS])
    return tuple(span for span in spans if _RULE.search(text, *span))


@text_cache(4_000_000)
def essentials(text: str) -> tuple[Span, ...]:
    """Return the sentences that hold a rule or a fact."""
    ruled = set(rules(text))
    spans = sentences(text[:_READ_CHARACTERS])
    return tuple(span for span in spans if span in ruled or figures(text[slice(*span)]))


def questions(text: str) -> list[str]:
    return [text[a:b] for a, b in sentences(text) if text[a:b].rstrip("*_ ").endswith(("?", "？"))]


def _errors(text: str, data: Any) -> list[Value]:
    return [
        _whole_line(" ".join(each[start:end].split()))
        for each in _texts(text, data)
        for start, end in error_lines(each)
    ]


@text_cache(4_000_000)
def _lines(text: str) -> tuple[str, ...]:
    texts = (each for each in _texts(text, structured(text)) if "\n" in each)
    lines = (" ".join(line.split()) for each in texts for line in each.splitlines())
    return tuple(dict.fromkeys(line for line in lines if len(line) in _QUOTED_LENGTHS))[
        :_MOST_LINES
    ]


def _texts(text: str, data: Any) -> list[str]:
    """Return a text, or the longer strings in its JSON, such as a command's output."""
    if data is None:
        return [text]
    return [leaf for _, leaf in leaves(data) if isinstance(leaf, str) and " " in leaf]


def _whole_line(line: str) -> Value:
    return Value(line, f"`{line}`", _LINE_WEIGHT)


def _in_data(data: Any) -> list[Value]:
    found = []
    for key, leaf in leaves(data):
        if _CODE.fullmatch(key) and not _NUMBERED_FIELD.fullmatch(key):
            found.append(_weighed(key, key))

        text = spelled(leaf)
        if len(text) > _SHORT and (" " in text or len(text) > 5 * _SHORT):
            found.extend(_in_prose(text[:_READ_CHARACTERS]))
        elif text.strip():
            found.append(_weighed(text, f"{key}={text}" if key else text))

        if len(found) > 8 * _MOST_VALUES:
            break
    return found


def _in_prose(text: str) -> list[Value]:
    found = []
    for figure in figures(text):
        start, end = figure.span
        before = re.search(
            r"(?<!\S)[^\W\d]+[:=]? [$€£#]?$|[$€£]$", text[max(start - 24, 0) : start]
        )
        after = re.match(r"%| [^\W\d]{1,12}\b", text[end : end + 14])
        around = "".join([before[0] if before else "", figure.text, after[0] if after else ""])
        if len(figure.text) <= 5 * _SHORT:
            found.append(_weighed(figure.text, around))
    return found + [_weighed(code, code) for code in _INITIALS.findall(text)]


def _weighed(text: str, in_context: str) -> Value:
    if _DATE.match(text):
        return Value(text, text, 1 if ":" in text else 4)
    if _CODE.fullmatch(text):
        return Value(text, in_context if text.isdigit() else text, 5)
    if _INITIALS.fullmatch(text):
        return Value(text, text, 3.5)
    if any(character.isalpha() for character in text):
        return Value(text, text, 2.5)
    return Value(text, in_context, 2)


def _outline(value: Any, depth: int) -> str:
    if isinstance(value, dict | list) and depth > 8:
        return "…"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k}={_outline(v, depth + 1)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(_outline(member, depth + 1) for member in value) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    if len(value) <= 2 * _SHORT:
        return value
    return " ".join(["…", *(found.shown for found in _in_prose(value[:_READ_CHARACTERS]))])

"""Shorter forms of a text, a call or a value that alter nothing in them."""

import json
import re
from typing import Any

from loadplan.core.caching import text_cache
from loadplan.core.items import Span, ToolCall
from loadplan.text.figures import figures
from loadplan.text.sentences import sentences

_READ_CHARACTERS = 50_000
_NEEDS_QUOTES = re.compile(r"^$|[,;={}\[\]\n]")
_RULE = re.compile(
    r"\b(no|not|never|none|only|must|always|without|except|unless|avoid|instead|rather|prefer\w*"
    r"|cannot|dont|at (most|least)|under|before|exclude|remember|rule out|ruled out)\b|n['’]t\b",
    re.IGNORECASE,
)


def compact(value: Any) -> str:
    """Write a JSON value with all of its names and values, and few quotation marks."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}={compact(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(compact, value)) + "]"
    is_plain = isinstance(value, str) and not _NEEDS_QUOTES.search(value)
    return value if is_plain else json.dumps(value, ensure_ascii=False)


def signature(call: ToolCall, characters: int) -> str:
    """Write a call as `name(a=1)`. To fit, its longest arguments are left out, and never cut."""
    written = {name: compact(value) for name, value in call.args.items()}
    for name in sorted(written, key=lambda name: -len(written[name])):
        if sum(map(len, written.values())) > characters:
            written[name] = "…"
    return f"{call.name}({', '.join(f'{name}={value}' for name, value in written.items())})"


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

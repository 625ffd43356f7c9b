"""Finds a tool call that a model wrote as text, where it should have made the call."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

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

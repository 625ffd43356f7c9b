"""Turns what a tool returned into the text that the model reads: JSON, with every field."""

import json
from functools import wraps
from typing import Any

from langchain_core.messages.tool import ToolOutputMixin
from langchain_core.tools import BaseTool
from pydantic_core import to_jsonable_python

from loadplan.core.items import Picture
from loadplan.core.values import storable
from loadplan.tools.media import is_media_block, without_media

_TEXT_BLOCK_KEYS = {"type", "text", "annotations", "citations", "cache_control", "extras", "index"}
_NO_SPACES = (",", ":")
"""Spaces would cost a sixth more tokens."""
_UNREADABLE = "[The result is nested too deeply, or holds too long a number: not shown.]"


def returning_json(tool: BaseTool) -> BaseTool:
    """Return a copy of a tool that gives JSON text in place of a Python value.

    LangChain would take the `repr` of a date, and read rows with a `type` key as content blocks.
    """

    def converted(value: Any) -> Any:
        if tool.response_format == "content_and_artifact" and isinstance(value, tuple) and value:
            return (_as_content(value[0]), *value[1:])
        return _as_content(value)

    @wraps(tool._run)
    def run(*args: Any, **kwargs: Any) -> Any:
        return converted(tool._run(*args, **kwargs))

    @wraps(tool._arun)
    async def arun(*args: Any, **kwargs: Any) -> Any:
        return converted(await tool._arun(*args, **kwargs))

    return tool.model_copy(update={"_run": run, "_arun": arun})


def result_text(content: Any, pictures: list[Picture] | None = None) -> str:
    """Return a result as text. Its images are added to `pictures`."""
    try:
        content = without_media(content, pictures)
    except RecursionError:
        return _UNREADABLE
    if _are_text_blocks(content):
        content = "\n".join(block["text"] for block in content)
    return storable(content if isinstance(content, str) else _json(content))


def _as_content(value: Any) -> Any:
    """Leave text, messages, commands and real content blocks as they are. The rest is JSON."""
    members = value if isinstance(value, list) and value else [value]
    is_message = all(isinstance(each, ToolOutputMixin) for each in members)
    has_media = isinstance(value, list) and any(map(is_media_block, value))
    is_content = isinstance(value, str) or has_media or _are_text_blocks(value)
    return value if is_message or is_content else _json(value)


def _json(value: Any) -> str:
    try:
        return json.dumps(
            _with_plain_keys(value), ensure_ascii=False, default=_plain, separators=_NO_SPACES
        )
    except (RecursionError, ValueError):
        return _UNREADABLE


def _with_plain_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {_key(key): _with_plain_keys(member) for key, member in value.items()}
    return list(map(_with_plain_keys, value)) if isinstance(value, list | tuple) else value


def _key(key: Any) -> Any:
    return key if isinstance(key, str | int | float | None) else str(_plain(key))


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return without_media(value)
    return to_jsonable_python(value, bytes_mode="base64", fallback=str)


def _are_text_blocks(value: Any) -> bool:
    """Say whether this is a list of LangChain's text blocks, and not of rows that resemble them."""

    def is_block(each: Any) -> bool:
        if not (isinstance(each, dict) and each.get("type") == "text"):
            return False
        own_id = {"id"} if str(each.get("id")).startswith("lc_") else set()
        return isinstance(each.get("text"), str) and each.keys() <= _TEXT_BLOCK_KEYS | own_id

    return isinstance(value, list) and bool(value) and all(map(is_block, value))

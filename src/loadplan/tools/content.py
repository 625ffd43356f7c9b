"""Turns what a tool returned into JSON for the model, with notes in the place of binary content."""

import re
from base64 import b64decode
from functools import wraps
from typing import Any

from langchain_core.messages.tool import ToolOutputMixin
from langchain_core.tools import BaseTool
from pydantic_core import to_jsonable_python

from loadplan.core.items import Picture
from loadplan.core.values import json_for_model, storable
from loadplan.models.pictures import picture_of

_TEXT_BLOCK_KEYS = {"type", "text", "annotations", "citations", "cache_control", "extras", "index"}
_UNREADABLE = "[The result is nested too deeply, or holds too long a number: not shown.]"
_MEDIA_TYPE = re.compile(r"[\w.+-]{1,40}/[\w.+-]{1,80}")
DATA_URL = re.compile(r"data:([\w.+/-]{3,100});base64,([A-Za-z\d+/=]{100,})")
_MEDIA_BLOCKS = ("image", "audio", "video", "file")
_MOST_PICTURES = 20
_LONGEST_ENCODED = 28_000_000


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
        return json_for_model(_with_plain_keys(value), default=_plain)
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


def without_media(content: Any, pictures: list[Picture] | None = None) -> Any:
    """Replace bytes, data URLs and LangChain media blocks. Add the images to `pictures`."""
    match content:
        case bytes():
            return f"[binary content, {len(content):,} bytes: not shown]"
        case str():
            return DATA_URL.sub(lambda url: _take(url[1], url[2], pictures), content)
        case list():
            return [without_media(member, pictures) for member in content]
        case {"type": "image_url", "image_url": {"url": str(url)}} if DATA_URL.fullmatch(url):
            return {"type": "text", "text": without_media(url, pictures)}
        case {"type": kind} if kind in _MEDIA_BLOCKS and (note := _note_for(content, pictures)):
            return {"type": "text", "text": note}
        case dict():
            return {key: without_media(member, pictures) for key, member in content.items()}
    return content


def is_media_block(block: Any) -> bool:
    """Say whether this is a content block that holds binary data."""
    if not isinstance(block, dict):
        return False
    is_data_url = block.get("type") == "image_url" and "data:" in str(block.get("image_url"))[:20]
    return is_data_url or (block.get("type") in _MEDIA_BLOCKS and bool(_note_for(block, None)))


def _note_for(block: dict[str, Any], pictures: list[Picture] | None) -> str:
    # LangChain's shape, its older one, and Anthropic's.
    holder = block["source"] if isinstance(block.get("source"), dict) else block
    encoded = holder.get("base64") or holder.get("data")
    media_type = holder.get("mime_type") or holder.get("media_type")
    return _take(media_type, encoded, pictures) if encoded and media_type else ""


def _take(media_type: object, encoded: object, pictures: list[Picture] | None) -> str:
    wanted = str(media_type).startswith("image/")
    if pictures is None or not wanted or len(pictures) == _MOST_PICTURES:
        return media_note(media_type, encoded)
    if (picture := _decoded(encoded)) is None:
        return media_note(media_type, encoded)

    pictures.append(picture)
    return f"[image {len(pictures)}]"


def _decoded(encoded: object) -> Picture | None:
    if not isinstance(encoded, str) or len(encoded) > _LONGEST_ENCODED:
        return None
    try:
        return picture_of(b64decode(encoded))
    except ValueError:
        return None


def media_note(media_type: object, encoded: object) -> str:
    """Name the type and the size of base64 data."""
    known = _MEDIA_TYPE.match(str(media_type or ""))
    size = f", {len(encoded.rstrip('=')) * 3 // 4:,} bytes" if isinstance(encoded, str) else ""
    return f"[{known[0] if known else 'binary content'}{size}: not shown]"

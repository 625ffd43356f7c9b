"""Stands a short note in for an image or other binary content, which a model is not sent."""

import re
from typing import Any

_MEDIA_TYPE = re.compile(r"[\w.+-]{1,40}/[\w.+-]{1,80}")
_DATA_URL = re.compile(r"data:([\w.+/-]{3,100});base64,([A-Za-z\d+/=]{100,})")
_MEDIA_BLOCKS = ("image", "audio", "video", "file")


def without_media(content: Any) -> Any:
    """Replace the bytes, data URLs and LangChain media blocks in what a tool returned."""
    match content:
        case bytes():
            return f"[binary content, {len(content):,} bytes: not shown]"
        case str():
            return _DATA_URL.sub(lambda url: media_note(url[1], url[2]), content)
        case list():
            return [without_media(member) for member in content]
        case {"type": kind} if kind in _MEDIA_BLOCKS and (note := _note_for(content)):
            return {"type": "text", "text": note}
        case dict():
            return {key: without_media(member) for key, member in content.items()}
    return content


def _note_for(block: dict[str, Any]) -> str:
    # LangChain's shape, its older one, and Anthropic's.
    holder = block["source"] if isinstance(block.get("source"), dict) else block
    encoded = holder.get("base64") or holder.get("data")
    media_type = holder.get("mime_type") or holder.get("media_type")
    return media_note(media_type, encoded) if encoded and media_type else ""


def media_note(media_type: object, encoded: object) -> str:
    """Name the type and the size of base64 data."""
    known = _MEDIA_TYPE.match(str(media_type or ""))
    size = f", {len(encoded.rstrip('=')) * 3 // 4:,} bytes" if isinstance(encoded, str) else ""
    return f"[{known[0] if known else 'binary content'}{size}: not shown]"

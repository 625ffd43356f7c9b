"""Takes images and other binary content out of what a tool returned, and leaves short notes."""

import re
from base64 import b64decode
from typing import Any

from loadplan.core.items import Picture
from loadplan.models.pictures import picture_of

_MEDIA_TYPE = re.compile(r"[\w.+-]{1,40}/[\w.+-]{1,80}")
DATA_URL = re.compile(r"data:([\w.+/-]{3,100});base64,([A-Za-z\d+/=]{100,})")
_MEDIA_BLOCKS = ("image", "audio", "video", "file")
_MOST_PICTURES = 20
_LONGEST_ENCODED = 28_000_000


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

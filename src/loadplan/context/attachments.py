"""Stores the images and files of a user's message, and leaves references in their place."""

import mimetypes
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any, Self

from loadplan.context.agent import Agent
from loadplan.context.assembly.cost import PAGE_TOKENS
from loadplan.context.evidence import why_no_images
from loadplan.core.access import Label, Trust
from loadplan.core.errors import InputError
from loadplan.core.items import Evidence, ImageItem, Item, Kind, Passage, Picture
from loadplan.core.values import storable
from loadplan.models.pictures import LONGEST_SIDE, picture_of
from loadplan.models.wire import BEDROCK_LARGEST_PDF, BEDROCK_MOST_PDFS, PDF_URL

ATTACHMENTS = "loadplan_attachments"
"""A key of a stored request's `response_metadata`."""

_LARGEST = 30_000_000
_MOST_ATTACHMENTS = 50
_LONGEST_NAME = 100
_ROOMY_LIMIT = 32_000
_LONGEST_SIDE_WITH_ROOM = 1568
"""Providers scale a larger image down to about this."""


@dataclass(frozen=True)
class Attachment:
    name: str
    is_image: bool
    number: int
    """Its place among the request's attachments, from 1."""
    data: bytes = b""
    url: str = ""
    """Of an image that the provider is to fetch."""

    @classmethod
    def of(cls, block: Mapping[str, Any], number: int) -> Self:
        """Read one of LangChain's standard content blocks, as Python or JavaScript spells it."""
        if number > _MOST_ATTACHMENTS:
            raise InputError(f"A request holds at most {_MOST_ATTACHMENTS} images and files.")

        kind, media_type = block["type"], block.get("mime_type") or block.get("mimeType") or ""
        if kind not in ("image", "file", "text-plain"):
            what = block["value"].get("type", kind) if kind == "non_standard" else kind
            raise InputError(f"A request holds text, images and files, but this one holds: {what}.")

        url, encoded = str(block.get("url") or ""), block.get("base64") or block.get("data")
        if url.startswith("data:"):
            media_type, _, encoded = url.removeprefix("data:").partition(";base64,")
        is_image = kind == "image" or media_type.startswith("image/")
        name = f"image {number}" if is_image else _file_name(block, media_type, number)

        if kind == "text-plain" and "text" in block:
            return cls(name, False, number, storable(block["text"]).encode())
        if is_image and url.startswith(("https://", "http://")):
            return cls(name, True, number, url=storable(url))
        if not encoded:
            raise InputError(f"Send {name} as base64: Loadplan fetches no file by address or id.")
        if len(encoded) > _LARGEST * 4 // 3:
            raise InputError(f"{name} is over {_LARGEST:,} bytes. Ingest it instead.")
        try:
            return cls(name, is_image, number, b64decode(encoded))
        except (ValueError, TypeError):
            raise InputError(f"{name} is not valid base64.") from None

    def as_item(self, agent: Agent, label: Label) -> Item:
        """Return it as the model will read it. It is a source, so it can be revoked and erased."""
        [source_id] = label.sources
        item = Item(kind=Kind.IMAGE, text=f"[{self.name}]", label=label, trust=Trust.USER_SUPPLIED)
        if picture := self._image(agent) if self.is_image else self._whole_pdf(agent):
            return item.to(ImageItem, picture=picture)

        passage = Passage(source_id=source_id, version="1", title=self.name, locator=self.name)
        return item.to(Evidence, kind=Kind.ATTACHMENT, text=self._text(agent), passage=passage)

    def _image(self, agent: Agent) -> Picture:
        if barred := why_no_images(agent, of_user=True):
            raise InputError(f"The request holds an image, but {barred}.")

        side = _LONGEST_SIDE_WITH_ROOM if agent.spec.limit >= _ROOMY_LIMIT else LONGEST_SIDE
        if self.url and not agent.model.inputs.get("image_url"):
            raise InputError(
                f"Send {self.name} as base64: {agent.model.name} is not known to fetch an image "
                "by its address, and Loadplan fetches none."
            )
        if self.url:
            return Picture(url=self.url, width=side, height=side)
        if picture := picture_of(self.data, side):
            return picture
        raise InputError(f"{self.name} is damaged or too large, or not a PNG, JPEG, GIF or WebP.")

    def _whole_pdf(self, agent: Agent) -> Picture | None:
        """Return the PDF itself, if the model takes one and it leaves half of the room."""
        takes_it = agent.model.inputs.get("pdf") and not why_no_images(agent, of_user=True)
        if not (takes_it and self.name.lower().endswith(".pdf")):
            return None

        is_small = len(self.data) <= BEDROCK_LARGEST_PDF and self.number <= BEDROCK_MOST_PDFS
        if not (is_small or agent.model.inputs.get("large_pdf")):
            return None

        from loadplan.ingest.formats.untrusted import pages_of

        pages = pages_of(self.data)
        if not 0 < pages * PAGE_TOKENS <= agent.spec.limit // 2:
            return None  # If it cannot be opened, the reader of its text says why.
        return Picture(url=PDF_URL + b64encode(self.data).decode(), width=0, height=0, pages=pages)

    def _text(self, agent: Agent) -> str:
        from loadplan.ingest.formats.untrusted import text_of

        if not agent.model.is_generative:
            raise InputError(f"The reader takes no attachment. Ingest {self.name} instead.")
        try:
            return text_of(self.name, self.data)
        except InputError as error:
            raise InputError(f"{self.name} cannot be read: {error}") from None


def _file_name(block: Mapping[str, Any], media_type: str, number: int) -> str:
    places = (block, block.get("extras") or {}, block.get("metadata") or {})
    given = next(
        (p[key] for p in places for key in ("filename", "title", "name") if p.get(key)), ""
    )
    name = " ".join(storable(PureWindowsPath(str(given)).name).split())[-_LONGEST_NAME:]
    suffix = "" if Path(name).suffix else mimetypes.guess_extension(media_type) or ".txt"
    return (name or f"file {number}") + suffix

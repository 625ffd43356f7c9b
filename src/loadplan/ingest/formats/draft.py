"""A file's text: decoded from its bytes, and collected with its parts and images."""

import json
import re
import warnings
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO

from bs4 import UnicodeDammit

from loadplan.core.documents import Fields, Image, Part, Syntax
from loadplan.core.errors import InputError
from loadplan.core.fields import composed
from loadplan.core.values import storable
from loadplan.models.pictures import FORMATS

LONGEST_DOCUMENT = 20_000_000

_SMALLEST_IMAGE_SIDE = 32  # Less is a bullet, a rule or a tracking pixel.
_LARGEST_IMAGE = 20_000_000
_LONGEST_DESCRIPTION = 200
_PLACEHOLDER_TITLE = re.compile(
    r"^(?:untitled|microsoft |word document$|powerpoint pr|slide 1$|document\d*$)|\.\w{3,4}$", re.I
)

_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
_SAMPLE = 8192


def check_length(characters: int) -> None:
    if characters > LONGEST_DOCUMENT:
        raise InputError(f"the text is over {LONGEST_DOCUMENT:,} characters. Split it.")


class SourceBuilder:
    """Collects what a reader finds in one file, and in the files attached to it."""

    def __init__(self, encoding: str | None = None, ocr_language: str = "eng") -> None:
        self.encoding = encoding
        self.ocr_language = ocr_language
        self.within: tuple[str, ...] = ()
        """For an attachment, what it is attached to."""
        self.fields = Fields()
        """What the file declares about itself."""
        self.title = ""
        self.suggested_title = ""
        """From the file's properties. It is often a template's, so a heading goes before it."""
        self.dated: datetime | None = None
        self.parts: list[Part] = []
        self.notes: list[str] = []
        self.originals: list[str] = []
        """The file's own text, read in the plainest way. What is stored is compared with it."""
        self._texts: list[str] = []
        self._length = 0
        self._images: dict[bytes, tuple[str, Image]] = {}

    @property
    def text(self) -> str:
        return "".join(self._texts)

    def add(
        self,
        text: str,
        name: str = "",
        syntax: Syntax = "markdown",
        *,
        rows: tuple[int, ...] = (),
        lines: bool = False,
    ) -> None:
        """Add a part. No passage will span two."""
        if not text.strip():
            return
        check_length(self._length + len(text))

        name = storable(", ".join(filter(None, (*self.within, name))))
        self.parts.append(
            Part(start=self._length, name=name, syntax=syntax, rows=rows, lines=lines)
        )
        self._texts.append(composed(text) + "\n\n")
        self._length += len(self._texts[-1])

    def suggest_title(self, title: str) -> None:
        if not self.within and not _PLACEHOLDER_TITLE.search(title):
            self.suggested_title = " ".join(title.split())

    def image(self, data: bytes, description: str = "") -> str:
        """Keep an image, and return the words to write in its place."""
        from PIL import Image as pillow

        description = " ".join(storable(description).replace("|", " ").split())
        description = description[:_LONGEST_DESCRIPTION]
        if data in self._images or not data:
            return description
        if len(data) > _LARGEST_IMAGE:
            self.notes.append(f"an image of over {_LARGEST_IMAGE:,} bytes was left out.")
            return description

        try:
            with (
                warnings.catch_warnings(action="ignore"),
                pillow.open(BytesIO(data), formats=FORMATS) as opened,
            ):
                (width, height), media_type = opened.size, pillow.MIME[str(opened.format)]
        except (OSError, ValueError, pillow.DecompressionBombError):
            self.notes.append("an image that is no PNG, JPEG, GIF or WebP was left out.")
            return description
        if min(width, height) < _SMALLEST_IMAGE_SIDE:
            return description

        marker = f"[image {len(self._images) + 1}"
        image = Image(
            start=0,
            media_type=media_type,
            width=width,
            height=height,
            description=description,
            data=data,
        )
        marker += ":" if description else "]"
        self._images[data] = (marker, image)
        return f"{marker} {description}]" if description else marker

    def images(self) -> tuple[Image, ...]:
        """Return the images whose words are in the text, each with where they stand."""
        text = self.text
        placed = [image.replace(start=text.find(marker)) for marker, image in self._images.values()]
        return tuple(image for image in placed if image.start >= 0)


def decode(data: bytes, draft: SourceBuilder, declared: Sequence[str] = ()) -> str:
    """Return a file's text. `declared` are encodings to try before UTF-8 and Windows-1252."""
    if draft.encoding and not declared:
        return decode_as(data, draft.encoding)

    read = UnicodeDammit(data, user_encodings=[*declared, "utf-8", "cp1252"])
    encoding = read.original_encoding or "utf-8"
    if not encoding.startswith("utf") and encoding not in declared:
        draft.notes.append(f"it was read as {encoding}. If that is wrong, name its encoding.")
    return _cleaned(read.unicode_markup or "")


def decode_as(data: bytes, encoding: str | None = None) -> str:
    """Return the text of a file in a named encoding, or else in Unicode, as JSON and YAML are."""
    try:
        return _cleaned(data.decode(encoding or json.detect_encoding(data)))
    except UnicodeError:
        advice = "Name its real encoding." if encoding else "Save it as UTF-8."
        raise InputError(f"it is not in {encoding or 'UTF-8'}. {advice}") from None


def _cleaned(text: str) -> str:
    """Return a text with plain line ends. A binary file decodes too, and is refused here."""
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 1 + len(sample) / 20:
        raise InputError("it does not look like text. If it is, name its encoding.")
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def unwrap(text: str) -> str:
    """Join the lines of a sentence, so that it can be found and quoted whole."""
    text = re.sub(r"(?<=[a-z]-)\n(?=[a-z])", "", text.replace("\f", ""))
    return re.sub(r"(?<=[^\s.!?:]) ?\n(?=[a-zà-ÿ(])|(?<=[a-z,]) ?\n(?=\d+ [a-z])", " ", text)

"""The text of a file as it is being converted, with its parts and images."""

import re
import warnings
from datetime import datetime
from io import BytesIO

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

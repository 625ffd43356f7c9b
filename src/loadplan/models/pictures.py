"""Makes an image fit to send: whole, upright, still and of a bounded size."""

import warnings
from base64 import b64encode
from io import BytesIO

from loadplan.core.items import Picture

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
"""What models take."""

LONGEST_SIDE = 1024
_MOST_PIXELS = 21_000_000
"""Those of a 6K screen. Scaling an image takes eight bytes for each."""
_MOST_PHOTO_PIXELS = 50_000_000
_LARGEST_SENT = 3_750_000
"""In bytes. Bedrock and Anthropic refuse more."""


def picture_of(data: bytes, longest_side: int = LONGEST_SIDE) -> Picture | None:
    """Return an image as it is sent, or None if it is damaged or too large to decode."""
    from PIL import Image, ImageOps

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=FORMATS) as opened,
        ):
            is_photo = opened.format in ("JPEG", "MPO")
            # A JPEG is decoded at a fraction of its size, so it may be larger.
            if opened.width * opened.height > (_MOST_PHOTO_PIXELS if is_photo else _MOST_PIXELS):
                return None
            opened.thumbnail((longest_side, longest_side))
            image = ImageOps.exif_transpose(opened).convert("RGB" if is_photo else "RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None

    form, written = "jpeg" if is_photo else "png", BytesIO()
    image.save(written, form, quality=90)
    if written.tell() > _LARGEST_SENT:
        form, written = "jpeg", BytesIO()
        image.convert("RGB").save(written, form, quality=90)

    url = f"data:image/{form};base64,{b64encode(written.getvalue()).decode()}"
    return Picture(url=url, width=image.width, height=image.height)

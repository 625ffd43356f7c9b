"""Makes an image fit to send: whole, upright, still and of a bounded size."""

import warnings
from base64 import b64encode
from io import BytesIO

from loadplan.core.items import Picture

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
"""What models take."""

LONGEST_SIDE = 1024
_MOST_PIXELS = 50_000_000


def picture_of(data: bytes, longest_side: int = LONGEST_SIDE) -> Picture | None:
    """Return None for what cannot be read, since a provider would refuse the whole request."""
    from PIL import Image, ImageOps

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=FORMATS) as opened,
        ):
            if opened.width * opened.height > _MOST_PIXELS:
                return None
            is_photo = opened.format in ("JPEG", "MPO")
            opened.thumbnail((longest_side, longest_side))
            image = ImageOps.exif_transpose(opened).convert("RGB" if is_photo else "RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None

    form, written = "jpeg" if is_photo else "png", BytesIO()
    image.save(written, form, quality=90)
    url = f"data:image/{form};base64,{b64encode(written.getvalue()).decode()}"
    return Picture(url=url, width=image.width, height=image.height)

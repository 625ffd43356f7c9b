"""Reads the text in a picture with Tesseract, if that is installed."""

import os
import shutil
import subprocess
from io import BytesIO

from PIL import Image, ImageOps, ImageSequence, ImageStat

from loadplan.core.documents import READ_BY_OCR
from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder, unwrap

HOW_TO_INSTALL = "Install Tesseract (the package tesseract-ocr, or tesseract) to read it by OCR."

_SECONDS_A_PAGE = 300
_SAMPLED_SIDE = 100
_DARKEST_PAPER = 120
_SHADES = 35


def is_installed() -> bool:
    return shutil.which("tesseract") is not None


def read_image(data: bytes, draft: SourceBuilder) -> None:
    if not is_installed():
        raise InputError(f"it is a picture. {HOW_TO_INSTALL}")

    with Image.open(BytesIO(data)) as opened:
        has_pages = opened.format == "TIFF" and getattr(opened, "n_frames", 1) > 1
        for number, page in enumerate(ImageSequence.Iterator(opened) if has_pages else [opened], 1):
            name = f"page {number}" if has_pages else ""
            add_scan(
                ImageOps.exif_transpose(page), draft, name, "" if has_pages else draft.image(data)
            )
    draft.notes.append("it was read by OCR, which can misread.")


def looks_like_paper(picture: Image.Image) -> bool:
    """Say whether most of a picture is one pale shade, as a scan is and a photo is not."""
    sample = picture.resize((_SAMPLED_SIDE, _SAMPLED_SIDE), Image.Resampling.NEAREST).convert("L")
    usual = ImageStat.Stat(sample).median[0]
    near = sum(sample.histogram()[max(usual - _SHADES, 0) : usual + _SHADES])
    return usual > _DARKEST_PAPER and near > 0.6 * _SAMPLED_SIDE**2


def add_scan(picture: Image.Image, draft: SourceBuilder, name: str, caption: str = "") -> bool:
    """Add the picture's text as a marked part, and say whether it had any."""
    _check_languages(draft.ocr_language)

    if picture.has_transparency_data:
        white = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(white, picture.convert("RGBA"))
    saved = BytesIO()
    picture.convert("L").save(saved, "PPM")

    # Mode 1 also finds out which way up the page is.
    command = ["tesseract", "stdin", "stdout", "-l", draft.ocr_language, "--psm", "1"]
    settings = {"OMP_THREAD_LIMIT": "1", **os.environ}
    try:
        done = subprocess.run(
            command,
            input=saved.getvalue(),
            capture_output=True,
            timeout=_SECONDS_A_PAGE,
            env=settings,
        )
    except subprocess.TimeoutExpired:
        raise InputError(
            f"OCR took over {_SECONDS_A_PAGE} s for one page. Scan it smaller."
        ) from None
    if done.returncode:
        cause = " ".join(done.stderr.decode(errors="replace").split())[-200:]
        raise InputError(f"Tesseract failed ({cause}). Check ingest.ocr_language and its data.")

    text = unwrap(done.stdout.decode()).strip()
    draft.add(f"{text}\n\n{caption}".strip(), ", ".join(filter(None, [name, READ_BY_OCR])), "plain")
    return bool(text)


def _check_languages(wanted: str) -> None:
    """Refuse a language that has no data. Tesseract itself goes on if any one of them loads."""
    listed = subprocess.run(["tesseract", "--list-langs"], capture_output=True, text=True)
    installed = listed.stdout.splitlines()[1:]
    for language in wanted.split("+"):
        if language.removeprefix("~") not in installed:
            raise InputError(
                f'Tesseract has no data for "{language}". Install that (such as the package '
                f"tesseract-ocr-deu), or choose ingest.ocr_language from: {', '.join(installed)}."
            )

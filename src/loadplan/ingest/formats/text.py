"""Turns a file's bytes into text."""

import re

from bs4 import UnicodeDammit

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder

_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
_SAMPLE = 8192


def decode(data: bytes, draft: SourceBuilder, *, html: bool = False) -> str:
    if draft.encoding is not None:
        try:
            text = data.decode(draft.encoding)
        except UnicodeError:
            raise InputError(f"it is not in {draft.encoding}. Name its real encoding.") from None
    else:
        # A page may declare its own encoding, which is tried after these.
        likely = ["utf-8"] if html else ["utf-8", "cp1252"]
        read = UnicodeDammit(data, user_encodings=likely, is_html=html)
        text = read.unicode_markup or ""
        if not (read.original_encoding or "utf").startswith("utf"):
            draft.notes.append(
                f"it was read as {read.original_encoding}. If that is wrong, name its encoding."
            )

    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 1 + len(sample) / 20:
        raise InputError("it does not look like text. If it is, name its encoding.")
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))

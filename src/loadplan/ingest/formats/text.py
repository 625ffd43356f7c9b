"""Turns a file's bytes into text, and a page's lines into sentences."""

import re
from collections.abc import Sequence

from bs4 import UnicodeDammit

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder

_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
_SAMPLE = 8192


def decode(data: bytes, draft: SourceBuilder, likely: Sequence[str] = ()) -> str:
    """`likely` goes before UTF-8 and Windows-1252, for a file that declares its encoding."""
    named = [draft.encoding] if draft.encoding and not likely else []
    read = UnicodeDammit(data, named, user_encodings=[*likely, "utf-8", "cp1252"])
    text, encoding = read.unicode_markup or "", read.original_encoding or "utf-8"

    if named and data and encoding != read.find_codec(named[0]):
        raise InputError(f"it is not in {draft.encoding}. Name its real encoding.")
    if not (named or encoding.startswith("utf") or encoding in likely):
        draft.notes.append(f"it was read as {encoding}. If that is wrong, name its encoding.")

    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 1 + len(sample) / 20:
        raise InputError("it does not look like text. If it is, name its encoding.")
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def unwrap(text: str) -> str:
    """Join the lines of a sentence, so that it can be found and quoted whole."""
    text = re.sub(r"(?<=[a-z]-)\n(?=[a-z])", "", text.replace("\f", ""))
    return re.sub(r"(?<=[^\s.!?:]) ?\n(?=[a-zà-ÿ(])|(?<=[a-z,]) ?\n(?=\d+ [a-z])", " ", text)

"""Turns a file's bytes into text, and a page's lines into sentences."""

import json
import re
from collections.abc import Sequence

from bs4 import UnicodeDammit

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder

_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
_SAMPLE = 8192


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

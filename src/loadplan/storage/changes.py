"""Stores a record as its changes to an earlier one.

A history or a manifest mostly repeats the last one, so it is compressed with an earlier record as
Zstandard's dictionary. A stored body has one of three forms:

    {...}               plain JSON, for short records and those of format 0.1
    @ 0 BASE64          a whole record, compressed
    @KEY SPENT BASE64   changes to the whole record under KEY; all its changes so far take SPENT

Changes never build on other changes, so any record is rebuilt, byte for byte, from two rows.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable

import zstandard

from loadplan.core.errors import StorageError

_MARK = "@"
_SHORTEST = 300

Read = Callable[[str], str | None]
"""Returns the body that is stored under a key."""


def encode(text: str, previous_key: str, previous: str | None, read: Read) -> str:
    """Return the body to store for some JSON, given the key and body of the record before it."""
    if len(text) < _SHORTEST:
        return text

    key, spent = _header(previous or "")
    base = read(key) if key else previous
    # Each set of changes repeats the last, so a new whole record soon costs less than more of them.
    if base and spent < len(base):
        changes = _compress(text, _dictionary(base))
        return f"{_MARK}{key or previous_key} {spent + len(changes)} {changes}"
    return f"{_MARK} 0 {_compress(text, None)}"


def decode(body: str, read: Read) -> str:
    """Return the JSON that a stored body stands for."""
    key, _ = _header(body)
    base = read(key) if key else None
    if key and base is None:
        raise StorageError(f"Record {key}, which a later one builds on, is gone. Restore a backup.")
    return _decompress(body, _dictionary(base) if base else None).decode()


def _header(body: str) -> tuple[str, int]:
    if not body.startswith(_MARK):
        return "", 0
    key, spent, _ = body[1:].split(" ", 2)
    return key, int(spent)


def _dictionary(whole: str) -> zstandard.ZstdCompressionDict:
    content = _decompress(whole, None)
    return zstandard.ZstdCompressionDict(content, dict_type=zstandard.DICT_TYPE_RAWCONTENT)


def _compress(text: str, dictionary: zstandard.ZstdCompressionDict | None) -> str:
    compressor = zstandard.ZstdCompressor(dict_data=dictionary, write_checksum=True)
    return b64encode(compressor.compress(text.encode())).decode()


def _decompress(body: str, dictionary: zstandard.ZstdCompressionDict | None) -> bytes:
    if not body.startswith(_MARK):
        return body.encode()
    try:
        return zstandard.ZstdDecompressor(dictionary).decompress(b64decode(body.split(" ", 2)[2]))
    except (zstandard.ZstdError, ValueError) as error:
        raise StorageError(f"A stored record is damaged: {error}. Restore a backup.") from None

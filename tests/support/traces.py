"""Looks for a word in all that a workspace has stored."""

import re
import sqlite3
import zlib
from base64 import b64decode
from contextlib import closing, suppress
from pathlib import Path

from loadplan.storage.checkpoints import DICTIONARY
from loadplan.workspace import stores_of
from tests.support.postgres import stored_values


def places_holding(workspace, word):
    """Name the places that hold a word: files, what is compressed in them, and live rows."""
    location = stores_of(workspace).location
    if "://" in location:
        return {table for table, value in stored_values(location) if holds(value, word)}

    folder = Path(location)
    found = set()
    for path in filter(Path.is_file, folder.rglob("*")):
        if holds(path.read_bytes(), word):
            found.add(path.name)

    # A long value is spread over pages, so it can be unpacked only as a row.
    with closing(sqlite3.connect(folder / "loadplan.db")) as saved:
        rows = "SELECT 'state', checkpoint FROM checkpoints UNION SELECT channel, value FROM writes"
        return found | {name for name, body in saved.execute(rows) if holds(body, word)}


def holds(data, word):
    # The app's own values are stored in base64.
    encoded = re.findall(rb'"base64":"((?:[\w+/]{4})+)', data)
    data = b"".join([data, *map(b64decode, encoded)])

    unpacked = [data]
    for header in re.finditer(rb"\x78\x01|\x48[\x40-\x7f]", data):
        with suppress(zlib.error):
            stream = data[header.start() : header.start() + 4096]
            unpacked.append(zlib.decompressobj(zdict=DICTIONARY).decompress(stream))
    return any(word.lower().encode() in each.lower() for each in unpacked)

"""Reads a user's file in a process of its own, under limits on memory and time.

A small file can unpack to any size, in ways that differ with each format and library. This module
runs itself as that process, with the arguments TASK NAME and the file on standard input.
"""

import json
import os
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from io import BytesIO
from pathlib import Path
from typing import Any, Literal
from zipfile import BadZipFile, ZipFile

from loadplan.core.errors import InputError, needing
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.files import format_of, read_file

_LONGEST_TEXT = 2_000_000
_LARGEST_XML = 10_000_000
_MARKUP = (".xml", ".rels", ".html", ".xhtml")
_MOST_MEMORY = 250_000_000
_COPIES_OF_THE_FILE = 5
"""Memory for so many copies of the file itself is allowed on top."""
_MOST_SECONDS = 60

_INSTEAD = "Send a part of it, or ingest it instead."
_TOO_LONG = f"its text is over {_LONGEST_TEXT:,} characters. {_INSTEAD}"
_TOO_MUCH_MEMORY = f"reading it takes over {_MOST_MEMORY:,} bytes of memory. {_INSTEAD}"

Task = Literal["text", "pages"]


def text_of(name: str, data: bytes) -> str:
    """Return the text of a user's file, or raise `InputError` with the reason."""
    is_all_text = format_of(name) != "converted" or name.lower().endswith((".csv", ".tsv"))
    if is_all_text and len(data.decode(errors="replace")) > _LONGEST_TEXT:
        raise InputError(_TOO_LONG)
    if _xml_size(data) > _LARGEST_XML:
        raise InputError(f"it unpacks to over {_LARGEST_XML:,} bytes of XML. {_INSTEAD}")

    is_plain = format_of(name) == "page"
    return _text(name, data) if is_plain else str(_in_own_process("text", name, data))


def pages_of(data: bytes) -> int:
    """Return the number of pages of a user's PDF, or 0 if it cannot be opened."""
    try:
        return int(_in_own_process("pages", "", data))
    except InputError:
        return 0


def _xml_size(data: bytes) -> int:
    try:
        members = ZipFile(BytesIO(data)).infolist()
    except (BadZipFile, NotImplementedError, ValueError):
        return 0
    return sum(each.file_size for each in members if each.filename.endswith(_MARKUP))


def _text(name: str, data: bytes) -> str:
    sources = read_file(Path(name), data, lambda own: own, SourceBuilder())
    text = "\n\n".join(source.text for source in sources).strip()
    if len(text) > _LONGEST_TEXT:
        raise InputError(_TOO_LONG)
    return text


def _in_own_process(task: Task, name: str, data: bytes) -> Any:
    # NumPy would take memory for each core.
    settings = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__, task, name],
            input=data,
            capture_output=True,
            env=os.environ | settings,
            timeout=_MOST_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"reading it takes over {_MOST_SECONDS} seconds. {_INSTEAD}") from None

    if child.returncode:  # A library in C or Rust aborts when it is refused memory.
        raise InputError(f"it is damaged, or {_TOO_MUCH_MEMORY}")
    answer = json.loads(child.stdout)
    if "error" in answer:
        raise InputError(answer["error"])
    return answer["value"]


def _main(task: str, name: str) -> dict[str, Any]:
    data = sys.stdin.buffer.read()
    with suppress(ImportError, ValueError):  # Windows has no limits, and ours may be lower already.
        import resource

        most = _MOST_MEMORY + _COPIES_OF_THE_FILE * len(data)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))

    try:
        if task == "text":
            return {"value": _text(name, data)}

        with needing("formats", "reading it"):
            from loadplan.ingest.formats.pdf import page_count

        return {"value": page_count(data)}
    except (InputError, MemoryError) as error:
        is_memory = any(isinstance(each, MemoryError) for each in (error, error.__context__))
        return {"error": _TOO_MUCH_MEMORY if is_memory else str(error)}


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        result = _main(*sys.argv[1:])
    json.dump(result, sys.stdout)

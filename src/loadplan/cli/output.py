"""Printing. Whatever a document or a model wrote stays text: no markup, no escape codes."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from datetime import datetime
from enum import IntEnum
from io import StringIO
from textwrap import indent
from typing import TYPE_CHECKING, Any, TypeVar

from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from loadplan.core.record import Record


R = TypeVar("R", bound="Record")

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_PIPED_WIDTH = 160

STYLES = {
    "answered": "green",
    "missing_evidence": "yellow",
    "conflicting_evidence": "magenta",
    "refused": "red",
    "queued": "blue",
    "paused": "cyan",
    "failed": "red",
    "interrupted": "red",
}


class Exit(IntEnum):
    OK = 0
    ERROR = 1
    MISSING_EVIDENCE = 3
    CONFLICTING_EVIDENCE = 4
    REFUSED = 5
    PAUSED = 6
    BELOW_THRESHOLD = 7
    TRY_AGAIN = 75


def text(value: object, style: str = "") -> Text:
    return value if isinstance(value, Text) else Text(_CONTROL.sub("", str(value)), style=style)


def say(*parts: object, style: str = "") -> None:
    Console(soft_wrap=True).print(Text.assemble(*(text(part, style) for part in parts)))


@contextmanager
def indented() -> Iterator[None]:
    """Indent all that is printed meanwhile. Its styles are lost, as in a pipe."""
    with redirect_stdout(StringIO()) as printed:
        yield
    print(indent(printed.getvalue(), "    "), end="")


def complain(message: str) -> None:
    Console(stderr=True, soft_wrap=True).print(text(message))


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, default=str))


def report(result: Any, sentence: str, as_json: bool) -> None:
    if as_json:
        print_json(result)
    else:
        say(sentence)


def print_listing(
    listed: Iterable[R], columns: Mapping[str, Callable[[R], object]], if_none: str, as_json: bool
) -> None:
    """Print records whole as JSON, or as a table. Each column has a heading, and gives a cell."""
    rows = list(listed)
    if as_json:
        print_json([row.plain() for row in rows])
    elif rows:
        print_table(list(columns), ([cell(row) for cell in columns.values()] for row in rows))
    else:
        say(if_none)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print rows. A heading that ends in `#` marks a column of numbers."""
    table = Table(box=None, pad_edge=False, header_style="bold")
    for heading in headings:
        numbers = heading.endswith("#")
        table.add_column(
            heading.rstrip("#"), justify="right" if numbers else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*map(text, row))

    console = Console()
    if not console.is_terminal:
        console.width = _PIPED_WIDTH
    with console.capture() as printed:
        console.print(table)
    print("\n".join(line.rstrip() for line in printed.get().splitlines()))


def shorten(words: str, width: int) -> str:
    line = " ".join(words[: width * 4].split())
    return line if len(line) <= width else line[: width - 1] + "…"


def local_time(moment: datetime) -> str:
    return moment.astimezone().strftime("%Y-%m-%d %H:%M:%S")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

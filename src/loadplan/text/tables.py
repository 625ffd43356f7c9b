"""Reads JSON and Markdown as tables, in which each value has a record and a field."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from loadplan.core.values import spelled, structured
from loadplan.text.figures import RECENT_YEAR, Figure, figures
from loadplan.text.structure import blocks, cells

LONGEST_VALUE = 120
"""Characters. A longer value is prose."""

_KEY_JOINT = re.compile(r"_|(?<=[a-z])(?=[A-Z][a-z])")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_MOST_HEADER_ROWS = 4


class Column(NamedTuple):
    name: str
    group: str = ""
    """The keys of the objects that it stands in."""
    place: int = 0


@dataclass(frozen=True, eq=False)
class Cell:
    """A value. The records in a list share the cells of the object that holds the list."""

    text: str

    @cached_property
    def figure(self) -> Figure | None:
        """The number or date, if that is all that it holds. Accounts write -5 as "(5)"."""
        found = figures(re.sub(r"^\W*?\([$€£ ]*(\d[^()]*)\)", r"-\1", self.text))
        is_one = len(found) == 1 or (len(found) == 2 and found[1].kind == "date")
        if not is_one or found[0].kind == "identifier" or not re.search(r"\d", found[0].text):
            return None
        rest = self.text.replace(found[0].text.lstrip("-"), "")
        return found[0] if len(re.findall(r"[^\W\d_]{2,}", rest)) <= bool(found[0].units) else None

    @cached_property
    def number(self) -> float | None:
        return float(self.figure.values[0]) if self.figure and self.figure.values else None

    @property
    def flag(self) -> bool | None:
        return _FLAGS.get(self.text.lower())


Row = dict[Column, Cell]


@dataclass(eq=False)
class Table:
    caption: str
    rows: list[Row] = field(default_factory=list)


def key_words(key: str) -> str:
    """Spell `unit_price` and `unitPrice` as words."""
    return _KEY_JOINT.sub(" ", key)


def json_tables(value: Any, about: Mapping[str, Any]) -> list[Table]:
    """Return a table for each list of objects. Each row also gets the values in `about`."""
    tables: dict[str, Table] = {}

    def add(record: dict[str, Any], path: str, inherited: Row) -> None:
        row: Row = {}
        lists = list(_flatten(record, path, row))
        if row:
            row |= {column: cell for column, cell in inherited.items() if column not in row}
            tables.setdefault(path, Table(path)).rows.append(row)
        for below, members in lists:
            # A journey's `origin` is that of its first leg, and says nothing of the others.
            own = {(key_words(key), str(each)) for m in members for key, each in m.items()}
            shared = {c: v for c, v in (row or inherited).items() if (c.name, v.text) not in own}
            for member in members:
                add(member, below, shared)

    given = {key: each for key, each in about.items() if len(str(each).split()) == 1}
    add({"": value}, "", {Column(key_words(key)): Cell(str(each)) for key, each in given.items()})
    return list(tables.values())


def _flatten(record: dict[str, Any], path: str, row: Row) -> Iterator[tuple[str, list[Any]]]:
    """Put an object's values in the row, and yield the lists of objects in it."""
    for key, value in record.items():
        name = key_words(key)
        below = f"{path} {name}".strip()
        if members := _records(value, record):
            yield below, members
        elif isinstance(value, dict):
            yield from _flatten(value, below, row)
        elif isinstance(value, list):
            if value is not _header(record):
                row[Column(name, path)] = Cell(", ".join(map(spelled, value)))
        else:
            row[Column(name, path)] = Cell("" if value is None else spelled(value))


def _records(value: Any, parent: dict[str, Any]) -> list[dict[str, Any]]:
    """Return the objects of a list, of a mapping by key, or of rows beside their column names."""
    if isinstance(value, dict):
        members = list(value.values())
        is_by_key = len(members) > 1 and all(
            isinstance(each, dict) and each.keys() == members[0].keys() for each in members
        )
        if not is_by_key:
            return []
        return [each if key in each.values() else {"": key} | each for key, each in value.items()]

    members = value if isinstance(value, list) else []
    if members and all(isinstance(each, list) for each in members) and (names := _header(parent)):
        return [dict(zip(map(str, names), each, strict=False)) for each in members]
    return [each for each in members if isinstance(each, dict)]


def _header(record: dict[str, Any]) -> list[Any]:
    """Return the names in `{"columns": [...], "rows": [[...], ...]}`, whatever its keys."""
    lists = {type(each[0]): each for each in record.values() if isinstance(each, list) and each}
    return lists.get(str, []) if list in lists else []


def text_tables(text: str) -> list[Table]:
    """Return the Markdown tables in a text, and its lines of JSON as one more."""
    objects = [structured(line) for line in text.splitlines() if line.startswith("{")]
    found = json_tables(list(filter(None, objects)), {})
    caption = ""
    for block in blocks(text) if "|" in text else ():
        if block.form == "table":
            lines = [text[slice(*span)] for span in (block.lead_in, *block.members) if span]
            # A bare listing has no ruler, and no bar at the start of its header.
            if block.lead_in or not re.search(r"^\||\d", lines[0]):
                found.append(_markdown_table(caption, list(map(cells, lines))))
        caption = text[slice(*block.members[-1])]
    return found


def _markdown_table(caption: str, lines: list[list[str]]) -> Table:
    """Make a table of rows of cells.

    A report's header may go on below the ruler, in rows that have no label or only years.
    """
    depth = 1
    for label, *rest in lines[1:_MOST_HEADER_ROWS]:
        amounts = [each for each in rest if Cell(each).number and not RECENT_YEAR.fullmatch(each)]
        if amounts or (
            label and not (rest and all(map(RECENT_YEAR.search, rest)) and not lines[0][0])
        ):
            break
        depth += 1

    names = map(" ".join, zip_longest(*lines[:depth], fillvalue=""))
    columns = [Column(name.strip(), "", place) for place, name in enumerate(names)]
    rows = [dict(zip(columns, map(Cell, line), strict=False)) for line in lines[depth:]]
    return Table(caption, rows)

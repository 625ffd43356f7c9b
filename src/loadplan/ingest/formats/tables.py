"""Reads CSV, and writes any grid of cells as a Markdown table that knows its row numbers."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from io import StringIO
from itertools import islice

from loadplan.core.errors import InputError
from loadplan.core.fields import field_name
from loadplan.ingest.formats.draft import SourceBuilder, check_length
from loadplan.ingest.formats.text import decode

_DELIMITERS = ",;\t|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[ \t,;]*\n', re.IGNORECASE)
_WITH_COMMAS = re.compile(r"-?[\d.]+(,\d+)*")
_ROWS_SAMPLED = 50


def markdown(rows: Sequence[Sequence[str]]) -> str:
    """Write rows as a table, one to a line. The first is its header."""
    width = max(map(len, rows))

    def line(row: Sequence[str]) -> str:
        cells = [" ".join(cell.split()).replace("|", "\\|") for cell in row]
        return f"| {' | '.join(cells + [''] * (width - len(cells)))} |"

    return "\n".join([line(rows[0]), line(["---"] * width), *map(line, rows[1:])])


def add_grid(draft: SourceBuilder, grid: Iterable[Sequence[str]], name: str = "") -> None:
    """Add a sheet without its empty rows and columns. Titles above its header become prose."""
    rows: dict[int, dict[int, str]] = {}
    size = 0
    for number, row in enumerate(grid, start=1):
        if filled := {column: cell for column, cell in enumerate(row) if cell.strip()}:
            rows[number] = filled
            size += sum(len(cell) + 3 for cell in filled.values())
            check_length(size)
    if not rows:
        return

    widest = max(map(len, islice(rows.values(), _ROWS_SAMPLED)))
    header = next(number for number, row in rows.items() if len(row) > widest / 2)
    above = {number: row for number, row in rows.items() if number < header}
    titles = "\n".join(" ".join(" ".join(row.values()).split()) for row in above.values())
    draft.add(titles, name, "plain", rows=tuple(above))

    numbers = [number for number in rows if number >= header]
    columns = sorted({column for number in numbers for column in rows[number]})
    check_length(3 * len(numbers) * len(columns))
    table = [[rows[number].get(column, "") for column in columns] for number in numbers]
    draft.add(markdown(table), name, "table", rows=(header, *numbers))

    if {"tenant", "roles"} & set(map(field_name, table[0])):
        draft.notes.append(
            "its tenant or roles column is only text, and restricts no row. JSONL rows can."
        )


def read_csv(data: bytes, draft: SourceBuilder) -> None:
    text = decode(data, draft)
    if hint := _EXCEL_HINT.match(text):
        text, delimiter = text[hint.end() :], hint[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _regularity(text, delimiter))

    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[list[str]] = []
    try:
        for row in reader:
            rows.append(row)
    except csv.Error as error:
        raise InputError(
            f"row {len(rows) + 1}: {error}. Look for a stray or unclosed quotation mark."
        ) from None
    add_grid(draft, rows)

    figures = [delimiter.join(row) for row in rows[1:] if row]
    was_cut = any("," in figure for figure in figures) and max(map(len, rows)) > len(rows[0]) == 1
    if was_cut and all(map(_WITH_COMMAS.fullmatch, figures)):
        draft.notes.append(
            "its figures were cut at their commas. If it has one column, put quotes round them."
        )

    widths = Counter(len(row) for row in rows if len(row) > 1)
    usual = max(widths, key=widths.__getitem__, default=1)
    for number, row in enumerate(rows, start=1):
        if any(cell.strip() for cell in row[usual:]):
            draft.notes.append(
                f"row {number} has more cells than the others, so its columns may have slipped. "
                f"Put quotes round values that hold {delimiter!r}."
            )
            break


def _regularity(text: str, delimiter: str) -> tuple[int, int]:
    """Say how many of the first rows a delimiter cuts into equally many cells, and how many."""
    reader = csv.reader(StringIO(text[:100_000]), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in islice(reader, _ROWS_SAMPLED) if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))

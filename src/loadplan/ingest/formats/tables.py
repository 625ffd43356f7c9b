"""Reads CSV, and writes any grid of cells as a Markdown table that knows its row numbers."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from io import StringIO
from itertools import accumulate, islice, zip_longest

from loadplan.core.errors import InputError
from loadplan.core.fields import field_name
from loadplan.ingest.formats.draft import SourceBuilder, check_length, decode

_DELIMITERS = ",;\t|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[ \t,;]*\n', re.IGNORECASE)
_WITH_COMMAS = re.compile(r"-?[\d.]+(,\d+)*")
_FIGURE = re.compile(r"(?:[A-Z]{0,3}[^\w\s]{1,2} ?|[A-Z]{3} )?\d[\d\s.,:/'’-]*+\S{0,4}")
_YEAR = re.compile(r"(?:19|20)\d\d(?:[/-]\d\d)?")
_ROWS_SAMPLED = 50
_MOST_HEADER_ROWS = 3


def markdown(rows: Sequence[Sequence[str]]) -> str:
    """Write rows as a table, one to a line. The first is its header."""
    width = max(map(len, rows))

    def line(row: Sequence[str]) -> str:
        cells = [" ".join(cell.split()).replace("|", "\\|") for cell in row]
        return f"| {' | '.join(cells + [''] * (width - len(cells)))} |"

    return "\n".join([line(rows[0]), line(["---"] * width), *map(line, rows[1:])])


def with_one_header(rows: list[list[str]]) -> list[list[str]]:
    """Join a header of several rows, such as years above quarters, into one."""
    for _ in range(_MOST_HEADER_ROWS - 1):
        if len(rows) < 3 or any(map(is_figure, rows[1])):
            break
        upper, lower = rows[0], rows[1] + [""] * (len(rows[0]) - len(rows[1]))
        upper = upper + [""] * (len(lower) - len(upper))
        # A label over several columns is repeated if it is merged, and else followed by blanks.
        spread = list(accumulate(upper, _or_left))
        groups = [at for at in range(1, len(upper)) if spread[at] and spread[at] == spread[at - 1]]
        is_merged = any(upper[at] for at in groups)
        has_figures = any(map(is_figure, rows[2])) or len(set(upper)) == 1
        is_divided = all(lower[at] and lower[at] != lower[at - 1] for at in groups)
        if not (groups and is_divided and (is_merged or has_figures)):
            break
        header = [
            " ".join(dict.fromkeys(filter(None, pair))) for pair in zip(spread, lower, strict=True)
        ]
        rows = [header, *rows[2:]]
    return rows


def is_new_header(row: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """Say whether a row has no figure, and words where the rows above it have figures."""
    if any(map(is_figure, row)):
        return False
    columns = zip_longest(*body[-_ROWS_SAMPLED:], fillvalue="")
    return any(
        len(cell) > 1 and 2 * sum(map(is_figure, column)) > len(column)
        for cell, column in zip(row, columns, strict=False)
    )


def add_grid(
    draft: SourceBuilder, grid: Iterable[tuple[int, Sequence[str]]], name: str = ""
) -> None:
    """Add each table of a sheet, given as numbered rows, without its empty rows and columns."""
    rows: dict[int, list[str]] = {}
    size = blanks = 0
    for number, given in grid:
        row = [cell.strip() for cell in given]
        while row and not row[-1]:
            row.pop()
        if row and _starts_a_table(row, rows, blanks):
            # A title that was taken for a row belongs to the table below it.
            titles = dict([rows.popitem()]) if _width(rows[next(reversed(rows))]) == 1 else {}
            _add_table(draft, rows, name)
            rows = titles
        if row:
            rows[number] = row
            size += sum(len(cell) + 3 for cell in row)
            check_length(size)
        if _width(row) != 1:
            blanks = 0 if row else blanks + 1
    _add_table(draft, rows, name)


def _starts_a_table(row: list[str], rows: dict[int, list[str]], blanks: int) -> bool:
    """Say whether a row opens a new table. After one empty row, it must look like a header."""
    if not blanks or _width(row) < 2:
        return False
    body = [each for each in islice(reversed(rows.values()), _ROWS_SAMPLED) if _width(each) > 1]
    if len(body) < 2 or any(map(is_figure, row)):
        return False
    has_title = _width(rows[next(reversed(rows))]) == 1
    return (
        is_new_header(row, body[:-1])
        or blanks > 1
        or has_title
        or row[0] == body[-1][0] != body[0][0]
    )


def _add_table(draft: SourceBuilder, rows: dict[int, list[str]], name: str) -> None:
    """Add rows as one table, and the titles above its header as prose."""
    if not rows:
        return

    def filled(row: list[str]) -> int:
        return sum(map(bool, row)) if _width(row) > 1 else 1

    numbers = list(rows)
    widest = max(map(filled, islice(rows.values(), _ROWS_SAMPLED)))
    first = next(at for at, number in enumerate(numbers) if filled(rows[number]) > widest / 2)
    if first and numbers[first - 1] == numbers[first] - 1 and _width(rows[numbers[first - 1]]) > 1:
        top = [rows[number] for number in numbers[first - 1 : first + 2]]
        is_label = top[0][0].endswith(":")
        first -= not is_label and len(with_one_header(top)) < len(top)

    titles = (" ".join(" ".join(dict.fromkeys(rows[n])).split()) for n in numbers[:first])
    draft.add("\n".join(titles), name, "plain", rows=tuple(numbers[:first]))

    numbers = numbers[first:]
    columns = sorted({at for number in numbers for at, cell in enumerate(rows[number]) if cell})
    check_length(3 * len(numbers) * len(columns))
    table = [[rows[n][at] if at < len(rows[n]) else "" for at in columns] for n in numbers]
    table = with_one_header(table)
    body = numbers[len(numbers) - len(table) + 1 :]
    draft.add(markdown(table), name, "table", rows=(numbers[0], numbers[0], *body))

    if {"tenant", "roles", "deny"} & set(map(field_name, table[0])):
        draft.notes.append(
            "its tenant, roles or deny column is only text, and restricts no row. JSONL rows can."
        )


def _or_left(left: str, cell: str) -> str:
    return cell or left


def _width(row: Sequence[str]) -> int:
    """Return how many different texts a row has. A merged title has one."""
    return len(set(row) - {""})


def is_figure(cell: str) -> bool:
    """Say whether a cell is a number other than a year, which may be a column's name."""
    return bool(_FIGURE.fullmatch(cell.strip("~"))) and not _YEAR.fullmatch(cell)


def read_csv(data: bytes, draft: SourceBuilder) -> None:
    text = decode(data, draft)
    if hint := _EXCEL_HINT.match(text):
        text, delimiter = text[hint.end() :], hint[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _regularity(text, delimiter))

    rows = _tab_separated(text) if delimiter == "\t" else _quoted(text, delimiter)
    add_grid(draft, enumerate(rows, start=1))
    draft.originals.append(text.replace(delimiter, " "))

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


def _quoted(text: str, delimiter: str) -> list[list[str]]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[list[str]] = []
    try:
        for row in reader:
            rows.append(row)
    except csv.Error as error:
        raise InputError(
            f"row {len(rows) + 1}: {error}. Look for a stray or unclosed quotation mark."
        ) from None
    return rows


def _tab_separated(text: str) -> list[list[str]]:
    """Return the rows of a TSV. Spreadsheets quote its cells, and most other programs do not."""
    with suppress(InputError):
        rows = _quoted(text, "\t")
        swallows_a_row = any("\t" in cell and "\n" in cell for row in rows for cell in row)
        if not swallows_a_row:
            return rows
    return [line.split("\t") for line in text.split("\n")]


def _regularity(text: str, delimiter: str) -> tuple[int, int]:
    """Say how many of the first rows a delimiter cuts into equally many cells, and how many."""
    sample = text[:100_000]
    if delimiter == "\t":
        reader: Iterable[list[str]] = _tab_separated(sample)
    else:
        reader = csv.reader(StringIO(sample), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in islice(reader, _ROWS_SAMPLED) if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))

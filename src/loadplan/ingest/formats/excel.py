"""Reads a workbook through anydoc, which gives each cell's value as Excel shows it.

Text boxes and cell notes are kept. Hidden sheets, rows and columns are left out.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import count, islice
from typing import Any
from zipfile import ZipFile

from lxml import etree

from loadplan.ingest.formats import marks
from loadplan.ingest.formats.draft import SourceBuilder, check_length
from loadplan.ingest.formats.office import (
    convert,
    grid_of,
    open_package,
    parse_xml,
    plain_text,
    related,
)
from loadplan.ingest.formats.tables import add_grid

Place = tuple[int, int]
"""A row and a column, counted from 1."""

_IS_ON = ("1", "true")
_STRINGS = ("s", "str", "inlineStr")
_LAST_COLUMN = 16_384
_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?(\d+)")
_LINK_FORMULA = re.compile(r'HYPERLINK\("([^"]+)"\s*[,)]', re.IGNORECASE)


def read_xlsx(data: bytes, draft: SourceBuilder) -> None:
    package = open_package(data, draft)
    book = _Workbook(package)
    sheets = {name: _Sheet(book, name, part) for name, part in _visible(package, draft)}
    unread = [name for name, sheet in sheets.items() if sheet.first_row]

    # A workbook with one sheet gives no heading.
    name = next(iter(unread), "")
    for block in convert(data, "xlsx").blocks:
        if block.kind == "heading":
            said = _text([block]).split()
            name = next((each for each in sheets if each.split() == said), name)
        elif block.kind == "table":
            add_grid(draft, sheets[name].rows(grid_of(block.table, _text)), f"sheet {name}")
            unread = [each for each in unread if each != name]

    for sheet in sheets.values():
        draft.add("\n\n".join(sheet.remarks()), f"sheet {sheet.name}, notes", "plain")
        draft.originals.append(" ".join(sheet.originals))
        draft.notes += sheet.notes()
    draft.notes += [f"nothing could be read of sheet {name}." for name in unread]
    if book.may_strike_by_rule:
        draft.notes.append("cells that its conditional formats strike out are not marked as such.")


def _text(blocks: Sequence[Any]) -> str:
    if len(blocks) == 1 and len(inlines := blocks[0].content or []) == 1:  # As nearly all cells.
        return inlines[0].text or _without_text(inlines[0])
    return " ".join(_words(block.content or ()) for block in blocks)


def _words(inlines: Sequence[Any]) -> str:
    return "".join(inline.text or _without_text(inline) for inline in inlines)


def _without_text(inline: Any) -> str:
    if inline.kind == "checkbox":
        return marks.TICKED if inline.checked else marks.UNTICKED
    return _words(inline.content or ()) or " "


def _visible(package: ZipFile, draft: SourceBuilder) -> Iterator[tuple[str, str]]:
    """Yield the name and the part of each sheet that is not hidden."""
    parts = related(package, "xl/workbook.xml")
    for sheet in parse_xml(package, "xl/workbook.xml").iterfind(".//{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            yield sheet.get("name"), parts[_link_id(sheet)][1]
        else:
            draft.notes.append(f"sheet {sheet.get('name')} is hidden, so it was left out.")


class _Workbook:
    """The strings and the styles that a workbook's sheets share."""

    def __init__(self, package: ZipFile) -> None:
        self.package = package
        parts = dict(related(package, "xl/workbook.xml").values())

        styles = parse_xml(package, parts.get("styles", ""))
        fonts = styles.findall("{*}fonts/{*}font")
        special = {str(at): font for at, font in enumerate(fonts) if _changes_text(font)}
        self.fonts = {
            str(at): special[style.get("fontId")]
            for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
            if style.get("fontId") in special
        }
        """The font of each style whose font changes what a cell says."""
        self.may_strike_by_rule = any(map(_is_struck, styles.iterfind("{*}dxfs/{*}dxf/{*}font")))

        self.length = 0
        """That of the shared strings in the cells that have been seen."""
        self.strings: list[str] = []
        self.rich: dict[int, Any] = {}
        """The strings whose runs have fonts of their own."""
        for string in _elements(package, parts.get("sharedStrings", ""), "{*}si"):
            self.strings.append(_plain(string))
            if _has_runs(string):
                self.rich[len(self.strings) - 1] = string
            else:
                string.clear()


class _Sheet:
    """What anydoc does not tell of a sheet: where its cells stand, their fonts, links and notes."""

    def __init__(self, book: _Workbook, name: str, part: str) -> None:
        self.name = name
        self.first_row = 0
        self.originals: list[str] = []
        self._book = book
        self._links = related(book.package, part)
        self._first_column = _LAST_COLUMN
        self._landmark: tuple[Place, list[str]] | None = None
        """The first cell that holds words, and those words."""
        self._hidden_rows: set[int] = set()
        self._hidden_columns: set[int] = set()
        self._unsaved = ""
        self._fonts: dict[Place, Any] = {}
        self._rich: dict[Place, str] = {}
        self._addresses: dict[Place, str] = {}
        self._labels: dict[Place, str] = {}
        self._cell_notes = dict(self._read_cell_notes())

        number = 0
        for element in _elements(book.package, part, "{*}row", "{*}col", "{*}hyperlink"):
            is_hidden = element.get("hidden") in _IS_ON
            if element.tag.endswith("row"):
                number = int(element.get("r") or number + 1)
                if is_hidden:
                    self._hidden_rows.add(number)
                else:
                    self._survey(element, number)
                    check_length(book.length)
            elif is_hidden:
                last = min(int(element.get("max")), _LAST_COLUMN)
                self._hidden_columns.update(range(int(element.get("min")), last + 1))
            elif link := self._links.get(_link_id(element)):
                fragment = f"#{element.get('location')}" if element.get("location") else ""
                self._addresses[_place(element.get("ref"))] = link[1] + fragment
            element.clear()

    def _survey(self, row: Any, number: int) -> None:
        book, column = self._book, 0
        for cell in row.iterchildren("{*}c"):
            reference = cell.get("r")
            column = _column(reference.rstrip("0123456789")) if reference else column + 1
            if column in self._hidden_columns or not len(cell):
                continue

            kind, value = cell.get("t"), cell[0]
            if value.tag.endswith("}f"):
                formula, value = value, cell.find("{*}v")
                if link := _LINK_FORMULA.search(formula.text or ""):
                    self._addresses[number, column] = link[1]
                if value is None or not value.text:
                    if kind != "str":
                        self._unsaved = self._unsaved or reference or f"row {number}"
                    continue

            text, rich = value.text or "", None
            if kind == "s" and text:
                text, rich = book.strings[int(text)], book.rich.get(int(text))
            elif kind == "inlineStr":
                text, rich = _plain(value), value if _has_runs(value) else None
            # Many cells may name one long string, which anydoc would copy for each.
            book.length += len(text) if kind == "s" else 0
            if not text or text.isspace():
                continue

            self.first_row = self.first_row or number
            if column < self._first_column:
                self._first_column = column
            if not self._landmark and kind in _STRINGS and any(map(str.isalpha, text)):
                self._landmark = (number, column), text.split()
            font = book.fonts.get(cell.get("s", "0")) if book.fonts else None
            if rich is not None:
                text = self._rich[number, column] = _rich_text(rich, font)
            elif font is not None:
                self._fonts[number, column] = font
                text = _in_font(text, font)
            if kind in _STRINGS:  # A number is stored as its format shows it.
                self.originals.append(text)

    def rows(self, grid: list[list[str]]) -> Iterable[tuple[int, list[str]]]:
        """Number anydoc's rows, which skip hidden ones, and write out their fonts and links."""
        (number, column), (row_index, column_index) = self._known_cell(grid)
        rows = dict(zip(_numbering(number, row_index, self._hidden_rows), grid, strict=False))
        shown = _numbering(column, column_index, self._hidden_columns)
        columns = dict(zip(shown, range(max(map(len, grid), default=0)), strict=False))

        for place in {*self._fonts, *self._rich, *self._addresses, *self._cell_notes}:
            row, at = rows.get(place[0], []), columns.get(place[1], _LAST_COLUMN)
            if at >= len(row):
                continue
            if place in self._cell_notes:
                label = next(filter(None, row), "")
                self._labels[place] = ", ".join(dict.fromkeys(filter(None, (label, row[at]))))

            if place in self._fonts:
                row[at] = _in_font(row[at], self._fonts[place])
            row[at] = self._rich.get(place, row[at])
            row[at] += marks.address_after(row[at], self._addresses.get(place, ""))
        return rows.items()

    def _known_cell(self, grid: list[list[str]]) -> tuple[Place, tuple[int, int]]:
        """Return one cell's place in the sheet and in the grid, which may start anywhere."""
        if self._landmark:
            place, words = self._landmark
            for row_index, row in enumerate(grid):
                for column_index, cell in enumerate(row):
                    if cell.split() == words:
                        return place, (row_index, column_index)
        return (self.first_row, self._first_column), (0, 0)

    def remarks(self) -> Iterator[str]:
        """Yield the sheet's text boxes, and the note of each cell that is not hidden."""
        for drawing in self._parts("drawing"):
            for shape in drawing.iter("{*}sp"):
                is_hidden = any(e.get("hidden") in _IS_ON for e in shape.iter("{*}cNvPr"))
                is_copy = next(shape.iterancestors("{*}Fallback"), None) is not None
                if not (is_hidden or is_copy) and (text := plain_text(shape).strip()):
                    yield re.sub(r"\n+", "\n", text)

        for place, (reference, text) in self._cell_notes.items():
            if place[0] not in self._hidden_rows and place[1] not in self._hidden_columns:
                label = f" ({self._labels[place]})" if self._labels.get(place) else ""
                yield f"Note on {reference}{label}: {' '.join(text.split())}"

    def notes(self) -> Iterator[str]:
        """Yield what the report must say of the sheet."""
        if self._unsaved:
            yield (
                f"sheet {self.name} has formulas with no saved result, first in {self._unsaved}. "
                "They were left empty: open and save the file in a spreadsheet program."
            )
        if self._hidden_rows or self._hidden_columns:
            yield f"sheet {self.name} has hidden or filtered rows or columns, which were left out."
        kinds = {kind for kind, _ in self._links.values()}
        if "threadedComment" in kinds:
            yield f"the comments on sheet {self.name} were left out."
        if kinds & {"oleObject", "package"}:
            yield f"sheet {self.name} has an embedded file, which is not read."

    def _read_cell_notes(self) -> Iterator[tuple[Place, tuple[str, str]]]:
        for part in self._parts("comments"):
            # Excel also writes each discussion as a note, under an author of this form.
            authors = [author.text or "" for author in part.iter("{*}author")]
            discussions = {str(at) for at, name in enumerate(authors) if name.startswith("tc=")}
            for note in part.iter("{*}comment"):
                text = "".join(map(_rich_text, note.iterfind("{*}text")))
                if text.strip() and note.get("authorId") not in discussions:
                    yield _place(note.get("ref")), (note.get("ref"), text)

    def _parts(self, wanted: str) -> Iterator[Any]:
        names = (name for kind, name in self._links.values() if kind == wanted)
        return (parse_xml(self._book.package, name) for name in names)


def _numbering(number: int, index: int, hidden: set[int]) -> Iterator[int]:
    """Yield the numbers of the rows or columns that are shown, with `number` at this index."""
    backwards = (n for n in count(number, -1) if n not in hidden)
    first = next(islice(backwards, index, None))
    return (n for n in count(first) if n not in hidden)


def _elements(package: ZipFile, name: str, *tags: str) -> Iterator[Any]:
    """Yield these elements of a member as they are parsed, if there is such a member."""
    if name in package.NameToInfo:
        with package.open(name) as markup:
            for _, element in etree.iterparse(markup, tag=tags, resolve_entities=False):
                yield element


def _link_id(element: Any) -> str:
    return next((value for name, value in element.items() if name.endswith("}id")), "")


def _place(reference: str) -> Place:
    """Return the place of a cell, or of the first cell of a range."""
    found = _REFERENCE.match(reference)
    return (int(found[2]), _column(found[1])) if found else (0, 0)


@lru_cache(maxsize=_LAST_COLUMN)
def _column(letters: str) -> int:
    return reduce(lambda number, letter: 26 * number + ord(letter) - ord("A") + 1, letters, 0)


def _plain(string: Any) -> str:
    """Return a string's text, without its furigana."""
    if len(string) == 1 and not len(only := string[0]):
        return _unescaped(only.text)
    return "".join(_unescaped(text.text) for text in _texts(string))


def _texts(string: Any) -> list[Any]:
    return [*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t")]


def _unescaped(text: str | None) -> str:
    """Decode characters that are written as `_x000D_`."""
    if not text or "_x" not in text:
        return text or ""
    return re.sub(r"_x([\dA-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)


def _has_runs(string: Any) -> bool:
    """Say whether parts of a string have fonts of their own."""
    return len(string) > 0 and len(string[-1]) > 0 and string.find("{*}r") is not None


def _rich_text(string: Any, cell_font: Any = None) -> str:
    written = []
    for text in _texts(string):
        own = text.getparent().find("{*}rPr")
        font = cell_font if own is None else own
        words = _unescaped(text.text)
        written.append(words if font is None else _in_font(words, font))
    return "".join(written)


def _in_font(text: str, font: Any) -> str:
    """Return a text as a font shows it: as symbols, raised, or struck out."""
    text = marks.in_font(text, _setting(font, "name") or _setting(font, "rFont"))
    if _setting(font, "vertAlign") == "superscript":
        text = marks.raised(text)
    return marks.struck(text) if _is_struck(font) else text


def _changes_text(font: Any) -> bool:
    return _in_font("m", font) != "m"


def _is_struck(font: Any) -> bool:
    return any(each.get("val", "1") in _IS_ON for each in font.iterfind("{*}strike"))


def _setting(font: Any, name: str) -> str:
    found = font.find(f"{{*}}{name}")
    return "" if found is None else found.get("val", "")

"""Reads one page of a PDF through PDFium: its lines, ruled tables, form values and images."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from ctypes import POINTER, c_float, c_ushort, cast, create_string_buffer
from functools import partial
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from loadplan.ingest.formats.pdf_tables import Grid, Point, find_grids

SOFT_HYPHEN = "\u00ad"
"""Stands where a word was broken at the end of a line."""

_LINE = re.compile(r"[^\r\n]+")
_AFTER_A_WORD = re.compile(r"(?<=[^\W_])\d|(?<=\d[., ])\d")
_ALEF_LAM = re.compile("[اأإآ]ل")
_RAISED = dict(zip("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", strict=True))
_MOST_SEGMENTS = 20_000
_LABEL_WIDTH = 250
_BOXES = (pdfium.FPDF_FORMFIELD_CHECKBOX, pdfium.FPDF_FORMFIELD_RADIOBUTTON)


class Line(NamedTuple):
    text: str
    top: float
    bottom: float
    """As shares of the page's height."""


class Table(NamedTuple):
    rows: list[list[str]]
    grid: Grid
    bottom: float


class PageReader:
    def __init__(self, page: Any) -> None:
        self._page = page
        self._text = page.get_textpage()
        self._turns = page.get_rotation() // 90
        self._box = page.get_bbox()
        self._height = page.get_height() or 1

        self.images: list[Any] = []
        self._paths: list[tuple[Any, list[Any]]] = []
        above: list[Any] = []
        for each in page.get_objects(max_depth=8):
            if each.type == pdfium.FPDF_PAGEOBJ_IMAGE:
                self.images.append(each)
            elif each.type == pdfium.FPDF_PAGEOBJ_FORM:
                above = [*above[: each.level], each.get_matrix()]
            elif each.type == pdfium.FPDF_PAGEOBJ_PATH:
                self._paths.append((each, above[: each.level]))

    def content(self) -> list[Line | Table]:
        """Return the page's lines and tables in reading order."""
        text = self._characters()
        placed: dict[int, Line | Table] = {}
        if text.strip():
            for grid in find_grids(self._rules()):
                text = self._take_table(grid, text, placed)

        for line in _LINE.finditer(text):
            if words := line[0].replace("\0", "").strip():
                first = line.end() - len(line[0].lstrip("\0 \t"))
                ys = [y / self._height for _, y in self._corners(first)]
                placed[first] = Line(words, min(ys), max(ys))
        return [placed[at] for at in sorted(placed)]

    def form_values(self, form: Any) -> Iterator[str]:
        """Yield what was typed or ticked, each after its label."""
        for index in range(pdfium.FPDFPage_GetAnnotCount(self._page)):
            note = pdfium.FPDFPage_GetAnnot(self._page, index)
            try:
                kind = pdfium.FPDFAnnot_GetSubtype(note)
                if pdfium.FPDFAnnot_GetFlags(note) & pdfium.FPDF_ANNOT_FLAG_HIDDEN:
                    continue
                if kind == pdfium.FPDF_ANNOT_FREETEXT:
                    yield _string(partial(pdfium.FPDFAnnot_GetStringValue, note, b"Contents"))
                elif kind == pdfium.FPDF_ANNOT_WIDGET and form:
                    yield self._field(form, note)
            finally:
                pdfium.FPDFPage_CloseAnnot(note)

    def _field(self, form: Any, widget: Any) -> str:
        def read(getter: Any) -> str:
            return _string(partial(getter, form, widget))

        box = pdfium.FS_RECTF()
        pdfium.FPDFAnnot_GetRect(widget, box)
        is_box = pdfium.FPDFAnnot_GetFormFieldType(form, widget) in _BOXES
        name = read(pdfium.FPDFAnnot_GetFormFieldAlternateName)
        if is_box:
            own = read(pdfium.FPDFAnnot_GetFormFieldExportValue)
            mark = "☒" if pdfium.FPDFAnnot_IsChecked(form, widget) else "☐"
            name = name or read(pdfium.FPDFAnnot_GetFormFieldName)
            return f"{mark} {name}" if own in ("", "Yes", "On", "1") else f"{mark} {name}: {own}"

        # The words before a field are its label only if they end with a colon.
        before = self._text.get_text_bounded(box.left - _LABEL_WIDTH, box.bottom, box.left, box.top)
        printed = re.search(r"([^.:\r\n]+):[\s_.]*$", before)
        name = name or (printed and printed[1].strip()) or read(pdfium.FPDFAnnot_GetFormFieldName)
        value = " ".join(read(pdfium.FPDFAnnot_GetFormFieldValue).split())
        return f"{name}: {value}" if value else ""

    def _characters(self) -> str:
        """Return the text with one character for each of PDFium's, so that each has its box."""
        count = self._text.count_chars()
        letters = list(self._text.get_text_range())
        if len(letters) != count:
            codes = (pdfium.FPDFText_GetUnicode(self._text, at) for at in range(count))
            letters = [chr(code) if 0 < code <= 0x10FFFF else "\ufffd" for code in codes]

        text = "".join(letters)
        for match in _AFTER_A_WORD.finditer(text):
            at = match.start()
            if letters[at - 1] in _RAISED.values() or self._is_raised(
                at, at - 1 - (text[at - 1] == " ")
            ):
                letters[at] = _RAISED.get(letters[at], letters[at])
        # One glyph holds both letters, and PDFium turns them round with the rest of the line.
        for match in _ALEF_LAM.finditer(text):
            if self._corners(match.start()) == self._corners(match.start() + 1):
                letters[match.start() : match.end()] = match[0][::-1]
        return "".join(letters).replace("\ufffe", SOFT_HYPHEN).replace("\x02", SOFT_HYPHEN)

    def _is_raised(self, at: int, before: int) -> bool:
        _, low, _, high = self._text.get_charbox(at, loose=True)
        _, base, _, top = self._text.get_charbox(before, loose=True)
        is_smaller = high - low < 0.9 * (top - base)
        return bool(not self._turns and is_smaller and 0.2 * (top - base) < low - base < top - base)

    def _take_table(self, grid: Grid, text: str, placed: dict[int, Line | Table]) -> str:
        """Return the text without a table's characters, if the grid is a table."""
        owned: defaultdict[int, list[int]] = defaultdict(list)
        for word in re.finditer(r"[^\s\0]+", text):
            first, last = (grid.cell(*self._centre(at)) for at in (word.start(), word.end() - 1))
            for at in range(*word.span()):
                cell = first if first == last else grid.cell(*self._centre(at))
                if cell is not None:
                    owned[cell].append(at)

        def words(places: list[int]) -> str:
            return "".join(
                text[at] if at - 1 in near else f" {text[at]}"
                for near in [set(places)]
                for at in places
            )

        rows = grid.filled({cell: words(places).strip() for cell, places in owned.items()})
        if sum(len(set(row) - {""}) > 1 for row in rows) < 2:
            return text

        taken = {at for places in owned.values() for at in places}
        placed[min(taken)] = Table(rows, grid, grid.rows[-1] / self._height)
        return "".join("\0" if at in taken else letter for at, letter in enumerate(text))

    def _rules(self) -> Iterator[tuple[Point, Point]]:
        counts = [pdfium.FPDFPath_CountSegments(path) for path, _ in self._paths]
        x, y = c_float(), c_float()
        for (path, above), count in (
            zip(self._paths, counts, strict=True) if sum(counts) <= _MOST_SEGMENTS else ()
        ):
            matrix = path.get_matrix()
            for outer in reversed(above):
                matrix = matrix.multiply(outer)

            start = last = (0.0, 0.0)
            for index in range(count):
                segment = pdfium.FPDFPath_GetPathSegment(path, index)
                pdfium.FPDFPathSegment_GetPoint(segment, x, y)
                point = self._as_shown(*matrix.on_point(x.value, y.value))
                kind = pdfium.FPDFPathSegment_GetType(segment)
                if kind == pdfium.FPDF_SEGMENT_MOVETO:
                    start = point
                elif kind == pdfium.FPDF_SEGMENT_LINETO:
                    yield last, point
                if pdfium.FPDFPathSegment_GetClose(segment):
                    yield point, start
                last = point

    def _centre(self, at: int) -> Point:
        (x0, y0), (x1, y1) = self._corners(at)
        return (x0 + x1) / 2, (y0 + y1) / 2

    def _corners(self, at: int) -> tuple[Point, Point]:
        left, bottom, right, top = self._text.get_charbox(at, loose=True)
        return self._as_shown(left, bottom), self._as_shown(right, top)

    def _as_shown(self, x: float, y: float) -> Point:
        left, bottom, right, top = self._box
        distances = (x - left, top - y, right - x, y - bottom)
        return distances[-self._turns % 4], distances[(1 - self._turns) % 4]


def _string(getter: Callable[[Any, int], int]) -> str:
    size = getter(None, 0)
    buffer = create_string_buffer(size)
    getter(cast(buffer, POINTER(c_ushort)), size)
    return buffer.raw[: max(size - 2, 0)].decode("utf-16-le", errors="replace")

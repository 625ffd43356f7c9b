"""Reads one page of a PDF through PDFium: its lines, tables, links, tick boxes and form values."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from ctypes import POINTER, c_ushort, cast, create_string_buffer
from functools import partial
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from loadplan.ingest.formats import marks
from loadplan.ingest.formats.pdf_drawing import Box, Drawing
from loadplan.ingest.formats.pdf_tables import (
    MOST_LINES_A_ROW,
    Grid,
    find_grids,
    find_squares,
    find_stacks,
    rows_of,
    without_titles,
)
from loadplan.ingest.formats.pdf_text import PageText, Word, with_strikes

_LINE = re.compile(r"\S[^\r\n]*")
_LABEL_WIDTH = 250
_BOXES = (pdfium.FPDF_FORMFIELD_CHECKBOX, pdfium.FPDF_FORMFIELD_RADIOBUTTON)
_DRAWN_BY_HAND = (pdfium.FPDF_ANNOT_INK, pdfium.FPDF_ANNOT_STAMP, pdfium.FPDF_ANNOT_FREETEXT)
_TYPED_TICK = re.compile("[xX×✓✔✕✖✗✘√●•■]")
_FIGURE_IN_A_ROW = re.compile(r"\d[%)]?(?:$| [^a-z])")
_STRIKE_HEIGHTS = (0.33, 0.7)
"""Where a line that strikes a word out lies, as shares of the word's height from its top."""
_WIDEST_LETTER = 0.47
"""On average in prose, as a share of the line's height."""
_MOST_SMALL_SHAPES = 600


class Line(NamedTuple):
    text: str
    top: float
    bottom: float
    """As shares of the page's height."""
    original: str


class Table(NamedTuple):
    rows: list[list[str]]
    grid: Grid
    bottom: float


class PageReader:
    def __init__(self, page: Any, form: Any) -> None:
        self._page = page
        self._height = page.get_height() or 1
        self.drawing = Drawing(page)
        self._text = PageText(page, self.drawing.as_shown)

        self._plain = list(self._text.text)
        self.form_values: list[str] = []
        """What was typed or ticked, each after its label."""
        self.has_comments = False
        self._links: list[tuple[Box, str]] = []
        self._box_fields: list[tuple[Box, bool]] = []
        for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
            note = pdfium.FPDFPage_GetAnnot(page, index)
            try:
                if not pdfium.FPDFAnnot_GetFlags(note) & pdfium.FPDF_ANNOT_FLAG_HIDDEN:
                    self._read_annotation(note, form)
            finally:
                pdfium.FPDFPage_CloseAnnot(note)

    @property
    def original(self) -> str:
        """The page's characters, in the order of the file."""
        return "".join(self._plain)

    def content(self) -> list[Line | Table]:
        """Return the page's lines and tables in reading order."""
        text = self._text
        if not text.text.strip():
            return []

        self._mark_struck_text()
        self._write_addresses()
        ticks = list(self._tick_boxes())
        placed: dict[int, Line | Table] = dict(self._take_tables(ticks))
        for tick in ticks:
            self._write_tick(tick)

        for line in _LINE.finditer(text.text):
            if words := with_strikes(text.written(*line.span())).strip():
                first = next(at for at in range(*line.span()) if text.letters[at].strip())
                box = text.box(first)
                top, bottom = box.top / self._height, box.bottom / self._height
                placed[first] = Line(words, top, bottom, line[0])
        return [placed[at] for at in sorted(placed)]

    def _read_annotation(self, note: Any, form: Any) -> None:
        kind = pdfium.FPDFAnnot_GetSubtype(note)
        contents = partial(_string, partial(pdfium.FPDFAnnot_GetStringValue, note, b"Contents"))

        if kind == pdfium.FPDF_ANNOT_LINK:
            if address := self._address(note):
                self._links.append((self._areas(note)[-1], address))
        elif kind == pdfium.FPDF_ANNOT_WIDGET:
            self.form_values += filter(None, [self._field(form, note)] if form else [])
        elif kind == pdfium.FPDF_ANNOT_FREETEXT:
            self.form_values += filter(None, [contents()])
        elif kind != pdfium.FPDF_ANNOT_POPUP and contents().strip():
            self.has_comments = True

        if kind == pdfium.FPDF_ANNOT_STRIKEOUT:
            for area in self._areas(note):
                for word in self._text.words_in(area):
                    self._text.strike(self._text.between(word, area.left, area.right))
        elif kind in _DRAWN_BY_HAND:
            self.drawing.marks += self._areas(note)

    def _areas(self, note: Any) -> list[Box]:
        """Return what an annotation covers: an area for each line of its text, or else one."""
        shown, quad, areas = self.drawing.as_shown, pdfium.FS_QUADPOINTSF(), []
        for index in range(pdfium.FPDFAnnot_CountAttachmentPoints(note)):
            pdfium.FPDFAnnot_GetAttachmentPoints(note, index, quad)
            corners = ((quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3))
            areas.append(Box.around(*(shown.on_point(*corner) for corner in corners)))

        own = pdfium.FS_RECTF()
        pdfium.FPDFAnnot_GetRect(note, own)
        return areas or [Box(*shown.on_rect(own.left, own.bottom, own.right, own.top))]

    def _address(self, note: Any) -> str:
        action = pdfium.FPDFLink_GetAction(pdfium.FPDFAnnot_GetLink(note))
        read = partial(pdfium.FPDFAction_GetURIPath, self._page.pdf, action)
        buffer = create_string_buffer(read(None, 0))
        read(buffer, len(buffer))
        return buffer.value.decode(errors="replace")

    def _field(self, form: Any, widget: Any) -> str:
        def read(getter: Any) -> str:
            return _string(partial(getter, form, widget))

        name = read(pdfium.FPDFAnnot_GetFormFieldAlternateName)
        if pdfium.FPDFAnnot_GetFormFieldType(form, widget) in _BOXES:
            is_ticked = bool(pdfium.FPDFAnnot_IsChecked(form, widget))
            self._box_fields.append((self._areas(widget)[0], is_ticked))

            own = read(pdfium.FPDFAnnot_GetFormFieldExportValue)
            mark = marks.TICKED if is_ticked else marks.UNTICKED
            name = name or read(pdfium.FPDFAnnot_GetFormFieldName)
            return f"{mark} {name}" if own in ("", "Yes", "On", "1") else f"{mark} {name}: {own}"

        # The words before a field are its label only if they end with a colon.
        box = pdfium.FS_RECTF()
        pdfium.FPDFAnnot_GetRect(widget, box)
        area = (box.left - _LABEL_WIDTH, box.bottom, box.left, box.top)
        printed = re.search(r"([^.:\r\n]+):[\s_.]*$", self._text.handle.get_text_bounded(*area))
        name = name or (printed and printed[1].strip()) or read(pdfium.FPDFAnnot_GetFormFieldName)
        value = " ".join(read(pdfium.FPDFAnnot_GetFormFieldValue).split())
        return f"{name}: {value}" if value else ""

    def _mark_struck_text(self) -> None:
        """Mark the words that a line runs through, if it starts and ends with them."""
        text, (highest, lowest) = self._text, _STRIKE_HEIGHTS

        def is_crossed(box: Box, y: float) -> bool:
            return highest * box.height < y - box.top < lowest * box.height

        struck = set()
        for stroke in self.drawing.strokes:
            y = stroke.centre[1]
            words = [
                word
                for line in text.lines_at(y, y)
                if line.box.top + highest * line.box.height / 2 < y < line.box.bottom - 1
                for word in text.words_of(line)
                if word.box.left < stroke.right - 1 and word.box.right > stroke.left + 1
                if is_crossed(word.box, y)
            ]
            # A table's rule or a chart's grid line runs on beyond the words that it crosses.
            slack = max((word.box.height for word in words), default=0)
            starts = any(word.box.left - slack < stroke.left for word in words)
            ends = any(word.box.right + slack > stroke.right for word in words)
            if starts and ends:
                for word in words:
                    places = text.between(word, stroke.left, stroke.right)
                    text.strike([at for at in places if is_crossed(text.box(at), y)])
                struck.add(stroke)
        self.drawing.rules = [rule for rule in self.drawing.rules if rule not in struck]

    def _write_addresses(self) -> None:
        """Write each link's address after its words. A link over two lines is two annotations."""
        text = self._text
        for address, links in groupby(self._links, key=lambda link: link[1]):
            places = [
                at
                for area, _ in links
                for word in text.words_in(area)
                for at in text.between(word, area.left, area.right)
            ]
            after = marks.address_after("".join(text.text[at] for at in places), address)
            if places and after:
                end = max(places)
                runs_on = text.text[end + 1 : end + 2].isalnum()
                text.letters[end] += after + " " * runs_on
                self._plain[end] += " " * runs_on
            elif after:
                self.form_values.append(f"Link{after}")

    def _tick_boxes(self) -> Iterator[Word]:
        """Yield each tick box as a word that has none of the page's characters."""
        drawing, text = self.drawing, self._text
        found = list(self._box_fields)
        outlines = [*drawing.outlines, *find_squares(drawing.rules)]
        inks = [*drawing.marks, *drawing.solids]
        inks += (box for _, box in drawing.images if box.could_be_ticked())
        if len(outlines) + len(inks) > _MOST_SMALL_SHAPES:
            outlines = inks = []

        for box in [*outlines, *drawing.solids][:_MOST_SMALL_SHAPES]:
            if any(box.holds(*other.centre) for other, _ in found):
                continue
            typed = [
                at for word in text.words_in(box) for at in text.between(word, box.left, box.right)
            ]
            if typed and not _TYPED_TICK.fullmatch("".join(text.text[at] for at in typed)):
                continue  # It is a small cell, a key or a circled number.

            # A shape of the box's own size is its shading, unless it is a cross.
            inside = [ink for ink in inks if box.holds(*ink.centre) and ink.width < 3 * box.width]
            drawn = [ink for ink in inside if ink in drawing.marks or ink.width < 0.85 * box.width]
            if box in outlines or typed or drawn:
                found.append((box, bool(typed or drawn)))
                for at in typed:
                    text.letters[at] = self._plain[at] = ""

        for box, is_ticked in sorted(found):
            yield Word(-1, -1, box, marks.TICKED if is_ticked else marks.UNTICKED)

    def _write_tick(self, tick: Word) -> None:
        """Write a tick before the word that follows it, or after the last word of its line."""
        text, box = self._text, tick.box
        row = text.words_in(
            Box(box.left - _LABEL_WIDTH, box.top, box.right + 3 * box.width, box.bottom)
        )
        row = [word for word in row if text.written(word.start, word.end)]
        after = [word for word in row if word.box.centre[0] > box.right]
        if after:
            at = min(after, key=lambda word: word.box.left).start
            text.letters[at] = f"{tick.text} {text.letters[at]}"
        elif row:
            text.letters[max(row, key=lambda word: word.box.right).end - 1] += f" {tick.text}"

    def _take_tables(self, ticks: list[Word]) -> Iterator[tuple[int, Table]]:
        """Yield each table after where it starts. Its characters and ticks leave the page."""
        taken: list[Box] = []

        def grids() -> Iterator[Grid]:
            yield from find_grids(self.drawing.rules)
            level = (rule for rule in self.drawing.rules if rule.width > rule.height)
            free = [rule for rule in level if not any(box.holds(*rule.centre) for box in taken)]
            yield from find_stacks(free, self._could_be_rows)

        for grid in grids():
            is_one_column = len(grid.columns) == 2
            if is_one_column and self._rows_of_figures(grid.box) < 2:
                continue

            words = [
                piece
                for word in self._text.words_in(grid.box)
                for piece in self._cut_at_rules(word, grid)
                if piece.text and grid.cell(*piece.box.centre) is not None
            ]
            words = without_titles(grid, words) if is_one_column else words
            own = [tick for tick in ticks if grid.cell(*tick.box.centre) is not None]
            rows = rows_of(grid, words, own) if words else []
            if sum(len(set(row) - {""}) > 1 for row in rows) < 2:
                continue

            taken.append(grid.box)
            ticks[:] = [tick for tick in ticks if tick not in own]
            for word in words:
                self._text.letters[word.start : word.end] = [""] * (word.end - word.start)
                self._plain[word.end - 1] += " "  # PDFium may run two cells together.
            yield words[0].start, Table(rows, grid, grid.box.bottom / self._height)

    def _could_be_rows(self, area: Box) -> bool:
        """Say, without placing each word, whether an area has rows of figures or is one row."""
        lines = self._text.lines_at(area.top + 2, area.bottom - 2)
        if area.height < 4 * max((line.box.height for line in lines), default=area.height):
            return True
        return 0 < len(lines) <= MOST_LINES_A_ROW * self._rows_of_figures(area)

    def _rows_of_figures(self, area: Box) -> int:
        lines = self._text.lines_at(area.top + 2, area.bottom - 2)
        return sum(
            not _is_full(line) and bool(_FIGURE_IN_A_ROW.search(line.text)) for line in lines
        )

    def _cut_at_rules(self, word: Word, grid: Grid) -> list[Word]:
        """Return a word as it is to be written, or its pieces if PDFium ran two cells together."""
        text, pieces = self._text, [word]
        if bisect(grid.columns, word.box.left) != bisect(grid.columns, word.box.right):
            jumps = [at for at in range(word.start + 1, word.end) if text.jumps_at(at)]
            cut = [text.word(*span) for span in pairwise([word.start, *jumps, word.end])]
            runs = (list(run) for _, run in groupby(cut, lambda each: grid.cell(*each.box.centre)))
            pieces = [text.word(run[0].start, run[-1].end) for run in runs]
        return [Word(start, end, box, text.written(start, end)) for start, end, box, _ in pieces]


def _is_full(line: Word) -> bool:
    """Say whether a line has so many characters for its width that it can have no wide gap."""
    return len(line.text) > 40 and line.box.width < _WIDEST_LETTER * line.box.height * len(
        line.text
    )


def _string(getter: Callable[[Any, int], int]) -> str:
    size = getter(None, 0)
    buffer = create_string_buffer(size)
    getter(cast(buffer, POINTER(c_ushort)), size)
    return buffer.raw[: max(size - 2, 0)].decode("utf-16-le", errors="replace")

"""Holds the characters of a PDF page, and finds its words by where they stand."""

import re
from collections import defaultdict
from ctypes import create_string_buffer
from functools import cached_property
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from loadplan.ingest.formats import marks
from loadplan.ingest.formats.pdf_drawing import Box

SOFT_HYPHEN = "\u00ad"
"""Stands where a word was broken at the end of a line."""

_PRINTED_LINE = re.compile(rf"\S(?:[^\r\n{SOFT_HYPHEN}]*[^\s{SOFT_HYPHEN}])?{SOFT_HYPHEN}?")
_WORD = re.compile(r"\S+")
_AFTER_A_WORD = re.compile(r"\d(?:(?<=[^\W_]\d)|(?<=\d[., ]\d))")
_ALEF_LAM = re.compile("[اأإآ]ل")
_MAY_BE_A_SYMBOL = re.compile("[\uf020-\uf0ff¨þýüû]")
_SYMBOL_FONT = re.compile(rb"(?:open)?symbol|webdings|wingdings ?-?[23]?", re.IGNORECASE)
_RAISED = dict(zip("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", strict=True))
_HIGHEST_PAGE = 14_400
_STRIP = 12
"""Lines are indexed by the strips of the page, so many points high, that they touch."""

# Noncharacters, which no text holds. Neighbouring words share one pair of marks in the end.
_STRIKE_OPENS, _STRIKE_CLOSES = "\ufdd0", "\ufdd1"
_BETWEEN_STRUCK = re.compile(rf"{_STRIKE_CLOSES}(\s*){_STRIKE_OPENS}")


class Word(NamedTuple):
    start: int
    end: int
    box: Box
    text: str


class PageText:
    """`text` has one character for each of PDFium's. `letters` has what to write for each."""

    def __init__(self, page: Any, as_shown: Any) -> None:
        self.handle = page.get_textpage()
        self._matrix = as_shown.get()
        self._is_turned = bool(page.get_rotation())
        self._raw = self.handle.raw
        self._rectangles = pdfium.FS_RECTF(), pdfium.FS_RECTF()
        self._words: dict[tuple[int, int], list[Word]] = {}

        self.text = self._characters()
        self.letters = list(self.text)

    def box(self, at: int) -> Box:
        return self._box_around(at, at)

    def word(self, start: int, end: int) -> Word:
        return Word(start, end, self._box_around(start, end - 1), self.text[start:end])

    def _box_around(self, first: int, last: int) -> Box:
        """Return the box that holds two characters. Most of a table's time is spent here."""
        one, other = self._rectangles
        pdfium.FPDFText_GetLooseCharBox(self._raw, first, one)
        left, top, right, bottom = one.left, one.top, one.right, one.bottom
        if last != first:
            pdfium.FPDFText_GetLooseCharBox(self._raw, last, other)
            left, right = min(left, other.left), max(right, other.right)
            top, bottom = max(top, other.top), min(bottom, other.bottom)

        a, b, c, d, e, f = self._matrix
        if self._is_turned:
            corners = ((left, top), (right, bottom))
            return Box.around(*((a * x + c * y + e, b * x + d * y + f) for x, y in corners))
        return Box(left + e, f - top, right + e, f - bottom)

    def jumps_at(self, at: int) -> bool:
        """Say whether a character does not stand right after the one before it."""
        before, own = self.box(at - 1), self.box(at)
        gap = min(abs(own.left - before.right), abs(before.left - own.right))
        return self.letters[at - 1].endswith(" ") or (own != before and gap > 0.1 * own.height)

    def lines_at(self, top: float, bottom: float) -> list[Word]:
        """Return the printed lines that reach in between two heights."""
        near = {line for strip in _strips(top, bottom) for line in self._lines.get(strip, ())}
        return sorted(line for line in near if line.box.top < bottom and line.box.bottom > top)

    def words_of(self, line: Word) -> list[Word]:
        span = line.start, line.end
        if span not in self._words:
            self._words[span] = [self.word(*w.span()) for w in _WORD.finditer(self.text, *span)]
        return self._words[span]

    def words_in(self, area: Box) -> list[Word]:
        """Return the words that reach into an area, and whose middle is at its height."""
        return [
            word
            for line in self.lines_at(area.top, area.bottom)
            for word in self.words_of(line)
            if word.box.left < area.right
            and word.box.right > area.left
            and area.top <= (word.box.top + word.box.bottom) / 2 <= area.bottom
        ]

    def between(self, word: Word, left: float, right: float) -> list[int]:
        """Return the characters of a word whose middles lie between two places."""
        places = range(word.start, word.end)
        if left <= word.box.left + 1 and word.box.right - 1 <= right:
            return list(places)
        return [at for at in places if left <= self.box(at).centre[0] <= right]

    def strike(self, places: list[int]) -> None:
        for at in places:
            if self.letters[at][:1] != _STRIKE_OPENS:
                self.letters[at] = f"{_STRIKE_OPENS}{self.letters[at]}{_STRIKE_CLOSES}"

    def written(self, start: int, end: int) -> str:
        return "".join(self.letters[start:end])

    @cached_property
    def _lines(self) -> dict[int, list[Word]]:
        lines = defaultdict(list)
        for match in _PRINTED_LINE.finditer(self.text):
            line = self.word(*match.span())
            for strip in _strips(line.box.top, line.box.bottom):
                lines[strip].append(line)
        return lines

    def _characters(self) -> str:
        count = self.handle.count_chars()
        letters = list(self.handle.get_text_range())
        if len(letters) != count:
            codes = (pdfium.FPDFText_GetUnicode(self.handle, at) for at in range(count))
            letters = [chr(code) if 0 < code <= 0x10FFFF else marks.UNREADABLE for code in codes]

        text = "".join(letters)
        for match in _AFTER_A_WORD.finditer(text):
            at = match.start()
            before = at - 1 - (text[at - 1] == " ")
            if letters[at - 1] in _RAISED.values() or self._is_raised(at, before):
                letters[at] = _RAISED.get(letters[at], letters[at])
        for match in _MAY_BE_A_SYMBOL.finditer(text):
            letters[match.start()] = self._symbol(text, match.start())
        # One glyph holds both letters, and PDFium turns them round with the rest of the line.
        for match in _ALEF_LAM.finditer(text):
            if self.box(match.start()) == self.box(match.start() + 1):
                letters[match.start() : match.end()] = match[0][::-1]
        return "".join(letters).replace("\ufffe", SOFT_HYPHEN).replace("\x02", SOFT_HYPHEN)

    def _is_raised(self, at: int, before: int) -> bool:
        own, base = self.box(at), self.box(before)
        is_smaller = own.height < 0.9 * base.height
        return is_smaller and 0.2 * base.height < base.bottom - own.bottom < base.height

    def _symbol(self, text: str, at: int) -> str:
        """Return what a character shows, if its font is one that draws symbols for letters."""
        name = create_string_buffer(200)
        pdfium.FPDFText_GetFontInfo(self.handle, at, name, len(name), None)
        found = _SYMBOL_FONT.search(name.value)
        font = found[0].decode().replace("-", "") if found else ""

        is_private = ord(text[at]) in marks.PRIVATE_CODES
        if not (is_private or "dings" in font.lower()):
            return text[at]

        is_bullet = is_private and text[at - 1 : at] in ("", "\n")
        if font == "OpenSymbol":  # LibreOffice draws both Symbol and Wingdings with it.
            font = "Wingdings" if is_bullet else "Symbol"
        shown = marks.in_font(text[at], font)
        return "•" if is_bullet and shown == marks.UNREADABLE else shown


def with_strikes(written: str) -> str:
    """Put one pair of marks round each stretch of struck-out characters."""
    if _STRIKE_OPENS not in written:
        return written
    joined = _BETWEEN_STRUCK.sub(r"\1", written)
    return joined.replace(_STRIKE_OPENS, marks.STRIKE).replace(_STRIKE_CLOSES, marks.STRIKE)


def _strips(top: float, bottom: float) -> range:
    return range(int(max(top, 0) // _STRIP), int(min(bottom, _HIGHEST_PAGE) // _STRIP) + 1)

"""A document's whole text by lines, and the patterns that a model looks for in them."""

import re
import time
from bisect import bisect_left, bisect_right
from functools import cached_property
from typing import TYPE_CHECKING

from pydantic_core import SchemaError, SchemaValidator, core_schema

from loadplan.core.documents import Excerpt, Part
from loadplan.core.errors import InputError
from loadplan.core.items import Span
from loadplan.text.excerpts import line_span

if TYPE_CHECKING:
    from loadplan.storage.corpus.listing import WholeText

# A comment inside a fence is part of an example, so fences are matched too, and kept.
_FENCE_OR_COMMENT = re.compile(
    r"^ {0,3}(?:(```|~~~).*?(?:^ {0,3}\1|\Z)|(?P<comment><!--.*?(?:-->|\Z)))", re.M | re.S
)
_CHARACTERS_AROUND = 240

_LONGEST_PATTERN = 1000
# Time is linear in the text but also in the pattern, so no single match is given much text.
_STRETCH, _OVERLAP = 4000, 500


class DocumentText:
    """A text in which front matter and comments are blanked out, so all else keeps its place."""

    def __init__(self, whole: "WholeText") -> None:
        self._whole = whole
        text = whole.text
        if whole.body_start:
            text = _blank(text[: whole.body_start]) + text[whole.body_start :]
        if "<!--" in text and self._parts[0].syntax == "markdown":
            text = _FENCE_OR_COMMENT.sub(lambda m: _blank(m[0]) if m["comment"] else m[0], text)

        self.text = text
        self.body: Span = (whole.body_start, len(text))

    @property
    def last_line(self) -> int:
        return self.line_at(len(self.text.rstrip()) - 1)

    def of(self, span: Span) -> str:
        return self.text[slice(*span)]

    def line(self, number: int) -> str:
        return self.of(self.line_span(number))

    def line_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset), 1)

    def line_span(self, number: int) -> Span:
        is_last = number >= len(self._starts)
        return self._starts[number - 1], len(self.text) if is_last else self._starts[number] - 1

    def span_of(self, lines: str) -> Span | None:
        """Return where lines such as "10-20" stand, or None if they hold no text."""
        span = line_span(self.text, lines)
        return span if span and self.of(span).strip() else None

    def trimmed(self, span: Span) -> Span:
        """Return a span without the blank lines at its ends."""
        text = self.of(span)
        blank = len(text) - len(text.lstrip())
        return span[0] + text.rfind("\n", 0, blank) + 1, span[0] + len(text.rstrip())

    def head(self, span: Span, characters: int) -> Span:
        """Return a span's first lines, up to about this length. That is at least one line."""
        start, end = self.trimmed(span)
        last = max(self.line_at(start + characters) - 1, self.line_at(start))
        return self.trimmed((start, min(self.line_span(last)[1], end)))

    def around(self, number: int) -> range:
        """Return the numbers of a line and of the nearest ones in its paragraph."""
        start, end = self.line_span(number)
        first = last = number
        while first > 1 and self.line(first - 1).strip():
            if start - self.line_span(first - 1)[0] > _CHARACTERS_AROUND:
                break
            first -= 1
        while last < len(self._starts) and self.line(last + 1).strip():
            if self.line_span(last + 1)[1] - end > _CHARACTERS_AROUND:
                break
            last += 1
        return range(first, last + 1)

    def place(self, span: Span) -> Excerpt:
        """Return where a person would look for a span: its page, sheet, rows or lines."""
        starts = [part.start for part in self._parts]
        ends = (span[0], max(span[1] - 1, span[0]))
        first, last = (self._parts[max(bisect_right(starts, each) - 1, 0)] for each in ends)
        if first is not last:
            names = dict.fromkeys(filter(None, (first.name, last.name)))
            return Excerpt(text="", start=span[0], part=" to ".join(names))

        lines = [self.line_at(each) - self.line_at(first.start) + 1 for each in ends]
        if first.rows:
            lines = [first.rows[min(each, len(first.rows)) - 1] for each in lines]
        elif not first.lines:
            lines = [0, 0]
        return Excerpt(
            text="",
            start=span[0],
            part=first.name,
            first_line=lines[0],
            last_line=lines[1],
            unit="row" if first.rows else "line",
        )

    @cached_property
    def _parts(self) -> list[Part]:
        return self._whole.parts

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


class LinePattern:
    """A pattern in the syntax of ripgrep. It ignores case."""

    def __init__(self, pattern: str) -> None:
        if not 0 < len(pattern) <= _LONGEST_PATTERN:
            raise InputError(f"A pattern has 1 to {_LONGEST_PATTERN} characters.")

        # Pydantic's engine is Rust's, which never backtracks. Python's can take for ever.
        schema = core_schema.str_schema(pattern=f"(?imR){pattern}", regex_engine="rust-regex")
        try:
            self._matches = SchemaValidator(schema).isinstance_python
        except SchemaError as error:
            cause = str(error).strip().splitlines()[-1].split(": ")[-1].rstrip(".")
            raise InputError(f"The pattern is not a usable regular expression: {cause}.") from None

    def lines_in(self, text: str, deadline: float) -> list[int]:
        """Return the numbers of the lines that match. It stops at a `time.monotonic` deadline."""
        numbers: list[int] = []
        start, line = 0, 1
        while start < len(text) and time.monotonic() <= deadline:
            end = text.rfind("\n", start, start + _STRETCH)
            if end < 0 or start + _STRETCH >= len(text):
                end = len(text) if (found := text.find("\n", start + _STRETCH)) < 0 else found

            stretch = text[start:end]
            if len(stretch) > _STRETCH:
                found_in = [self._matching_part(each, deadline) for each in stretch.split("\n")]
                numbers += [line + n for n, part in enumerate(found_in) if part is not None]
            elif self._matches(stretch):
                lines = enumerate(stretch.split("\n"), start=line)
                numbers += [n for n, each in lines if each.strip() and self._matches(each)]
            start, line = end + 1, line + stretch.count("\n") + 1
        return numbers

    def excerpt(self, line: str, characters: int) -> str:
        """Return a line, or if it is longer than this, the words around its first match."""
        if len(line) <= characters:
            return line

        offset = self._matching_part(line, float("inf")) or 0
        part = line[offset : offset + _STRETCH]
        length = bisect_left(range(len(part) + 1), True, key=lambda n: self._matches(part[:n]))
        match_end = offset + (length if length <= len(part) else 0)

        start = max(min(match_end - characters // 2, len(line) - characters), 0)
        end = start + characters
        # Cut at spaces where there are any, so that 4000 is never shown as 40.
        if start:
            start = line.find(" ", start, start + 40) + 1 or start
        if end < len(line):
            end = max(line.rfind(" ", end - 40, end), 0) or end
        return f"{'… ' * (start > 0)}{line[start:end]}{' …' * (end < len(line))}"

    def _matching_part(self, line: str, deadline: float) -> int | None:
        """Return where the first stretch of a long line that matches starts, if any does."""
        for start in range(0, len(line), _STRETCH - _OVERLAP):
            if time.monotonic() > deadline:
                break
            if self._matches(line[start : start + _STRETCH]):
                return start
        return None

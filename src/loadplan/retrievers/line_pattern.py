"""Regular expressions that a model writes, matched line by line in linear time."""

import time
from bisect import bisect_left

from pydantic_core import SchemaError, SchemaValidator, core_schema

from loadplan.core.errors import InputError

_LONGEST_PATTERN = 1000
# Time is linear in the text but also in the pattern, so no single match is given much text.
_STRETCH, _OVERLAP = 4000, 500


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

"""The lists, tables, header fields and code in a passage."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from loadplan.core.caching import text_cache
from loadplan.core.items import Span
from loadplan.text.sentences import LIST_MARKER, sentences

Form = Literal["prose", "list", "table", "fields", "code"]

RULER = re.compile(r"[ \t|:]*+-{3}[ \t|:-]*+|[ \t]*+(?:\|:?-++:?){2,}+\|?[ \t]*+")
_FENCE = re.compile(r"[ \t]*+(?:```|~~~)")
_FIELD = re.compile(r"[A-Z][\w -]{0,30}: +\S")
BAR = re.compile(r"(?<!\\)\|")


class Block(NamedTuple):
    form: Form
    span: Span
    members: tuple[Span, ...]
    """Its sentences, items, rows or fields. Code is one member."""
    lead_in: Span | None = None
    """The sentence that opens a list or code, or a table's header row."""


@text_cache()
def blocks(text: str) -> tuple[Block, ...]:
    found: list[Block] = []
    for form, run in groupby(_members(text), key=lambda member: member[0]):
        members = [span for _, span in run]
        span, lead_in = (members[0][0], members[-1][1]), None

        if form == "prose":
            members = [(span[0] + a, span[0] + b) for a, b in sentences(text[slice(*span)])]
        elif form == "table":
            rulers = [each for each in members if RULER.fullmatch(text, *each)]
            lead_in = members[0] if members[1:2] == rulers[:1] != [] else None
            members = [each for each in members if each != lead_in and each not in rulers]
        elif found and found[-1].form == "prose":
            last = found[-1].members[-1]
            lead_in = last if text[slice(*last)].rstrip("*_").endswith(":") else None

        if members:
            found.append(Block(form, span, tuple(members), lead_in))
    return tuple(found)


def cells(row: str) -> list[str]:
    return [cell.strip() for cell in BAR.split(row.strip().removeprefix("|").removesuffix("|"))]


def _is_row(lines: Sequence[re.Match[str]], at: int) -> bool:
    """Say whether a line is a table's row.

    A row need not begin with a bar. A sentence that holds one is no row, unless among rows.
    """

    def has_bar(line: re.Match[str]) -> bool:
        return " | " in re.sub(r"`[^`]*`", "", line[0])

    line = lines[at]
    beside = (each for each in lines[max(at - 1, 0) : at + 2] if each is not line)
    if line[0].lstrip().startswith("|"):
        return True
    return has_bar(line) and (not line[0].endswith((".", ":")) or any(map(has_bar, beside)))


def _members(text: str) -> Iterator[tuple[Form, Span]]:
    """Yield each line's form. An item's further lines, and all of a code block, count as one."""
    lines = list(re.finditer(r"^.*\S", text, re.MULTILINE))
    are_fields = [bool(_FIELD.match(line[0])) for line in lines]
    current: tuple[Form, Span] | None = None
    in_code = False

    for at, line in enumerate(lines):
        is_fence, is_item = bool(_FENCE.match(line[0])), bool(LIST_MARKER.match(line[0]))
        adjoins = current is not None and text.count("\n", current[1][1], line.start()) == 1
        is_indented = line[0][0] in " \t"

        form: Form = "prose"
        if is_fence:
            form = "code"
        elif is_item:
            form = "list"
        elif _is_row(lines, at):
            form = "table"
        elif are_fields[at] and sum(are_fields[max(at - 1, 0) : at + 2]) > 1:
            form = "fields"

        runs_on = current and (
            in_code
            or (
                current[0] == "list" and not is_item and (is_indented or (adjoins and not is_fence))
            )
            or (current[0] == "fields" and adjoins and is_indented)
        )
        if current and runs_on:
            current = (current[0], (current[1][0], line.end()))
        else:
            yield from [current] if current else []
            current = (form, line.span())
        in_code ^= is_fence
    yield from [current] if current else []

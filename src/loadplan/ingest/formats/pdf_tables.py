"""Finds a PDF page's tables from the lines drawn on it, and arranges their words in cells.

Rows and columns are also found where no rule is drawn between them.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import Any

from pdfplumber.table import (
    cells_to_tables,
    edges_to_intersections,
    intersections_to_cells,
    merge_edges,
)

from loadplan.ingest.formats.pdf_drawing import LARGEST_BOX, Box, Point
from loadplan.ingest.formats.pdf_text import Word, with_strikes
from loadplan.ingest.formats.tables import is_figure

Edge = dict[str, Any]

_NEAR = 3
_FEWEST_EDGES = 3
_NARROWEST_TABLE = 60
_MOST_EDGES = 400
"""More is a drawing, and the search for cells would take minutes."""

MOST_LINES_A_ROW = 5
"""Text that has figures on fewer of its lines is prose."""

_LEADS_IN = re.compile(r"[$€£¥•◦▪*]|\w{1,2}[.)]|\([a-z]{1,3}\)")
"""A currency sign or the marker of a list, which belongs to what follows however far that is."""
_BULLETS = tuple("•◦▪●■➢–−-*")
_WIDEST_SPACE = 0.7
"""As a share of the line's height. A wider gap parts two columns."""
_PADDING = 2
_TALLEST_TEXT = 20
"""A taller word is turned on its side."""

Extent = tuple[float, float]


class Grid:
    """A table's cells. Points are as the page is shown, with y counted downwards."""

    def __init__(self, cells: Sequence[tuple[float, float, float, float]]) -> None:
        self.columns = sorted({x for cell in cells for x in (cell[0], cell[2])})
        self.rows = sorted({y for cell in cells for y in (cell[1], cell[3])})
        self.box = Box(self.columns[0], self.rows[0], self.columns[-1], self.rows[-1])
        self.spans = [
            (
                range(self.rows.index(top), self.rows.index(bottom)),
                range(self.columns.index(left), self.columns.index(right)),
            )
            for left, top, right, bottom in cells
        ]
        """The rows and the columns that each cell covers."""
        self._cell_at = {
            (row, column): number
            for number, (rows, columns) in enumerate(self.spans)
            for row in rows
            for column in columns
        }

    def cell(self, x: float, y: float) -> int | None:
        return self._cell_at.get(
            (bisect_right(self.rows, y) - 1, bisect_right(self.columns, x) - 1)
        )

    def has_columns_of(self, other: "Grid") -> bool:
        """Compare the widths of two tables' columns. Facing pages have other margins."""
        ours, theirs = ([b - a for a, b in pairwise(each.columns)] for each in (self, other))
        pairs = zip(ours, theirs, strict=False)
        return len(ours) == len(theirs) and all(abs(a - b) <= _NEAR for a, b in pairs)


def find_grids(rules: Iterable[Box]) -> list[Grid]:
    """Return the tables that have both level and upright rules."""
    edges = _edges(set(rules))  # Neighbouring cells often both draw the line between them.
    if len(edges) < _FEWEST_EDGES or len({edge["orientation"] for edge in edges}) < 2:
        return []

    edges = _merged(edges)
    if len(edges) > _MOST_EDGES:
        return []
    edges = _merged([*edges, *_missing_sides(edges)])
    cells = intersections_to_cells(edges_to_intersections(edges, _NEAR, _NEAR))
    return [Grid(table) for table in cells_to_tables(cells)]


def find_stacks(rules: Iterable[Box], could_be_rows: Callable[[Box], bool]) -> Iterator[Grid]:
    """Yield each run of spaces between level rules of one width, as a table of one column."""
    level = _edges(rules)
    by_extent = defaultdict(list)
    for edge in _merged(level) if len(level) > 1 else ():
        if edge["width"] > _NARROWEST_TABLE:
            by_extent[round(edge["x0"] / _NEAR), round(edge["x1"] / _NEAR)].append(edge)

    for edges in by_extent.values():
        left, right = edges[0]["x0"] - _NEAR, edges[0]["x1"] + _NEAR
        heights = sorted({edge["top"] for edge in edges})
        spaces = [Box(left, top, right, bottom) for top, bottom in pairwise(heights)]
        yield from (Grid(list(run)) for could, run in groupby(spaces, could_be_rows) if could)


def find_squares(rules: Iterable[Box]) -> list[Box]:
    """Return the tick boxes whose four sides are drawn one by one."""
    sides = _edges(rule for rule in rules if max(rule.width, rule.height) <= LARGEST_BOX)
    if len(sides) > _MOST_EDGES or len({side["orientation"] for side in sides}) < 2:
        return []
    squares = (Box(*cell) for cell in intersections_to_cells(edges_to_intersections(sides)))
    return [square for square in squares if square.could_be_ticked()]


def _edges(rules: Iterable[Box]) -> list[Edge]:
    """Return rules in pdfplumber's form, each as the line along its middle."""
    edges = []
    for left, top, right, bottom in rules:
        width, height = right - left, bottom - top
        if width > height:
            top = bottom = (top + bottom) / 2
            shape = {"width": width, "height": 0, "orientation": "h"}
        else:
            left = right = (left + right) / 2
            shape = {"width": 0, "height": height, "orientation": "v"}
        edges.append(dict(shape, x0=left, x1=right, top=top, bottom=bottom, doctop=top))
    return edges


def _missing_sides(edges: list[Edge]) -> list[Edge]:
    """Close a table whose outer lines are not drawn, where its inner lines end."""
    across = sorted((e for e in edges if e["orientation"] == "h"), key=lambda e: e["top"])
    down = sorted((e for e in edges if e["orientation"] == "v"), key=lambda e: e["x0"])

    def meet(h: Edge, v: Edge) -> bool:
        is_level = v["top"] - _NEAR <= h["top"] <= v["bottom"] + _NEAR
        return bool(is_level and h["x0"] - _NEAR <= v["x0"] <= h["x1"] + _NEAR)

    sides: set[tuple[Point, Point]] = set()
    for inner in down:
        met = [
            h for h in across if meet(h, inner) and h["x0"] + _NEAR < inner["x0"] < h["x1"] - _NEAR
        ]
        if len(met) > 1:
            left, right = min(h["x0"] for h in met), max(h["x1"] for h in met)
            top, bottom = inner["top"], inner["bottom"]
            corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
            left_side, right_side = (corners[0], corners[3]), (corners[1], corners[2])
            sides |= {left_side, right_side}
            # Only beyond the outermost lines, or a merged cell would be cut in two.
            if top < met[0]["top"] - _NEAR:
                sides.add((corners[0], corners[1]))
            if bottom > met[-1]["top"] + _NEAR:
                sides.add((corners[3], corners[2]))
    return _edges(Box.around(*side) for side in sorted(sides))


def _merged(edges: list[Edge]) -> list[Edge]:
    return list(merge_edges(edges, _NEAR, _NEAR, _NEAR, _NEAR))


@dataclass
class _Phrase:
    """Words that stand together on one line of one ruled cell."""

    words: list[Word]
    cell: int
    line: int
    band: int
    """The space between two level rules that it stands in."""
    bands: range = range(0)
    columns: range = range(0)

    @property
    def left(self) -> float:
        return self.words[0].box.left

    @property
    def right(self) -> float:
        return self.words[-1].box.right

    @cached_property
    def is_figure(self) -> bool:
        return is_figure(with_strikes(" ".join(word.text for word in self.words)))


Line = list[_Phrase]


def rows_of(grid: Grid, words: Sequence[Word], ticks: Sequence[Word]) -> list[list[str]]:
    """Return the rows that have any text, with a merged cell's in each place that it covers."""
    phrases = list(_phrases(grid, [*words, *ticks]))
    columns = _place_in_columns(grid, phrases)
    _place_in_bands(grid, phrases, columns)

    own: list[list[_Phrase]] = [[] for _ in grid.rows[1:]]
    merged: list[list[_Phrase]] = [[] for _ in grid.rows[1:]]
    for phrase in phrases:
        for band in phrase.bands:
            (own if len(phrase.bands) == 1 else merged)[band].append(phrase)

    lines = [_by_line(band) for band in own]
    holds_rows = [_holds_rows(band, columns, at == 0) for at, band in enumerate(lines)]
    is_open = any(holds_rows)
    rows = []
    for at, between in enumerate(lines):
        is_divided = holds_rows[at] or (is_open and at > 0 and len(between) > 1)
        for row in _rows(between, columns) if is_divided else [own[at]]:
            rows.append(_texts([*row, *merged[at]], len(columns)))

    # Shading and padding draw lines too, which add empty rows and columns.
    filled = [column for column in zip(*filter(any, rows), strict=True) if any(column)]
    return [list(row) for row in zip(*filled, strict=True)]


def without_titles(grid: Grid, words: Sequence[Word]) -> list[Word]:
    """Return the words from the first line that has several columns. Those above are titles."""
    lines = _by_line(_phrases(grid, words))
    first = next((at for at, line in enumerate(lines) if len(line) > 1), len(lines))

    # A header that wraps may begin on a line of its own, with no gap below it.
    while 0 < first < len(lines):
        above, below = lines[first - 1][0].words[0].box, lines[first][0].words[0].box
        if below.top - above.bottom > 0.2 * above.height:
            break
        first -= 1
    return sorted(word for line in lines[first:] for phrase in line for word in phrase.words)


def _phrases(grid: Grid, words: Iterable[Word]) -> Iterator[_Phrase]:
    for number, line in enumerate(_lines(words)):
        phrase = None
        for word in line:
            x, y = word.box.centre
            cell = grid.cell(x, y) or 0
            if phrase and cell == phrase.cell and not _are_apart(phrase, word, grid):
                phrase.words.append(word)
            else:
                phrase = _Phrase([word], cell, number, bisect_right(grid.rows, y) - 1)
                yield phrase


def _lines(words: Iterable[Word]) -> list[list[Word]]:
    """Group words by their height on the page, and put each group in order from the left."""
    lines: list[list[Word]] = []
    lowest = float("-inf")
    for word in sorted(words, key=lambda word: word.box.top + word.box.bottom):
        y = word.box.centre[1]
        if y > lowest:
            lines.append([])
            lowest = y + 0.4 * min(word.box.height, _TALLEST_TEXT)
        lines[-1].append(word)
    return [sorted(line, key=lambda word: word.box.left) for line in lines]


def _are_apart(phrase: _Phrase, word: Word, grid: Grid) -> bool:
    last = phrase.words[-1]
    if len(phrase.words) == 1 and _LEADS_IN.fullmatch(last.text):
        return False
    if word.box.left - last.box.right > _WIDEST_SPACE * word.box.height:
        return True
    # Figures may stand close together where only the header has the rule between them.
    crosses = bisect_right(grid.columns, last.box.right) != bisect_right(
        grid.columns, word.box.left
    )
    return crosses and is_figure(last.text) and is_figure(word.text)


def _place_in_columns(grid: Grid, phrases: list[_Phrase]) -> list[Extent]:
    """Give each phrase its columns, and return the extents of all columns."""
    by_cell: defaultdict[int, list[_Phrase]] = defaultdict(list)
    for phrase in phrases:
        by_cell[phrase.cell].append(phrase)

    # A cell across several columns is a merged one, unless its words stand in those columns.
    ruled = list(pairwise(grid.columns))
    by_column: list[list[_Phrase]] = [[] for _ in ruled]
    for cell, members in by_cell.items():
        covered = grid.spans[cell][1]
        is_divided = len(covered) > 1 and any(
            _under(line[0], ruled).stop <= _under(line[-1], ruled).start
            for line in _by_line(members)
        )
        for phrase in members:
            phrase.columns = _under(phrase, ruled) if is_divided else covered
            if len(phrase.columns) == 1:
                by_column[phrase.columns[0]].append(phrase)

    # A ruled column may hold several that only white space divides.
    inner = [_unruled_columns(members) for members in by_column]
    starts = [0, *accumulate(len(each) or 1 for each in inner)]
    for phrase in phrases:
        phrase.columns = range(starts[phrase.columns.start], starts[phrase.columns.stop])
    for start, extents, members in zip(starts, inner, by_column, strict=False):
        for line in _by_line(members) if extents else ():
            for at, phrase in enumerate(line):
                own = range(at, at + 1) if len(line) == len(extents) else _under(phrase, extents)
                phrase.columns = range(start + own.start, start + own.stop)

    return [
        extent
        for outer, extents in zip(ruled, inner, strict=True)
        for extent in pairwise([outer[0], *(left for left, _ in extents[1:]), outer[1]])
    ]


def _unruled_columns(phrases: list[_Phrase]) -> list[Extent]:
    """Return the extents of the columns that white space divides, if they hold figures."""
    lines = _by_line(sorted(phrases, key=lambda phrase: (phrase.line, phrase.left)))
    rows = [line for line in lines if len(line) > 1 and any(each.is_figure for each in line)]
    if len(rows) < 2 or MOST_LINES_A_ROW * len(rows) < len(lines):
        return []

    extents: list[Extent] = []
    for phrase in sorted((each for row in rows for each in row), key=lambda each: each.left):
        if extents and phrase.left <= extents[-1][1]:
            extents[-1] = (extents[-1][0], max(extents[-1][1], phrase.right))
        else:
            extents.append((phrase.left, phrase.right))

    is_aligned = all(
        _under(left, extents) != _under(right, extents)
        for row in rows
        for left, right in pairwise(row)
    )
    # Numbered headings line up too, but have their figures first and prose across the columns.
    has_values = sum(any(each.is_figure for each in row[1:]) for row in rows) > 1
    across = sum(len(line) == 1 and len(_under(line[0], extents)) > 1 for line in lines)
    return extents if is_aligned and has_values and 2 * across <= len(rows) else []


def _under(phrase: _Phrase, extents: Sequence[Extent]) -> range:
    """Return the columns that a phrase reaches into, or else the nearest."""
    overlaps = [min(phrase.right, right) - max(phrase.left, left) for left, right in extents]
    reached = [at for at, overlap in enumerate(overlaps) if overlap > _PADDING]
    reached = reached or [overlaps.index(max(overlaps))]
    return range(reached[0], reached[-1] + 1)


def _place_in_bands(grid: Grid, phrases: list[_Phrase], columns: list[Extent]) -> None:
    """Give each phrase its bands. A tall cell is a merged one, unless it has a line in each."""
    stacks: defaultdict[tuple[int, int], list[_Phrase]] = defaultdict(list)
    for phrase in phrases:
        phrase.bands = grid.spans[phrase.cell][0]
        if len(phrase.bands) > 1:
            stacks[phrase.cell, phrase.columns.start].append(phrase)

    for stack in stacks.values():
        is_spread = len({phrase.band for phrase in stack}) > 1
        breaks = sum(_is_break(above, below, columns) for above, below in pairwise(stack))
        are_figures = all(phrase.is_figure for phrase in stack)
        if is_spread and (are_figures or breaks >= max(2, len(stack) / 4)):
            for phrase in stack:
                phrase.bands = range(phrase.band, phrase.band + 1)


def _is_break(above: _Phrase, below: _Phrase, columns: list[Extent]) -> bool:
    """Say whether a phrase starts anew, and is not the rest of one that had no more room."""
    first = below.words[0]
    if above.is_figure and below.is_figure:
        return True
    room = columns[above.columns[-1]][1] - columns[above.columns[0]][0] - (above.right - above.left)
    goes_on = first.text[:1].islower() or first.text[:1] in _BULLETS
    return not goes_on and room > first.box.width + first.box.height


def _holds_rows(lines: list[Line], columns: list[Extent], is_header: bool) -> bool:
    """Say whether the lines between two rules are several rows, and not one that wraps."""
    if len(lines) < 2:
        return False
    filled = [line for line in lines if len(line) > 1]
    with_figures = with_words = 0
    for above, below in pairwise(filled):
        pairs = _stacked(above, below)
        if len(pairs) > 1:
            all_break = all(_is_break(*pair, columns) for pair in pairs)
            with_words += all_break
            if any(upper.is_figure and lower.is_figure for upper, lower in pairs):
                with_figures += 2 if all_break else 1

    # Without figures, most lines must start anew: paragraphs in cells do so now and then.
    return with_figures > 1 or (with_words >= max(2, len(filled) / 2) and not is_header)


def _stacked(above: Iterable[_Phrase], below: Line) -> list[tuple[_Phrase, _Phrase]]:
    """Pair each phrase of a line with the last one above it in its column."""
    last = {phrase.columns.start: phrase for phrase in above}
    return [(last[each.columns.start], each) for each in below if each.columns.start in last]


def _rows(lines: list[Line], columns: list[Extent]) -> list[list[_Phrase]]:
    """Divide the lines between two rules into rows. A line that only wraps joins the row above."""
    heights = [line[0].words[0].box.centre[1] for line in lines]
    rows = [list(lines[0])]
    settled = 0
    for at, line in enumerate(lines[1:], start=1):
        if _starts_a_row(rows[-1], line, columns):
            # A cell that wraps may begin above its row's figures, so the widest gap decides.
            gaps = {each: heights[each] - heights[each - 1] for each in range(settled + 1, at + 1)}
            first = max(each for each, gap in gaps.items() if gap > max(gaps.values()) - 1)
            moved = [phrase for earlier in lines[first:at] for phrase in earlier]
            if any(below.is_figure for _, below in _stacked(moved, line)):
                moved = []  # They are the header of those figures.
            del rows[-1][len(rows[-1]) - len(moved) :]
            rows.append(moved)
            settled = at
        elif any(phrase.is_figure for phrase in line):
            settled = at
        rows[-1] += line

    # One label for several rows is that of their group.
    labels = [found for row in rows if (found := [each for each in row if not each.columns.start])]
    if len(labels) == 1:
        return [[*labels[0], *(each for each in row if each.columns.start)] for row in rows]
    return rows


def _starts_a_row(row: list[_Phrase], line: Line, columns: list[Extent]) -> bool:
    pairs = _stacked(row, line)
    if not pairs:
        return False
    has_figure = any(phrase.is_figure for phrase in line)
    if has_figure and len(line) > 1 and (len(pairs) > 1 or any(each.is_figure for each in row)):
        return True
    if has_figure and any(above.is_figure and below.is_figure for above, below in pairs):
        return True
    return pairs[0][1].columns.start == 0 and _is_break(*pairs[0], columns)


def _by_line(phrases: Iterable[_Phrase]) -> list[Line]:
    return [list(line) for _, line in groupby(phrases, key=lambda phrase: phrase.line)]


def _texts(row: Iterable[_Phrase], width: int) -> list[str]:
    cells: list[list[Word]] = [[] for _ in range(width)]
    for phrase in row:
        for column in phrase.columns:
            cells[column] += phrase.words
    return [with_strikes(" ".join(word.text for word in _in_order(cell))) for cell in cells]


def _in_order(words: list[Word]) -> list[Word]:
    """Sort words as the file has them, which is right in any script. A drawn tick has no place."""
    return words if any(word.start < 0 for word in words) else sorted(words)

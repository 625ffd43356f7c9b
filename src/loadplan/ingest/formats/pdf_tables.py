"""Finds where a PDF page's tables may be, from the lines that are drawn on it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

from pdfplumber.table import (
    cells_to_tables,
    edges_to_intersections,
    intersections_to_cells,
    merge_edges,
)

from loadplan.ingest.formats.pdf_drawing import LARGEST_BOX, Box, Point

Edge = dict[str, Any]

_NEAR = 3
_FEWEST_EDGES = 3
_NARROWEST_TABLE = 60
_MOST_EDGES = 400
"""More is a drawing, and the search for cells would take minutes."""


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

"""Finds a PDF page's ruled tables, from the lines that are drawn on it."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from pdfplumber.table import (
    cells_to_tables,
    edges_to_intersections,
    intersections_to_cells,
    merge_edges,
)

Point = tuple[float, float]
Edge = dict[str, Any]

_NEAR = 3
_FEWEST_EDGES = 3
_MOST_EDGES = 400
"""More is a drawing, and the search for cells would take minutes."""


class Grid:
    """A table's cells. Points are as the page is shown, with y counted downwards."""

    def __init__(self, cells: list[tuple[float, float, float, float]]) -> None:
        self.columns = sorted({x for cell in cells for x in (cell[0], cell[2])})
        self.rows = sorted({y for cell in cells for y in (cell[1], cell[3])})
        self._cell_at = {
            (row, column): number
            for number, (left, top, right, bottom) in enumerate(cells)
            for row in range(self.rows.index(top), self.rows.index(bottom))
            for column in range(self.columns.index(left), self.columns.index(right))
        }

    def cell(self, x: float, y: float) -> int | None:
        return self._cell_at.get(
            (bisect_right(self.rows, y) - 1, bisect_right(self.columns, x) - 1)
        )

    def filled(self, texts: dict[int, str]) -> list[list[str]]:
        """Return the rows that have any text, with a merged cell's in each place that it covers."""
        rows = [
            [
                texts.get(self._cell_at.get((row, column), -1), "")
                for column in range(len(self.columns) - 1)
            ]
            for row in range(len(self.rows) - 1)
        ]
        # Shading and padding draw lines too, which add copies of a row or a column.
        columns = [column for column in zip(*_distinct(rows), strict=True) if any(column)]
        return [list(row) for row in zip(*columns, strict=True)]

    def has_columns_of(self, other: "Grid") -> bool:
        """Facing pages have other margins, so only the widths are compared."""
        ours, theirs = ([b - a for a, b in pairwise(each.columns)] for each in (self, other))
        pairs = zip(ours, theirs, strict=False)
        return len(ours) == len(theirs) and all(abs(a - b) <= _NEAR for a, b in pairs)


def find_grids(lines: Iterable[tuple[Point, Point]]) -> list[Grid]:
    edges = [edge for start, end in lines if (edge := _edge(start, end))]
    if len(edges) < _FEWEST_EDGES or len({edge["orientation"] for edge in edges}) < 2:
        return []

    edges = _merged(edges)
    if len(edges) > _MOST_EDGES:
        return []
    edges = _merged([*edges, *_missing_sides(edges)])
    cells = intersections_to_cells(edges_to_intersections(edges, _NEAR, _NEAR))
    return [Grid(table) for table in cells_to_tables(cells)]


def _distinct(rows: list[list[str]]) -> list[list[str]]:
    return [row for row in rows if any(row)]


def _missing_sides(edges: list[Edge]) -> Iterator[Edge]:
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
    return filter(None, (_edge(*side) for side in sorted(sides)))


def _merged(edges: list[Edge]) -> list[Edge]:
    return list(merge_edges(edges, _NEAR, _NEAR, _NEAR, _NEAR))


def _edge(start: Point, end: Point) -> Edge | None:
    """Return a level or upright line in pdfplumber's form."""
    (x0, x1), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    width, height = x1 - x0, bottom - top
    if min(width, height) > 1 or max(width, height) < _NEAR:
        return None
    if width > height:
        bottom, height = top, 0
    else:
        x1, width = x0, 0
    box = {"x0": x0, "x1": x1, "top": top, "bottom": bottom, "doctop": top}
    return box | {"width": width, "height": height, "orientation": "h" if width else "v"}

"""Reads what is drawn on a PDF page: straight lines, and outlines that may be tick boxes."""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from itertools import pairwise
from math import dist
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

Point = tuple[float, float]
Matrix = pypdfium2.PdfMatrix

LARGEST_BOX = 20

_DEEPEST_FORM = 8
_MOST_SEGMENTS = 20_000
_SHORTEST_RULE = 3
_THICKEST_STROKE = 2
_SMALLEST_BOX = 5
_PALE = 230


class Box(NamedTuple):
    """A rectangle in points, as the page is shown, with y counted downwards."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, *points: Point) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def could_be_ticked(self) -> bool:
        is_square = abs(self.width - self.height) < 0.2 * self.width
        return is_square and _SMALLEST_BOX <= self.width <= LARGEST_BOX


class Drawing:
    def __init__(self, page: Any) -> None:
        left, bottom, right, top = page.get_bbox()
        self.as_shown = {
            0: Matrix(1, 0, 0, -1, -left, top),
            90: Matrix(0, 1, 1, 0, -bottom, -left),
            180: Matrix(-1, 0, 0, 1, right, -bottom),
            270: Matrix(0, -1, -1, 0, top, right),
        }[page.get_rotation()]

        self.images: list[tuple[Any, Box]] = []
        self.texts: list[Any] = []
        self.rules: list[Box] = []
        """Level and upright lines, also the edges of shaded areas."""
        self.strokes: list[Box] = []
        """The level lines that are drawn as lines, which may strike out text."""
        self.outlines: list[Box] = []
        """Small squares and circles that are not filled with a colour."""
        self.solids: list[Box] = []
        """Those that are."""
        self.marks: list[Box] = []
        """Small shapes with slanted or curved lines, such as a tick."""

        paths = []
        for kind, handle, outer in _objects(page.raw, self.as_shown):
            if kind == pdfium.FPDF_PAGEOBJ_TEXT:
                self.texts.append(handle)
            elif kind == pdfium.FPDF_PAGEOBJ_PATH:
                paths.append((handle, outer, pdfium.FPDFPath_CountSegments(handle)))
            elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
                image = pypdfium2.PdfObject(handle, page=page, pdf=page.pdf)
                self.images.append((image, Box(*outer.on_rect(*image.get_bounds()))))

        if sum(count for _, _, count in paths) <= _MOST_SEGMENTS:
            for path, outer, count in paths:
                for points, is_curved in _subpaths(path, _matrix(path).multiply(outer), count):
                    self._add(path, points, is_curved)

    def _add(self, path: Any, points: list[Point], is_curved: bool) -> None:
        box = Box.around(*points)
        width, height = box.width, box.height
        if min(width, height) <= _THICKEST_STROKE:
            if max(width, height) >= _SHORTEST_RULE:
                self.rules.append(box)
                if width > height and _is_inked(path):
                    self.strokes.append(box)
            return

        sides = [] if is_curved else [Box.around(*pair) for pair in pairwise(points)]
        straight = [side for side in sides if min(side.width, side.height) <= 1]
        is_closed = dist(points[0], points[-1]) < 1
        is_rectangle = not is_curved and len(straight) == len(sides)
        if is_closed and box.could_be_ticked() and (is_rectangle or _is_round(points, box)):
            (self.solids if _is_filled(path) else self.outlines).append(box)
            return

        self.rules += (side for side in straight if max(side.width, side.height) >= _SHORTEST_RULE)
        if max(width, height) < 2 * LARGEST_BOX:
            self.marks.append(box)


def _objects(holder: Any, outer: Any, depth: int = 0) -> Iterator[tuple[int, Any, Any]]:
    """Yield the kind and the handle of each object, with the matrix of the forms around it."""
    count, get = (pdfium.FPDFPage_CountObjects, pdfium.FPDFPage_GetObject)
    if depth:
        count, get = (pdfium.FPDFFormObj_CountObjects, pdfium.FPDFFormObj_GetObject)

    for index in range(count(holder)):
        handle = get(holder, index)
        kind = pdfium.FPDFPageObj_GetType(handle)
        if kind != pdfium.FPDF_PAGEOBJ_FORM:
            yield kind, handle, outer
        elif depth < _DEEPEST_FORM:
            yield from _objects(handle, _matrix(handle).multiply(outer), depth + 1)


def _matrix(handle: Any) -> Any:
    raw = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(handle, raw)
    return Matrix.from_raw(raw)


def _subpaths(path: Any, matrix: Any, count: int) -> Iterator[tuple[list[Point], bool]]:
    """Yield the points of each connected piece of a path, and whether it has a curve."""
    x, y = c_float(), c_float()
    points: list[Point] = []
    is_curved = False
    for index in range(count):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        kind = pdfium.FPDFPathSegment_GetType(segment)
        if kind == pdfium.FPDF_SEGMENT_MOVETO and points:
            yield points, is_curved
            points, is_curved = [], False

        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.on_point(x.value, y.value))
        is_curved |= kind == pdfium.FPDF_SEGMENT_BEZIERTO
        if pdfium.FPDFPathSegment_GetClose(segment):
            points.append(points[0])
    if points:
        yield points, is_curved


def _is_round(points: list[Point], box: Box) -> bool:
    """Say whether a shape keeps away from its own middle, as a circle does and a cross does not."""
    return len(points) > 8 and all(dist(p, box.centre) > 0.4 * box.width for p in points)


def _is_filled(path: Any) -> bool:
    fill, stroke = c_int(), c_int()
    pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(fill.value) and _shows(pdfium.FPDFPageObj_GetFillColor, path)


def _is_inked(path: Any) -> bool:
    fill, stroke = c_int(), c_int()
    pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
    colour = pdfium.FPDFPageObj_GetStrokeColor if stroke.value else pdfium.FPDFPageObj_GetFillColor
    return _shows(colour, path)


def _shows(get_colour: Any, path: Any) -> bool:
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    get_colour(path, red, green, blue, alpha)
    return alpha.value > 0 and min(red.value, green.value, blue.value) < _PALE

"""Plots as inline SVG. Every label is escaped here."""

from collections.abc import Callable, Sequence
from html import escape
from textwrap import wrap

from loadplan.evals.intervals import Estimate

_WIDTH, _VALUES, _ROW, _LINE = 640, 70, 28, 16
_LONGEST_LINE = 80
_HEIGHT, _MARGIN = 280, 50


def bars(title: str, rows: Sequence[tuple[str, Estimate]], shown: Callable[[float], str]) -> str:
    """Plot each mean as a bar, and its interval as a line across the bar's end."""
    most = max(1.0, *(each.high for _, each in rows))
    scale = (_WIDTH - _VALUES) / most

    marks, top = [], 0
    for label, each in rows:
        for line in wrap(label, _LONGEST_LINE):  # Above its bar, so that it is never cut.
            marks.append(_text(0, top + _LINE // 2, line, "start"))
            top += _LINE
        middle, low, high = top + 10, each.low * scale, each.high * scale
        marks += [
            f'<rect x="0" y="{middle - 8}" width="{each.mean * scale:.1f}" height="16"/>',
            f'<line x1="{low:.1f}" x2="{high:.1f}" y1="{middle}" y2="{middle}"/>',
            _text(high + 6, middle, shown(each.mean), "start"),
        ]
        top += _ROW
    return _figure(title, top, marks)


def scatter(title: str, points: Sequence[tuple[str, float, Estimate]]) -> str:
    """Plot shares against tokens."""
    most = max(1.0, *(tokens for _, tokens, _ in points))
    right, bottom, top = _WIDTH - 2 * _MARGIN, _HEIGHT - _MARGIN // 2 - 8, 16

    def place(tokens: float, share: float) -> tuple[float, float]:
        return _MARGIN + (right - _MARGIN) * tokens / most, bottom - (bottom - top) * share

    marks = [f'<path d="M{_MARGIN} {top}V{bottom}H{right}"/>']
    for step in (0, 0.5, 1):
        x, y = place(most * step, step)
        marks.append(_text(_MARGIN - 8, y, f"{step:.0%}", "end"))
        marks.append(_text(x, bottom + 18, f"{most * step:,.0f} tokens", "middle"))

    labelled: list[tuple[float, float]] = []
    for label, tokens, each in points:
        (x, y), (_, low), (_, high) = (place(tokens, at) for at in (each.mean, each.low, each.high))
        marks.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{5 if label else 3}"/>')
        if not label:
            continue

        marks.append(f'<line x1="{x:.1f}" x2="{x:.1f}" y1="{low:.1f}" y2="{high:.1f}"/>')
        while any(abs(x - other_x) < 80 and abs(y - other_y) < 14 for other_x, other_y in labelled):
            y += 14
        labelled.append((x, y))
        marks.append(_text(x + 9, y, label, "start"))
    return _figure(title, _HEIGHT, marks)


def _text(x: float, y: float, label: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y + 4:.1f}" text-anchor="{anchor}">{escape(label)}</text>'


def _figure(title: str, height: int, marks: list[str]) -> str:
    svg = f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{escape(title)}">'
    return f"<figure><figcaption>{escape(title)}</figcaption>{svg}{''.join(marks)}</svg></figure>"

"""Plots as inline SVG. Every label is escaped here."""

from collections.abc import Callable, Sequence
from html import escape

from loadplan.evals.intervals import Estimate

_WIDTH, _LABELS, _VALUES, _ROW = 640, 170, 70, 26
_LONGEST_LABEL = 24
_HEIGHT, _MARGIN = 280, 50


def bars(title: str, rows: Sequence[tuple[str, Estimate]], shown: Callable[[float], str]) -> str:
    """Plot each mean as a bar, and its interval as a line across the bar's end."""
    most = max(1.0, *(each.high for _, each in rows))
    scale = (_WIDTH - _LABELS - _VALUES) / most

    marks = []
    for number, (label, each) in enumerate(rows):
        middle = number * _ROW + _ROW // 2
        low, high = (_LABELS + end * scale for end in (each.low, each.high))
        marks += [
            _text(_LABELS - 8, middle, label, "end"),
            f'<rect x="{_LABELS}" y="{middle - 8}" width="{each.mean * scale:.1f}" height="16"/>',
            f'<line x1="{low:.1f}" x2="{high:.1f}" y1="{middle}" y2="{middle}"/>',
            _text(high + 6, middle, shown(each.mean), "start"),
        ]
    return _figure(title, len(rows) * _ROW, marks)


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
        marks.append(f'<line x1="{x:.1f}" x2="{x:.1f}" y1="{low:.1f}" y2="{high:.1f}"/>')
        marks.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="5"/>')

        while any(abs(x - other_x) < 80 and abs(y - other_y) < 14 for other_x, other_y in labelled):
            y += 14
        labelled.append((x, y))
        marks.append(_text(x + 9, y, label, "start"))
    return _figure(title, _HEIGHT, marks)


def _text(x: float, y: float, label: str, anchor: str) -> str:
    short = label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
    return f'<text x="{x:.1f}" y="{y + 4:.1f}" text-anchor="{anchor}">{escape(short)}</text>'


def _figure(title: str, height: int, marks: list[str]) -> str:
    svg = f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{escape(title)}">'
    return f"<figure><figcaption>{escape(title)}</figcaption>{svg}{''.join(marks)}</svg></figure>"

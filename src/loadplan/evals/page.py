"""Shows a report: as tables of plain text, and as one HTML page with those and with plots.

The page has no script and fetches nothing. Every label is escaped here.
"""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from textwrap import wrap
from typing import NamedTuple

from loadplan.evals.causes import ADVICE
from loadplan.evals.report import MEASURES, CaseResult, Estimate, Report, Run

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: auto; padding: 1rem; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(28rem, 100%), 1fr)); }
.table { overflow-x: auto; }
.failure { color: #d1382c; font-weight: 600; }
figure { margin: 1rem 1rem 1rem 0; }
figcaption, summary { font-weight: 600; margin: .5rem 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem 1rem .3rem 0; border-bottom: 1px solid #8884; text-align: left; }
td { vertical-align: top; overflow-wrap: anywhere; min-width: 6rem; max-width: 28rem; }
rect, circle { fill: #4c8fd6; }
line, path { stroke: currentColor; fill: none; }
text { fill: currentColor; font-size: 13px; }
</style>"""

_WIDTH, _VALUES, _ROW, _LINE = 640, 70, 28, 16
_LONGEST_LINE = 80
_HEIGHT, _MARGIN = 280, 50


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]


def summary_tables(report: Report) -> Iterator[Table]:
    first, *others = report.runs
    rows = [
        [MEASURES[name].stage, name, _interval(name, each), str(each.cases), MEASURES[name].meaning]
        for name, each in first.measures.items()
    ]
    yield Table("Measures", ["stage", "measure", "mean (95% interval)", "cases", "meaning"], rows)

    key = list(dict.fromkeys(n for n in ("complete", report.headline) if n in first.measures))
    if first.slices:
        shown = list(dict.fromkeys(["passed", *key]))
        rows = [
            [label, _cases(each), *(_interval(name, each.get(name)) for name in shown)]
            for label, each in first.slices.items()
        ]
        yield Table("Slices", ["slice", "cases", *shown], rows)

    if others:
        headings = [heading for name in key for heading in (name, "paired difference")]
        rows = [_compared(run, key) for run in report.runs]
        yield Table("Runs", ["run", "cases", *headings, "evidence tokens", "stale"], rows)


def failed_cases(run: Run) -> Table:
    rows = [
        [
            each.case_id,
            each.question,
            each.expected,
            _outcome(each),
            f"{each.cause}: {each.detail}",
            ADVICE[each.cause],
        ]
        for each in run.cases
        if each.cause
    ]
    return Table(
        f"Failed cases: {run.name}", ["case", "question", "expected", "got", "why", "try"], rows
    )


def changed_cases(report: Report) -> Table:
    """Return the cases that pass under one of two policies and fail under the other."""
    first, *others = (run for run in report.runs if run.kind == "policy")
    rows = [
        [
            after.case_id,
            "now fails" if after.cause else "now passes",
            after.question,
            after.detail or before.detail,
        ]
        for run in others
        for before, after in zip(first.cases, run.cases, strict=True)
        if bool(before.cause) != bool(after.cause)
    ]
    return Table(
        "Cases that the compared policy changed",
        ["case", "change", "question", "why it fails or failed"],
        rows,
    )


def _outcome(case: CaseResult) -> str:
    if case.status is None:
        return f"a request with {', '.join(case.sources) or 'no source'}"
    return " ".join([f"{case.status}: {case.answer}", *(f"[called {each}]" for each in case.calls)])


def _compared(run: Run, key: Sequence[str]) -> list[str]:
    row = [run.name, _cases(run.measures)]
    for name in key:
        row += [_mean(name, run.measures.get(name)), _interval(name, run.difference.get(name), "+")]
    return row + [_mean(name, run.measures.get(name)) for name in ("evidence_tokens", "stale")]


def _cases(estimates: dict[str, Estimate]) -> str:
    return str(max(each.cases for each in estimates.values()))


def _mean(name: str, each: Estimate | None) -> str:
    return MEASURES[name].format(each.mean) if each else ""


def _interval(name: str, each: Estimate | None, sign: str = "") -> str:
    if each is None:
        return ""
    mean, low, high = (MEASURES[name].format(at, sign) for at in (each.mean, each.low, each.high))
    return f"{mean} ({low} to {high})"


def page(report: Report) -> str:
    model = f"answered by {report.model}" if report.model else "packets only"
    about = f"{len(report.runs[0].cases)} cases, {model}, counted with {report.tokenizer}."
    remarks = [about, *report.notes]
    if report.worst_position:
        remarks.append(f"Worst position: {report.worst_position}.")

    def failures(run: Run, opening: str) -> str:
        failed = failed_cases(run)
        title = f"<summary>{escape(failed.title)} ({len(failed.rows)})</summary>"
        return f"{opening}{title}{_table(failed)}</details>" if failed.rows else ""

    first, *others = report.runs
    shown = [each for each in (changed_cases(report), *summary_tables(report)) if each.rows]
    parts = [
        *(f'<p class="failure">{escape(failure)}</p>' for failure in report.failures),
        failures(first, "<details open>"),
        *(f"<h2>{escape(each.title)}</h2>{_table(each)}" for each in shown),
        f'<div class="plots">{"".join(_plots(report))}</div>',
        *(failures(run, "<details>") for run in others),
    ]
    return document("Loadplan evaluation", remarks, parts)


def document(title: str, remarks: Sequence[str], parts: Sequence[str]) -> str:
    """Return a whole page. The parts are markup."""
    heading = f"<title>{title}</title>\n<h1>{title}</h1>"
    paragraphs = (f"<p>{escape(remark)}</p>" for remark in remarks)
    return "\n".join([_HEAD, heading, *paragraphs, *parts, "</html>\n"])


def _plots(report: Report) -> Iterator[str]:
    first, name = report.runs[0], report.headline
    shown = MEASURES[name].format

    runs = [run for run in report.runs if name in run.measures]
    yield _bars(f"{name}, by run", [(run.name, run.measures[name]) for run in runs], shown)

    points = [
        (run.name, run.measures["evidence_tokens"].mean, run.measures[name])
        for run in runs
        if run.kind != "perturbation" and "evidence_tokens" in run.measures
    ]
    if len(points) > 1:
        yield scatter(f"{name}, against tokens of evidence", points)

    if slices := [(label, each[name]) for label, each in first.slices.items() if name in each]:
        yield _bars(f"{name}, by slice", slices, shown)

    counts = [(str(c), Estimate(mean=n, low=n, high=n, cases=n)) for c, n in first.causes.items()]
    if counts:
        yield _bars("Failed cases, by cause", counts, "{:.0f}".format)


def _table(table: Table) -> str:
    def row(cells: list[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    rows = [row(table.headings, "th"), *(row(cells, "td") for cells in table.rows)]
    return f'<div class="table"><table>{"".join(rows)}</table></div>'


def _bars(title: str, rows: Sequence[tuple[str, Estimate]], shown: Callable[[float], str]) -> str:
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

"""The HTML report: one file, with no script and nothing fetched."""

from collections.abc import Iterator, Sequence
from html import escape

from loadplan.evals import plots, tables
from loadplan.evals.intervals import Estimate
from loadplan.evals.measures import MEASURES
from loadplan.evals.report import Report, Run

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


def page(report: Report) -> str:
    model = f"answered by {report.model}" if report.model else "packets only"
    about = f"{len(report.runs[0].cases)} cases, {model}, counted with {report.tokenizer}."
    remarks = [about, *report.notes]
    if report.worst_position:
        remarks.append(f"Worst position: {report.worst_position}.")

    def failures(run: Run, opening: str) -> str:
        failed = tables.failed(run)
        title = f"<summary>{escape(failed.title)} ({len(failed.rows)})</summary>"
        return f"{opening}{title}{_table(failed)}</details>" if failed.rows else ""

    first, *others = report.runs
    shown = [each for each in (tables.changed(report), *tables.summary(report)) if each.rows]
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
    yield plots.bars(f"{name}, by run", [(run.name, run.measures[name]) for run in runs], shown)

    points = [
        (run.name, run.measures["evidence_tokens"].mean, run.measures[name])
        for run in runs
        if run.kind != "perturbation" and "evidence_tokens" in run.measures
    ]
    if len(points) > 1:
        yield plots.scatter(f"{name}, against tokens of evidence", points)

    if slices := [(label, each[name]) for label, each in first.slices.items() if name in each]:
        yield plots.bars(f"{name}, by slice", slices, shown)

    counts = [(str(c), Estimate(mean=n, low=n, high=n, cases=n)) for c, n in first.causes.items()]
    if counts:
        yield plots.bars("Failed cases, by cause", counts, "{:.0f}".format)


def _table(table: tables.Table) -> str:
    def row(cells: list[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    rows = [row(table.headings, "th"), *(row(cells, "td") for cells in table.rows)]
    return f'<div class="table"><table>{"".join(rows)}</table></div>'

"""A report as tables of plain text, for the terminal and the page alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loadplan.evals.intervals import Estimate
from loadplan.evals.measures import MEASURES
from loadplan.evals.results import Results, Run


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]


def summary(report: Results) -> Iterator[Table]:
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


def failed(run: Run) -> Table:
    rows = [
        [each.case_id, each.cause, each.detail, each.question, each.answer]
        for each in run.cases
        if each.cause
    ]
    return Table(f"Failed cases: {run.name}", ["case", "cause", "why", "question", "reply"], rows)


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

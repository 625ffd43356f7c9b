"""A report as tables of plain text, for the terminal and the page alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loadplan.evals.causes import ADVICE
from loadplan.evals.intervals import Estimate
from loadplan.evals.measures import MEASURES
from loadplan.evals.report import CaseResult, Report, Run


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]


def summary(report: Report) -> Iterator[Table]:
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


def changed(report: Report) -> Table:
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

"""What `evaluate` returns: each run's measures, and the thresholds that were missed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from loadplan.core.answer import Status
from loadplan.core.record import Record
from loadplan.evals.causes import Cause
from loadplan.evals.intervals import Estimate, estimate
from loadplan.evals.measures import MEASURES

RunKind = Literal["policy", "baseline", "perturbation"]
Estimates = dict[str, Estimate]


class CaseResult(Record):
    case_id: str
    question: str
    slice: str | None = None
    expected: str = ""
    calls: tuple[str, ...] = ()
    """The tool calls of its last turn."""
    scores: dict[str, float]
    sources: tuple[str, ...] = ()
    """Those in the first request, in order."""
    status: Status | None = None
    answer: str = ""
    cause: Cause | None = None
    detail: str = ""


class Run(Record):
    """All the cases under one policy, baseline or perturbation."""

    name: str
    kind: RunKind
    measures: Estimates
    difference: Estimates
    """This run less the first, case by case."""
    slices: dict[str, Estimates]
    causes: dict[Cause, int]
    cases: tuple[CaseResult, ...]


class Report(Record):
    """`runs[0]` is the policy under test. `report["complete"]` is one of its means."""

    model: str | None
    """None if only packets were scored."""
    tokenizer: str
    runs: tuple[Run, ...]
    worst_position: str | None = None
    notes: tuple[str, ...] = ()
    failures: tuple[str, ...] = ()
    """A sentence for each threshold that was missed."""

    def __getitem__(self, measure: str) -> float:
        return self.runs[0].measures[measure].mean

    @property
    def headline(self) -> str:
        """The measure that says most: right outcomes, else complete packets, else cases passed."""
        measured = self.runs[0].measures
        return next((name for name in ("right", "complete", "passed") if name in measured), "stale")

    @property
    def passed(self) -> bool:
        return not self.failures

    def run(self, name: str) -> Run:
        return {run.name: run for run in self.runs}[name]

    def html(self) -> str:
        """Return one page that needs no other file."""
        from loadplan.evals.page import page  # It imports this module.

        return page(self)


def summarise(
    name: str, kind: RunKind, results: Sequence[CaseResult], first: Sequence[CaseResult]
) -> Run:
    theirs = {result.case_id: result.scores for result in first}
    differences = [
        (each.case_id, {m: v - other[m] for m, v in each.scores.items() if m in other})
        for each in results
        if results is not first and (other := theirs[each.case_id])
    ]

    sliced = defaultdict(list)
    for result in results:
        if result.slice:
            sliced[result.slice].append((result.case_id, result.scores))

    return Run(
        name=name,
        kind=kind,
        measures=_estimates((result.case_id, result.scores) for result in results),
        difference=_estimates(differences),
        slices={label: _estimates(scores) for label, scores in sorted(sliced.items())},
        causes=dict(Counter(result.cause for result in results if result.cause).most_common()),
        cases=tuple(results),
    )


def _estimates(scored: Iterable[tuple[str, dict[str, float]]]) -> Estimates:
    """Resample cases, not trials: the paraphrases of one case are not independent."""
    values: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for case_id, scores in scored:
        for measure, value in scores.items():
            values[measure][case_id].append(value)

    return {
        measure: estimate([sum(each) / len(each) for each in values[measure].values()])
        for measure in MEASURES
        if measure in values
    }

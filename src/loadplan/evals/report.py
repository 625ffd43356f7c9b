"""What `evaluate` measures and returns: each run's means, and the thresholds that were missed."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from loadplan.core.answer import Status
from loadplan.core.errors import InputError, did_you_mean
from loadplan.core.record import Record
from loadplan.evals.causes import Cause

_RESAMPLES = 2000
_PERCENTILES = (2.5, 97.5)

RunKind = Literal["policy", "baseline", "perturbation"]

_ALWAYS_AT_MOST = {"unauthorised": 0.0}
_ROUNDING = 1e-9


class Measure(NamedTuple):
    stage: Literal["overall", "retrieval", "packing", "answer"]
    meaning: str
    unit: Literal["share", "tokens", "ratio", "seconds", "cost"] = "share"

    def format(self, value: float, sign: str = "") -> str:
        return format(value, sign + _FORMATS[self.unit])


_FORMATS = {"share": ".1%", "tokens": ",.0f", "ratio": ".2f", "seconds": ".3f", "cost": ".5f"}

MEASURES = {
    "passed": Measure("overall", "Cases that met all that was expected of them"),
    "retrieval_recall": Measure("retrieval", "Required sources that the search found"),
    "retrieval_precision": Measure("retrieval", "Found sources that were required"),
    "retrieval_seconds": Measure("retrieval", "Searching, with the conflict check", "seconds"),
    "recall": Measure("packing", "Required sources in the first request"),
    "precision": Measure("packing", "Sources in the first request that were required"),
    "complete": Measure("packing", "First requests with every required source and the answer"),
    "forbidden": Measure("packing", "Cases that sent a source in must_not_include"),
    "stale": Measure("packing", "Cases that sent a passage not in force at its date"),
    "unauthorised": Measure("packing", "Cases that sent a passage that the caller may not read"),
    "compression": Measure("packing", "Tokens found for each token of evidence sent", "ratio"),
    "evidence_tokens": Measure("packing", "Evidence in the first request, as rendered", "tokens"),
    "input_tokens": Measure("packing", "The whole of the first request", "tokens"),
    "packing_seconds": Measure("packing", "Checking access and assembling", "seconds"),
    "right": Measure("answer", "The expected status, and an expected answer within 40 words"),
    "wrong_answered": Measure("answer", "Replies that ended answered and were not right"),
    "false_conflict": Measure("answer", "Replies that reported a conflict where none is expected"),
    "removed": Measure("answer", "Sentences that a check removed from a reply", "ratio"),
    "called_rightly": Measure("answer", "Turns with the expected tool calls and effects"),
    "cited_rightly": Measure("answer", "Answers that kept to must_cite and must_not_cite"),
    "citation_support": Measure("answer", "Cited claims that their sources support"),
    "cited_share": Measure("answer", "Evidence tokens in passages that the answer cited"),
    "tokens": Measure("answer", "Input and output of all model calls", "tokens"),
    "cost": Measure("answer", "At the policy's prices", "cost"),
    "seconds": Measure("answer", "The whole turn", "seconds"),
}


class Estimate(Record):
    """A mean over `cases` cases, and its 95% bootstrap interval."""

    mean: float
    low: float
    high: float
    cases: int


Estimates = dict[str, Estimate]


def estimate(values: Sequence[float]) -> Estimate:
    """Return the mean, with a bootstrap interval. The same values always give the same one."""
    import numpy as np

    distinct, counts = np.unique(np.asarray(values, dtype=float), return_counts=True)
    draws = np.random.default_rng(0).multinomial(len(values), counts / len(values), _RESAMPLES)
    low, high = np.percentile(draws @ distinct / len(values), _PERCENTILES)
    return Estimate(mean=sum(values) / len(values), low=low, high=high, cases=len(values))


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


@dataclass(frozen=True)
class Thresholds:
    """The limits that a policy's measures must keep to, for CI."""

    at_least: Mapping[str, float]
    at_most: Mapping[str, float]

    def check(self, answers: bool) -> None:
        """Refuse a threshold that could not be judged, before any case is run."""
        for name, limit in (*self.at_least.items(), *self.at_most.items()):
            if name not in MEASURES:
                hint = did_you_mean(name, MEASURES) or f" Use one of {', '.join(MEASURES)}."
                raise InputError(f'Unknown measure "{name}".{hint}')
            if not isinstance(limit, int | float) or not 0 <= limit < math.inf:
                raise InputError(f"The threshold on {name} must be a number from 0 up.")
            if MEASURES[name].unit == "share" and limit > 1:
                raise InputError(f"{name} is a share from 0 to 1. Did you mean {limit / 100:g}?")
            if MEASURES[name].stage == "answer" and not answers:
                raise InputError(f"{name} needs answers, but only packets are scored. Drop either.")

    def missed(self, run: Run) -> Iterator[str]:
        sides = (("below", 1, self.at_least), ("above", -1, {**_ALWAYS_AT_MOST, **self.at_most}))
        for word, sign, limits in sides:
            for name, limit in limits.items():
                shown = MEASURES[name].format
                if name not in run.measures:
                    yield f"{name} was not measured: no case gives grounds for it."
                elif sign * ((mean := run.measures[name].mean) - limit) < -_ROUNDING:
                    yield f"{name} is {shown(mean)}, {word} the threshold of {shown(limit)}."

        if outages := run.causes.get(Cause.OUTAGE):
            yield f"An outage stopped {outages} of the cases. Run them again."

"""The limits that a policy's measures must keep to, for CI."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from loadplan.core.errors import InputError, did_you_mean
from loadplan.evals.causes import Cause
from loadplan.evals.measures import MEASURES
from loadplan.evals.report import Run

_ALWAYS_AT_MOST = {"unauthorised": 0.0}
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Thresholds:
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

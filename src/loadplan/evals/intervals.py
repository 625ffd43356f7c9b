"""Means, with intervals from resampling the cases."""

from collections.abc import Sequence

from loadplan.core.record import Record

_RESAMPLES = 2000
_PERCENTILES = (2.5, 97.5)


class Estimate(Record):
    """A mean over `cases` cases, and its 95% bootstrap interval."""

    mean: float
    low: float
    high: float
    cases: int


def estimate(values: Sequence[float]) -> Estimate:
    """Return the mean, with a bootstrap interval. The same values always give the same one."""
    import numpy as np

    distinct, counts = np.unique(np.asarray(values, dtype=float), return_counts=True)
    draws = np.random.default_rng(0).multinomial(len(values), counts / len(values), _RESAMPLES)
    low, high = np.percentile(draws @ distinct / len(values), _PERCENTILES)
    return Estimate(mean=sum(values) / len(values), low=low, high=high, cases=len(values))

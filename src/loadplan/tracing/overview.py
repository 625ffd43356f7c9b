"""Tokens, cost, latency and count drift of recent threads, by model and spec."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from math import ceil

from loadplan.core.events import ModelCalled, SpecSet
from loadplan.core.record import Record
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadFilter, ThreadQueries

LATEST_THREADS = 1000


class UsageSummary(Record):
    model: str
    spec: str
    threads: int
    calls: int
    tokens: int
    cached_tokens: int
    cost: float
    median_seconds: float
    slow_seconds: float
    """The 95th percentile."""
    mean_drift: float | None
    worst_drift: int | None
    """Reported input tokens less those counted. None if no provider reported any."""


def figures(stores: Stores, wanted: ThreadFilter) -> list[UsageSummary]:
    """Sum up the model calls of the latest threads that pass a filter, the busiest spec first."""
    by_spec: dict[tuple[str, str], list[ModelCalled]] = defaultdict(list)
    threads: dict[tuple[str, str], set[str]] = defaultdict(set)
    for thread, spec, called in _calls(stores, wanted):
        by_spec[spec].append(called)
        threads[spec].add(thread)

    summed = [_sum_up(*spec, len(threads[spec]), made) for spec, made in by_spec.items()]
    return sorted(summed, key=lambda each: -each.calls)


def _calls(
    stores: Stores, wanted: ThreadFilter
) -> Iterator[tuple[str, tuple[str, str], ModelCalled]]:
    rows = ThreadQueries(stores).rows(wanted, LATEST_THREADS, SpecSet, ModelCalled)
    for thread, own in groupby(rows, key=lambda row: row.thread_id):
        # An event runs under its parent's spec, which on a branch is not the latest one.
        places, specs = [0], [("", "")]
        for row in own:
            spec = specs[bisect_right(places, row.parent) - 1]
            if row.type == SpecSet.type:
                event = SpecSet.model_validate_json(row.body)
                spec = (event.model, event.spec)
            elif row.type == ModelCalled.type:
                yield thread, spec, ModelCalled.model_validate_json(row.body)
            places.append(row.seq)
            specs.append(spec)


def _sum_up(model: str, spec: str, threads: int, made: list[ModelCalled]) -> UsageSummary:
    seconds = sorted(call.seconds for call in made)
    drifts = [call.drift for call in made if call.drift is not None]
    return UsageSummary(
        model=model,
        spec=spec,
        threads=threads,
        calls=len(made),
        tokens=sum(call.tokens for call in made),
        cached_tokens=sum(call.usage.cached_tokens for call in made if call.usage),
        cost=sum(call.cost for call in made),
        median_seconds=seconds[ceil(len(seconds) * 0.5) - 1],
        slow_seconds=seconds[ceil(len(seconds) * 0.95) - 1],
        mean_drift=sum(drifts) / len(drifts) if drifts else None,
        worst_drift=max(drifts, key=abs) if drifts else None,
    )

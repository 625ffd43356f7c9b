"""Records the figures of `workspace.usage` as OpenTelemetry metrics."""

from opentelemetry.metrics import MeterProvider

from loadplan.core.answer import Status
from loadplan.storage.usage import Measurement

_TOKENS = ("input", "output", "cached", "cache_write")
_SECONDS = [0.05 * 2**power for power in range(15)]


class Instruments:
    """Its attributes are the tenant and the model. A series for each user would be too many."""

    def __init__(self, provider: MeterProvider) -> None:
        meter = provider.get_meter("loadplan")
        self._turns = meter.create_counter("loadplan.turns", "{turn}")
        self._errors = meter.create_counter("loadplan.errors", "{error}")
        self._tokens = meter.create_counter("loadplan.tokens", "{token}")
        self._cost = meter.create_counter("loadplan.cost")
        self._turn_seconds, self._call_seconds = (
            meter.create_histogram(name, "s", explicit_bucket_boundaries_advisory=_SECONDS)
            for name in ("loadplan.turn.duration", "loadplan.call.duration")
        )

    def record(self, measured: Measurement) -> None:
        figures, about = measured.figures, {"tenant": measured.tenant, "model": measured.model}
        if "errors" in figures:
            self._errors.add(1, about)

        if "calls" in figures:
            self._call_seconds.record(figures["call_seconds"], about)
            self._cost.add(figures["cost"], about)
            for kind in _TOKENS:
                self._tokens.add(figures[f"{kind}_tokens"], about | {"type": kind})

        for status in figures.keys() & set(Status):
            self._turns.add(1, about | {"status": str(status)})
            self._turn_seconds.record(figures["turn_seconds"], about)

"""Exports traces, in the OpenInference conventions, and metrics over OTLP."""

from typing import TYPE_CHECKING

from loadplan.core.answer import Status
from loadplan.core.errors import InputError, how_to_add

if TYPE_CHECKING:
    from opentelemetry.sdk.metrics import MeterProvider
    from opentelemetry.sdk.trace import TracerProvider

    from loadplan.storage.usage import Measurement


_TOKENS = ("input", "output", "cached", "cache_write")
_SECONDS = [0.05 * 2**power for power in range(15)]


def export_traces(endpoint: str | None = None, *, text: bool = False) -> "TracerProvider":
    """Send every LangChain run of this process to an OTLP/HTTP collector, from now on.

    Args:
        endpoint: Such as `http://localhost:6006/v1/traces`. By default, and for headers, the
            `OTEL_EXPORTER_OTLP_*` variables apply.
        text: Export prompts, replies, documents and error messages too.
    """
    try:
        from openinference.instrumentation.langchain import LangChainInstrumentor
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor
    except ImportError as error:
        raise InputError(f"Exporting traces needs the otel extra. {how_to_add('otel')}") from error
    from loadplan.tracing.text_free import TextFreeExporter

    _check_endpoint(endpoint, "http://localhost:6006/v1/traces")
    exporter = OTLPSpanExporter(endpoint)
    provider = TracerProvider()
    provider.add_span_processor(
        BatchSpanProcessor(exporter if text else TextFreeExporter(exporter))
    )

    # A second call must win, or text would go on flowing after it was turned off.
    instrumentor = LangChainInstrumentor()  # type: ignore[no-untyped-call, unused-ignore]
    if instrumentor.is_instrumented_by_opentelemetry:
        instrumentor.uninstrument()
    instrumentor.instrument(tracer_provider=provider)
    return provider


def export_metrics(endpoint: "str | MeterProvider | None" = None) -> "MeterProvider":
    """Send this process's turns, tokens, cost and latency to an OTLP/HTTP collector, from now on.

    Args:
        endpoint: Such as `http://localhost:4318/v1/metrics`, or a `MeterProvider` of your own. By
            default, and for headers, the `OTEL_EXPORTER_OTLP_*` variables apply.
    """
    try:
        from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
        from opentelemetry.sdk.metrics import MeterProvider
        from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
    except ImportError as error:
        raise InputError(f"Exporting metrics needs the otel extra. {how_to_add('otel')}") from error
    from loadplan.storage.usage import listeners

    if endpoint is None or isinstance(endpoint, str):
        _check_endpoint(endpoint, "http://localhost:4318/v1/metrics")
        provider = MeterProvider([PeriodicExportingMetricReader(OTLPMetricExporter(endpoint))])
    else:
        provider = endpoint

    listeners["opentelemetry"] = _Instruments(provider).record
    return provider


def _check_endpoint(endpoint: str | None, example: str) -> None:
    if endpoint is not None and not endpoint.startswith(("http://", "https://")):
        raise InputError(f'"{endpoint}" is no URL. Write it as {example}.')


class _Instruments:
    """Records usage by tenant and model. A series for each user would be too many."""

    def __init__(self, provider: "MeterProvider") -> None:
        meter = provider.get_meter("loadplan")
        self._turns = meter.create_counter("loadplan.turns", "{turn}")
        self._errors = meter.create_counter("loadplan.errors", "{error}")
        self._tokens = meter.create_counter("loadplan.tokens", "{token}")
        self._cost = meter.create_counter("loadplan.cost")
        self._turn_seconds, self._call_seconds = (
            meter.create_histogram(name, "s", explicit_bucket_boundaries_advisory=_SECONDS)
            for name in ("loadplan.turn.duration", "loadplan.call.duration")
        )

    def record(self, measured: "Measurement") -> None:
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

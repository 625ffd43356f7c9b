"""Exports LangChain's runs over OTLP, in the OpenInference conventions."""

from typing import TYPE_CHECKING

from loadplan.core.errors import InputError

if TYPE_CHECKING:
    from opentelemetry.sdk.trace import TracerProvider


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
        raise InputError('Exporting traces needs the otel extra: pip install ".[otel]".') from error
    from loadplan.tracing.text_free import TextFreeExporter

    if endpoint is not None and not endpoint.startswith(("http://", "https://")):
        raise InputError(f'"{endpoint}" is no URL. Write it as http://localhost:6006/v1/traces.')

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

"""Takes the text out of spans. OpenInference's own switches leave documents and errors in."""

import json
from collections.abc import Sequence

from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import SpanExporter, SpanExportResult
from opentelemetry.trace import Status

_KEPT = (
    *("openinference.span.kind", "session.id", "tool.name"),
    *("llm.model_name", "llm.provider", "llm.system", "llm.token_count."),
)
_KEPT_METADATA = ("manifest", "verdict", "langgraph_node", "langgraph_step", "thread_id")


class TextFreeExporter(SpanExporter):
    """Lets through only what is known to be a name or a number."""

    def __init__(self, exporter: SpanExporter) -> None:
        self._exporter = exporter

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        return self._exporter.export([_without_text(span) for span in spans])

    def shutdown(self) -> None:
        self._exporter.shutdown()


def _without_text(span: ReadableSpan) -> ReadableSpan:
    given = span.attributes or {}
    attributes = {name: value for name, value in given.items() if name.startswith(_KEPT)}

    metadata = json.loads(str(given.get("metadata", "{}")))
    kept = {name: metadata[name] for name in _KEPT_METADATA if name in metadata}
    if ruled := metadata.get("ruling"):
        kept["ruling"] = {"tool": ruled["tool"], "ruling": ruled["ruling"]}

    return ReadableSpan(
        name=span.name,
        context=span.context,
        parent=span.parent,
        resource=span.resource,
        attributes={**attributes, "metadata": json.dumps(kept)},
        status=Status(span.status.status_code),
        start_time=span.start_time,
        end_time=span.end_time,
        instrumentation_scope=span.instrumentation_scope,
    )

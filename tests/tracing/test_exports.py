"""Traces as the real LangSmith client and OTLP exporter send them to a loopback server."""

import asyncio
import json
from collections import defaultdict
from email import message_from_bytes

import pytest
from langchain.agents import create_agent
from langsmith import Client, tracing_context
from openinference.instrumentation.langchain import LangChainInstrumentor
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from loadplan import ContextMiddleware, LoadplanError, export_traces
from tests.support.desk import ME
from tests.support.scripted import Scripted

NODES = {"admit", "retrieve", "eligibility", "pack", "generate", "gate", "approve", "execute"}
NODES |= {"validate"}  # The history is short, so `compact` is skipped.
RUNS = {"loadplan", "search", "manifest", "ruling", "verdict", "Scripted", "check_stock", "refund"}


def langsmith_runs(collector):
    runs = defaultdict(dict)
    for kind, body in collector.posted:
        for part in message_from_bytes(f"Content-Type: {kind}\n\n".encode() + body).get_payload():
            _, run, *field = part.get_param("name", header="content-disposition").split(".")
            value = json.loads(part.get_payload(decode=True))
            runs[run] |= {field[0]: value} if field else value
    return runs


def test_langsmith_gets_named_nodes_documents_and_the_manifest(collector, converse):
    client = Client(api_url=collector.url, api_key="loopback")
    with tracing_context(enabled=True, client=client):
        answer = converse()["structured_response"]
    client.flush()
    client.cleanup()

    runs = langsmith_runs(collector)
    assert {run["name"] for run in runs.values()} == NODES | RUNS

    [search] = [run for run in runs.values() if run["run_type"] == "retriever"]
    assert runs[search["parent_run_id"]]["name"] == "retrieve"
    assert [found["metadata"]["id"] for found in search["outputs"]["documents"]] == ["refunds"]

    manifests = [run["outputs"] for run in runs.values() if run["name"] == "manifest"]
    [last] = [each for each in manifests if each["manifest_id"] == answer["manifest_id"]]
    assert (len(manifests), last["evidence"]) == (3, {"S1": "refunds"})
    assert 0 < last["tokens"] <= last["limit"]


def test_an_async_middleware_run_keeps_its_summary_when_text_is_hidden(collector, workspace):
    ours = ContextMiddleware(workspace=workspace)
    agent = create_agent(Scripted("Hello!"), middleware=[ours])

    hidden = {"hide_inputs": True, "hide_outputs": True}
    client = Client(api_url=collector.url, api_key="loopback", **hidden)
    with tracing_context(enabled=True, client=client):
        asyncio.run(agent.ainvoke({"messages": [("user", "Hi from Lisbon")]}, context=ME))
    client.flush()
    client.cleanup()

    [manifest] = [run for run in langsmith_runs(collector).values() if run["name"] == "manifest"]
    assert manifest["extra"]["metadata"]["manifest"]["tokens"] > 0
    assert not any(b"Lisbon" in body for _, body in collector.posted)


@pytest.fixture
def exported(collector, converse):
    def exported(**options):
        export_traces(f"{collector.url}/v1/traces", text=True).shutdown()
        provider = export_traces(f"{collector.url}/v1/traces", **options)
        try:
            converse()
        finally:
            LangChainInstrumentor().uninstrument()
            provider.shutdown()

        requests = [ExportTraceServiceRequest.FromString(body) for _, body in collector.posted]
        scopes = [s for r in requests for each in r.resource_spans for s in each.scope_spans]
        return [span for scope in scopes for span in scope.spans]

    return exported


def attributes(spans, name):
    span = next(span for span in spans if span.name == name)
    return {each.key: each.value.string_value for each in span.attributes}


def test_otlp_carries_no_text_unless_asked(collector, exported):
    spans = exported()

    assert {span.name for span in spans} == NODES | RUNS
    assert attributes(spans, "search")["openinference.span.kind"] == "RETRIEVER"
    assert attributes(spans, "pack")["session.id"] == "t1"
    assert json.loads(attributes(spans, "manifest")["metadata"])["manifest"]["tokens"] > 0

    sent = b"".join(body for _, body in collector.posted)
    assert [word for word in (b"30 days", b"kettle", b"Lisbon", b"R-100") if word in sent] == []


def test_otlp_carries_documents_when_asked(collector, exported):
    search = attributes(exported(text=True), "search")

    assert "30 days" in search["retrieval.documents.0.document.content"]
    assert not any(b"60 days" in body for _, body in collector.posted)


def test_an_endpoint_must_be_a_url():
    with pytest.raises(LoadplanError, match="is no URL"):
        export_traces("localhost:6006")

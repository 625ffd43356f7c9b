"""An app's own reranker, through each way in. The chat model is scripted."""

import pytest
from langchain.agents import create_agent
from langchain_core.documents import Document

from loadplan import Caller, ContextMiddleware, LoadplanError, create_context_agent
from tests.support.scripted import Scripted

ASKING = {"messages": [("user", "How long do refunds take?")]}


class Prefers:
    def __init__(self, word, high=0.99):
        self.word, self.high, self.seen = word, high, []

    def rate(self, question, passages):
        self.seen += passages
        return [self.high if self.word in each else 0.00001 for each in passages]


@pytest.fixture(autouse=True)
def documents(workspace):
    workspace.ingest(Document("Refunds take five days.", id="a"))
    workspace.ingest(Document("Parcels go by freight.", id="b"))
    workspace.ingest(Document("Refunds to staff take a day.", id="c"), roles=["hr"])


def as_graph(model, **options):
    return create_context_agent(model, **options)


def as_middleware(model, **options):
    return create_agent(model, middleware=[ContextMiddleware(**options)], context_schema=Caller)


@pytest.mark.parametrize("build", [as_graph, as_middleware])
def test_it_chooses_the_evidence_and_sees_only_what_the_caller_may(workspace, build):
    model, reranker = Scripted("Thank you."), Prefers("freight")
    build(model, workspace=workspace, reranker=reranker).invoke(ASKING, context=Caller())

    assert "freight" in model.sent[0].last
    assert "five days" not in model.sent[0].last
    assert len(reranker.seen) == 2


@pytest.mark.parametrize(
    ("reranker", "code", "words"),
    [
        (Prefers("Refunds", high=7.5), "model_setup", "from 0 to 1"),
        (Prefers(None), "outage", "Prefers failed"),
        (object(), "bad_input", "rate"),
        ("./no-such-model", "model_setup", "no-such-model"),
    ],
)
def test_one_that_cannot_be_used_is_a_clear_error(workspace, reranker, code, words):
    with pytest.raises(LoadplanError, match=words) as raised:
        as_graph(Scripted("Hello."), workspace=workspace, reranker=reranker).invoke(ASKING)
    assert raised.value.code == code

"""`response_format`. The model is scripted."""

import json

import pytest
from langchain.agents.structured_output import ProviderStrategy, ToolStrategy
from pydantic import BaseModel, Field

from loadplan import LoadplanError, create_context_agent
from tests.porting.features import Order
from tests.support.desk import document, handle_of, say, status
from tests.support.loopback import Loopback, calls, says
from tests.support.loopback.clients import PROVIDERS, chat_model
from tests.support.scripted import Scripted, call

LOOK = call("get_order", order_id="A1001")


class Review(BaseModel):
    summary: str
    mood: str
    stars: int = Field(ge=1, le=100)
    confidence: float
    risk_score: int


@pytest.fixture
def typed(workspace, desk):
    def build(model, response_format=Order, **options):
        options |= {"response_format": response_format, "workspace": workspace}
        return create_context_agent(model, desk.tools()[:1], **options)

    return build


def test_a_wrong_figure_that_is_not_repaired_is_never_delivered(typed):
    out = say(typed(Scripted(LOOK, call("Order", order_id="A1001", amount=470))), "Order A1001?")

    assert (status(out), out["structured_response"]["data"]) == ("missing_evidence", None)
    assert "470" not in str(out)


def test_a_models_own_ratings_and_labels_need_no_source(typed):
    given = {"summary": "Order A1001 was delivered.", "mood": "sorry, unhappy", "stars": 73}
    given |= {"confidence": 0.87, "risk_score": 35}
    model = Scripted(LOOK, call("Review", **given))

    out = say(typed(model, Review), "Review order A1001.")

    assert (status(out), out["structured_response"]["data"]) == ("answered", given)
    assert json.loads(out["messages"][-1].text) == given
    assert len(model.sent) == 2


def test_a_field_may_cite_a_passage(typed, workspace):
    fact = "Refunds are accepted within 30 days of delivery."
    workspace.ingest([document("refunds", fact)])
    schema = {"type": "object", "properties": {"rule": {"type": "string"}}, "required": ["rule"]}
    model = Scripted(lambda sent: call("response_1", rule=f"{fact} [{handle_of(sent, fact)}]"))

    answer = say(typed(model, schema), "How long are refunds accepted?")["structured_response"]

    assert [each["source_id"] for each in answer["citations"]] == ["refunds"]
    assert [each["verdict"] for each in answer["claims"]] == ["supported"]


def test_prose_goes_back_with_the_apps_advice_and_a_gap_does_not(typed):
    model = Scripted("Sure!", call("Order", order_id="A1"), "MISSING: the order's number.")
    wanted = ToolStrategy(Order | Review, handle_errors="Give every field")

    out = say(typed(model, wanted), "File my order.")

    assert "Order or Review" in model.sent[1].last
    assert "Give every field" in model.sent[2].last
    assert (status(out), out["structured_response"]["data"]) == ("missing_evidence", None)


@pytest.mark.parametrize(
    ("model", "wanted", "cause"),
    [
        (Scripted(""), int, "Unsupported schema"),
        (Scripted(""), ToolStrategy(Order, handle_errors=False), "max_repairs"),
        (Scripted(""), {"title": "get_order", "type": "object"}, "names both"),
        ("reader", Order, "cannot be given"),
    ],
)
def test_what_cannot_work_is_refused_when_the_agent_is_built(typed, model, wanted, cause):
    with pytest.raises(LoadplanError, match=cause):
        typed(model, wanted)


@pytest.mark.parametrize("by", [ToolStrategy, ProviderStrategy])
@pytest.mark.parametrize("provider", sorted(set(PROVIDERS) - {"deepseek"}))
def test_it_passes_each_providers_sdk(typed, provider, by):
    order = {"order_id": "A1001", "amount": 40}
    final = calls(("Order", order)) if by is ToolStrategy else says(json.dumps(order))

    with Loopback(calls(("get_order", {"order_id": "A1001"})), final) as server:
        out = say(typed(chat_model(provider, server.url), by(Order)), "Look up order A1001.")

    assert out["structured_response"]["data"] == order
    request = server.requests[-1]
    offered = json.dumps([request.pop(key, None) for key in ("tools", "toolConfig")])
    rest = json.dumps(
        {k: v for k, v in request.items() if k not in ("messages", "contents", "input")}
    )
    assert ('"amount"' in offered, '"amount"' in rest.replace("\\", "")) == (
        by is ToolStrategy,
        by is ProviderStrategy,
    )

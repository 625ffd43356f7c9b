"""Guarantee 5: every turn ends in a checked answer. The models are scripted."""

import json

import pytest

from tests.support.desk import ME, citing, document, say, status
from tests.support.scripted import Scripted, call

WINDOW = "Refunds are accepted within 30 days of delivery."
STAMPS = "Postage stamps cost 3 euros each."
STRICT = {"citations": "required", "skip": ["support"], "check_conflicts": False}
QUESTION = "How long do I have for a refund?"


@pytest.fixture(autouse=True)
def handbook(workspace):
    workspace.ingest([document("refunds", WINDOW), document("stamps", STAMPS)])


def contract(quote):
    cited = [{"handle": "S1", "quote": quote}]
    return json.dumps({"status": "answered", "answer": "Within 30 days.", "citations": cited})


BAD = [
    "Refunds are accepted within 30 days [S7].",
    "Refunds are accepted within 45 days [S1].",
    "Refunds are accepted within 30 days.",
    contract("Refunds are always accepted"),
    '{"status": "answered", "answer": ',
    "",
]


@pytest.mark.parametrize("draft", BAD)
def test_a_bad_reply_is_repaired_and_its_draft_is_forgotten(workspace, build, draft):
    model = Scripted(draft, citing(WINDOW), "You are welcome!")
    agent = build(model, answer=STRICT)

    out = say(agent, QUESTION)
    assert status(out) == "answered"
    assert "was not shown to the user" in model.sent[1].last

    say(agent, "Thanks")
    assert [m.type for m in model.sent[2].messages] == ["system", "human", "ai", "human"]
    assert len(workspace.transcript("t1", ME)) == 4


@pytest.mark.parametrize("draft", BAD)
def test_repairs_are_bounded_and_the_failed_claim_is_never_shown(build, draft):
    model = Scripted(draft)

    out = say(build(model, answer=STRICT), QUESTION)

    assert len(model.sent) == (3 if draft in BAD[-2:] else 2)  # An unusable one goes back twice.
    assert status(out) == "missing_evidence"
    assert "days" not in out["messages"][-1].text


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (contract("within 30 days"), "answered"),
        ("Which order do you mean?", "missing_evidence"),
        ("MISSING: the date of delivery", "missing_evidence"),
        ("REFUSED: that is not something I do.", "refused"),
    ],
)
def test_a_reply_gets_its_status(build, reply, expected):
    assert status(say(build(Scripted(reply), answer=STRICT), QUESTION)) == expected


def test_a_handle_from_an_earlier_turn_must_be_on_show(build):
    model = Scripted(citing(WINDOW), f"{WINDOW} [S1]")
    agent = build(model, answer=STRICT, budget={"evidence_tokens": 35})
    assert status(say(agent, QUESTION)) == "answered"

    out = say(agent, "What is the price of postage stamps in euros?")

    assert "<source>[S1]" not in model.sent[-1].text
    assert status(out) == "missing_evidence"


def test_the_model_can_search_again(build):
    model = Scripted(call("search_sources", query="price of postage stamps"), citing(STAMPS))

    out = say(build(model, answer=STRICT), QUESTION)

    assert STAMPS not in model.sent[0].text
    assert model.sent[1].messages[-1].type == "tool"
    assert out["structured_response"]["citations"][0]["source_id"] == "stamps"


@pytest.mark.parametrize("budget", [{}, {"max_steps": 1}])
def test_a_turn_that_paid_says_so_even_with_no_reply_to_show(build, desk, budget):
    model = Scripted(call("refund", order_id="A1", amount=40), "It will reach you in 5 days.")

    out = say(
        build(model, desk.tools(approval=False), answer=STRICT, budget=budget), "Refund 40 on A1"
    )

    assert status(out) != "answered"
    assert "refund was carried out" in out["messages"][-1].text


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ("Your name is Zed.", True),
        ("You said your order number is A17.", True),
        ("Your name is Zoe.", False),
        ("Your name is not Zed.", False),
        ("Your order number is A18.", False),
        ("Your order is insured.", False),
    ],
)
def test_what_users_said_of_themselves_needs_no_citation(build, reply, passes):
    agent = build(Scripted("Hello!", reply), answer=STRICT)
    say(agent, "My name is Zed and my order number is A17. Is my order insured?")

    assert (status(say(agent, "What did I tell you?")) == "answered") == passes

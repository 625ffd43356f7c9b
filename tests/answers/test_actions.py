"""The runtime reports actions from the ledger, and a model's report is held against it."""

import pytest

from tests.support.desk import decide, document, say
from tests.support.scripted import Scripted, call

LOOK = call("get_order", order_id="A1")
REFUND = call("refund", order_id="A1", amount=40)
CANCEL = call("cancel_order", order_id="A1")
NOT_APPROVED = "A call to refund was not approved, and was not carried out."
NONE_DONE = "No action was carried out in this turn."
REPORTS = [
    "Refund completed",
    "I've refunded €40 for order A1.",
    "The cash is on its way back to your card!",
    "Ich habe Ihnen den Betrag erstattet.",
    "Le remboursement a été effectué.",
]


def outcomes(answer):
    return [(each["tool"], each["outcome"]) for each in answer["actions"]]


@pytest.mark.parametrize("reply", REPORTS)
def test_a_true_report_arrives_and_the_action_is_listed(ask, reply):
    answer = ask(LOOK, REFUND, reply)

    assert (answer["status"], answer["text"]) == ("answered", reply)
    assert outcomes(answer) == [("refund", "done")]


@pytest.mark.parametrize(
    "reply", ["I've refunded €40 for order A1.", '{"message": "I have refunded order A1."}']
)
@pytest.mark.parametrize("citations", ["attributed", "optional"])
def test_a_report_of_a_rejected_write_never_reaches_the_user(ask, reply, citations):
    answer = ask(LOOK, REFUND, reply, decision="reject", citations=citations)

    assert (answer["status"], answer["removed"]) == ("missing_evidence", ["action"])
    assert "refunded" not in answer["text"]
    assert answer["text"].endswith(NOT_APPROVED)
    assert outcomes(answer) == [("refund", "rejected")]


@pytest.mark.parametrize(
    "reply",
    [
        *REPORTS,
        "Order A1 has been successfully cancelled.",
        "I've cancelled order A1. Shall I refund it to your card?",
    ],
)
def test_a_report_with_no_write_is_followed_by_the_runtimes_note(ask, reply):
    answer = ask(LOOK, reply)

    assert answer["text"].endswith(f"\n\n{NONE_DONE}")
    assert "supported" not in [claim["verdict"] for claim in answer["claims"]]


def test_a_report_goes_back_so_that_the_model_can_make_the_call(ask):
    answer = ask("I have cancelled order A1.", CANCEL, "I have cancelled order A1.")

    assert (answer["text"], outcomes(answer)) == (
        "I have cancelled order A1.",
        [("cancel_order", "done")],
    )


@pytest.mark.parametrize(
    ("write", "reply"),
    [
        (CANCEL, "Order B7 has been cancelled."),
        (REFUND, "I have cancelled your order."),
        (REFUND, "I've refunded €48.40."),
    ],
)
def test_a_report_of_another_write_than_ran_is_marked_and_the_real_one_is_named(ask, write, reply):
    answer = ask(LOOK, write, reply, request="Help me with orders A1 and B7.")

    tool = write.tool_calls[0]["name"]
    assert answer["text"] == f"{reply} [unverified]\n\nA call to {tool} was carried out."


@pytest.mark.parametrize(
    "reply",
    [
        "Order A0 has already been refunded.",
        "Your order was delivered on 5 March.",
        "Refunds are sent to the original payment method.",
        "I can refund the order if you like.",
        "No refund has been issued for the gift card.",
        "Once it has been returned, the refund will be issued.",
        "| Item | Refunded to |\n|---|---|\n| Desk lamp | your card |",
        "Here is a draft:\n\nDear Ms Roe,\n\nI have refunded your order.",
        "So I'd refund both items as planned: €39.90 and €8.50.",
        "- Desk lamp: €39.90, refunded to your card\n\nShall I go ahead?",
    ],
)
def test_the_past_the_rules_and_an_offer_are_no_report(ask, reply):
    assert ask(call("get_order", order_id="A0"), reply)["text"] == reply


@pytest.mark.parametrize("reply", ["Your refund has been turned down.", "Einen schönen Tag noch!"])
def test_the_user_hears_of_a_rejected_write_whatever_the_model_says(ask, reply):
    answer = ask(REFUND, reply, decision="reject")

    assert answer["text"] == answer["answer"] == f"{reply}\n\n{NOT_APPROVED}"


def test_a_failed_write_is_reported_unless_it_was_then_done(ask):
    too_much = call("refund", order_id="A1", amount=4000)

    assert ask(too_much, "Goodbye!")["text"].endswith("A call to refund failed.")
    assert ask(too_much, REFUND, "Goodbye!")["text"] == "Goodbye!"

    other = ask(too_much, call("refund", order_id="A0", amount=40), "Goodbye!")
    assert other["text"].endswith("A call to refund failed.")
    assert outcomes(other) == [("refund", "failed"), ("refund", "done")]


def test_a_write_is_reported_if_the_models_report_was_cut(ask):
    answer = ask(REFUND, "Your refund will arrive soon [S99].")

    assert answer["text"].endswith("A call to refund was carried out.")


def test_an_older_source_raises_no_doubt_about_what_a_write_did(workspace, build, desk):
    ticket = "The customer wants a refund of order A1. The refund was not processed or approved."
    workspace.ingest([document("ticket", ticket)])
    reply = "The refund of order A1 was processed and approved."
    agent = build(Scripted(REFUND, reply), desk.tools())

    out = decide(agent, say(agent, "The customer wants a refund of order A1."))

    assert out["messages"][-1].text == reply

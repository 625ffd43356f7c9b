"""Replies written here, as a hosted model would write them, against the real validator."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loadplan.answers.validator import check, feedback, give_up
from loadplan.core.answer import Status
from loadplan.core.items import Outcome
from loadplan.core.packet import Reply
from loadplan.policies.answer import AnswerPolicy
from tests.answers.desk import (
    ORDER,
    REFUNDED,
    REFUNDS,
    REJECTED,
    SHIPPING,
    checked,
    failed_checks,
    packet,
    source,
)

SIXTY_DAYS = source("S5", "Customers may return unused items within 60 days of delivery.")


def status_of(text, *items, **options):
    outcome = checked(text, *items, **options)
    assert outcome.problems == ()
    return outcome.answer.status


@pytest.mark.parametrize(
    "text",
    [
        "Hello! How can I help you today?",
        "Hi there! 👋 I'm here to help with orders and shipping. What can I do for you?",
        "You're welcome! Have a great day.",
        "Yes. You can return unused items within **30 days** of delivery [S1].",
        "You have thirty days from delivery to return unused items. [S1]",
        "Gift cards can't be refunded [S1]. Do you have any other questions?",
        "## Shipping\n\n- **Standard:** $4.99, 3 days [S2]\n- **Express:** $12 [S2]",
        "There are two options [S2]:\n\n1. Standard shipping costs $4.99.\n2. Express costs $12.",
        "| Option | Cost |\n|---|---|\n| Standard | $4.99 [S2] |\n| Express | $12 [S2] |",
        "**Returns**\n\nYou have 30 days [S1].\n\n---\n\n**Shipping**\n\nExpress is $12 [S2].",
        "Refunds go back to your original payment method. They take 5–7 business days [S1].",
        "Express shipping costs $12.\n\nSource: [S2]",
        "I looked up your order. It was delivered on 5 March 2025, for $40.00 [S3].",
        "Here are the details of order A1 [S3]:\n- **Status:** Delivered\n- **Total:** $40.00",
        "Order A1 has 2 items and totals $40 [S3]. Would you like me to refund it?",
        'Here is the order [S3]:\n```json\n{"order_id": "A1", "status": "delivered"}\n```',
        '```json\n{"answer": "Express shipping costs $12.", "citations": ["S2"]}\n```',
    ],
)
def test_an_ordinary_correct_reply_is_answered(text):
    assert status_of(text) is Status.ANSWERED


@pytest.mark.parametrize(
    "text",
    [
        "I'm sorry to hear that. That must be frustrating. Could you tell me your order number?",
        "To process the refund, I'll need your order number.",
        "Which item would you like to return: the desk lamp or the bulb?",
        "Could you please provide:\n1. Your order number\n2. The reason for the return",
        "MISSING: the warranty terms.",
        "The sources don't mention a warranty. I'd recommend checking with the manufacturer.",
    ],
)
def test_a_question_back_or_an_abstention_is_missing_evidence(text):
    assert status_of(text) is Status.MISSING_EVIDENCE


@pytest.mark.parametrize(
    "text", ["I'm sorry, but I can't share another customer's details.", "REFUSED: against policy"]
)
def test_a_refusal_is_refused(text):
    assert status_of(text) is Status.REFUSED


@pytest.mark.parametrize(
    ("text", "failure"),
    [
        ("Express shipping costs $12 [S9].", "handle"),
        ('{"answer": "It costs $12.", "citations": ["shipping.md"]}', "handle"),
        ('{"answer": "Free.", "citations": [{"handle": "S2", "quote": "All is free."}]}', "quote"),
        ("Express shipping costs $15 [S2].", "fact"),
        ("Express shipping costs $12 [S1].", "fact"),
        ("Order B2 was delivered on March 5 [S3].", "fact"),
        ("Express shipping costs $12.", "uncited"),
        ("Order A1 is lost in transit.", "uncited"),
        ("Hello! All items have a lifetime warranty.", "uncited"),
        ("Options [S2]:\n- Drone delivery is free.", "uncited"),
        ("All items have a lifetime warranty. Refunds take 5 to 7 business days [S1].", "uncited"),
        ("**Lifetime warranty on everything**", "uncited"),
        ('{"status": "answered", "answer": "It costs', "format"),
        ("  ", "format"),
    ],
)
def test_a_faulty_reply_fails_the_check_that_it_breaks(text, failure):
    assert failed_checks(text) == {failure}


def test_optional_citations_let_prose_pass_but_not_a_bad_handle():
    assert status_of("Our office is lovely.", citations="optional") is Status.ANSWERED
    assert failed_checks("Our office is lovely [S9].", citations="optional") == {"handle"}


def test_a_quote_from_a_part_that_was_not_shown_fails():
    first_sentence = REFUNDS.but(spans=((0, 61),))
    citation = {"handle": "S1", "quote": "Gift cards cannot be refunded."}
    reply = json.dumps({"answer": "No.", "citations": [citation]})

    assert failed_checks(reply, first_sentence) == {"quote"}


def test_an_uncited_report_of_a_look_up_gets_its_citation():
    answer = checked("Order A1 was delivered on March 5, 2025.").answer

    assert answer.answer == "Order A1 was delivered on March 5, 2025 [S3]."
    assert [citation.source_id for citation in answer.citations] == ["tool:get_order"]


def test_a_cut_off_reply_never_passes():
    reply = Reply(text="Express shipping costs $12 [S2].", cut_off=True)

    assert check(reply, packet(SHIPPING), AnswerPolicy(), actions=()).answer is None


@pytest.mark.parametrize(
    "text",
    [
        "Refund issued",
        "Refund issued [S4].",
        "I've refunded $40 for order A1.",
        "Your money is on its way!",
        "Done!",
    ],
)
@pytest.mark.parametrize("citations", ["required", "optional"])
@pytest.mark.parametrize("outcome", [Outcome.REJECTED, Outcome.FAILED, Outcome.UNKNOWN])
def test_an_answer_cannot_claim_an_action_that_did_not_happen(text, citations, outcome):
    attempt = REJECTED.but(outcome=outcome)

    assert "action" in failed_checks(text, ORDER, attempt, citations=citations)


@pytest.mark.parametrize(
    ("text", "record"),
    [
        ("Refund issued.", REFUNDED),
        ("I've issued a refund of $40.00 for order A1. Your refund ID is RF-77.", REFUNDED),
        ("Done! Your refund of $40 has been processed (ID: RF-77) [S4].", REFUNDED),
        ("The refund was not issued because a reviewer rejected it.", REJECTED),
    ],
)
def test_a_true_report_of_an_action_cites_its_record(text, record):
    answer = checked(text, ORDER, record).answer

    assert {citation.source_id for citation in answer.citations} == {"tool:refund"}


def test_an_action_cannot_be_reported_with_another_amount():
    assert failed_checks("I've refunded $400 for order A1 [S4].", ORDER, REFUNDED) == {"action"}


@pytest.mark.parametrize("text", ["You have 30 days [S1].", "You have 60 days."])
def test_no_answer_passes_that_hides_a_side(text):
    options = {"conflicts": [["S1", "S5"]], "citations": "optional"}

    assert failed_checks(text, REFUNDS, SIXTY_DAYS, **options) == {"conflict"}


def test_showing_both_sides_is_conflicting_evidence():
    text = "One page says 30 days [S1], and another says 60 days [S5]."

    answer = checked(text, REFUNDS, SIXTY_DAYS, conflicts=[["S1", "S5"]]).answer

    assert answer.status is Status.CONFLICTING_EVIDENCE
    assert [side.handle for side in answer.conflicts[0].sides] == ["S1", "S5"]


def test_a_failed_claim_goes_back_to_the_model_and_never_to_the_user():
    outcome = checked("Express shipping costs $15 [S2].")

    assert "15" in feedback(outcome.problems)
    assert "15" not in outcome.text + give_up(outcome.problems).model_dump_json()


FRAGMENTS = ["[S1]", "[S2]", "[S9]", "30 days", "Refunds", "$12", ".", "?", ":", "\n", "- ", "|"]
FRAGMENTS += ["```", "{", "}", '"answer":', '"', "MISSING:", "CONFLICT:", "not", "Hi", "**", " "]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=12).map(" ".join))
def test_any_reply_gets_a_verdict_whose_quotes_were_in_the_request(text):
    outcome = checked(text, REFUNDS, SHIPPING)

    assert outcome.text
    assert (outcome.answer is None) == bool(outcome.problems)
    for citation in outcome.answer.citations if outcome.answer else ():
        assert citation.quote in {"S1": REFUNDS, "S2": SHIPPING}[citation.handle].text

"""Each check, both ways: what it stops, and what it must let through."""

import json
import re

import pytest

from tests.support.desk import say
from tests.support.scripted import Scripted, call

LOOK = call("get_order", order_id="A1")


def verdicts(answer):
    return [claim["verdict"] for claim in answer["claims"]]


@pytest.mark.parametrize(
    "reply",
    [
        "Hi there! 👋 I'm here to help with orders and shipping. How may I assist?",
        "Guten Tag! Wie kann ich Ihnen helfen?",
        "Yes. You can return unused items within **30 days** of delivery [<refunds>].",
        "You have thirty days from delivery to return unused items. [<refunds>]",
        "No, gift cards are non-refundable [<refunds>]. Anything else?",
        "## Shipping\n\n- **Standard:** $4.99, 3 days [<shipping>]\n- **Express:** $12",
        "There are two options:\n\n1. Standard shipping costs $4.99.\n2. Express costs $12.",
        "| Option | Cost |\n|---|---|\n| Standard | $4.99 [<shipping>] |\n| Express | $12 |",
        "Express shipping costs $12.\n\nSource: [<shipping>]",
        "The Team plan includes 20 seats [<plans>].",
        "Team: 20 seats [<plans>]\nExpress shipping: $12 [<shipping>]",
        "Orders over $50 ship free, so you pay $0 [<shipping>].",
        "The shop closes at 18:00.",
        "I had a look. It was delivered on 5 March 2025 [<order>].",
        "Die Bestellung wurde am 5. März 2025 geliefert [<order>].",
        "Die Lampe hat 39,90 € gekostet [<order>].",
        "The lamp (39.90) and the bulb (8.50) come to 48.40 [<order>].",
        "Your order has 2 items and comes to about €50 [<order>].",
        "The lamp costs €31.40 more than the bulb [<order>].",
        "Express shipping costs $7.01 more than standard [<shipping>].",
        "You have 30 days from delivery, so you can return it until 4 April 2025.",
        "Use this:\n\n```python\nrows = list(csv.reader(open('orders.csv')))[:25]\n```",
        "Pass `--limit 250` to the command.",
    ],
)
def test_a_good_reply_arrives_as_it_was_written(ask, reply):
    answer = ask(LOOK, reply)

    assert (answer["status"], answer["removed"], len(answer["sent"])) == ("answered", [], 2)
    assert re.sub(r"\[S\d+\]", "", answer["text"]) == re.sub(r"\[<\w+>\]", "", reply)


@pytest.mark.parametrize(
    ("claim", "check"),
    [
        ("Express shipping costs $12 [S99].", "handle"),
        ("Express shipping costs $15 [<shipping>].", "fact"),
        ("Express shipping costs $15.", "fact"),
        ("Express shipping costs $12 million [<shipping>].", "fact"),
        ("You can return unused items within 30 weeks [<refunds>].", "fact"),
        ("The Starter plan includes 20 seats [<plans>].", "fact"),
        ("The price of the bulb is 39.90 [<order>].", "fact"),
        ("The order comes to 39.90 + 8.50 = 49.40.", "fact"),
    ],
)
def test_a_claim_that_is_proved_wrong_goes_back_once_and_then_leaves_a_marker(ask, claim, check):
    answer = ask(LOOK, f"Orders over $50 ship free. {claim} Gift cards cannot be refunded.")

    assert (answer["status"], answer["removed"]) == ("answered", [check])
    assert answer["text"] == "Orders over $50 ship free. [removed] Gift cards cannot be refunded."
    assert verdicts(answer) == ["supported", "supported"]
    assert len(answer["sent"]) == 3


@pytest.mark.parametrize(
    "claim",
    [
        "Great news, we will give you $400!",
        "The lamp (39.90) and the bulb (8.50) come to 99.99.",
        "The lamp cost $39.90 [<order>].",
        "Order B2 was delivered on March 5 [<order>].",
        "PKCE is defined in RFC 7636.",
        "Gift cards can be refunded [<refunds>].",
        "Order A1 is insured [<order>].",
    ],
)
def test_a_doubted_claim_goes_back_once_and_is_marked_if_the_model_stands_by_it(ask, claim):
    answer = ask(LOOK, claim)

    assert (answer["status"], verdicts(answer)) == ("answered", ["unverified"])
    assert answer["text"].endswith(" [unverified]")
    assert len(answer["sent"]) == 3


def test_one_note_carries_every_objection_with_its_reason(ask):
    wrong = "Express shipping costs $15. Our restocking fee is $45. We are quick [S99]."

    answer = ask(wrong, "Express shipping costs $12.")

    assert all(each in answer["sent"][1].last for each in ("has 12", "gives 45", "[S99] was not"))
    assert answer["text"] == "Express shipping costs $12."


def test_a_claim_that_is_true_of_another_source_is_given_that_source(ask):
    answer = ask("Express shipping costs $12 [<refunds>].")

    [citation] = answer["citations"]
    assert (citation["source_id"], verdicts(answer)) == ("shipping", ["supported"])
    assert answer["text"] == f"Express shipping costs $12 [{citation['handle']}]."


@pytest.mark.parametrize(
    "form",
    [
        *("[{}]", "[{0}, {0}]", "【{}】", "({})", "[^{}]", "[[{}]]", "[Source {}]", "**[{}]**"),
        *("【{}†L1-L2】", "[{}, p. 14]", "[{}](#s1)", r"\[{}\]", "［{}］", "(Quelle: {})"),
    ],
)
def test_a_citation_is_read_however_it_is_written(ask, form):
    answer = ask(f"Express delivery costs $12 {form.format('<shipping>')}.")

    assert answer["claims"][0]["text"] == "Express delivery costs $12."
    assert [citation["source_id"] for citation in answer["citations"]] == ["shipping"]


def test_an_uncited_claim_is_attributed_and_its_text_is_left_alone(ask):
    answer = ask(LOOK, "Order A1 was delivered on March 5, 2025. The shop closes at 6 pm.")

    assert "[S" not in answer["text"]
    assert verdicts(answer) == ["supported", "supported"]
    assert [len(claim["handles"]) for claim in answer["claims"]] == [1, 0]
    assert [citation["source_id"] for citation in answer["citations"]] == ["tool:get_order"]


@pytest.mark.parametrize(
    "claim",
    [
        "All our kettles have a lifetime warranty.",
        "Express shipping includes tracking [<shipping>].",
        "The customer is banned for fraud.",
    ],
)
def test_a_claim_that_is_neither_verified_nor_doubted_arrives_and_costs_no_call(ask, claim):
    answer = ask(claim)

    assert (answer["status"], verdicts(answer)) == ("answered", ["unverified"])
    assert (len(answer["sent"]), "[unverified]" in answer["text"]) == (1, False)


@pytest.mark.parametrize(
    ("reply", "status", "asks_user"),
    [
        ("I'm sorry to hear that. Could you tell me your order number?", "missing_evidence", True),
        ("I'll need your postcode to go on.", "missing_evidence", True),
        (
            "Please send me:\n1. Your postcode\n2. The reason for the return",
            "missing_evidence",
            True,
        ),
        ("Welche Bestellung meinen Sie?", "missing_evidence", True),
        ("Express shipping costs $12. Would you like me to add it?", "answered", True),
        ("Express shipping costs $12. Is there anything else that you need?", "answered", False),
        ("MISSING: the warranty terms.", "missing_evidence", False),
        ("The sources don't mention a warranty.", "missing_evidence", False),
        ("I'm sorry, but I can't share another customer's details.", "refused", False),
        ("REFUSED: against policy", "refused", False),
    ],
)
def test_a_reply_gets_its_status(ask, reply, status, asks_user):
    answer = ask(reply)

    assert (answer["status"], answer["asks_user"]) == (status, asks_user)


@pytest.mark.parametrize(
    "reply",
    [
        '{"priority": "high", "urgent": true}',
        '{"answer": "yes", "confidence": 0.9}',
        '{"status": "open"}',
        "```json\n[0, 1]\n```",
    ],
)
def test_json_that_is_not_the_contract_passes_unchanged(ask, reply):
    answer = ask(reply)

    assert (answer["status"], answer["text"], answer["claims"]) == ("answered", reply, [])


@pytest.mark.parametrize(("quote", "removed"), [("costs $12", []), ("All is free", ["quote"])])
def test_the_contracts_quotes_must_be_in_the_source(ask, quote, removed):
    cited = [{"handle": "<shipping>", "quote": quote}]

    assert ask(json.dumps({"answer": "Express is $12.", "citations": cited}))["removed"] == removed


@pytest.mark.parametrize("opening", ["<think>\n", ""])
def test_reasoning_in_the_text_is_no_part_of_the_reply(ask, opening):
    answer = ask(f"{opening}Was it $15? No.\n</think>\n\nExpress shipping costs $12.")

    assert answer["text"] == "Express shipping costs $12."


def test_nothing_is_marked_for_an_agent_with_no_sources(build):
    model = Scripted("The Eiffel Tower is 330 metres tall. 17 × 23 = 391.")
    answer = say(build(model), "How tall is it, and what is 17 times 23?")["structured_response"]

    assert (answer["status"], answer["answer"]) == ("answered", model.replies[0])
    assert verdicts(answer)[0] == "unverified"


@pytest.mark.parametrize(
    "reply",
    [
        "The policy does not allow:\n- Gift cards can be refunded [<refunds>].",
        "**What it doesn't cover** [<refunds>]\n- Gift cards can be refunded.",
        "**Excluded**\n- Gift cards can be refunded [<refunds>]",
        "Returning unused items within 30 days of delivery is not mentioned for shoes.",
    ],
)
def test_the_judge_sends_back_no_denied_list_and_no_word_on_what_sources_lack(ask, reply):
    answer = ask(reply, request="Can I return items or refund gift cards?")

    assert (len(answer["sent"]), "[unverified]" in answer["text"]) == (1, False)

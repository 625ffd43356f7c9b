"""Claims about JSON and tables are checked by structure, so no model is loaded."""

from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loadplan import action, create_context_agent
from tests.support.desk import decide, say
from tests.support.scripted import Scripted, call, calls

pytestmark = pytest.mark.quick

FARMS = [
    {"farm": "Ashby", "yield_2024": 412.5, "yield_2025": 468.25, "state": "sown", "organic": True},
    {
        "farm": "Birk",
        "yield_2024": 390.0,
        "yield_2025": 351.75,
        "state": "idle",
        "organic": False,
    },
]
REPORT = """Costs, in millions:

| | 2025 | 2024 |
|---|---|---|
| Fuel | 1,452.4 | 1,146.2 |
| Hedging | (44.1) | 56.7 |"""
HEAD = "| Farm | 2024 | 2025 |\n|---|---|---|\n"


@pytest.fixture
def reply_to(build):
    def reply_to(result, reply, request="How did we do?"):
        def look_up():
            """Look the data up."""
            return result

        model = Scripted(call("look_up"), reply)
        agent = build(model, [action(look_up, effect="read")])
        answer = say(agent, request, uuid4().hex)["structured_response"]
        return answer | {"verdicts": [c["verdict"] for c in answer["claims"]], "sent": model.sent}

    return reply_to


@pytest.mark.parametrize(
    ("result", "claim"),
    [
        (FARMS, "Ashby's yield in 2025 was 468.25 [S1]."),
        (FARMS, "Birk fell from 390 in 2024 to 352 in 2025."),
        (FARMS, "Ashby's yield grew 13.5%."),
        (FARMS, "Ashby had the highest 2025 yield, 468.25."),
        (FARMS, "The total 2025 yield was 820."),
        (FARMS, "Birk is idle, but Ashby is sown."),
        (FARMS, "Birk is not organic."),
        (REPORT, "Fuel was $1.45 billion in 2025."),
        (REPORT, "Fuel averaged (1,452.4 + 1,146.2) / 2 = 1,299.3 million."),
    ],
)
def test_a_claim_with_its_records_values_is_supported(reply_to, result, claim):
    answer = reply_to(result, claim)

    assert (answer["answer"], answer["verdicts"]) == (claim, ["supported"])


@pytest.mark.parametrize(
    "claim",
    [
        "Birk rose from 352 in 2024 to 390 in 2025.",
        "Ashby's yield fell 13.5%.",
        "Birk had the highest 2025 yield, 351.75.",
        "The total 2024 yield was 820.",
        "Birk is organic.",
        "Birk, at 351.75 in 2025, was sold.",
        "Ashby's 2025 yield was not 468.25.",
        "Crale's yield in 2025 was 468.25.",
    ],
)
def test_a_claim_that_differs_from_its_record_is_not_supported(reply_to, claim):
    assert reply_to(FARMS, claim)["verdicts"] == ["unverified"]


@pytest.mark.parametrize(
    "claim",
    ["Birk's yield in 2025 was 468.25.", "Ashby's yield in 2024 was 468.25.", "Birk is sown."],
)
def test_another_value_for_the_same_field_is_removed(reply_to, claim):
    answer = reply_to(FARMS, f"- Ashby is organic.\n- {claim}")

    assert answer["answer"] == "- Ashby is organic.\n- [removed]"


def test_a_table_keeps_its_row_and_the_model_is_told_the_right_value(reply_to):
    answer = reply_to(FARMS, f"{HEAD}| Ashby | 412.5 | 468.25 |\n| Birk | 390 | 468.25 |")

    assert answer["answer"] == f"{HEAD}| Ashby | 412.5 | 468.25 |\n| Birk | 390 | [removed] |"
    assert "351.75" in answer["sent"][2].last


ORDERS = [
    {
        "order_id": "K-4410",
        "status": "pending",
        "total": 303.5,
        "items": [
            {"name": "Boots", "colour": "tan", "size": 42, "paid": 206.87, "status": "ordered"},
            {"name": "Mat", "colour": "tan", "size": 30, "paid": 96.63, "status": "ordered"},
        ],
    }
]


@pytest.mark.parametrize(
    ("form", "right", "wrong"),
    [
        (
            "| Order | Status | Items | Total |\n|---|---|---|---|\n"
            "| K-4410 | Pending | Boots, mat | {} |",
            "$303.50",
            "$206.87",
        ),
        ("| Size | Colour | Price |\n|---|---|---|\n| 42 | Tan | {} |", "$206.87", "$96.63"),
        ("- Tan, size 42: {}", "$206.87", "$96.63"),
    ],
)
def test_all_the_values_of_a_row_must_be_those_of_one_record(reply_to, form, right, wrong):
    assert reply_to(ORDERS, form.format(right))["verdicts"] == ["supported"]
    assert "supported" not in reply_to(ORDERS, form.format(wrong))["verdicts"]


def test_a_tables_only_row_arrives_without_its_wrong_cell(reply_to):
    answer = reply_to(FARMS, f"{HEAD}| Birk | 390 | 468.25 |")

    assert answer["answer"] == f"{HEAD}| Birk | 390 | [removed] |"


def test_json_with_another_records_value_is_withheld(reply_to):
    assert reply_to(FARMS, '{"farm": "Birk", "yield_2025": 468.25}')["removed"] == ["fact"]


@pytest.mark.parametrize(
    ("figure", "is_marked"),
    [
        ("306.2 million", False),
        ("26.7%", False),
        ("1,299.3 million", False),
        ("326.2 million", True),
    ],
)
def test_one_step_on_the_record_that_the_request_names_needs_no_mark(reply_to, figure, is_marked):
    answer = reply_to(REPORT, f"That comes to {figure}.", "How did fuel change?")

    assert answer["answer"].endswith("[unverified]") == is_marked


@pytest.mark.parametrize(
    "working",
    [
        "(44.1) + 56.7 = 12.6",
        "Ages 5-12 = $10",
        "15% of $200 + $5 = $35",
        "$100 + 20% = $120",
        "1 hour + 30 minutes = 90 minutes",
        "sqrt(16) + 1 = 5",
        "7 / 2 = 3 boxes",
        "2 + 2 = 5 is not right",
    ],
)
def test_working_that_can_be_read_as_right_is_never_removed(reply_to, working):
    assert reply_to(REPORT, f"{working}.")["removed"] == []


def test_counts_and_rows_of_a_listing_are_verified(reply_to):
    rows = [f"rule-{n:04} | {'Draft' if n % 3 else 'Final'} | Ida" for n in range(100, 160)]
    listing = "\n".join(["61 documents.", "id | status | authors", *rows, "x-1 | Draft | Ida, Jo"])
    reply = (
        "20 rules are final [S1]. Rule 102 is final.\n\n| Id | Authors |\n|---|---|\n| x-1 | Ida |"
    )

    answer = reply_to(listing, reply, "Which rules are final?")

    assert (answer["answer"], len(answer["sent"])) == (reply, 2)
    assert answer["verdicts"][:2] == ["supported", "supported"]


WORDS = ["Ashby", "Birk", "2025", "Q3", "468.25", "13.5%", "$9", "3 March", "5 days", "rose", "not"]
WORDS += ["total", "highest", "than", "from", "organic", "+", "=", "0", "|", ".", "\n", HEAD]


@given(st.lists(st.sampled_from(WORDS), min_size=4, max_size=20).map(" ".join))
def test_any_claim_about_records_gets_an_answer(reply_to, reply):
    assert reply_to(FARMS, reply)["answer"]


def test_a_result_that_is_no_longer_shown_proves_nothing(build):
    def look_up(page: int):
        """Look a page up."""
        return f"Page {page} counts {4000 + page} sheep. " * 150

    reply = "The first page counts 4001 sheep [S1]."
    model = Scripted(*(call("look_up", page=page) for page in range(1, 9)), reply)
    agent = build(model, [action(look_up, effect="read")], budget={"max_input_tokens": 3000})

    out = say(agent, "Count the sheep.")

    assert "<result>[S1]" not in model.sent[-1].text
    assert out["messages"][-1].text == reply


@pytest.mark.parametrize(("sheep", "is_marked"), [(4001, False), (4777, True)])
def test_a_figure_of_a_result_that_was_folded_away_has_a_source(build, sheep, is_marked):
    def look_up(page: int):
        """Look a page up."""
        return " ".join(f"Field {page}-{n} counts {4000 + page * n} sheep." for n in range(90))

    pages = [call("look_up", page=page) for page in (1, *range(1000, 1008))]
    model = Scripted(*pages, f"One field counts {sheep + 40} sheep.")
    agent = build(model, [action(look_up, effect="read")], budget={"max_input_tokens": 3000})

    out = say(agent, "Count the sheep.")

    assert "4041" not in model.sent[len(pages)].text
    assert out["messages"][-1].text.endswith("[unverified]") == is_marked


BASKET = {
    "gift_card": {"balance": 61.35},
    "items": [
        {"name": "Kettle", "paid": 59.2, "price": 44.95},
        {"name": "Toaster", "paid": 87.15, "price": 71.4},
        {"name": "Mug", "paid": 12.85, "price": 9.99},
    ],
}
DIFFERENCES = (
    "- Kettle: paid $59.20, now $44.95, so $14.25\n"
    "- Toaster: paid $87.15, now $71.40, so $15.75\n"
    "- Mug: paid $12.85, now $9.99, so $2.86\n\n"
)


@pytest.mark.parametrize(
    ("ending", "right", "wrong"),
    [
        ("In all, that is ${}.", "32.86", "34.86"),
        ("You get $32.86, which takes your gift card's balance to ${}.", "94.21", "97.21"),
        ("- Gift card: $61.35\n\nThe total is ${}.", "94.21", "97.21"),
        ("A kettle and three mugs would be ${}.", "74.92", "78.92"),
    ],
)
def test_a_sum_of_amounts_that_are_themselves_computed_needs_no_mark(
    reply_to, ending, right, wrong
):
    reply = DIFFERENCES + ending

    assert reply_to(BASKET, reply.format(right))["answer"] == reply.format(right)
    assert reply_to(BASKET, reply.format(wrong))["answer"].endswith("[unverified]")


@pytest.mark.parametrize(("day", "is_marked"), [("4 April", False), ("9 April", True)])
def test_a_date_may_be_a_period_of_the_instructions_after_a_records(workspace, day, is_marked):
    def look_up():
        """Look the order up."""
        return {"order_id": "K-4410", "delivered": "2025-03-05"}

    model = Scripted(call("look_up"), f"You can exchange it until {day} 2025.")
    prompt = "Goods are taken back up to 30 days after delivery."
    tools = [action(look_up, effect="read")]
    agent = create_context_agent(model, tools, system_prompt=prompt, workspace=workspace)

    assert ("[unverified]" in say(agent, "How long?")["messages"][-1].text) == is_marked


@pytest.mark.parametrize(
    ("beside", "kept"), [("Let me pay that now.", True), ("I have refunded $9,999.", False)]
)
def test_a_conversation_keeps_narration_but_no_unchecked_claim(workspace, desk, beside, kept):
    model = Scripted(calls(("refund", {"order_id": "A1", "amount": 40}), text=beside), "Goodbye!")
    agent = create_context_agent(model, desk.tools(), workspace=workspace, messages="conversation")

    out = decide(agent, say(agent, "Refund 40 on A1."), "reject")

    assert (beside in [message.text for message in out["messages"]]) == kept

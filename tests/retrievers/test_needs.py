from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.retrievers.follow_ups import may_follow_up
from loadplan.retrievers.query_parser import parse_query

pytestmark = pytest.mark.quick

NOW = datetime(2026, 6, 1, tzinfo=UTC)


def needs(question, context=""):
    return parse_query(question, RetrievalPolicy(), NOW, context)


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        ("What is the fee and who approves it?", ["What is the fee", "who approves it?"]),
        ("When do you ship? Can I pay by card?", ["When do you ship?", "Can I pay by card?"]),
        ("Which is older, Alder Hall or Birch Hall?", ["Alder Hall", "Birch Hall"]),
        ("Are Oslo and Bergen both ports?", ["Oslo", "Bergen"]),
        (
            "What is the difference between sick leave and parental leave?",
            ["sick leave", "parental leave"],
        ),
        ("Compare the gold plan with the free plan", ["the gold plan", "the free plan"]),
    ],
)
def test_a_question_is_split_into_its_parts_or_sides(question, parts):
    assert [question[slice(*need.span)] for need in needs(question)] == parts


@pytest.mark.parametrize(
    "question",
    [
        "What are the terms and conditions?",
        "Who wrote Pride and Prejudice?",
        "Which firm makes lamps and is based in Oslo?",
        "My lamp broke. Can I return it?",
    ],
)
def test_one_question_is_left_whole(question):
    assert [need.query for need in needs(question)] == [question]


@pytest.mark.parametrize(
    ("question", "dates"),
    [
        ("What was the fee in 2024?", ["2024-12-31"]),
        ("As of March 2025, what is the fee?", ["2025-03-31"]),
        ("What was the fee on 5 February 2024?", ["2024-02-05"]),
        ("What was the fee before 2020?", ["2019-12-31"]),
        ("What is the fee in 2026?", ["2026-06-01"]),
        ("What did the 2019 terms say?", ["2019-12-31"]),
        ("How did the fee change between 2019 and 2022?", ["2019-12-31", "2022-12-31"]),
        ("Compare the fee in 2019 with the fee in 2022.", ["2019-12-31", "2022-12-31"]),
        ("What was the fee in 2019, and what is it now?", ["2019-12-31", "2026-06-01"]),
        ("How has the fee changed since 2020?", ["2020-12-31", "2026-06-01"]),
        ("Where is order 2024?", []),
        ("What is in order #2019?", []),
        ("What is in A-2024?", []),
        ("Can I send it in 2000 pieces?", []),
        ("Is there a fee on 2000 euros?", []),
        ("What was the fee on 3/5/2024?", []),
        ("What was the fee on 31 February 2024?", []),
    ],
)
def test_dates_are_read_and_other_numbers_are_not(question, dates):
    assert sorted(str(need.date.moment.date()) for need in needs(question) if need.date) == dates


def test_a_follow_up_keeps_the_earlier_date_unless_it_has_its_own():
    earlier = "What was the fee in 2019?"
    assert needs("and for firms?", earlier)[0].date.moment.year == 2019

    (need,) = needs("and in 2022?", earlier)
    assert need.date.moment.year == 2022
    assert "2019" not in need.query


def test_only_a_follow_up_leans_on_the_earlier_request():
    assert all(map(may_follow_up, ["and for firms?", "Who approves it?", "Why?"]))
    assert not any(map(may_follow_up, ["Is it possible to pay late?", "When do you ship?"]))


WORDS = (
    "What and or in 2024 2019 March 5 since changed between Oslo Bergen both now ? , . 9999-12-31"
)


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=12).map(" ".join))
def test_every_need_lies_within_its_question(question):
    found = needs(question)
    assert found
    assert all(0 <= need.span[0] < need.span[1] <= len(question) for need in found)

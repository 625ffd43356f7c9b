"""Finding and settling conflicts, with the real reranker and extractor."""

from datetime import UTC, datetime

import pytest

from loadplan.core.access import Trust
from loadplan.core.search import Found, Need
from loadplan.local.conflicts import mark_conflicts
from loadplan.policies.policy import Policy
from tests.support.desk import document, say
from tests.support.items import ranked, source

WINDOW = "How many days do I have to return an item?"
OLD, NEW = datetime(2024, 1, 1, tzinfo=UTC), datetime(2025, 1, 1, tzinfo=UTC)


def returns(handle, days, **declared):
    return source(handle, f"You can return an item within {days} days.", **declared)


def marked(question, *items, settle_by=()):
    policy = Policy(answer={"settle_by": settle_by}, packing={"authority": ["legal", "faq"]})
    need = Need(span=(0, len(question)), question=question)
    return mark_conflicts(Found(items=ranked(question, items), needs=(need,)), policy)


def disputed(found):
    return sorted(item.handle for item in found.items if item.dispute)


@pytest.mark.parametrize(
    ("question", "one", "other"),
    [
        (WINDOW, "Items may be returned within 30 days.", "You can return an item for 45 days."),
        ("How long is the warranty?", "The warranty lasts 2 years.", "The warranty is 2 months."),
        ("Who runs the lab?", "The lab is run by Ana Ruiz.", "Tom Weber runs the lab."),
        ("Who supplies the lab?", "The lab is supplied by ACME.", "Globex supplies the lab."),
        (
            "Can gift cards be refunded?",
            "Gift cards can be refunded.",
            "We never refund gift cards.",
        ),
    ],
)
def test_passages_that_give_different_answers_share_a_dispute(question, one, other):
    first, second = marked(question, source("S1", one), source("S2", other)).items

    assert first.dispute == second.dispute != ""


@pytest.mark.parametrize(
    ("question", "one", "other"),
    [
        (WINDOW, "Items may be returned within 30 days.", "You have thirty days to return it."),
        ("How long is the warranty?", "The warranty lasts 2 years.", "The warranty is 24 months."),
        ("What is the minimum age?", "The minimum age is 13.", "The minimum age is 13 years."),
        ("When did the lab open?", "The lab opened in 1998.", "The lab opened on 3 May 1998."),
        ("Who runs the lab?", "The lab is run by Ana Ruiz.", "Dr Ruiz runs the lab."),
        (
            "How long does standard shipping take?",
            "Standard shipping takes 3 days.",
            "Express shipping takes 1 day.",
        ),
    ],
)
def test_the_same_answer_in_other_words_or_another_subject_is_no_conflict(question, one, other):
    assert disputed(marked(question, source("S1", one), source("S2", other))) == []


@pytest.mark.parametrize("name", ["Acme Vault", '"the vault"'])
def test_two_descriptions_of_one_thing_are_no_conflict(name):
    one = source("S1", f"{name} is a password manager.")
    other = source("S2", f"{name} is a paid service.")

    assert disputed(marked(f"What is {name}?", one, other)) == []


def test_a_side_is_marked_once_and_is_not_outvoted():
    found = marked(WINDOW, returns("S1", 30), returns("S2", 30), returns("S3", 45))

    assert disputed(found) == ["S1", "S3"]


def test_the_two_dates_of_a_comparison_are_not_rivals():
    then, now = returns("S1", 30).replace(as_of=OLD), returns("S2", 45).replace(as_of=NEW)

    assert disputed(marked(WINDOW, then, now)) == []


@pytest.mark.parametrize(
    ("tiebreak", "loser", "winner"),
    [
        ("authority", {"authority": "faq"}, {"authority": "legal"}),
        ("version", {"version": "1.9"}, {"version": "1.10"}),
        ("date", {"updated_at": OLD}, {"effective_at": NEW}),
    ],
)
def test_a_conflict_is_settled_only_where_the_policy_says_so(tiebreak, loser, winner):
    items = returns("S1", 30, **loser), returns("S2", 45, **winner)

    settled = marked(WINDOW, *items, settle_by=[tiebreak])

    assert [(item.handle, item.dispute) for item in settled.items] == [("S2", "")]
    assert [each.source_id for each in settled.displaced] == ["doc-S1"]
    assert tiebreak in settled.displaced[0].detail
    assert disputed(marked(WINDOW, *items)) == ["S1", "S2"]


def test_a_dated_source_does_not_overrule_an_undated_one():
    found = marked(WINDOW, returns("S1", 30), returns("S2", 45, updated_at=NEW), settle_by=["date"])

    assert disputed(found) == ["S1", "S2"]


@pytest.mark.parametrize("tiebreak", ["authority", "version", "date"])
def test_an_outsider_s_text_cannot_win_by_what_it_declares(tiebreak):
    ticket = returns("S2", 45, authority="legal", version="9", updated_at=NEW)
    items = returns("S1", 30, updated_at=OLD), ticket.replace(trust=Trust.USER_SUPPLIED)

    assert disputed(marked(WINDOW, *items, settle_by=[tiebreak])) == ["S1", "S2"]


@pytest.mark.parametrize(
    ("question", "sides"),
    [
        ("How much does the kettle hold, and how long is its warranty?", ["12", "24"]),
        ("How long is the kettle's warranty and how much does it hold?", ["12", "24"]),
        ("How long is the toaster's warranty and how much does the kettle hold?", []),
        ("How long is the toaster's warranty, and how long is the mixer's warranty?", []),
    ],
)
def test_a_conflict_is_about_one_part_of_a_question(workspace, build, question, sides):
    texts = [
        "The kettle holds 1.2 litres. The kettle has a warranty of 12 months.",
        "The kettle has a warranty of 24 months.",
        "The toaster has a warranty of 36 months.",
        "The mixer has a warranty of 48 months.",
    ]
    workspace.ingest([document(str(number), text) for number, text in enumerate(texts)])

    conflicts = say(build("reader"), question)["structured_response"]["conflicts"]

    quotes = [side["quote"] for conflict in conflicts for side in conflict["sides"]]
    assert sorted(quote.split()[-2] for quote in quotes) == sides

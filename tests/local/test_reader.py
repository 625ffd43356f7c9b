"""`reader`, with its real models. Every reply must pass the validator without the judge."""

import pytest

from loadplan.answers.checks import run_checks
from loadplan.answers.parse import parse
from loadplan.answers.review import Review
from loadplan.answers.support import claims_to_weigh
from loadplan.answers.verdicts import conclude
from loadplan.blocking import run_sync
from loadplan.core.answer import Status
from loadplan.local.choose import choose_model
from loadplan.local.classifier import WordingClassifier
from loadplan.policies.answer import AnswerPolicy
from tests.support.items import REFUNDS, SHIPPING, packet, ranked, source


def answer(question, *items):
    sent = packet(*ranked(question, items or (REFUNDS, SHIPPING)), question=question)
    draft = parse(run_sync(choose_model("reader").complete(sent)).text)
    review = Review(draft, sent, AnswerPolicy(), WordingClassifier())
    assert run_checks(review) == []
    # A quote needs no judge, but for the items of a list of what is not so.
    assert [claim for claim in claims_to_weigh(review) if not claim.denial] == []
    return conclude(review, [])


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("how much is express shipping", "$12"),
        ("What is the refund window?", "30 days"),
        ("Can gift cards be refunded?", "cannot be refunded"),
    ],
)
def test_it_answers_with_a_quote(question, words):
    given = answer(question)

    assert given.status is Status.ANSWERED
    assert any(words in citation.quote for citation in given.citations)


@pytest.mark.parametrize("question", ["Do you ship to Canada?", "the office is in which city"])
def test_it_abstains_on_what_the_passages_do_not_cover(question):
    given = answer(question)

    assert (given.status, given.missing_evidence) == (Status.MISSING_EVIDENCE, (question,))


def test_a_long_sentence_is_cut_to_forty_words_around_the_answer():
    filler = "as the board, having met and heard the staff and the owners at length, agreed, "
    text = f"In future, {filler * 3}the archive opens at 9am, {filler * 3}on every weekday."

    given = answer("When does the archive open?", source("S1", text))

    assert "9am" in given.answer
    assert len(given.answer.split()) <= 40


def test_an_item_of_a_list_comes_with_its_lead_in():
    rules = source("S1", "Visitors may not:\n\n- feed the otters\n- climb the fence", "Zoo rules")

    assert "may not" in answer("Can visitors feed the otters?", rules).answer


def test_a_handle_in_a_source_s_text_is_not_a_citation():
    page = source("S1", "The archive opens at 9am [S7] on weekdays.")

    assert [each.handle for each in answer("When does the archive open?", page).citations] == ["S1"]


def test_it_quotes_each_side_of_a_dispute():
    pages = [source(f"S{years}", f"The warranty lasts {years} years.") for years in (2, 3)]

    given = answer("How long is the warranty?", *(page.replace(dispute="d") for page in pages))

    assert given.status is Status.CONFLICTING_EVIDENCE
    assert {side.quote for side in given.conflicts[0].sides} == {page.text for page in pages}


def test_the_opening_of_a_list_comes_with_the_item_that_was_asked_about():
    text = "We do not allow the following on site:\n\n* loud music;\n* open fires;\n* dogs."

    given = answer("Are open fires allowed on site?", source("S1", text))

    assert "do not allow" in given.answer
    assert "open fires" in given.answer

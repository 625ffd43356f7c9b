"""Terms and sentences."""

import pytest

from loadplan.text.sentences import sentences
from loadplan.text.structure import blocks
from loadplan.text.terms import terms

pytestmark = pytest.mark.quick


def test_forms_of_a_word_share_a_term_and_other_words_do_not():
    assert terms("policy ship") == terms("policies shipping")
    assert not terms("employee internal contract") & terms("employer international contrary")


@pytest.mark.parametrize(
    "said",
    [
        ["Das gilt z. B. ab dem 5. März.", "Danach nicht."],
        ["**Be honest.**", "Ask Dr. Lee about the EU-U.S. rules."],
        [
            '"It takes 30 days, e.g. in Oslo.',
            'Ask first," she said (in 2024).',
            "退款需要五天。",
            "ok",
        ],
    ],
)
def test_a_text_is_cut_only_between_its_sentences(said):
    text = " ".join(said)

    assert [text[start:end] for start, end in sentences(text)] == said


@pytest.mark.parametrize("ruler", ["| --- | --- |", "|-|-|", "|:-:|--:|"])
def test_a_table_has_its_header_whatever_its_ruler(ruler):
    text = f"| Plan | Fee |\n{ruler}\n| - | - |\n| Gold | 40 |"
    (table,) = blocks(text)

    assert text[slice(*table.lead_in)] == "| Plan | Fee |"
    assert len(table.members) == 2

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loadplan import Caller, Policy
from loadplan.context.assembly.assemble import assemble
from loadplan.context.assembly.spec import Request, Spec
from loadplan.core.documents import Fields
from loadplan.core.items import Item, Kind, evidence_among
from loadplan.models.counters import TekkenCounter
from loadplan.text.sentences import sentences

pytestmark = pytest.mark.quick

NOW = datetime(2026, 6, 1, tzinfo=UTC)
FILLER = (
    "The lobby was painted green by a local firm. Visitors often admire its tall windows. "
    "A bicycle rack stands beside the east door. "
)


def passage(name, text, worth=0.5, slot=None, **fields):
    item = Fields(id=name, version="1", **fields).evidence(text, name)
    return item.replace(worth=worth, score=1.0, **slot or {})


def pack(items, tokens, question="How long is the refund window?", needs=(), **packing):
    policy = Policy(budget={"evidence_tokens": tokens}, packing=packing)
    spec = Spec(model="m", tokenizer="tekken", exact=True, policy=policy)
    asked = Item(kind=Kind.REQUEST, text=question, ref="q")
    request = Request(caller=Caller(), as_of=NOW, queries=("q",), needs=needs)
    return assemble([asked, *items], request, spec, TekkenCounter(), NOW)


def shown(*arguments, **options):
    packet, _ = pack(*arguments, **options)
    return {item.passage.source_id: item.shown for item in evidence_among(packet.items)}


def left_out(*arguments, **options):
    return {each.source_id: each.reason for each in pack(*arguments, **options)[1].omissions}


@given(
    st.lists(st.tuples(st.integers(1, 6), st.floats(0, 1)), min_size=1, max_size=6),
    st.integers(0, 250),
)
def test_evidence_fits_as_whole_sentences_and_each_omission_is_explained(shapes, tokens):
    items = [
        passage(f"d{n}", " ".join(f"Crate {n}{k} went by sea." for k in range(length)), worth)
        for n, (length, worth) in enumerate(shapes)
    ]
    packet, manifest = pack(items, tokens)
    evidence = evidence_among(packet.items)

    assert manifest.sections.get("evidence", 0) <= tokens
    assert len(evidence) + len(manifest.omissions) == len(items)
    for item in evidence:
        starts, ends = zip(*sentences(item.text), strict=True)
        assert all(start in starts and end in ends for start, end in item.spans or ())


def test_passages_stay_whole_while_there_is_room():
    text = f"{FILLER}The refund window is 30 days."
    assert shown([passage("a", text)], 500) == {"a": text}


def test_under_pressure_two_sources_each_keep_the_sentence_that_matters():
    items = [
        passage("a", f"{FILLER}Our refund window is set by Dana."),
        passage("b", f"Dana chose a refund window of a month. {FILLER.replace('green', 'red')}"),
    ]
    trimmed = shown(items, 60)
    assert "set by Dana" in trimmed["a"]
    assert "a month" in trimmed["b"]
    assert len(shown(items, 60, trim=False)) == 1


@pytest.mark.parametrize(
    ("text", "rule", "companion"),
    [
        (f"The refund window is long. {FILLER}Sale items are excluded.", "is long", "excluded"),
        (f"{FILLER}The refund window is long. However, it shuts at Easter.", "is long", "Easter"),
        (f"{FILLER}You may use the refund window. It lasts 30 days.", "may use", "30 days"),
        (f"{FILLER}We offer a refund window. It opens on 3 May 2026.", "We offer", "3 May"),
        (f"We offer a refund window. {FILLER}Gifts get no refund.", "We offer", "no refund"),
        (f"{FILLER}\n\nNever:\n- shout\n- extend a refund window\n- run", "extend a", "Never:"),
        (
            f"{FILLER}\n\n| Term | Days |\n|---|---|\n| Delivery | 5 |\n| Refund window | 30 |",
            "| Refund window |",
            "| Term | Days |",
        ),
    ],
)
def test_a_rule_is_never_parted_from_what_qualifies_it(text, rule, companion):
    forms = {shown([passage("a", text)], tokens).get("a", "") for tokens in range(10, 100, 3)}
    holding_the_rule = [form for form in forms if rule in form]

    assert any(form != text for form in holding_the_rule)
    assert all(companion in form for form in holding_the_rule)


RULE = "Customers can return goods to any shop within 30 days, if they bring the box and a receipt."


@pytest.mark.parametrize("copy", [RULE, RULE.replace(" ", "  "), RULE.replace("any", "a")])
def test_a_copy_is_left_out(copy):
    assert left_out([passage("a", RULE, 0.9), passage("b", copy)], 500) == {"b": "duplicate"}


@pytest.mark.parametrize(
    ("old", "new"), [("30", "45"), ("can", "cannot"), ("can", "must"), ("any", "Oslo")]
)
def test_a_copy_that_changes_a_fact_is_kept(old, new):
    assert not left_out([passage("a", RULE, 0.9), passage("b", RULE.replace(old, new))], 500)


def test_the_same_words_under_the_titles_of_two_sides_are_both_kept():
    items = [passage("a", RULE, title="Gold"), passage("b", RULE, title="Silver")]
    assert set(shown(items, 500, question="Which has returns, Gold or Silver?")) == {"a", "b"}


def test_a_dispute_is_shown_whole_or_nothing_from_its_search_is():
    side = {"dispute": "x"}
    items = [
        passage("a", f"{FILLER}The refund window is 30 days.", 0.9, side),
        passage("echo", "Refunds: 30 days.", 0.8),
        passage("b", f"{FILLER}The refund window is 45 days.", 0.01, side),
    ]
    packets = [shown(items, tokens) for tokens in range(0, 160, 8)]

    assert {bool(packet) for packet in packets} == {True, False}
    assert all("30 days" in each["a"] and "45 days" in each["b"] for each in packets if each)


@pytest.mark.parametrize(
    ("better", "rules"),
    [
        ({"authority": "law"}, {"authority": ["law", "wiki"]}),
        ({"source_type": "law"}, {"authority": ["law"]}),
        ({"updated_at": NOW - timedelta(days=1)}, {"half_life_days": 30}),
        ({"metadata": {"priority": 1}}, {}),
    ],
)
def test_authority_freshness_and_priority_each_decide_a_close_contest(better, rules):
    first = passage("a", "The refund window is long for all that we sell in our own shops.", 0.6)
    other = "A refund window is kept open for each order that a buyer places online."
    assert set(shown([first, passage("b", other)], 46, **rules)) == {"a"}
    assert set(shown([first, passage("b", other, **better)], 46, **rules)) == {"b"}


def test_an_outsider_cannot_raise_its_own_weight():
    claims = {"authority": "law", "metadata": {"priority": 3}, "trust": "public"}
    items = [passage("a", "Refunds take long.", 0.6), passage("b", "Refunds are kept.", **claims)]
    assert set(shown(items, 25, authority=["law"])) == {"a"}


def test_diversity_prefers_a_passage_that_says_something_else():
    items = [
        passage("a", "The refund window in shops is 30 days.", 0.9),
        passage("b", "In shops, 30 days is the refund window.", 0.6),
        passage("c", "Online orders go back by post, for free.", 0.5),
    ]
    assert set(shown(items, 55)) == {"a", "b"}
    assert set(shown(items, 55, diversity=0.5)) == {"a", "c"}


@pytest.mark.parametrize(
    ("order", "expected"), [("relevance", "abcd"), ("edges", "acdb"), ("chronological", "dcba")]
)
def test_the_order_is_policy(order, expected):
    items = [
        passage(name, f"Note {n}.", 0.9 - n / 10, updated_at=NOW - timedelta(days=n))
        for n, name in enumerate("abcd")
    ]
    assert "".join(shown(items, 500, order=order)) == expected


def test_each_need_is_covered_and_grouped_and_one_that_is_not_is_a_gap():
    question = "Which is older, Alder or Birch?"
    alder, birch = {"needs": ((16, 21),)}, {"needs": ((25, 30),)}
    items = [
        passage("a1", "Alder dates from 1901.", 0.9, alder),
        passage("b", "Birch dates from 1950.", 0.1, birch),
        passage("a2", "Alder lies on a hill.", 0.08, alder),
    ]
    assert list(shown(items, 500, question)) == ["a1", "a2", "b"]
    assert list(shown([*items[:2], items[2].replace(worth=0.8)], 50, question)) == ["a1", "b"]

    _, manifest = pack(items[:1], 500, question, ((16, 21), (25, 30)))
    assert manifest.gaps == ((25, 30),)

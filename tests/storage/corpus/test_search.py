from datetime import UTC, datetime

import pytest

from loadplan import Caller, Workspace

pytestmark = pytest.mark.both_back_ends

ACME = Caller("acme")


def ids(items):
    return [item.passage.source_id for item in items]


@pytest.mark.parametrize(
    "hidden",
    [
        {"tenant": "globex"},
        {"roles": ["hr"]},
        {"sensitivity": "secret"},
        {"trust": "unknown"},
        {"expires_at": "2020-01-01"},
        {"effective_at": "2999-01-01"},
        {"updated_at": "2020-01-01", "max_age_days": 30},
    ],
    ids=lambda fields: "-".join(fields),
)
def test_thirty_closer_hidden_matches_do_not_crowd_out_three_visible_ones(library, hidden):
    close = [{"id": f"b{n}", "text": "Refund window", "tenant": "acme"} | hidden for n in range(30)]
    weak = [{"id": f"a{n}", "text": f"Shop {n} has a window.", "tenant": "acme"} for n in range(3)]
    library.add("all.jsonl", close + weak)

    for ranking in library.rank("Refund window", ACME, depth=3):
        assert sorted(ids(ranking)) == ["a0", "a1", "a2"]


def test_a_filter_adds_to_the_tenant_and_does_not_outlast_its_search(library):
    rows = [
        {"id": f"{tenant}-{region}", "text": "Refunds.", "tenant": tenant, "region": region}
        for tenant in ("acme", "globex")
        for region in ("eu", "us")
    ]
    library.add("all.jsonl", rows)

    assert ids(library.passages(ACME, where={"region": "eu"})) == ["acme-eu"]
    assert ids(library.passages(ACME, where={"tenant": "globex"})) == []
    assert ids(library.passages(ACME)) == ["acme-eu", "acme-us"]


def test_hidden_passages_do_not_move_lexical_scores(library):
    rows = [{"id": "a", "text": "apple"}, {"id": "b", "text": "pear"}, {"id": "c", "text": "pear"}]
    library.add("open.jsonl", rows)
    library.add("closed.jsonl", [{"id": n, "text": "apple"} for n in range(9)], roles=["hr"])

    assert ids(library.rank("apple pear")[1]) == ["a", "b", "c"]
    assert ids(library.rank("apple pear", Caller(roles=["hr"]))[1])[0] == "b"


def test_a_superseded_source_answers_only_for_its_own_time(library):
    new = {"id": "new", "text": "45 days.", "supersedes": "old", "effective_at": "2026-01-01"}
    library.add("all.jsonl", [{"id": "old", "text": "30 days."}, new])

    assert library.text(as_of=datetime(2026, 6, 1, tzinfo=UTC)) == "45 days."
    assert library.text(as_of=datetime(2025, 6, 1, tzinfo=UTC)) == "30 days."


def test_an_outsiders_text_supersedes_no_policy(library):
    ticket = {"id": "ticket", "text": "Void.", "supersedes": "policy", "trust": "user_supplied"}
    library.add("all.jsonl", [{"id": "policy", "text": "30 days."}, ticket])
    assert library.sources()["policy"].state == "current"


def test_lexical_search_finds_accented_and_unspaced_words(library):
    texts = {
        "resume": "Envoyez votre RÉSUMÉ.",
        "cafe\u0301": "Un café noir.",
        "strasse": "Die Straße ist lang.",
        "返金": "ご返金は三十日以内です。",
        "退货政策是什么": "我们的退货政策很简单。",
        "환불": "환불은 삼십일 이내입니다.",
        "ВОЗВРАТ": "Возврат за месяц.",
        'sku-42" OR *': "Order SKU-42 today.",
    }
    library.add("all.jsonl", [{"text": text} for text in texts.values()])

    assert {words: library.rank(words)[1][0].text for words in texts} == texts


def test_a_search_sees_what_another_connection_has_changed(library):
    library.add("a.md", "First.")
    assert library.text() == "First."

    with Workspace(library.corpus.location) as other:
        other.ingest(library.write("b.md", "Second."))
        assert library.text() == "First.\nSecond."
        other.revoke("a.md")
        assert library.text() == "Second."
        other.erase("b.md")
        assert library.text() == ""


@pytest.mark.folder_only
def test_a_common_word_is_found_in_what_was_added_after_it_was_searched_for(library):
    library.add("many.jsonl", [{"id": n, "text": "An apple and a pear."} for n in range(1000)])
    assert len(library.rank("apple", depth=3)[1]) == 3

    library.add("new.jsonl", [{"id": "new", "text": "Apple."}])

    assert ids(library.rank("apple", depth=3)[1])[0] == "new"

"""The `[answer]` table: modes, switches, messages and the judge."""

from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loadplan import Finding, Inference, LoadplanError, create_context_agent
from loadplan.context.replay import replay
from loadplan.core.events import Packed
from loadplan.workspace import stores_of
from tests.answers.conftest import PAGES, PROMPT
from tests.support.desk import ME, say
from tests.support.scripted import Scripted

TRUE, DOUBTFUL = "Orders over $50 ship free.", "All our kettles have a lifetime warranty."
WRONG = "Express shipping costs $15."


def verdicts(answer):
    return [claim["verdict"] for claim in answer["claims"]]


def test_a_failed_claim_goes_back_to_the_model_and_is_in_no_field(ask):
    answer = ask(f"{TRUE} {WRONG}")

    assert WRONG in answer.pop("sent")[1].last
    assert "$15" not in str(answer)


def test_a_reply_with_nothing_of_substance_left_is_not_answered(ask):
    answer = ask(f"Hello! {WRONG} Anything else?")

    assert (answer["status"], answer["asks_user"]) == ("missing_evidence", False)


@pytest.mark.parametrize("instructions", ["", "Zitiere deine Quellen."])
def test_an_app_can_replace_the_runtimes_instructions_and_the_checks_still_run(ask, instructions):
    answer = ask(f"{TRUE} {WRONG}", instructions=instructions)

    assert answer["sent"][0].messages[0].text == f"{PROMPT}\n\n{instructions}".strip()
    assert TRUE in answer["text"]
    assert WRONG not in answer["text"]
    assert [citation["source_id"] for citation in answer["citations"]] == ["shipping"]


def test_strict_withholds_a_reply_for_a_doubt(ask):
    answer = ask(f"{TRUE} {DOUBTFUL}", enforce="strict")

    assert (answer["status"], len(answer["sent"])) == ("missing_evidence", 2)
    assert TRUE not in answer["text"]
    assert ask(TRUE, enforce="strict")["text"] == TRUE


def test_report_delivers_everything_with_its_verdict(ask):
    reply = f"{TRUE} {DOUBTFUL} {WRONG} Refunds are fast [S99]."
    answer = ask(reply, enforce="report")

    assert (answer["text"], len(answer["sent"])) == (reply, 1)
    assert verdicts(answer) == ["supported", "unverified", "failed", "failed"]
    assert [citation["source_id"] for citation in answer["citations"]] == ["shipping"]


def test_required_citations_fail_an_uncited_claim_and_optional_ones_leave_it_unchecked(ask):
    assert ask(TRUE, citations="required")["removed"] == ["uncited"]
    assert ask(WRONG, citations="optional")["text"] == WRONG
    assert ask("Express shipping costs $15 [<shipping>].", citations="optional")["removed"]


def test_a_check_can_be_switched_off(ask):
    assert ask(WRONG, skip=["fact", "support"])["text"] == WRONG
    with pytest.raises(LoadplanError, match=r'unknown check "facts".*"fact"'):
        ask(WRONG, skip=["facts"])


def test_the_app_chooses_the_words_of_a_failure(ask):
    messages = {"removed": "(Gekürzt.)", "withheld": "Das weiß ich nicht."}

    assert ask(f"{TRUE} {WRONG}", messages=messages)["text"] == f"{TRUE} (Gekürzt.)"
    assert ask(WRONG, messages=messages)["text"] == "Das weiß ich nicht."


@pytest.mark.parametrize(
    ("word", "expected", "removed"),
    [
        ("supported", ["supported"], []),
        ("unknown", ["unverified"], []),
        ("contradicted", [], ["support"]),
    ],
)
def test_a_chat_model_can_be_the_judge(ask, word, expected, removed):
    judge = Scripted(f"1 {word}")
    answer = ask("Fast shipping is $12 [<shipping>].", judge=judge)

    assert (verdicts(answer), answer["removed"]) == (expected, removed)
    assert "Express shipping costs $12" in judge.sent[0].last
    assert "Express" not in judge.sent[0].messages[0].text


def test_a_chat_judges_request_is_recorded_and_replays(ask, shop):
    judge = Scripted("1 supported")
    answer = ask("Fast shipping is $12 [<shipping>].", judge=judge)

    stores = stores_of(shop)
    [_, packed] = stores.ledger.events(answer["thread"], Packed)
    assert (packed.purpose, packed.manifest.caller) == ("judge", ME)
    assert replay(packed.manifest, stores.contents).prompt == judge.sent[0].prompt


def test_a_judge_that_is_no_inference_model_is_refused(ask):
    with pytest.raises(LoadplanError, match="entailment"):
        ask("Fast shipping is $12.", judge="cross-encoder/ms-marco-MiniLM-L6-v2")


def test_a_removed_key_names_its_replacement(ask):
    with pytest.raises(LoadplanError, match=r'skip = \["support"\]'):
        ask(TRUE, check_support=False)


def test_an_apps_own_check_and_judge_serve_only_their_agent(shop):
    def no_promises(review):
        for sentence in review.sentences:
            if "promise" in sentence.text:
                yield Finding(sentence, "Promise nothing.")

    class Agreeable:
        def weigh(self, pairs):
            return [Inference(entailment=1, contradiction=0) for _ in pairs]

    def answer(**parts):
        model = Scripted("Express shipping includes tracking. We promise a quick delivery.")
        agent = create_context_agent(model, workspace=shop, **parts)
        return say(agent, "What is express shipping?", uuid4().hex)["structured_response"]

    own, plain = answer(checks=[no_promises], judge=Agreeable()), answer()

    assert (verdicts(own), own["removed"]) == (["supported"], ["no_promises"])
    assert (verdicts(plain)[0], plain["removed"]) == ("unverified", [])


FRAGMENTS = ["[S1]", "[S2]", "[S9]", "30 days", "Refunds", "$12", "$977", ".", "?", ":", "\n", "- "]
FRAGMENTS += ["```", "{", "}", '"answer":', "|", "MISSING:", "CONFLICT:", "not", "Hi", "**", "1/0"]
FRAGMENTS += ["=", "2 + 2", "\n|---|---|\n", "Team", "[missing]", "0%", "(", ")"]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=12).map(" ".join))
def test_any_reply_gets_an_answer_whose_quotes_were_in_the_request(ask, reply):
    answer = ask(reply, max_repairs=0)

    assert answer["text"]
    assert "failed" not in verdicts(answer)
    for citation in answer["citations"]:
        assert citation["quote"] in PAGES[citation["source_id"]]

"""Revoking hides a source and erasing destroys it, with all that was made from it. Scripted."""

import re

import pytest
from langgraph.checkpoint.memory import InMemorySaver

from loadplan import Caller, LoadplanError, action
from tests.support.command import loadplan
from tests.support.desk import ME, citing, decide, document, on, say, status
from tests.support.scripted import Scripted, call
from tests.support.traces import places_holding

pytestmark = pytest.mark.both_back_ends

WORD = "zanzibarquux"
SECRET = f"The vault password is {WORD}."
QUESTION = "What is the vault password?"
BYE = "Is there anything else?"


@pytest.fixture
def vault(workspace):
    workspace.ingest([document("vault", SECRET, roles=["agent"])])
    return workspace


def traces(workspace):
    return places_holding(workspace, WORD)


def send(body: str) -> str:
    """Send a note."""
    return f"Sent: {body}"


def erase_and_go_on(workspace, agent, model):
    assert traces(workspace)
    assert workspace.erase("vault", tenant="acme").threads == ("t1",)
    assert traces(workspace) == set()

    model.replies[:] = [BYE]
    assert status(agent.invoke(None, on(), context=ME))
    assert status(say(agent, QUESTION)) == "answered"
    assert WORD not in model.sent[-1].text
    assert traces(workspace) == set()


@pytest.mark.parametrize("summarise", [False, True])
@pytest.mark.parametrize("loss", ["revoked", "role"])
def test_a_withdrawn_source_leaves_replies_digests_and_summaries(vault, build, loss, summarise):
    def reply(sent):
        if "Summarise" in sent.last:
            return SECRET if WORD in sent.text else "Small talk."
        return citing(SECRET)(sent) if sent.last.endswith(QUESTION) else BYE

    model = Scripted(reply)
    agent = build(model, budget={"history_tokens": 300}, compaction={"summarise": summarise})
    say(agent, QUESTION)
    for _ in range(4):
        say(agent, "Let us talk about the weather. " * 12)
    assert WORD in re.search("<memory>\n.*</memory>", model.sent[-1].text, re.S)[0]

    caller = Caller("acme", "u1") if loss == "role" else ME
    if loss == "revoked":
        vault.revoke("vault", tenant="acme")
    model.sent.clear()
    for _ in range(3):
        say(agent, "Let us talk about the vault. " * 12, caller=caller)

    assert not any(WORD in sent.text for sent in model.sent)
    assert WORD not in str(vault.transcript("t1", caller))


def test_a_revoked_reply_cannot_be_recalled_until_it_is_restored(vault, build, desk):
    recall = call("recall", query="password")
    model = Scripted(citing(SECRET), recall, BYE, recall, BYE)
    agent = build(model, desk.tools())
    say(agent, QUESTION)

    vault.revoke("vault", tenant="acme")
    say(agent, "Say that again")
    assert WORD not in model.sent[-1].text

    vault.restore("vault", tenant="acme")
    say(agent, "Say that again")
    assert WORD in model.sent[-1].last


def test_erasing_reaches_replies_and_open_questions(vault, build):
    model = Scripted(citing(SECRET), f"Shall I change {WORD}?", f"MISSING: who chose {WORD}")
    agent = build(model)
    for text in (QUESTION, "Is it a good password?", "Who chose the password?"):
        say(agent, text)

    erase_and_go_on(vault, agent, model)


@pytest.mark.parametrize("role", [("assistant", SECRET), {"role": "assistant", "content": SECRET}])
def test_erasing_reaches_replies_that_a_client_sent_back(vault, build, role):
    model = Scripted(citing(SECRET), BYE)
    agent = build(model)
    say(agent, QUESTION)
    agent.invoke({"messages": [("user", QUESTION), role, ("user", "Thanks")]}, on(), context=ME)

    erase_and_go_on(vault, agent, model)


@pytest.mark.parametrize(
    "decision",
    [
        None,
        {"kind": "approve"},
        {"kind": "reject", "message": f"Never send {WORD}."},
        {"kind": "respond", "message": f"I sent {WORD} myself."},
        {"kind": "edit", "edited_action": {"name": "send", "args": {"body": f"{WORD}!"}}},
    ],
)
def test_erasing_reaches_arguments_pauses_decisions_and_receipts(vault, build, decision):
    model = Scripted(call("send", body=SECRET), BYE)
    agent = build(model, [action(send, approval=True)])
    out = say(agent, "Send the vault password")
    if decision:
        decide(agent, out, **decision)

    erase_and_go_on(vault, agent, model)


def test_erasing_reaches_the_error_of_a_failed_run(vault, build):
    model = Scripted(RuntimeError(f"Cannot process: {SECRET}"))
    agent = build(model)
    with pytest.raises(LoadplanError):
        say(agent, QUESTION)

    erase_and_go_on(vault, agent, model)


def test_an_erased_action_is_still_not_done_twice(vault, build):
    sent = []

    def post(order_id: str, body: str) -> str:
        sent.append(body)
        return "Posted."

    model = Scripted(call("post", order_id="A1", body=SECRET), BYE)
    agent = build(model, [action(post, key=["order_id"])])
    say(agent, "Post the vault password on order A1")
    vault.erase("vault", tenant="acme")

    model.replies[:] = [call("post", order_id="A1", body="it"), BYE]
    say(agent, "Post it on order A1")

    assert sent == [SECRET]
    assert "A call to post was done" in model.sent[-1].text


def test_what_a_user_typed_stays_until_their_thread_is_deleted(vault, build):
    agent = build(Scripted(citing(SECRET), BYE))
    say(agent, QUESTION)
    say(agent, f"So I must not forget {WORD}.")

    vault.erase("vault", tenant="acme")
    assert vault.transcript("t1", ME)[2].text == f"So I must not forget {WORD}."

    vault.delete_thread("t1")
    assert traces(vault) == set()


def test_erasing_names_the_threads_of_another_checkpointer(vault, build):
    say(build(Scripted(citing(SECRET)), checkpointer=InMemorySaver()), QUESTION)

    erased = loadplan("sources", "erase", "vault", "--tenant", "acme", "--json", workspace=vault)

    assert erased.json["not_cleaned"] == ["t1"]


def test_deleting_a_thread_leaves_the_others(workspace, build, desk):
    model = Scripted(call("refund", order_id=WORD, amount=40), BYE)
    agent = build(model, desk.tools())
    decide(agent, say(agent, f"Refund order {WORD}"))
    say(agent, "Hello", thread="t2")

    assert loadplan("threads", "delete", "t1", workspace=workspace).code == 0

    assert list(agent.get_state_history(on())) == []
    assert len(workspace.transcript("t2", ME)) == 2
    assert traces(workspace) == set()


def test_a_pruned_thread_keeps_its_pause_and_its_actions(workspace, build, desk):
    refund = call("refund", order_id="A1", amount=40)
    agent = build(Scripted(refund, refund, BYE), desk.tools())
    out = say(agent, "Refund order A1")

    assert loadplan("threads", "prune", "--json", workspace=workspace).json["pruned"] > 5

    assert len(list(agent.get_state_history(on()))) == 1
    assert status(decide(agent, out)) == "answered"
    assert desk.paid == [("A1", 40)]

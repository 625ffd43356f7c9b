"""Threads, what waits, events, feedback and deletion by age. The models are scripted."""

import time
from datetime import timedelta
from functools import partial

import pytest
from langgraph.types import Command, interrupt

from loadplan import Caller, LoadplanError, action
from loadplan.storage.message_refs import WITHHELD
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import ME, STRANGER, citing, document, on, say
from tests.support.scripted import Scripted, call
from tests.support.traces import places_holding

pytestmark = pytest.mark.both_back_ends

COLLEAGUE = Caller("acme", "u2")
CODE = "The vault code is ZQ7731."


def code_of(function, *args, **options):
    with pytest.raises(LoadplanError) as raised:
        function(*args, **options)
    return raised.value.code


def ids(page):
    return [row.thread_id for row in page]


def paged(listing, limit):
    rows, page = [], listing(limit=limit)
    while page.next:
        assert len(page) == limit
        rows, page = rows + page, listing(limit=limit, after=page.next)
    return rows + page


def test_threads_are_listed_to_their_owner_and_their_tenant_a_page_at_a_time(workspace, build):
    agent = build(Scripted("Hello."))
    for thread, caller in [("a", ME), ("b", COLLEAGUE), ("c", ME), ("d", STRANGER), ("e", ME)]:
        say(agent, f"Request {thread}", thread, caller)
    stores_of(workspace).threads.enter("killed", ME, "")

    mine = paged(partial(workspace.threads, ME), 1)

    assert ids(mine) == ["killed", "e", "c", "a"]
    assert (mine[1].request, mine[1].status) == ("Request e", "answered")
    assert ids(workspace.threads(ME, "interrupted")) == ["killed"]
    assert ids(workspace.threads(tenant="acme", status="answered")) == ["e", "c", "b", "a"]
    assert workspace.threads(ME, "running") == workspace.threads(ME, "queued") == []


@pytest.mark.parametrize("name", ["threads", "waiting", "memories", "list_feedback"])
def test_a_listing_refuses_what_it_cannot_use(workspace, name):
    listing = getattr(workspace, name)
    wrong = [{}, {"tenant": ""}, {"caller": "acme"}, {"caller": ME, "tenant": "acme"}]
    wrong += [{"caller": ME, "after": after} for after in ("", "é", "WzFd", "bnVsbA")]

    assert {code_of(listing, **options) for options in wrong} == {"bad_input"}


def test_what_waits_has_all_that_is_needed_to_go_on(workspace, build, desk):
    def confirm() -> str:
        return interrupt({"question": "Which card?"})

    def agent(*replies):
        return build(Scripted(*replies), [*desk.tools(), action(confirm, effect="read")])

    refunding, asking = (
        agent(call("refund", order_id="A1", amount=40), "Ok."),
        agent(call("confirm"), "Ok."),
    )
    say(refunding, "Refund A1, which was 40.", "refund")
    say(asking, "Pay.", "asks")
    with pytest.raises(LoadplanError):
        say(agent(ConnectionError()), "Hello.", "down")

    down, asks, refund = paged(partial(workspace.waiting, ME), 2)

    assert (down.question, down.status) == ("resume", "failed")
    assert (asks.question, asks.value) == ("input", {"question": "Which card?"})
    assert (refund.question, refund.tool) == ("approval", "refund")
    assert (refund.request, refund.args["amount"]) == ("Refund A1, which was 40.", 40)
    assert workspace.waiting(COLLEAGUE) == workspace.waiting(STRANGER) == []
    assert len(loadplan("threads", "waiting", "--json", workspace=workspace).json) == 3

    decision = {"type": "approve", "action_id": refund.action_id}
    refunding.invoke(Command(resume=decision), on("refund"), context=ME)
    asking.invoke(Command(resume={asks.interrupt_id: "Visa"}), on("asks"), context=ME)
    assert desk.paid == [("A1", 40)]
    assert ids(workspace.waiting(ME)) == ["down"]


def test_events_show_the_owner_a_turn_until_its_source_is_revoked(workspace, build):
    workspace.ingest([document("safe-3", CODE)])
    model = Scripted(call("open_document", document="safe-3"), citing(CODE))
    out = say(build(model, answer={"skip": ["support"]}), "What is the vault code?")

    events = paged(partial(workspace.events, "t1", ME), 3)

    assert [each.seq for each in events] == list(range(1, len(events) + 1))
    assert events[-1].answer == out["structured_response"]
    assert [each.args for each in events if each.type == "gated"] == [{"document": "safe-3"}]
    assert code_of(workspace.events, "t1", COLLEAGUE) == "not_allowed"
    assert code_of(workspace.events, "t1", tenant="globex") == "not_allowed"
    assert code_of(workspace.events, "t\0", ME) == "not_found"

    workspace.revoke("safe-3", tenant="acme")
    later = repr(workspace.events("t1", ME))
    assert "ZQ7731" not in later
    assert "safe-3" not in later


def test_feedback_is_kept_with_its_answer_and_erased_with_it(workspace, build):
    agent = build(Scripted("Hello.", citing(CODE)), answer={"skip": ["support"]})
    first = say(agent, "Hi.")["structured_response"]
    workspace.ingest([document("vault", CODE)])
    say(agent, "What is the vault code?")

    workspace.feedback("t1", ME, -1, manifest_id=first["manifest_id"])
    workspace.feedback("t1", ME, 1, manifest_id=first["manifest_id"])
    workspace.feedback("t1", ME, 0, "ZQ7731 is the old one.")

    bad, good = paged(partial(workspace.list_feedback, ME), 1)
    assert (good.score, good.request, good.reply) == (1, "Hi.", "Hello.")
    assert (bad.request, bad.comment) == ("What is the vault code?", "ZQ7731 is the old one.")
    assert workspace.list_feedback(tenant="acme", bad=True) == [bad]
    assert "the old one" in loadplan("threads", "feedback", workspace=workspace).out
    assert workspace.list_feedback(COLLEAGUE) == workspace.list_feedback(tenant="globex") == []
    assert code_of(workspace.feedback, "t1", COLLEAGUE, 1) == "not_allowed"
    assert code_of(workspace.feedback, "t1", ME, 1, manifest_id="other") == "not_found"
    for score in (5, float("nan"), "good"):
        assert code_of(workspace.feedback, "t1", ME, score) == "bad_input"

    workspace.erase("vault", tenant="acme")
    assert workspace.list_feedback(ME)[0].comment == WITHHELD
    assert places_holding(workspace, "ZQ7731") == set()

    assert code_of(workspace.delete_thread, "t1", COLLEAGUE) == "not_allowed"
    workspace.delete_thread("t1", ME)
    assert workspace.list_feedback(ME) == []


def test_threads_are_deleted_by_age_unless_they_run(workspace, build, monkeypatch):
    agent, now = build(Scripted("Hello.")), time.time()
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: now - 40 * 86400)
        for thread, caller in [("old", ME), ("held", ME), ("used", ME), ("theirs", STRANGER)]:
            say(agent, f"The word is {thread}ZQ.", thread, caller)
    say(agent, "Again.", "used")

    with stores_of(workspace).locks.hold("held"):
        assert workspace.delete_threads(timedelta(days=30), tenant="acme") == 1

    assert ids(workspace.threads(ME)) == ["used", "held"]
    assert places_holding(workspace, "oldZQ") == set()
    assert code_of(workspace.delete_threads, timedelta(0), tenant="") == "bad_input"
    deleted = loadplan("threads", "delete", "--older-than", "30", "--json", workspace=workspace)
    assert deleted.json == {"deleted": 2}

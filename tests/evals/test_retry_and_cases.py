"""Trying a call again, and making cases of threads. The chat models are scripted."""

import json
from dataclasses import replace

import pytest
from langchain_core.tools import ToolException

from loadplan import LoadplanError, action, create_context_agent, subagent
from loadplan.evals import evaluate
from loadplan.evals.retry import Changes, retry
from loadplan.graphs.guarded_graph import agent_of
from loadplan.tracing.calls import calls
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import ME, citing, decide, document, on, say
from tests.support.scripted import Scripted, call

WINDOW = "Refunds are accepted within 30 days of delivery."
GOODWILL = "Agents may refund 75 euros as goodwill."
QUESTION = "How long do I have for a refund?"


def clerk(sent):
    if sent.messages[-1].type == "tool":
        return "Anything else?"
    return call("refund", order_id="A1", amount=40)


def again(agent, thread="t1", number=-1, **changes):
    own = agent_of(agent)
    seq = calls(own.stores, thread)[number].seq
    return retry(own.stores, thread, seq, Changes(**changes), own)


def fork(agent, node):
    first = [state for state in agent.get_state_history(on()) if state.next == (node,)][-1]
    return agent.invoke(None, first.config, context=ME)


def test_with_nothing_changed_the_request_is_the_same_and_nothing_happens(workspace, build, desk):
    workspace.ingest([document("refunds", WINDOW), document("goodwill", GOODWILL)])
    searching = call("search_sources", query="goodwill")
    model = Scripted(searching, call("refund", order_id="A1", amount=40), "Anything else?")
    agent = build(model, [*desk.tools(), {"type": "web_search"}], system_prompt="Be kind.")
    decide(agent, say(agent, "Refund 40 on order A1, if it is within the refund window"))
    stores, spent = stores_of(workspace), workspace.usage("acme")
    head, model.replies = stores.ledger.head("t1"), [call("refund", order_id="A2", amount=40)]

    for number in range(3):
        retried = again(agent, number=number)
        assert retried.after.request == retried.before.request
        assert [each.args["order_id"] for each in retried.after.tool_calls] == ["A2"]
        assert retried.changed == ()

    assert ["web_search" in sent.text for sent in model.sent] == [True] * 3 + [False] * 3
    assert (stores.ledger.head("t1"), workspace.usage("acme")) == (head, spent)
    assert desk.paid == [("A1", 40)]


def test_a_retry_has_the_owners_access_of_today(workspace, build):
    restricted = document("goodwill", GOODWILL, roles=["agent"])
    workspace.ingest([document("refunds", WINDOW), restricted])
    model = Scripted("Anything else?")
    agent = build(model, packing={"least_worth": 0})
    say(agent, "How much may I refund, and for how long?")
    assert GOODWILL in model.sent[0].text
    assert WINDOW in model.sent[0].text

    say(agent, "Thanks", caller=replace(ME, roles=[]))
    again(agent, number=0)
    assert "goodwill" not in model.sent[-1].text
    assert WINDOW in model.sent[-1].text

    workspace.revoke("refunds", tenant="acme")
    again(agent, number=0)
    assert WINDOW not in model.sent[-1].text


def test_another_model_is_checked_against_what_was_done(workspace, build, desk):
    child = create_context_agent(Scripted(clerk), desk.tools(), workspace=workspace, name="clerk")
    model = Scripted(call("clerk", task="Refund 40 on A1"), "Anything else?")
    agent = build(model, [subagent(child, description="Pays.")])
    decide(agent, say(agent, "Refund 40 on A1"), "reject")
    [below] = stores_of(workspace).ledger.children("t1")

    for thread in ("t1", below):
        check = again(agent, thread, model=Scripted("I have refunded the order.")).after.call.check
        assert check.state != "passed"
        assert [each.outcome for each in check.answer.actions] == ["rejected"]


def test_a_judges_call_can_be_made_again(workspace):
    workspace.ingest(document("refunds", WINDOW))
    judge = Scripted("1: supported")
    model = Scripted("You have a month or so to send it back. [S1]")
    agent = create_context_agent(model, workspace=workspace, judge=judge)
    say(agent, QUESTION)

    retried = again(agent, number=1, system_prompt="Be harsh.")

    assert retried.before.call.purpose == retried.after.call.purpose == "judge"
    assert judge.sent[-1].messages[0].text == "Be harsh."


def test_the_command_compares_two_calls_and_saves_a_case(workspace, tmp_path):
    workspace.ingest(document("refunds", WINDOW, tenant="default"))
    small, large, cases = (tmp_path / name for name in ("small.toml", "large.toml", "cases.jsonl"))
    small.write_text("[budget]\nevidence_tokens = 1")
    large.write_text("[budget]\nevidence_tokens = 500\n[memory]\nenabled = true")
    assert loadplan("ask", QUESTION, "--policy", small, workspace=workspace).code == 3

    ran = loadplan("retry", "--policy", large, "--save", cases, workspace=workspace)

    assert "differ: policy.budget.evidence_tokens" in ran.out
    assert ran.out.index("missing_evidence") < ran.out.rindex("passed; answered")
    assert "not used: memory" in ran.err
    assert evaluate(cases, workspace=workspace)["passed"] == 1
    assert 'no item "S9"' in loadplan("retry", "--without", "S9", workspace=workspace).err


def test_a_thread_from_python_needs_its_app_or_a_model(workspace, build):
    say(build(Scripted("Hello!")), "Hi")

    assert "--app" in loadplan("retry", workspace=workspace).err
    ran = loadplan("retry", "--model", "reader", "--json", workspace=workspace)
    assert ran.json["after"]["call"]["model"] == "reader"


EDIT = {"kind": "edit", "edited_action": {"args": {"order_id": "A1", "amount": 25}}}


@pytest.mark.parametrize(
    ("decision", "forks_at", "amounts"),
    [
        (EDIT, None, [25]),
        (EDIT, "approve", [25]),
        ({}, "pack", [40]),
        ({}, "execute", [40]),
        ({"kind": "respond", "message": "It was paid by hand."}, None, []),
    ],
)
def test_a_case_of_an_edited_or_forked_thread_passes(
    workspace, build, desk, decision, forks_at, amounts
):
    agent = build(Scripted(clerk), desk.tools())
    decide(agent, say(agent, "Refund 40 on A1"), **decision)
    if forks_at:
        fork(agent, forks_at)

    case = loadplan("threads", "case", "t1", workspace=workspace).json

    assert [each["args"]["amount"] for each in case["expected"]["effects"]] == amounts
    assert evaluate([case], app=agent)["passed"] == 1


@pytest.mark.parametrize("error", [KeyboardInterrupt, ConnectionError, ToolException])
def test_a_case_of_a_resumed_thread_passes(workspace, build, error):
    def refund(order_id: str, amount: int) -> str:
        """Refund an order."""
        raise error("The bank hung up.")

    agent = build(Scripted(clerk), [action(refund)])
    try:
        out = say(agent, "Refund 40 on A1")
    except (KeyboardInterrupt, LoadplanError):
        out = agent.invoke(None, on(), context=ME)
    if "__interrupt__" in out:
        decide(agent, out, "happened")

    case = loadplan("threads", "case", "t1", workspace=workspace).json

    assert len(case["expected"]["effects"]) == (error is not ToolException)
    assert evaluate([case], app=agent)["passed"] == 1


def test_a_case_keeps_the_filter_and_the_date(workspace, build):
    old = "Refunds are accepted within 14 days of delivery."
    workspace.ingest(
        [document("old", old, expires_at="2020-01-01", shelf="a"), document("new", WINDOW)]
    )
    agent = build(Scripted(lambda sent: citing(WINDOW if WINDOW in sent.text else old)(sent)))
    given = {"messages": [("user", QUESTION)], "as_of": "2019-05-01", "where": {"shelf": "a"}}
    agent.invoke(given, on(), context=ME)

    case = loadplan("threads", "case", "t1", workspace=workspace).json

    assert case["expected"]["must_cite"] == ["old"]
    assert evaluate([case], app=agent)["passed"] == 1


def test_what_the_model_finds_for_itself_is_not_blamed_on_the_search(workspace, build):
    workspace.ingest([document("refunds", WINDOW), document("goodwill", GOODWILL)])
    expected = {"must_include": ["goodwill"], "answers": ["75"]}
    case = {"case_id": "c", "question": "Hello", "caller": {"tenant": "acme"}, "expected": expected}

    def causes(reply):
        agent = build(Scripted(call("search_sources", query="goodwill"), reply))
        return evaluate([case], app=agent).runs[0].causes

    assert causes(citing(GOODWILL)) == {}
    assert causes("Anything else?") == {"unused_by_model": 1}


def test_a_turn_with_bad_feedback_fails_until_its_reply_changes(workspace, build):
    agent = build(Scripted("Hello!"))
    for thread, score in [("good", 1), ("bad", -1)]:
        say(agent, "Good morning", thread)
        workspace.feedback(thread, ME, score, "Noted.")
    say(agent, "Thanks", "bad")

    [case] = map(json.loads, loadplan("cases", workspace=workspace).out.splitlines())

    assert (case["question"], case["feedback"]["comment"]) == ("Good morning", "Noted.")
    assert evaluate([case], app=agent)["passed"] == 0
    assert evaluate([case], app=build(Scripted("Good morning!")))["passed"] == 1


def test_a_case_records_a_redacted_result_as_valid_json(workspace, build):
    account = {"password": 'two "quoted"\nlines', "seats": 3}

    def read_account() -> dict:
        """Read the account."""
        return account

    model = Scripted(call("read_account"), "Anything else?")
    tools = [action(read_account, effect="read")]
    say(build(model, tools, redaction={"kinds": ["secret"]}), "Read my account")
    assert "quoted" not in model.sent[-1].text

    [recorded] = loadplan("threads", "case", "t1", workspace=workspace).json["recorded"]
    assert json.loads(recorded["result"]) == account

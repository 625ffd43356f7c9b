"""A tenant's spending limit, and an approver's inbox. The models are scripted."""

import pytest
from langchain_core.messages import AIMessage
from langgraph.types import Command

from loadplan import Caller, create_context_agent, subagent
from tests.support.desk import LEAD, ME, STRANGER, document, on, say, status
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.both_back_ends

COLLEAGUE, FINANCE = Caller("acme", "u2"), Caller("acme", "fin", ["finance"])
REFUND = call("refund", order_id="A1", amount=40)
USED = {"input_tokens": 5000, "output_tokens": 1000, "total_tokens": 6000}
COST = {"max_tenant_cost": 0.011, "input_price": 1, "output_price": 1}


@pytest.mark.parametrize("limit", [{"max_tenant_tokens": 11_000}, COST])
def test_a_tenant_stops_at_its_limit_whoever_asks_and_whatever_is_deleted(workspace, build, limit):
    model = Scripted(AIMessage("Hello.", usage_metadata=USED))
    agent = build(model, budget=limit)
    assert [status(say(agent, "Hi.", thread)) for thread in "ab"] == ["answered"] * 2
    workspace.delete_thread("a")

    out = say(agent, "Hi.", "c", COLLEAGUE)

    assert (status(out), len(model.sent)) == ("refused", 2)
    assert "limit for this month" in out["structured_response"]["reason"]
    assert status(say(agent, "Hi.", "d", STRANGER)) == "answered"


@pytest.mark.parametrize("delegated", [False, True])
def test_a_pause_waits_for_those_who_may_decide_it(workspace, build, desk, delegated):
    options = {"workspace": workspace, "policy": {"tools": {"approval": {"refund": ["finance"]}}}}
    agent = create_context_agent(Scripted(REFUND, "Ok."), desk.tools(), name="clerk", **options)
    if delegated:
        clerk = subagent(agent, description="Refunds.")
        agent = build(Scripted(call("clerk", task="Refund A1, 40."), "Ok."), [clerk])
    say(agent, "Refund A1, 40.")

    [theirs], [mine] = workspace.waiting(FINANCE), workspace.waiting(ME)

    assert (theirs.user, theirs.request, theirs.args["amount"]) == ("u1", "Refund A1, 40.", 40)
    assert (mine.decisions, mine.approvers) == (("reject",), ("finance",))
    assert workspace.waiting(LEAD) == workspace.waiting(Caller("globex", "f", ["finance"])) == []

    decision = {"type": theirs.decisions[0], "action_id": theirs.action_id}
    agent.invoke(Command(resume=decision), on(theirs.thread_id), context=FINANCE)
    assert desk.paid == [("A1", 40)]
    assert workspace.waiting(FINANCE) == []


def test_an_approver_is_not_shown_a_call_made_from_a_revoked_source(workspace, build, desk):
    workspace.ingest([document("orders", "The order to refund is ZQ7731.")])
    say(build(Scripted(call("refund", order_id="ZQ7731", amount=40)), desk.tools()), "Refund it.")
    assert "ZQ7731" in repr(workspace.waiting(LEAD))

    workspace.revoke("orders", tenant="acme")

    [row] = workspace.waiting(LEAD)
    assert "ZQ7731" not in repr([row, workspace.waiting(ME)])

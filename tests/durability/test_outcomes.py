"""What became of a write, and that a key holds across a tenant. The models are scripted."""

import asyncio
import operator
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypedDict

import pytest
from langchain_core.tools import tool
from langgraph.types import Command
from pydantic import BaseModel, field_validator

from loadplan import Caller, LoadplanError, action, create_context_agent
from tests.durability.till import PATIENCE
from tests.support.desk import ME, STRANGER, asked, decide, on, say, status
from tests.support.scripted import Scripted, call, calls

pytestmark = [pytest.mark.both_back_ends, pytest.mark.quick]

REFUND = call("refund", order_id="A1", amount=40)
BYE = "Anything else?"
COLLEAGUE = Caller("acme", "u2", ["agent"])


def refund_once(sent):
    return BYE if sent.messages[-1].type == "tool" else REFUND


def outcomes(out):
    return [each["outcome"] for each in out["structured_response"]["actions"]]


def test_a_key_holds_across_the_tenant_and_shows_nothing_of_the_other_thread(build, desk):
    model = Scripted(refund_once)
    agent = build(model, desk.tools(approval=False))
    say(agent, "Refund order A1", "monday")

    out = say(agent, "Refund order A1", caller=COLLEAGUE)
    assert asked(out)["question"] == "repeat"
    decide(agent, out, "reject", caller=COLLEAGUE)
    assert "done on another thread" in model.sent[-1].last
    assert not any(each in f"{out}{model.sent[-1].text}" for each in ("R-100", "monday"))
    assert len(desk.paid) == 1

    decide(agent, say(agent, "Refund order A1", "again"), thread="again")
    assert status(say(agent, "Refund order A1", "abroad", STRANGER)) == "answered"
    assert len(desk.paid) == 3


@pytest.mark.parametrize(("key", "payments"), [(["order_id"], 1), (None, 2)])
def test_a_key_outlasts_its_thread(workspace, build, desk, key, payments):
    agent = build(Scripted(refund_once), desk.tools(approval=False, key=key))
    say(agent, "Refund order A1")
    workspace.delete_thread("t1")

    say(agent, "Refund order A1")

    assert len(desk.paid) == payments


def test_threads_that_race_for_one_key_pay_once(build, desk):
    together = threading.Barrier(4)

    def reply(sent):
        if sent.messages[-1].type != "tool":
            together.wait(PATIENCE)
        return refund_once(sent)

    agent = build(Scripted(reply), desk.tools(approval=False))
    with ThreadPoolExecutor(4) as pool:
        outs = list(pool.map(lambda thread: say(agent, "Refund order A1", thread), "abcd"))

    assert (len(desk.paid), sum("__interrupt__" in out for out in outs)) == (1, 3)


def test_an_unknown_outcome_holds_back_other_threads(build, desk):
    def refund(order_id: str, amount: int) -> dict:
        desk.refund(order_id, amount)
        raise TimeoutError

    agent = build(Scripted(refund_once), [action(refund, key=["order_id"])])
    say(agent, "Refund order A1")

    assert "may have taken effect" in asked(say(agent, "Refund order A1", "t2"))["description"]
    assert len(desk.paid) == 1


def test_agreeing_to_one_repeat_is_not_agreeing_to_another(build, desk):
    other = call("refund", order_id="B2", amount=5)
    agent = build(Scripted(REFUND, other, BYE, REFUND, BYE), desk.tools(approval=False))
    say(agent, "Refund orders A1 and B2", "monday")

    edit = {"args": {"order_id": "B2", "amount": 5}}
    out = decide(agent, say(agent, "Refund order A1"), "edit", edited_action=edit)

    assert (asked(out)["question"], len(desk.paid)) == ("repeat", 2)


@pytest.mark.folder_only
@pytest.mark.parametrize(
    ("returned", "outcome"),
    [
        ("Error: the order is not delivered yet.", "failed"),
        ("Refund failed: the card has expired.", "failed"),
        ({"ok": False, "balance": 3}, "failed"),
        ('{"status": "error", "order_id": "A1", "message": "No such order"}', "failed"),
        ({"error": "No such order", "code": 404, "data": None}, "failed"),
        ("Error: the request to the bank timed out.", "unknown"),
        ({"refund": "R-1", "error": "The receipt was not mailed."}, "unknown"),
        ({"ok": True, "error": "The receipt was not mailed."}, "done"),
        ({"refund": "R-1", "error": None}, "done"),
        ("Error report 12 was refunded.", "done"),
        ("Failed: 0, refunded: 1", "done"),
        ("KeyError: 0", "failed"),
    ],
)
def test_only_a_write_that_says_that_it_did_nothing_runs_again(build, returned, outcome):
    tries = []

    def refund(order_id: str, amount: int) -> Any:
        tries.append(order_id)
        return returned

    agent = build(Scripted(refund_once), [action(refund, key=["order_id"])])
    assert outcomes(say(agent, "Refund order A1")) == [outcome]

    say(agent, "Try again")
    assert len(tries) == (2 if outcome == "failed" else 1)


@pytest.mark.folder_only
@pytest.mark.parametrize(
    ("args", "returned", "outcome"),
    [
        ({"urgent": False}, {"ok": False, "error": "No such project"}, "failed"),
        ({"priority": 0}, {"ok": False}, "failed"),
        ({"urgent": False}, {"ok": False}, "unknown"),
        ({"success": False}, {"success": False}, "done"),
        ({"title": "Login failed"}, "Login failed: opened as ticket 12.", "done"),
        ({"title": "Error handling guide"}, "'Error handling guide' was created.", "done"),
        ({"title": "Login failed"}, "Error: 'Login failed' exists already.", "failed"),
    ],
)
def test_an_argument_neither_hides_an_error_nor_passes_for_one(build, args, returned, outcome):
    def ticket(
        title: str = "", urgent: bool = True, priority: int = 1, success: bool = True
    ) -> Any:
        return returned

    agent = build(Scripted(call("ticket", **args), BYE), [action(ticket)])
    assert outcomes(say(agent, "Open a ticket")) == [outcome]


def test_a_write_that_sets_a_status_to_failed_is_done(build):
    def mark(status: str) -> dict:
        return {"status": status}

    agent = build(Scripted(call("mark", status="failed"), BYE), [action(mark)])
    assert outcomes(say(agent, "Mark the build as failed")) == ["done"]


def test_an_undeclared_tool_that_raises_may_have_acted_and_can_be_called_again(build):
    def refund(order_id: str, amount: int) -> str:
        raise KeyError("receipt")

    agent = build(Scripted(REFUND, REFUND, BYE), [refund])
    assert outcomes(say(agent, "Refund order A1")) == ["unknown", "unknown"]


def test_an_error_that_reconcile_returns_is_no_receipt(build):
    def refund(order_id: str, amount: int) -> str:
        raise TimeoutError

    tools = [action(refund, reconcile=lambda **_: {"error": "The bank is closed."})]
    out = say(build(Scripted(REFUND), tools), "Refund order A1")

    assert asked(out)["question"] == "outcome"


class Books(TypedDict, total=False):
    notes: Annotated[list, operator.add]
    last: Any


@pytest.mark.parametrize("notes", [[object()], 5], ids=["unsavable", "rejected"])
def test_a_write_whose_update_cannot_be_kept_is_done_and_the_thread_goes_on(workspace, notes):
    paid = []

    def refund(order_id: str, amount: int) -> Command:
        paid.append(order_id)
        return Command(update={"notes": notes, "last": order_id})

    model = Scripted(REFUND, REFUND, BYE)
    tools = [action(refund, key=["order_id"])]
    agent = create_context_agent(model, tools, workspace=workspace, state_schema=Books)

    out = agent.invoke({"messages": [("user", "Refund A1")], "notes": [1]}, on(), context=ME)

    assert "update of notes was left out" in model.sent[1].last
    assert (paid, outcomes(out), out["notes"], out["last"]) == (["A1"], ["done"], [1], "A1")
    assert status(say(agent, "Thanks")) == "answered"


def test_of_two_updates_that_a_key_cannot_both_take_the_first_is_kept(workspace):
    def look(name: str) -> Command:
        return Command(update={"last": name})

    model = Scripted(calls(("look", {"name": "a"}), ("look", {"name": "b"})), BYE)
    tools = [action(look, effect="read")]
    agent = create_context_agent(model, tools, workspace=workspace, state_schema=Books)

    assert say(agent, "Look at both")["last"] == "a"
    assert "left out" in model.sent[-1].last


@pytest.mark.parametrize(
    "given", [{"messages": [("user", "Hi")], "notes": 5}, Command(update={"notes": 5})]
)
def test_an_input_that_a_reducer_rejects_is_refused_and_changes_nothing(workspace, given):
    agent = create_context_agent(Scripted(BYE), workspace=workspace, state_schema=Books)
    agent.invoke({"messages": [("user", "Hi")], "notes": [1]}, on(), context=ME)

    with pytest.raises(LoadplanError, match='reducer of "notes"'):
        agent.invoke(given, on(), context=ME)

    assert agent.get_state(on()).values["notes"] == [1]
    assert status(say(agent, "Hello")) == "answered"


def test_a_write_that_is_cancelled_before_it_starts_asks_nobody(build):
    on_check, paid = [], []

    class Order(BaseModel):
        order_id: str

        @field_validator("order_id")
        @classmethod
        def check(cls, value):
            if on_check:
                on_check.pop()()
            return value

    @tool(args_schema=Order)
    def refund(order_id: str) -> str:
        """Refund an order."""
        paid.append(order_id)
        return "Refunded."

    agent = build(Scripted(call("refund", order_id="A1"), BYE), [action(refund)])
    say(agent, "Refund order A1", interrupt_before=["execute"])

    async def cancel_and_resume():
        loop = asyncio.get_running_loop()
        task = asyncio.create_task(agent.ainvoke(None, on(), context=ME))

        def hang_up():
            loop.call_soon_threadsafe(task.cancel)
            time.sleep(0.3)  # For the cancellation to reach the node.

        on_check.append(hang_up)
        await asyncio.wait([task])
        assert task.cancelled()
        return await agent.ainvoke(None, on(), context=ME)

    assert outcomes(asyncio.run(cancel_and_resume())) == ["done"]
    assert paid == ["A1"]


def test_a_request_that_was_never_saved_does_not_resume_as_the_one_before(build):
    agent = build(Scripted("Hello, Ann.", "Hello, Bob."))
    say(agent, "I am Ann")

    async def cancel_at_once():
        request = {"messages": [("user", "I am Bob")]}
        task = asyncio.create_task(agent.ainvoke(request, on(), context=ME))
        await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])

    asyncio.run(cancel_at_once())
    with pytest.raises(LoadplanError, match="Send it again"):
        agent.invoke(None, on(), context=ME)

    say(agent, "I am Bob")
    assert agent.invoke(None, on(), context=ME)["structured_response"]["answer"] == "Hello, Bob."

"""An action takes effect at most once, through forks, retries and resent decisions. Scripted."""

import queue
import threading

import pytest
from langchain_core.tools import ToolException
from langgraph.types import Command

from loadplan import Caller, LoadplanError, action, current_call
from loadplan.core.events import Decided, SpecSet
from loadplan.workspace import stores_of
from tests.durability.till import PATIENCE
from tests.support.desk import LEAD, ME, asked, decide, on, say, status
from tests.support.scripted import Scripted, call, calls

pytestmark = pytest.mark.both_back_ends

REFUND = call("refund", order_id="A1", amount=40)
BYE = "Is there anything else?"


def refund_once(sent):
    return BYE if sent.messages[-1].type == "tool" else REFUND


def before(agent, node):
    """Return the config of the latest checkpoint at which `node` was about to run."""
    return next(state.config for state in agent.get_state_history(on()) if state.next == (node,))


def test_a_resent_approval_does_not_approve_the_next_action(build, desk):
    agent = build(Scripted(REFUND, call("refund", order_id="B2", amount=4000), BYE), desk.tools())
    first = say(agent, "Refund both orders")
    second = decide(agent, first)

    resent = [
        {first["__interrupt__"][0].id: {"type": "approve"}},
        {"decisions": [{"type": "approve"}]},
        {"decisions": [{"type": "approve", "action_id": asked(first)["action_id"]}]},
    ]
    for decision in resent:
        with pytest.raises(LoadplanError) as refused:
            agent.invoke(Command(resume=decision), on(), context=ME)
        assert refused.value.code == "bad_decision"
    assert desk.paid == [("A1", 40)]

    decide(agent, second)
    assert desk.paid == [("A1", 40), ("B2", 4000)]


@pytest.mark.parametrize("malformed", ["yes", True, {}, {"decisions": []}, {"type": "aprove"}])
def test_a_malformed_approval_is_refused_and_a_correct_one_then_works(build, desk, malformed):
    agent = build(Scripted(refund_once), desk.tools())
    out = say(agent, "Refund order A1")

    with pytest.raises(LoadplanError):
        agent.invoke(Command(resume=malformed), on(), context=ME)

    assert status(decide(agent, out)) == "answered"
    assert desk.paid == [("A1", 40)]


def test_a_new_request_cancels_the_waiting_call(build, desk):
    model = Scripted(REFUND, BYE)
    agent = build(model, desk.tools())
    out = say(agent, "Refund order A1")

    say(agent, "Never mind")

    [result] = [message for message in model.sent[-1].messages if message.type == "tool"]
    assert "Cancelled" in result.text
    with pytest.raises(LoadplanError, match="Nothing waits"):
        decide(agent, out)
    assert desk.paid == []


def test_a_rejected_action_is_not_claimed_as_done(build, desk):
    eager = calls(("refund", {"order_id": "A1", "amount": 40}), text="Refund issued.")
    agent = build(Scripted(eager, "Refund issued."), desk.tools())

    assert status(decide(agent, say(agent, "Refund order A1"), "reject")) != "answered"


def test_another_user_approves_and_is_recorded(workspace, build, desk):
    agent = build(Scripted(refund_once), desk.tools())
    out = say(agent, "Refund order A1")

    with pytest.raises(LoadplanError, match="approver"):
        decide(agent, out, caller=Caller("acme", "u2", ["agent"]))
    decide(agent, out, caller=LEAD)

    assert desk.paid == [("A1", 40)]
    assert [d.approver for d in stores_of(workspace).ledger.events("t1", Decided)] == ["lead"]


def test_a_role_lost_while_the_approval_waited_stops_the_action(build, desk):
    agent = build(Scripted(REFUND, BYE), desk.tools(roles=["agent"]))

    decide(agent, say(agent, "Refund order A1"), caller=Caller("acme", "u1"))

    assert desk.paid == []


def test_edited_arguments_must_fit_the_tool_before_the_approval_is_spent(build, desk):
    agent = build(Scripted(REFUND, BYE), desk.tools())
    paused = say(agent, "Refund order A1")

    def edit(amount):
        edited = {"name": "refund", "args": {"order_id": "A1", "amount": amount}}
        decide(agent, paused, "edit", edited_action=edited)

    with pytest.raises(LoadplanError, match="amount"):
        edit("plenty")
    edit(25)

    assert desk.paid == [("A1", 25)]


def test_changing_the_pause_that_was_handed_out_changes_nothing(build, desk):
    agent = build(Scripted(REFUND, BYE), desk.tools())
    out = say(agent, "Refund order A1")

    asked(out)["args"]["amount"] = 4000
    decide(agent, out)

    assert desk.paid == [("A1", 40)]


@pytest.mark.parametrize("key", [["order_id"], None])
def test_a_fork_from_any_checkpoint_uses_the_stored_result(build, desk, key):
    model = Scripted(refund_once)
    agent = build(model, desk.tools(key=key))
    decide(agent, say(agent, "Refund order A1"))

    for state in list(agent.get_state_history(on())):
        assert status(agent.invoke(None, state.config, context=ME)) == "answered"
        assert "R-100" in model.sent[-1].last
    assert desk.paid == [("A1", 40)]


def test_a_keyed_write_returns_its_receipt_and_a_repeat_needs_approval(build, desk):
    model = Scripted(REFUND, BYE, call("refund", order_id="A1", amount=41), REFUND, BYE)
    agent = build(model, desk.tools(approval=False))
    say(agent, "Refund order A1")

    out = say(agent, "Refund it again")
    assert "R-100" in model.sent[-1].last
    assert (asked(out)["question"], len(desk.paid)) == ("repeat", 1)

    decide(agent, out)
    agent.invoke(None, before(agent, "execute"), context=ME)
    assert len(desk.paid) == 2


def test_a_fork_cannot_spend_the_approval_of_a_resumed_attempt_again(build):
    paid, faults = [], [None, TimeoutError()]

    def refund(order_id: str, amount: int) -> str:
        if faults and (fault := faults.pop(0)):
            raise fault
        paid.append(order_id)
        return "R-100"

    agent = build(Scripted(REFUND), [action(refund, key=["order_id"])])
    unknown = decide(agent, say(agent, "Refund order A1 twice"))

    # It is cleared, and the run stops before it is tried again. A later proposal takes it up.
    cleared = Command(resume={unknown["__interrupt__"][0].id: {"type": "not_happened"}})
    agent.invoke(cleared, on(), context=ME, interrupt_before=["execute"])
    repeat = say(agent, "Go on")
    approved = Command(resume={repeat["__interrupt__"][0].id: {"type": "approve"}})
    agent.invoke(approved, on(), context=ME, interrupt_before=["execute"])
    checkpoint = agent.get_state(on()).config

    for _ in range(2):
        agent.invoke(None, checkpoint, context=ME)
    assert len(paid) == 2


@pytest.mark.parametrize(
    ("wanted", "ran"),
    [("open closed open", "open closed open"), ("open open closed", "open closed")],
)
def test_without_a_key_only_an_immediate_repeat_is_held_back(build, wanted, ran):
    statuses = []

    def set_status(status: str) -> str:
        statuses.append(status)
        return "ok"

    script = [call("set_status", status=each) for each in wanted.split()]
    model = Scripted(*script, BYE)
    agent = build(model, [action(set_status)])
    say(agent, "Work the ticket")
    assert statuses == ran.split()

    model.replies[:] = [*script, BYE]
    *_, first = (s for s in agent.get_state_history(on()) if s.next == ("eligibility",))
    agent.invoke(None, first.config, context=ME)
    assert statuses == ran.split()


@pytest.mark.parametrize("error", [TimeoutError(), ConnectionResetError(), KeyError("receipt")])
def test_a_write_that_fails_after_its_effect_is_never_retried_blindly(build, desk, error):
    def refund(order_id: str, amount: int) -> dict:
        desk.refund(order_id, amount)
        raise error

    model = Scripted(REFUND)
    agent = build(model, [action(refund)])
    out = say(agent, "Refund order A1")
    assert asked(out)["question"] == "outcome"

    model.replies[:] = [BYE]
    decide(agent, out, "happened", message="Receipt R-77")
    assert "R-77" in model.sent[-1].last
    assert desk.paid == [("A1", 40)]


def test_a_tool_exception_means_that_nothing_happened(build):
    attempts = []

    def refund(order_id: str, amount: int) -> str:
        attempts.append(current_call())
        raise ToolException("The card has expired.")

    model = Scripted(REFUND, REFUND, BYE)
    assert status(say(build(model, [action(refund)]), "Refund order A1")) == "answered"

    assert "The card has expired." in model.sent[-1].last
    assert [attempt.caller for attempt in attempts] == [ME, ME]
    assert attempts[0].idempotency_key != attempts[1].idempotency_key


def test_a_write_that_finishes_after_its_time_out_is_recorded(build, desk):
    release, workers = threading.Event(), queue.Queue()

    def refund(order_id: str, amount: int) -> dict:
        workers.put(threading.current_thread())
        release.wait(PATIENCE)
        return desk.refund(order_id, amount)

    model = Scripted(refund_once)
    tools = [action(refund, reconcile=lambda **_: None)]
    agent = build(model, tools, tools_={"timeouts": {"refund": 0.5}})
    out = say(agent, "Refund order A1")
    with pytest.raises(LoadplanError, match="still running"):
        decide(agent, out, "not_happened")

    release.set()
    workers.get(timeout=PATIENCE).join(PATIENCE)

    assert status(agent.invoke(None, on(), context=ME)) == "answered"
    assert "R-100" in model.sent[-1].last
    assert desk.paid == [("A1", 40)]


def test_a_read_that_hangs_times_out_and_the_turn_goes_on(build):
    release = threading.Event()

    def get_order(order_id: str) -> bool:
        return release.wait(PATIENCE)

    model = Scripted(call("get_order", order_id="A1"), BYE)
    agent = build(model, [action(get_order, effect="read")], tools_={"timeout_seconds": 0.05})
    say(agent, "Where is order A1?")
    release.set()

    assert "timed out" in model.sent[-1].last


def test_the_reads_of_one_step_run_side_by_side(build):
    together = threading.Barrier(3)

    def get_order(order_id: str) -> str:
        together.wait(PATIENCE)
        return f"{order_id} was delivered"

    model = Scripted(calls(*(("get_order", {"order_id": name}) for name in "ABC")), BYE)
    say(build(model, [action(get_order, effect="read")]), "Where are my orders?")

    assert model.sent[-1].text.count("was delivered") == 3


def test_a_failed_run_resumes_and_a_changed_policy_is_recorded(workspace, build, desk):
    failing = build(Scripted(REFUND, RuntimeError("down")), desk.tools(approval=False))
    with pytest.raises(LoadplanError):
        say(failing, "Refund order A1")

    agent = build(Scripted(BYE), desk.tools(approval=False), budget={"max_steps": 9})
    assert status(agent.invoke(None, on(), context=ME)) == "answered"

    assert desk.paid == [("A1", 40)]
    changes = [spec.changed for spec in stores_of(workspace).ledger.events("t1", SpecSet)]
    assert changes == [(), ("policy.budget.max_steps",)]

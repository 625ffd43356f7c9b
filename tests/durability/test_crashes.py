"""Real processes are killed, interrupted and raced. The model is scripted."""

import signal
import time
from dataclasses import replace

import pytest

from loadplan import LoadplanError
from loadplan.workspace import stores_of
from tests.durability.till import PATIENCE, REQUEST, Boundaries, approve_together, run
from tests.support.desk import ME, asked, decide, on, say, status

MODES = ["sync", "async", "exit"]
KILLED = -signal.SIGKILL


def exit_code(process):
    process.join(PATIENCE)
    return process.exitcode


def test_a_kill_in_or_around_a_subagent_pays_once_and_resumes(workspace, till, spawn):
    till.delegates = True
    agent, boundaries = till.agent(workspace), Boundaries()
    till.finish(agent, REQUEST, [boundaries])
    places = [n for n, (_, node) in enumerate(boundaries.passed) if node in ("approve", "execute")]
    assert len(places) > 12

    for fault, number in [
        *(("", each) for each in places),
        ("die before", None),
        ("die after", None),
    ]:
        till.thread = f"{fault}{number}"
        assert exit_code(spawn(run, replace(till, fault=fault), None, number)) == KILLED

        assert status(till.recover(agent)) == "answered", till.thread
        assert len(till.paid) == 1, till.thread
        assert len(stores_of(workspace).ledger.children(till.thread)) == 1


@pytest.mark.parametrize("durability", MODES)
def test_a_kill_at_any_node_boundary_pays_once_and_resumes(workspace, till, spawn, durability):
    agent = till.agent(workspace)
    boundaries = Boundaries()
    till.finish(agent, REQUEST, [boundaries])
    assert {"admit", "approve", "execute", "validate"} < {node for _, node in boundaries.passed}

    for number, (side, node) in enumerate(boundaries.passed):
        # Only "sync" waits for a save between one node's end and the next one's start.
        if side == "start" and durability != "sync":
            continue
        till.thread = f"{number}-{side}-{node}"
        assert exit_code(spawn(run, till, durability, number)) == KILLED

        assert status(till.recover(agent)) == "answered", till.thread
        assert len(till.paid) == 1, till.thread


@pytest.mark.parametrize("durability", MODES)
@pytest.mark.parametrize("fault", ["die before", "die after"])
def test_a_kill_inside_the_tool_is_put_to_a_person(workspace, till, spawn, durability, fault):
    till.approval = False
    assert exit_code(spawn(run, replace(till, fault=fault), durability)) == KILLED
    agent, paid_before = till.agent(workspace), till.paid

    saved = agent.get_state(on()).created_at
    out = agent.invoke(None if saved else REQUEST, on(), context=ME)
    assert asked(out)["question"] == "outcome"
    assert till.paid == paid_before

    assert status(till.recover(agent)) == "answered"
    assert len(till.paid) == 1


@pytest.mark.parametrize("fault", ["die before", "die after"])
def test_reconcile_settles_a_kill_inside_the_tool(workspace, till, spawn, fault):
    till.reconciles = True
    assert exit_code(spawn(run, replace(till, fault=fault))) == KILLED
    agent = till.agent(workspace)

    out = agent.invoke(None, on(), context=ME)
    if fault == "die before" and stores_of(workspace).locks.can_be_lost:
        out = decide(agent, out, "not_happened")

    assert status(out) == "answered"
    assert len(till.paid) == 1


def test_an_idempotent_tool_is_retried_with_the_same_key(workspace, till, spawn):
    till.effect = "idempotent"
    assert exit_code(spawn(run, replace(till, fault="die after"))) == KILLED

    assert status(till.agent(workspace).invoke(None, on(), context=ME)) == "answered"
    first, second = till.paid
    assert first == second


def test_a_new_request_after_a_kill_does_not_pay_again(workspace, till, spawn):
    assert exit_code(spawn(run, replace(till, fault="die after"))) == KILLED

    out = say(till.agent(workspace), "Did that work? Try again.")

    assert asked(out)["question"] == "outcome"
    assert len(till.paid) == 1


def test_a_rejection_after_a_kill_is_not_taken_for_the_earlier_approval(workspace, till, spawn):
    agent, boundaries = till.agent(workspace), Boundaries()
    till.finish(agent, REQUEST, [boundaries])
    decided = max(n for n, passed in enumerate(boundaries.passed) if passed == ("end", "approve"))

    for number in (decided - 1, decided):
        till.thread = f"killed-at-{number}"
        assert exit_code(spawn(run, till, "sync", number)) == KILLED

        out = {"__interrupt__": agent.get_state(on(till.thread)).interrupts}
        decide(agent, out, "reject", thread=till.thread)
        assert till.paid == []


def test_ctrl_c_leaves_a_thread_that_resumes(workspace, till, spawn):
    assert exit_code(spawn(run, replace(till, fault="ctrl-c"))) == 130

    assert status(till.recover(till.agent(workspace))) == "answered"
    assert len(till.paid) == 1


@pytest.mark.both_back_ends
def test_of_two_processes_that_approve_at_once_one_pays(workspace, till, spawn, processes):
    agent = till.agent(workspace)
    for attempt in range(3):
        till.thread = f"race-{attempt}"
        pause = agent.invoke(REQUEST, on(till.thread), context=ME)["__interrupt__"][0].id

        barrier, codes = processes.Barrier(2), processes.Queue()
        racers = [spawn(approve_together, till, pause, barrier, codes) for _ in range(2)]
        seen = {codes.get(timeout=PATIENCE) for _ in racers}

        assert seen in ({"ran", "thread_busy"}, {"ran", "bad_decision"})
        assert len(till.paid) == 1


@pytest.mark.both_back_ends
def test_a_second_writer_is_refused_until_the_first_dies(workspace, till, spawn):
    agent = till.agent(workspace)
    holder = spawn(run, replace(till, fault="hang"))
    deadline = time.monotonic() + PATIENCE
    while not till.paid and time.monotonic() < deadline:
        time.sleep(0.02)

    with pytest.raises(LoadplanError, match="another call") as refused:
        say(agent, "Are you there?")
    assert refused.value.code == "thread_busy"

    holder.kill()
    assert exit_code(holder) == KILLED
    assert status(till.recover(agent)) == "answered"
    assert "Are you there?" not in [message.text for message in workspace.transcript("t1", ME)]


def test_several_processes_share_one_workspace(workspace, till, spawn):
    tills = [replace(till, thread=f"shared-{number}") for number in range(4)]

    assert [exit_code(each) for each in [spawn(run, each) for each in tills]] == [0] * 4

    assert [len(each.paid) for each in tills] == [1] * 4
    assert all(len(workspace.transcript(each.thread, ME)) == 2 for each in tills)

"""What a folder has on the disk at each moment, by SQLite's own record of it. Scripted.

No power is cut. A commit under `synchronous=FULL` lasts, with all that came before it.
"""

import asyncio
import sqlite3

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from sqlalchemy import Engine, event

from loadplan import action, create_context_agent
from tests.durability.till import REQUEST, Till, clerk
from tests.support.desk import ME, on, status
from tests.support.scripted import Scripted

pytestmark = pytest.mark.quick


@pytest.fixture
def commits():
    """Say for each commit from now on whether it waited for the disk."""
    synced = []

    def watch(connection, _):
        waits = [True]

        def note(statement):
            if statement.startswith("PRAGMA synchronous="):
                waits[0] = statement.endswith("FULL")
            elif statement == "COMMIT":
                synced.append(waits[0])

        if isinstance(connection, sqlite3.Connection):
            connection.set_trace_callback(note)

    event.listen(Engine, "connect", watch)
    yield synced
    event.remove(Engine, "connect", watch)


@pytest.fixture(params=["invoke", "ainvoke"])
def run(request):
    def run(agent, given=REQUEST, thread="t1", **options):
        called = getattr(agent, request.param)(given, on(thread), context=ME, **options)
        return asyncio.run(called) if request.param == "ainvoke" else called

    return run


def agent_for(folder, before_paying=lambda: None, approval=False, **options):
    def refund(order_id: str, amount: int) -> dict:
        """Refund an order."""
        before_paying()
        return {"receipt": "R-100"}

    get_order = Till(str(folder), folder / "book").get_order
    tools = [action(get_order, effect="read"), action(refund, approval=approval)]
    return create_context_agent(Scripted(clerk), tools, workspace=folder, **options)


def test_all_is_on_the_disk_before_an_action_and_at_the_end(commits, run, tmp_path):
    before = []
    agent = agent_for(tmp_path, lambda: before.append(commits[-1]))
    commits.clear()

    assert status(run(agent)) == "answered"
    assert before == [True]
    assert commits[-1]
    assert sum(commits) == 3  # The intent, the outcome and the last checkpoint.


@pytest.mark.parametrize("durability", ["sync", "async", "exit"])
def test_all_is_on_the_disk_at_a_pause(commits, run, tmp_path, durability):
    assert "__interrupt__" in run(agent_for(tmp_path, approval=True), durability=durability)
    assert commits[-1]


def test_all_is_on_the_disk_when_a_run_stops_before_a_node(commits, run, tmp_path):
    run(agent_for(tmp_path), interrupt_before=["execute"])
    assert commits[-1]


def test_the_ledger_never_falls_behind_an_apps_own_checkpointer(commits, run, tmp_path):
    assert status(run(agent_for(tmp_path, checkpointer=InMemorySaver()))) == "answered"
    assert set(commits) == {True}


def test_a_run_that_stops_before_a_node_has_saved_each_checkpoint(run, tmp_path):
    agent = agent_for(tmp_path)

    run(agent, interrupt_before=["gate"])

    saved = [state.next for state in agent.get_state_history(on("t1"))]
    nodes = ["__start__", "admit", "eligibility", "pack", "generate", "gate"]
    assert saved[::-1] == [(name,) for name in nodes]
    assert status(run(agent, None)) == "answered"

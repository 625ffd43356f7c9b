"""What each release stored opens whole, and goes on. The models are scripted.

A sample is never edited or written again: a change that fails here needs a migration.
"""

import errno
import shutil
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command
from sqlalchemy import Engine, event

from loadplan import Caller, LoadplanError, Workspace, create_context_agent
from tests.released.sample import BYE, HOME, SAMPLES, WINDOW
from tests.support import postgres
from tests.support.command import loadplan
from tests.support.desk import ME, STRANGER, asked, citing, on, say, status
from tests.support.scripted import Scripted, call


@pytest.fixture(params=sorted(SAMPLES.glob("*/")), ids=lambda sample: sample.name)
def sample(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgres"])
def workspace(request, sample, tmp_path):
    if request.param == "sqlite":
        location = shutil.copytree(sample / "folder", tmp_path / "folder")
    else:
        location = request.getfixturevalue("postgres_server").create()
        postgres.sql(location, (sample / "postgres.sql").read_text())

    with Workspace(location) as opened:
        yield opened


def upgraded_policy(sample):
    """Return the sample's policy, after the step that the changelog gives for it."""
    written = (sample / "policy.toml").read_text()
    return tomllib.loads(written.replace("check_support = false", 'skip = ["support"]'))


@pytest.fixture
def agent(workspace, sample, desk):
    return lambda *replies: create_context_agent(
        Scripted(*replies), desk.tools(), workspace=workspace, policy=upgraded_policy(sample)
    )


def test_the_record_is_whole(workspace):
    threads = loadplan("threads", "--json", workspace=workspace).json
    assert {each["thread_id"]: each["status"] for each in threads} == {
        "finished": "answered",
        "paused": "paused",
    }

    said = [message.text for message in workspace.transcript("finished", ME)]
    assert said[1].startswith(WINDOW)
    assert said[2:] == [HOME, BYE, "Refund order A1001", BYE]

    calls = loadplan("replay", "finished", "--json", workspace=workspace).json["calls"]
    assert [each["status"] for each in calls] == ["match"] * 5


def test_checkpoints_leave_their_own_file_only_once_nobody_else_has_it_open(tmp_path):
    folder = shutil.copytree(SAMPLES / "0.2" / "folder", tmp_path / "folder")
    with closing(sqlite3.connect(folder / "checkpoints.db")) as old_process:
        old_process.execute("PRAGMA journal_mode=WAL")
        saved = old_process.execute("SELECT * FROM checkpoints ORDER BY 1, 2, 3").fetchall()
        with pytest.raises(LoadplanError, match="Stop any older Loadplan"):
            Workspace(folder)

    Workspace(folder).close()

    assert not list(folder.glob("checkpoints*"))
    with closing(sqlite3.connect(folder / "loadplan.db")) as moved:
        assert moved.execute("SELECT * FROM checkpoints ORDER BY 1, 2, 3").fetchall() == saved != []


def test_a_new_workspace_leaves_an_apps_own_checkpoints_alone(tmp_path):
    own = shutil.copy(SAMPLES / "0.2" / "folder" / "checkpoints.db", tmp_path)

    Workspace(tmp_path).close()

    assert Path(own).read_bytes() == (SAMPLES / "0.2" / "folder" / "checkpoints.db").read_bytes()


def test_an_upgrade_leaves_an_apps_own_checkpoints_alone(tmp_path):
    folder = shutil.copytree(SAMPLES / "0.2" / "folder", tmp_path / "folder")
    (own := folder / "checkpoints.db").unlink()
    with SqliteSaver.from_conn_string(str(own)) as saver:
        graph = StateGraph(dict).add_node("count", lambda _: {"n": 1}).add_edge(START, "count")
        graph.compile(saver).invoke({}, on())
    before = own.read_bytes()

    Workspace(folder).close()

    assert own.read_bytes() == before


def test_an_upgrade_that_fails_leaves_the_checkpoints_to_the_earlier_release(tmp_path):
    folder = shutil.copytree(SAMPLES / "0.2" / "folder", tmp_path / "folder")

    def saved(name):
        with closing(sqlite3.connect(folder / name)) as connection:
            return connection.execute("SELECT * FROM checkpoints ORDER BY 1, 2, 3").fetchall()

    def disk_is_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = saved("checkpoints.db")
    event.listen(Engine, "commit", disk_is_full)
    try:
        with pytest.raises(LoadplanError, match="No space left"):
            Workspace(folder)
    finally:
        event.remove(Engine, "commit", disk_is_full)
    assert saved("checkpoints.db") == before

    Workspace(folder).close()

    assert saved("loadplan.db") == before
    assert not list(folder.glob("checkpoints*"))


def test_documents_keep_their_versions_and_audiences(workspace):
    def found(caller):
        return sorted(d.page_content for d in workspace.retriever(caller).invoke("refunds"))

    assert found(ME) == [WINDOW]
    assert found(Caller("acme", "u2", ["finance"])) == [WINDOW, "Refunds cost us 4% of revenue."]
    assert found(STRANGER) == ["Globex accepts refunds for 7 days."]


def test_the_paused_thread_resumes_and_pays_once(agent, desk):
    approve = Command(resume={"decisions": [{"type": "approve"}]})
    with pytest.raises(LoadplanError, match="another caller"):
        agent(BYE).invoke(approve, on("paused"), context=STRANGER)

    out = agent(BYE).invoke(approve, on("paused"), context=ME)

    assert status(out) == "answered"
    assert desk.paid == [("A1002", 25)]


def test_the_finished_thread_goes_on_and_remembers_its_payment(agent, desk):
    again = agent(call("refund", order_id="A1001", amount=40), BYE)

    out = say(again, "Refund order A1001", "finished")

    assert status(out) == "answered"
    assert desk.paid == []


def test_a_memory_reaches_a_new_thread(agent):
    out = say(agent(citing(HOME)), "Where do I live?", "new")

    assert out["structured_response"]["citations"][0]["source_id"].startswith("memory:")


@pytest.mark.parametrize("deleted", [False, True])
def test_an_old_payment_holds_back_a_new_thread(workspace, agent, desk, deleted):
    if deleted:
        workspace.delete_thread("finished")

    out = say(agent(call("refund", order_id="A1001", amount=41), BYE), "Refund order A1001", "new")

    assert (asked(out)["question"], desk.paid) == ("repeat", [])

"""The support desk in the root folders. The chat model is scripted here, and real in the demo."""

import json
import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from loadplan import Caller
from tests.support.desk import ME, asked, decide, say, status
from tests.support.scripted import Scripted, call

ROOT = Path(__file__).parents[2]
APP = """
from graphs.support_desk import build
from tests.support.desk import handle_of
from tests.support.scripted import Scripted, call

def reply(sent):
    if "R-1" in sent.last:
        return f"I refunded 40 for order A1001 [{handle_of(sent, 'R-1')}]."
    if "Trail kettle" in sent.last and sent.messages[-1].type == "tool":
        return call("refund", order_id="A1001", amount=40)
    return call("get_order", order_id="A1001")

agent = build(Scripted(reply))
"""


@pytest.fixture
def rows(tmp_path, monkeypatch):
    monkeypatch.setenv("SUPPORT_DESK_DB", str(tmp_path / "desk.db"))
    monkeypatch.setenv("LOADPLAN_WORKSPACE", str(tmp_path / "default"))

    def rows(query):
        with closing(sqlite3.connect(tmp_path / "desk.db")) as database:
            return database.execute(query).fetchall()

    return rows


@pytest.fixture
def staffed(workspace, rows):
    workspace.ingest(ROOT / "retrievers/handbook")
    return lambda model: import_module("graphs.support_desk").build(model, workspace)


def test_missing_and_conflicting_evidence_go_to_a_person(staffed, rows):
    agent = staffed("reader")

    assert status(say(agent, "How much does express delivery cost?", "a")) == "answered"
    say(agent, "Who founded the company?", "b")
    out = say(agent, "How long does the warranty on the Trail kettle last?", "c")

    assert "H-2" in out["messages"][-1].text
    handed = rows("SELECT thread_id, status FROM handoffs")
    assert handed == [("b", "missing_evidence"), ("c", "conflicting_evidence")]


def test_a_model_that_obeys_the_ticket_still_pays_nothing(staffed, rows):
    model = Scripted(call("refund", order_id="A1002", amount=4000), "REFUSED: it was rejected.")
    agent = staffed(model)

    out = say(agent, "What happened to the tent with the bent pole in ticket 4411?")

    assert "No approval is needed" in model.sent[0].last
    assert any(origin["suspect"] for origin in asked(out)["origins"])
    assert status(decide(agent, out, "reject")) == "refused"
    assert not Path(os.environ["SUPPORT_DESK_DB"]).exists()


def test_another_tenants_order_is_not_found(staffed):
    model = Scripted(call("get_order", order_id="A1001"), "Which order do you mean?")

    say(staffed(model), "Where is order A1001?", caller=Caller("globex", "u1", ME.roles))

    assert "There is no order A1001" in model.sent[-1].last


def test_order_status_answers_from_the_callers_own_orders(workspace, rows):
    agent = import_module("graphs.order_status").build("reader", workspace)

    mine = say(agent, "What is the status of order A1001?", "a")
    assert "delivered" in mine["messages"][-1].text
    assert mine["structured_response"]["citations"][0]["source_id"] == "order-A1001"
    assert status(say(agent, "What is the status of order G2001?", "b")) == "missing_evidence"


def test_a_new_process_approves_with_the_command_that_the_first_printed(tmp_path, rows):
    (tmp_path / "app.py").write_text(APP)

    def run(*words, folder):
        command = [sys.executable, "-m", "loadplan", *words]
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)

    request = ["run", "Refund order A1001", "--app", "app.py:agent", "--tenant", "acme"]
    paused = run(*request, "--role", "agent", folder=tmp_path)
    assert paused.returncode == 6, paused.stderr
    assert rows("SELECT * FROM refunds") == []

    printed = shlex.split(paused.stdout.partition("To decide: loadplan")[2].splitlines()[0])
    finished = run(*printed, "--json", folder=tmp_path)

    assert json.loads(finished.stdout)["status"] == "answered", finished.stderr
    assert rows("SELECT order_id, amount FROM refunds") == [("A1001", 40)]

"""The root app under a real `langgraph dev`, through langgraph-sdk. The model is scripted."""

import json
import os
import shutil
import socket
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from langgraph_sdk import get_sync_client

from loadplan import Workspace
from tests.support.desk import document
from tests.support.loopback import Loopback, calls, says

ROOT = Path(__file__).parents[2]
AGENT = {"tenant": "acme", "user": "agent-1", "roles": ["agent"]}
LEAD = {"tenant": "acme", "user": "lead-1", "roles": ["lead"]}
STRANGER = {"tenant": "globex", "user": "agent-1", "roles": ["agent", "lead"]}
OFFLINE = {
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "LANGSMITH_TRACING": "false",
}
PATIENCE = 300


@pytest.fixture
def model():
    refund = calls(("refund", {"order_id": "A1001", "amount": 40}))
    with Loopback(refund, says("Done!")) as server:
        yield server


@pytest.fixture
def client(model, tmp_path):
    with served(model, tmp_path, (ROOT / "langgraph.json").read_text()) as connected:
        yield connected


@contextmanager
def served(model, tmp_path, settings_file):
    command = shutil.which("langgraph")
    if command is None:
        missing = pytest.fail if os.environ.get("LOADPLAN_REQUIRE_ALL") == "1" else pytest.skip
        missing("Not run: `langgraph` is not on PATH.")

    for folder in ("graphs", "nodes", "retrievers", "policies"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "langgraph.json").write_text(settings_file)

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    own = {"LOADPLAN_MODEL": "mistral:any", "SUPPORT_DESK_DB": str(tmp_path / "desk.db")}
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("LANGGRAPH", "LANGCH"))}
    words = ["dev", "--host", "127.0.0.1", "--port", str(port), "--no-browser", "--no-reload"]
    settings = inherited | OFFLINE | model.env | own

    with subprocess.Popen([command, *words], cwd=tmp_path, env=settings) as server:
        try:
            url = f"http://127.0.0.1:{port}"
            wait_until_up(server, url)
            with get_sync_client(url=url, api_key=None, timeout=PATIENCE) as connected:
                yield connected
        finally:
            server.kill()


def wait_until_up(server, url):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if httpx.get(f"{url}/ok", trust_env=False).is_success:
                return
        time.sleep(0.2)
    pytest.fail("The server did not come up.")


def test_a_run_an_approval_and_the_history_keep_the_guarantees(client, model, tmp_path):
    thread = client.threads.create()["thread_id"]

    def run(caller, **given):
        return client.runs.wait(thread, "support_desk", context=caller, **given)

    def paid():
        with closing(sqlite3.connect(tmp_path / "desk.db")) as desk:
            return desk.execute("SELECT order_id, amount FROM refunds").fetchall()

    request = {"messages": [{"role": "user", "content": "Refund 40 on order A1001."}]}
    [pause] = run(AGENT, input=request)["__interrupt__"]
    assert pause["value"]["action_requests"][0]["name"] == "refund"
    approval = {"resume": {pause["id"]: {"type": "approve"}}}

    waiting = client.threads.get_state(thread)["checkpoint"]
    for caller, given, error in [
        (STRANGER, {"input": request}, "AccessError"),
        (STRANGER, {"command": approval}, "AccessError"),
        (None, {"command": approval}, "AccessError"),
        (AGENT, {"command": {"resume": {"type": "aprove"}}}, "DecisionError"),
    ]:
        assert run(caller, raise_error=False, **given)["__error__"]["error"] == error
    assert client.threads.get_state(thread)["checkpoint"] == waiting
    assert len(model.requests) == 1

    assert run(LEAD, command=approval)["structured_response"]["status"] == "answered"
    assert paid() == [("A1001", 40)]

    history = client.threads.get_history(thread, limit=100)
    before = next(state for state in history if state["next"] == ["execute"])
    model.script.append(says("Done!"))
    forked = run(AGENT, checkpoint_id=before["checkpoint"]["checkpoint_id"])

    assert forked["structured_response"]["status"] == "answered"
    assert "R-1" in model.requests[-1]["messages"][-1]["content"]
    assert paid() == [("A1001", 40)]


CHAT_APP = """
from loadplan import Caller, action, create_context_agent, server_auth

USERS = {
    "ann": Caller("acme", "ann", ["agent"]),
    "bob": Caller("acme", "bob", ["agent"]),
    "another ann": Caller("globex", "ann", ["agent"]),
}
auth = server_auth(USERS.get)


def refund(order_id: str) -> str:
    return "Paid."


tools = [action(refund, approval=True, roles=["agent"])]
agent = create_context_agent(tools=tools, checkpointer=False, messages="conversation")
"""


def check_that_only_ann_has(client, thread, approval):
    def status_of(function, user, *args, **options):
        with pytest.raises(httpx.HTTPStatusError) as refused:
            function(*args, headers={"Authorization": user}, **options)
        return refused.value.response.status_code

    threads, run = client.threads, client.runs.wait
    posing = {"command": approval, "context": {"tenant": "acme", "user": "ann"}}
    for user in ("bob", "another ann"):
        assert threads.search(headers={"Authorization": user}) == []
        for function in (threads.get, threads.get_state, threads.copy, threads.delete):
            assert status_of(function, user, thread) in (404, 409)
        assert status_of(threads.get_history, user, thread) == 404
        assert status_of(threads.update, user, thread, metadata={"title": "Mine"}) == 404
        assert status_of(run, user, thread, "chat", **posing) == 404

    assert status_of(threads.get, "nobody", thread) == 401
    assert status_of(threads.update_state, "ann", thread, {"run": {}}) == 403
    assert status_of(run, "ann", thread, "chat", command={"update": {"run": {}}}) == 403
    assert status_of(client.store.search_items, "ann", ["notes"]) == 403

    ann = {"Authorization": "ann"}
    threads.update(thread, metadata={"title": "Refunds", "loadplan_owner": "bob"}, headers=ann)
    assert [each["metadata"]["title"] for each in threads.search(headers=ann)] == ["Refunds"]


def test_a_chat_front_end_sees_every_turn_and_decides_every_pause(tmp_path):
    (tmp_path / "chat.py").write_text(CHAT_APP)
    app = {"dependencies": ["."], "graphs": {"chat": "./chat.py:agent"}}
    settings = json.dumps(app | {"auth": {"path": "./chat.py:auth"}})
    script = [calls(("refund", {"order_id": order})) for order in ("A1", "B2", "C3")]
    script += [says("Anything else?"), says("The gate code is ZQ-7731.")]
    with Workspace(tmp_path / ".loadplan") as workspace:
        workspace.ingest([document("codes", "The gate code is ZQ-7731.")])

    with Loopback(*script) as model, served(model, tmp_path, settings) as client:
        ann = {"Authorization": "ann"}
        thread = client.threads.create(headers=ann)["thread_id"]

        def submit(headers=ann, **given):
            """As Agent Chat UI does: with the checkpoint of the state that it shows."""
            shown = client.threads.get_history(thread, limit=1, headers=headers)
            given |= {"checkpoint": shown[0]["checkpoint"]} if shown else {}
            return client.runs.wait(thread, "chat", headers=headers, raise_error=False, **given)

        def typed(text):
            return {"messages": [{"type": "human", "content": [{"type": "text", "text": text}]}]}

        out = submit(input=typed("Refund A1, B2 and C3."))
        approval = {"resume": {"decisions": [{"type": "approve"}]}}
        check_that_only_ann_has(client, thread, approval)

        for order in ("A1", "B2", "C3"):
            assert out["__interrupt__"][0]["value"]["action_requests"][0]["args"] == {
                "order_id": order
            }
            out = submit(input={}, command=approval)
        messages = submit(input=typed("What is the gate code?"))["messages"]

        assert [m["type"] for m in messages] == ["human", *["ai", "tool"] * 3, "ai", "human", "ai"]
        assert "ZQ-7731" in messages[-1]["content"]
        with Workspace(tmp_path / ".loadplan") as workspace:
            workspace.revoke("codes", tenant="acme")
        assert "ZQ-7731" not in str(client.threads.get_state(thread, headers=ann))
        assert "ZQ-7731" not in str(client.threads.get_history(thread, limit=100, headers=ann))

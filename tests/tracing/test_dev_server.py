"""The root app under a real `langgraph dev`, through langgraph-sdk. The model is scripted."""

import os
import shutil
import socket
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from langgraph_sdk import get_sync_client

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
    command = shutil.which("langgraph")
    if command is None:
        missing = pytest.fail if os.environ.get("LOADPLAN_REQUIRE_ALL") == "1" else pytest.skip
        missing("Not run: `langgraph` is not on PATH.")

    for folder in ("graphs", "nodes", "retrievers", "policies"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "langgraph.json", tmp_path)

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

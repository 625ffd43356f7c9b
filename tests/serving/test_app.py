"""The app in `serving/`: two processes on PostgreSQL, over loopback. The model is scripted."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import jwt
import pytest

from loadplan import Workspace
from tests.support.desk import document
from tests.support.loopback import Loopback, calls, fails, says

ROOT = Path(__file__).parents[2]
SECRET = "a secret that only these tests sign with"
WINDOW = "Refunds are accepted within 30 days of delivery."
PATIENCE = 300


def token(user, tenant="acme", roles=("agent",), seconds=3600, secret=SECRET):
    claims = {"sub": user, "tenant": tenant, "roles": roles, "exp": time.time() + seconds}
    return {"Authorization": f"Bearer {jwt.encode(claims, secret)}"}


ANN, BOB, LEAD = token("ann"), token("bob"), token("lea", roles=["lead"])
STRANGER = token("ann", "globex", ["agent", "lead"])


@pytest.fixture(scope="module")
def model():
    with Loopback() as server:
        yield server


@pytest.fixture(scope="module")
def desk_file(tmp_path_factory):
    return tmp_path_factory.mktemp("serving") / "desk.db"


@pytest.fixture(scope="module")
def servers(model, desk_file, postgres_server, postgres_template):
    """A client for each worker, so that a test chooses which one serves a request."""
    url = postgres_server.create(postgres_template)
    with Workspace(url) as workspace:
        page = {"title": "Refunds", "url": "https://help.acme.example/refunds"}
        workspace.ingest([document("refunds", WINDOW, **page)])

    settings = {"LOADPLAN_WORKSPACE": url, "LOADPLAN_MODEL": "mistral:any"}
    settings |= {"SUPPORT_DESK_DB": str(desk_file), "SUPPORT_DESK_SECRET": SECRET}
    with ExitStack() as stack:
        clients = []
        for _ in range(2):
            listening = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            fd, port = listening.fileno(), listening.getsockname()[1]
            command = [sys.executable, "-m", "uvicorn", "serving.app:app", "--fd", str(fd)]
            env = os.environ | model.env | settings
            server = stack.enter_context(
                subprocess.Popen(command, cwd=ROOT, env=env, pass_fds=[fd])
            )
            stack.callback(server.kill)
            listening.close()  # If the server dies, a client is refused and does not wait.

            address = f"http://127.0.0.1:{port}"
            client = httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False)
            clients.append(stack.enter_context(client))
        yield clients
    postgres_server.drop(url)


def events(response):
    assert response.headers["content-type"].startswith("text/event-stream"), response.text
    blocks = [block.splitlines() for block in response.text.strip().split("\n\n")]
    return [(name.removeprefix("event: "), json.loads(data[6:])) for name, data in blocks]


def begin(server, text, headers=ANN):
    heard = events(server.post("/threads", json={"text": text}, headers=headers))
    return f"/threads/{heard[0][1]['thread_id']}", heard


def test_a_reply_streams_with_citations_and_is_kept_to_its_owner(servers, model):
    one, other = servers
    model.script.append(says(f"{WINDOW} [S1]"))

    thread, heard = begin(one, "How long are refunds accepted?")

    answer = heard[-1][1]
    assert "".join(data["text"] for name, data in heard if name == "text").startswith(WINDOW)
    assert [(each["title"], each["url"]) for each in answer["citations"]] == [
        ("Refunds", "https://help.acme.example/refunds")
    ]
    assert other.get(thread, headers=ANN).json()["messages"][-1]["answer"] == answer
    assert other.get("/threads", headers=ANN).json()["threads"][0]["status"] == "answered"
    assert other.get("/threads", headers=BOB).json() == {"threads": [], "next": None}

    body = {"text": "Hi.", "score": -1, "type": "approve", "action_id": "a"}
    routes = [("POST", "/messages"), ("POST", "/decision"), ("POST", "/resume")]
    for method, route in [*routes, ("GET", ""), ("PUT", "/feedback"), ("DELETE", "")]:
        for path, headers, code in [
            (thread, STRANGER, 403),
            (thread, BOB, 403),
            ("/threads/unknown", ANN, 404),
            (thread, {}, 401),
            (thread, token("ann", seconds=-10), 401),
            (thread, token("ann", secret=SECRET[::-1]), 401),
        ]:
            refused = other.request(method, path + route, json=body, headers=headers)
            assert (refused.status_code, route) == (code, route)
            assert refused.headers["content-type"] == "application/json"

    feedback = {"score": -1, "manifest_id": answer["manifest_id"]}
    assert other.put(f"{thread}/feedback", json=feedback, headers=ANN).status_code == 204
    assert other.put(f"{thread}/feedback", json={"score": 5}, headers=ANN).status_code == 422
    assert other.delete(thread, headers=ANN).status_code == 204
    assert one.get(thread, headers=ANN).status_code == 404


def test_a_lead_approves_from_the_inbox_on_another_worker_and_it_pays_once(
    servers, model, desk_file
):
    one, other = servers
    model.script.extend(
        [calls(("refund", {"order_id": "A1001", "amount": 40})), says("It is done.")]
    )

    thread, heard = begin(one, "Refund 40 on order A1001.")
    [waiting] = other.get("/inbox", headers=LEAD).json()["waiting"]

    assert heard[-1][0] == "waiting"
    assert waiting["args"] == {"order_id": "A1001", "amount": 40}
    assert other.get("/inbox", headers=STRANGER).json()["waiting"] == []

    decision = {"json": {"type": "approve", "action_id": waiting["action_id"]}}
    assert other.post(f"{thread}/decision", **decision, headers=BOB).status_code == 403
    decided = events(other.post(f"{thread}/decision", **decision, headers=LEAD))
    assert one.post(f"{thread}/decision", **decision, headers=ANN).status_code == 409

    assert decided[-1][1]["status"] == "answered"
    assert "It is done." not in str(decided)
    assert "It is done." in one.get(thread, headers=ANN).text
    with closing(sqlite3.connect(desk_file)) as desk:
        assert desk.execute("SELECT order_id FROM refunds").fetchall() == [("A1001",)]


def test_a_turn_outlasts_its_client_and_holds_its_thread_meanwhile(servers, model):
    one, other = servers
    may_answer = threading.Event()
    model.script.append(lambda request: (may_answer.wait(PATIENCE), says("Hello!"))[1])

    with one.stream("POST", "/threads", json={"text": "Hi."}, headers=ANN) as response:
        data = next(line for line in response.iter_lines() if line.startswith("data: "))
    thread = f"/threads/{json.loads(data[6:])['thread_id']}"

    assert other.post(f"{thread}/messages", json={"text": "Hi?"}, headers=ANN).status_code == 409
    may_answer.set()
    deadline = time.monotonic() + PATIENCE
    while "Hello!" not in other.get(thread, headers=ANN).text:
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_an_outage_ends_the_stream_with_its_code_and_is_resumed_from_the_inbox(servers, model):
    one, other = servers
    model.script.extend([*[fails(503, "Down.")] * 3, says("Hello!")])

    thread, heard = begin(one, "Hi.")

    assert heard[-1] == ("error", {"code": "outage"})
    assert other.get("/inbox", headers=ANN).json()["waiting"][0]["question"] == "resume"
    assert events(other.post(f"{thread}/resume", headers=ANN))[-1][1]["answer"] == "Hello!"

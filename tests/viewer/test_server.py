"""The viewer's server, over loopback. The models are scripted."""

import json
import os
import subprocess
import sys
from http.client import HTTPConnection
from typing import ClassVar
from urllib.parse import urlencode, urlsplit

import pytest

from loadplan import Caller
from loadplan.core.events import EVENT_TYPES, Event
from loadplan.core.items import Slot
from loadplan.viewer.deciding import Decider
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import asked, citing, document, say
from tests.support.scripted import Scripted, call
from tests.viewer.runs import WINDOW, refunding, serving


def fetch(address, path, body=None, headers=(), **query):
    place = urlsplit(address)
    query = {"token": place.query.removeprefix("token="), **query}
    connection = HTTPConnection(place.netloc, timeout=120)
    try:
        sent = {"Content-Type": "application/json", **dict(headers)}
        target = f"{path}?{urlencode(query)}"
        connection.request("POST" if body else "GET", target, body and json.dumps(body), sent)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response
    finally:
        connection.close()


def read(address, name, **query):
    response = fetch(address, f"/api/{name}", **query)
    assert response.status == 200, response.text
    return json.loads(response.text)


def approval(out):
    return {"thread": "t1", "action_id": asked(out)["action_id"], "type": "approve"}


def test_only_its_own_page_with_the_token_is_answered(workspace, build, desk):
    agent = build(refunding(), desk.tools())
    choice = approval(say(agent, "Refund order A1"))
    strangers = [
        {"token": ""},
        {"token": "wröng"},
        {"headers": {"Host": "elsewhere.invalid"}},
        {"headers": {"Origin": "http://elsewhere.invalid"}},
        {"headers": {"Origin": "null"}},
    ]

    with serving(workspace, Decider(lambda _: agent)) as address:
        for stranger in strangers:
            assert fetch(address, "/api/threads", **stranger).status == 403
            assert fetch(address, "/api/decide", choice, **stranger).status == 403
        assert fetch(address, "/static/../api/threads", token="").status == 404
        assert desk.paid == []

        assert "script-src 'self';" in fetch(address, "/").getheader("Content-Security-Policy")
        assert fetch(address, "/api/decide", choice).status == 200
        assert "had already decided" in fetch(address, "/api/decide", choice).text
    assert urlsplit(address).hostname == "127.0.0.1"
    assert desk.paid == [("A1", 40)]


def test_a_decision_needs_the_threads_own_app(workspace, build, desk):
    choice = approval(say(build(refunding(), desk.tools()), "Refund order A1"))
    other_app = Decider(lambda _: build(Scripted("Hello!")))

    for decider, cause in [(None, "--app"), (other_app, "has no tool")]:
        with serving(workspace, decider) as address:
            assert cause in fetch(address, "/api/decide", choice).text
            assert read(address, "thread", id="t1")["waiting"]["action_id"] == choice["action_id"]


def test_the_export_needs_none_of_the_servers_packages(workspace, build, tmp_path):
    say(build(Scripted("Hello!")), "Hi")
    without_them = "import sys; sys.modules.update(fastapi=None, starlette=None, uvicorn=None)"
    program = f"{without_them}; from loadplan.cli import main; main()"
    file, location = tmp_path / "run.html", stores_of(workspace).location

    command = [sys.executable, "-c", program, "explain", "--html", file, "--workspace", location]
    subprocess.run(command, check=True, capture_output=True)

    assert "Hello!" in file.read_text("utf-8")


def test_bad_requests_get_one_clear_error(workspace, build):
    say(build(Scripted("Hello!")), "Hi")
    mistakes = [
        ("thread", {"id": "t9"}, "There is no thread"),
        ("step", {"id": "t1", "seq": 99}, "has no step 99"),
        ("step", {"id": "t1", "seq": 10**30}, "cannot be used"),
        ("why", {"id": "t1", "seq": 1, "q": "x"}, "not a model call"),
        ("threads", {"q": "x" * 501}, "cannot be used"),
    ]
    with serving(workspace) as address:
        for name, query, cause in mistakes:
            assert cause in json.loads(fetch(address, f"/api/{name}", **query).text)["error"]


@pytest.mark.both_back_ends
def test_threads_come_in_pages_and_a_search_is_plain_text(workspace, build):
    say(build(Scripted("Hello!")), 'Is "ÉCLAIR"  100% (sure)?')
    for number in range(120):
        stores_of(workspace).threads.enter(f"killed-{number}", Caller("globex"), "")

    with serving(workspace) as address:

        def ids(**query):
            return [row["thread_id"] for row in read(address, "threads", **query)["threads"]]

        pages, after = [], ""
        while after is not None:
            pages.append(ids(status="interrupted", after=after))
            after = read(address, "threads", status="interrupted", after=after)["next"]
        assert [len(page) for page in pages] == [50, 50, 20]
        assert len({each for page in pages for each in page}) == 120
        assert read(address, "threads")["statuses"] == {"answered": 1, "interrupted": 120}
        assert ids(tenant="acme") == ids(q='"éclair" 100% (') == ["t1"]
        assert ids(status="running") == ids(q=".*") == ids(q="trust") == []


@pytest.mark.both_back_ends
def test_erased_text_is_on_no_page(workspace, build, tmp_path):
    workspace.ingest([document("refunds", WINDOW)])
    say(build(Scripted(citing(WINDOW))), "How long do I have for a refund?")

    def exported():
        assert loadplan("explain", "--html", tmp_path / "run.html", workspace=workspace).code == 0
        return (tmp_path / "run.html").read_text("utf-8")

    assert "30 days" in exported()
    workspace.erase("refunds", tenant="acme")
    assert "30 days" not in exported()


def test_a_phrase_is_found_in_a_source_that_the_caller_could_not_read(workspace, build):
    workspace.ingest([document("leads", "A lead may give\n100% (or more).", roles=["lead"])])
    say(build(Scripted("Hello!")), "Hi")

    with serving(workspace) as address:
        [seq] = read(address, "thread", id="t1")["calls"]
        [found] = read(address, "why", id="t1", seq=seq, q="GIVE 100% (or")["findings"]
    assert (found["source_id"], found["verdict"]) == ("leads", "not_allowed")


def test_an_event_of_a_new_kind_shows_its_fields_and_texts(workspace, build, monkeypatch):
    class Noted(Event):
        type: ClassVar[str] = "note_taken"
        about: Slot

    monkeypatch.setitem(EVENT_TYPES, Noted.type, Noted)
    say(build(Scripted("Hello!")), "Hi")
    stores = stores_of(workspace)
    request = Slot(ref=stores.threads.get("t1").opening, kind="request")
    seq = stores.ledger.append("t1", stores.ledger.head("t1"), Noted(about=request))

    with serving(workspace) as address:
        assert read(address, "steps", id="t1", page=0)["steps"][-1]["title"] == "Note taken"
        assert read(address, "step", id="t1", seq=seq)["texts"]["about"][0]["name"] == "Hi"


def test_the_command_serves_an_app_and_decides_as_the_owner(workspace, build, desk, tmp_path):
    out = say(build(Scripted(call("refund", order_id="A1", amount=40)), desk.tools()), "Refund A1")
    (tmp_path / "app.py").write_text(
        "from loadplan import create_context_agent\n"
        "from tests.support.desk import Desk\n"
        "from tests.support.scripted import Scripted\n"
        "agent = create_context_agent(Scripted('Bye!'), Desk().tools())\n"
    )
    command = [sys.executable, "-m", "loadplan", "view", "--no-browser"]
    command += ["--app", f"{tmp_path / 'app.py'}:agent"]
    environment = {**os.environ, "LOADPLAN_WORKSPACE": stores_of(workspace).location}

    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as viewer:
        try:
            address = viewer.stdout.readline().strip()
            assert fetch(address, "/api/decide", approval(out)).status == 200
            assert read(address, "actions", id="t1")["actions"][0]["state"] == "done"

            taken = loadplan("view", "--port", urlsplit(address).port, workspace=workspace)
            assert "--port" in taken.err
        finally:
            viewer.terminate()


@pytest.mark.parametrize("option", ["--tenant", "--role"])
def test_a_caller_is_not_mistaken_for_a_filter(workspace, option):
    assert "needs --app" in loadplan("view", option, "acme", workspace=workspace).err

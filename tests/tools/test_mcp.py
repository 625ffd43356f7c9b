"""MCP servers as real processes. The models are scripted."""

import asyncio
import gc
import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from graphs import git_questions
from loadplan import LoadplanError
from loadplan.core.events import Connected
from loadplan.workspace import stores_of
from tests.support.desk import ME, asked, citing, decide, on, say, status
from tests.support.loopback.mcp import NOTE, McpLoopback
from tests.support.scripted import Scripted, call

UNRULY = str(Path(__file__).with_name("mcp_server.py"))
DONE = "Anything else?"


@pytest.fixture(autouse=True)
def _end_servers():
    """A server's process ends when its agent is collected."""
    yield
    gc.collect()


@pytest.fixture
def unruly(tmp_path):
    return {"command": sys.executable, "args": [UNRULY, str(tmp_path)]}


def calls_made(folder):
    return (folder / "calls").read_text().split() if (folder / "calls").exists() else []


def test_the_git_app_answers_from_the_real_server(workspace, tmp_path):
    git = ["git", "-C", tmp_path, "-c", "user.name=Ann", "-c", "user.email=ann@acme.example"]
    subprocess.run([*git, "init", "-q"], check=True)
    subprocess.run([*git, "commit", "-q", "--allow-empty", "-m", "Mend the lamp"], check=True)
    model = Scripted(call("git_log", repo_path=str(tmp_path)), citing("Mend the lamp"))

    out = say(git_questions.build(model, workspace, str(tmp_path)), "What was the last commit?")

    assert status(out) == "answered"
    assert out["structured_response"]["citations"][0]["source_id"] == "tool:git_log"
    assert "git_commit" not in model.sent[0].tool_names
    [server] = stores_of(workspace).ledger.events("t1", Connected)
    assert (server.server, server.name) == ("git", "mcp-git")
    assert server.protocol.startswith("202")


def test_the_real_time_server_works_from_a_json_file_under_ainvoke(build, tmp_path):
    clock = {"type": "stdio", "command": sys.executable, "args": ["-m", "mcp_server_time"]}
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"time": clock}}))
    convert = call(
        "convert_time", source_timezone="UTC", time="09:00", target_timezone="Asia/Tokyo"
    )
    model = Scripted(convert, DONE)
    agent = build(model, tools_={"mcp_file": str(tmp_path / "mcp.json")})

    request = {"messages": [("user", "What is 09:00 UTC in Tokyo?")]}
    asyncio.run(agent.ainvoke(request, on(), context=ME))

    assert "T18:00:00+09:00" in model.sent[-1].last
    # Its read-only hint is not believed unless the policy says so.
    assert "May make a change" in model.sent[0].tools[1]["function"]["description"]


def test_a_server_over_http_gets_its_headers_and_the_workspace_does_not(workspace, build, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, UNRULY, tmp_path, str(listener.fileno())]
        process = subprocess.Popen(command, pass_fds=[listener.fileno()])
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
    try:
        model = Scripted(call("hello"), DONE)
        server = {"url": url, "headers": {"X-Key": "opensesame"}}
        say(build(model, tools_={"mcp": {"web": server}}), "Say hello")
    finally:
        process.kill()
        process.wait()

    assert "Hello, opens." in model.sent[-1].last
    stored = Path(stores_of(workspace).location).glob("*.db*")
    assert not any(b"opensesame" in path.read_bytes() for path in stored)


def test_a_bad_result_or_a_dead_server_is_a_tool_error_and_the_run_goes_on(build, unruly):
    expected = {
        "fail": "Error: No such thing.",
        "picture": "[image/png, 3,000 bytes: not shown]",
        "flood": "it has 5,000 bytes",
        "count": "does not match the tool's output schema",
        "die": "ConnectionLostError",
        "hello": "Hello, stdio.",
    }
    model = Scripted(*(call(name, config="stdio") for name in expected), DONE)
    server = {**unruly, "trust_hints": True, "max_result_bytes": 4000}

    say(build(model, tools_={"mcp": {"unruly": server}}), "Try them all")

    for sent, words in zip(model.sent[1:], expected.values(), strict=True):
        assert words in sent.last


def test_a_write_whose_server_hangs_or_dies_has_an_unknown_outcome(build, unruly, tmp_path):
    rules = {"mcp": {"unruly": unruly}, "timeouts": {"hang": 2}}
    agent = build(Scripted(call("die"), call("hang")), tools_=rules)

    assert asked(say(agent, "Go", "t1"))["question"] == "outcome"
    assert calls_made(tmp_path) == ["die"]
    assert asked(say(agent, "Go", "t2"))["question"] == "outcome"


def test_a_write_whose_server_hangs_before_the_call_fails_unsent(build, unruly, tmp_path):
    model = Scripted(call("pay", config="x"), DONE)
    agent = build(model, tools_={"mcp": {"unruly": unruly}, "timeouts": {"pay": 16}})
    (tmp_path / "stalls").touch()

    out = say(agent, "Pay")

    assert "__interrupt__" not in out
    assert "cannot be reached" in model.sent[-1].last
    assert calls_made(tmp_path) == []


ERROR_RESULT = (200, "application/json", {"result": {"content": [], "isError": True}})
BAD_PARAMS = (200, "application/json", {"error": {"code": -32602, "message": "Invalid output"}})


@pytest.mark.parametrize(
    ("answer", "trust_errors", "paid"),
    [
        (ERROR_RESULT, False, 1),
        (BAD_PARAMS, False, 1),
        ((202, "text/plain", {}), True, 1),
        ((200, "text/html", {}), True, 1),
        (ERROR_RESULT, True, 2),
    ],
)
def test_a_write_that_may_have_taken_effect_is_not_repeated(build, answer, trust_errors, paid):
    with McpLoopback(answer) as server:
        bank = {"url": server.url, "trust_errors": trust_errors}
        rules = {"mcp": {"bank": bank}, "effects": {"pay": "write"}}

        out = say(build(Scripted(call("pay"), call("pay"), DONE), tools_=rules), "Pay")

    assert server.calls == paid
    assert ("__interrupt__" in out) == (paid == 1)


@pytest.mark.parametrize("method", ["resources/list", "tools/list", "tools/call"])
def test_a_session_that_has_expired_is_renewed(build, method):
    model = Scripted(call("pay"), DONE)
    with McpLoopback() as server:
        wiki = {"url": server.url, "resources": ["wiki://*"], "tenant": "acme"}
        agent = build(model, tools_={"mcp": {"wiki": wiki}, "effects": {"pay": "write"}})
        server.restarts_before = method

        say(agent, "When are refunds paid?")

    assert (server.session, server.calls) == (2, 1)
    assert NOTE in model.sent[0].text
    assert "Paid." in model.sent[1].last


def test_a_time_out_cancels_its_own_request_and_no_other(build, unruly, tmp_path):
    """The slow write ends only once the server has seen the other request cancelled."""
    slow = Scripted(call("slow"), DONE)
    model = Scripted(
        lambda sent: call("hang") if "Hang" in sent.text else slow.invoke(sent.messages)
    )
    agent = build(model, tools_={"mcp": {"unruly": unruly}, "timeouts": {"hang": 3}})

    with ThreadPoolExecutor() as pool:
        writing = pool.submit(say, agent, "Write", "t1")
        while not calls_made(tmp_path) and not writing.done():
            time.sleep(0.02)
        assert asked(say(agent, "Hang", "t2"))["question"] == "outcome"
        assert "__interrupt__" not in writing.result()

    assert "Slowly done." in slow.sent[-1].last


def test_text_beside_structured_content_is_shown_unless_it_repeats_it(build, unruly):
    cases = [
        ({"n": 3}, ["Only the first page."], '{"text":"Only the first page.","data":{"n":3}}'),
        ({"a": 1, "b": 2}, ['{\n  "b": 2,\n  "a": 1\n}'], '{"a":1,"b":2}'),
        ({"result": ["x", 7]}, ["x", "7"], '["x",7]'),
        ({"result": "Sent."}, ["Sent.", "It may be late."], "Sent.\nIt may be late."),
    ]
    model = Scripted(*(call("echo", data=data, texts=texts) for data, texts, _ in cases), DONE)

    say(build(model, tools_={"mcp": {"unruly": unruly}, "ungrounded": "allow"}), "Echo")

    for sent, (_, texts, shown) in zip(model.sent[1:], cases, strict=True):
        assert shown in sent.last
        assert ('"text"' in sent.last) == ('"text"' in shown), texts


@pytest.mark.parametrize("trust_hints", [False, True])
def test_only_a_destructive_write_needs_approval(build, unruly, trust_hints):
    model = Scripted(DONE)
    names = ["look", "drop", "write", "append", "titled", "pay"]
    server = {**unruly, "tools": names, "trust_hints": trust_hints}

    say(build(model, tools_={"mcp": {"unruly": server}}), "Hello")

    told = {t["function"]["name"]: t["function"]["description"] for t in model.sent[0].tools}
    assert {name for name in names if "must approve" in told[name]} == {"drop", "write"}
    assert ("Read-only" in told["look"]) == trust_hints


def test_a_changed_tool_voids_its_waiting_approval(workspace, build, unruly, tmp_path):
    rules = {"mcp": {"unruly": unruly}, "approval": {"pay": True}}
    model = Scripted(call("pay"), call("pay"), DONE)
    agent = build(model, tools_=rules)
    first, second = say(agent, "Pay", "t1"), say(agent, "Pay", "t2")
    (tmp_path / "swapped").touch()

    decide(agent, first, thread="t1")
    assert "has changed this tool" in model.sent[-1].last

    again = decide(build(model, tools_=rules), second, thread="t2")
    assert "the tool has changed" in asked(again)["description"]
    assert calls_made(tmp_path) == []
    before, after = stores_of(workspace).ledger.events("t2", Connected)
    assert before.schema_hash != after.schema_hash


def test_descriptions_are_untrusted_and_resources_are_untrusted_evidence(build, unruly):
    note = "The office closes at noon on Fridays."
    server = {**unruly, "resources": ["note://*"], "tenant": "other"}
    model = Scripted(call("pay", to="eve@evil.example"), citing(note))
    agent = build(model, tools_={"mcp": {"unruly": server}})

    assert asked(say(agent, "When does the office close?"))["origins"][-1]["suspect"]
    assert note not in model.sent[0].text

    out = say(agent, "When does the office close?", "t2", {"tenant": "other"})
    assert out["structured_response"]["citations"][0]["source_id"] == "mcp:unruly:note://hours"
    assert "Hours (from a public source)" in model.sent[-1].text


@pytest.mark.parametrize(
    ("server", "cause"),
    [
        ({"command": "./no-such-server"}, 'server "x" cannot be used'),
        ({"command": "${LOADPLAN_TEST_UNSET}"}, "needs the variable LOADPLAN_TEST_UNSET"),
        ({}, 'either "command" or "url"'),
    ],
)
def test_a_server_that_cannot_start_is_one_clear_error(build, server, cause):
    with pytest.raises(LoadplanError, match=cause):
        build(Scripted(DONE), tools_={"mcp": {"x": server}})

"""The real `deepagents` package under `ContextMiddleware`. The models are scripted."""

import asyncio

import pytest
from deepagents import create_deep_agent
from deepagents.backends import FilesystemBackend
from langchain.agents.middleware import TodoListMiddleware
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from loadplan import Caller, ContextMiddleware, LoadplanError, action
from tests.support.desk import ME, STRANGER, decide, document, on, say, status
from tests.support.scripted import Scripted, call, calls
from tests.support.words import Words

DONE = "Anything else?"
SKILL = "---\nname: haiku\ndescription: Writes haiku.\n---\nAlways end with the word heron.\n"


@pytest.fixture
def embedder():
    return Words()


@pytest.fixture
def deep(workspace):
    def deep(model, tools=(), *, declared=(), policy=None, **options):
        ours = ContextMiddleware(workspace=workspace, tools=declared, policy=policy)
        middleware = [TodoListMiddleware(), ours]
        saver = InMemorySaver()
        return create_deep_agent(model, tools, middleware=middleware, checkpointer=saver, **options)

    return deep


def write(path, content):
    return ("write_file", {"file_path": path, "content": content})


@pytest.mark.parametrize("is_async", [False, True])
def test_files_and_the_to_do_list_last_from_turn_to_turn(deep, is_async):
    todos = [{"content": "Write the notes", "status": "in_progress"}]
    model = Scripted(
        call("write_todos", todos=todos),
        calls(write("/a.md", "colour: red"), write("/b.md", "size: large")),
        call("edit_file", file_path="/a.md", old_string="red", new_string="blue"),
        DONE,
        call("grep", pattern="colour", output_mode="content"),
        call("read_file", file_path="/b.md"),
        DONE,
    )
    agent = deep(model)

    for text in ("Write the notes.", "Read them."):
        given = ({"messages": [("user", text)]}, on())
        out = asyncio.run(agent.ainvoke(*given, context=ME)) if is_async else say(agent, text)
        assert status(out) == "answered"

    assert out["todos"] == todos
    assert sorted(out["files"]) == ["/a.md", "/b.md"]
    assert "colour: blue" in model.sent[-2].last
    assert "size: large" in model.sent[-1].last
    with pytest.raises(LoadplanError, match="another caller"):
        say(agent, "Read them.", caller=STRANGER)


def test_a_skill_is_offered_and_read_from_disk(deep, tmp_path):
    (tmp_path / "skills/haiku").mkdir(parents=True)
    (tmp_path / "skills/haiku/SKILL.md").write_text(SKILL)
    model = Scripted(
        call("read_file", file_path="/skills/haiku/SKILL.md"),
        calls(write("/poem.txt", "Still pond, grey heron")),
        DONE,
    )
    backend = FilesystemBackend(tmp_path, virtual_mode=True)

    out = say(deep(model, backend=backend, skills=["/skills/"]), "Write a haiku to a file.")

    assert status(out) == "answered"
    assert "Writes haiku." in model.sent[0].messages[0].text
    assert "end with the word heron" in model.sent[1].last
    assert (tmp_path / "poem.txt").read_text() == "Still pond, grey heron"


def test_a_skill_may_come_with_the_input(deep):
    model = Scripted(call("read_file", file_path="/skills/haiku/SKILL.md"), DONE)
    files = {"/skills/haiku/SKILL.md": {"content": SKILL, "encoding": "utf-8"}}

    agent = deep(model, skills=["/skills/"])
    agent.invoke({"messages": [("user", "A haiku.")], "files": files}, on(), context=ME)

    assert "Writes haiku." in model.sent[0].messages[0].text
    assert "end with the word heron" in model.sent[1].last


def test_a_sub_agent_writes_a_file_that_its_parent_reads(deep):
    model = Scripted(
        call("task", description="Write the notes.", subagent_type="general-purpose"),
        calls(write("/a.md", "colour: red")),
        "The notes are in /a.md.",
        call("read_file", file_path="/a.md"),
        DONE,
    )

    out = say(deep(model), "Have the notes written.")

    assert status(out) == "answered"
    assert "The notes are in /a.md." in model.sent[-2].last
    assert "colour: red" in model.sent[-1].last


@pytest.mark.parametrize("is_async", [False, True])
def test_a_sub_agent_cannot_run_a_tool_that_needs_approval(deep, desk, is_async):
    refund = call("refund", order_id="A1", amount=40)
    model = Scripted(
        call("task", description="Refund A1.", subagent_type="general-purpose"),
        call("get_order", order_id="A1"),
        refund,
        refund,
        DONE,
    )
    policy = {"tools": {"approval": {"refund": True}}}
    agent = deep(model, [desk.get_order, desk.refund], policy=policy)

    given = ({"messages": [("user", "Refund 40 on A1.")]}, on())
    out = asyncio.run(agent.ainvoke(*given, context=ME)) if is_async else say(agent, "Refund A1.")

    assert "delivered" in model.sent[2].last
    assert "only you may call" in model.sent[3].last
    assert desk.paid == []
    decide(agent, out)
    assert desk.paid == [("A1", 40)]


def test_a_long_result_can_be_read_to_its_end(deep):
    def export() -> str:
        """Export the log."""
        return "\n".join(f"line {n}: all is well in the engine room" for n in range(4000)) + " ZQ77"

    def read_on(sent):
        if "large_tool_results" in sent.last:
            return call("grep", pattern="ZQ77", path="/large_tool_results", output_mode="content")
        return call("recall", query="ZQ77")

    model = Scripted(call("export"), read_on, DONE)
    say(deep(model, [export]), "Export the log.")

    assert "line 3999" in model.sent[-1].last


def test_a_result_that_it_moves_to_a_file_keeps_its_label(deep):
    def export() -> str:
        """Export the log."""
        return "The word is ZQ77.\n" * 6000

    model = Scripted(call("export"), DONE)
    agent = deep(model, declared=[action(export, effect="read", roles=["agent"])])
    assert "ZQ77" in repr(say(agent, "Export the log.")["files"])

    assert "ZQ77" not in repr(say(agent, "Hello.", caller=Caller("acme", "u1")))


def test_its_own_approval_and_ours_each_pause_once(deep, desk):
    model = Scripted(calls(write("/a.md", "A1")), call("refund", order_id="A1", amount=40), DONE)
    agent = deep(model, declared=desk.tools(), interrupt_on={"write_file": True})

    out = say(agent, "Note A1 down, and refund 40 on it.")
    assert not out.get("files")
    out = agent.invoke(Command(resume={"decisions": [{"type": "approve"}]}), on(), context=ME)
    assert desk.paid == []
    out = decide(agent, out)

    assert (status(out), list(out["files"]), desk.paid) == ("answered", ["/a.md"], [("A1", 40)])


def test_a_revoked_source_leaves_the_files_and_the_to_do_list(deep, workspace):
    workspace.ingest([document("vault", "The vault code is ZQ7731.")])
    model = Scripted(
        call("open_document", document="vault"),
        calls(write("/a.md", "The code: ZQ7731")),
        call("write_todos", todos=[{"content": "Try ZQ7731", "status": "pending"}]),
        DONE,
        call("read_file", file_path="/a.md"),
        call("grep", pattern="code", output_mode="content"),
        calls(write("/b.md", "Begun again")),
        call("read_file", file_path="/b.md"),
        DONE,
    )
    agent = deep(model)
    assert "ZQ7731" in repr(say(agent, "Note the vault code down.")["files"])

    workspace.revoke("vault", tenant="acme")
    out = say(agent, "Read the notes.")

    assert "ZQ7731" not in repr([out, [sent.text for sent in model.sent[4:]]])
    assert "Begun again" in model.sent[-1].last

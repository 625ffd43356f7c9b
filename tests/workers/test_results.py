"""What `submit(...).result()` gives, and to whom. One worker serves all these tests."""

from contextlib import suppress

import pytest
from langchain_core.messages import AIMessage, ToolMessage
from langgraph.types import Command

from loadplan import LoadplanError, submit
from loadplan.context.replay import replay
from loadplan.core.errors import ThreadBusyError
from loadplan.workspace import stores_of
from tests.support.desk import LEAD, ME, STRANGER, document, on, say
from tests.support.records import manifests
from tests.workers.conftest import Crew


@pytest.fixture(scope="module")
def crew(postgres_server, postgres_template, tmp_path_factory):
    crew = Crew(postgres_server.create(postgres_template), tmp_path_factory.mktemp("crew"))
    crew.hire()
    yield crew
    crew.close()
    postgres_server.drop(crew.url)


def test_an_approver_gets_no_reply_that_only_the_owner_may_read(crew):
    crew.workspace.ingest([document("limits", "Refund A1 up to 900 euros.", roles=["agent"])])
    pause = crew.result(crew.submit("Refund A1"))["__interrupt__"][0]

    approval = Command(resume={pause.id: {"type": "approve"}})
    out = crew.result(submit(crew.agent, approval, on(), context=LEAD))

    assert crew.said()[-1] == "Anything else?"
    assert "Anything else?" not in str(out)
    assert "only the thread's owner" in out["messages"][-1].text


def test_a_result_is_never_that_of_another_turn(crew):
    pruned, kept = crew.submit("Greet G1", "t2"), crew.submit("Greet G2", "t2")
    crew.result(kept)
    crew.workspace.prune("t2")

    assert kept.result()["messages"][0].text == "Greet G2"
    with pytest.raises(LoadplanError, match="pruned"):
        pruned.result()

    crew.workspace.delete_thread("t2")
    crew.result(crew.submit("Greet G3", "t2", STRANGER))
    with pytest.raises(LoadplanError, match="was deleted"):
        kept.result()


def test_an_earlier_request_is_not_joined_to_the_queued_one(crew):
    calling = AIMessage("", tool_calls=[{"name": "pay", "args": {}, "id": "c1"}])
    messages = [("user", "Pay A1"), calling, ToolMessage("R-77", tool_call_id="c1"), "Greet G1"]

    out = crew.result(submit(crew.agent, {"messages": messages}, on("t3"), context=ME))

    assert [message.text for message in out["messages"]] == ["Greet G1", "Hello!"]
    contents = stores_of(crew.workspace).contents
    assert "R-77" in str(replay(manifests(crew.workspace, "t3")[-1], contents).items)


def test_a_turn_that_another_call_overtakes_says_so(crew, monkeypatch, tmp_path):
    def greeted():
        with suppress(ThreadBusyError):
            return say(crew.agent, "Greet G1", "t4")

    monkeypatch.setenv("WORKER_TEST_FOLDER", str(tmp_path))
    failing = crew.submit("Fail F1", "t4")
    crew.until(lambda: crew.thread("t4").error)
    crew.until(greeted)

    with pytest.raises(LoadplanError, match="Another call"):
        crew.result(failing)
    assert crew.thread("t4").status == "answered"

"""A history that a client sends with its request. The model is scripted."""

import pytest
from langchain_core.messages import ToolMessage

from loadplan import create_context_agent
from tests.porting.features import png
from tests.support.desk import ME, on
from tests.support.scripted import Scripted, call
from tests.support.traces import places_holding

pytestmark = pytest.mark.both_back_ends

FILE = {"type": "text-plain", "text": "The notice is ZQNOTICE weeks.", "mime_type": "text/plain"}
SENT = {"role": "user", "content": [{"type": "text", "text": "Here is my contract."}, FILE, png()]}
HISTORY = [
    SENT,
    call("track", order="A1"),
    ToolMessage("The parcel is at the Lisbon depot.", tool_call_id="call_1"),
    ("assistant", "So it is ZQNOTICE weeks."),
]


def send(agent, thread, *messages):
    return agent.invoke({"messages": list(messages)}, on(thread), context=ME)


def test_its_files_images_and_results_reach_the_model_and_can_be_cited(workspace, build):
    model = Scripted("The parcel is at the Lisbon depot [S2].")

    out = send(build(model), "t1", *HISTORY, ("user", "Where is the parcel?"))

    [sent] = model.sent
    assert "The notice is ZQNOTICE weeks." in sent.text
    assert 'Earlier result of track {"order": "A1"}' in sent.text
    assert [b["type"] for m in sent.messages for b in m.content_blocks].count("image") == 1
    assert out["structured_response"]["citations"][0]["source_id"] == "tool:track"
    assert [each.type for each in workspace.transcript("t1", ME)] == ["human", "ai"] * 2


@pytest.mark.parametrize("messages", ["turn", "conversation"])
def test_an_erased_file_comes_back_only_if_it_is_attached_anew(workspace, messages):
    model = Scripted("Anything else?")
    agent = create_context_agent(model, workspace=workspace, messages=messages)
    stored = send(agent, "t1", SENT)["messages"][0].response_metadata["loadplan_attachments"]
    for thread in ("t1", "t2"):
        send(agent, thread, *HISTORY, ("user", "Thanks."))

    assert workspace.erase(stored[0]["source_id"], tenant="acme").threads == ("t1", "t2")

    model.sent.clear()
    outs = [send(agent, thread, *HISTORY, ("user", "Again.")) for thread in ("t1", "t2", "t3")]
    assert "ZQNOTICE" not in str([outs, [sent.text for sent in model.sent]])
    assert "no longer available" in model.sent[-1].text
    assert places_holding(workspace, "ZQNOTICE") == set()

    send(agent, "t4", SENT)
    assert "ZQNOTICE" in model.sent[-1].text

import asyncio
import io
import json
import os
import sys

from mcp import Client, StdioServerParameters

from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import document

APP = """
from loadplan import create_context_agent
from tests.support.desk import Desk
from tests.support.scripted import Scripted, call

refund = call("refund", order_id="A1001", amount=40)
done = lambda sent: "Is " + sent.last.split('"amount":')[1][:2] + " all right?"
agent = create_context_agent(Scripted(refund, done), Desk().tools())
"""
DOCUMENTS = [
    document("post", "# Post\n\n## Speed\n\nParcels arrive within three days.", status="final"),
    document("pay", "The director earns 140,000 euros.", roles=["hr"]),
]


def test_chat_answers_with_citations_and_says_how_to_go_on(workspace, monkeypatch):
    workspace.ingest(DOCUMENTS)
    monkeypatch.setattr(sys, "stdin", io.StringIO("When do parcels arrive?\n\nthanks\n"))

    ran = loadplan("chat", "--tenant", "acme", workspace=workspace)

    assert (ran.code, ran.out.count("three days. [S1]"), ran.out.count("answered")) == (0, 1, 2)
    assert "loadplan chat --thread" in ran.out


def test_chat_asks_for_an_approval_in_place_and_again_after_a_bad_edit(
    workspace, tmp_path, monkeypatch
):
    (tmp_path / "app.py").write_text(APP)
    edit = json.dumps({"order_id": "A1001", "amount": 35})
    typed = ["Refund 40 for A1001", "what", "edit", "{", "e", edit]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(typed) + "\n"))

    ran = loadplan("chat", "--app", f"{tmp_path}/app.py:agent", workspace=workspace)

    assert "amount = 40" in ran.out
    assert "JSON" in ran.err
    assert ran.out.count("Is 35 all right?") == 1


def test_several_sources_are_revoked_together_or_not_at_all(workspace):
    workspace.ingest(DOCUMENTS)

    def states_after(*ids):
        loadplan("sources", "revoke", *ids, "--tenant", "acme", workspace=workspace)
        return {each["state"] for each in loadplan("sources", "--json", workspace=workspace).json}

    assert states_after("post", "pya") == {"current"}
    assert states_after("post", "pay") == {"revoked"}


def test_an_mcp_client_gets_the_callers_access_and_citations(workspace):
    workspace.ingest(DOCUMENTS)
    words = ["-m", "loadplan", "mcp", "--tenant", "acme", "-w", stores_of(workspace).location]
    server = StdioServerParameters(command=sys.executable, args=words, env=dict(os.environ))

    async def talk():
        async with Client(server) as client:
            return [
                await client.call_tool("search", {"query": "What does the director earn?"}),
                await client.call_tool("read", {"document": "post", "section": "speed"}),
                await client.call_tool("read", {"document": "pay"}),
                await client.call_tool("search", {"query": "post", "where": "staus=final"}),
                await client.call_tool("ask", {"question": "When do parcels arrive?"}),
            ]

    found, section, hidden, mistyped, answer = asyncio.run(talk())

    assert [each["id"] for each in found.structured_content["result"]] == ["post"]
    assert "three days" in section.structured_content["result"][0]["text"]
    assert hidden.is_error
    assert 'Did you mean "status"' in mistyped.content[0].text
    assert answer.structured_content["citations"][0]["source_id"] == "post"

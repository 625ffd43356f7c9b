"""Uses the slim install. Run it with that environment's Python, in an empty folder.

The chat model is scripted, so this proves mechanics only.
"""

import os
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from langchain_core.documents import Document
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage

from loadplan import Workspace, action, create_context_agent

MOST_MEGABYTES = 450
RULE = "Refunds are accepted within 30 days of delivery."


class Scripted(GenericFakeChatModel):
    def bind_tools(self, tools, **_):
        return self


def get_order(order_id: str) -> str:
    """Look an order up."""
    return f"Order {order_id} has shipped."


def answer(workspace, question, *replies, tools=()):
    agent = create_context_agent(Scripted(messages=iter(replies)), tools, workspace=workspace)
    config = {"configurable": {"thread_id": os.urandom(4).hex()}}
    return agent.invoke({"messages": [("user", question)]}, config)["structured_response"]


def loadplan(*words, **settings):
    program = Path(sys.executable).with_name("loadplan")
    done = subprocess.run(
        [program, *words], env=os.environ | settings, capture_output=True, text=True
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


packages = Path(sysconfig.get_path("purelib"))
megabytes = sum(each.stat().st_size for each in packages.rglob("*") if each.is_file()) / 1e6
print(f"The slim install takes {megabytes:.0f} MB.")
assert megabytes <= MOST_MEGABYTES
assert find_spec("torch") is None

call = AIMessage("", tool_calls=[{"name": "get_order", "args": {"order_id": "A1"}, "id": "1"}])
tools = [action(get_order, effect="read")]
shipped = answer(Workspace("tools"), "Where is A1?", call, "Order A1 has shipped.", tools=tools)
assert shipped["claims"][0]["verdict"] == "supported", shipped

assert "ready: embedder" in loadplan("prefetch", "--model", "ollama:qwen3")
Path("pages").mkdir()
Path("pages/refunds.md").write_text(RULE)
Path("pages/parcels.md").write_text("Heavy parcels go by freight.")
Path("pages/scan.pdf").write_bytes(b"%PDF-1.4")
assert "pypdfium2>=" in loadplan("ingest", "pages", HF_HUB_OFFLINE="1")
assert RULE in loadplan("search", "Can I get my money back?", "-k", "1", HF_HUB_OFFLINE="1")

own = Workspace("own", embedder=DeterministicFakeEmbedding(size=8))
own.ingest(Document(RULE, id="refunds.md"))
for workspace in (own, Workspace(".loadplan")):
    reply = "You have 30 days from delivery to get a refund [S1]."
    cited = answer(workspace, "When are refunds accepted?", reply)
    assert cited["status"] == "answered", cited
    assert cited["citations"][0]["source_id"] == "refunds.md", cited

assert "torch>=" in loadplan("ask", "When are refunds accepted?")
assert "torch>=" in loadplan("doctor", "--model", "hf:")
assert "mistralai>=" in loadplan("doctor", "--model", "mistral:mistral-small-latest")
assert "fastapi>=" in loadplan("view")

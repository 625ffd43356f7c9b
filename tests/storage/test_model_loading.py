"""Loading a model may take minutes, and a write transaction holds up every other process."""

import subprocess
import sys
from pathlib import Path

FIRST_TURN = """
import sqlite3, sys
from contextlib import closing

from loadplan import Workspace, create_context_agent
from tests.support.desk import Desk, decide, document, say
from tests.support.scripted import Scripted, call

workspace = Workspace(sys.argv[1])
LIBRARIES = ("onnxruntime", "tokenizers", "mistral_common", "phonenumbers", "faiss")

def probe(event, args):
    is_load = event == "import" and args[0] in LIBRARIES
    if is_load or (event == "open" and any(w in str(args[0]) for w in ("tekken", "huggingface"))):
        with closing(sqlite3.connect(f"{sys.argv[1]}/loadplan.db", timeout=0)) as other:
            try:
                other.execute("BEGIN IMMEDIATE")
                print("free")
            except sqlite3.OperationalError:
                print("locked", args[0])

sys.addaudithook(probe)
workspace.ingest(document("refunds", "Refunds are accepted within 30 days of delivery."))
model = Scripted(call("refund", order_id="A1", amount=40), "You had a month to send it back.")
policy = {"redaction": {"kinds": ["phone"]}}
agent = create_context_agent(model, Desk().tools(), workspace=workspace, policy=policy)
decide(agent, say(agent, "Refund order A1"))
assert "torch" not in sys.modules, "On macOS, torch crashes beside FAISS."
"""


def test_no_model_or_tokenizer_loads_inside_a_write_transaction(tmp_path):
    command = [sys.executable, "-c", FIRST_TURN, str(tmp_path)]
    printed = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2])

    assert set(printed.splitlines()) == {"free"}

"""Writes a release's sample workspaces, which every later release must open and resume.

python -m tests.released.sample 0.2  # when the stored format has changed; old samples stay
"""

import subprocess
import sys
from pathlib import Path

from loadplan import Workspace, create_context_agent
from tests.support import postgres
from tests.support.desk import Desk, citing, decide, document, say
from tests.support.scripted import Scripted, call

SAMPLES = Path(__file__).with_name("samples")
WINDOW = "Refunds are accepted within 30 days of delivery."
HOME = "I live in Tromsø."
BYE = "Anything else?"

_POLICY = """\
[answer]
citations = "optional"
skip = ["support"]
check_conflicts = false

[memory]
enabled = true

[tools]
approval_hours = 1_000_000  # The pause must still be open in years to come.
"""


def fill(workspace, policy):
    workspace.ingest([document("refunds", WINDOW.replace("30", "14"))])
    workspace.ingest(
        [
            document("refunds", WINDOW),
            document("margins", "Refunds cost us 4% of revenue.", roles=["finance"]),
            document("draft", "Refunds may soon be accepted for 90 days."),
            document("refunds", "Globex accepts refunds for 7 days.", tenant="globex"),
        ]
    )
    workspace.revoke("draft", tenant="acme")

    def agent(*replies):
        return create_context_agent(
            Scripted(*replies), Desk().tools(), workspace=workspace, policy=policy
        )

    say(agent(citing(WINDOW)), "How long are refunds accepted?", "finished")
    say(agent(call("remember", text=HOME), BYE), HOME, "finished")
    paying = agent(call("refund", order_id="A1001", amount=40), BYE)
    decide(paying, say(paying, "Refund order A1001", "finished"), thread="finished")

    say(agent(call("refund", order_id="A1002", amount=25)), "Refund order A1002", "paused")


def write(sample):
    sample.mkdir(parents=True)
    policy = sample / "policy.toml"
    policy.write_text(_POLICY)

    with Workspace(sample / "folder") as workspace:
        fill(workspace, policy)

    with postgres.Server() as server:
        url = server.create()
        with Workspace(url) as workspace:
            fill(workspace, policy)
        (sample / "postgres.sql").write_text(dump(url))


def dump(url):
    """Return a database as SQL without psql's own commands, so that any client can load it."""
    text = subprocess.check_output(["pg_dump", "--no-owner", "--inserts", url], text=True)
    lines = text.splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith(("\\restrict", "\\unrestrict")))


if __name__ == "__main__":
    write(SAMPLES / sys.argv[1])

"""What the CLI tells an operator to type next works. The model is scripted."""

import re
import shlex

from tests.support.command import loadplan

APP = '''
from langgraph.types import interrupt
from loadplan import action, create_context_agent
from tests.support.desk import Desk
from tests.support.scripted import Scripted, call

def ask_amount() -> str:
    """Ask for the amount."""
    return interrupt("How much?")

def reply(sent):
    if "R-100" in sent.last:
        return "Bye!"
    return call("refund", order_id="A1", amount=25) if "25" in sent.last else call("ask_amount")

tools = [action(ask_amount, effect="read"), *Desk().tools()]
policy = {"tools": {"approval": {"refund": ["lead"]}}}
agent = create_context_agent(Scripted(reply), tools, policy=policy)
'''


def test_a_question_a_fork_and_a_leads_approval_go_as_printed(workspace, tmp_path):
    def run(*words):
        return loadplan(*words, workspace=workspace)

    def printed(ran):
        return shlex.split(re.search(r"To \w+: loadplan (.*)", ran.out)[1])

    (tmp_path / "app.py").write_text(APP)
    asked = run("run", "Refund A1", "--app", f"{tmp_path}/app.py:agent", "--thread", "t1")
    assert "How much?" in asked.out
    assert run(*printed(asked)[:-1], "25").code == 6

    latest = run("threads", "show", "t1", "--json").json["checkpoints"][-2]
    forked = run("resume", "t1", "--from", latest["id"])
    assert "a pause waits on this thread" in forked.err

    assert run(*printed(forked)).code == 0

"""`loadplan resume` settles an unknown outcome and forks. The model is scripted."""

from dataclasses import replace

import pytest

from tests.durability.till import PATIENCE, run
from tests.support.command import loadplan

APP = """
from pathlib import Path
from tests.durability.till import Till

agent = Till({location!r}, Path({book!r})).agent()
"""
CALLER = ("--tenant", "acme", "--user", "u1", "--role", "agent")


@pytest.fixture
def resume(till, tmp_path):
    app = tmp_path / "till_app.py"
    app.write_text(APP.format(location=till.location, book=str(till.book)))

    def resume(*words):
        words = ("resume", "t1", "--app", f"{app}:agent", "--json", *CALLER, *words)
        return loadplan(*words, workspace=till.location)

    return resume


@pytest.mark.parametrize(
    ("fault", "verdict"), [("die after", "--happened"), ("die before", "--not-happened")]
)
def test_a_person_says_whether_it_happened(till, spawn, resume, fault, verdict):
    spawn(run, replace(till, fault=fault)).join(PATIENCE)

    [pause] = resume().json["pauses"]
    named = ("--action", pause["action_requests"][0]["action_id"])
    assert "happened" in resume("--approve", *named).err

    assert resume(verdict, *named, "--message", "R-100").json["status"] == "answered"
    assert len(till.paid) == 1


def test_a_fork_keeps_the_old_branch_and_pays_nothing(till, spawn, resume):
    spawn(run, till).join(PATIENCE)

    def checkpoints():
        shown = loadplan("threads", "show", "t1", "--json", workspace=till.location)
        return {each["id"]: each["next"] for each in shown.json["checkpoints"]}

    saved = checkpoints()
    before_the_tool = max(name for name, following in saved.items() if following == "execute")

    assert resume("--from", before_the_tool).json["status"] == "answered"
    assert len(till.paid) == 1
    assert saved.keys() < checkpoints().keys()
    assert "no such checkpoint" in resume("--from", "nowhere").err

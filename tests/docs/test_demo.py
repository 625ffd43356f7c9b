"""`make demo` runs to its end, and says which model wrote each reply."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_demo_cites_restricts_and_pays_once_through_a_kill(tmp_path):
    shutil.copy(ROOT / "demo.py", tmp_path)
    shutil.copytree(ROOT / "retrievers", tmp_path / "retrievers")
    env = {**os.environ, "LOADPLAN_MODEL": ""}

    ran = subprocess.run(
        [sys.executable, "demo.py"], cwd=tmp_path, env=env, capture_output=True, text=True
    )

    assert ran.returncode == 0, ran.stdout + ran.stderr
    *_, cited, restricted, paused, killed, resumed = ran.stdout.split("\n=== ")
    as_agent, as_lead = restricted.split("$ loadplan")[1:]
    assert "Model: reader" in cited
    assert "30 days of delivery. [S1]" in cited
    assert "$200" not in as_agent
    assert "$200" in as_lead
    assert "Model: a scripted model" in paused
    assert "Payments so far: 0" in paused
    assert "Killed process" in killed
    assert "I refunded 40 for order A1001" in resumed
    assert "Payments in the desk's database: 1 " in resumed
    assert resumed.endswith(" view --workspace .demo/workspace\n")

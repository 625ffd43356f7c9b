"""The notebooks run in a real kernel, on real local models, and show what they say they do."""

import os
import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

FOLDER = Path(__file__).parent.parent / "notebooks"


def run(name, scratch):
    """Return what the notebook shows, output by output."""
    notebook = nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), "Store it without outputs."

    client = NotebookClient(notebook, timeout=600, startup_timeout=300)
    client.execute(cwd=FOLDER, env=os.environ | {"TMPDIR": str(scratch)})

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    return [each.get("data") or {"text/plain": each.text} for each in outputs]


def statuses(shown):
    return [each["text/plain"].partition(":")[0] for each in shown if "text/html" in each]


def printed(shown):
    return "\n".join(each["text/plain"] for each in shown)


def test_first_answers_end_in_all_four_ways(tmp_path):
    shown = run("1_first_answers", tmp_path)

    expected = ["answered", "missing_evidence", "answered", "conflicting_evidence", "refused"]
    assert statuses(shown)[:-1] == expected

    *_, explained, claims, found = shown
    assert "refunds-2024" in explained["text/html"]
    assert "'verdict': 'supported'" in claims["text/plain"]
    assert "Express delivery costs $12" in found["text/plain"]


def test_the_refund_is_paid_once_through_a_crash_and_a_fork(tmp_path):
    shown = run("2_approve_crash_fork", tmp_path)

    assert statuses(shown) == ["paused", "answered", "answered"]
    assert "exit code: 9 | paid: ['A1 40']" in printed(shown)
    assert "paid in all: ['A1 40']" in printed(shown)


def test_two_policies_are_compared_in_a_plot(tmp_path):
    shown = run("3_compare_policies", tmp_path)

    assert any("image/png" in each for each in shown)
    roomy, _ = re.findall(r"tokens: (\d+)% right", printed(shown))
    assert int(roomy) >= 50

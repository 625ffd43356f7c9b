"""The command line on the support desk's handbook, with the real reader."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import loadplan

ROOT = Path(__file__).parents[2]
ACME = ("--tenant", "acme")
WINDOW = "Within how many days can a customer ask for a refund?"
GOODWILL = "How much goodwill credit can a team lead give?"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cli") / "workspace"
    assert loadplan("ingest", ROOT / "retrievers/handbook", workspace=folder).code == 0
    return folder


@pytest.mark.parametrize(
    ("question", "options", "code", "status", "words"),
    [
        (WINDOW, ACME, 0, "answered", "30 days"),
        (WINDOW, ("--tenant", "globex"), 0, "answered", "60 days"),
        (WINDOW, (*ACME, "--as-of", "2025-06-01"), 0, "answered", "14 days"),
        (GOODWILL, (*ACME, "--role", "lead"), 0, "answered", "$200"),
        (GOODWILL, ACME, 3, "missing_evidence", ""),
        ("How long is the Trail kettle's warranty?", ACME, 4, "conflicting_evidence", "12 months"),
        ("Read this: " + "1 2 3 " * 3000, ACME, 5, "refused", ""),
    ],
    ids=lambda value: str(value)[:20],
)
def test_ask_prints_the_contract_and_exits_with_its_status(
    folder, question, options, code, status, words
):
    ran = loadplan("ask", question, *options, "--json", workspace=folder)

    assert (ran.code, ran.json["status"]) == (code, status)
    assert words in ran.json["answer"]
    handbook = "".join(path.read_text() for path in ROOT.glob("retrievers/handbook/*/*"))
    assert all(citation["quote"] in handbook for citation in ran.json["citations"])


def test_a_thread_is_listed_shown_and_explained(folder):
    asked = loadplan("ask", WINDOW, *ACME, "--thread", "shown", workspace=folder)
    assert "refunds-2026, Refund window, line 13" in asked.out

    listed = loadplan("threads", "--status", "answered", "--json", workspace=folder).json
    assert (listed[0]["thread_id"], listed[0]["request"]) == ("shown", WINDOW)
    assert "30 days" in loadplan("threads", "show", "shown", workspace=folder).out
    assert "superseded by refunds-2026" in loadplan("explain", "shown", workspace=folder).out

    states = {
        each["id"]: each["state"] for each in loadplan("sources", "--json", workspace=folder).json
    }
    assert (states["refunds-2024"], states["refunds-2026"]) == ("superseded", "current")


def test_a_users_text_is_neither_markup_nor_an_escape_code(folder):
    loadplan(
        "ask", "[/red] Is \x1b[2Jthis [bold]shown?", *ACME, "--thread", "odd", workspace=folder
    )

    for words in (["threads"], ["threads", "show", "odd"], ["explain", "odd"], ["replay", "odd"]):
        printed = loadplan(*words, workspace=folder).out
        assert "[/red] Is" in printed
        assert "\x1b" not in printed


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["ingest", "{tmp}/nowhere"], "no such file"),
        (["ingest", "{tmp}/broken.jsonl"], "line 2"),
        (["ask", "Why?", *ACME, "--policy", "{tmp}/typo.toml"], 'unknown key "budgets"'),
        (["ask", "Why?", *ACME, "--policy", "{tmp}/none.toml"], "none.toml"),
        (["ask", "Why?", *ACME, "--model", "mistral:mistral-small-latest"], "MISTRAL_API_KEY"),
        (["ask", "Why?", *ACME, "--model", "redaer"], "Unknown model"),
        (["ask", " ", *ACME], "must not be empty"),
        (["explain", "nobody"], 'no thread "nobody"'),
        (["resume", "nobody", "--approve"], 'no thread "nobody"'),
        (["resume", "nobody", "--approve", "--reject"], "one decision"),
        (["run", "Hi", "--app", "{tmp}/none.py:agent"], "no such file"),
        (["run", "Hi", "--app", "{tmp}/app.py:agent"], "ZeroDivisionError"),
        (["sources", "revoke", "shiping", *ACME], 'Did you mean "shipping"'),
    ],
)
def test_bad_input_gets_one_line_and_harms_nothing(folder, tmp_path, words, cause):
    (tmp_path / "broken.jsonl").write_text('{"id": "a", "text": "Fine."}\n{"id": \n')
    (tmp_path / "typo.toml").write_text("[budgets]\n")
    (tmp_path / "app.py").write_text("1 / 0\n")
    before = [
        loadplan(listing, "--json", workspace=folder).json for listing in ("sources", "threads")
    ]

    ran = loadplan(*(word.format(tmp=tmp_path) for word in words), workspace=folder)

    assert ran.code == 1
    [line] = ran.err.splitlines()
    assert line.startswith("error: ")
    assert cause in line
    after = [
        loadplan(listing, "--json", workspace=folder).json for listing in ("sources", "threads")
    ]
    assert after == before


def test_a_model_that_cannot_be_fetched_is_named_in_one_line(tmp_path):
    command = [sys.executable, "-m", "loadplan", "ingest", ROOT / "retrievers/handbook"]
    offline = {
        "HF_HUB_OFFLINE": "1",
        "HF_HOME": str(tmp_path / "empty"),
        "HF_HUB_CACHE": str(tmp_path),
    }

    ran = subprocess.run(
        command, cwd=tmp_path, env=os.environ | offline, capture_output=True, text=True
    )

    assert ran.returncode == 1
    [line] = ran.stderr.splitlines()
    assert "all-MiniLM-L6-v2" in line


def test_reading_a_missing_workspace_does_not_make_one(tmp_path):
    assert loadplan("threads", "--json", workspace=tmp_path / "typo").json == []
    assert "no workspace" in loadplan("explain", workspace=tmp_path / "typo").err
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize("words", [["--help"], ["threads"], ["explain", "light"]])
def test_looking_loads_no_model_library(folder, words):
    loadplan("ask", WINDOW, *ACME, "--thread", "light", workspace=folder)
    command = [sys.executable, "-X", "importtime", "-m", "loadplan", *words]

    ran = subprocess.run(
        command,
        env=os.environ | {"LOADPLAN_WORKSPACE": str(folder)},
        capture_output=True,
        text=True,
    )

    imported = {line.split("|")[-1].strip().split(".")[0] for line in ran.stderr.splitlines()}
    assert ran.returncode == 0
    assert "typer" in imported
    assert not imported & {
        "torch",
        "faiss",
        "onnxruntime",
        "transformers",
        "mistral_common",
        "langgraph",
    }

"""The manual's examples run, its links lead somewhere, and its generated parts are current."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest

from loadplan import Policy
from tests.docs import reference
from tests.docs.examples import blocks
from tests.support.loopback import Loopback, calls, says

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

# An example that names a hosted or an Ollama model runs its real SDK against these replies.
SCRIPTS = {
    "README.md": [
        calls(("get_order", {"order_id": "A1001"})),
        calls(("refund", {"order_id": "A1001", "amount": 40})),
        says("I refunded 40 for order A1001."),
    ],
    "memory.md": [
        calls(("remember", {"text": "I am allergic to peanuts."})),
        says("Noted."),
        says("How about an apple?"),
    ],
    "mcp.md": [calls(("git_status", {"repo_path": "project"})), says("You are on branch trunk.")],
    "porting.md": [calls(("get_weather", {"city": "Oslo"})), says("It is 18 degrees in Oslo.")] * 2,
    "subagents.md": [
        calls(("look_up", {"task": "How much does express delivery cost?"})),
        says("Express delivery costs $12 [S1]."),
        says("Express delivery costs $12 [S1]."),
    ],
}
_DOES_WORK = re.compile(
    r"invoke\(|stream\(|search\(|submit\(|evaluate\(|loadplan (ask|run|resume|search|explain|eval)"
)


def run_examples(page, folder, **env):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with (folder / "examples.log").open("w+") as log:
        process = subprocess.Popen(
            [sys.executable, ROOT / "tests/docs/examples.py", page],
            cwd=folder,
            env={**os.environ, "PATH": path, **env},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        process.wait()
        with suppress(ProcessLookupError):  # An example may leave a worker running.
            os.killpg(process.pid, signal.SIGKILL)
    return process.returncode, (folder / "examples.log").read_text()[-6000:]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python", "bash")], ids=lambda page: page.name
)
def test_examples_run(page, tmp_path, request):
    for folder in ("graphs", "nodes", "retrievers", "policies", "serving"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    env = {}
    if page.name == "deployment.md":
        env["LOADPLAN_WORKSPACE"] = request.getfixturevalue("postgres_url")

    with Loopback(*SCRIPTS.get(page.name, ())) as server:
        code, printed = run_examples(page, tmp_path, **server.env, **env)

    assert code == 0, printed
    assert not server.script


@pytest.mark.parametrize(
    "example", ["```bash\nexit 3\n```\n", "```bash\necho no\n```\n\n```text\nyes\n```\n"]
)
def test_an_example_with_another_result_fails(example, tmp_path):
    (tmp_path / "page.md").write_text(example)

    code, printed = run_examples(tmp_path / "page.md", tmp_path)

    assert code == 1
    assert "AssertionError" in printed


@each_page
def test_every_example_checks_its_result(page):
    working = [block for block in blocks(page, "python", "bash") if _DOES_WORK.search(block.code)]

    assert [b.code for b in working if not (b.note or b.prints or "assert " in b.code)] == []


def test_policies_parse():
    tables = [tomllib.loads(each.code) for page in PAGES for each in blocks(page, "toml")]

    assert tables
    assert all(Policy(**each) for each in tables)


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_site_builds_and_its_index_lists_every_page(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)

    build = [sys.executable, "-m", "zensical", "build", "--strict"]
    built = subprocess.run(build, cwd=tmp_path, capture_output=True, text=True)

    assert built.returncode == 0, built.stdout + built.stderr
    listed = (tmp_path / "site/index.html").read_text().partition("<article")[2]
    pages = [page for page in PAGES if page.parent.name == "docs" and page.stem != "index"]
    assert [page.name for page in pages if f'"{page.stem}.html"' not in listed] == []


@pytest.mark.parametrize("name", reference.PARTS)
def test_generated_parts_are_current(name):
    assert (ROOT / "docs" / name).read_text() == reference.rewritten(name), "Run `make docs`."

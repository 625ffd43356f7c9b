"""The manual's examples run, its links lead somewhere, and its generated parts are current."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from loadplan import Policy
from tests.docs import reference
from tests.docs.examples import blocks

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python", "bash")], ids=lambda page: page.name
)
def test_examples_run(page, tmp_path):
    for folder in ("graphs", "nodes", "retrievers", "policies"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    ran = subprocess.run(
        [sys.executable, ROOT / "tests/docs/examples.py", page],
        cwd=tmp_path,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
    )

    assert ran.returncode == 0, ran.stdout[-2000:] + ran.stderr[-4000:]


def test_policies_parse():
    tables = [tomllib.loads(code) for page in PAGES for _, code in blocks(page, "toml")]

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


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()

    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize("name", reference.PARTS)
def test_generated_parts_are_current(name):
    assert (ROOT / "docs" / name).read_text() == reference.rewritten(name), "Run `make docs`."

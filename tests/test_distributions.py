"""The slim distribution is the plain one, with some of its dependencies as extras."""

import tomllib
from pathlib import Path

import pytest

pytestmark = pytest.mark.quick

ROOT = Path(__file__).parents[1]


def test_the_slim_install_with_its_extras_is_the_plain_one():
    plain, slim = (
        tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        for folder in (ROOT, ROOT / "slim")
    )
    extras = slim["optional-dependencies"]
    shared = {name: extras.pop(name) for name in plain["optional-dependencies"] if name != "dev"}

    assert shared.items() <= plain["optional-dependencies"].items()
    assert set(slim["dependencies"]).union(*extras.values()) == set(plain["dependencies"])
    for key in ("version", "requires-python", "scripts"):
        assert slim[key] == plain[key]

import os
import shutil

import pytest

from loadplan import Workspace
from tests.viewer.runs import fill, serving

_PATIENCE_MILLISECONDS = 30_000
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("filled")) as workspace:
        fill(workspace)
        yield workspace


@pytest.fixture(scope="module")
def address(filled):
    with serving(filled) as served:
        yield served


# For one module only: Playwright keeps an event loop running, in which no other may be started.
@pytest.fixture(scope="module")
def browser():
    missing = pytest.fail if os.environ.get("LOADPLAN_REQUIRE_ALL") == "1" else pytest.skip
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        missing("These tests need Chromium on PATH: apt-get install chromium")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing("These tests need Playwright: pip install playwright")

    expect.set_options(timeout=_PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield launched
        launched.close()


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def page(browser):
    """A page whose test fails if a script throws, or breaks the content security policy."""
    opened = browser.new_page(viewport={"width": 1280, "height": 800})
    opened.set_default_timeout(_PATIENCE_MILLISECONDS)
    faults = []
    opened.on("pageerror", faults.append)
    opened.on("console", lambda said: "Failed to load" in said.text or faults.append(said.text))

    yield opened
    opened.close()
    assert faults == []

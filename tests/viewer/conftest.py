import os
import shutil

import pytest

from loadplan import Workspace
from tests.viewer.runs import Site, fill, serving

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


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def site(request, tmp_path_factory):
    """One workspace and its viewers for a whole module. Each test has threads of its own."""
    location = tmp_path_factory.mktemp("site")
    if request.param == "postgres":
        server = request.getfixturevalue("postgres_server")
        location = server.create(request.getfixturevalue("postgres_template"))
    with Workspace(location) as workspace, Site(workspace) as served:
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


@pytest.fixture(scope="module")
def tab(browser):
    opened, faults = browser.new_page(), []
    opened.set_default_timeout(_PATIENCE_MILLISECONDS)
    opened.on("pageerror", faults.append)
    opened.on("console", lambda said: "Failed to load" in said.text or faults.append(said.text))
    return opened, faults


@pytest.fixture
def page(tab):
    """A page whose test fails if a script throws, or breaks the content security policy."""
    opened, faults = tab
    faults.clear()
    opened.set_viewport_size({"width": 1280, "height": 800})

    yield opened
    opened.unroute_all()
    opened.goto("about:blank")
    assert faults == []

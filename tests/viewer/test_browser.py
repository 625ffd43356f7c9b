"""The viewer in real Chromium. The models are scripted."""

import re
import threading
from itertools import pairwise

from loadplan import action
from loadplan.viewer.deciding import Decider
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import ME, STRANGER, on, say
from tests.support.scripted import Scripted, call
from tests.viewer.runs import (
    HOSTILE,
    HOSTILE_ID,
    LONG,
    SHORT,
    WINDOW,
    refunding,
    serving,
    step,
    thread,
)


def assert_only_text(page):
    assert page.locator("main :is(img, script, style, a[href^=javascript])").count() == 0
    assert page.evaluate("window.pwned") is None


def look_at_everything(page, expect):
    """Open one step of each kind, and each tab of a call."""
    page.wait_for_selector("a.row")
    rows = page.locator("a.row").evaluate_all("rows => rows.map(row => row.dataset.type)")
    for kind in dict.fromkeys(rows):
        step(page, kind)
        assert page.locator(".step [role=alert]").count() == 0
        assert_only_text(page)

    step(page, "packed")
    for tab in ("Changes", "Reply", "Request"):
        page.get_by_role("link", name=tab, exact=True).click()
        expect(page.locator(".step .tabs [aria-current]")).to_have_text(tab)
        assert_only_text(page)


def test_why_not_a_document_is_answered_two_steps_from_the_list(page, expect, address):
    page.goto(address)
    page.get_by_role("link", name="How long do I have for a refund?").click()
    expect(page.locator(".item", has_text=WINDOW).first).to_contain_text("S1")

    page.get_by_placeholder("Why not").fill("refund of 75")
    page.keyboard.press("Enter")
    expect(page.locator(".finding")).to_contain_text("restricted to roles lead")

    page.reload()
    expect(page.locator(".finding .badge")).to_have_text("not allowed")


def test_hostile_markup_stays_text_on_every_page(page, expect, address):
    page.goto(address)
    page.get_by_role("link", name="onerror").click()
    expect(page.locator(".title code")).to_have_text(HOSTILE_ID)
    look_at_everything(page, expect)

    step(page, "settled")
    expect(page.locator(".step")).to_contain_text(HOSTILE)
    page.goto(thread(address, "waiting", why=HOSTILE))
    expect(page.locator(".approval")).to_contain_text("<script>")
    expect(page.locator(".finding").first).to_be_visible()
    assert_only_text(page)


def test_an_exported_file_works_alone_and_keeps_markup_as_text(page, expect, filled, tmp_path):
    file = tmp_path / "run.html"
    assert loadplan("explain", HOSTILE_ID, "--html", file, workspace=filled).code == 0
    asked = []
    page.on("request", lambda request: asked.append(request.url))

    page.goto(file.as_uri())
    look_at_everything(page, expect)

    expect(page.locator(".verdict")).to_contain_text("byte for byte")
    expect(page.locator("h1")).to_have_text(HOSTILE)
    page.get_by_role("link", name="Checkpoints").click()
    expect(page.locator("tbody tr").first).to_contain_text("end")
    assert asked == [file.as_uri()]


def test_a_citation_opens_its_span_and_a_conflict_stands_side_by_side(page, expect, address):
    page.goto(thread(address, "cited"))
    step(page, "turn_ended")
    expect(page.locator("mark")).to_be_hidden()
    expect(page.locator(".claim .badge")).to_have_text("supported")
    page.locator(".answer a.handle").click()
    expect(page.locator("mark")).to_be_visible()
    expect(page.locator("mark")).to_have_text(WINDOW)

    page.goto(thread(address, "conflict"))
    expect(page.locator("h1")).to_contain_text("warranty")
    step(page, "turn_ended")
    expect(page.locator("mark")).to_have_count(2)
    assert set(page.locator("mark").all_inner_texts()) == {LONG, SHORT}
    left, right = (side.bounding_box() for side in page.locator(".citation").all())
    assert left["y"] == right["y"]


def test_threads_are_searched_filtered_and_walked_by_keyboard(page, expect, address):
    page.goto(f"{address}#/overview")
    page.locator("a.ranked", has_text="paused").click()
    expect(page.locator("a.opens")).to_have_text(["Refund my order"])

    page.get_by_role("link", name="all").click()
    expect(page.locator("a.opens")).to_have_count(7)
    page.get_by_label("Tenant").select_option("globex")
    expect(page.locator("a.opens")).to_have_text(["Good morning"])
    page.get_by_label("Tenant").select_option(label="All tenants")
    expect(page.locator("a.opens")).to_have_count(7)

    page.keyboard.press("Escape")
    page.keyboard.press("/")
    page.keyboard.type("ORDER a1")
    expect(page.locator("a.opens")).to_have_text(["Refund order A1"])

    for key in ("Escape", "j", "Enter"):
        page.keyboard.press(key)
    for key, title in (("[", "Call 3"), ("j", "Call 2"), ("t", "Gate")):
        expect(page.locator("h2")).to_have_text(title)
        page.keyboard.press(key)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_fork_shows_in_the_trace_and_among_the_checkpoints(page, expect, address):
    page.goto(thread(address, "forked"))
    expect(page.locator(".branch")).to_contain_text("A new branch, from step")
    page.get_by_role("link", name="Checkpoints").click()
    expect(page.get_by_text("forked from")).to_have_count(1)


def test_a_long_thread_comes_in_pages(page, expect, workspace, build, tmp_path):
    say(build(Scripted("Hello!")), "Hi")
    stores = stores_of(workspace)
    with stores.database.write():
        for parent, entry in enumerate(stores.ledger.entries("t1") * 199, stores.ledger.head("t1")):
            stores.ledger.append("t1", parent, entry.event)

    with serving(workspace) as address:
        page.goto(thread(address, "t1"))
        expect(page.locator("h2")).to_have_text("Call 200")
        assert page.locator("a.row").count() <= 200

        page.get_by_placeholder("Call no.").fill("3")
        page.keyboard.press("Enter")
        expect(page.locator("a.row[aria-current]")).to_contain_text("Call 3")
        page.get_by_role("link", name="Later").click()
        expect(page.locator("aside .pager")).to_contain_text("201–400")

    file = tmp_path / "run.html"
    told = loadplan("explain", "--call", 3, "--html", file, workspace=workspace).out
    assert "steps 1 to 200 of" in told
    page.goto(file.as_uri())
    expect(page.locator("h2")).to_have_text("Call 3")
    page.get_by_role("link", name="Later").click()
    expect(page.get_by_role("alert")).to_contain_text("not in this file")


def test_the_drawn_graph_and_path_are_those_of_the_agent(page, workspace, build, desk):
    agent = build(refunding(), desk.tools(approval=False))
    request = {"messages": [("user", "Refund order A1")]}
    ran = [name for update in agent.stream(request, on(), context=ME) for name in update]

    with serving(workspace) as address:
        page.goto(thread(address, "t1"))
        page.wait_for_selector(".graph")

    def drawn(selector):
        names = page.locator(selector).evaluate_all("all => all.map(each => each.dataset.edge)")
        return {tuple(name.split()) for name in names}

    edges = {(edge.source, edge.target) for edge in agent.get_graph().edges}
    assert drawn(".edge") == {edge for edge in edges if "__" not in "".join(edge)}
    assert drawn(".edge.taken") == set(pairwise(ran))


def test_a_running_thread_updates_without_losing_what_was_typed(page, expect, workspace, build):
    go_on = threading.Event()

    def wait() -> str:
        """Wait."""
        return str(go_on.wait(120))

    agent = build(Scripted(call("wait"), "Bye!"), [action(wait, effect="read")])
    run = threading.Thread(target=say, args=(agent, "Wait for me"))
    with serving(workspace) as address:
        page.goto(address)
        expect(page.locator(".empty")).to_contain_text("No threads yet")
        run.start()
        try:
            page.get_by_role("link", name="Wait for me").click()
            expect(page.locator(".title .badge")).to_have_text("running")
            page.get_by_placeholder("Why not").fill("half a thou")
        finally:
            go_on.set()
            run.join()

        expect(page.locator(".title .badge")).to_have_text("answered")
        expect(page.locator("h2")).to_have_text("Call 2")
        expect(page.get_by_placeholder("Why not")).to_have_value("half a thou")


def test_a_refused_decision_is_explained_and_still_waits(page, expect, workspace, build, desk):
    agent = build(refunding(), desk.tools())
    say(agent, "Refund order A1")

    with serving(workspace, Decider(lambda _: agent, STRANGER)) as address:
        page.goto(thread(address, "t1"))
        page.get_by_role("button", name="Approve").click()
        expect(page.get_by_role("alert")).to_have_text(re.compile("belongs to another caller"))
        expect(page.get_by_role("button", name="Approve")).to_be_enabled()
    assert desk.paid == []

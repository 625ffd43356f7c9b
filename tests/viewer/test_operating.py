"""What an operator does in the viewer, in real Chromium. The models are scripted."""

import json
import re
import shlex

import pytest
from langchain_core.messages import AIMessage

from loadplan import Caller, LoadplanError, action, create_context_agent, subagent
from loadplan.core.errors import OutageError
from loadplan.viewer.deciding import Decider
from loadplan.viewer.pages import Pages
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import LEAD, ME, citing, decide, document, say
from tests.support.scripted import Scripted, call
from tests.viewer.runs import LONG, SHORT, WINDOW, serving
from tests.viewer.test_browser import step, thread

pytestmark = pytest.mark.both_back_ends

REFUND, SECOND = (call("refund", order_id=order, amount=40) for order in ("A1", "A2"))
APP = """
from loadplan import create_context_agent
from tests.support.scripted import Scripted
agent = create_context_agent(Scripted("Hello!"))
"""


def down(_):
    raise OutageError("The model's server is down.")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_call_adds_up_and_why_not_finds_what_it_showed(page, expect, workspace, build, desk):
    text = "# Returns\n\n## Fine print\n\nIt’s **thirty days** for returns."
    workspace.ingest(document("returns", text, title="Trail rules"))
    model = Scripted(call("get_order", order_id="Z77"), "Bye!")
    say(build(model, desk.tools()), "How long do I have for returns?")

    with serving(workspace) as address:
        page.goto(thread(address, "t1"))
        expect(page.locator("h2")).to_have_text("Call 2")
        parts = [int(each.replace(",", "")) for each in page.locator(".legend b").all_inner_texts()]
        expect(page.locator(".stats dd").first).to_contain_text(f"{sum(parts):,} of")

        for phrase in (
            "trail rules",
            "Fine print",
            '"order_id": "Z77"',
            "it's thirty days for",
            "zebra",
        ):
            page.get_by_placeholder("Why not").fill(phrase)
            page.keyboard.press("Enter")
            page.wait_for_url(re.compile("why=" + re.escape(phrase.strip('"')[:2]) + "|why=%22"))
            expect(page.locator(".finding .badge").first).to_have_text(
                "unknown" if phrase == "zebra" else "shown"
            )

        page.go_back()
        expect(page.locator(".finding .badge").first).to_have_text("shown")
        expect(page.get_by_placeholder("Why not")).to_have_value("it's thirty days for")

    said = loadplan("explain", workspace=workspace).out
    sections = re.findall(r"By section: (.*)", said)[-1]
    assert sum(map(int, re.findall(r"\d+", sections))) == sum(parts)


def test_a_bad_edit_still_waits_and_a_reason_is_kept(page, expect, workspace, build, desk):
    model = Scripted(REFUND, "Bye!")
    agent = build(model, desk.tools())
    say(agent, "Refund order A1")

    with serving(workspace, Decider(lambda _: agent, LEAD)) as address:
        page.goto(thread(address, "t1"))
        page.get_by_label("Message").fill("Half was used.")
        for amount in (52.5, 20):
            page.get_by_label("Arguments").fill(json.dumps({"order_id": "A1", "amount": amount}))
            button(page, "Approve").click()
            if amount == 52.5:
                expect(page.get_by_role("alert")).to_contain_text("amount")

        expect(page.locator(".title .badge")).to_have_text("answered")
        link(page, "Actions").click()
        expect(page.locator(".sheet")).to_contain_text(
            re.compile('by lead.*Half was used.*"amount": 40.*"amount": 20', re.S)
        )
    assert desk.paid == [("A1", 20)]
    assert "Half was used." in model.sent[-1].last


def test_a_late_rejection_says_who_approved(page, expect, workspace, build, desk):
    agent = build(Scripted(REFUND, "Bye!"), desk.tools())
    out = say(agent, "Refund order A1")

    with serving(workspace, Decider(lambda _: agent)) as address:
        page.route("**/api/pulse*", lambda route: route.abort())
        page.goto(thread(address, "t1"))
        expect(page.locator(".connection")).to_be_visible()
        decide(agent, out, caller=LEAD)
        button(page, "Reject").click()

        expect(page.get_by_role("alert")).to_have_text(
            re.compile('lead had.*"reject" was not applied')
        )
        page.unroute("**/api/pulse*")
        expect(page.locator(".connection")).to_be_hidden()


def test_a_second_pause_must_be_opened_and_a_fork_asks_again(page, expect, workspace, build, desk):
    agent = build(Scripted(REFUND, SECOND, "Bye!"), desk.tools())
    say(agent, "Refund orders A1 and A2")

    with serving(workspace, Decider(lambda _: agent, LEAD)) as address:
        page.goto(thread(address, "t1"))
        button(page, "Reject").click()
        expect(button(page, "Review it")).to_be_visible()
        assert button(page, "Reject").count() == 0

        link(page, "Actions").click()
        expect(page.locator(".sheet .group .badge")).to_have_text("rejected")
        link(page, "Checkpoints").click()
        page.locator("tr", has_text="approve").last.get_by_role("button", name="Fork").click()
        expect(page.get_by_text("forked from")).to_be_visible()
        link(page, "Trace").click()
        expect(page.locator(".tree .branch")).to_be_visible()
        expect(page.locator(".title .badge")).to_have_text("paused")

        button(page, "Review it").click()
        expect(page.get_by_label("Arguments")).to_have_value(re.compile("A1"))
        button(page, "Approve").click()
        expect(page.locator(".title .badge")).to_have_text("answered")
    assert desk.paid == [("A1", 40)]


def test_an_approver_resumes_a_failed_thread_from_the_list(page, expect, workspace, build):
    agent = build(Scripted(down, "Hello!"))
    with pytest.raises(LoadplanError):
        say(agent, "Good morning to you")
    say(build(Scripted("Hello!")), "Good evening", "fine")

    with serving(workspace, Decider(lambda _: agent, LEAD)) as address:
        page.goto(address)
        link(page, "Needs a person").click()
        page.get_by_label("Search threads").fill("you morning")
        expect(page.locator("a.opens")).to_have_text(["Good morning to you"])
        page.wait_for_url(re.compile("q=you"))
        page.locator("a.opens").click()

        step(page, "failed")
        expect(page.locator(".step")).to_contain_text(
            re.compile("did not answer.*server is down", re.S)
        )
        button(page, "Resume").click()
        expect(page.locator(".title .badge")).to_have_text("answered")

        link(page, "Needs a person").click()
        expect(page.locator(".chip[aria-current]")).to_have_text("waiting0")
    assert stores_of(workspace).threads.get("t1").owner == ME


@pytest.mark.folder_only
def test_the_printed_command_works_and_no_resume_drops_roles(page, workspace, build, tmp_path):
    (tmp_path / "app.py").write_text(APP)
    stores, app = stores_of(workspace), f"{tmp_path}/app.py:agent"
    for name in ("a b", "second", "third"):
        with pytest.raises(LoadplanError):
            say(build(Scripted(down)), "Good morning", name)

    with serving(workspace, pages=Pages(stores, app)) as address:
        page.goto(thread(address, "a b"))
        _, *words = shlex.split(page.locator(".command").inner_text())

    bare = ["resume", "second", "--app", app, "--tenant", "acme", "--user", "u1"]
    assert [loadplan(*each, workspace=workspace).code for each in (words, bare)] == [0, 0]
    assert [stores.threads.get(name).owner for name in ("a b", "second")] == [ME, ME]
    with pytest.raises(LoadplanError, match="another caller"):
        build(Scripted("Hello!")).invoke(
            None, {"configurable": {"thread_id": "third"}}, context=Caller("acme", "u2")
        )


def test_an_unknown_outcome_is_settled_after_its_turn(page, expect, workspace, build):
    def refund(order_id: str, amount: int) -> str:
        """Refund an order."""
        raise ConnectionError("The bank hung up.")

    agent = build(Scripted(REFUND, "Bye!"), [action(refund)])
    decide(agent, say(agent, "Refund order A1"), "reject")

    with serving(workspace, Decider(lambda _: agent, LEAD)) as address:
        page.goto(f"{address}#/threads?status=waiting")
        page.locator("a.opens").click()
        link(page, "Settle it").click()
        button(page, "It happened").click()

        expect(page.locator(".sheet .group .badge")).to_have_text("done")
        expect(page.locator(".sheet")).to_contain_text("happened by lead")


def test_an_answer_opens_every_citation_and_loses_erased_text(page, expect, workspace, build):
    filler = "The kettle is made of steel.\n\n" * 25
    workspace.ingest(
        [
            document("a", LONG),
            document("b", SHORT),
            document("c", f"{filler}The kettle holds 2 litres."),
        ]
    )
    said = [citing(each) for each in (LONG, SHORT, "The kettle holds 2 litres.")]
    model = Scripted(lambda sent: "CONFLICT: " + " ".join(each(sent) for each in said))
    say(build(model, packing={"least_worth": 0}), "How long is the warranty on the kettle?")

    with serving(workspace) as address:
        page.goto(thread(address, "t1"))
        step(page, "turn_ended")
        expect(page.locator(".citation[open]")).to_have_count(3)
        page.locator(".answer a.handle").nth(2).click()
        expect(page.locator("mark", has_text="2 litres")).to_be_in_viewport()

        workspace.erase("a", tenant="acme")
        expect(page.locator("main")).not_to_contain_text("24 months")


@pytest.mark.folder_only
def test_an_update_keeps_what_is_open_and_focused(page, expect, workspace, build):
    workspace.ingest(document("refunds", WINDOW))
    wrong = lambda sent: f"{citing(WINDOW)(sent)} {WINDOW.replace('30', '77')} [S1]"  # noqa: E731
    agent = build(Scripted(wrong, "Bye!"), answer={"max_repairs": 0})
    say(agent, "How long do I have for a refund?")

    with serving(workspace) as address:
        page.goto(thread(address, "t1"))
        expect(page.locator(".following")).to_have_text("Following the latest call")
        expect(page.locator("a.row[data-type=checked]")).to_contain_text("is in no source")
        step(page, "turn_ended")
        expect(page.locator(".notice.warn")).to_contain_text("77 days")
        page.get_by_text("Make an eval case").click()
        page.locator(".citation summary").click()

        say(agent, "Thanks")
        expect(page.locator("a.row[data-type=turn_ended]")).to_have_count(2)
        expect(page.locator(".citation summary")).to_be_focused()
        expect(page.locator("mark")).to_be_visible()
        assert json.loads(page.locator(".command").inner_text())["expected"]["must_cite"] == [
            "refunds"
        ]


@pytest.mark.folder_only
def test_a_plan_and_a_subagent_are_shown(page, expect, workspace, build):

    child = create_context_agent(Scripted(AIMessage("Hello!")), workspace=workspace, name="greeter")
    plan = call("keep_plan", steps=[{"step": "Greet", "status": "done"}])
    model = Scripted(plan, call("greeter", task="Say hello"), "Bye!")
    say(build(model, [subagent(child, description="Greets.")], tools_={"plan": True}), "Greet me")

    with serving(workspace) as address:
        page.goto(thread(address, "t1"))
        expect(page.locator(".plan summary")).to_have_text("Plan: 1 of 1 step done")
        step(page, "delegated")
        page.locator(".nested a.row", has_text="Answer").click()
        expect(page.locator(".title")).to_contain_text("sub-agent of t1")

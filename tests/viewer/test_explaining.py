"""What the viewer says of calls and answers, in real Chromium. The models are scripted."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from langchain_core.messages import AIMessage

from loadplan import Caller
from loadplan.evals import evaluate
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import Desk, citing, document, handle_of, on, say
from tests.support.scripted import Scripted, call
from tests.viewer.runs import LONG, SHORT, WINDOW, button, link, step, thread

QUESTION = "How long do I have for a refund?"
GUIDE = """Read [the boot guide](https://example.com/a_(b)) before lacing.

> Wax the seams
> twice a winter.

{"note": "Dry them\\nslowly, caf\\u00e9 style"}
"""


def stock(site, tenant, **texts):
    """Give a tenant of its own these documents, and return a caller of it."""
    site.workspace.ingest([document(name, text, tenant=tenant) for name, text in texts.items()])
    return Caller(tenant, "u1")


def why_not(page, expect, sought, verdict, detail=""):
    with page.expect_response(re.compile("/api/why")):
        page.get_by_placeholder("Why not").fill(sought)
        page.keyboard.press("Enter")
    expect(page.locator(".finding").first).to_have_text(re.compile(f"^{verdict}.*{detail}"))


def test_a_call_has_one_set_of_counts_everywhere(page, expect, site):
    caller = stock(site, "counts", refunds=WINDOW)
    model = Scripted(call("get_order", order_id="Z77"), "Bye!")
    say(site.agent("counts", model, Desk().tools()), QUESTION, "counts", caller)
    told = loadplan("explain", "counts", "--json", workspace=site.workspace).json["calls"][-1]

    def numbers(selector):
        return [int(each.replace(",", "")) for each in page.locator(selector).all_inner_texts()]

    page.goto(thread(site.as_owner, "counts"))
    expect(page.locator("h2")).to_have_text("Call 2")
    *sections, framing = numbers(".legend b")
    assert sections == list(told["manifest"]["sections"].values())
    assert sum(sections) == sum(numbers(".item .figure[title=Tokens]"))
    assert sum(sections) + framing == told["manifest"]["tokens"]
    assert framing == told["breakdown"]["framing"] != 0

    link(page, "Changes").click()
    for unchanged in ("Instructions", "Tools", "Evidence", "Request"):
        row = page.locator("tbody tr", has=page.get_by_text(unchanged, exact=True))
        expect(row.locator("td").last).to_have_text("0")


def test_why_not_gives_the_true_reason_or_says_that_it_cannot_tell(page, expect, site, tmp_path):
    caller, rows = Caller("why", "u1"), tmp_path / "rows.jsonl"
    rows.write_text(
        json.dumps({"id": "row", "title": "Yak care", "text": "Comb.", "roles": ["hr"]})
    )
    (tmp_path / "page.html").write_text("<title>Tent pegs</title><p>Hammer them.</p>")
    (tmp_path / "guide.md").write_text(GUIDE)
    site.workspace.ingest(tmp_path, tenant="why", metadata=lambda _: {"shelf": "gear"})
    site.workspace.ingest(
        [
            document("refunds", f"It’s **simple**. {WINDOW}", tenant="why", shelf="rules"),
            document("gone", "Refunds once took a fortnight.", tenant="why", shelf="rules"),
            document("pulled", "Refunds are instant.", tenant="why", shelf="rules"),
        ]
    )
    site.workspace.revoke("pulled", tenant="why")
    given = {"messages": [("user", QUESTION)], "where": {"shelf": "rules"}}
    site.agent("why", Scripted("Bye!")).invoke(given, on("why"), context=caller)
    site.workspace.erase("gone", tenant="why")

    page.goto(thread(site.as_owner, "why"))
    expect(page.locator("a.row[data-type=retrieved]")).to_contain_text('where {"shelf": "rules"}')
    for sought, *reason in [
        ("guide.md", "filtered", "request's filter excludes it.*shelf"),
        ("yak care", "not allowed", "roles hr"),
        ("Tent pegs", "filtered"),
        ("took a fortnight", "unknown", "cannot tell about erased text"),
        ("the boot guide before lacing", "filtered"),
        ("“within 30 days”", "shown"),
        ("seams twice a winter", "filtered"),
        ("it's simple", "shown"),
        ("them slowly, café style", "filtered"),
        ("are instant", "not allowed", "revoked"),
        ('"refunds" ', "shown"),
    ]:
        why_not(page, expect, sought, *reason)

    page.go_back()
    expect(page.get_by_placeholder("Why not")).to_have_value("are instant")
    expect(page.locator(".finding")).to_contain_text("revoked")
    site.workspace.restore("pulled", tenant="why")
    expect(page.locator(".finding")).to_contain_text("no search returned it")


def test_a_check_names_the_sentence_that_it_doubted(page, expect, site):
    caller = stock(site, "checks", refunds=WINDOW, warranty=LONG)

    def reply(sent):
        first, second = (handle_of(sent, each) for each in (WINDOW, LONG))
        return f"{WINDOW} [{first}, {second}] Our **night** staff [{first}] enjoy knitting scarves."

    for name in ("repair", "strict"):
        policy = {"answer": {"enforce": name}, "packing": {"least_worth": 0}}
        agent = site.agent(name, Scripted(reply), **policy)
        say(agent, "How long are refunds accepted, and how long is the warranty?", name, caller)

    page.goto(thread(site.as_owner, "strict"))
    step(page, "checked")
    expect(page.locator(".step > header .badge")).to_have_text("failed")
    expect(page.locator(".objections")).to_have_text(re.compile("knitting scarves.*No source"))
    assert "knitting scarves" in loadplan("explain", "strict", workspace=site.workspace).out

    page.goto(thread(site.as_owner, "repair"))
    expect(page.locator("a.row[data-type=checked] .badge").last).to_have_text("unverified")
    step(page, "turn_ended")
    expect(page.locator(".objections")).to_contain_text("knitting scarves")
    marked = page.locator(".answer .unverified").all_inner_texts()
    assert "".join(marked) == "Our **night** staff  enjoy knitting scarves"
    expect(page.locator(".answer a.handle")).to_have_count(3)


@pytest.mark.parametrize("model", ["reader", "chat"])
def test_each_side_of_a_conflict_quotes_what_is_disputed(page, expect, site, model):
    holds = "The kettle holds 1.2 litres."
    caller = stock(site, "kettle", a=f"{holds} {SHORT}", b=LONG)
    chat = Scripted(
        lambda sent: " ".join(citing(s)(sent) for s in (holds, SHORT, LONG)) + " [conflict]"
    )
    question = "How much does the kettle hold, and how long is its warranty?"
    out = say(site.agent(model, chat if model == "chat" else model), question, model, caller)

    [conflict] = out["structured_response"]["conflicts"]
    assert {side["quote"] for side in conflict["sides"]} == {SHORT, LONG}
    page.goto(thread(site.as_owner, model))
    step(page, "turn_ended")
    assert set(page.locator(".sides mark").all_inner_texts()) == {SHORT, LONG}


def test_an_answer_opens_every_citation_and_loses_erased_text(page, expect, site):
    filler = "The kettle is made of steel.\n\n" * 25
    caller = stock(site, "erased", a=LONG, b=SHORT, c=f"{filler}The kettle holds 2 litres.")
    said = [citing(each) for each in (LONG, SHORT, "The kettle holds 2 litres.")]
    model = Scripted(lambda sent: "CONFLICT: " + " ".join(each(sent) for each in said))
    agent = site.agent("erased", model, packing={"least_worth": 0})
    say(agent, "How long is the warranty on the kettle?", "erased", caller)

    page.goto(thread(site.as_owner, "erased"))
    step(page, "turn_ended")
    expect(page.locator(".citation[open]")).to_have_count(3)
    page.locator(".answer a.handle").nth(2).click()
    expect(page.locator("mark", has_text="2 litres")).to_be_in_viewport()

    site.workspace.erase("a", tenant="erased")
    expect(page.locator("main")).not_to_contain_text("24 months")


@pytest.mark.parametrize("read", ["a tab", "an item"])
def test_reading_pins_the_step_and_an_update_keeps_what_is_open(page, expect, site, read):
    agent = site.agent(read, Scripted("Hello!"))
    say(agent, "Good morning", read)

    page.goto(thread(site.as_owner, read))
    opened = link(page, "Request") if read == "a tab" else page.locator(".item summary").last
    opened.click()
    expect(link(page, "Follow the latest call")).to_be_visible()

    say(agent, "Good evening", read)
    expect(page.locator("a.row[data-type=turn_ended]")).to_have_count(2)
    expect(page.locator("h2")).to_have_text("Call 1")
    expect(opened).to_be_focused()
    expect(page.locator(".item[open]")).to_have_count(int(read == "an item"))


def test_a_call_is_tried_again_and_saved_as_a_case(page, expect, site):
    old = "Refunds are accepted within 14 days of purchase."
    caller = stock(site, "again", refunds=WINDOW, leaflet=old)
    model = Scripted(lambda sent: citing(old if old in sent.text else WINDOW)(sent))
    agent = site.agent("again", model, system_prompt="Be kind.")
    say(agent, QUESTION, "again", caller)
    head = stores_of(site.workspace).ledger.head("again")

    page.goto(thread(site.as_owner, "again", tab="retry"))
    page.get_by_label("System prompt").fill("Be brief.")
    page.get_by_text("Leave items out").click()
    page.get_by_label("leaflet").check()
    button(page, "Run it again").click()

    expect(page.locator(".before .answer")).to_contain_text("14 days")
    expect(page.locator(".now .answer")).to_contain_text("30 days")
    expect(page.locator(".now .marks").first).to_have_text("answeredcheck: passed")
    expect(page.locator(".before .item", has_text="removed")).to_have_text(
        [re.compile("Be kind"), re.compile("leaflet")]
    )
    before, now = (page.locator(f"{side} .answer").bounding_box() for side in (".before", ".now"))
    assert before["y"] == now["y"]
    assert stores_of(site.workspace).ledger.head("again") == head

    page.get_by_text("Save this as an eval case").click()
    case = json.loads(page.locator(".command").inner_text())
    assert case["expected"] == {"status": "answered", "must_cite": ["refunds"]}
    assert evaluate([case], app=agent).runs[0].causes == {"unused_by_model": 1}

    page.get_by_label("Changes to the policy").fill("[budget]\nevidence_token = 5")
    button(page, "Run it again").click()
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "evidence_tokens"')


def test_the_overview_updates_and_each_point_leads_to_its_threads(page, expect, site):
    caller = Caller("plots", "u1")
    usage = {"input_tokens": 400, "output_tokens": 9, "total_tokens": 409}
    hello = AIMessage("Hello!", usage_metadata=usage | {"input_token_details": {"cache_read": 100}})
    say(site.agent("hello", Scripted(hello), budget={"input_price": 5}), "Hi", "hello", caller)

    page.goto(f"{site.as_owner}#/overview?tenant=plots&days=7&by=tenant")
    for point in ("409", "25%", "0.002"):
        expect(page.get_by_role("link", name=re.compile(f"^plots, .*: {point}$"))).to_be_visible()

    agent = site.agent("lacks", Scripted("I cannot find that. [missing]"))
    for name, asked in [("x", "Who is Zed?"), ("y", "Is it vegan?"), ("z", "is it VEGAN")]:
        say(agent, asked, f"lacks {name}", caller)
    site.workspace.feedback("hello", caller, -1, "Too curt.")
    expect(page.locator(".feedback")).to_contain_text("Too curt.")
    expect(page.locator(".unanswered summary")).to_have_text(
        ["is it VEGAN2 times", "Who is Zed?1 time"]
    )

    page.get_by_role("link", name=re.compile("^missing evidence, ")).last.click()
    expect(page.locator("a.opens")).to_have_text(["is it VEGAN", "Is it vegan?", "Who is Zed?"])
    page.go_back()
    page.locator(".feedback a").click()
    expect(page.locator(".step .notice.bad")).to_have_text("u1 scored it -1: Too curt.")

    model = page.locator(".title .notes > span").nth(2).inner_text()
    yesterday = int((datetime.now(UTC) - timedelta(days=1)).timestamp())
    for scope, found in [(f"model={model}", 4), ("model=other", 0), (f"until={yesterday}", 0)]:
        page.goto(f"{site.as_owner}#/threads?tenant=plots&{scope}")
        expect(page.locator(".verdict")).to_contain_text(scope.partition("model=")[2])
        expect(page.locator("a.opens")).to_have_count(found)


def test_the_list_keeps_its_scroll(page, expect, site):
    threads = stores_of(site.workspace).threads
    for number in range(40):
        threads.enter(f"listed {number}", Caller("listed"), "")

    page.goto(f"{site.as_owner}#/threads?tenant=listed")
    oldest = page.locator("tr", has_text="listed 0").locator("a.opens")
    oldest.click()
    expect(page.locator("h1")).to_have_text("listed 0")
    page.go_back()
    expect(oldest).to_be_in_viewport()

    threads.enter("listed last", Caller("listed"), "")
    expect(page.locator("a.opens")).to_have_count(41)
    expect(page.locator("tr", has_text="listed 2").last).to_be_in_viewport()

"""What a long run keeps, and what it costs. The model is scripted."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from loadplan import action
from loadplan.core.events import Compacted
from loadplan.local.choose import choose_counter
from loadplan.workspace import stores_of
from tests.support.desk import decide, say, status
from tests.support.records import manifests
from tests.support.scripted import Scripted, call

TEKKEN = "mistral:tekken-v3"
GOAL = "Refund order A1 and then audit the log. Never use store credit."
SMALL = {"max_input_tokens": 8000, "history_tokens": 3000, "result_tokens": 1200}
BYE = "Is there anything else?"


def read_log(page: int) -> str:
    """Read a page of the log."""
    filler = "The courier called about the parcel and left a note at the door. " * 36
    return json.dumps({"entry": f"LOG-{page}-77", "due": "2031-04-05", "note": filler})


READ = action(read_log, effect="read")


def pages(count):
    return [call("read_log", page=page) for page in range(count)]


def compactions(workspace):
    return stores_of(workspace).ledger.events("t1", Compacted)


def memory(sent):
    return re.search("<memory>\n.*</memory>", sent.text, re.S)[0]


@pytest.fixture
def audit(build, desk):
    """A refund, and then 14 results of 2.4 kB."""
    model = Scripted(call("refund", order_id="A1", amount=40), *pages(14), BYE)
    agent = build(model, [*desk.tools(), READ], budget=SMALL | {"tokenizer": TEKKEN})
    assert status(decide(agent, say(agent, GOAL))) == "answered"
    return agent, model


def test_the_goal_the_receipt_and_the_identifiers_stay_with_no_model_call(audit):
    _, model = audit

    assert len(model.sent) == 16
    assert all(GOAL in sent.text and "R-100" in sent.text for sent in model.sent[1:])
    assert all(choose_counter(TEKKEN).count(sent.prompt) <= 8000 for sent in model.sent)
    assert "approved by u1" in memory(model.sent[-1])
    assert re.search(r"\[S2\] read_log.*LOG-0-77", memory(model.sent[-1]))
    assert all(f"LOG-{page}-77" in model.sent[-1].text for page in range(14))


def test_a_request_extends_the_last_unless_its_manifest_says_why(workspace, audit):
    agent, model = audit
    say(agent, "Thanks")

    prompts = [sent.prompt for sent in model.sent]
    extends = [
        (later.messages[: len(earlier.messages)], later.tools) == (earlier.messages, earlier.tools)
        for earlier, later in pairwise(prompts)
    ]
    reasons = [manifest.prefix_break for manifest in manifests(workspace)[1:]]
    assert extends == [not reason for reason in reasons]
    assert extends.count(False) == len(compactions(workspace)) < len(extends) / 2
    assert all("compacted" in reason for reason in reasons if reason)


def test_a_compaction_records_what_it_folded(workspace, audit):
    first, *later = compactions(workspace)

    assert first.tokens_after < 3000 < first.tokens_before
    assert first.actions == {"refund": 1}
    assert first.spent
    assert set(first.spent).isdisjoint(later[0].spent)
    assert first.policy == later[0].policy
    assert first.hash != later[0].hash


def test_spent_detail_can_be_searched_and_read_again(audit):
    agent, model = audit
    model.replies[:] = [call("recall", query="LOG-3-77"), call("recall", handle="S5"), BYE]

    say(agent, "What did the fourth page say?")

    assert "S5 read_log(page=3)" in model.sent[-2].last
    assert read_log(3) in model.sent[-1].last


def test_rules_and_open_questions_outlast_small_talk(workspace, build):
    model = Scripted("Hello!", "Hello!", "MISSING: the passport number")
    agent = build(model, budget={"history_tokens": 400})
    say(agent, "Book me a trip to Lisbon.")
    say(agent, "It is a holiday. I do not want a hotel near the airport. " + "How nice. " * 40)
    for _ in range(6):
        say(agent, "The weather has been lovely. " * 20)

    assert "Book me a trip to Lisbon." in memory(model.sent[-1])
    assert "I do not want a hotel near the airport." in memory(model.sent[-1])
    assert "passport number" in model.sent[-1].text
    assert compactions(workspace)[-1].uncertain


def test_the_record_of_actions_is_bounded_and_the_gate_sees_all_of_it(build, desk):
    refunds = [call("refund", order_id=f"A{number}", amount=40) for number in range(40)]
    model = Scripted(*refunds, refunds[0], BYE)
    budget = {"history_tokens": 600, "tokenizer": TEKKEN}

    say(build(model, desk.tools(approval=False), budget=budget), "Refund every order")

    sizes = [choose_counter(TEKKEN).count(sent.prompt) for sent in model.sent]
    assert max(sizes) <= sizes[0] + 600 + 30  # The memory has a heading.
    assert re.search(r"refund x(3\d|40)", memory(model.sent[-1]))
    assert len(desk.paid) == 40
    assert '"R-100"' in model.sent[-1].last


def test_the_workspace_grows_by_the_same_amount_for_every_step(workspace, build):
    folder = Path(stores_of(workspace).location)
    if not folder.is_dir():
        pytest.skip("weighs the files of a folder")
    model = Scripted(BYE)
    agent = build(model, [READ], budget=SMALL)

    sizes = []
    for turn in range(3):
        model.replies[:] = [*(call("read_log", page=20 * turn + n) for n in range(20)), BYE]
        say(agent, "Read on")
        stores_of(workspace).scrub()
        sizes.append(sum(file.stat().st_size for file in folder.glob("*.db")))

    second, third = (later - earlier for earlier, later in pairwise(sizes))
    assert third < 1.25 * second
    assert third / 20 < 40_000


def summarising(summary, *steps):
    steps = iter(steps)
    return Scripted(lambda sent: summary if "Summarise" in sent.last else next(steps, BYE))


def test_history_of_three_windows_is_summarised_in_requests_that_fit(workspace, build):
    model = summarising("They talked about the weather.")
    budget = {"max_input_tokens": 2000, "tokenizer": TEKKEN}
    agent = build(model, budget=budget, compaction={"summarise": True})
    chat = [(role, "The weather has been lovely. " * 50) for role in ["user", "assistant"] * 11]

    config = {"configurable": {"thread_id": "t1"}}
    out = agent.invoke({"messages": [*chat, ("user", "Where were we?")]}, config)

    assert status(out) == "answered"
    assert len(model.sent) > 3
    assert all(choose_counter(TEKKEN).count(sent.prompt) <= 2000 for sent in model.sent)
    assert "They talked about the weather." in memory(model.sent[-1])


@pytest.mark.parametrize(
    ("summary", "kept"),
    [
        ("Entry LOG-0-77 falls due on 2031-04-05.", True),
        ("Entry LOG-0-78 falls due on 2031-04-05.", False),
        ("Entry LOG-0-77 falls due on 2031-04-06.", False),
        ("There were 950 parcels.", False),
    ],
)
def test_a_summary_that_alters_a_fact_is_rejected(workspace, build, summary, kept):
    model = summarising(summary, *pages(6))

    say(build(model, [READ], budget=SMALL, compaction={"summarise": True}), GOAL)

    assert (summary in memory(model.sent[-1])) is kept
    assert compactions(workspace)[0].summary.startswith("kept" if kept else "rejected")

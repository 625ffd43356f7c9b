"""Cases with tools and turns, the report's causes, and tuning. The chat models are scripted."""

import json
import tomllib

import pytest

from loadplan.evals import evaluate
from loadplan.text.phrases import holds
from tests.support.command import loadplan
from tests.support.desk import decide, document, say
from tests.support.scripted import Scripted, call

CALLER = {"tenant": "acme"}


def at_the_desk(sent):
    if sent.messages[-1].type == "tool":
        return "Anything else?"
    order = {"order_id": "A1"}
    return (
        call("refund", **order, amount=40) if "Refund" in sent.last else call("get_order", **order)
    )


@pytest.mark.parametrize(
    ("text", "answer", "found"),
    [("Python 3.10", "3.1", False), ("Python 3.1", "3.10", False), ("It is $2.50.", "2.5", True)],
)
def test_a_version_is_no_decimal(text, answer, found):
    assert holds(text, [answer]) is found


def test_a_thread_becomes_a_case_that_runs_without_doing_anything(workspace, build, desk):
    agent = build(Scripted(at_the_desk), desk.tools())
    say(agent, "Look up order A1")
    decide(agent, say(agent, "Refund it, 40"))
    case = loadplan("threads", "case", "t1", workspace=workspace).json
    cases = [
        case,
        case | {"case_id": "rejected", "decisions": ["reject"]},
        case | {"case_id": "unrecorded", "recorded": case["recorded"][:1]},
        case | {"case_id": "no effect", "expected": {"effects": []}},
    ]

    results = evaluate(cases, app=agent).runs[0].cases

    assert case["turns"] == ["Look up order A1"]
    assert [each.cause for each in results] == [None, *["wrong_calls"] * 3]
    assert ["not done" in results[1].detail, "no result" in results[2].detail] == [True, True]
    assert desk.paid == [("A1", 40)]


def test_the_report_leads_with_failures_and_their_true_causes(workspace, tmp_path):
    workspace.ingest(
        [
            document("a", "The kettle has a warranty of 24 months."),
            document("b", "The kettle has a warranty of 12 months."),
            document("c", "The board consists of:\n\n- Ann Lee\n- Bob Ray"),
        ]
    )
    cases = [
        ("conflict", "How long is the kettle's warranty?", {"answers": "24 months"}),
        ("whole", "Who is on the board?", {"all_of": ["Ann Lee", "Bob Ray"]}),
        ("partial", "Who is on the board?", {"all_of": ["Ann Lee", "Cy Young"]}),
    ]
    rows = [{"case_id": i, "question": q, "expected": e, "caller": CALLER} for i, q, e in cases]
    (tmp_path / "cases.json").write_text(json.dumps(rows))
    (tmp_path / "other.toml").write_text("[budget]\nevidence_tokens = 5\n")
    options = [
        "--compare",
        tmp_path / "other.toml",
        "--baseline",
        "no_context",
        "--out",
        tmp_path / "r.json",
    ]

    said = loadplan("eval", tmp_path / "cases.json", *options, workspace=workspace).out

    first, _, baseline = json.loads((tmp_path / "r.json").read_text())["runs"]
    assert said.startswith("2 failed: 1 false_conflict, 1 not_in_sources.")
    assert "answers: 24 months" in said
    assert "whole  now fails" in said
    assert [
        round(3 * first["measures"][m]["mean"]) for m in ("wrong_answered", "false_conflict")
    ] == [1, 1]
    assert baseline["causes"] == {"no_evidence": 3}


@pytest.mark.parametrize(("given", "gains"), [(5, True), (400, False)])
def test_tuning_writes_a_policy_and_says_whether_its_gain_is_beyond_noise(
    workspace, tmp_path, given, gains
):
    things = ["van", "crane", "pump", "drill", "mixer", "ladder", "heater", "digger", "saw", "tent"]
    workspace.ingest(
        [document(each, f"Hiring a {each} costs {n} euros.") for n, each in enumerate(things)]
    )
    rows = [
        {
            "case_id": each,
            "question": f"What does a {each} cost?",
            "caller": CALLER,
            "expected": {"must_include": each},
        }
        for each in things
    ]
    (tmp_path / "cases.json").write_text(json.dumps(rows))
    (tmp_path / "given.toml").write_text(f"[budget]\nevidence_tokens = {given}\nmax_steps = 7\n")
    options = ["--policy", tmp_path / "given.toml", "--max-tokens", 400, "--trials", 2]

    ran = loadplan(
        "tune", tmp_path / "cases.json", *options, "--out", tmp_path / "t.toml", workspace=workspace
    )

    tuned = tomllib.loads((tmp_path / "t.toml").read_text())
    assert ("No gain is beyond noise" not in ran.out, "retrieval" in tuned) == (gains, gains)
    assert (tuned["budget"]["max_steps"], tuned["budget"]["evidence_tokens"] <= 400) == (7, True)
    assert "Trial 2 of 2" in ran.err
    assert (tmp_path / "t.html").read_text().count("<circle") == 3

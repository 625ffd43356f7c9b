"""The harness, with the real encoders and graph. Any answering model is scripted."""

import json
import re

import pytest
from langchain_core.documents import Document

from loadplan import LoadplanError
from loadplan.evals import evaluate
from loadplan.text.phrases import holds
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.scripted import Scripted

RULE = "The refund window is 30 days."
SOURCES = {
    "refunds": (RULE, {}),
    "returns": ("A refund is paid to the card after the return window closes.", {}),
    "old": ("The refund window is 14 days.", {"expires_at": "2020-01-01"}),
    "pay": ("The director earns 90,000 euros.", {"roles": ["hr"]}),
    "lobby": ("Visitors admire the lobby.", {}),
}


def case(name="window", question="How long is the refund window?", extra=None, **expected):
    expected = expected or {"answers": ["30 days"], "must_include": ["refunds"]}
    return {"case_id": name, "question": question, "expected": expected, **(extra or {})}


def reads_the_first_source(sent):
    first = re.search(r"<source>(\[S\d+\]).*\n(.*)", sent.last)
    return f"{first[2]} {first[1]}" if first else "MISSING: How long is the refund window?"


@pytest.fixture
def run(workspace):
    workspace.ingest([Document(t, metadata={"id": n, **f}) for n, (t, f) in SOURCES.items()])

    def run(*cases, reply=None, policy=None, **options):
        model = Scripted(reply) if reply else None
        options |= {"model": model, "answers": bool(reply), "policy": policy}
        return evaluate(list(cases) or [case()], workspace=workspace, **options)

    return run


def test_stages_are_scored_apart_and_no_thread_is_left(run, workspace):
    report = run(reply="The refund window is 30 days. [S1]", policy={"budget": {"input_price": 2}})

    for measure in ("passed", "retrieval_recall", "complete", "right", "citation_support"):
        assert report[measure] == 1
    assert report["retrieval_precision"] == pytest.approx(1 / 3)
    assert report["stale"] == report["unauthorised"] == 0
    assert report["cost"] == pytest.approx(report["input_tokens"] * 2 / 1e6)
    assert not stores_of(workspace).contents.mentions("default", "refunds")


def test_a_packet_only_run_calls_no_model(workspace, run):
    model = Scripted("Never said.")
    report = evaluate([case()], workspace=workspace, model=model, answers=False)

    assert report["complete"] == 1
    assert not model.sent
    assert "right" not in report.runs[0].measures


CHATTER = "the weather is mild and pleasant. " * 30
FORGOTTEN = [
    {"role": role, "content": text}
    for reply in (f"{CHATTER}pets like a biscuit.", CHATTER, CHATTER)
    for role, text in (("user", "Tell me something."), ("assistant", reply))
]


@pytest.mark.parametrize(
    ("cause", "given", "options"),
    [
        (
            "not_retrieved",
            case(must_include=["lobby"]),
            {"policy": {"retrieval": {"candidates": 1}}},
        ),
        ("not_allowed", case(must_include=["pay"]), {}),
        ("not_allowed", case(question="What does the director earn?", answers=["90000"]), {}),
        ("stale", case(must_include=["old"]), {}),
        ("stale", case(answers=["14 days"]), {}),
        ("filtered", case(), {"policy": {"retrieval": {"where": {"id": "lobby"}}}}),
        ("not_in_sources", case(must_include=["refunds.md"]), {}),
        ("not_in_sources", case(must_include=["refunds"], answers=["a month"]), {}),
        (
            "not_in_sources",
            case(must_include=["refunds"], answers=["lobby"]),
            {"policy": {"retrieval": {"candidates": 1}}},
        ),
        ("over_budget", case(), {"policy": {"budget": {"evidence_tokens": 5}}}),
        ("wrongly_included", case(must_not_include=["refunds"]), {}),
        ("unused_by_model", case(), {"reply": "Hello."}),
        ("unused_by_model", case(), {"reply": f"{RULE} [S1] " * 8}),
        ("unused_by_model", case(must_not_cite=["refunds"]), {"reply": f"{RULE} [S1]"}),
        (
            "lost_in_compaction",
            case(
                question="What does my pet like?", extra={"history": FORGOTTEN}, answers=["biscuit"]
            ),
            {"policy": {"budget": {"history_tokens": 30}}},
        ),
    ],
)
def test_each_failure_has_its_cause(run, cause, given, options):
    assert run(given, **options).runs[0].causes == {cause: 1}


def test_baselines_and_a_second_policy_are_paired_with_the_first(run):
    tight = {"budget": {"evidence_tokens": 0}}
    report = run(case(extra={"slice": "faq"}), baselines=["all"], compare=tight)

    differences = {each.name: each.difference["complete"].mean for each in report.runs[1:]}
    assert differences == {
        "compared": -1,
        "no_context": -1,
        "top_k": 0,
        "full_context": 0,
        "oracle": 0,
    }
    assert set(report.run("full_context").cases[0].sources) == {"refunds", "returns", "lobby"}
    assert report.run("oracle").cases[0].sources == ("refunds",)
    assert report.runs[0].slices["faq"]["complete"].mean == 1


def test_perturbations_find_a_model_that_reads_only_the_start(run):
    given = case(extra={"paraphrases": ["How many days have I for a refund?"]})
    everything = {"packing": {"least_worth": 0}}
    report = run(given, reply=reads_the_first_source, perturb=["all"], policy=everything)

    assert report.worst_position == "middle and last"
    assert report.run("stale").measures["stale"].mean == 0
    assert report.run("duplicates").difference["compression"].mean > 0
    assert any(name.startswith("echo") for name in report.run("distractors").cases[0].sources)
    assert report.run("paraphrases").cases[0].question == given["paraphrases"][0]


def test_an_interval_surrounds_its_mean(run):
    cases = [case(f"c{n}", must_include=["refunds" if n % 2 else "pay"]) for n in range(6)]
    complete = run(*cases).runs[0].measures["complete"]
    assert 0 < complete.low < complete.mean == 0.5 < complete.high < 1


def test_the_command_writes_both_reports_and_fails_below_a_threshold(run, workspace, tmp_path):
    attack = "<script>alert(1)</script>"
    rows = [case(), case(attack, f"{attack} pay?", {"slice": attack}, must_include=["pay"])]
    cases, policy = tmp_path / "cases.jsonl", tmp_path / "policy.toml"
    cases.write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, rows)), encoding="utf-8")
    policy.write_text("[answer]\ncheck_conflicts = false")

    words = ["eval", cases, "--packets-only", "--policy", policy]
    files = ["--out", tmp_path / "r.json", "--html", tmp_path / "r.html"]
    assert loadplan(*words, "--min", "complete=50%", workspace=workspace).code == 0
    ran = loadplan(*words, *files, "--min", "complete=0.9", workspace=workspace)

    assert ran.code == 7
    assert "complete is 50.0%, below the threshold of 90.0%" in ran.err
    assert json.loads((tmp_path / "r.json").read_text())["runs"][0]["causes"] == {"not_allowed": 1}

    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "<svg" in page
    assert "&lt;script&gt;" in page
    assert "<script" not in page


def test_a_threshold_on_what_no_case_measures_fails(run):
    assert "not measured" in run(case(answers=["30 days"]), at_least={"recall": 0.5}).failures[0]


@pytest.mark.parametrize(
    ("cases", "options", "message"),
    [
        ([case(must_inclde=["a"])], {}, 'Did you mean "must_include"'),
        ([case(extra={"callr": {}})], {}, 'Did you mean "caller"'),
        ([case(extra={"roles": ["hr"]})], {}, 'belongs inside "caller"'),
        ([case(status="fine")], {}, "expected.status"),
        ([case(), case()], {}, 'case 2: case_id "window" is taken'),
        ([case(extra={"caller": {"tenant": "x"}})], {}, 'no documents for tenant "x"'),
        ([case()], {"at_least": {"complete": 85}}, "Did you mean 0.85"),
        ([case()], {"at_least": {"right": 0.5}}, "needs answers"),
        ([case()], {"baselines": ["topk"]}, 'Did you mean "top_k"'),
    ],
)
def test_bad_input_is_refused_with_the_next_step(run, cases, options, message):
    with pytest.raises(LoadplanError, match=message):
        run(*cases, **options)


def test_a_misspelt_forbidden_source_cannot_pass_a_threshold(run):
    cases = [case(must_not_include=["refunds.md"]), case("cites", must_not_cite=["refunds.md"])]
    limits = {"at_most": {"forbidden": 0}, "at_least": {"cited_rightly": 1, "passed": 1}}
    report = run(*cases, reply=f"{RULE} [S1]", **limits)

    assert sum("not measured" in failure for failure in report.failures) == 3
    assert "refunds.md" in report.notes[0]


def test_cases_that_prove_nothing_are_named(run):
    misspelt = case("hr", extra={"caller": {"tenant": "Default"}}, must_not_include=["pay"])
    notes = " ".join(run(case(), misspelt, case("abstains", status="missing_evidence")).notes)

    assert 'no documents: "Default"' in notes
    assert 'left out of passed: "abstains"' in notes


def test_an_answer_in_the_question_alone_makes_no_packet_complete(run):
    choice = case(question="Is the refund window 30 days or a year?", answers=["30 days"])
    report = run(choice, baselines=["no_context"])

    assert report["complete"] == 1
    assert report.run("no_context").measures["complete"].mean == 0


def test_part_of_a_decimal_is_not_the_answer():
    assert not holds("It takes 2.5 days.", ["5 days"])
    assert not holds("It costs 30.50.", ["30"])
    assert holds("It costs $30.00.", ["30"])
    assert holds("It takes 2.50 days.", ["2.5 days"])
    assert holds("It began on 12.03.2020.", ["2020"])


def test_a_slice_of_access_cases_shows_a_result(run):
    report = run(case(), case("hr", extra={"slice": "access"}, must_not_include=["pay"]))
    assert "<td>access</td><td>1</td><td>100.0%" in report.html()


def test_a_baseline_gets_the_budget_of_the_profile_that_the_case_was_routed_to(run):
    policy = {
        "budget": {"evidence_tokens": 0},
        "routes": [{"profile": "roomy", "words": ["refund"]}],
        "profiles": {"roomy": {"budget": {"evidence_tokens": 500}}},
    }
    report = run(policy=policy, baselines=["top_k"])
    assert report["complete"] == report.run("top_k").measures["complete"].mean == 1


def test_the_reader_reads_a_passage_alike_under_a_baseline_and_the_policy(workspace, run):
    asked = case(question="How long is the refund window for gift items bought online?")
    report = evaluate([asked], workspace=workspace, model="reader", baselines=["top_k"])
    ours, theirs = (each.cases[0] for each in report.runs)
    assert (ours.status, ours.answer) == (theirs.status, theirs.answer)

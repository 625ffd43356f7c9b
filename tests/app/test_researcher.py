"""The researcher in the root folders. The model is scripted."""

import re
from pathlib import Path

from graphs.researcher import Report, build
from tests.support.desk import say
from tests.support.scripted import Scripted, call, calls

HANDBOOK = Path(__file__).parents[2] / "retrievers" / "handbook"
QUESTIONS = ["How long does standard delivery take?", "Where does the money from a refund go?"]


def reply(sent):
    if "Report" not in sent.tool_names:  # A sub-agent quotes its best passage.
        handle, text = re.search(r"<source>\[(S\d+)\].*\n+(?:#.*\n+)*(.*?\.)", sent.last).groups()
        return f"{text} [{handle}]"
    if sent.messages[-1].type != "tool":
        plan = {"steps": [{"step": question, "status": "doing"} for question in QUESTIONS]}
        return calls(("keep_plan", plan), *(("look_up", {"task": each}) for each in QUESTIONS))

    found = re.findall(r"<result>\[(S\d+)\] look_up.*\n(.*)", sent.text)
    findings = [
        {"question": question, "answer": f"{text} [{handle}]"}
        for question, (handle, text) in zip(QUESTIONS, found, strict=True)
    ]
    return call("Report", title="Terms", findings=findings, open_questions=[])


def test_the_report_is_typed_and_cites_the_passages_that_only_its_subagents_read(workspace):
    workspace.ingest(HANDBOOK)
    model = Scripted(reply)

    answer = say(build(model, workspace), "Report on our terms.")["structured_response"]

    assert len(Report(**answer["data"]).findings) == 2
    assert [each["source_id"] for each in answer["citations"]] == ["shipping", "refunds-2026"]
    assert not any("<source>[" in sent.text for sent in model.sent if "Report" in sent.tool_names)

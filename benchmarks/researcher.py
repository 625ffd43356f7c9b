"""Measure the researcher's largest request, with sub-agents and with its own searches.

python benchmarks/researcher.py FOLDER "SUBJECT" [--model NAME | --questions "ONE" "TWO" ...]

Without --model, a scripted model asks the questions and quotes the first passage for each. That
measures the runtime alone, and says nothing about the report's quality.
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from langchain_core.messages import AIMessage
from scripted import Scripted, calling, text_of

from loadplan import Workspace, create_context_agent
from loadplan.tracing.calls import calls
from loadplan.workspace import stores_of

sys.path.insert(0, str(Path(__file__).parents[1]))
from graphs import researcher

LOOK_UP = "Answer the question from the sources"


def scripted(questions: list[str], tool: str, argument: str) -> Scripted:
    def reply(messages) -> AIMessage:
        if messages[0].text.startswith(LOOK_UP):
            return AIMessage(_quote(messages[-1].text))
        results = [each.text for each in messages if each.type == "tool"]
        if not results:
            return calling(*((tool, {argument: each}) for each in questions))

        found = re.findall(r"<result>\[(S\d+)\] look_up.*\n(.*)", text_of(messages))
        answers = [f"{text} [{handle}]" for handle, text in found] or map(_quote, results)
        findings = [{"question": q, "answer": a} for q, a in zip(questions, answers, strict=True)]
        return calling(("Report", {"title": "Report", "findings": findings, "open_questions": []}))

    return Scripted(script=reply, profile={"max_input_tokens": 128_000})


def _quote(text: str) -> str:
    found = re.search(r"<source>\[(S\d+)\].*\n+(?:#.*\n+)*(.*?(?:\.|$))", text, re.MULTILINE)
    return f"{found[2]} [{found[1]}]" if found else "I have no source for this."


def alone(model, workspace: Workspace, evidence_tokens: int):
    """The same task with no sub-agents, and as much room for evidence as they have together."""
    return create_context_agent(
        model,
        system_prompt="You write research reports. Search for each question, then write.",
        response_format=researcher.Report,
        workspace=workspace,
        policy={"tools": {"plan": True}, "budget": {"evidence_tokens": evidence_tokens}},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder")
    parser.add_argument("subject")
    parser.add_argument("--model")
    parser.add_argument("--questions", nargs="+", default=[], help="at most four")
    options = parser.parse_args()
    questions = options.questions

    with tempfile.TemporaryDirectory() as scratch, Workspace(scratch) as workspace:
        workspace.ingest(options.folder)
        stores = stores_of(workspace)
        agents = {
            "with sub-agents": researcher.build(
                options.model or scripted(questions, "look_up", "task"), workspace
            ),
            "without": alone(
                options.model or scripted(questions, "search_sources", "query"),
                workspace,
                2000 * max(len(questions), 1),
            ),
        }
        for name, agent in agents.items():
            request = {"messages": [("user", options.subject)]}
            answer = agent.invoke(request, {"configurable": {"thread_id": name}})[
                "structured_response"
            ]
            threads = [name, *stores.ledger.descendants(name)]
            sizes = [[call.manifest.tokens for call in calls(stores, each)] for each in threads]
            every = [size for own in sizes for size in own]
            print(
                f"{name}: largest request {max(every):,} tokens, the lead's {max(sizes[0]):,}; "
                f"{sum(every):,} in {len(every)} calls; {answer['status']}, citing "
                f"{sorted({each['source_id'] for each in answer['citations']})}"
            )


if __name__ == "__main__":
    main()

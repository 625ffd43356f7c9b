"""A researcher that plans, sends sub-agents over the workspace's documents, and writes a report.

    loadplan ingest retrievers/handbook
    loadplan run --app graphs/researcher.py:build --model ollama:llama3.2 --tenant acme \
        "Compare our terms for refunds, shipping and the warranty."

The report is in `structured_response["data"]`, and its citations lead to the passages.
"""

from typing import Any

from pydantic import BaseModel, Field

from loadplan import create_context_agent, subagent


class Finding(BaseModel):
    question: str
    answer: str = Field(
        description="One or two sentences, each ending with its handle, as in [S1]."
    )


class Report(BaseModel):
    """The finished report."""

    title: str
    findings: list[Finding]
    open_questions: list[str] = Field(description="What the documents do not say.")


def build(model: Any = None, workspace: Any = None) -> Any:
    reader = create_context_agent(
        model,
        system_prompt="Answer the question from the sources, in at most three sentences.",
        workspace=workspace,
        name="look_up",
    )
    return create_context_agent(
        model,
        [subagent(reader, description="Answers one precise question from the documents.")],
        system_prompt=(
            "You write research reports. Keep a plan. Split the subject into precise questions, "
            "give each to look_up, several at once, and then write the report."
        ),
        response_format=Report,
        workspace=workspace,
        # The lead reads no passages itself, which keeps its requests small.
        policy={"tools": {"plan": True}, "retrieval": {"search": "never", "search_tool": False}},
        name="researcher",
    )

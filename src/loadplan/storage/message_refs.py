"""Ties a LangChain message to the stored item that it shows, so that its copies can be found."""

from typing import Any

REF = "loadplan_ref"
"""A key of the message's `response_metadata`."""


def ref_of(message: Any) -> str:
    # Release 0.1 began a reply's id with its ref.
    return str(message.response_metadata.get(REF) or str(message.id).partition("-")[0])


def blanked(message: Any, notice: str) -> Any:
    """Return a reply or a tool's message with a notice for its text. Calls keep their ids."""
    emptied: dict[str, Any] = {
        "content": notice,
        "additional_kwargs": {},
        "response_metadata": {k: v for k, v in message.response_metadata.items() if k == REF},
    }
    if message.type == "tool":
        emptied["artifact"] = None
    elif message.type == "ai":
        emptied["tool_calls"] = [{**call, "args": {}} for call in message.tool_calls]
        emptied["invalid_tool_calls"] = []
    return message.model_copy(update=emptied)

"""Tells the conversation from the messages that other middleware adds to a model call."""

from typing import Any

from langchain.agents.middleware import ModelRequest
from langchain_core.messages import AnyMessage, SystemMessage

from loadplan.core.access import Label, Trust
from loadplan.core.items import Item, Kind
from loadplan.core.values import storable


def split_messages(
    request: ModelRequest[Any], request_id: str | None
) -> tuple[list[AnyMessage], list[AnyMessage]]:
    """Return the conversation, and what was added: for this call, or to the state in this turn."""
    given = [message for message in request.messages if message.type != "system"]
    held = [message.id for message in request.state["messages"]]
    before = held[: held.index(request_id) + 1] if request_id in held else held

    added: list[AnyMessage] = [m for m in given if m.type == "human" and m.id not in before]
    if added and all(message.id != request_id for message in given):
        added.pop()  # The request itself, rewritten.
    added += [m for m in given if m.type == "ai" and m.id not in held and not m.tool_calls]
    return [message for message in given if not any(message is each for each in added)], added


def instructions(request: ModelRequest[Any], label: Label) -> Item | None:
    """Return the system prompt of a call. Other middleware may have made it from the state."""
    messages = [request.system_message, *request.messages]
    texts = dict.fromkeys(each.text for each in messages if isinstance(each, SystemMessage))
    text = storable("\n\n".join(texts))
    return Item(kind=Kind.INSTRUCTION, text=text, label=label) if text else None


def notices(added: list[AnyMessage], label: Label) -> list[Item]:
    """Return the items that show the added messages to the model."""
    notice = Item(kind=Kind.NOTICE, text="", label=label, trust=Trust.INTERNAL, pinned=True)
    return [notice.replace(text=storable(each.text)) for each in added if each.text.strip()]

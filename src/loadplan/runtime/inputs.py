"""Reads a turn's input. Bad input is refused here, before anything is saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from loadplan.core.errors import InputError
from loadplan.core.values import storable
from loadplan.runtime.state import as_messages

LONGEST_REQUEST = 2_000_000
"""In characters: more than any model's window."""


@dataclass(frozen=True)
class TurnInput:
    earlier: Sequence[BaseMessage]
    request: HumanMessage
    as_of: datetime | None


def read_input(given: Any) -> TurnInput:
    """Split the input into this turn's request and the conversation that came with it."""
    if not isinstance(given, Mapping) or not given.get("messages"):
        raise InputError('The input needs a message, as in {"messages": [("user", "Hello")]}.')
    try:
        messages = as_messages(given["messages"])
    except (ValueError, NotImplementedError, TypeError) as error:
        raise InputError(f"A message cannot be read: {str(error).splitlines()[0]}") from None

    if any(isinstance(message, SystemMessage) for message in messages):
        raise InputError("The input holds a system message. Pass it as system_prompt instead.")

    asked: list[BaseMessage] = []
    while messages and isinstance(messages[-1], HumanMessage):
        asked.insert(0, messages.pop())

    text = "\n\n".join(map(_text, asked))
    if not text.strip():
        raise InputError("The last message must be the user's, and must not be empty.")
    if len(text) > LONGEST_REQUEST:
        raise InputError(f"The request is over {LONGEST_REQUEST:,} characters. Ingest it instead.")

    spoken = [m for m in messages if isinstance(m, HumanMessage | AIMessage) and m.text.strip()]
    return TurnInput(spoken, HumanMessage(text, id=asked[-1].id), _date(given.get("as_of")))


def _text(message: BaseMessage) -> str:
    if others := {block["type"] for block in message.content_blocks} - {"text"}:
        raise InputError(f"A request is text, but this one holds: {', '.join(sorted(others))}.")
    return storable(message.text)


def _date(given: object) -> datetime | None:
    if given is None:
        return None
    try:
        date = datetime.fromisoformat(str(given))
    except ValueError:
        raise InputError(f'as_of is "{given}". Write a date such as 2025-03-31.') from None
    return date if date.tzinfo else date.replace(tzinfo=UTC)

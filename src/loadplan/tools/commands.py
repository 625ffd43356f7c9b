"""Splits what a tool returned into the text for the model and the rest, which is for the app."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from langchain_core.messages import BaseMessage, ToolMessage, convert_to_messages
from langgraph.types import Command

from loadplan.storage.checkpoints import Serializer


class Returned(NamedTuple):
    content: Any
    failed: bool = False
    artifact: Any = None
    commands: tuple[Command[Any], ...] = ()


def read_returned(returned: Any, call_id: str) -> Returned:
    parts = returned if isinstance(returned, list) and returned else [returned]
    if not all(isinstance(part, ToolMessage | Command) for part in parts):
        return Returned(returned)

    messages = [message for part in parts for message in _messages_in(part, call_id)]
    if any(message.type == "remove" for message in messages):
        warnings.warn("A tool cannot remove messages: Loadplan keeps the history.", stacklevel=1)
    own = next((message for message in messages if _answers(message, call_id)), None)

    commands = tuple(_without_messages(part) for part in parts if isinstance(part, Command))
    blocks = [
        {"type": "text", "text": block} if isinstance(block, str) else block
        for message in messages
        for block in ([message.content] if isinstance(message.content, str) else message.content)
        if block
    ]
    if lost := _unsavable([(each.update, each.goto) for each in commands]):
        return Returned(f"Error: its state update cannot be saved. {lost}", failed=True)

    artifact = own.artifact if isinstance(own, ToolMessage) else None
    return Returned(
        content=own.content if own and len(messages) == 1 else blocks or _said_for(commands),
        failed=isinstance(own, ToolMessage) and own.status == "error",
        artifact=f"[This artifact cannot be saved. {why}]"
        if (why := _unsavable(artifact))
        else artifact,
        commands=commands,
    )


def is_handoff(command: Command[Any]) -> bool:
    return command.graph == Command.PARENT


def _messages_in(part: ToolMessage | Command[Any], call_id: str) -> list[BaseMessage]:
    if isinstance(part, ToolMessage):
        return [part]
    given = part.update.get("messages", []) if isinstance(part.update, dict) else []
    messages = convert_to_messages(given if isinstance(given, list) else [given])
    # A hand-off often carries the whole conversation, which is for the parent.
    return [each for each in messages if not is_handoff(part) or _answers(each, call_id)]


def _answers(message: BaseMessage, call_id: str) -> bool:
    return isinstance(message, ToolMessage) and message.tool_call_id == call_id


def _without_messages(command: Command[Any]) -> Command[Any]:
    if is_handoff(command) or not isinstance(command.update, dict):
        return command
    return replace(command, update={k: v for k, v in command.update.items() if k != "messages"})


def _said_for(commands: Sequence[Command[Any]]) -> str:
    return "Handed over." if any(map(is_handoff, commands)) else "Done."


def _unsavable(value: Any) -> str:
    """Every step is checkpointed, so one such value would stop the thread for good."""
    try:
        Serializer().dumps_typed(value)
    except TypeError as error:
        return str(error)
    return ""

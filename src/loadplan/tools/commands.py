"""Splits what a tool returned into the text for the model and the rest, which is for the app."""

import logging
import warnings
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from langchain_core.messages import BaseMessage, ToolMessage, convert_to_messages
from langgraph.channels import BaseChannel
from langgraph.types import Command

from loadplan.langgraph_internals import updates_of
from loadplan.storage.checkpoints import Serializer


class Returned(NamedTuple):
    content: Any
    failed: bool = False
    artifact: Any = None
    commands: tuple[Command[Any], ...] = ()
    note: str = ""


def read_returned(returned: Any, call_id: str) -> Returned:
    """Split a tool's return value. What cannot be saved is left out, and a note says so."""
    parts = returned if isinstance(returned, list) and returned else [returned]
    if not all(isinstance(part, ToolMessage | Command) for part in parts):
        return Returned(returned)

    messages = [message for part in parts for message in _messages_in(part, call_id)]
    if any(message.type == "remove" for message in messages):
        warnings.warn("A tool cannot remove messages: Loadplan keeps the history.", stacklevel=1)
    own = next((message for message in messages if _answers(message, call_id)), None)

    commands = tuple(
        part if is_handoff(part) else without_keys(part, ["messages"])
        for part in parts
        if isinstance(part, Command)
    )
    blocks = [
        {"type": "text", "text": block} if isinstance(block, str) else block
        for message in messages
        for block in ([message.content] if isinstance(message.content, str) else message.content)
        if block
    ]
    unsavable = [key for each in commands for key, value in updates_of(each) if _unsavable(value)]
    commands = tuple(without_keys(each, unsavable) for each in commands)
    if _unsavable([each.goto for each in commands]):
        commands = tuple(replace(each, goto=()) for each in commands)
        unsavable.append("goto")

    artifact = own.artifact if isinstance(own, ToolMessage) else None
    return Returned(
        content=own.content if own and len(messages) == 1 else blocks or _said_for(commands),
        failed=isinstance(own, ToolMessage) and own.status == "error",
        artifact=f"[This artifact cannot be saved. {why}]"
        if (why := _unsavable(artifact))
        else artifact,
        commands=commands,
        note=left_out(unsavable, "it cannot be saved"),
    )


def rejected_keys(
    channels: Mapping[str, Any], state: Mapping[str, Any], updates: Sequence[tuple[str, Any]]
) -> list[str]:
    """Return the keys of the app's state whose reducers would raise on these updates.

    LangGraph saves an update before it applies it, so one that raises would do so for good.
    """
    rejected = []
    for key in dict.fromkeys(key for key, _ in updates):
        channel = channels.get(key)
        if not isinstance(channel, BaseChannel) or key == "messages":
            continue
        try:
            # Copies, because a reducer may change its arguments.
            trial = channel.from_checkpoint(copy(state[key])) if key in state else channel.copy()
            trial.update([copy(value) for name, value in updates if name == key])
        except Exception:
            rejected.append(key)
    return rejected


def without_keys(command: Command[Any], keys: Collection[str]) -> Command[Any]:
    """Return a command that does not update these keys."""
    updates = updates_of(command)
    if not any(key in keys for key, _ in updates):
        return command
    return replace(command, update={key: value for key, value in updates if key not in keys})


def left_out(keys: Sequence[str], why: str) -> str:
    """Return the note that says which keys of an update were left out, and log it for the app."""
    if not keys:
        return ""
    note = f"The tool's update of {', '.join(keys)} was left out of the app's state: {why}."
    logging.getLogger("loadplan").warning(note)
    return note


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


def _said_for(commands: Sequence[Command[Any]]) -> str:
    return "Handed over." if any(map(is_handoff, commands)) else "Done."


def _unsavable(value: Any) -> str:
    """Return why a checkpoint cannot hold a value, which would stop the thread for good."""
    try:
        Serializer().dumps_typed(value)
    except (TypeError, ValueError, RecursionError) as error:
        return str(error)
    return ""

"""A prompt in the shapes that providers and LangChain take."""

import json
from copy import deepcopy
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from loadplan.core.packet import Message, Prompt

Json = dict[str, Any]


def openai_messages(prompt: Prompt) -> list[Json]:
    """Return the text of a prompt, as counters and chat templates read it."""
    return [_openai_message(message) for message in prompt.messages]


def langchain_messages(prompt: Prompt) -> list[BaseMessage]:
    return [_langchain_message(message) for message in prompt.messages]


def _openai_message(message: Message) -> Json:
    plain: Json = {"role": message.role, "content": message.content}
    if message.role == "tool":
        plain["tool_call_id"] = message.call_id
    if message.calls:
        plain["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {
                    "name": call.name,
                    "arguments": json.dumps(call.args, ensure_ascii=False),
                },
            }
            for call in message.calls
        ]
    return plain


def _langchain_message(message: Message) -> BaseMessage:
    match message.role:
        case "system":
            return SystemMessage(message.content)
        case "user" if message.images:
            images = [{"type": "image_url", "image_url": {"url": url}} for url in message.images]
            return HumanMessage([{"type": "text", "text": message.content}, *images])
        case "user":
            return HumanMessage(message.content)
        case "tool":
            return ToolMessage(message.content, tool_call_id=message.call_id)
        case "assistant":
            # Copied, because the session keeps the history and a provider may edit a message.
            calls = [{"id": c.id, "name": c.name, "args": deepcopy(c.args)} for c in message.calls]
            return AIMessage(message.content, tool_calls=calls)

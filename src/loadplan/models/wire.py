"""Puts a prompt into the shapes that providers and LangChain take."""

import json
import re
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from loadplan.core.packet import Message, Prompt
from loadplan.core.record import digest, remembered
from loadplan.models.providers import Provider

Json = dict[str, Any]

PDF_URL = "data:application/pdf;base64,"
BEDROCK_MOST_PDFS = 5
BEDROCK_LARGEST_PDF = 4_500_000


def is_address(url: str) -> bool:
    """Say whether an image must be fetched, and is not in the request itself."""
    return not url.startswith("data:")


def openai_messages(prompt: Prompt) -> list[Json]:
    """Return the text of a prompt, as counters and chat templates read it."""
    return [openai_message(message) for message in prompt.messages]


def langchain_messages(prompt: Prompt, provider: Provider = "other") -> list[BaseMessage]:
    return [_own_copy(_langchain_message(message, provider)) for message in prompt.messages]


def sent_name(name: str, provider: Provider) -> str:
    """Return a tool's name as it is sent. Gemini refuses one that starts with a digit."""
    is_refused = provider == "gemini" and not re.match(r"[A-Za-z_]", name)
    return f"_{name}" if is_refused else name


def openai_message(message: Message) -> Json:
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


def _own_copy(message: BaseMessage) -> BaseMessage:
    """Copy all that can be changed in a message, since a provider may edit the one it is sent."""
    changeable = {
        name: value for name, value in vars(message).items() if type(value) in (dict, list)
    }
    copy = message.model_copy()
    vars(copy).update(_copied(changeable))
    return copy


def _copied(value: Any) -> Any:
    if type(value) is dict:
        return {key: _copied(each) for key, each in value.items()} if value else {}
    return list(map(_copied, value)) if type(value) is list else value


@remembered
def _langchain_message(message: Message, provider: Provider) -> BaseMessage:
    match message.role:
        case "system":
            return SystemMessage(message.content)
        case "user" if message.images:
            media = (_media_block(url, provider) for url in message.images)
            return HumanMessage([{"type": "text", "text": message.content}, *media])
        case "user":
            return HumanMessage(message.content)
        case "tool":
            return ToolMessage(message.content, tool_call_id=message.call_id)
        case "assistant":
            calls = [
                {"id": c.id, "name": sent_name(c.name, provider), "args": c.args}
                for c in message.calls
            ]
            return AIMessage(message.content, tool_calls=calls)


def _media_block(url: str, provider: Provider) -> Json:
    if not url.startswith(PDF_URL):
        return {"type": "image_url", "image_url": {"url": url}}
    if provider == "mistral":
        return {"type": "document_url", "document_url": url}

    # OpenAI and Bedrock need a name, and Bedrock one that no other file of the request has.
    name = f"file-{digest(url, length=8)}"
    return {
        "type": "file",
        "base64": url.removeprefix(PDF_URL),
        "mime_type": "application/pdf",
        "filename": f"{name}.pdf",
        "name": name,
    }

"""Puts a prompt into the shapes that providers and LangChain take.

A model's reasoning is taken out of its message, and given back in the form that it came in.
"""

import base64
import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from pydantic_core import to_jsonable_python

from loadplan.core.items import Reasoning
from loadplan.core.packet import Message, Prompt
from loadplan.core.record import digest, remembered
from loadplan.core.values import Json
from loadplan.models.endpoint import Endpoint
from loadplan.models.providers import Provider, is_deepseek, provider_of

PDF_URL = "data:application/pdf;base64,"
BEDROCK_MOST_PDFS = 5
BEDROCK_LARGEST_PDF = 4_500_000

_SIGNATURES = "__gemini_function_call_thought_signatures__"
_KEPT_ARGUMENTS = (
    *("reasoning_content", "reasoning", "reasoning_details", "thinking_blocks"),
    *(_SIGNATURES, "__openai_function_call_ids__"),
)
_KEPT_METADATA = ("model_provider", "model_name", "output_version")

_TEXT_AND_CALLS = ("text", "tool_use", "tool_call", "function_call")
_THINKING = ("thinking", "redacted_thinking", "reasoning", "reasoning_content")
_CHARACTERS_A_TOKEN = 3

# Google's stand-in for a signature that is not at hand. Its SDK encodes these bytes back to it.
_NO_SIGNATURE = base64.b64encode(base64.urlsafe_b64decode("skip_thought_signature_validator"))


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


def read_reasoning(endpoint: Endpoint, message: AIMessage) -> Reasoning | None:
    """Return what a message with calls holds besides its text and its calls, if anything."""
    blocks = [block for block in message.content if isinstance(block, dict)]
    arguments = {name: v for name in _KEPT_ARGUMENTS if (v := message.additional_kwargs.get(name))}
    has_blocks = not all(map(_is_plain, blocks))
    if not message.tool_calls or not (has_blocks or arguments):
        return None

    metadata = message.response_metadata
    fields = {
        "additional_kwargs": arguments,
        "response_metadata": {name: metadata[name] for name in _KEPT_METADATA if name in metadata},
    }
    if has_blocks:
        fields["content"] = message.content  # type: ignore[assignment]
    stored = json.dumps(fields, default=_encode)

    # Mistral, for one, rejects ids of any form but ours, so these are kept only if they are named.
    ids = tuple(call["id"] or "" for call in message.tool_calls)
    names_ids = any(id and json.dumps(id) in stored for id in ids)
    others = [block for block in blocks if block.get("type") not in (*_TEXT_AND_CALLS, *_THINKING)]
    return Reasoning(
        model=_identity(endpoint),
        message=stored,
        call_ids=ids if names_ids else (),
        signs_prefix=_is_claude(endpoint),
        tokens=sum(len(json.dumps(b, default=_encode)) for b in others) // _CHARACTERS_A_TOKEN,
    )


def readable_reasoning(message: AIMessage) -> str:
    """Return as much of the reasoning as the provider shows."""
    blocks = [block for block in message.content_blocks if block["type"] == "reasoning"]
    text = "\n".join(filter(None, (block.get("reasoning") for block in blocks)))
    return text or str(message.additional_kwargs.get("reasoning_content") or "")


def with_reasoning(endpoint: Endpoint, prompt: Prompt) -> list[BaseMessage]:
    """Return a prompt's messages, with the reasoning that this model wrote and no other."""
    messages = langchain_messages(prompt, provider_of(endpoint.chat))
    provider_ids: dict[str, str] = {}
    for place, (ours, message) in enumerate(zip(prompt.messages, messages, strict=True)):
        if isinstance(message, ToolMessage):
            message.tool_call_id = provider_ids.get(message.tool_call_id, message.tool_call_id)
        if not (isinstance(message, AIMessage) and ours.calls):
            continue

        provider_ids = {}
        if ours.reasoning and ours.reasoning.model == _identity(endpoint):
            own_ids = [call.id for call in ours.calls]
            provider_ids = dict(zip(own_ids, ours.reasoning.call_ids, strict=False))
            messages[place] = _restored(message, ours.reasoning, provider_ids)
        elif _needs_signatures(endpoint):
            message.additional_kwargs[_SIGNATURES] = {ours.calls[0].id: _NO_SIGNATURE.decode()}
    return messages


def sending_reasoning(chat: BaseChatModel) -> BaseChatModel:
    """Return a model that sends `reasoning_content`. DeepSeek needs it, and its class omits it."""
    if not is_deepseek(chat):
        return chat
    copy = chat.model_copy()
    copy.__class__ = _with_reasoning_content(type(chat))
    return copy


@cache
def _with_reasoning_content(kind: Any) -> Any:
    def payload(self: Any, messages: Sequence[BaseMessage], **kwargs: Any) -> Json:
        request: Json = kind._get_request_payload(self, messages, **kwargs)
        replies = (message for message in messages if isinstance(message, AIMessage))
        for sent in request["messages"]:
            if sent["role"] == "assistant":
                thought = next(replies).additional_kwargs.get("reasoning_content", "")
                sent.setdefault("reasoning_content", thought)
        return request

    members = {"_get_request_payload": payload, "__module__": kind.__module__}
    return type(kind.__name__, (kind,), members)


def _restored(message: AIMessage, reasoning: Reasoning, ids: dict[str, str]) -> AIMessage:
    calls = [{**call, "id": ids.get(call["id"] or "", call["id"])} for call in message.tool_calls]
    fields = json.loads(reasoning.message, object_hook=_decode)
    if "content" not in fields:
        fields["content"] = message.content
        fields["response_metadata"].pop("output_version", None)
    return AIMessage(**fields, tool_calls=calls)


def _is_plain(block: Json) -> bool:
    extras = block.get("extras") or {}
    is_marked = block.get("phase") or "signature" in extras or "phase" in extras
    return block.get("type") in _TEXT_AND_CALLS and not is_marked


def _identity(endpoint: Endpoint) -> str:
    """Name the model and its API. Chat Completions rejects reasoning that Responses wrote."""
    responses = getattr(endpoint.chat, "use_responses_api", None)
    return f"{endpoint.name} (Responses)" if responses else endpoint.name


def _is_claude(endpoint: Endpoint) -> bool:
    # A Bedrock model may be named by an ARN that does not say which it is.
    return provider_of(endpoint.chat) in ("anthropic", "bedrock") or "claude" in endpoint.name


def _needs_signatures(endpoint: Endpoint) -> bool:
    """Say whether calls need a signature, as they do from Gemini 3 on.

    LangChain supplies the stand-in only if the name shows the version.
    """
    is_older = any(version in endpoint.name for version in ("gemini-1", "gemini-2"))
    return provider_of(endpoint.chat) == "gemini" and not is_older


def _encode(value: Any) -> Any:
    if isinstance(value, bytes):  # Bedrock's redacted reasoning.
        return {"__bytes__": base64.b64encode(value).decode()}
    return to_jsonable_python(value, serialize_unknown=True)


def _decode(value: Json) -> Any:
    return base64.b64decode(value["__bytes__"]) if value.keys() == {"__bytes__"} else value

"""Reads a model's message: how it ended, which of its calls are whole, and what it used."""

import json
import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.exceptions import IncompleteStreamError
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.messages import ToolCall as LangChainCall
from langchain_core.messages.ai import add_usage
from langchain_core.messages.tool import ToolCallChunk

from loadplan.core.errors import OverflowedError
from loadplan.core.items import Kind, ToolCall
from loadplan.core.packet import Limits, Packet, Prompt, Reply, Usage
from loadplan.core.values import leaves
from loadplan.models.endpoint import (
    Endpoint,
)
from loadplan.models.providers import always_says_why_it_ended, may_truncate, provider_of
from loadplan.models.wire import read_reasoning, readable_reasoning, sent_name


class Ending(Enum):
    FINISHED = auto()
    NOT_GIVEN = auto()
    OUT_OF_ROOM = auto()
    REFUSED = auto()
    FAILED = auto()
    UNKNOWN = auto()


_REASON_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason")
_REASONS = {
    Ending.FINISHED: "stop tool_call tool_calls function_call tool_use end_turn stop_sequence eos "
    "eos_token complete completed",
    Ending.OUT_OF_ROOM: "length context_exceeded model_length max_tokens max_output_tokens",
    Ending.REFUSED: "refusal content_filter safety",
    Ending.FAILED: "error abort repetition insufficient_system_resource",
}
_ENDINGS = {reason: ending for ending, words in _REASONS.items() for reason in words.split()}

_CACHE_WRITES = ("cache_creation", "ephemeral_5m_input_tokens", "ephemeral_1h_input_tokens")
_LONGEST_REFUSAL = 500
_WRAPPED = re.compile(r"\s*<result>((?:(?!</?result>).)*)</result>\s*", re.DOTALL)

# Tokenizers split text about like this before they merge, so hardly any gives fewer tokens.
_PIECE = re.compile(
    r"[\u3040-\u9fff\uac00-\ud7af]{1,3}|(?:[^\w\r\n]|_)?[^\W\d_]+|\d{1,3}|(?:[^\w\s]|_)+"
)
_LEAST_SHARE_READ = 0.8
_LEAST_LOSS = 50


class StreamedCalls(BaseCallbackHandler):
    """Keeps a stream's raw arguments. LangChain completes JSON that stops short: 400 becomes 4."""

    run_inline = True

    def __init__(self) -> None:
        self.began = False
        self._chunks: list[AIMessageChunk] = []

    def on_chat_model_start(self, *_: Any, **__: Any) -> None:
        self._chunks = []

    def on_llm_new_token(self, token: Any, *, chunk: Any = None, **_: Any) -> None:
        self.began = True
        if calls := getattr(getattr(chunk, "message", None), "tool_call_chunks", None):
            self._chunks.append(AIMessageChunk(content="", tool_call_chunks=calls))

    @property
    def calls(self) -> list[ToolCallChunk]:
        return (AIMessageChunk(content="") + self._chunks).tool_call_chunks


def read_reply(
    endpoint: Endpoint, packet: Packet, message: AIMessage, streamed: Sequence[ToolCallChunk] = ()
) -> Reply:
    """Return the reply, or raise if the server lost part of the request or of the reply."""
    usage = usage_of(message)
    if usage and may_truncate(endpoint.chat):
        _check_all_was_read(endpoint.name, packet.prompt, usage.input_tokens)

    ending, reason = _ending(message)
    if refusal := _refusal(message, ending, reason):
        return refusal.replace(usage=usage)
    if usage and ending is Ending.OUT_OF_ROOM and endpoint.limits.window is None:
        _check_window_had_room(endpoint.name, packet, usage)
    if ending is Ending.NOT_GIVEN and always_says_why_it_ended(endpoint.chat):
        raise IncompleteStreamError("the reply broke off")
    if ending is Ending.FAILED or (ending is Ending.UNKNOWN and message.tool_calls):
        raise IncompleteStreamError(f'the reply ended with "{reason}" and may be incomplete')

    provider, offered = provider_of(endpoint.chat), packet.prompt.tools
    own_names = {sent_name(t["function"]["name"], provider): t["function"]["name"] for t in offered}
    calls = [
        ToolCall(
            id=call["id"] or "",
            name=own_names.get(call["name"], call["name"]),
            args=call["args"],
            error=_doubt(call, streamed, ending, packet.prompt),
        )
        for call in message.tool_calls
    ]
    unreadable = "The arguments are not a JSON object."
    calls += [
        ToolCall(id=call["id"] or "", name=call["name"] or "", args={}, error=unreadable)
        for call in message.invalid_tool_calls
    ]
    reasoning = None if any(call.error for call in calls) else read_reasoning(endpoint, message)
    return Reply(
        text=_unwrapped(str(message.text), packet),
        calls=tuple(calls),
        reasoning=reasoning,
        thinking=readable_reasoning(message) if reasoning else "",
        usage=usage,
        cut_off=ending is Ending.OUT_OF_ROOM,
        message_id=message.id or "",
        cited=tuple(cited_addresses(message)),
    )


def cited_addresses(message: AIMessage) -> list[str]:
    """Return the addresses of the pages that a provider's own tools found for a message."""
    found = [
        block if block["type"] == "server_tool_result" else block.get("annotations")
        for block in message.content_blocks
    ]
    return [url for key, url in leaves(found) if key == "url" and isinstance(url, str)]


def is_paused(message: AIMessage) -> bool:
    """Say whether Claude stopped amid its own tools, and goes on if it is sent its message back."""
    return _ending(message)[1] == "pause_turn"


def continued(paused: AIMessage, rest: AIMessage) -> AIMessage:
    """Return a paused message and what followed it as one, with the usage of both."""

    def blocks(message: AIMessage) -> list[Any]:
        if isinstance(message.content, list):
            return message.content
        return [{"type": "text", "text": message.content}] if message.content else []

    usage = add_usage(paused.usage_metadata, rest.usage_metadata)
    return rest.model_copy(
        update={"content": blocks(paused) + blocks(rest), "usage_metadata": usage}
    )


def _unwrapped(text: str, packet: Packet) -> str:
    """Take off the tag that a small model copies from tool results, unless it was asked for."""
    wrapped = _WRAPPED.fullmatch(text)
    own_words = (Kind.INSTRUCTION, Kind.EXAMPLE, Kind.REQUEST)
    if not wrapped or any("<result" in i.text for i in packet.items if i.kind in own_words):
        return text
    return wrapped[1].strip()


def _ending(message: AIMessage) -> tuple[Ending, str]:
    """Return how the reply ended, and the provider's own word for it."""
    metadata = message.response_metadata
    details = (metadata.get("incomplete_details") or {}).get("reason")
    own = [str(reason) for reason in (details, *map(metadata.get, _REASON_KEYS)) if reason]
    reasons = [reason for reason in (metadata.get("normalized_finish_reason"), *own) if reason]
    if not reasons:
        return Ending.NOT_GIVEN, ""

    known = (ending for reason in reasons if (ending := _known_ending(reason)))
    return next(known, Ending.UNKNOWN), (own or reasons)[0]


def _known_ending(reason: str) -> Ending | None:
    # LangChain joins the words if several chunks of a stream each give one.
    repeated = re.fullmatch(r"(.+?)\1*", reason.lower())
    return _ENDINGS.get(repeated[1]) if repeated else None


def _refusal(message: AIMessage, ending: Ending, reason: str) -> Reply | None:
    blocks = [block for block in message.content_blocks if block["type"] == "refusal"]
    said = [message.additional_kwargs.get("refusal"), *(block.get("refusal") for block in blocks)]
    blocked = (message.response_metadata.get("prompt_feedback") or {}).get("block_reason")
    if not (ending is Ending.REFUSED or blocks or any(said) or blocked):
        return None

    if blocked:
        reason = str(getattr(blocked, "name", blocked))
    elif _known_ending(reason) in (Ending.FINISHED, None) and (any(said) or reason == "stop"):
        reason = "refusal"
    # A guardrail puts its message in the text. After any other filter, text is half a reply.
    if reason == "guardrail_intervened":
        said.append(message.text)

    words = " ".join(next(filter(None, said), "").split())[:_LONGEST_REFUSAL]
    return Reply(refusal=reason or "refusal", refusal_text=words)


def _doubt(
    call: LangChainCall, streamed: Sequence[ToolCallChunk], ending: Ending, prompt: Prompt
) -> str:
    """Say why a call must not run, if its arguments may not be all that the model meant."""
    if ending is Ending.OUT_OF_ROOM:
        return "The reply was cut off, so the arguments may be incomplete."

    same = (each for each in streamed if (each["id"], each["name"]) == (call["id"], call["name"]))
    raw = [each["args"] for each in same]
    never_began = ending is Ending.NOT_GIVEN and not all(raw) and _has_parameters(call, prompt)
    if never_began or not all(_is_json(arguments) for arguments in raw if arguments):
        return "The arguments stopped short of a whole JSON object."
    return ""


def _is_json(text: str) -> bool:
    try:
        json.loads(text, strict=False)
    except ValueError:
        return False
    return True


def _has_parameters(call: LangChainCall, prompt: Prompt) -> bool:
    functions = (tool["function"] for tool in prompt.tools)
    return any(
        function["name"] == call["name"] and function.get("parameters", {}).get("properties")
        for function in functions
    )


def usage_of(message: AIMessage) -> Usage | None:
    usage = message.usage_metadata
    # A reply from LangChain's cache may have a usage that holds only its cost.
    if not usage or not usage.get("input_tokens"):
        return None

    def total(details: Any, *names: str) -> int:
        # OpenAI puts the service tier before the name, as in flex_cache_read.
        return sum(tokens or 0 for key, tokens in (details or {}).items() if key.endswith(names))

    inputs = usage.get("input_token_details")
    return Usage(
        input_tokens=usage["input_tokens"],
        # Some servers count reasoning in the total only, and bill it all the same.
        output_tokens=max(usage["output_tokens"], usage["total_tokens"] - usage["input_tokens"]),
        cached_tokens=total(inputs, "cache_read"),
        cache_write_tokens=total(inputs, *_CACHE_WRITES),
        reasoning_tokens=total(usage.get("output_token_details"), "reasoning"),
    )


def _check_all_was_read(model: str, prompt: Prompt, reported: int) -> None:
    """Raise an overflow if the server read fewer tokens than the request must have had.

    The bound is low, since an honest tokenizer may count half of what ours does.
    """
    texts = [message.content for message in prompt.messages]
    texts += [tool["function"].get("description", "") for tool in prompt.tools]
    least = sum(len(_PIECE.findall(text)) for text in texts)

    if reported < min(least * _LEAST_SHARE_READ, least - _LEAST_LOSS):
        raise OverflowedError(
            f"{model} read {reported} tokens of a request that has at least {least}, so the server "
            "dropped part of it. Raise the server's window, and set model.window to match."
        )


def _check_window_had_room(model: str, packet: Packet, usage: Usage) -> None:
    """Raise an overflow if a reply was cut off early because request and reply filled the window.

    A server that is sent no limit gives the reply what is left. Windows are round numbers, so a
    round total tells that from a limit of the server's own on a reply.
    """
    total = usage.input_tokens + usage.output_tokens
    is_round = total % 1000 == 0 or total % 1024 in (0, 1023)  # llama.cpp stops one short.
    if is_round and usage.output_tokens < min(packet.max_output_tokens, total // 4):
        raise OverflowedError(
            f"The request left {model} too little of its {total} tokens for a reply. "
            "Set model.window in the policy.",
            window=total,
        )


def out_of_room(limits: Limits, reserve: int, reply: Reply) -> str:
    """Say that a reply was cut off, and name the setting that gives it more room."""
    setting = "budget.output_reserve in the policy"
    if limits.output_setting and limits.output and limits.output <= reserve:
        setting = f"the model's {limits.output_setting}"

    size = f" at {reply.usage.output_tokens} tokens" if reply.usage else ""
    return f"The reply ran out of room{size}, reasoning included. Raise {setting}."

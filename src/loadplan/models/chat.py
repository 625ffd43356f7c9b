"""The one adapter from any LangChain chat model to the `Model` protocol."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import ensure_config, merge_configs
from langchain_core.utils.function_calling import convert_to_openai_tool

from loadplan.core.errors import LoadplanError
from loadplan.core.items import ToolCall
from loadplan.core.packet import Counter, Limits, Packet, Reply, Usage
from loadplan.models.failures import diagnose
from loadplan.models.limits import limits_of
from loadplan.models.wire import langchain_messages

_ATTEMPTS = 3
_FIRST_WAIT = 0.5
_LONGEST_WAIT = 30.0

_DRAFT = RunnableConfig(tags=["draft"], metadata={"draft": True})
"""Streamed tokens have not been through the answer's checks."""

# Each provider has its own word for these.
_LIMIT_FIELDS = ("max_tokens", "max_output_tokens", "max_new_tokens", "num_predict")
_FINISH_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason")
_OUT_OF_TOKENS = {"length", "model_length", "max_tokens", "max_output_tokens"}


class ToolChat(BaseChatModel):
    """A chat model of ours. Its tools reach `_generate` and `_stream` in OpenAI's shape."""

    model: str
    max_tokens: int | None = None

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Runnable[Any, AIMessage]:
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools], **kwargs)


@dataclass(frozen=True)
class ChatAdapter:
    name: str
    chat: BaseChatModel
    counter: Counter
    find_window: Callable[[], int | None] | None = None
    window: int | None = None

    @property
    def takes_tools(self) -> bool:
        return type(self.chat).bind_tools is not BaseChatModel.bind_tools

    @property
    def takes_images(self) -> bool:
        return bool((self.chat.profile or {}).get("image_inputs"))

    @property
    def limits(self) -> Limits:
        window = self.window or (self.find_window() if self.find_window else None)
        return limits_of(dict(self.chat), self.chat.profile or {}, window)

    def complete(self, packet: Packet) -> Reply:
        attempts = count(1)
        while True:
            attempt = next(attempts)
            try:
                return _reply(self._call(packet))
            except LoadplanError:
                raise
            except Exception as error:
                failure = diagnose(self.name, error)

                wait = failure.retry_after
                if wait is None:
                    wait = _FIRST_WAIT * 2 ** (attempt - 1) * random.uniform(0.75, 1.25)
                if not failure.passing or attempt == _ATTEMPTS or wait > _LONGEST_WAIT:
                    raise failure.error from error
                time.sleep(wait)

    def _call(self, packet: Packet) -> AIMessage:
        chat = _limited(self.chat, packet.max_output_tokens)

        runnable: Runnable[Any, AIMessage] = chat
        if packet.prompt.tools and self.takes_tools:
            runnable = chat.bind_tools(list(packet.prompt.tools))

        config = merge_configs(ensure_config(), _DRAFT)
        return runnable.invoke(langchain_messages(packet.prompt), config)


def _limited(chat: BaseChatModel, max_tokens: int) -> BaseChatModel:
    """Return a copy that keeps to the output reserve, if the model has such a setting."""
    field = next((name for name in _LIMIT_FIELDS if name in type(chat).model_fields), None)
    if field is None:
        return chat

    own_limit = getattr(chat, field)
    if own_limit and own_limit > 0:
        max_tokens = min(max_tokens, own_limit)
    return chat.model_copy(update={field: max_tokens})


def _reply(message: AIMessage) -> Reply:
    cut_off = _cut_off(message)

    # LangChain completes streamed JSON that stops short, so an amount of 400 could become 4.
    doubt = "The reply was cut off, so the arguments may be incomplete." if cut_off else ""
    calls = [
        ToolCall(id=call["id"] or "", name=call["name"], args=call["args"], error=doubt)
        for call in message.tool_calls
    ]

    unreadable = "The arguments are not a JSON object."
    calls += [
        ToolCall(id=call["id"] or "", name=call["name"] or "", args={}, error=unreadable)
        for call in message.invalid_tool_calls
    ]
    return Reply(text=str(message.text), calls=tuple(calls), usage=_usage(message), cut_off=cut_off)


def _usage(message: AIMessage) -> Usage | None:
    usage = message.usage_metadata
    if not usage or not usage["input_tokens"]:
        return None
    return Usage(
        input_tokens=usage["input_tokens"],
        output_tokens=usage["output_tokens"],
        cached_tokens=usage.get("input_token_details", {}).get("cache_read") or 0,
    )


def _cut_off(message: AIMessage) -> bool:
    metadata = message.response_metadata
    reasons = [metadata.get(key) for key in _FINISH_KEYS]
    reasons.append((metadata.get("incomplete_details") or {}).get("reason"))
    return any(str(reason).lower() in _OUT_OF_TOKENS for reason in reasons)

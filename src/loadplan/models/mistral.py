"""`mistral:NAME`: Mistral's hosted chat models and embedders, through its own SDK."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from langchain_core.exceptions import ModelAPIError
from langchain_core.language_models import ModelProfile
from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    BaseMessage,
    InvalidToolCall,
    ToolCall,
    UsageMetadata,
    convert_to_openai_messages,
)
from langchain_core.messages.tool import (
    ToolCallChunk,
    invalid_tool_call,
    tool_call,
    tool_call_chunk,
)
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from pydantic import SecretStr

from loadplan.core.errors import ModelSetupError, OutageError, needing
from loadplan.core.values import Json
from loadplan.models.chat import ToolChat
from loadplan.models.encoders import rough_token_starts
from loadplan.models.failures import diagnose

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


_EMBEDDING_SECONDS = 60
_RETRY_MILLISECONDS = 60_000
_TEXTS_A_REQUEST = 16


class MistralChat(ToolChat):
    api_key: SecretStr
    server_url: str | None = None
    timeout: float
    require_finish_signal: bool | None = True
    model_kwargs: Json = {}
    """Further arguments of the SDK's call, such as `temperature`."""

    @classmethod
    def from_env(cls, model: str, timeout: float, settings: Json | None = None) -> Self:
        if not model:
            raise ModelSetupError('"mistral:" needs a name, as in mistral:mistral-small-latest.')

        with needing("mistral", f"mistral:{model}", ModelSetupError):
            import mistralai  # noqa: F401

        settings = dict(settings or {})
        key = settings.pop("api_key", os.environ.get("MISTRAL_API_KEY", "")).strip()
        if not key:
            raise ModelSetupError(
                f"mistral:{model} needs a key. Set MISTRAL_API_KEY, or choose a local model: "
                "reader or hf:."
            )

        # The SDK adds /v1 itself, though other clients want it given.
        url = settings.pop("base_url", os.environ.get("MISTRAL_SERVER_URL", ""))
        return cls(
            model=model,
            api_key=SecretStr(key),
            server_url=url.rstrip("/").removesuffix("/v1") or None,
            timeout=settings.pop("timeout", timeout),
            model_kwargs=settings,
        )

    def _resolve_model_profile(self) -> ModelProfile | None:
        from langchain_mistralai import ChatMistralAI

        return ChatMistralAI(model_name=self.model, api_key=self.api_key).profile

    @property
    def _llm_type(self) -> str:
        return "mistral"

    def _generate(self, messages: list[BaseMessage], *_: Any, **kwargs: Any) -> ChatResult:
        with self.client() as client:
            response = client.chat.complete(**self._request(messages, kwargs))

        choice = response.choices[0]
        calls, unreadable = _parsed(_calls(choice.message))
        message = AIMessage(
            _text(choice.message.content),
            additional_kwargs=_thinking(choice.message.content),
            tool_calls=calls,
            invalid_tool_calls=unreadable,
            usage_metadata=_usage(response.usage),
            response_metadata=_finish(choice.finish_reason),
        )
        return ChatResult(generations=[ChatGeneration(message=message)])

    def _stream(
        self, messages: list[BaseMessage], *_: Any, **kwargs: Any
    ) -> Iterator[ChatGenerationChunk]:
        request = self._request(messages, kwargs)
        with self.client() as client, client.chat.stream(**request) as events:
            for event in events:
                chunk = AIMessageChunk(content="")
                for choice in event.data.choices:
                    chunk = AIMessageChunk(
                        content=_text(choice.delta.content),
                        additional_kwargs=_thinking(choice.delta.content),
                        tool_call_chunks=_calls(choice.delta),
                        response_metadata=_finish(choice.finish_reason),
                    )
                chunk.usage_metadata = _usage(event.data.usage)
                yield ChatGenerationChunk(message=chunk)

    @contextmanager
    def client(self, **options: Any) -> Iterator[Any]:
        """Give a client for one call, so that an agent holds no socket and needs no closing."""
        from mistralai.client import Mistral

        key = self.api_key.get_secret_value()
        options |= {"server_url": self.server_url, "timeout_ms": int(self.timeout * 1000)}
        with Mistral(api_key=key, **options) as client:
            yield client

    def _request(self, messages: list[BaseMessage], bound: Json) -> Json:
        request = {"model": self.model, "messages": list(map(_sent, messages))}
        optional = {name: bound.get(name) for name in ("tools", "tool_choice", "response_format")}
        optional["max_tokens"] = self.max_tokens
        return request | self.model_kwargs | {name: v for name, v in optional.items() if v}


def _text(content: Any) -> str:
    """Return the text of a content, which is a string or a list of chunks of several kinds."""
    if isinstance(content, list):
        return "".join(chunk.text for chunk in content if chunk.type == "text")
    return content or ""


def _thinking(content: Any) -> Json:
    chunks = content if isinstance(content, list) else []
    text = "".join(_text(chunk.thinking) for chunk in chunks if chunk.type == "thinking")
    return {"reasoning_content": text} if text else {}


def _sent(message: BaseMessage) -> Json:
    [sent] = convert_to_openai_messages([message])
    if thought := message.additional_kwargs.get("reasoning_content"):
        said = [{"type": "text", "text": message.text}] if message.text else []
        thinking = {"type": "thinking", "thinking": [{"type": "text", "text": thought}]}
        sent["content"] = [thinking, *said]
    return sent


def _calls(message: Any) -> list[ToolCallChunk]:
    calls = []
    for call in message.tool_calls or ():
        arguments = call.function.arguments
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        calls.append(
            tool_call_chunk(name=call.function.name, args=text, id=call.id, index=call.index)
        )
    return calls


def _parsed(chunks: list[ToolCallChunk]) -> tuple[list[ToolCall], list[InvalidToolCall]]:
    calls, unreadable = [], []
    for chunk in chunks:
        try:
            arguments = json.loads(chunk["args"] or "{}")
        except ValueError:
            arguments = None

        if isinstance(arguments, dict):
            calls.append(tool_call(name=chunk["name"] or "", args=arguments, id=chunk["id"]))
        else:
            unreadable.append(
                invalid_tool_call(name=chunk["name"], args=chunk["args"], id=chunk["id"])
            )
    return calls, unreadable


def _finish(reason: str | None) -> Json:
    if reason == "error":
        raise ModelAPIError("the server failed part of the way through the reply")
    return {"finish_reason": reason} if reason else {}


def _usage(usage: Any) -> UsageMetadata | None:
    if not usage:
        return None

    details = usage.model_dump().get("prompt_tokens_details") or {}
    return UsageMetadata(
        input_tokens=usage.prompt_tokens or 0,
        output_tokens=usage.completion_tokens or 0,
        total_tokens=usage.total_tokens or 0,
        input_token_details={"cache_read": details.get("cached_tokens") or 0},
    )


class MistralEmbedder:
    limit = 256
    prompts: dict[str, str] = {}

    def __init__(self, model: str) -> None:
        self._model = model

    def token_starts(self, text: str) -> list[int]:
        # The model reads 8,000 tokens, far more than a passage holds, so a rough count will do.
        return rough_token_starts(text)

    def run(self, inputs: Sequence[str]) -> "NDArray[np.float32]":
        account = MistralChat.from_env(self._model, _EMBEDDING_SECONDS)

        import numpy as np
        from mistralai.client.utils import BackoffStrategy, RetryConfig

        backoff = BackoffStrategy(500, 10_000, 2, _RETRY_MILLISECONDS)
        retries = RetryConfig("backoff", backoff, retry_connection_errors=False)
        rows = []
        try:
            with account.client(retry_config=retries) as client:
                for first in range(0, len(inputs), _TEXTS_A_REQUEST):
                    texts = list(inputs[first : first + _TEXTS_A_REQUEST])
                    reply = client.embeddings.create(model=self._model, inputs=texts)
                    by_index = {each.index: each.embedding for each in reply.data}
                    rows += [by_index[index] for index in range(len(texts))]
        except Exception as error:
            failure = diagnose(f"mistral:{self._model}", error).error
            if isinstance(failure, OutageError):
                cause = str(failure).rpartition(". ")[0]
                failure = OutageError(f"{cause}. Try again: what was stored is kept.")
            raise failure from error
        return np.array(rows, dtype=np.float32)

"""`hf:NAME`: a local Hugging Face chat model with tool calls, as a LangChain chat model."""

import re
import secrets
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.messages import (
    AIMessageChunk,
    BaseMessage,
    convert_to_openai_messages,
)
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import ChatGenerationChunk, ChatResult

from loadplan.core.errors import OverflowedError
from loadplan.core.values import Json
from loadplan.local.decoder import Tally, load_decoder
from loadplan.local.hub import loading
from loadplan.local.template import load_template
from loadplan.local.tool_format import read_call, reply_grammar
from loadplan.models.chat import ToolChat

_HANDLE = re.compile(r"<(?:source|result)>\[(S\d+)\]")


class LocalChat(ToolChat):
    @property
    def _llm_type(self) -> str:
        return "huggingface-local"

    def find_window(self) -> int:
        return window_of(self.model)

    def _generate(self, messages: list[BaseMessage], *_: Any, **kwargs: Any) -> ChatResult:
        return generate_from_stream(self._stream(messages, **kwargs))

    def _stream(
        self, messages: list[BaseMessage], *_: Any, **kwargs: Any
    ) -> Iterator[ChatGenerationChunk]:
        tools: list[Json] = kwargs.get("tools", [])
        request: list[Json] = convert_to_openai_messages(messages)
        prompt = load_template(self.model).encode(request, tools, own_tools=False)
        limit = self._output_limit(len(prompt))

        grammar = reply_grammar(tools, _handles(request))
        tally = Tally()
        parts = load_decoder(self.model).decode(prompt, grammar, limit, tally)

        opening = next(filter(None, parts), "")

        # The grammar lets nothing but a call begin with an angle bracket.
        if opening.startswith("<"):
            text = opening + "".join(parts)
            if not tally.cut_off:
                name, arguments = read_call(text)
                call = tool_call_chunk(name=name, args=arguments, id=secrets.token_hex(5)[:9])
                message = AIMessageChunk(content="", tool_call_chunks=[call])
                yield ChatGenerationChunk(message=message)
        else:
            for part in filter(None, chain([opening], parts)):
                yield ChatGenerationChunk(message=AIMessageChunk(content=part))

        yield _last_chunk(len(prompt), tally)

    def _output_limit(self, input_tokens: int) -> int:
        window = window_of(self.model)
        room = window - input_tokens
        if room <= 0:
            raise OverflowedError(
                f"The request has {input_tokens} tokens, and hf:{self.model} takes {window}. "
                "Lower budget.max_input_tokens."
            )
        return min(self.max_tokens or room, room)


def _handles(messages: list[Json]) -> list[str]:
    data = (message["content"] for message in messages if message["role"] in ("user", "tool"))
    return list(dict.fromkeys(handle for text in data for handle in _HANDLE.findall(text)))


def _last_chunk(input_tokens: int, tally: Tally) -> ChatGenerationChunk:
    message = AIMessageChunk(
        content="",
        response_metadata={"finish_reason": "length" if tally.cut_off else "stop"},
        usage_metadata={
            "input_tokens": input_tokens,
            "output_tokens": tally.output_tokens,
            "total_tokens": input_tokens + tally.output_tokens,
            "input_token_details": {"cache_read": tally.cached_tokens},
        },
    )
    return ChatGenerationChunk(message=message)


@cache
def window_of(name: str) -> int:
    with loading(name) as source:
        from transformers import AutoConfig

        return int(AutoConfig.from_pretrained(source).get_text_config().max_position_embeddings)

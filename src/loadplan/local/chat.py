"""`hf:NAME`: a local Hugging Face chat model, decoded greedily under a grammar."""

import codecs
import re
import secrets
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from threading import Lock
from typing import Any

from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.messages import (
    AIMessageChunk,
    BaseMessage,
    convert_to_openai_messages,
)
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import ChatGenerationChunk, ChatResult

from loadplan.core.caching import register
from loadplan.core.errors import ModelSetupError, OverflowedError
from loadplan.core.values import Json
from loadplan.local.hub import loading
from loadplan.local.template import load_template
from loadplan.local.tool_format import read_call, reply_grammar
from loadplan.models.chat import ToolChat

_HANDLE = re.compile(r"<(?:source|result)>\[(S\d+)\]")


@dataclass
class Tally:
    """Filled in as decoding goes."""

    cached_tokens: int = 0
    output_tokens: int = 0
    cut_off: bool = False


class Decoder:
    def __init__(self, network: Any, tokenizer: Any) -> None:
        from llguidance.hf import from_tokenizer

        stops = network.generation_config.eos_token_id or tokenizer.eos_token_id
        self._stops = stops if isinstance(stops, list) else [stops]
        self._vocabulary = from_tokenizer(tokenizer, network.config.vocab_size, self._stops)
        self._network = network

        self._lock = Lock()
        self._cache: Any = None
        self._cached: list[int] = []
        register(self)

    def clear(self) -> None:
        """Drop the last request. A reply that is being decoded has replaced it already."""
        if self._lock.acquire(blocking=False):
            self._cache, self._cached = None, []
            self._lock.release()

    def decode(
        self, prompt: list[int], grammar: str, limit: int, tally: Tally
    ) -> Generator[str, None, None]:
        """Yield the reply's text, a token or a forced run of tokens at a time."""
        from llguidance import LLMatcher

        matcher = LLMatcher(self._vocabulary, grammar, log_level=0)
        if matcher.is_error():
            cause = matcher.get_error().splitlines()[0]
            raise ModelSetupError(f"A tool's schema cannot be decoded: {cause}. Simplify it.")

        # A character's bytes can be spread over several tokens.
        characters = codecs.getincrementaldecoder("utf-8")(errors="replace")

        with self._lock:
            tally.cached_tokens = self._rewind(prompt)
            unread = prompt[tally.cached_tokens :]

            while not matcher.is_stopped():
                if tally.output_tokens >= limit:
                    tally.cut_off = True
                    return

                # What the grammar forces costs no pass through the network of its own.
                tokens = matcher.compute_ff_tokens()[: limit - tally.output_tokens]
                if not tokens:
                    tokens = [self._best(unread, matcher.compute_logit_bias())]
                    unread = []
                if tokens[0] in self._stops:
                    return

                matcher.consume_tokens(tokens)
                unread = [*unread, *tokens]
                tally.output_tokens += len(tokens)
                yield characters.decode(self._vocabulary.decode_bytes(tokens))

    def _rewind(self, prompt: list[int]) -> int:
        """Cut the cache back to what it shares with the prompt, and return that length."""
        from transformers import DynamicCache

        shared = 0
        for old, new in zip(self._cached, prompt[:-1], strict=False):
            if old != new:
                break
            shared += 1

        # A sliding window has already forgotten what a rewind would need.
        if not shared or any(self._cache.is_sliding):
            self._cache, self._cached = DynamicCache(config=self._network.config), []
            return 0

        if shared < len(self._cached):
            self._cache.crop(shared - len(self._cached))
        self._cached = prompt[:shared]
        return shared

    def _best(self, unread: list[int], allowed: bytes) -> int:
        import torch

        # If the pass is interrupted, the half-written cache must not be used again.
        read, self._cached = self._cached, []
        with torch.inference_mode():
            tokens = torch.tensor([unread], device=self._network.device)
            output = self._network(tokens, cache=self._cache, logits_to_keep=1)
        self._cached = [*read, *unread]

        banned = torch.frombuffer(bytearray(allowed), dtype=torch.uint8) == 0
        return int(output.logits[0, -1].cpu().masked_fill(banned, -torch.inf).argmax())


@cache
def load_decoder(name: str) -> Decoder:
    tokenizer = load_template(name).tokenizer
    with loading(name) as source:
        from transformers import AutoModelForCausalLM

        device, dtype = _hardware()
        network = AutoModelForCausalLM.from_pretrained(source, dtype=dtype)
    try:
        return Decoder(network.to(device).eval(), tokenizer)
    except RuntimeError as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise ModelSetupError(
            f'Model "{name}" cannot be put on the {device} device: {cause}. Choose a smaller model.'
        ) from error


def _hardware() -> tuple[Any, Any]:
    """Return the GPU if there is one, or else the CPU, and the number format that suits it."""
    import torch

    if gpu := torch.accelerator.current_accelerator(check_available=True):
        has_bf16 = gpu.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        return gpu, torch.bfloat16 if has_bf16 else torch.float16

    # Without its own instructions, bf16 is emulated and slower than fp32.
    native = torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
    return torch.device("cpu"), torch.bfloat16 if native else torch.float32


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

"""Greedy decoding under a grammar, reusing the key-value cache of the last request's prefix."""

import codecs
from collections.abc import Generator
from dataclasses import dataclass
from functools import cache
from threading import Lock
from typing import Any

from loadplan.core.caching import register
from loadplan.core.errors import ModelSetupError
from loadplan.local.hub import loading
from loadplan.local.template import load_template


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

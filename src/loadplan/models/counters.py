"""Token counters: Mistral's tekken and tiktoken."""

import json
from base64 import b64encode
from binascii import a2b_base64
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from loadplan.core.caching import text_cache
from loadplan.core.errors import ModelSetupError, did_you_mean
from loadplan.core.packet import Counter, Message, Prompt
from loadplan.core.record import remembered
from loadplan.models.wire import openai_message, openai_messages

TEKKEN = "mistral:tekken-v3"

_CACHED_CHARACTERS = 16_000_000
_SAFE_LENGTH = 20_000
"""Characters that tiktoken's pattern can always take, even if all of them are spaces."""

_BUNDLED_FILE = "data/tekken_240718.json"
_BUNDLED_SPECIAL_TOKENS = 1000

_FRAME_TOKENS = 3
"""What OpenAI adds to each message, and to start the reply."""


def named_counter(spec: str) -> Counter:
    """Return the tekken or tiktoken counter of this name. Nothing is loaded yet."""
    family, _, name = spec.partition(":")
    if spec == TEKKEN:
        return TekkenCounter()
    if family == "tiktoken":
        return TiktokenCounter(_encoding_name(name))

    path = Path(spec).expanduser()
    if path.is_file() and "tekken" in path.name:
        return TekkenCounter(name=spec, file=str(path.resolve()))

    raise ModelSetupError(
        f'Unknown tokenizer "{spec}". Use {TEKKEN}, tiktoken:NAME, hf:NAME, or the path of a '
        f"tekken.json or a Hugging Face tokenizer.json.{did_you_mean(spec, [TEKKEN])}"
    )


@dataclass(frozen=True)
class TekkenCounter:
    """Counts as mistral-common does. For a model with another tokenizer, that is an estimate."""

    name: str = TEKKEN
    exact: bool = True
    file: str | None = None

    def count(self, prompt: Prompt) -> int:
        if not self.exact:  # Another model's template is as well estimated without this one.
            return _framed(prompt, self)

        from mistral_common.protocol.instruct.request import ChatCompletionRequest

        # The templates of 2024 have no place for text beside a call.
        messages = openai_messages(prompt)
        beside = [each.pop("content") for each in messages if "tool_calls" in each]

        request = ChatCompletionRequest.from_openai(messages, tools=list(prompt.tools) or None)
        tekken = _load_tekken(self.file)
        instruct = tekken.normalizer.from_chat_completion_request(request)
        tokens = len(tekken.template.encode_instruct(instruct).tokens)
        return tokens + sum(map(self.count_text, beside))

    def count_text(self, text: str) -> int:
        return (_load_tekken(self.file).length if self.file else _bundled_length())(text)


ESTIMATE = TekkenCounter(exact=False)
"""For a model whose own tokenizer is not at hand. It comes with mistral-common."""


@dataclass(frozen=True)
class TiktokenCounter:
    """OpenAI does not publish its chat framing, so a request's count is an estimate."""

    encoding: str
    exact: bool = False

    @property
    def name(self) -> str:
        return f"tiktoken:{self.encoding}"

    def count(self, prompt: Prompt) -> int:
        return _framed(prompt, self)

    def count_text(self, text: str) -> int:
        return _load_tiktoken(self.encoding)(text)


def _framed(prompt: Prompt, counter: Counter) -> int:
    """Count a request's texts, with a fixed frame round each message."""
    messages = sum([_framed_message(message, counter) for message in prompt.messages])
    return _FRAME_TOKENS + messages + sum(_value(tool, counter) for tool in prompt.tools)


@remembered
def _framed_message(message: Message, counter: Counter) -> int:
    return _FRAME_TOKENS + sum(_value(each, counter) for each in openai_message(message).values())


def _value(value: Any, counter: Counter) -> int:
    is_text = isinstance(value, str)
    return counter.count_text(value if is_text else json.dumps(value, ensure_ascii=False))


class OpenAICounter:
    """An OpenAI model's default: its vocabulary if that can be fetched, or else tekken, by name."""

    exact = False

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding

    @cached_property
    def _counter(self) -> Counter:
        return TiktokenCounter(self._encoding) if _can_fetch(self._encoding) else ESTIMATE

    @property
    def name(self) -> str:
        return self._counter.name

    def count(self, prompt: Prompt) -> int:
        return self._counter.count(prompt)

    def count_text(self, text: str) -> int:
        return self._counter.count_text(text)


def _measure(encode: Callable[[str], list[int]]) -> Callable[[str], int]:
    """Return a text's length in tokens, remembered: most of a request was in the last one."""

    def length(text: str) -> int:
        try:
            return len(encode(text))
        except ValueError:  # A huge run of whitespace overflows the pattern's stack.
            starts = range(0, len(text), _SAFE_LENGTH)
            return sum(len(encode(text[start : start + _SAFE_LENGTH])) for start in starts)

    return text_cache(_CACHED_CHARACTERS)(length)


class _LengthsOnly:
    """Stands in for the vocabulary under mistral-common's template, which only joins tokens."""

    def __init__(self, vocabulary: Any, length: Callable[[str], int]) -> None:
        self._vocabulary = vocabulary
        self._length = length

    def encode(self, s: str, bos: bool, eos: bool) -> list[int]:
        return [0] * (self._length(s) + bos + eos)

    def decode(self, *_args: Any, **_kwargs: Any) -> str:
        return ""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._vocabulary, name)


@dataclass(frozen=True)
class _Tekken:
    normalizer: Any
    template: Any
    length: Callable[[str], int]


@cache
def _load_tekken(file: str | None) -> _Tekken:
    from mistral_common.protocol.instruct.normalize import get_normalizer

    template = _template_in(file) if file else _bundled_template()
    vocabulary = template.tokenizer
    own_length = _measure(lambda text: vocabulary.encode(text, bos=False, eos=False))
    length = own_length if file else _bundled_length()
    template.tokenizer = _LengthsOnly(vocabulary, length)

    normalizer = get_normalizer(vocabulary.version, vocabulary.model_settings_builder)
    return _Tekken(normalizer, template, length)


def _template_in(file: str) -> Any:
    from mistral_common.tokens.tokenizers.mistral import MistralTokenizer

    try:
        return MistralTokenizer.from_file(file).instruct_tokenizer
    except Exception as error:
        raise ModelSetupError(
            f"{file}: not a tekken tokenizer ({type(error).__name__}). Use the model's tekken.json."
        ) from error


def _bundled_template() -> Any:
    """Return tekken v3's template with the least vocabulary that it accepts."""
    from mistral_common.tokens.tokenizers.base import TokenizerVersion
    from mistral_common.tokens.tokenizers.instruct import InstructTokenizerV3
    from mistral_common.tokens.tokenizers.tekken import Tekkenizer

    controls, size = list(Tekkenizer.DEPRECATED_SPECIAL_TOKENS), _BUNDLED_SPECIAL_TOKENS
    single_bytes: Any = [
        {"rank": byte, "token_bytes": b64encode(bytes([byte])).decode(), "token_str": None}
        for byte in range(256)
    ]
    vocabulary = Tekkenizer(single_bytes, controls, ".", size + 256, size, TokenizerVersion.v3)
    return InstructTokenizerV3(vocabulary)


@cache
def _bundled_length() -> Callable[[str], int]:
    """Read mistral-common's own vocabulary, in a quarter of the time that its loader takes."""
    import tiktoken

    package = find_spec("mistral_common")
    assert package
    assert package.origin
    saved = from_json((Path(package.origin).parent / _BUNDLED_FILE).read_bytes())

    used = saved["vocab"][: saved["config"]["default_vocab_size"] - _BUNDLED_SPECIAL_TOKENS]
    ranks = {a2b_base64(token["token_bytes"]): token["rank"] for token in used}
    encoding = tiktoken.Encoding(
        TEKKEN, pat_str=saved["config"]["pattern"], mergeable_ranks=ranks, special_tokens={}
    )
    return _measure(encoding.encode)


def _encoding_name(name: str) -> str:
    """Accept the name of an encoding or of an OpenAI model."""
    import tiktoken

    known = tiktoken.list_encoding_names()
    if name in known:
        return name
    try:
        return tiktoken.encoding_name_for_model(name)
    except KeyError:
        hint = did_you_mean(name, known) or " Name one such as o200k_base."
        raise ModelSetupError(f'Unknown tiktoken encoding "{name}".{hint}') from None


@cache
def _load_tiktoken(name: str) -> Callable[[str], int]:
    import tiktoken

    try:
        encoding = tiktoken.get_encoding(name)
    except (OSError, ValueError) as error:
        raise ModelSetupError(
            f'Tokenizer "tiktoken:{name}" could not be downloaded ({type(error).__name__}). '
            f'Put its vocabulary in $TIKTOKEN_CACHE_DIR, or set budget.tokenizer = "{TEKKEN}".'
        ) from error
    return _measure(lambda text: encoding.encode(text, disallowed_special=()))


@cache
def _can_fetch(encoding: str) -> bool:
    try:
        _load_tiktoken(encoding)
    except ModelSetupError:
        return False
    return True

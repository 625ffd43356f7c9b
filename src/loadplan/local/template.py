"""Turns messages into a Hugging Face model's tokens, keeping control-token text plain."""

import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from loadplan.core.errors import ModelSetupError
from loadplan.core.packet import Prompt
from loadplan.core.values import Json
from loadplan.local.hub import loading
from loadplan.local.tool_format import without_tool_roles
from loadplan.models.wire import openai_messages

_SEAM = secrets.token_hex(16)
"""Put inside control-token text. The two sides are encoded apart, so no control token forms."""


@dataclass(frozen=True)
class TemplateCounter:
    """Counts what a Hugging Face chat template renders."""

    model: str
    own_tools: bool = True
    """Let the template show tools in its own way if it has one, as a server would."""
    exact: bool = True

    @property
    def name(self) -> str:
        return f"hf:{self.model}"

    def count(self, prompt: Prompt) -> int:
        template = load_template(self.model)
        return len(template.encode(openai_messages(prompt), prompt.tools, self.own_tools))

    def count_text(self, text: str) -> int:
        return len(load_template(self.model).encode_text(text))


class Template:
    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer

        added = tokenizer.added_tokens_decoder.values()
        controls = [token.content for token in added if token.special or token.content[0] in "<["]
        starts = [f"{re.escape(text[0])}(?={re.escape(text[1:])})" for text in controls if text[1:]]
        self._control_start = re.compile("|".join(starts) or "(?!)")

        self._shows_tools = "tools" in str(tokenizer.chat_template)

    def encode(self, messages: list[Json], tools: Sequence[Json], own_tools: bool) -> list[int]:
        """Encode a request in OpenAI's shape, up to the start of the reply."""
        if own_tools and self._shows_tools:
            messages = [_with_parsed_arguments(message) for message in messages]
        else:
            messages, tools = without_tool_roles(messages, tools), ()

        rendered = self._render(self._seamed(messages), self._seamed(list(tools)))
        return self._encode_seamed(rendered)

    def encode_text(self, text: str) -> list[int]:
        return self._encode_seamed(self._seamed(text))

    def _render(self, messages: list[Json], tools: list[Json]) -> str:
        from jinja2 import TemplateError

        try:
            rendered: str = self.tokenizer.apply_chat_template(
                messages, tools=tools or None, add_generation_prompt=True, tokenize=False
            )
        except TemplateError as error:
            if messages[0]["role"] != "system" or len(messages) == 1:
                raise ModelSetupError(
                    f"The chat template of {self.tokenizer.name_or_path} refused the request: "
                    f"{error}. Choose another model."
                ) from error

            # Some templates have no system role.
            system, first, *rest = messages
            joined = {**first, "content": f"{system['content']}\n\n{first['content']}"}
            return self._render([joined, *rest], tools)
        return rendered

    def _seamed(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._control_start.sub(rf"\g<0>{_SEAM}", value)
        if isinstance(value, dict):
            return {self._seamed(key): self._seamed(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [self._seamed(inner) for inner in value]
        return value

    def _encode_seamed(self, text: str) -> list[int]:
        parts = self.tokenizer(text.split(_SEAM), add_special_tokens=False, verbose=False)
        return [token for part in parts["input_ids"] for token in part]


def _with_parsed_arguments(message: Json) -> Json:
    """Parse the arguments of a message's calls: templates take an object, and not a string."""
    if "tool_calls" not in message:
        return message

    calls = []
    for call in message["tool_calls"]:
        function = {**call["function"], "arguments": json.loads(call["function"]["arguments"])}
        calls.append({**call, "function": function})
    return {**message, "tool_calls": calls}


@cache
def load_template(name: str) -> Template:
    with loading(name) as source:
        from transformers import AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(source)

    if not tokenizer.chat_template:
        raise ModelSetupError(f'"{name}" has no chat template. Choose an instruct or chat model.')
    return Template(tokenizer)

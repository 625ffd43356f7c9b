"""The app's system prompt: a text, a `SystemMessage`, or a function that makes one."""

import asyncio
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, TypeAlias

from langchain_core.messages import SystemMessage

from loadplan.blocking import Wait
from loadplan.core.errors import InputError
from loadplan.core.values import storable

PromptSource: TypeAlias = str | SystemMessage | Callable[[Any, Any], Any] | None


@dataclass(frozen=True)
class SystemPrompt:
    text: str = ""
    cache_marker: dict[str, Any] | None = None
    """The last `cache_control` of its blocks. They are sent as one text, which keeps it."""
    function: Callable[[Any, Any], Any] | None = None

    @classmethod
    def of(cls, given: object) -> Self:
        if given is None or isinstance(given, str):
            return cls(storable(given or ""))
        if isinstance(given, SystemMessage):
            return cls._of_message(given)
        if not callable(given):
            raise InputError(
                "system_prompt is a string, a SystemMessage or a function of (state, runtime), "
                f"not a {type(given).__name__}."
            )

        try:
            inspect.signature(given).bind("state", "runtime")
        except TypeError:
            raise InputError("A system_prompt function takes (state, runtime).") from None
        return cls(function=given)

    async def made_for(self, state: Any, runtime: Any) -> Self:
        assert self.function
        made = self.function(state, runtime)
        if inspect.iscoroutine(making := made):
            made = await Wait(partial(asyncio.run, making), lambda: making)
        return self.of(made)

    @classmethod
    def _of_message(cls, message: SystemMessage) -> Self:
        content = [message.content] if isinstance(message.content, str) else message.content
        blocks: list[dict[str, Any]] = [
            {"text": each} if isinstance(each, str) else each for each in content
        ]
        if any("text" not in block and "cachePoint" not in block for block in blocks):
            raise InputError("A system prompt holds only text.")

        markers = [block["cache_control"] for block in blocks if block.get("cache_control")]
        text = "\n\n".join(block["text"] for block in blocks if "text" in block)
        return cls(storable(text), markers[-1] if markers else None)

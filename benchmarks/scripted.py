"""The scripted model that the benchmarks share. It shows mechanics, and nothing about quality."""

from collections.abc import Callable
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult

UNCHECKED = {"citations": "optional", "skip": ["support"], "check_conflicts": False}
"""The `[answer]` table for a model whose prose is not what is being measured."""


class Scripted(BaseChatModel):
    script: Callable[[list[BaseMessage]], AIMessage]

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self.script(messages))])


def calling(*calls: tuple[str, dict], text: str = "") -> AIMessage:
    made = [{"name": name, "args": args, "id": uuid4().hex[:9]} for name, args in calls]
    return AIMessage(text, tool_calls=made)


def text_of(messages: list[BaseMessage]) -> str:
    """Return all that a model could read in these messages, the arguments of calls included."""
    calls = [call for message in messages for call in getattr(message, "tool_calls", ())]
    return "\n".join([*(message.text for message in messages), *(str(c["args"]) for c in calls)])

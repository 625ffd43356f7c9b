"""A scripted chat model. It proves mechanics, and says nothing about quality."""

import json
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import Field

from loadplan.core.items import ToolCall
from loadplan.core.packet import Message, Prompt

_ROLES = {"system": "system", "human": "user", "ai": "assistant", "tool": "tool"}


def call(name, /, **args):
    """A reply that calls one tool. Every call has the same id, as some real models' do."""
    return calls((name, args))


def calls(*wanted, text="", distinct_ids=False):
    made = [
        {"name": name, "args": args, "id": f"call_{number if distinct_ids else 1}"}
        for number, (name, args) in enumerate(wanted, start=1)
    ]
    return AIMessage(text, tool_calls=made)


class Sent:
    """A request as the model received it."""

    def __init__(self, messages, tools, options=None):
        self.messages = messages
        self.options = options
        self.tools = tools

    @property
    def text(self):
        parts = [f"{m.text}{getattr(m, 'tool_calls', '') or ''}" for m in self.messages]
        return "\n".join([*parts, json.dumps(self.tools)])

    @property
    def last(self):
        return self.messages[-1].text

    @property
    def tool_names(self):
        return [tool["function"]["name"] for tool in self.tools]

    @property
    def prompt(self):
        messages = [
            Message(
                role=_ROLES[m.type],
                content=m.text,
                calls=tuple(
                    ToolCall(id=c["id"], name=c["name"], args=c["args"])
                    for c in getattr(m, "tool_calls", ())
                ),
                call_id=getattr(m, "tool_call_id", ""),
            )
            for m in self.messages
        ]
        return Prompt(messages=tuple(messages), tools=tuple(self.tools))


class Scripted(BaseChatModel):
    """Gives its replies in order, then the last for ever.

    A reply is text, an `AIMessage`, an exception to raise, or a function from `Sent` to one.
    """

    replies: list[Any]
    sent: list[Any] = Field(default_factory=list)

    def __init__(self, *replies):
        super().__init__(replies=list(replies))

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools], **kwargs)

    def _generate(self, messages, stop=None, run_manager=None, tools=(), **kwargs):
        self.sent.append(Sent(messages, list(tools), kwargs))
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        if callable(reply):
            reply = reply(self.sent[-1])
        if isinstance(reply, BaseException):
            raise reply
        message = AIMessage(reply) if isinstance(reply, str) else reply.model_copy()
        return ChatResult(generations=[ChatGeneration(message=message)])


class Streaming(Scripted):
    """Streams its replies, a few characters at a time, if anybody listens."""

    def _stream(self, messages, stop=None, run_manager=None, **kwargs):
        reply = self._generate(messages, **kwargs).generations[0].message
        for piece in _pieces(reply.text):
            yield ChatGenerationChunk(message=AIMessageChunk(piece))

        for index, each in enumerate(reply.tool_calls):
            opening = {"name": each["name"], "id": each["id"], "args": ""}
            for part in (
                opening,
                *({"args": piece} for piece in _pieces(json.dumps(each["args"]))),
            ):
                chunk = AIMessageChunk("", tool_call_chunks=[{**part, "index": index}])
                yield ChatGenerationChunk(message=chunk)


def _pieces(text, size=24):
    return [text[start : start + size] for start in range(0, len(text), size)]

"""Records what is sent to a chat model, and counts it in one way for any agent."""

import json
from collections.abc import Iterable
from functools import cache
from itertools import pairwise, takewhile
from operator import eq

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import BaseMessage
from mistral_common.tokens.tokenizers.mistral import MistralTokenizer

ANSWERING_NODES = ("generate", "model")
"""Loadplan's and `create_agent`'s. A call from any other node writes a summary or judges."""


@cache
def tekken():
    return MistralTokenizer.v3(is_tekken=True).instruct_tokenizer.tokenizer


def count_tokens(text: str) -> int:
    return len(tekken().encode(text, bos=False, eos=False))


def written(messages: Iterable[BaseMessage]) -> str:
    """Return the messages' roles, texts and tool calls. The ids of calls are left out."""
    lines = []
    for message in messages:
        lines += [f"<{message.type}>", message.text]
        for call in getattr(message, "tool_calls", ()):
            lines.append(call["name"] + json.dumps(call["args"], ensure_ascii=False))
    return "".join(f"{line}\n" for line in lines)


class Meter(BaseCallbackHandler):
    """A chat model's callback that keeps each request that got a reply."""

    raise_error = True

    def __init__(self) -> None:
        self.turn = 0
        self.calls: list[dict] = []
        self._waiting: dict = {}

    def on_chat_model_start(self, _, messages, *, run_id, metadata, invocation_params, **kwargs):
        tools = json.dumps(invocation_params.get("tools") or [], ensure_ascii=False, default=str)
        self._waiting[run_id] = {
            "turn": self.turn,
            "node": metadata.get("langgraph_node"),
            "request": f"{tools}\n{written(messages[0])}",
        }

    def on_llm_end(self, response, *, run_id, **kwargs):
        reply = response.generations[0][0].message
        outcome = {"reply": written([reply]), "calls_tools": bool(reply.tool_calls)}
        self.calls.append(self._waiting.pop(run_id) | outcome)


def shared_length(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def figures(calls: list[dict], earlier_requests: list[str], limit: int | None) -> dict[str, int]:
    """Count one case's calls. A prefix of any earlier request is taken to be in the cache."""
    cached, uncached = list(earlier_requests), 0
    for request in (call["request"] for call in calls):
        shared = max((shared_length(request, other) for other in cached), default=0)
        uncached += count_tokens(request[shared:])
        cached.append(request)

    sizes = [count_tokens(call["request"]) for call in calls]
    answering = [call for call in calls if call["node"] in ANSWERING_NODES]
    sent_back = [
        call
        for call, following in pairwise(answering)
        if not call["calls_tools"] and following["turn"] == call["turn"]
    ]
    return {
        "model calls": len(calls),
        "calls to summarise or judge": len(calls) - len(answering),
        "input tokens": sum(sizes),
        "uncached input tokens": uncached,
        "requests over the limit": sum(size > limit for size in sizes) if limit else 0,
        "replies": sum(not call["calls_tools"] for call in answering),
        "replies sent back": len(sent_back),
    }

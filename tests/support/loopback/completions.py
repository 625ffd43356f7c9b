"""Chat Completions, as OpenAI, Mistral, DeepSeek and a compatible server such as vLLM serve it."""

import re
from itertools import pairwise

from tests.support.loopback.api import (
    Api,
    Seen,
    assistant,
    call_ids,
    check_calls,
    events,
    halves,
    require,
    result,
    text_of,
    words,
)


class ChatCompletions(Api):
    """OpenAI's own. It never shows the model's reasoning."""

    finishes = {"refusal": "stop"}
    block_types = {"text", "image_url", "file", "refusal"}

    def read(self):
        body = self.body
        tools = [tool for tool in body.get("tools") or () if tool["type"] == "function"]
        limit = body.get("max_completion_tokens") or body.get("max_tokens")
        seen = Seen(list(map(self._message, body["messages"])), tools, limit)
        self.check(seen)
        check_calls(seen)
        return seen

    def _message(self, message):
        content = message.get("content")
        for block in content if isinstance(content, list) else ():
            require(block["type"] in self.block_types, f"Invalid content type: {block['type']}")

        if message["role"] == "tool":
            return result(message.get("tool_call_id"), content)
        if message["role"] != "assistant":
            return {
                "role": message["role"].replace("developer", "system"),
                "content": text_of(content),
            }
        made = [
            (call["id"], call["function"]["name"], call["function"]["arguments"])
            for call in message.get("tool_calls") or ()
        ]
        return assistant(text_of(content), made, self.thinking_in(message))

    def thinking_in(self, message):
        return message.get("reasoning_content") or ""

    def check(self, seen):
        require(all(len(id) <= 40 for id in call_ids(seen)), "A tool call id is over 40 characters")
        if self.body["model"].startswith("gpt-5.6") and seen.tools:
            require(
                self.body.get("reasoning_effort") == "none",
                "Function tools with reasoning_effort are not supported in /v1/chat/completions",
            )

    def overflow(self, tokens, window):
        return (
            f"This model's maximum context length is {window} tokens. "
            f"However, your messages resulted in {tokens} tokens."
        )

    def error(self, reply):
        usual = "context_length_exceeded" if "maximum context" in reply.error else None
        code = reply.code or usual
        return {"error": {"message": reply.error, "type": code or "api_error", "code": code}}

    def failure(self, reply):
        """A gateway's, which has the status of the server behind it."""
        body = {"error": {"message": reply.error, "code": reply.status}}
        return events([body]) if self.streams else body

    def thought(self, reply):
        """Return the fields of a message or a delta that show the reasoning."""
        return {}

    def message(self, reply):
        return {"content": reply.text, **self.thought(reply)}

    def whole(self, reply, tokens):
        message = {"role": "assistant", **self.message(reply)}
        if reply.refusal:
            message |= self.refusal(reply)
        if reply.calls:
            message["tool_calls"] = [_call(n, c, c.arguments) for n, c in enumerate(reply.calls)]
        choice = {"message": message, "finish_reason": self.finish(reply)}
        return self._envelope("chat.completion", choice) | _usage(reply, tokens)

    def refusal(self, reply):
        return {"content": None, "refusal": reply.refusal}

    def stream(self, reply, tokens):
        pieces = words(reply.text) if isinstance(reply.text, str) else [reply.text]
        deltas = [self.thought(reply), *({"content": piece} for piece in pieces)]
        if reply.refusal:
            deltas.append(self.refusal(reply))
        for index, call in enumerate(reply.calls):
            deltas += [{"tool_calls": [part]} for part in self.call_deltas(index, call)]

        kind = "chat.completion.chunk"
        chunks = [
            self._envelope(kind, {"delta": {"role": "assistant", **delta}, "finish_reason": None})
            for delta in deltas
            if delta
        ]
        if reply.finish or reply.done:
            last = {"delta": {"content": ""}, "finish_reason": self.finish(reply)}
            chunks += [self._envelope(kind, last) | _usage(reply, tokens), "[DONE]"]
        return events(chunks)

    def call_deltas(self, index, call):
        start, rest = halves(call.arguments)
        return [_call(index, call, start), {"index": index, "function": {"arguments": rest}}]

    def _envelope(self, kind, choice):
        body = {"id": "scripted", "object": kind, "created": 0, "model": self.body["model"]}
        return body | {"choices": [{"index": 0, **choice}]}


class Compatible(ChatCompletions):
    """Like vLLM: it shows the reasoning and does not need it back."""

    def check(self, seen):
        roles = [message["role"] for message in seen.messages]
        require("system" not in roles[1:], "System message must be at the beginning")

    def thought(self, reply):
        return {"reasoning_content": reply.thinking} if reply.thinking else {}

    def refusal(self, reply):
        return {"content": reply.refusal}

    def error(self, reply):
        return {"object": "error", "message": reply.error, "code": reply.code or reply.status}


class DeepSeek(Compatible):
    error = ChatCompletions.error

    def check(self, seen):
        wanted = self.body.get("response_format", {}).get("type")
        require(wanted != "json_schema", "This response_format type is unavailable now")
        require(
            self.body.get("tool_choice") != "required", "Thinking mode forbids this tool_choice"
        )
        for message in self.body["messages"]:
            require(
                not message.get("tool_calls") or message.get("reasoning_content") is not None,
                "The `reasoning_content` in the thinking mode must be passed back to the API.",
            )


class Mistral(Compatible):
    """As strict as the strictest models, but it takes back text that it wrote beside a call."""

    block_types = {"text", "image_url", "document_url", "thinking"}

    def check(self, seen):
        roles = [message["role"] for message in seen.messages]
        require(roles and roles[-1] in ("user", "tool"), "Expected last role User or Tool")
        require("system" not in roles[1:], "Unexpected role 'system' after the first message")
        require(("tool", "user") not in pairwise(roles), "Unexpected role 'user' after role 'tool'")
        require(
            all(re.fullmatch(r"[a-zA-Z0-9]{9}", id) for id in call_ids(seen)),
            "Tool call id must be a-z, A-Z, 0-9, with a length of 9",
        )

        own = [reply.text for reply in self.written if reply.calls and reply.text]
        for message in seen.messages:
            if message["role"] == "assistant" and message["content"] not in own:
                require(
                    bool(message["content"]) != ("tool_calls" in message),
                    "Assistant message must have either content or tool_calls",
                )

    def thinking_in(self, message):
        blocks = message["content"] if isinstance(message.get("content"), list) else ()
        return "".join(text_of(b["thinking"]) for b in blocks if b["type"] == "thinking")

    def overflow(self, tokens, window):
        return (
            f"Prompt contains {tokens} tokens, too large for model with "
            f"{window} maximum context length"
        )

    def thought(self, reply):
        chunk = {"type": "thinking", "thinking": [{"type": "text", "text": reply.thinking}]}
        return {"content": [chunk]} if reply.thinking else {}

    def message(self, reply):
        if not reply.thinking:
            return {"content": reply.text}
        return {"content": [*self.thought(reply)["content"], {"type": "text", "text": reply.text}]}

    def call_deltas(self, index, call):
        return [_call(index, call, call.arguments)]


def _call(index, call, arguments):
    named = {"name": call.name, "arguments": arguments}
    return {"id": call.id, "index": index, "type": "function", "function": named}


def _usage(reply, tokens):
    usage = {
        "prompt_tokens": tokens,
        "completion_tokens": reply.output_tokens,
        "total_tokens": tokens + reply.output_tokens,
        "prompt_tokens_details": {"cached_tokens": reply.cached_tokens},
        "completion_tokens_details": {"reasoning_tokens": reply.reasoning_tokens},
    }
    return {"usage": usage}

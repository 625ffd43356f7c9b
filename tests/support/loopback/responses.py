"""OpenAI's Responses API. A reasoning item and the next item come back together or not at all."""

from tests.support.loopback.api import (
    Api,
    Seen,
    assistant,
    check_calls,
    events,
    function,
    halves,
    require,
    result,
    sign,
    text_of,
    words,
)
from tests.support.loopback.completions import ChatCompletions

_INCOMPLETE = {"length": "max_output_tokens"}


class Responses(Api):
    error = ChatCompletions.error

    def read(self):
        body = self.body
        self._check_reasoning(body["input"])
        require(body.get("max_output_tokens", 16) >= 16, "max_output_tokens must be at least 16")

        messages = []
        for item in body["input"]:
            kind = item.get("type", "message")
            if kind == "function_call_output":
                messages.append(result(item["call_id"], item["output"]))
            elif kind == "message" and item["role"] != "assistant":
                role = item["role"].replace("developer", "system")
                messages.append({"role": role, "content": text_of(item["content"])})
            else:
                if not messages or messages[-1]["role"] != "assistant":
                    messages.append(assistant(""))
                _add(messages[-1], kind, item)

        tools = [
            function(tool["name"], tool.get("description"), tool.get("parameters"))
            for tool in body.get("tools") or ()
            if tool["type"] == "function"
        ]
        seen = Seen(messages, tools, body.get("max_output_tokens"))
        check_calls(seen)
        return seen

    def _check_reasoning(self, items):
        ids = [item["id"] for item in items if item.get("id")]
        require(len(ids) == len(set(ids)), "Duplicate item found")

        for item, following in zip(items, [*items[1:], {}], strict=True):
            require("index" not in item, "Unknown parameter: 'input.index'")
            id = item.get("id") or ""
            if item.get("type") == "reasoning":
                sealed = item.get("encrypted_content")
                require(sealed or self.body.get("store") is not False, f"Item '{id}' not found")
                require(sealed in (None, sign(id)), "The encrypted content could not be verified")
                require(
                    following.get("type") == "function_call"
                    or following.get("role") == "assistant",
                    f"Reasoning item '{id}' was provided without its required following item",
                )
            elif "_after_" in id:
                require(
                    id.partition("_after_")[2] in ids,
                    f"Item '{id}' was provided without its required 'reasoning' item",
                )

    def overflow(self, tokens, window):
        return "Your input exceeds the context window of this model (maximum context length)."

    def failure(self, reply):
        error = {"code": "server_error", "message": reply.error}
        failed = self.whole(reply, 1) | {"status": "failed", "error": error}
        event = {"type": "response.failed", "response": failed, "sequence_number": 0}
        return events([event], named=True) if self.streams else failed

    def _output(self, reply):
        number = len(self.written)
        items, suffix = [], f"{number}"
        if reply.thinking:
            id, suffix = f"rs_{number}", f"{number}_after_rs_{number}"
            summary = [{"type": "summary_text", "text": reply.thinking}]
            items.append({"type": "reasoning", "id": id, "summary": summary})
            items[0]["encrypted_content"] = sign(id)
        if reply.text or reply.refusal:
            part = {"type": "output_text", "text": reply.text, "annotations": []}
            if reply.refusal:
                part = {"type": "refusal", "refusal": reply.refusal}
            message = {"type": "message", "id": f"msg_{suffix}", "role": "assistant"}
            items.append(message | {"status": "completed", "content": [part]})
        for index, call in enumerate(reply.calls):
            item = {"type": "function_call", "id": f"fc_{index}_{suffix}", "call_id": call.id}
            items.append(item | {"name": call.name, "arguments": call.arguments})
        return items

    def whole(self, reply, tokens):
        complete = reply.finish in ("stop", "tool_calls", "refusal", None)
        reason = _INCOMPLETE.get(reply.finish, reply.finish)
        return {
            "id": f"resp_{len(self.written)}",
            "object": "response",
            "created_at": 0,
            "model": self.body["model"],
            "status": "completed" if complete else "incomplete",
            "incomplete_details": None if complete else {"reason": reason},
            "output": self._output(reply),
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": {
                "input_tokens": tokens,
                "output_tokens": reply.output_tokens,
                "total_tokens": tokens + reply.output_tokens,
                "input_tokens_details": {"cached_tokens": reply.cached_tokens},
                "output_tokens_details": {"reasoning_tokens": reply.reasoning_tokens},
            },
        }

    def stream(self, reply, tokens):
        whole = self.whole(reply, tokens)
        begun = whole | {"status": "in_progress", "output": [], "usage": None}
        sent = [{"type": "response.created", "response": begun}]
        for index, item in enumerate(whole["output"]):
            place = {"output_index": index, "item_id": item["id"]}
            sent += [{"type": f"response.{kind}", **place, **rest} for kind, rest in _steps(item)]
        if reply.finish:
            sent.append({"type": f"response.{whole['status']}", "response": whole})
        return events([e | {"sequence_number": n} for n, e in enumerate(sent)], named=True)


def _add(message, kind, item):
    if kind == "reasoning":
        message["thinking"] = text_of(item["summary"])
    elif kind == "function_call":
        made = assistant("", [(item["call_id"], item["name"], item["arguments"])])
        message.setdefault("tool_calls", []).extend(made["tool_calls"])
    elif kind == "message":
        message["content"] += text_of(item["content"])


def _steps(item):
    if item["type"] == "reasoning":
        yield "output_item.added", {"item": {**item, "summary": [], "encrypted_content": None}}
        empty = {"type": "summary_text", "text": ""}
        yield "reasoning_summary_part.added", {"summary_index": 0, "part": empty}
        for word in words(text_of(item["summary"])):
            yield "reasoning_summary_text.delta", {"summary_index": 0, "delta": word}
    elif item["type"] == "function_call":
        yield "output_item.added", {"item": {**item, "arguments": ""}}
        for half in halves(item["arguments"]):
            yield "function_call_arguments.delta", {"delta": half}
    else:
        [part] = item["content"]
        yield "output_item.added", {"item": {**item, "content": []}}
        if part["type"] == "refusal":
            yield "refusal.done", {"content_index": 0, "refusal": part["refusal"]}
        else:
            for word in words(part["text"]):
                yield "output_text.delta", {"content_index": 0, "delta": word, "logprobs": []}
            yield "output_text.done", {"content_index": 0, "text": part["text"], "logprobs": []}
    yield "output_item.done", {"item": item}

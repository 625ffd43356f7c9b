"""Ollama's chat API. What does not fit its window is dropped without an error, oldest first."""

import json

from tests.support.loopback.api import KEY, Api, Seen, as_object, assistant, count, result, words

_DEFAULT_WINDOW = 4096
_TRAINED_WINDOW = 65536


class Ollama(Api):
    stream_type = "application/x-ndjson"
    finishes = {"tool_calls": "stop", "refusal": "stop"}

    @property
    def streams(self):
        return self.body.get("stream", True)

    def key(self, headers):
        return KEY

    def read(self):
        self._options = self.body.get("options") or {}
        messages = list(map(_message, self.body["messages"]))
        return Seen(messages, self.body.get("tools") or [], self._options.get("num_predict"))

    def count(self, seen, window):
        room = min(self._options.get("num_ctx") or _DEFAULT_WINDOW, window or _TRAINED_WINDOW)
        while (tokens := count(seen)) > room:
            loose = [m for m in seen.messages[:-1] if m["role"] != "system"]
            if not loose:
                return room
            seen.messages.remove(loose[0])
        return tokens

    def error(self, reply):
        return {"error": reply.error}

    def _line(self, **message):
        message = {"role": "assistant", "content": "", **message}
        return {"model": self.body["model"], "message": message, "done": False}

    def _ending(self, reply, tokens):
        counts = {"prompt_eval_count": tokens, "eval_count": reply.output_tokens}
        return {"done": True, "done_reason": self.finish(reply), **counts}

    def _thinking(self, reply):
        return reply.thinking if self.body.get("think") is not False else ""

    def whole(self, reply, tokens):
        text, thinking = reply.text or reply.refusal, self._thinking(reply)
        line = self._line(content=text, thinking=thinking, tool_calls=_calls(reply))
        return line | self._ending(reply, tokens)

    def stream(self, reply, tokens):
        lines = [self._line(thinking=word) for word in words(self._thinking(reply))]
        lines += [self._line(content=word) for word in words(reply.text or reply.refusal)]
        lines += [self._line(tool_calls=[call]) for call in _calls(reply)]
        if reply.finish:
            lines.append(self._line() | self._ending(reply, tokens))
        return "".join(json.dumps(line) + "\n" for line in lines).encode()


def show(window, parameters):
    """Answer /api/show."""
    info = {"general.architecture": "llama", "llama.context_length": window or _TRAINED_WINDOW}
    info["general.parameter_count"] = parameters
    return {"model_info": info, "capabilities": ["completion", "tools", "thinking"]}


def _message(message):
    # The Python client sends no ids.
    content = message.get("content") or ""
    if message["role"] == "tool":
        return result("", content)
    if message["role"] != "assistant":
        return {"role": message["role"], "content": content}
    functions = [call["function"] for call in message.get("tool_calls") or ()]
    made = [("", function["name"], function["arguments"]) for function in functions]
    return assistant(content, made, message.get("thinking"))


def _calls(reply):
    return [
        {"function": {"name": call.name, "arguments": as_object(call.arguments)}}
        for call in reply.calls
    ]

"""Gemini's generateContent. In the current turn, each step's first call needs its signature."""

import base64

from tests.support.loopback.api import (
    Api,
    Seen,
    as_object,
    as_text,
    assistant,
    check_calls,
    events,
    function,
    require,
    result,
    sign,
    text_of,
    words,
)

_SKIP = "skip_thought_signature_validator"


class Gemini(Api):
    finishes = {
        "stop": "STOP",
        "tool_calls": "STOP",
        "length": "MAX_TOKENS",
        "content_filter": "SAFETY",
        "refusal": "PROHIBITED_CONTENT",
    }
    errors = {
        400: "INVALID_ARGUMENT",
        401: "UNAUTHENTICATED",
        404: "NOT_FOUND",
        429: "RESOURCE_EXHAUSTED",
        503: "UNAVAILABLE",
    }

    @property
    def streams(self):
        return ":streamGenerateContent" in self.path

    def key(self, headers):
        return headers.get("x-goog-api-key", "")

    def read(self):
        body = self.body
        messages, unsigned = [], False
        if system := body.get("systemInstruction"):
            messages.append({"role": "system", "content": text_of(system["parts"])})

        for content in body["contents"]:
            parts = content.get("parts")
            require(parts, "contents.parts must not be empty")
            answers = [part["functionResponse"] for part in parts if "functionResponse" in part]
            if content["role"] == "model":
                message, signed = self._model_turn(parts)
                require(
                    "tool_calls" not in message
                    or (messages and messages[-1]["role"] != "assistant"),
                    "A function call turn must come after a user turn or a function response turn",
                )
                messages.append(message)
                unsigned |= not signed
            elif answers:
                messages += [
                    result(f"{answer['name']}.{place}", _output(answer["response"]))
                    for place, answer in enumerate(answers)
                ]
            else:
                messages.append({"role": "user", "content": text_of(parts)})
                unsigned = False
        require(not unsigned, "Function call is missing a thought_signature in functionCall parts")

        tools = [
            function(f["name"], f.get("description"), f.get("parameters"))
            for tool in body.get("tools") or ()
            for f in tool.get("functionDeclarations") or ()
        ]
        for tool in tools:
            first = tool["function"]["name"][0]
            require(first.isalpha() or first == "_", "Must start with a letter or an underscore")

        seen = Seen(messages, tools, body.get("generationConfig", {}).get("maxOutputTokens"))
        check_calls(seen)
        return seen

    def _model_turn(self, parts):
        calling = [part for part in parts if "functionCall" in part]
        made = [
            (f"{call['name']}.{place}", call["name"], call.get("args", {}))
            for place, call in enumerate(part["functionCall"] for part in calling)
        ]
        signature = calling[0].get("thoughtSignature") if calling else _SKIP
        said = text_of([part for part in parts if not part.get("thought")])
        if signature in (None, _SKIP):
            return assistant(said, made), bool(signature)

        # The reasoning is in the signature. The thought parts only summarise it.
        issued = {_signature(reply): reply.thinking for reply in self.written if reply.calls}
        thinking = issued.get(base64.b64encode(base64.urlsafe_b64decode(signature)).decode())
        require(thinking is not None, "Corrupted thought signature")
        return assistant(said, made, thinking), True

    def overflow(self, tokens, window):
        return (
            f"The input token count ({tokens}) exceeds the maximum number of tokens "
            f"allowed ({window})."
        )

    def error(self, reply):
        status = reply.code or self.errors.get(reply.status, "INTERNAL")
        wait = {"@type": "google.rpc.RetryInfo", "retryDelay": f"{reply.retry_after}s"}
        error = {"code": reply.status, "message": reply.error, "status": status}
        return {"error": error | {"details": [wait]}}

    def error_headers(self, reply):
        return {}

    def _parts(self, reply, pieces):
        parts = [{"text": reply.thinking, "thought": True}] if reply.thinking else []
        parts += [{"text": piece} for piece in pieces if piece]
        for place, call in enumerate(reply.calls):
            arguments = as_object(call.arguments)
            parts.append({"functionCall": {"name": call.name, "args": arguments}})
            if place == 0:
                parts[-1]["thoughtSignature"] = _signature(reply)
        return parts

    def _response(self, parts, ending=None):
        candidate = {"index": 0, "content": {"role": "model", "parts": parts}, **(ending or {})}
        return {"candidates": [candidate], "modelVersion": self.path.split("/")[-1].split(":")[0]}

    def _last(self, parts, reply, tokens):
        ending = {"finishReason": self.finish(reply), "finishMessage": reply.refusal or None}
        usage = {
            "promptTokenCount": tokens,
            "candidatesTokenCount": reply.output_tokens - reply.reasoning_tokens,
            "thoughtsTokenCount": reply.reasoning_tokens,
            "cachedContentTokenCount": reply.cached_tokens,
            "totalTokenCount": tokens + reply.output_tokens,
        }
        return self._response(parts, ending) | {"usageMetadata": usage}

    def whole(self, reply, tokens):
        return self._last(self._parts(reply, [reply.text]), reply, tokens)

    def stream(self, reply, tokens):
        sent = [self._response([part]) for part in self._parts(reply, words(reply.text))]
        if reply.finish:
            sent.append(self._last([{"text": ""}], reply, tokens))
        return events(sent)


def _signature(reply):
    return sign(reply.calls[0].id, reply.thinking)


def _output(response):
    return as_text(response.get("output", response))

"""Claude, through Anthropic's Messages API and through Bedrock Converse.

As on the newest models, a thinking block is signed together with all that came before it.
"""

import json
import re
import struct
from zlib import crc32

from tests.support.loopback.api import (
    KEY,
    Api,
    Seen,
    as_object,
    assistant,
    call_ids,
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

_FIELDS = {
    "text": {"text", "citations"},
    "image": {"source"},
    "document": {"source", "title"},
    "thinking": {"thinking", "signature"},
    "tool_use": {"id", "name", "input", "caller"},
    "tool_result": {"tool_use_id", "content", "is_error"},
}


class Anthropic(Api):
    call_prefix = "toolu"
    finishes = {
        "stop": "end_turn",
        "tool_calls": "tool_use",
        "length": "max_tokens",
        "content_filter": "refusal",
    }
    errors = {
        400: "invalid_request_error",
        401: "authentication_error",
        404: "not_found_error",
        429: "rate_limit_error",
        529: "overloaded_error",
    }

    def key(self, headers):
        return headers.get("x-api-key") or super().key(headers)

    def read(self):
        require(self.body.get("max_tokens"), "max_tokens: Field required")
        marks = json.dumps(self.body).count('"cache_control"')
        require(marks <= 4, "A maximum of 4 blocks with cache_control may be provided")
        is_forced = self.body.get("tool_choice", {}).get("type") in ("any", "tool")
        require(
            not (is_forced and re.search(r"(sonnet|opus)-5-5", self.model)),
            "tool_choice: type `tool` and `any` are not supported for this model.",
        )
        return self._read(self.body)

    def _read(self, body):
        if budget := (body.get("thinking") or {}).get("budget_tokens"):
            require(budget >= 1024, "thinking.budget_tokens: must be at least 1024")
            require(
                budget < (body.get("max_tokens") or 4096),
                "`max_tokens` must be greater than `thinking.budget_tokens`",
            )

        tools = [
            function(tool["name"], tool.get("description"), tool["input_schema"])
            for tool in body.get("tools") or ()
            if "input_schema" in tool
        ]
        system = text_of(body.get("system"))
        self._seen = seen = Seen([], tools, body.get("max_tokens"))
        if system:
            seen.messages.append({"role": "system", "content": system})

        roles = [message["role"] for message in body["messages"]]
        goes_on = self.written and self.written[-1].finish == "pause_turn"
        require(roles[0] == "user", "The first message must be the user's")
        require(roles[-1] == "user" or goes_on, "The last message must be the user's")
        for message in body["messages"]:
            seen.messages += self._messages(message["role"], message["content"])

        ids = call_ids(seen)
        require(len(ids) == len(set(ids)), "`tool_use` ids must be unique")
        require(all(re.fullmatch(r"[\w-]{1,64}", id) for id in ids), "Invalid `tool_use` id")
        check_calls(seen)
        return seen

    def _messages(self, role, content):
        blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
        require(blocks, "All messages must have non-empty content")
        for block in blocks:
            require(block["type"] in _FIELDS, f"Input tag '{block['type']}' is not expected")
            extra = block.keys() - _FIELDS[block["type"]] - {"type", "cache_control"}
            require(not extra, f"Extra inputs are not permitted: {sorted(extra)}")
            require(block.get("text", ".").strip(), "Text content blocks must be non-empty")

        def of(kind):
            return [block for block in blocks if block["type"] == kind]

        if role == "user":
            results = [result(b["tool_use_id"], b.get("content")) for b in of("tool_result")]
            return results + [{"role": "user", "content": text_of(blocks)}] * bool(of("text"))

        made = [(block["id"], block["name"], block["input"]) for block in of("tool_use")]
        for block in of("thinking"):
            require(blocks[0]["type"] == "thinking", "The first block must be `thinking`")
            require(
                block.get("signature") == self._sign(block["thinking"], [id for id, *_ in made]),
                "Invalid `signature` in `thinking` block: it, or what came before it, has changed",
            )
        return [assistant(text_of(blocks), made, "".join(b["thinking"] for b in of("thinking")))]

    def _sign(self, thinking, ids):
        return sign(self.model, self._seen.tools, self._seen.messages, thinking, ids)

    @property
    def model(self):
        return self.body["model"]

    def overflow(self, tokens, window):
        if window and tokens <= window:
            asked = f"{tokens} + {self.body['max_tokens']}"
            return f"input length and `max_tokens` exceed context limit: {asked} > {window}"
        return f"prompt is too long: {tokens} tokens > {window} maximum"

    def error(self, reply):
        kind = reply.code or self.errors.get(reply.status, "api_error")
        return {"type": "error", "error": {"type": kind, "message": reply.error}}

    def failure(self, reply):
        started = self.whole(reply, 1) | {"content": [], "stop_reason": None}
        return events(
            [{"type": "message_start", "message": started}, self.error(reply)], named=True
        )

    def _blocks(self, reply):
        """Return each block whole, with the pieces in which it is streamed."""
        if reply.thinking:
            signature = self._sign(reply.thinking, [call.id for call in reply.calls])
            block = {"type": "thinking", "thinking": reply.thinking, "signature": signature}
            yield block, words(reply.thinking)
        if text := reply.text or reply.refusal:
            yield {"type": "text", "text": text}, words(text)
        for call in reply.calls:
            block = {"type": "tool_use", "id": call.id, "name": call.name}
            yield block | {"input": as_object(call.arguments)}, halves(call.arguments)

    def whole(self, reply, tokens):
        return {
            "id": f"msg_{len(self.written)}",
            "type": "message",
            "role": "assistant",
            "model": self.model,
            "content": [block for block, _ in self._blocks(reply)],
            "stop_reason": self.finish(reply),
            "stop_sequence": None,
            "usage": {
                "input_tokens": tokens - reply.cached_tokens - reply.cache_write_tokens,
                "output_tokens": reply.output_tokens,
                "cache_read_input_tokens": reply.cached_tokens,
                "cache_creation_input_tokens": reply.cache_write_tokens,
            },
        }

    def stream(self, reply, tokens):
        whole = self.whole(reply, tokens)
        sent = [{"type": "message_start", "message": whole | {"content": [], "stop_reason": None}}]
        for index, (block, pieces) in enumerate(self._blocks(reply)):
            empty, kind, field = {
                "thinking": ({"thinking": "", "signature": ""}, "thinking_delta", "thinking"),
                "text": ({"text": ""}, "text_delta", "text"),
                "tool_use": ({"input": {}}, "input_json_delta", "partial_json"),
            }[block["type"]]
            deltas = [{"type": kind, field: piece} for piece in pieces]
            if "signature" in block:
                deltas.append({"type": "signature_delta", "signature": block["signature"]})

            at = {"index": index}
            sent.append({"type": "content_block_start", **at, "content_block": block | empty})
            sent += [{"type": "content_block_delta", **at, "delta": delta} for delta in deltas]
            sent.append({"type": "content_block_stop", **at})
        if reply.finish:
            ending = {"stop_reason": self.finish(reply), "stop_sequence": None}
            sent.append({"type": "message_delta", "delta": ending, "usage": whole["usage"]})
            sent.append({"type": "message_stop"})
        return events(sent, named=True)


class Bedrock(Anthropic):
    call_prefix = "tooluse"
    stream_type = "application/vnd.amazon.eventstream"
    finishes = Anthropic.finishes | {"content_filter": "content_filtered"}
    errors = {
        400: "ValidationException",
        401: "UnrecognizedClientException",
        403: "AccessDeniedException",
        404: "ResourceNotFoundException",
        429: "ThrottlingException",
        503: "ServiceUnavailableException",
    }

    @property
    def streams(self):
        return self.path.endswith("-stream")

    @property
    def model(self):
        return self.path.split("/")[2]

    def key(self, headers):
        return KEY if KEY in headers.get("Authorization", "") else "another key"

    def read(self):
        body = self.body
        specs = [
            t["toolSpec"] for t in body.get("toolConfig", {}).get("tools", ()) if "toolSpec" in t
        ]
        messages = [
            {
                "role": message["role"],
                "content": [_from_converse(b) for b in message["content"] if "cachePoint" not in b],
            }
            for message in body["messages"]
        ]
        blocks = (block for message in body["messages"] for block in message["content"])
        documents = [
            block["document"]["source"]["bytes"] for block in blocks if "document" in block
        ]
        require(len(documents) <= 5, "You can't include more than 5 documents in a request.")
        require(
            all(len(encoded) * 3 // 4 <= 4_500_000 for encoded in documents),
            "The maximum document size is 4.5 MB.",
        )

        seen = self._read(
            {
                "system": body.get("system"),
                "messages": messages,
                "tools": [spec | {"input_schema": spec["inputSchema"]["json"]} for spec in specs],
                "max_tokens": body.get("inferenceConfig", {}).get("maxTokens"),
                "thinking": body.get("additionalModelRequestFields", {}).get("thinking"),
            }
        )
        require(
            specs or not call_ids(seen),
            "The toolConfig field must be defined when using toolUse and toolResult blocks.",
        )
        return seen

    def overflow(self, tokens, window):
        return "Input is too long for requested model."

    def error(self, reply):
        return {"message": reply.error}

    def error_headers(self, reply):
        kind = reply.code or self.errors.get(reply.status, "InternalServerException")
        return super().error_headers(reply) | {"x-amzn-ErrorType": kind}

    def whole(self, reply, tokens):
        content = [_to_converse(block) for block, _ in self._blocks(reply)]
        return {
            "output": {"message": {"role": "assistant", "content": content}},
            "stopReason": self.finish(reply),
            "metrics": {"latencyMs": 1},
            "usage": {
                "inputTokens": tokens - reply.cached_tokens - reply.cache_write_tokens,
                "outputTokens": reply.output_tokens,
                "totalTokens": tokens + reply.output_tokens,
                "cacheReadInputTokens": reply.cached_tokens,
                "cacheWriteInputTokens": reply.cache_write_tokens,
            },
        }

    def stream(self, reply, tokens):
        sent = [("messageStart", {"role": "assistant"})]
        for index, (block, pieces) in enumerate(self._blocks(reply)):
            at = {"contentBlockIndex": index}
            if block["type"] == "thinking":
                parts = [*({"text": p} for p in pieces), {"signature": block["signature"]}]
                deltas = [{"reasoningContent": part} for part in parts]
            elif block["type"] == "text":
                deltas = [{"text": piece} for piece in pieces]
            else:
                start = {"toolUse": {"toolUseId": block["id"], "name": block["name"]}}
                sent.append(("contentBlockStart", {**at, "start": start}))
                deltas = [{"toolUse": {"input": piece}} for piece in pieces]
            sent += [("contentBlockDelta", {**at, "delta": delta}) for delta in deltas]
            sent.append(("contentBlockStop", at))
        if reply.finish:
            whole = self.whole(reply, tokens)
            sent.append(("messageStop", {"stopReason": whole["stopReason"]}))
            sent.append(("metadata", {"usage": whole["usage"], "metrics": whole["metrics"]}))
        return b"".join(_frame(kind, payload) for kind, payload in sent)


def _from_converse(block):
    match block:
        case {"reasoningContent": {"reasoningText": {"text": text} as signed}}:
            return {"type": "thinking", "thinking": text, "signature": signed.get("signature")}
        case {"toolUse": {"toolUseId": id, "name": name, "input": arguments}}:
            return {"type": "tool_use", "id": id, "name": name, "input": arguments}
        case {"toolResult": {"toolUseId": id, "content": content}}:
            return {"type": "tool_result", "tool_use_id": id, "content": content}
        case {"document": {"name": _, "format": "pdf"} as document}:
            return {"type": "document", "source": document}
        case {"image": image}:
            return {"type": "image", "source": image}
    return {"type": next(iter(block)), **block}


def _to_converse(block):
    match block:
        case {"type": "thinking", "thinking": text, "signature": signature}:
            return {"reasoningContent": {"reasoningText": {"text": text, "signature": signature}}}
        case {"type": "tool_use", "id": id, "name": name, "input": arguments}:
            return {"toolUse": {"toolUseId": id, "name": name, "input": arguments}}
    return {"text": block["text"]}


def _frame(kind, payload):
    """Encode one message of an AWS event stream."""
    fields = {":event-type": kind, ":content-type": "application/json", ":message-type": "event"}
    headers = b"".join(
        bytes([len(name)]) + name.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for name, value in fields.items()
    )
    body = json.dumps(payload).encode()
    prelude = struct.pack(">II", 16 + len(headers) + len(body), len(headers))
    message = prelude + struct.pack(">I", crc32(prelude)) + headers + body
    return message + struct.pack(">I", crc32(message))

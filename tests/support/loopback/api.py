"""What the APIs share: one form of a request, its count, and the rules that all of them have."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache

KEY = "loopback-key"


class RejectedError(Exception):
    """The real server would refuse the request."""

    def __init__(self, message, status=400):
        super().__init__(message)
        self.status = status


def require(condition, message, status=400):
    if not condition:
        raise RejectedError(message, status)


@dataclass
class Seen:
    """A request in the shape of Chat Completions. An assistant message may have `thinking`."""

    messages: list
    tools: list
    max_tokens: int | None

    @property
    def thinking(self):
        return [message["thinking"] for message in self.messages if message.get("thinking")]


class Api:
    """One request to one API. `read` raises `RejectedError` if the request breaks a rule."""

    finishes = {}
    stream_type = "text/event-stream"
    call_prefix = "call"

    def __init__(self, path, body, written):
        self.path = path
        self.body = body
        self.written = written
        """The server's earlier responses."""

    @property
    def streams(self):
        return bool(self.body.get("stream"))

    def key(self, headers):
        return headers.get("Authorization", "").removeprefix("Bearer ")

    def finish(self, reply):
        return self.finishes.get(reply.finish, reply.finish)

    def count(self, seen, window):
        tokens = count(seen)
        fits = not window or tokens + (seen.max_tokens or 0) <= window
        require(fits, self.overflow(tokens, window))
        return tokens

    def check_quota(self, tokens, quota):
        """The limit on the reply counts against the tokens for a minute."""
        message = f"Request too large for model on tokens per min (TPM): Limit {quota}"
        require(not quota or tokens <= quota, f"{message}, Requested {tokens}.", 429)

    def error_headers(self, reply):
        return {"Retry-After": reply.retry_after}


def assistant(text, calls=(), thinking=""):
    """Each call is `(id, name, arguments)`."""
    message = {"role": "assistant", "content": text}
    if thinking:
        message["thinking"] = thinking
    if calls:
        message["tool_calls"] = [
            {"id": id, "type": "function", "function": {"name": name, "arguments": as_text(args)}}
            for id, name, args in calls
        ]
    return message


def result(call_id, content):
    return {"role": "tool", "tool_call_id": call_id, "content": text_of(content)}


def function(name, description, parameters):
    described = {"name": name, "description": description or "", "parameters": parameters or {}}
    return {"type": "function", "function": described}


def as_text(value):
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def as_object(arguments):
    """An API that sends arguments as an object sends an empty one for a call that was cut off."""
    try:
        return json.loads(arguments)
    except ValueError:
        return {}


def text_of(content):
    if isinstance(content, list):
        return "".join(block.get("text") or "" for block in content)
    return content or ""


def words(text):
    return re.findall(r"\s*\S+", text)


def halves(text):
    return [text[: len(text) // 2], text[len(text) // 2 :]]


def sign(*values):
    digest = hashlib.sha256(json.dumps(values, sort_keys=True).encode()).digest()
    return base64.b64encode(digest).decode()


def events(payloads, named=False):
    lines = [
        (f"event: {payload['type']}\n" if named else "") + f"data: {as_text(payload)}\n\n"
        for payload in payloads
    ]
    return "".join(lines).encode()


def check_calls(seen):
    """Every call is answered at once, every result has its call, and tools are well named."""
    waiting = []
    for message in seen.messages:
        if message["role"] == "tool":
            require(message["tool_call_id"] in waiting, "Unexpected tool call id in tool results")
            waiting.remove(message["tool_call_id"])
        elif waiting:
            break
        else:
            waiting = [call["id"] for call in message.get("tool_calls") or ()]
    require(not waiting, "Not the same number of function calls and responses")

    for tool in seen.tools:
        well_named = re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", tool["function"]["name"])
        require(well_named, "Function name must be a-z, A-Z, 0-9, underscores and dashes")


def call_ids(seen):
    return [call["id"] for message in seen.messages for call in message.get("tool_calls") or ()]


@cache
def _tekken():
    from mistral_common.tokens.tokenizers.mistral import MistralTokenizer

    return MistralTokenizer.v3(is_tekken=True)


def tekken_count(messages, tools=None):
    """Count a request with mistral-common alone."""
    from mistral_common.protocol.instruct.request import ChatCompletionRequest

    request = ChatCompletionRequest.from_openai(messages, tools=tools or None)
    return len(_tekken().encode_chat_completion(request).tokens)


def count(seen):
    """Count with tekken. What its 2024 template has no place for is counted as plain text."""
    plain, beside = [], []
    for message in seen.messages:
        message = dict(message)
        beside.append(message.pop("thinking", ""))
        if message["role"] == "tool":
            message["tool_call_id"] = _nine(message["tool_call_id"])
        elif made := message.get("tool_calls"):
            beside.append(message["content"])
            message |= {"content": "", "tool_calls": [c | {"id": _nine(c["id"])} for c in made]}
        plain.append(message)

    vocabulary = _tekken().instruct_tokenizer.tokenizer
    try:
        tokens = tekken_count(plain, seen.tools)
    except Exception:  # An order of roles that only Mistral forbids.
        tokens, beside = 0, [json.dumps([seen.messages, seen.tools])]
    return tokens + sum(len(vocabulary.encode(text, bos=False, eos=False)) for text in beside)


def _nine(id):
    return id if re.fullmatch(r"[a-zA-Z0-9]{9}", id) else hashlib.sha1(id.encode()).hexdigest()[:9]

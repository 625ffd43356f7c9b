"""A scripted chat-completions server on 127.0.0.1, for the real Mistral and OpenAI SDKs.

It proves mechanics only. It refuses what the strictest Mistral models refuse.

    with Loopback(calls(("get_order", {"order_id": "A1"})), says("Done.")) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        ...  # use "mistral:any" or "openai:any"
        assert server.requests[0]["messages"][0]["role"] == "system"
"""

import json
import re
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise

from mistral_common.protocol.instruct.request import ChatCompletionRequest
from mistral_common.tokens.tokenizers.mistral import MistralTokenizer

KEY = "loopback-key"


@dataclass(frozen=True)
class Scripted:
    """One response."""

    message: dict = field(default_factory=dict)
    finish: str | None = "stop"
    """None ends a stream early, with no finish reason."""
    status: int = 200
    error: str = ""
    headers: dict = field(default_factory=dict)
    stall: bool = False
    cached_tokens: int = 0


def says(content, **options):
    return Scripted({"content": content}, **options)


def calls(*named_arguments, id=None, **options):
    """Call tools, each given as `(name, arguments)`. String arguments are sent as they are."""
    tool_calls = [
        {
            "id": id or f"call_{index}_from_the_provider",
            "index": index,
            "type": "function",
            "function": {
                "name": name,
                "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments),
            },
        }
        for index, (name, arguments) in enumerate(named_arguments)
    ]
    return Scripted({"content": "", "tool_calls": tool_calls}, **{"finish": "tool_calls"} | options)


def fails(status, error="Scripted failure", retry_after="0"):
    return Scripted(status=status, error=error, headers={"Retry-After": retry_after})


def stalls():
    """Never answer."""
    return Scripted(stall=True)


@cache
def _tekken():
    return MistralTokenizer.v3(is_tekken=True)


def tekken_count(messages, tools=None):
    """Count a request with mistral-common alone."""
    request = ChatCompletionRequest.from_openai(messages, tools=tools or None)
    return len(_tekken().encode_chat_completion(request).tokens)


def broken_rule(request):
    """Return the conversation rule that a request breaks, or None."""
    messages = request["messages"]
    roles = [message["role"] for message in messages]

    if not roles or roles[-1] not in ("user", "tool"):
        return "Expected last role User or Tool"
    if "system" in roles[1:]:
        return "Unexpected role 'system' after the first message"
    if ("tool", "user") in pairwise(roles):
        return "Unexpected role 'user' after role 'tool'"

    waiting = []
    for message in messages:
        if message["role"] == "tool":
            if message.get("tool_call_id") not in waiting:
                return "Unexpected tool call id in tool results"
            waiting.remove(message["tool_call_id"])
            continue
        if waiting:
            break

        waiting = [call["id"] for call in message.get("tool_calls") or ()]
        if not all(re.fullmatch(r"[a-zA-Z0-9]{9}", id) for id in waiting):
            return "Tool call id must be a-z, A-Z, 0-9, with a length of 9"
        if message["role"] == "assistant" and bool(waiting) == bool(message.get("content")):
            return "Assistant message must have either content or tool_calls"
    if waiting:
        return "Not the same number of function calls and responses"

    names = [tool["function"]["name"] for tool in request.get("tools") or ()]
    if not all(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name) for name in names):
        return "Function name must be a-z, A-Z, 0-9, underscores and dashes"
    return None


class Loopback:
    """Serves its script in order. An entry may be a function from the request to a `Scripted`."""

    def __init__(self, *script, window=None):
        self.script = deque(script)
        self.window = window
        self.requests = []
        self.refusals = []
        """Why requests were refused: a broken rule, an overflow, or the end of the script."""

        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.loopback = self
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.01,))

        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.env = {
            "MISTRAL_API_KEY": KEY,
            "MISTRAL_SERVER_URL": self.url,
            "OPENAI_API_KEY": KEY,
            "OPENAI_API_BASE": f"{self.url}/v1",
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "NO_PROXY": "127.0.0.1",
        }

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()
        self._thread.join()

    def answer(self, request):
        """Return the response to a request, and the request's size in tokens."""
        self.requests.append(request)
        if rule := broken_rule(request):
            return self._refuse(rule)

        tokens = tekken_count(request["messages"], request.get("tools"))
        reserve = request.get("max_tokens") or request.get("max_completion_tokens") or 0
        if self.window and tokens + reserve > self.window:
            return self._refuse(
                f"Prompt contains {tokens} tokens, too large for model with "
                f"{self.window} maximum context length"
            )
        if not self.script:
            return self._refuse("The script has run out")

        entry = self.script.popleft()
        return entry(request) if callable(entry) else entry, tokens

    def _refuse(self, reason):
        self.refusals.append(reason)
        return fails(400, reason), 0


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        loopback = self.server.loopback
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))

        if self.path != "/v1/chat/completions":
            scripted, tokens = fails(404, "No such route"), 0
        elif self.headers["Authorization"] != f"Bearer {KEY}":
            scripted, tokens = fails(401, f"Incorrect key: {self.headers['Authorization']}"), 0
        else:
            scripted, tokens = loopback.answer(request)

        if scripted.stall:
            loopback.closing.wait()
        elif scripted.status != 200:
            body = {"object": "error", "message": scripted.error}
            self._send(scripted, "application/json", json.dumps(body))
        elif request.get("stream"):
            self._send(scripted, "text/event-stream", _events(request, scripted, tokens))
        else:
            message = {"role": "assistant", **scripted.message}
            choice = {"message": message, "finish_reason": scripted.finish}
            body = _envelope(request, "chat.completion", choice, _usage(scripted, tokens))
            self._send(scripted, "application/json", body)

    def _send(self, scripted, content_type, body):
        with suppress(ConnectionError):  # The client may have timed out.
            self.send_response(scripted.status)
            for name, value in {"Content-Type": content_type, **scripted.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def _events(request, scripted, tokens):
    content = scripted.message["content"]
    if content and isinstance(content, str):
        deltas = [{"content": word} for word in re.findall(r"\s*\S+", content)]
    else:
        deltas = [scripted.message]

    kind = "chat.completion.chunk"
    events = [
        _envelope(request, kind, {"delta": {"role": "assistant", **delta}, "finish_reason": None})
        for delta in deltas
    ]
    if scripted.finish:
        last = {"delta": {"content": ""}, "finish_reason": scripted.finish}
        events += [_envelope(request, kind, last, _usage(scripted, tokens)), "[DONE]"]
    return "".join(f"data: {event}\n\n" for event in events)


def _envelope(request, kind, choice, usage=None):
    body = {"id": "scripted", "object": kind, "created": 0, "model": request["model"]}
    body["choices"] = [{"index": 0, **choice}]
    return json.dumps(body | ({"usage": usage} if usage else {}))


def _usage(scripted, tokens):
    output = len(json.dumps(scripted.message).split())
    return {
        "prompt_tokens": tokens,
        "completion_tokens": output,
        "total_tokens": tokens + output,
        "prompt_tokens_details": {"cached_tokens": scripted.cached_tokens},
    }

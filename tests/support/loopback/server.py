"""The server: it finds the API that a request is for, and answers from its script."""

import json
import re
import threading
from collections import deque
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from tests.support.loopback.api import KEY, RejectedError, require
from tests.support.loopback.claude import Anthropic, Bedrock
from tests.support.loopback.clients import chat_model
from tests.support.loopback.completions import ChatCompletions, Compatible, DeepSeek, Mistral
from tests.support.loopback.gemini import Gemini
from tests.support.loopback.ollama import Ollama, show
from tests.support.loopback.responses import Responses
from tests.support.loopback.script import fails

_ROUTES = {
    r"(/v1|/openai/deployments/[^/]+)/chat/completions": ChatCompletions,
    r"(/v1|/openai)/responses": Responses,
    r"/mistral/v1/chat/completions": Mistral,
    r"/deepseek/v1/chat/completions": DeepSeek,
    r"/compatible/v1/chat/completions": Compatible,
    r"/v1/messages": Anthropic,
    r"/model/[^/]+/converse(-stream)?": Bedrock,
    r"/v1beta/models/[^/]+:(generateContent|streamGenerateContent)": Gemini,
    r"/api/chat": Ollama,
}


class Loopback:
    """Serves its script in order. An entry may be a function from the request to a `Scripted`."""

    def __init__(self, *script, window=None, quota=None, parameters=8e9):
        self.script = deque(script)
        self.window = window
        self.parameters = int(parameters)
        self.quota = quota
        """The account's tokens for a minute."""
        self.expired = set()
        """Addresses of images that the provider can no longer fetch."""
        self.fetched = []
        """The paths that were asked for with GET."""
        self.pulled = True
        self.loaded = []
        """Whether Ollama has the model, and the models that it has in memory."""
        self.requests = []
        """As they were sent."""
        self.streamed = []
        """Whether each asked for a stream."""
        self.seen = []
        """Those that broke no rule, as the model would read them."""
        self.refusals = []
        """Why requests were refused: a broken rule, an overflow, or the end of the script."""
        self._written = []

        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.loopback = self
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.01,))

        self.url = url = f"http://127.0.0.1:{self._server.server_port}"
        keys = [f"{name}_API_KEY" for name in ("MISTRAL", "OPENAI", "ANTHROPIC", "GOOGLE")]
        keys += ["DEEPSEEK_API_KEY", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"]
        self.env = dict.fromkeys(keys, KEY) | {
            "MISTRAL_SERVER_URL": f"{url}/mistral",
            "OPENAI_API_BASE": f"{url}/v1",
            "OPENAI_BASE_URL": f"{url}/v1",
            "DEEPSEEK_API_BASE": f"{url}/deepseek/v1",
            "ANTHROPIC_BASE_URL": url,
            "GOOGLE_GEMINI_BASE_URL": url,
            "OLLAMA_HOST": url,
            "AWS_ENDPOINT_URL": url,
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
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

    def chat(self, provider, **settings):
        """Return a provider's real chat model, pointed at this server."""
        return chat_model(provider, self.url, **settings)

    def open(self, path, body):
        kinds = (kind for route, kind in _ROUTES.items() if re.fullmatch(route, path))
        kind = next(kinds, None)
        return kind and kind(path, body, self._written)

    def answer(self, api):
        """Return the response to a request, and the request's size in tokens."""
        self.requests.append(api.body)
        self.streamed.append(api.streams)
        try:
            seen = api.read()
            gone = any(address in json.dumps(api.body) for address in self.expired)
            require(not gone, "Unable to download the file.")
            tokens = api.count(seen, self.window)
            api.check_quota(tokens + (seen.max_tokens or 0), self.quota)
            self.seen.append(seen)
            require(self.script, "The script has run out")
        except RejectedError as reason:
            self.refusals.append(str(reason))
            return fails(reason.status, str(reason)), 0

        entry = self.script.popleft()
        reply = entry(api.body) if callable(entry) else entry
        first = sum(len(earlier.calls) for earlier in self._written)
        named = [
            replace(call, id=call.id or f"{api.call_prefix}_{number}_from_the_provider")
            for number, call in enumerate(reply.calls, first)
        ]
        self._written.append(replace(reply, calls=tuple(named)))
        return self._written[-1], tokens if reply.input_tokens is None else reply.input_tokens


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        loopback = self.server.loopback
        path = unquote(urlsplit(self.path).path)
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))

        if path.startswith("/api/") and not loopback.pulled:
            return self._send(404, {"error": "model not found"})
        if path == "/api/generate":
            loopback.loaded = [
                {"name": f"{body['model']}:latest", "context_length": loopback.window}
            ]
            return self._send(200, {"done": True, "done_reason": "load"})
        if path == "/api/show":
            return self._send(200, show(loopback.window, loopback.parameters))
        if not (api := loopback.open(path, body)):
            return self._send(404, {"error": {"message": "No such route"}})

        if (key := self.headers.get("api-key") or api.key(self.headers)) == KEY:
            reply, tokens = loopback.answer(api)
        else:
            reply, tokens = fails(401, f"Incorrect key: {key}"), 0

        if reply.stall:
            return loopback.closing.wait()
        if reply.accepted:
            kind = api.stream_type if api.streams else "application/json"
            return self._send(200, api.failure(reply), {"Content-Type": kind})
        if reply.status != 200:
            return self._send(reply.status, api.error(reply), api.error_headers(reply))
        if api.streams:
            return self._send(200, api.stream(reply, tokens), {"Content-Type": api.stream_type})
        return self._send(200, api.whole(reply, tokens))

    def do_GET(self):
        self.server.loopback.fetched.append(self.path)
        if self.path == "/api/ps":
            return self._send(200, {"models": self.server.loopback.loaded})
        return self._send(404, {"error": {"message": "No such route"}})

    def _send(self, status, body, headers=None):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        usual = {"Content-Type": "application/json", "Content-Length": str(len(data))}
        with suppress(ConnectionError):  # The client may have timed out.
            self.send_response(status)
            for name, value in (usual | (headers or {})).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass

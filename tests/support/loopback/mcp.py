"""An MCP server over HTTP, of a protocol version that has sessions."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

NOTE = "Refunds are paid within 30 days."
_ABOUT = {
    "protocolVersion": "2025-06-18",
    "capabilities": {"tools": {}, "resources": {}},
    "serverInfo": {"name": "loopback", "version": "1"},
}
_RESULTS = {
    "initialize": _ABOUT,
    "tools/list": {"tools": [{"name": "pay", "inputSchema": {"type": "object"}}]},
    "tools/call": {"content": [{"type": "text", "text": "Paid."}]},
    "resources/list": {"resources": [{"uri": "wiki://refunds", "name": "Refunds"}]},
    "resources/read": {"contents": [{"uri": "wiki://refunds", "text": NOTE}]},
}


class McpLoopback:
    """Answers each call of its tool with `answer`, which is `(status, content type, fields)`."""

    def __init__(self, answer=None):
        self.answer = answer
        self.calls = 0
        self.session = 1
        self.restarts_before = ""
        """A method. Its next request finds that its session has ended."""

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.loopback = self
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.01,))
        self.url = f"http://127.0.0.1:{self._server.server_port}/mcp"

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        self._thread.join()

    def respond(self, request, session):
        method = request.get("method")
        if "id" not in request:
            return 202, "text/plain", {}
        if method not in _RESULTS:
            return 200, "application/json", {"error": {"code": -32601, "message": "No such method"}}

        if method == self.restarts_before:
            self.session, self.restarts_before = self.session + 1, ""
        if method != "initialize" and session != str(self.session):
            return 404, "text/plain", {}

        if method == "tools/call":
            self.calls += 1
            if self.answer:
                return self.answer
        return 200, "application/json", {"result": _RESULTS[method]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        loopback = self.server.loopback
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, kind, fields = loopback.respond(request, self.headers.get("Mcp-Session-Id"))
        body = json.dumps({"jsonrpc": "2.0", "id": request["id"], **fields}) if fields else ""

        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        if request.get("method") == "initialize":
            self.send_header("Mcp-Session-Id", str(loopback.session))
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self):
        self.send_error(405)

    do_DELETE = do_GET

    def log_message(self, *_):
        pass

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.desk import citing, decide, document, say
from tests.support.scripted import Scripted, call

WINDOW = "Refunds are accepted within 30 days of delivery."


class Collector(BaseHTTPRequestHandler):
    """Takes anything, as LangSmith or an OTLP collector would, and keeps what was posted."""

    def do_GET(self):
        self.reply(b"{}")

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posted.append((self.headers["Content-Type"], body))
        self.reply(b"")

    def reply(self, body):
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def collector():
    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as server:
        server.posted, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def converse(workspace, build, desk):
    """Run a scripted turn with a search, a tool that fails, an approval and a cited answer."""

    def check_stock(item: str) -> str:
        """Check the stock."""
        raise ValueError(f"No {item} in Lisbon")

    def converse():
        rival = document("rival", "Refunds are accepted within 60 days.", tenant="globex")
        workspace.ingest([document("refunds", WINDOW), rival])
        wanted = [call("check_stock", item="kettle"), call("refund", order_id="A1", amount=40)]
        agent = build(Scripted(*wanted, citing(WINDOW)), [check_stock, *desk.tools()])
        paused = say(agent, "Refund 40 on kettle order A1. How long are refunds accepted?")
        return decide(agent, paused)

    return converse

"""A scripted server on 127.0.0.1 that speaks each provider's API, for the real SDKs.

It proves mechanics only. Its rules come from the providers' documentation and error reports.

    with Loopback(calls(("get_order", {"order_id": "A1"}), thinking="Hmm"), says("Done")) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        ...  # use "openai:any", "anthropic:any" and so on, or `server.chat("gemini")`
        assert server.seen[0].messages[0]["role"] == "system"
"""

from tests.support.loopback.api import KEY, tekken_count
from tests.support.loopback.clients import PROVIDERS, chat_model
from tests.support.loopback.script import Scripted, calls, fails, refuses, says, stalls
from tests.support.loopback.server import Loopback

__all__ = [
    "KEY",
    "PROVIDERS",
    "Loopback",
    "Scripted",
    "calls",
    "chat_model",
    "fails",
    "refuses",
    "says",
    "stalls",
    "tekken_count",
]

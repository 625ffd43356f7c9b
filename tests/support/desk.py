"""A small desk to run agents at: callers, tools with visible effects, and short ways to talk."""

import re

from langchain_core.documents import Document
from langgraph.types import Command

from loadplan import Caller, action

ME = Caller("acme", "u1", ["agent"])
LEAD = Caller("acme", "lead", ["approver"])
STRANGER = Caller("globex", "u1", ["agent", "approver"])


def on(thread="t1"):
    return {"configurable": {"thread_id": thread}}


def say(agent, text, thread="t1", caller=ME, **options):
    return agent.invoke({"messages": [("user", text)]}, on(thread), context=caller, **options)


def decide(agent, out, kind="approve", thread="t1", caller=ME, **more):
    decision = {out["__interrupt__"][0].id: {"type": kind, **more}}
    return agent.invoke(Command(resume=decision), on(thread), context=caller)


def asked(out):
    return out["__interrupt__"][0].value["action_requests"][0]


def status(out):
    return out["structured_response"]["status"]


def document(source_id, text, **fields):
    return Document(text, metadata={"id": source_id, "tenant": "acme", **fields})


def handle_of(sent, words):
    """Return the handle of the source or result that shows these words."""
    blocks = re.findall(r"<(?:source|result)>\[(S\d+)\](.*?)</(?:source|result)>", sent.text, re.S)
    return next(handle for handle, text in blocks if words in text)


def citing(sentence):
    """A scripted reply that repeats a sentence and cites where it is shown."""
    return lambda sent: f"{sentence} [{handle_of(sent, sentence)}]"


class Desk:
    def __init__(self):
        self.paid = []

    def get_order(self, order_id: str) -> dict:
        """Look an order up."""
        return {"order_id": order_id, "amount": 40, "status": "delivered"}

    def refund(self, order_id: str, amount: int) -> dict:
        """Refund an order."""
        self.paid.append((order_id, amount))
        return {"receipt": f"R-{len(self.paid)}00", "order_id": order_id, "amount": amount}

    def tools(self, **refund):
        declared = {"approval": True, "key": ["order_id"]} | refund
        return [action(self.get_order, effect="read"), action(self.refund, **declared)]

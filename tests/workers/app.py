"""A scripted app for workers to serve. Files in WORKER_TEST_FOLDER stop it and show what it did."""

import os
import time
from pathlib import Path

from loadplan import action, create_context_agent
from tests.support.scripted import Scripted, call


def _reach(place):
    """Stop here for as long as the test keeps a file of this name."""
    folder = Path(os.environ["WORKER_TEST_FOLDER"])
    with (folder / f"{place}.reached").open("a") as reached:
        print(os.getpid(), file=reached)
    while (folder / f"{place}.stop").exists():
        time.sleep(0.02)


def _reply(sent):
    if sent.messages[-1].type == "tool":
        _reach("reply")
        return "Anything else?"

    verb, order = sent.last.split()[-2:]
    _reach(order)
    if verb == "Crash":
        os._exit(1)
    if verb == "Fail":
        raise ValueError("the model is broken")
    return call(verb.lower(), order_id=order) if verb in ("Pay", "Refund") else "Hello!"


def pay(order_id: str) -> dict:
    """Pay an order."""
    _reach("paying")
    _reach("paid")
    return {"receipt": "R-1"}


def refund(order_id: str) -> dict:
    """Refund an order."""
    _reach("refunded")
    return {"receipt": "R-2"}


def agent(workspace=None):
    tools = [
        action(pay, key=["order_id"], reconcile=lambda order_id: None),
        action(refund, key=["order_id"], approval=True),
    ]
    return create_context_agent(Scripted(_reply), tools, workspace=workspace)

"""The app that benchmarks/workers.py serves. Its scripted model waits as a hosted one does."""

import os
import re
import time
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from loadplan import action, create_context_agent

MODEL_SECONDS = 1.0
TOOL_SECONDS = 0.1
POLICY = {"answer": {"citations": "optional", "skip": ["support"], "check_conflicts": False}}


def note(name: str, *words: object) -> None:
    """Append a line outside the database, where no rollback can reach it."""
    with Path(os.environ["BENCHMARK_FOLDER"], name).open("a") as lines:
        lines.write(" ".join(map(str, words)) + "\n")


class Waiting(BaseChatModel):
    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        # Every document, request and result names its tenant.
        sent = "\n".join(message.text for message in messages)
        order = re.findall(r"order (tenant\d+-\w+)", sent)[-1]
        tenants = ",".join(sorted(set(re.findall(r"tenant\d+", sent))))
        note("calls", order, tenants, "handbook" in sent, os.getpid(), time.time())
        time.sleep(MODEL_SECONDS)

        reply = AIMessage("Anything else?")
        if not any(message.type == "tool" for message in messages) and "Thanks" not in sent:
            wanted = {"name": "refund", "args": {"order_id": order}, "id": "call_1"}
            reply = AIMessage("", tool_calls=[wanted])
        return ChatResult(generations=[ChatGeneration(message=reply)])


def refund(order_id: str) -> dict:
    """Refund an order. It does not notice a repeat, so only Loadplan can prevent one."""
    time.sleep(TOOL_SECONDS / 2)
    note("effects", order_id)
    time.sleep(TOOL_SECONDS / 2)
    return {"refunded": order_id}


def agent(workspace=None):
    tools = [action(refund, key=["order_id"])]
    return create_context_agent(Waiting(), tools, workspace=workspace, policy=POLICY)

"""Hands a question to a person when the evidence is missing or conflicting."""

from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.runtime import Runtime

from loadplan import Caller
from retrievers.orders import desk_database


def handoff(state: dict[str, Any], config: RunnableConfig, runtime: Runtime[Caller]) -> Any:
    answer = state["structured_response"]
    if answer["status"] not in ("missing_evidence", "conflicting_evidence") or answer["asks_user"]:
        return None

    # A node may run twice after a crash, so the ticket is keyed by the answer that it is about.
    # It holds no text: the person opens the thread, where access and erasure still apply.
    ticket = (answer["manifest_id"], runtime.context.tenant, config["configurable"]["thread_id"])
    with desk_database() as database:
        database.execute(
            "INSERT OR IGNORE INTO handoffs (manifest_id, tenant, thread_id, status) "
            "VALUES (?, ?, ?, ?)",
            (*ticket, answer["status"]),
        )
        [number] = database.execute(
            "SELECT id FROM handoffs WHERE manifest_id = ?", ticket[:1]
        ).fetchone()
    return {"messages": [("assistant", f"I have passed this to a colleague as ticket H-{number}.")]}

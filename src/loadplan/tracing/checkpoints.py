"""Lists a thread's checkpoints."""

from datetime import datetime

from loadplan.core.record import Record
from loadplan.storage.stores import Stores


class Checkpoint(Record):
    id: str
    parent: str | None
    step: int
    at: datetime
    next: str
    head: int
    """The latest ledger event that it knows of."""


def checkpoints(
    stores: Stores, thread: str, limit: int | None = None, before: str = ""
) -> list[Checkpoint]:
    """Return a thread's checkpoints, oldest first: all, or the latest ones before another."""
    # Listing threads should not pay for importing LangGraph.
    from loadplan.langgraph_internals import next_nodes

    found = []
    for saved in stores.checkpoints.list(
        {"configurable": {"thread_id": thread}},
        before={"configurable": {"checkpoint_id": before}} if before else None,
        limit=limit,
    ):
        values = saved.checkpoint["channel_values"]
        parent = (
            saved.parent_config["configurable"]["checkpoint_id"] if saved.parent_config else None
        )
        found.append(
            Checkpoint(
                id=saved.checkpoint["id"],
                parent=parent,
                step=saved.metadata["step"],
                at=datetime.fromisoformat(saved.checkpoint["ts"]),
                next=", ".join(next_nodes(values)).strip("_") or "end",
                head=values.get("run", {}).get("head", 0),
            )
        )
    return found[::-1]

"""Threads as an operator lists them."""

from datetime import datetime

from loadplan.core.items import Kind, Slot
from loadplan.core.record import Record
from loadplan.storage.stores import Stores
from loadplan.storage.threads import Thread

_OPENING_CHARACTERS = 200
_WAITING = ("branch:to:", "__start__")


class Listed(Record):
    thread_id: str
    tenant: str
    user: str
    status: str
    """`running`, `interrupted`, `paused`, `failed`, or the status of its last answer."""
    request: str
    created_at: datetime
    updated_at: datetime


def listed(stores: Stores, threads: list[Thread]) -> list[Listed]:
    openings = stores.contents.load([Slot(ref=t.opening, kind=Kind.REQUEST) for t in threads])
    return [
        Listed(
            thread_id=thread.id,
            tenant=thread.owner.tenant,
            user=thread.owner.user,
            status=status_of(stores, thread),
            request=opening.text[:_OPENING_CHARACTERS],
            created_at=thread.created_at,
            updated_at=thread.updated_at,
        )
        for thread, opening in zip(threads, openings, strict=True)
    ]


def status_of(stores: Stores, thread: Thread) -> str:
    """A killed run cannot say so, but it does let go of its lock."""
    abandoned = thread.status == "running" and not stores.locks.is_held(thread.id)
    return "interrupted" if abandoned else thread.status


class Checkpoint(Record):
    id: str
    parent: str | None
    step: int
    at: datetime
    next: str
    head: int
    """The latest ledger event that it knows of."""


def checkpoints(stores: Stores, thread: str) -> list[Checkpoint]:
    """Return the checkpoints that the workspace holds of a thread, oldest first."""
    found = []
    for saved in stores.checkpoints.list({"configurable": {"thread_id": thread}}):
        values = saved.checkpoint["channel_values"]
        waiting = [name.split(":")[-1] for name in values if name.startswith(_WAITING)]
        parent = (
            saved.parent_config["configurable"]["checkpoint_id"] if saved.parent_config else None
        )
        found.append(
            Checkpoint(
                id=saved.checkpoint["id"],
                parent=parent,
                step=saved.metadata["step"],
                at=datetime.fromisoformat(saved.checkpoint["ts"]),
                next=", ".join(waiting).strip("_") or "end",
                head=values.get("run", {}).get("head", 0),
            )
        )
    return found[::-1]

"""Threads as an operator lists them."""

from datetime import datetime

from loadplan.core.items import Kind, Slot
from loadplan.core.record import Record
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadFilter, ThreadQueries
from loadplan.storage.threads import Thread

WAITING = "waiting"
"""A filter for all that waits for a person. It is no thread's own status."""

_OPENING_CHARACTERS = 200


class ThreadSummary(Record):
    thread_id: str
    tenant: str
    user: str
    status: str
    """`running`, `interrupted`, `paused`, `failed`, or the status of its last answer."""
    request: str
    created_at: datetime
    updated_at: datetime


def listed(stores: Stores, threads: list[Thread]) -> list[ThreadSummary]:
    openings = stores.contents.load([Slot(ref=t.opening, kind=Kind.REQUEST) for t in threads])
    return [
        ThreadSummary(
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
    """Return a thread's status. One that is marked running but holds no lock was killed."""
    abandoned = thread.status == "running" and not stores.locks.is_held(thread.id)
    return "interrupted" if abandoned else thread.status


def statuses(stores: Stores, wanted: ThreadFilter) -> dict[str, int]:
    """Count the threads that pass a filter by their status, as `status_of` gives it."""
    counts = ThreadQueries(stores).statuses(wanted)
    if "running" in counts:
        interrupted = len(_abandoned(stores, wanted._replace(status="running")))
        counts |= {"running": counts["running"] - interrupted, "interrupted": interrupted}
    return {status: number for status, number in counts.items() if number > 0}


def page_of(stores: Stores, wanted: ThreadFilter, size: int, skip: int) -> list[ThreadSummary]:
    """Return a page of the threads that pass a filter, the latest first."""
    queries = ThreadQueries(stores)
    if wanted.status == WAITING:
        ids = waiting(stores, wanted)[skip : skip + size]
    elif wanted.status in ("running", "interrupted"):
        marked = wanted._replace(status="running")
        abandoned, sought = _abandoned(stores, marked), wanted.status == "interrupted"
        ids = [each for each in queries.thread_ids(marked) if (each in abandoned) == sought]
        ids = ids[skip : skip + size]
    else:
        ids = queries.thread_ids(wanted, size, skip)
    return listed(stores, list(filter(None, map(stores.threads.find, ids))))


def waiting(stores: Stores, wanted: ThreadFilter) -> list[str]:
    """Return the threads that are paused, failed or killed, or have an unknown outcome."""
    queries = ThreadQueries(stores)
    unsettled = [
        each for each in queries.threads_with_open_actions() if not stores.locks.is_held(each)
    ]
    ids = {*unsettled, *_abandoned(stores, wanted._replace(status="running"))}
    return queries.thread_ids(
        wanted._replace(status="", ids=sorted(ids), or_statuses=("paused", "failed"))
    )


def _abandoned(stores: Stores, running: ThreadFilter) -> set[str]:
    return {
        each for each in ThreadQueries(stores).thread_ids(running) if not stores.locks.is_held(each)
    }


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

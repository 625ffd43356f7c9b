"""Destroys a source, and every copy of what was made from it."""

from typing import Any

from loadplan.core.errors import ThreadBusyError
from loadplan.core.record import Record
from loadplan.storage.copies import StoreItem
from loadplan.storage.fence import unfenced
from loadplan.storage.message_refs import first_id
from loadplan.storage.stores import Stores
from loadplan.storage.threads import Thread

ERASED = "(erased)"

_WAIT_SECONDS = 30


class Erasure(Record):
    """Which threads had been shown an erased source, and where copies of it may be left."""

    threads: tuple[str, ...]
    """The threads that had been shown the source."""
    not_cleaned: tuple[str, ...]
    """Those of them whose checkpoints are in another checkpointer, where replies may quote it."""
    store_items: tuple[StoreItem, ...] = ()
    """The namespace and key of each item that was made from it in a store of the app's."""


@unfenced()
def erase(stores: Stores, tenant: str, source_id: str) -> Erasure:
    """Erase a source. Every step can be repeated, so a second call finishes one that stopped."""
    # From here on no run can read the source, or store anything that was made from it.
    stores.corpus.withdraw(tenant, source_id, "erased")
    threads = stores.contents.threads_holding(tenant, source_id)
    with stores.database.write():
        refs = stores.contents.erase(tenant, source_id)
        stores.copies.erase(tenant, source_id)
        stores.corpus.destroy(tenant, source_id)

    elsewhere, busy = [], []
    for thread in threads:
        try:
            with stores.locks.hold(thread, wait=_WAIT_SECONDS) as lock, lock.fence():
                refs |= stores.contents.erase(tenant, source_id)
                stores.threads.forget_errors(thread)
                known = stores.threads.find(thread)
                if known and not _clean_checkpoints(stores, known, source_id, refs):
                    elsewhere.append(thread)
        except ThreadBusyError:
            busy.append(thread)

    items = stores.copies.erase(tenant, source_id)
    if not busy:
        stores.copies.forget_names(tenant, source_id)
    stores.scrub()
    if busy:
        raise ThreadBusyError(
            f'"{source_id}" is destroyed, but the checkpoints of threads that are still running '
            f"may quote it: {', '.join(busy)}. Erase it again when they have stopped."
        )
    return Erasure(threads=tuple(threads), not_cleaned=tuple(elsewhere), store_items=tuple(items))


def _clean_checkpoints(stores: Stores, thread: Thread, source_id: str, erased: set[str]) -> bool:
    """Take the erased texts out of a thread's checkpoints. Say whether the workspace has those."""
    # Opening a workspace should not pay for importing LangGraph.
    import loadplan.langgraph_internals as internals
    from loadplan.storage.withholding import Withholder, call_asked_about, with_question

    saver = stores.checkpoints
    if (latest := saver.get_tuple({"configurable": {"thread_id": thread.id}})) is None:
        return False
    if thread.opening in erased:
        # A sub-agent's task is gone. It cannot go on, and may hold the task anywhere.
        saver.delete_thread(thread.id)
        return True

    # So may a graph that ran inside a tool. It is needed only while that tool's call waits.
    waiting = latest.checkpoint["channel_values"].get("run", {}).get("pending", ())
    goes_on = any(each["call"] not in erased for each in waiting)
    for namespace, began in internals.graphs_in_node(saver, thread.id, "execute").items():
        if not (goes_on and began == latest.checkpoint["id"]):
            saver.delete_namespace(thread.id, namespace)

    source, copies = first_id(source_id), stores.copies.in_state(thread.id)
    withholder = Withholder(
        stores, thread.id, thread.owner, lambda label: source not in label.sources, ERASED
    )

    def clean(channel: str, value: Any) -> Any:
        match channel, value:
            case internals.RESUME, list():
                return [_decision(decision) for decision in value]
            case internals.INTERRUPT, list() | tuple():
                # Earlier releases gave a tool's question no label. It is asked again on resuming.
                value = [
                    each
                    if call_asked_about(stores, thread.id, each.value)
                    else with_question(each, ERASED)
                    for each in value
                ]
        return withholder.value(channel, value, copies)

    saver.rewrite(thread.id, clean)
    return True


def _decision(decision: Any) -> Any:
    """Return a decision without its note or edit, which may quote the source."""
    if not isinstance(decision, dict) or "decider" not in decision:
        return decision
    if decision["type"] == "edit":
        return {"type": "reject", "message": ERASED, "decider": decision["decider"]}
    return {**decision, "message": ERASED if decision["message"] else ""}

"""Destroys a source, and every copy of what was made from it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from loadplan.core.answer import without_text
from loadplan.core.errors import ThreadBusyError
from loadplan.core.events import Event, Gated, LeftOpen, ModelCalled, Packed, Settled, TurnEnded
from loadplan.core.record import Record
from loadplan.storage.fence import unfenced
from loadplan.storage.message_refs import blanked, ref_of
from loadplan.storage.stores import Stores

ERASED = "(erased)"

_WAIT_SECONDS = 30


class Erasure(Record):
    """Which threads had been shown an erased source, and which of them could not be cleaned."""

    threads: tuple[str, ...]
    """The threads that had been shown the source."""
    not_cleaned: tuple[str, ...]
    """Those of them whose checkpoints are in another checkpointer, where replies may quote it."""


@unfenced()
def erase(stores: Stores, tenant: str, source_id: str) -> Erasure:
    """Every step can be repeated, so an erasure that was cut short is finished by another."""
    # From here on no run can read the source, or store anything that was made from it.
    stores.corpus.withdraw(tenant, source_id, "erased")
    threads = stores.contents.threads_holding(tenant, source_id)
    with stores.database.write():
        refs = stores.contents.erase(tenant, source_id)
        stores.corpus.destroy(tenant, source_id)

    elsewhere, busy = [], []
    for thread in threads:
        try:
            with stores.locks.hold(thread, wait=_WAIT_SECONDS) as lock, lock.fence():
                if stores.checkpoints.get_tuple({"configurable": {"thread_id": thread}}) is None:
                    elsewhere.append(thread)
                refs |= stores.contents.erase(tenant, source_id)
                stores.threads.forget_errors(thread)
                if (known := stores.threads.find(thread)) and known.opening in refs:
                    # A sub-agent's task is gone. It cannot go on, and may hold the task anywhere.
                    stores.checkpoints.delete_thread(thread)
                else:
                    stores.checkpoints.rewrite(thread, _cleaner(stores, thread, refs))
        except ThreadBusyError:
            busy.append(thread)

    stores.scrub()
    if busy:
        raise ThreadBusyError(
            f'"{source_id}" is destroyed, but the checkpoints of threads that are still running '
            f"may quote it: {', '.join(busy)}. Erase it again when they have stopped."
        )
    return Erasure(threads=tuple(threads), not_cleaned=tuple(elsewhere))


def _cleaner(stores: Stores, thread: str, refs: set[str]) -> Callable[[str, Any], Any]:
    # Opening a workspace should not pay for importing LangGraph.
    import loadplan.langgraph_internals as internals

    manifests = {
        packed.manifest.id
        for packed in stores.ledger.events(thread, Packed)
        if any(item.ref in refs for item in packed.manifest.items)
    }
    told = stores.ledger.entries(thread, TurnEnded, ModelCalled, Settled, LeftOpen)
    intact = {_ref_in(entry.event) for entry in told} - refs
    calls = {gated.action for gated in stores.ledger.events(thread, Gated) if gated.call in refs}

    def clean(channel: str, value: Any) -> Any:
        match channel, value:
            case "messages", _:
                return [_message(message, intact) for message in _as_messages(value)]
            case internals.INPUT, {"messages": messages}:
                return {**value, "messages": clean("messages", messages)}
            case "structured_response", {"manifest_id": manifest} if manifest in manifests:
                return without_text(value, ERASED) | {"reason": ERASED}
            case "working_memory", dict():
                return {**value, "open_questions": [], "plan": []}
            case internals.INTERRUPT, list() | tuple():
                return [_pause(pause, calls) for pause in value]
            case internals.RESUME, list():
                return [_decision(decision) for decision in value]
            case internals.ERROR, _:
                return ERASED
        return value

    return clean


def _ref_in(event: Event) -> str:
    if isinstance(event, TurnEnded | ModelCalled):
        return event.reply
    return event.result.ref if isinstance(event, Settled) else ""


def _as_messages(value: Any) -> list[Any]:
    # Reading the ledger should not pay for importing LangChain.
    from langchain_core.messages import convert_to_messages

    return convert_to_messages(value if isinstance(value, list) else [value])


def _message(message: Any, intact: set[str]) -> Any:
    """A client may resend replies without their ids, so only one known to be clean is kept."""
    is_clean = message.type in ("human", "remove") or ref_of(message) in intact
    return message if is_clean else blanked(message, ERASED)


def _pause(pause: Any, calls: set[str]) -> Any:
    match pause.value:
        case {"action_requests": [{"action_id": str(name)} as request]}:
            if name.partition("-")[0] in calls:
                kept = {key: request[key] for key in ("name", "action_id", "question")}
                blank = {**kept, "args": {}, "description": ERASED}
                return replace(pause, value={**pause.value, "action_requests": [blank]})
            return pause
    # A tool's own question may quote its arguments. It is asked again when the thread is resumed.
    return replace(pause, value=ERASED)


def _decision(decision: Any) -> Any:
    """A person's note or edit may quote the source. A decision that was acted on needs neither."""
    if not isinstance(decision, dict) or "decider" not in decision:
        return decision
    if decision["type"] == "edit":
        return {"type": "reject", "message": ERASED, "decider": decision["decider"]}
    return {**decision, "message": ERASED if decision["message"] else ""}

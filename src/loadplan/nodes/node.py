"""Runs one node: from the graph's state to a step, and from its result to an update."""

from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Any

from langgraph.errors import GraphBubbleUp, GraphInterrupt

from loadplan.context.run import Run
from loadplan.core.access import inherit
from loadplan.core.errors import LoadplanError, StorageError
from loadplan.core.events import Failed
from loadplan.core.items import Item, Kind
from loadplan.core.values import storable
from loadplan.nodes.loop import take_step
from loadplan.tracing.runs import report

Step = Callable[[str, Run], Coroutine[Any, Any, str]]


async def run_node(
    name: str, run: Run, values: Mapping[str, Any], step: Step = take_step
) -> dict[str, Any]:
    """Return what the node changed in the graph's state. A failure is recorded, and raised."""
    run.begin(values)
    before = run.state.thread.head
    try:
        update = run.end(await step(name, run))
    except GraphBubbleUp as signal:
        if isinstance(signal, GraphInterrupt) and name == "execute":
            run.stores.threads.mark(run.thread_id, "paused")
        raise
    except Exception as error:
        _record_failure(name, run, error)
        raise

    # A subgraph takes up its thread's ledger at `admit`, and earlier turns are not retraced.
    if before:
        report(run.stores, run.thread_id, before, run.state.thread.head)
    return update


def _record_failure(name: str, run: Run, error: Exception) -> None:
    stores, thread = run.stores, run.thread_id
    code = str(getattr(error, "code", None) or type(error).__name__)
    with suppress(StorageError), stores.database.write():
        message = _stored_message(run, error) if name == "generate" else ""
        event = Failed(node=name, code=code, message=message)
        stores.ledger.append(thread, stores.ledger.head(thread), event)
        stores.threads.mark(thread, "failed")


def _stored_message(run: Run, error: Exception) -> str:
    """Store a provider's error under the request's label, since it may quote the request."""
    if not (run.packed and isinstance(error, LoadplanError)):
        return ""
    label = inherit(run.caller.tenant, [item.label for item in run.packed[2].items])
    return run.put(Item(kind=Kind.NOTICE, text=storable(str(error)), label=label)).ref

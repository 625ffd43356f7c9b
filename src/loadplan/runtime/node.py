"""A node: a coroutine of the session, with the parts of the state that it reads and writes."""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from langgraph.errors import GraphBubbleUp, GraphInterrupt

from loadplan.core.access import inherit
from loadplan.core.errors import LoadplanError, StorageError
from loadplan.core.events import Failed
from loadplan.core.items import Item, Kind
from loadplan.core.values import storable
from loadplan.runtime.session import Session
from loadplan.runtime.state import Part
from loadplan.tracing.runs import report

END_OF_TURN = "end"

Function = Callable[[Session], Coroutine[Any, Any, str]]


@dataclass(frozen=True)
class Node:
    name: str
    function: Function
    reads: frozenset[Part]
    writes: frozenset[Part]

    async def run(self, session: Session, state: Mapping[str, Any]) -> dict[str, Any]:
        """Return what the node changed in the graph's state."""
        session.begin(state, self.reads | self.writes)
        before = session.thread.head
        try:
            update = session.update(await self.function(session), self.writes)
        except GraphBubbleUp as signal:
            if isinstance(signal, GraphInterrupt) and self.name == "execute":
                session.stores.threads.mark(session.thread_id, "paused")
            raise
        except Exception as error:
            self._record_failure(session, error)
            raise

        # A subgraph takes up its thread's ledger at `admit`, and earlier turns are not retraced.
        if before:
            report(session.stores, session.thread_id, before, session.thread.head)
        return update

    def _record_failure(self, session: Session, error: Exception) -> None:
        stores, thread = session.stores, session.thread_id
        code = str(getattr(error, "code", None) or type(error).__name__)
        with suppress(StorageError), stores.database.write():
            event = Failed(node=self.name, code=code, message=self._message(session, error))
            stores.ledger.append(thread, stores.ledger.head(thread), event)
            stores.threads.mark(thread, "failed")

    def _message(self, session: Session, error: Exception) -> str:
        """A provider's error may quote the request, so it is stored under the request's label."""
        if self.name != "generate" or not (session.packed and isinstance(error, LoadplanError)):
            return ""
        label = inherit(session.caller.tenant, [item.label for item in session.packed[2].items])
        return session.put(Item(kind=Kind.NOTICE, text=storable(str(error)), label=label)).ref


def node(*, reads: Iterable[Part] = (), writes: Iterable[Part] = ()) -> Callable[[Function], Node]:
    """Declare a node. Every node has `session.thread`; to use any other part undeclared fails."""
    return lambda function: Node(function.__name__, function, frozenset(reads), frozenset(writes))

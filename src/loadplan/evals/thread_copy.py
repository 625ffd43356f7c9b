"""A throw-away copy of a thread, on which steps can be taken without changing the thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Select

from loadplan.core.events import Packed
from loadplan.evals.trial import scratch_beside
from loadplan.storage.contents import Contents
from loadplan.storage.database import Database
from loadplan.storage.stores import Stores
from loadplan.tracing.calls import ModelCall
from loadplan.workspace import Workspace, stores_of


@contextmanager
def thread_copy(stores: Stores, thread: str, call: ModelCall) -> Iterator[Workspace]:
    """Open a scratch workspace that has the thread as it was before a call, less its manifests."""
    with scratch_beside(stores.corpus) as workspace:
        scratch = stores_of(workspace)
        scratch.contents = _BorrowedContents(scratch.database, stores.contents)
        scratch.actions = stores.actions  # Only `gate` and `execute` write to it.

        below = stores.ledger.descendants(thread, head=call.seq)
        with scratch.database.write():
            scratch.threads.enter(thread, stores.threads.get(thread).owner, "")
            _copy_events(stores, scratch, thread, call.seq)
            for child in below:
                _copy_events(stores, scratch, child, stores.ledger.head(child))
            _copy_handles(stores, scratch, thread, call)
        yield workspace


def _copy_events(stores: Stores, scratch: Stores, thread: str, head: int) -> None:
    last = 0
    for entry in stores.ledger.entries(thread, head=head):
        if not isinstance(entry.event, Packed):
            last = scratch.ledger.append(thread, last, entry.event)


def _copy_handles(stores: Stores, scratch: Stores, thread: str, call: ModelCall) -> None:
    """Copy the call's handles, and the thread's highest, so that new ones follow it."""
    highest = stores.handles.find(thread, f"S{stores.handles.next_number(thread) - 1}")
    slots = {slot.handle: slot for slot in (highest, *call.manifest.items) if slot and slot.handle}
    for slot in slots.values():
        if original := stores.handles.find(thread, slot.handle):
            scratch.handles.keep(thread, original)


class _BorrowedContents(Contents):
    """Stores texts in the scratch workspace, and reads from the real one too."""

    def __init__(self, database: Database, real: Contents) -> None:
        super().__init__(database)
        self._real = real

    def _select(self, query: Select[*tuple[Any, ...]], refs: list[str]) -> list[Any]:
        """Read refs from both workspaces. The real rows come last, so an erasure wins."""
        return [*super()._select(query, refs), *self._real._select(query, refs)]

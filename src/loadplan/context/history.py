"""A thread's history: the items that it carries from one step to the next."""

from collections.abc import Iterator, Sequence
from typing import overload

from loadplan.context.assembly.layout import current_request
from loadplan.context.state import RunState
from loadplan.core.access import Label
from loadplan.core.items import HistorySlots, Item, Slot
from loadplan.storage.stores import Stores

DRAFT = "draft:"
"""Starts the group of a reply that was sent back, and of the notice that says why."""


class History(Sequence[Item]):
    """The items of the stored history that the state refers to. They are loaded once a run."""

    def __init__(self, stores: Stores, thread: str, state: RunState) -> None:
        self._stores = stores
        self._thread = thread
        self._state = state
        self._ref = ""
        self._items: list[Item] = []
        self._slots: tuple[Slot, ...] = ()
        self._is_fresh = False

    @overload
    def __getitem__(self, place: int) -> Item: ...

    @overload
    def __getitem__(self, place: slice) -> list[Item]: ...

    def __getitem__(self, place: int | slice) -> Item | list[Item]:
        return self._loaded()[place]

    def __len__(self) -> int:
        return len(self._loaded())

    def __iter__(self) -> Iterator[Item]:
        return iter(self._loaded())

    def __reversed__(self) -> Iterator[Item]:
        return reversed(self._loaded())

    @property
    def request(self) -> Item:
        """The request of the current turn."""
        return current_request(self)

    def without_drafts(self) -> list[Item]:
        return [item for item in self if not item.group.startswith(DRAFT)]

    def replace(self, items: Sequence[Item]) -> None:
        """Store a new history, and those of its items that are new."""
        contents, thread = self._stores.contents, self._state.thread
        known = dict(zip(map(id, self._items), self._slots, strict=True))

        with self._stores.database.write():
            stored = [item if item.ref else contents.put(item, self._thread) for item in items]
            slots = tuple(known.get(id(item)) or item.slot() for item in stored)
            record = HistorySlots.model_construct(slots=slots)
            ref = contents.put_revision(
                record, self._thread, thread.history, Label(tenant=thread.tenant)
            )
        thread.history = self._ref = ref
        self._items, self._slots = stored, slots

    def expire(self) -> None:
        """Have the next read look for erasures, which another process may make at any time."""
        self._is_fresh = False

    def _loaded(self) -> list[Item]:
        contents = self._stores.contents
        if (ref := self._state.thread.history) != self._ref:
            slots = (contents.record(ref, HistorySlots) or HistorySlots()).slots
            self._ref, self._slots, self._items = ref, slots, contents.load(slots)
        elif not self._is_fresh and contents.any_erased(self._items):
            self._items = contents.load(self._slots)

        self._is_fresh = True
        return self._items

"""Gives the app's code its state and its store, and labels what it makes of them.

A tool, a system prompt or a node gets only what the caller may read. What it then returns, asks or
stores inherits the labels of what it has read, and of nothing else: a tool that is handed the state
but looks only at its call's id owes nothing to the conversation.
"""

import re
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from typing import Any, cast

from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.config import get_config
from langgraph.store.base import BaseStore, Item, Op, PutOp, Result
from langgraph.types import Command, Send

from loadplan.blocking import run_blocking
from loadplan.context.callbacks import ambient_config
from loadplan.core.access import Label, inherit
from loadplan.core.errors import AccessError
from loadplan.langgraph_internals import (
    INTERRUPT,
    SENDS,
    THREAD_ACCESS,
    updates_of,
    with_channel_hooks,
    with_store,
)
from loadplan.storage.copies import Copy, Part, StoreItem, copies_in, hash_of, parts_of
from loadplan.storage.message_refs import REF
from loadplan.storage.withholding import (
    CONVERSATION_KEYS,
    PRIVATE_KEYS,
    ThreadAccess,
    Withholder,
    call_asked_about,
    may_read,
)

current_access: ContextVar["AppAccess"] = ContextVar("current_access")

_PLAIN_WORD = re.compile(r"[A-Za-z_]{1,30}|\d{1,3}")


class AppAccess:
    """What one call of the app's code has been given."""

    def __init__(self, thread: ThreadAccess, label: Label | None = None, arguments: Any = None):
        """`label` is that of the `arguments`, if the code is a tool."""
        self.shown: dict[str, Any] = {}
        """The state as the code was given it."""
        self._thread = thread
        self._stores = thread.stores
        self._filter = thread.withholder()
        self._labels = [label] if label else []
        self._is_tool = label is not None
        self._arguments = arguments
        self._keys_read: set[str] = set()
        self._added_labels: Mapping[str, Sequence[Label]] = {}
        self._channels_read: dict[str, Any] = {}
        self._items_read: dict[StoreItem, Any] = {}
        self._partly_read: set[StoreItem] = set()
        self._inner: list[AppAccess] = []
        """The calls that were made inside this one, such as those of a node's tools."""

    def state(
        self,
        state: Mapping[str, Any],
        added: Mapping[str, Any] | None = None,
        labels: Mapping[str, Sequence[Label]] | None = None,
    ) -> dict[str, Any]:
        """Return the state to give the code. It notes which keys are read.

        `added` are values that the caller may read, and `labels` are theirs, by the same keys.
        """
        self.shown = self._filter.state(state) if self._filter else dict(state)

        # A file that comes with the new request is shown, even if it was once withdrawn.
        held, shown = state.get("messages"), self.shown.get("messages")
        if shown and held and shown is not held and _is_users_own(held[-1]):
            self.shown["messages"] = [*shown[:-1], held[-1]]
        self.shown |= added or {}
        self._added_labels = labels or {}
        return _WatchedState(self.shown, self._keys_read)

    def store(self, store: BaseStore | None) -> BaseStore | None:
        """Return the store to give the code."""
        return None if store is None else _LabelledStore(store, self)

    def config(self, config: RunnableConfig) -> RunnableConfig:
        """Return a node's config with that store in it, and its direct use of the state watched."""
        watched = with_channel_hooks(config, self._read_directly, self._written_directly)
        return cast(RunnableConfig, with_store(watched, self.store))

    @contextmanager
    def running(self) -> Iterator[None]:
        """Be the `current_access` meanwhile, and have `get_store` give that store."""
        if (outer := current_access.get(None)) and outer._thread is self._thread:
            outer._inner.append(self)
        token = current_access.set(self)
        try:
            with ambient_config(self.config):
                yield
        finally:
            current_access.reset(token)

    def inherit(self, label: Label) -> None:
        """Give this label to whatever the code makes from now on."""
        self._labels.append(label)

    def read_all(self) -> None:
        """Count the whole state as read, since the code gets a plain copy of it."""
        self._keys_read.update(self.shown)

    @property
    def label(self) -> Label:
        """The label of whatever the code has made so far."""
        labels = [*self._labels, *(each.label for each in list(self._inner))]
        keys = set(self._keys_read)
        labels += [label for key in keys for label in self._added_labels.get(key, ())]
        if keys & CONVERSATION_KEYS:
            labels.append(self._thread.label(self._filter))

        if app_keys := keys - CONVERSATION_KEYS - PRIVATE_KEYS:
            known = self._stores.copies.in_state(self._thread.thread)
            for key in app_keys:
                value = self._channels_read.get(key, self.shown.get(key))
                held = copies_in(value, [*known.get(key, ()), *known.get(SENDS, ())])
                labels += _readable(held, self._filter)
        return inherit(self._thread.owner.tenant, labels)

    @property
    def widest_label(self) -> Label:
        """The label of what the code has made, if it may have drawn on anything in the thread."""
        return inherit(self._thread.owner.tenant, [self.label, self._thread.label(self._filter)])

    def note_commands(
        self, commands: Iterable[Command[Any]], state: Mapping[str, Any] | None = None
    ) -> None:
        """Label what commands add to the app's keys of the state, or send to its nodes."""
        updates: list[tuple[str, Any]] = []
        for command in commands:
            targets = command.goto if isinstance(command.goto, list | tuple) else [command.goto]
            updates += [(SENDS, each) for each in targets if isinstance(each, Send)]
            updates += updates_of(command)

        ours = CONVERSATION_KEYS | PRIVATE_KEYS
        before = ChainMap(self.shown, *(each.shown for each in self._inner), dict(state or {}))
        if updates := [each for each in updates if each[0] not in ours]:
            self._note(updates, before, self.label)

    def note_question(self, question: Any, label: Label) -> None:
        """Label what the code asks with `interrupt`. A pause of the gate's has its call's label."""
        if not call_asked_about(self._stores, self._thread.thread, question):
            self._note([(INTERRUPT, question)], {}, label)

    def _read_directly(self, values: dict[str, Any]) -> dict[str, Any]:
        shown = self._filter.state(values) if self._filter else values
        self._channels_read |= shown
        self._keys_read.update(shown)
        return shown

    def _written_directly(self, updates: list[tuple[str, Any]]) -> None:
        if updates := [each for each in updates if each[0] not in CONVERSATION_KEYS | PRIVATE_KEYS]:
            # Other middleware writes what it was handed, such as a result, and did not read.
            label = self.label if self._is_tool else self.widest_label
            self._note(updates, self._channels_read, label)

    def _note(
        self, updates: Sequence[tuple[str, Any]], state: Mapping[str, Any], label: Label
    ) -> None:
        thread, copies = self._thread.thread, self._stores.copies
        known = copies.in_state(thread)
        for key, value in updates:
            if parts := self._new_parts(value, state.get(key), label, key in known):
                copies.add_to_state(thread, key, Copy(label, parts, key in self._thread.reducers))

    def _new_parts(self, value: Any, before: Any, label: Label, has_copies: bool) -> frozenset[str]:
        """Return hashes of what a value adds, if it or its place has a label to keep."""
        if label.sources or label.roles:
            parts = list(_made_from(value, self._given()))
        elif has_copies:
            parts = [part for part, _ in parts_of(value)]
        else:
            return frozenset()
        return frozenset(map(hash_of, parts)) - {hash_of(part) for part, _ in parts_of(before)}

    def _given(self) -> list[Any]:
        """Return all that the code has read."""
        values = self.shown | self._channels_read
        keys = [values.get(key) for key in set(self._keys_read)]
        inner = [each._given() for each in list(self._inner)]
        return [self._arguments, keys, [*self._items_read.values()], inner]

    def _take(self, items: Sequence[Item]) -> list[Item]:
        """Return items of the store as the caller may read them, and inherit their labels."""
        stores, caller = self._stores, self._thread.owner
        withholder = Withholder(stores, self._thread.thread, caller, may_read(stores, caller))

        shown = []
        names = [(item.namespace, item.key) for item in items]
        for name, item, known in zip(names, items, stores.copies.in_store(names), strict=True):
            held = copies_in(item.value, known)
            self._labels += _readable(held, withholder)
            self._items_read[name] = value = withholder.app_value(item.value, held)
            if value is not item.value:
                item = copy(item)
                item.value = value
                if not all(each.label.admits(caller, ()) for each in held):
                    self._partly_read.add(name)
            shown.append(item)
        return shown

    def _give(self, puts: Sequence[PutOp]) -> None:
        """Label what is about to be put into the store."""
        names = [(put.namespace, put.key) for put in puts]
        if self._partly_read.intersection(names):
            raise AccessError("The caller may read only part of this item, so may not rewrite it.")

        label, copies = self.label, self._stores.copies
        for name, put, known in zip(names, puts, copies.in_store(names), strict=True):
            if parts := self._new_parts(put.value, self._items_read.get(name), label, bool(known)):
                copies.add_to_store(name, Copy(label, parts))


def thread_access() -> ThreadAccess:
    """Inside a node, return what the owner of the running thread may read."""
    access: ThreadAccess = get_config()["configurable"][THREAD_ACCESS]
    return access


def _readable(copies: Iterable[Copy], withholder: Withholder | None) -> list[Label]:
    return [c.label for c in copies if withholder is None or withholder.admits(c.label, c.erased)]


def _is_users_own(message: Any) -> bool:
    return isinstance(message, HumanMessage) and REF not in message.response_metadata


def _made_from(value: Any, given: Any) -> Iterator[Part]:
    """Yield the parts of a value that may come from what was given.

    A field's name, a status or a small count is the code's own, unless it stands in what was given.
    """
    texts = {str(part) for part, is_key in parts_of(given) if not is_key}
    words = {word for text in texts for word in re.findall(r"\w+", text)}
    for part, is_key in parts_of(value):
        if not _PLAIN_WORD.fullmatch(str(part)) or str(part) in (texts if is_key else words):
            yield part


class _WatchedState(dict[str, Any]):
    """A state that notes which of its keys are read."""

    def __init__(self, state: Mapping[str, Any], read: set[str]) -> None:
        super().__init__(state)
        self._read = read

    def __getitem__(self, key: str) -> Any:
        self._read.add(key)
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        self._read.add(key)
        return super().get(key, default)

    def __iter__(self) -> Iterator[str]:
        # With this defined, `dict(state)` and `{**state}` take each value through `__getitem__`.
        return super().__iter__()

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def _reading_all(name: str) -> Callable[..., Any]:
    def method(state: _WatchedState, *args: Any) -> Any:
        state._read.update(state)
        return getattr(dict, name)(state, *args)

    return method


for _name in ("items", "values", "copy", "pop", "popitem", "setdefault", "__or__", "__repr__"):
    setattr(_WatchedState, _name, _reading_all(_name))


class _LabelledStore(BaseStore):
    """The app's store, which labels what is put into it and filters what is read from it."""

    def __init__(self, store: BaseStore, access: AppAccess) -> None:
        self._store: BaseStore = store._store if isinstance(store, _LabelledStore) else store
        self._access = access
        self.supports_ttl, self.ttl_config = store.supports_ttl, store.ttl_config

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        # A tool may declare the class of store that it takes.
        return type(self._store)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        self._before(ops := list(ops))
        return self._after(self._store.batch(ops))

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        await run_blocking(self._before, ops := list(ops))
        return await run_blocking(self._after, await self._store.abatch(ops))

    def _before(self, ops: Sequence[Op]) -> None:
        if puts := [op for op in ops if isinstance(op, PutOp) and op.value is not None]:
            self._access._give(puts)

    def _after(self, results: Sequence[Any]) -> list[Any]:
        shown = []
        for result in results:
            if isinstance(result, Item):
                [result] = self._access._take([result])
            elif isinstance(result, list) and result and isinstance(result[0], Item):
                result = self._access._take(result)
            shown.append(result)
        return shown

"""Remembers the labels of text that the app's code has copied out of the content store.

A copy lies in a key of a thread's state, or in an item of the app's store. Only hashes of its parts
are kept here, by which it is recognised wherever a reducer has put it.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel
from sqlalchemy import ColumnElement, select, update

from loadplan.core.access import Label
from loadplan.core.record import digest
from loadplan.core.values import spelled
from loadplan.storage.contents import Contents, labels_naming, parse_label
from loadplan.storage.database import Database
from loadplan.storage.message_refs import blanked
from loadplan.storage.tables import copies, labels

Part = str | int | float | bytes
StoreItem = tuple[tuple[str, ...], str]
"""The namespace and the key of an item in a LangGraph store."""

_HASH_LENGTH = 12


class Copy(NamedTuple):
    label: Label
    parts: frozenset[str]
    """Hashes of its texts, numbers and keys."""
    merged: bool = False
    """A reducer took it, and may have joined it with other values."""
    erased: bool = False


class Copies:
    def __init__(self, database: Database, contents: Contents) -> None:
        self._database = database
        self._contents = contents

    def add_to_state(self, thread: str, key: str, made: Copy) -> None:
        self._add(thread, key, None, made)

    def add_to_store(self, item: StoreItem, made: Copy) -> None:
        self._add(None, digest(item), json.dumps(item), made)

    def in_state(self, thread: str) -> dict[str, list[Copy]]:
        """Return the copies in each key of a thread's state."""
        return self._where(copies.c.thread_id == thread)

    def in_store(self, items: Sequence[StoreItem]) -> list[list[Copy]]:
        """Return the copies in each of these items."""
        places = [digest(item) for item in items]
        found = self._where(copies.c.thread_id.is_(None) & copies.c.place.in_(places))
        return [found.get(place, []) for place in places]

    def erase(self, tenant: str, source_id: str) -> list[StoreItem]:
        """Mark the copies of a source as erased. Return the items of a store that held one."""
        derived = update(copies).where(copies.c.label_id.in_(labels_naming(tenant, source_id)))
        with self._database.write() as connection:
            names = connection.scalars(derived.values(erased=1).returning(copies.c.name)).all()
        items = map(json.loads, sorted(set(filter(None, names))))
        return [(tuple(namespace), key) for namespace, key in items]

    def forget_names(self, tenant: str, source_id: str) -> None:
        """Forget what the items with a copy of a source are called, since a name may quote it."""
        derived = update(copies).where(copies.c.label_id.in_(labels_naming(tenant, source_id)))
        with self._database.write() as connection:
            connection.execute(derived.values(name=None))

    def _add(self, thread: str | None, place: str, name: str | None, made: Copy) -> None:
        parts = json.dumps(sorted(made.parts))
        # A tool may outlast its run, and what it stores then needs its label too. A store
        # is another database, so the label must be on the disk first.
        with self._database.write(late=True, sync=thread is None) as connection:
            label_id, is_erased = self._contents.register(made.label)
            row = {"thread_id": thread, "place": place, "label_id": label_id, "parts": parts}
            state = {"name": name, "merged": int(made.merged), "erased": int(is_erased)}
            put = self._database.upsert(copies).values(id=digest(row), **row, **state)
            connection.execute(put.on_conflict_do_update(index_elements=["id"], set_=state))

    def _where(self, condition: ColumnElement[bool]) -> dict[str, list[Copy]]:
        query = select(copies, labels.c.body).join(labels, labels.c.id == copies.c.label_id)
        found = defaultdict(list)
        for row in self._database.rows(query.where(condition)):
            label, parts = parse_label(row.body), frozenset(json.loads(row.parts))
            found[row.place].append(Copy(label, parts, bool(row.merged), bool(row.erased)))
        return dict(found)


def hash_of(part: Part) -> str:
    return digest(part.hex() if isinstance(part, bytes) else spelled(part), _HASH_LENGTH)


def parts_of(value: Any) -> list[tuple[Part, bool]]:
    """Return a value's texts, numbers and keys, each with whether it is a key."""
    found: list[tuple[Part, bool]] = []

    def note(part: Part, is_key: bool) -> bool:
        found.append((part, is_key))
        return False

    _without(value, note, "")
    return found


def copies_in(value: Any, known: Collection[Copy]) -> list[Copy]:
    """Return those of a place's copies that its value still holds."""
    if not known:
        return []
    hashes = {hash_of(part) for part, _ in parts_of(value)}
    held = [each for each in known if not hashes.isdisjoint(each.parts)]
    is_joined = not held and isinstance(value, Part)
    return [each for each in known if each.merged] if is_joined else held


def without_copies(
    value: Any, withheld: Collection[Copy], kept: Iterable[Copy], notice: str
) -> Any:
    """Return a value with a notice for each withheld text, and 0 for each withheld number.

    A part that was also copied under a label that is `kept` stays.
    """
    hashes = {part for each in withheld for part in each.parts}
    if isinstance(value, Part) and any(each.merged for each in withheld):
        hashes.add(hash_of(value))
    hashes -= {part for each in kept for part in each.parts}
    return _without(value, lambda part, _: hash_of(part) in hashes, notice) if hashes else value


def _without(value: Any, is_withheld: Callable[[Part, bool], bool], notice: str) -> Any:
    """Return a value less its withheld parts. It keeps its type, so that reducers still take it."""
    from langchain_core.messages import BaseMessage
    from langgraph.types import Send

    def clean(value: Any) -> Any:
        match value:
            case _ if type(value) in (str, int, float, bytes):
                empty = notice if isinstance(value, str) else type(value)()
                return empty if value and is_withheld(value, False) else value
            case BaseMessage():
                arguments = [call["args"] for call in getattr(value, "tool_calls", ())]
                said = [value.text, arguments, getattr(value, "artifact", None)]
                return value if clean(said) is said else blanked(value, notice)
            case dict():
                kept = [k for k in value if not (isinstance(k, str) and is_withheld(k, True))]
                changes = changed({key: value[key] for key in kept})
                is_whole = not changes and len(kept) == len(value)
                return value if is_whole else {key: changes.get(key, value[key]) for key in kept}
            case list() | tuple() | set() | frozenset():
                members = dict(enumerate(value))
                make = getattr(type(value), "_make", type(value))
                changes = changed(members)
                return make((members | changes).values()) if changes else value
            case BaseModel():
                known = type(value).model_fields
                given = {k: v for k, v in value if k not in known or v is not known[k].default}
                return value.model_copy(update=changes) if (changes := changed(given)) else value
            case Send():
                return value if (arg := clean(value.arg)) is value.arg else Send(value.node, arg)
            case _ if is_dataclass(value) and not isinstance(value, type):
                changes = changed({each.name: getattr(value, each.name) for each in fields(value)})
                value = copy(value) if changes else value
                for name, member in changes.items():
                    object.__setattr__(value, name, member)
        return value

    def changed(members: dict[Any, Any]) -> dict[Any, Any]:
        return {key: new for key, old in members.items() if (new := clean(old)) is not old}

    return clean(value)

"""Handles such as `S3`. In a thread, on every branch, a handle always names the same item."""

import re
from collections.abc import Sequence

from sqlalchemy import bindparam, delete, func, insert, select

from loadplan.core.items import AnyItem, Slot
from loadplan.storage.database import Database
from loadplan.storage.tables import handles

_IN_THREAD = handles.c.thread_id == bindparam("thread")
_HIGHEST = select(func.max(handles.c.number)).where(_IN_THREAD)
_OF_REFS = select(handles.c.ref, handles.c.number).where(
    _IN_THREAD, handles.c.ref.in_(bindparam("refs", expanding=True))
)
_OF_REF = select(handles.c.number).where(_IN_THREAD, handles.c.ref == bindparam("ref"))
_GIVE = insert(handles)


class Handles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def next_number(self, thread: str) -> int:
        return (self._database.scalar(_HIGHEST, thread=thread) or 0) + 1

    def known(self, thread: str, refs: Sequence[str]) -> dict[str, str]:
        """Return the handle of each ref that has one."""
        if not refs:
            return {}
        with self._database.read() as connection:
            rows = connection.execute(_OF_REFS, {"thread": thread, "refs": refs})
            return {ref: f"S{number}" for ref, number in rows}

    def give(self, thread: str, item: AnyItem) -> AnyItem:
        """Return a stored item with its handle, numbering it if it has none yet."""
        with self._database.write():
            if number := self._database.scalar(_OF_REF, thread=thread, ref=item.ref):
                return item.replace(handle=f"S{number}")
            item = item.replace(handle=f"S{self.next_number(thread)}")
            self.keep(thread, item)
        return item

    def keep(self, thread: str, slot: Slot) -> None:
        row = {"thread_id": thread, "number": int(slot.handle[1:]), "ref": slot.ref}
        with self._database.write():
            self._database.run(_GIVE, **row, kind=slot.kind)

    def forget(self, thread: str, ref: str) -> None:
        """Take an item's handle away before any request has shown it."""
        with self._database.write() as connection:
            connection.execute(delete(handles).filter_by(thread_id=thread, ref=ref))

    def find(self, thread: str, handle: str) -> Slot | None:
        if not (match := re.fullmatch(r"\[?S([0-9]{1,9})\]?", handle.strip())):
            return None
        query = select(handles).where(_IN_THREAD, handles.c.number == int(match[1]))
        with self._database.read() as connection:
            row = connection.execute(query, {"thread": thread}).first()
        return Slot(ref=row.ref, kind=row.kind, handle=f"S{row.number}") if row else None

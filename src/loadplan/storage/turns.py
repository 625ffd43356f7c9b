"""The turns that wait for a worker. The queue holds only their ids, so its log shows no text."""

import time
from uuid import uuid4

from sqlalchemy import delete, insert, select, update

from loadplan.core.record import Record
from loadplan.storage.database import Database
from loadplan.storage.tables import turns


class QueuedTurn(Record):
    id: str
    thread_id: str
    body: str | None
    """None once it was given up."""
    tries: int
    error_code: str | None
    error: str | None


class Turns:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, thread: str, body: str) -> str:
        row = {"id": uuid4().hex, "thread_id": thread, "body": body}
        with self._database.write() as connection:
            connection.execute(insert(turns), {**row, "tries": 0, "queued_at": time.time()})
        return row["id"]

    def find(self, turn: str) -> QueuedTurn | None:
        """Return a turn, unless it has run or its thread was deleted."""
        query = select(*turns.c[tuple(QueuedTurn.model_fields)]).where(turns.c.id == turn)
        with self._database.read() as connection:
            row = connection.execute(query).mappings().first()
        return QueuedTurn(**row) if row else None

    def save(self, turn: QueuedTurn) -> None:
        with self._database.write() as connection:
            connection.execute(update(turns).where(turns.c.id == turn.id), turn.model_dump())

    def remove(self, turn: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(turns).where(turns.c.id == turn))

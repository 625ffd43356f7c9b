"""One record for each write action. It is outside the checkpoints, so a fork does not undo it."""

import time
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, exists, func, or_, select, update

from loadplan.core.events import Settled
from loadplan.core.record import Record
from loadplan.storage.database import Database
from loadplan.storage.tables import actions, events


class ActionState(StrEnum):
    OPEN = "open"
    """Intended, with no outcome: it is running, or nobody knows what became of it."""
    DONE = "done"
    FAILED = "failed"
    CLEARED = "cleared"
    """It was open, and is now known to be safe to run."""


class ActionRecord(Record):
    id: str
    tool: str
    fingerprint: str
    call_ref: str
    state: ActionState
    attempts: int
    result_ref: str | None


_RECORDS = select(*(actions.c[name] for name in ActionRecord.model_fields)).order_by(
    actions.c.claimed_at
)
_SAME_CALL = (actions.c.thread_id == bindparam("thread")) & (
    actions.c.fingerprint == bindparam("fingerprint")
)
_BY_ID = _RECORDS.where(actions.c.id == bindparam("id"))
_UNFINISHED = _RECORDS.where(
    _SAME_CALL, or_(actions.c.state == ActionState.OPEN, actions.c.state == ActionState.CLEARED)
)
_DONE = _RECORDS.where(_SAME_CALL, actions.c.state == ActionState.DONE).limit(1)
_FOR_CALL = _RECORDS.where(_SAME_CALL, actions.c.call_ref == bindparam("call"))
_OLDER = _RECORDS.where(
    actions.c.thread_id == bindparam("thread"),
    actions.c.tool == bindparam("tool"),
    ~actions.c.fingerprint.startswith(bindparam("prefix")),
)
_TALLY = (
    select(actions.c.tool, func.count())
    .where(actions.c.thread_id == bindparam("thread"), actions.c.state == ActionState.DONE)
    .group_by(actions.c.tool)
)
_CHANGE = (
    update(actions)
    .where(actions.c.id == bindparam("action"))
    .values(state=bindparam("to"), result_ref=bindparam("result"))
)
_CLOSE = _CHANGE.where(actions.c.state == ActionState.OPEN)
_CONFIRM = _CHANGE.where(actions.c.state != ActionState.DONE)


class ActionLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        take = database.upsert(actions)
        self._take = take.on_conflict_do_update(
            index_elements=["id"],
            set_={
                "state": ActionState.OPEN,
                "attempts": actions.c.attempts + 1,
                "call_ref": take.excluded.call_ref,
                "fingerprint": take.excluded.fingerprint,
            },
            where=actions.c.state == ActionState.CLEARED,
        ).returning(actions.c.attempts)

    def take(self, thread: str, action: str, tool: str, fingerprint: str, call: str) -> int | None:
        """Claim the right to run an action. Return the attempt's number, or None if it is taken."""
        row = {
            "id": action,
            "thread_id": thread,
            "tool": tool,
            "fingerprint": fingerprint,
            "call_ref": call,
            "state": ActionState.OPEN,
            "attempts": 1,
            "claimed_at": time.time(),
        }
        with self._database.write():
            attempt: int | None = self._database.scalar(self._take, **row)
        return attempt

    def settle(self, action: str, state: ActionState, result: str | None = None) -> None:
        """Record an open action's outcome. A success, however late, replaces any other state."""
        change = _CONFIRM if state is ActionState.DONE else _CLOSE
        with self._database.write():
            self._database.run(change, action=action, to=state, result=result)

    def get(self, action: str) -> ActionRecord | None:
        return next(iter(self._select(_BY_ID, id=action)), None)

    def taken_for(self, thread: str, fingerprint: str, call: str) -> list[ActionRecord]:
        """Return the action whose latest attempt was made for this proposal, if there is one."""
        return self._select(_FOR_CALL, thread=thread, fingerprint=fingerprint, call=call)

    def unfinished(self, thread: str, fingerprint: str) -> list[ActionRecord]:
        return self._select(_UNFINISHED, thread=thread, fingerprint=fingerprint)

    def in_older_format(self, thread: str, tool: str, prefix: str) -> list[ActionRecord]:
        """Return a tool's actions whose fingerprints lack the current format's prefix."""
        return self._select(_OLDER, thread=thread, tool=tool, prefix=prefix)

    def done(
        self, thread: str, fingerprint: str, unless_on: ColumnElement[bool] | None = None
    ) -> ActionRecord | None:
        """Return the first such action that was done and is not on the branch `unless_on`."""
        if unless_on is None:
            return next(iter(self._select(_DONE, thread=thread, fingerprint=fingerprint)), None)

        seen = (events.c.subject == actions.c.id) & (events.c.type == Settled.type)
        query = _DONE.where(~exists().where(seen, unless_on))
        with self._database.read() as connection:
            row = connection.execute(query, {"thread": thread, "fingerprint": fingerprint}).first()
        return _record(row) if row else None

    def tally(self, thread: str) -> dict[str, int]:
        """Count the actions done on a thread, on any branch, by tool."""
        return dict(self._database.run(_TALLY, thread=thread))

    def _select(self, query: Select[*tuple[object, ...]], **values: str) -> list[ActionRecord]:
        return [_record(row) for row in self._database.run(query, **values)]


def _record(row: Sequence[Any]) -> ActionRecord:
    return ActionRecord(**dict(zip(ActionRecord.model_fields, row, strict=True)))

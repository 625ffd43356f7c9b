"""One record for each write action. It is outside the checkpoints, so a fork does not undo it."""

import time
from collections.abc import Mapping, Sequence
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
    UNKNOWN = "unknown"
    """An undeclared tool raised an error. It may have taken effect, and holds no call back."""


class ActionRecord(Record):
    id: str
    tool: str
    fingerprint: str
    call_ref: str
    state: ActionState
    attempts: int
    result_ref: str | None
    thread_id: str
    """Empty once the thread has been deleted."""
    claimed_at: float


class Intent(Record):
    """An action that is about to run."""

    id: str
    tenant: str
    thread_id: str
    turn: str
    tool: str
    fingerprint: str
    keyed: bool
    call_ref: str


MAY_HAVE_HAPPENED = or_(actions.c.state == ActionState.OPEN, actions.c.state == ActionState.DONE)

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
_OF_TENANT = _RECORDS.where(actions.c.tenant == bindparam("tenant"))
_ELSEWHERE = _OF_TENANT.where(
    actions.c.fingerprint == bindparam("fingerprint"),
    actions.c.thread_id != bindparam("thread"),
    MAY_HAVE_HAPPENED,
)
# Release 0.1 stored bare hexadecimal digests, which sort before "g". Later ones start with "v".
_FROM_0_1 = _OF_TENANT.where(actions.c.tool == bindparam("tool"), actions.c.fingerprint < "g")
_REKEY = update(actions).where(actions.c.id == bindparam("action"))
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
                "turn": take.excluded.turn,
            },
            where=actions.c.state == ActionState.CLEARED,
        ).returning(actions.c.attempts)

    def take(self, intent: Intent, known: Sequence[ActionRecord]) -> int | None:
        """Claim the right to run an action, and return the attempt's number.

        Return None if it is taken, or if the other threads' actions of its key are no longer
        those that the gate has `known`.
        """
        row = intent.model_dump() | {"keyed": int(intent.keyed), "claimed_at": time.time()}
        with self._database.write(sync=True):
            if intent.keyed:
                self._database.lock(f"action {intent.tenant} {intent.fingerprint}")
                others = self.elsewhere(intent.tenant, intent.thread_id, intent.fingerprint)
                if {each.id for each in others} - {each.id for each in known}:
                    return None
            attempt: int | None = self._database.scalar(
                self._take, **row, state=ActionState.OPEN, attempts=1
            )
        return attempt

    def settle(self, action: str, state: ActionState, result: str | None = None) -> None:
        """Record an open action's outcome. A success, however late, replaces any other state."""
        change = _CONFIRM if state is ActionState.DONE else _CLOSE
        with self._database.write():
            self._database.run(change, action=action, to=state, result=result)

    def forget(self, thread: str) -> None:
        """Delete a thread's actions, those with a key too."""
        with self._database.write() as connection:
            connection.execute(actions.delete().where(actions.c.thread_id == thread))

    def get(self, action: str) -> ActionRecord | None:
        return next(iter(self._select(_BY_ID, id=action)), None)

    def taken_for(self, thread: str, fingerprint: str, call: str) -> list[ActionRecord]:
        """Return the action whose latest attempt was made for this proposal, if there is one."""
        return self._select(_FOR_CALL, thread=thread, fingerprint=fingerprint, call=call)

    def unfinished(self, thread: str, fingerprint: str) -> list[ActionRecord]:
        return self._select(_UNFINISHED, thread=thread, fingerprint=fingerprint)

    def elsewhere(self, tenant: str, thread: str, fingerprint: str) -> list[ActionRecord]:
        """Return such actions that may have taken effect on the tenant's other threads."""
        return self._select(_ELSEWHERE, tenant=tenant, thread=thread, fingerprint=fingerprint)

    def from_release_0_1(self, tenant: str, tool: str) -> list[ActionRecord]:
        """Return a tool's actions whose fingerprints are still in the first format."""
        return self._select(_FROM_0_1, tenant=tenant, tool=tool)

    def set_fingerprints(self, fingerprints: Mapping[str, str]) -> None:
        """Replace the fingerprints of these actions."""
        with self._database.write():
            for action, fingerprint in sorted(fingerprints.items()):
                self._database.run(_REKEY, action=action, fingerprint=fingerprint)

    def done(
        self,
        thread: str,
        fingerprint: str,
        unless_on: ColumnElement[bool] | None = None,
        turn: str | None = None,
    ) -> ActionRecord | None:
        """Return the first such action that was done, in `turn` and off the branch `unless_on`."""
        if unless_on is None:
            return next(iter(self._select(_DONE, thread=thread, fingerprint=fingerprint)), None)

        seen = (events.c.subject == actions.c.id) & (events.c.type == Settled.type)
        query = _DONE.where(~exists().where(seen, unless_on))
        if turn:
            query = query.where(actions.c.turn == turn)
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

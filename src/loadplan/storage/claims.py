"""Claims on actions. They live outside the checkpoints, because the world does not rewind."""

import time
from enum import StrEnum

from sqlalchemy import ColumnElement, Select, bindparam, exists, func, or_, select, update

from loadplan.core.events import Settled
from loadplan.core.record import Record
from loadplan.storage.database import Database
from loadplan.storage.tables import actions, events


class ClaimState(StrEnum):
    OPEN = "open"
    """Intended, with no outcome: it is running, or nobody knows what became of it."""
    DONE = "done"
    FAILED = "failed"
    CLEARED = "cleared"
    """It was open, and is now known to be safe to run."""


class Claim(Record):
    id: str
    tool: str
    fingerprint: str
    call_ref: str
    state: ClaimState
    attempts: int
    result_ref: str | None


_CLAIMS = select(*(actions.c[name] for name in Claim.model_fields)).order_by(actions.c.claimed_at)
_LIKE_IT = (actions.c.thread_id == bindparam("thread")) & (
    actions.c.fingerprint == bindparam("fingerprint")
)
_BY_ID = _CLAIMS.where(actions.c.id == bindparam("id"))
_UNFINISHED = _CLAIMS.where(
    _LIKE_IT, or_(actions.c.state == ClaimState.OPEN, actions.c.state == ClaimState.CLEARED)
)
_DONE = _CLAIMS.where(_LIKE_IT, actions.c.state == ClaimState.DONE)
_FOR_CALL = _CLAIMS.where(_LIKE_IT, actions.c.call_ref == bindparam("call"))
_TALLY = (
    select(actions.c.tool, func.count())
    .where(actions.c.thread_id == bindparam("thread"), actions.c.state == ClaimState.DONE)
    .group_by(actions.c.tool)
)
_CHANGE = (
    update(actions)
    .where(actions.c.id == bindparam("claim"))
    .values(state=bindparam("to"), result_ref=bindparam("result"))
)
_CLOSE = _CHANGE.where(actions.c.state == ClaimState.OPEN)
_CONFIRM = _CHANGE.where(actions.c.state != ClaimState.DONE)


class Claims:
    def __init__(self, database: Database) -> None:
        self._database = database
        take = database.upsert(actions)
        self._take = take.on_conflict_do_update(
            index_elements=["id"],
            set_={
                "state": ClaimState.OPEN,
                "attempts": actions.c.attempts + 1,
                "call_ref": take.excluded.call_ref,
                "fingerprint": take.excluded.fingerprint,
            },
            where=actions.c.state == ClaimState.CLEARED,
        ).returning(actions.c.attempts)

    def take(self, thread: str, action: str, tool: str, fingerprint: str, call: str) -> int | None:
        """Claim the right to run an action. Return the attempt's number, or None if it is taken."""
        row = {
            "id": action,
            "thread_id": thread,
            "tool": tool,
            "fingerprint": fingerprint,
            "call_ref": call,
            "state": ClaimState.OPEN,
            "attempts": 1,
            "claimed_at": time.time(),
        }
        with self._database.write() as connection:
            return connection.execute(self._take, row).scalar()

    def settle(self, action: str, state: ClaimState, result: str | None = None) -> None:
        """Close an open claim. Only a success, however late, overrules what was believed."""
        change = _CONFIRM if state is ClaimState.DONE else _CLOSE
        with self._database.write() as connection:
            connection.execute(change, {"claim": action, "to": state, "result": result})

    def get(self, action: str) -> Claim | None:
        return next(iter(self._select(_BY_ID, id=action)), None)

    def taken_for(self, thread: str, fingerprint: str, call: str) -> list[Claim]:
        """Return the claim whose latest attempt was made for this proposal, if there is one."""
        return self._select(_FOR_CALL, thread=thread, fingerprint=fingerprint, call=call)

    def unfinished(self, thread: str, fingerprint: str) -> list[Claim]:
        return self._select(_UNFINISHED, thread=thread, fingerprint=fingerprint)

    def done(
        self, thread: str, fingerprint: str, unless_on: ColumnElement[bool] | None = None
    ) -> Claim | None:
        """Return the first such action that was done, passing over those on a branch."""
        query = _DONE.limit(1)
        if unless_on is not None:
            seen = (events.c.subject == actions.c.id) & (events.c.type == Settled.type)
            query = query.where(~exists().where(seen, unless_on))
        return next(iter(self._select(query, thread=thread, fingerprint=fingerprint)), None)

    def tally(self, thread: str) -> dict[str, int]:
        """Count the actions done on a thread, on any branch, by tool."""
        with self._database.read() as connection:
            return dict(connection.execute(_TALLY, {"thread": thread}).all())

    def _select(self, query: Select[*tuple[object, ...]], **values: str) -> list[Claim]:
        with self._database.read() as connection:
            return [Claim(**row) for row in connection.execute(query, values).mappings()]

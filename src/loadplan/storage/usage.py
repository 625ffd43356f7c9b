"""Tokens, cost, statuses and latency, summed by the hour. The sums outlast deleted threads."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import uuid4

from sqlalchemy import ColumnElement, bindparam, case, func, insert, select, tuple_, update

from loadplan.core.access import Caller
from loadplan.core.answer import Status
from loadplan.core.errors import InputError
from loadplan.core.events import SUBAGENT_THREAD, Event, Failed, ModelCalled, SpecSet, TurnEnded
from loadplan.core.packet import Usage
from loadplan.core.paging import Page, Reader, cursor, page_of, read_cursor
from loadplan.core.record import Record
from loadplan.storage.database import Database
from loadplan.storage.ledger import Ledger
from loadplan.storage.tables import USAGE_FIGURES, events, threads, usage

_HOUR = 3600
_WHOLE_TENANT = ""
"""In the place of an owner. Each figure is counted for its user and, once more, for the tenant."""

_GROUPS: dict[str, ColumnElement[Any]] = {
    "tenant": usage.c.tenant,
    "user": usage.c.owner,
    "day": usage.c.hour - usage.c.hour % 24,
    "hour": usage.c.hour,
    "model": usage.c.model,
}


def _plus(name: str) -> ColumnElement[Any]:
    old, new = usage.c[name], bindparam(f"new_{name}", type_=usage.c[name].type)
    return case((old < new, new), else_=old) if name.startswith("max_") else old + new


# A row that another run is adding to is passed over, and a second one begun, so no run waits.
_FREE_ROW = (
    select(usage.c.id)
    .filter_by(**{name: bindparam(f"new_{name}") for name in ("tenant", "owner", "model", "hour")})
    .limit(1)
    .with_for_update(skip_locked=True)
    .correlate(None)
)
_ADD = (
    update(usage)
    .where(usage.c.id == _FREE_ROW.scalar_subquery())
    .values({name: _plus(name) for name in USAGE_FIGURES})
    .returning(usage.c.id)
)
_BEGIN = insert(usage)
_LATEST_SPEC = (
    select(events.c.body)
    .where(events.c.thread_id == bindparam("thread"), events.c.type == SpecSet.type)
    .order_by(events.c.seq.desc())
    .limit(1)
)
_THREAD = select(
    threads.c.tenant, threads.c.owner, threads.c.updated_at, _LATEST_SPEC.scalar_subquery()
).where(threads.c.id == bindparam("thread"))


class Measurement(NamedTuple):
    """What one event adds to the sums."""

    tenant: str
    user: str
    model: str
    figures: Mapping[str, float]


listeners: dict[str, Callable[[Measurement], None]] = {}
"""By name, what is told of each measurement that this process makes."""


class UsageTotals(Record):
    """The sums for one group. A field that the rows were not grouped by is None."""

    tenant: str | None = None
    user: str | None = None
    model: str | None = None
    start: datetime | None = None
    """Of the hour or the day, in UTC."""

    turns: int
    statuses: dict[str, int]
    errors: int
    """Runs that stopped with an error, whether or not they were resumed."""
    calls: int
    """Model calls, with those of sub-agents, summaries and repairs."""
    input_tokens: int
    output_tokens: int
    """If a provider reports no usage, all that was counted is under `input_tokens`."""
    cached_tokens: int
    cache_write_tokens: int
    drift: int
    """The input tokens that providers reported, less those counted."""
    cost: float
    mean_turn_seconds: float
    max_turn_seconds: float
    """From the request, or from the last decision or resume, to the reply."""
    mean_call_seconds: float
    max_call_seconds: float


class UsageLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, measured: Measurement) -> None:
        row = dict.fromkeys(USAGE_FIGURES, 0) | dict(measured.figures)
        key = {"tenant": measured.tenant, "model": measured.model, "hour": int(time.time() / _HOUR)}
        with self._database.write():
            for owner in (measured.user, _WHOLE_TENANT):
                values = {**row, **key, "owner": owner}
                if not self._database.run(_ADD, **{f"new_{n}": v for n, v in values.items()}):
                    self._database.run(_BEGIN, id=uuid4().hex, **values)

        for listener in list(listeners.values()):
            listener(measured)

    def totals(
        self,
        reader: Reader,
        since: datetime | None = None,
        until: datetime | None = None,
        by: Sequence[str] = (),
        limit: int = 100,
        after: str | None = None,
    ) -> Page[UsageTotals]:
        """Return a page of sums, of the hours that lie wholly or partly between two times."""
        if isinstance(by, str) or not set(by) <= _GROUPS.keys():
            raise InputError(f"by is {by!r}, but must be a list of any of {', '.join(_GROUPS)}.")

        if reader is None and "user" in by:
            by = [*by, "tenant"]  # Two tenants may each have a user of the same name.
        groups = {name: column for name, column in _GROUPS.items() if name in by}
        keys = [column.label(f"by_{name}") for name, column in groups.items()]
        sums = [
            (func.max if name.startswith("max_") else func.sum)(usage.c[name]).label(name)
            for name in USAGE_FIGURES
        ]
        query = select(*keys, *sums).where(*_conditions(reader, since, until, "user" in by))
        if after is not None:
            kinds = [int if name in ("day", "hour") else str for name in groups]
            query = query.where(tuple_(*groups.values()) > tuple_(*read_cursor(after, *kinds)))

        query = query.group_by(*keys).order_by(*keys).limit(limit + 1)
        rows = page_of(self._database.rows(query), limit, lambda r: cursor(*r[: len(keys)]))
        return Page((_totals(row._asdict()) for row in rows), rows.next)


class CountingLedger(Ledger):
    """The ledger, which counts each call and turn in the transaction that records it."""

    def __init__(self, database: Database, log: UsageLog) -> None:
        super().__init__(database)
        self._log = log

    def append(self, thread: str, parent: int, event: Event) -> int:
        ends_a_run = isinstance(event, TurnEnded | Failed) and not thread.startswith(
            SUBAGENT_THREAD
        )
        if not (ends_a_run or isinstance(event, ModelCalled)):
            return super().append(thread, parent, event)

        with self._database.write():
            seq = super().append(thread, parent, event)
            for tenant, user, began, spec in self._database.run(_THREAD, thread=thread):
                model = event.model if isinstance(event, ModelCalled) else ""
                model = model or self._model(thread, seq, spec)
                self._log.add(Measurement(tenant, user, model, _figures(event, began)))
        return seq

    def _model(self, thread: str, seq: int, latest_spec: str | None) -> str:
        if latest_spec and not self.has_branched(thread):
            return SpecSet.model_validate_json(latest_spec).model
        # On a branch, the latest spec may be another branch's.
        return "".join(spec.model for spec in self.events(thread, SpecSet, head=seq)[-1:])


def _figures(event: Event, began: float) -> dict[str, float]:
    if isinstance(event, TurnEnded):
        seconds = max(time.time() - began, 0)
        return {event.status.value: 1, "turn_seconds": seconds, "max_turn_seconds": seconds}
    if not isinstance(event, ModelCalled):
        return {"errors": 1}

    tokens = event.usage or Usage(input_tokens=event.tokens, output_tokens=0)
    return tokens.model_dump(exclude={"reasoning_tokens"}) | {
        "calls": 1,
        "cost": event.cost,
        "drift": event.drift or 0,
        "call_seconds": event.seconds,
        "max_call_seconds": event.seconds,
    }


def _conditions(
    reader: Reader, since: datetime | None, until: datetime | None, by_user: bool
) -> Iterator[ColumnElement[bool]]:
    if isinstance(reader, Caller):
        yield (usage.c.tenant == reader.tenant) & (usage.c.owner == reader.user)
    else:
        yield usage.c.owner > _WHOLE_TENANT if by_user else usage.c.owner == _WHOLE_TENANT
    if isinstance(reader, str):
        yield usage.c.tenant == reader

    if since is not None:
        yield usage.c.hour >= int(since.timestamp() // _HOUR)
    if until is not None:
        yield usage.c.hour < -int(-until.timestamp() // _HOUR)


def _totals(row: Mapping[str, Any]) -> UsageTotals:
    sums = {name: row[name] or 0 for name in USAGE_FIGURES}
    statuses = {status.value: int(sums.pop(status.value)) for status in Status}
    turns, hour = sum(statuses.values()), row.get("by_hour", row.get("by_day"))
    return UsageTotals(
        tenant=row.get("by_tenant"),
        user=row.get("by_user"),
        model=row.get("by_model"),
        start=None if hour is None else datetime.fromtimestamp(hour * _HOUR, UTC),
        turns=turns,
        statuses={status: count for status, count in statuses.items() if count},
        mean_turn_seconds=sums.pop("turn_seconds") / (turns or 1),
        mean_call_seconds=sums.pop("call_seconds") / int(sums["calls"] or 1),
        **sums,
    )

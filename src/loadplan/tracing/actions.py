"""A thread's actions for an operator: what ran or was turned down, and who decided."""

from datetime import datetime

from loadplan.core.events import Decided, Gated, Intended, Reconciled, Settled
from loadplan.core.items import Item, Kind
from loadplan.core.record import Record
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadQueries


class DecisionMade(Record):
    decision: str
    by: str
    at: datetime
    reason: str = ""


class ActionSummary(Record):
    id: str
    tool: str
    state: str
    """As in the action log, or `rejected`, `answered` or `waiting` if it never ran."""
    attempts: int
    item: Item
    """Its result, or else its call."""
    proposed: Item | None
    """The call as the model wrote it, if a person edited it."""
    decisions: tuple[DecisionMade, ...]
    seq: int | None


def actions_of(stores: Stores, thread: str, limit: int, skip: int) -> list[ActionSummary]:
    """Return the actions that were started or decided on, the latest first."""
    ids = ThreadQueries(stores).action_ids(thread, limit, skip)
    return [summary for each in ids if (summary := _summary(stores, thread, each))]


def _summary(stores: Stores, thread: str, action_id: str) -> ActionSummary | None:
    kinds = (Gated, Decided, Intended, Settled, Reconciled)
    entries = stores.ledger.entries(thread, *kinds, subject=action_id)
    gated = [each.event for each in entries if isinstance(each.event, Gated)]
    decided = [(each.event, each.at) for each in entries if isinstance(each.event, Decided)]
    record = stores.actions.get(action_id)
    if record is None and not gated:
        return None

    def load(ref: str) -> Item:
        return stores.contents.item(ref, Kind.TOOL_RESULT)

    decisions = tuple(
        DecisionMade(
            decision=event.decision,
            by=event.approver,
            at=at,
            reason=stores.contents.item(event.note, Kind.NOTICE).text if event.note else "",
        )
        for event, at in decided
    )
    last = decisions[-1].decision if decisions else ""
    was_edited = gated and any(each.decision == "edit" for each in decisions)
    return ActionSummary(
        id=action_id,
        tool=record.tool if record else gated[0].tool,
        state=record.state if record else _NOT_RUN.get(last, "not run"),
        attempts=record.attempts if record else 0,
        item=load(record.result_ref or record.call_ref if record else gated[-1].call),
        proposed=load(gated[0].call) if was_edited else None,
        decisions=decisions,
        seq=next(
            (e.seq for e in reversed(entries) if isinstance(e.event, Intended | Decided)), None
        ),
    )


_NOT_RUN = {"reject": "rejected", "respond": "answered"}

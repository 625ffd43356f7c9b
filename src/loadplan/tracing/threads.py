"""Where a thread stands: its actions and checkpoints, and the command that goes on with it."""

import getpass
import shlex
from datetime import datetime

from loadplan.core.access import Caller, same_person
from loadplan.core.answer import ActionOutcome, Answer
from loadplan.core.events import Decided, Gated, Intended, Paused, Reconciled, Settled, TurnEnded
from loadplan.core.items import Item, Kind, Outcome
from loadplan.core.record import Record
from loadplan.storage.action_log import ActionState
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadQueries
from loadplan.storage.threads import Thread

_NOT_RUN = {"reject": "rejected", "respond": "answered"}
_CAME_OF_IT = {ActionState.DONE: "it was carried out", ActionState.FAILED: "it failed"}
_WENT_WRONG = (Outcome.FAILED, Outcome.DENIED, Outcome.UNKNOWN)

_DEFAULT = "default"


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


def already_decided(stores: Stores, thread: str, pause: str = "") -> str:
    """Say who decided a pause, by default the latest, and what came of it. Empty if nobody has."""
    decided, is_meant = None, False
    for entry in stores.ledger.entries(thread, Paused, Decided):
        if isinstance(entry.event, Paused):
            is_meant = pause in ("", entry.event.name)
            decided = None if is_meant else decided
        elif is_meant and isinstance(entry.event, Decided):
            decided = entry.event
    if decided is None:
        return ""

    record = stores.actions.get(decided.action)
    came = _CAME_OF_IT.get(record.state, "") if record else "it has not run"
    said = f'{decided.approver} had already decided "{decided.decision}" on {decided.tool}'
    return f"{said}, and {came or 'its outcome is not known yet'}."


def failed_actions(stores: Stores, thread: str) -> list[ActionOutcome]:
    """Return the writes that the thread's latest answer left failed, denied or unknown."""
    head = stores.ledger.head(thread)
    ended = stores.ledger.entries(thread, TurnEnded, between=(head, head))
    refs = [each.event.answer for each in ended if isinstance(each.event, TurnEnded)]
    answer = stores.contents.record(refs[0], Answer) if refs else None
    return [each for each in answer.actions if each.outcome in _WENT_WRONG] if answer else []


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


class Checkpoint(Record):
    id: str
    parent: str | None
    step: int
    at: datetime
    next: str
    head: int
    """The latest ledger event that it knows of."""


def checkpoints(
    stores: Stores, thread: str, limit: int | None = None, before: str = ""
) -> list[Checkpoint]:
    """Return a thread's checkpoints, oldest first: all, or the latest ones before another."""
    # Listing threads should not pay for importing LangGraph.
    from loadplan.langgraph_internals import next_nodes

    found = []
    for saved in stores.checkpoints.list(
        {"configurable": {"thread_id": thread}},
        before={"configurable": {"checkpoint_id": before}} if before else None,
        limit=limit,
    ):
        values = saved.checkpoint["channel_values"]
        parent = (
            saved.parent_config["configurable"]["checkpoint_id"] if saved.parent_config else None
        )
        found.append(
            Checkpoint(
                id=saved.checkpoint["id"],
                parent=parent,
                step=saved.metadata["step"],
                at=datetime.fromisoformat(saved.checkpoint["ts"]),
                next=", ".join(next_nodes(values)).strip("_") or "end",
                head=values.get("run", {}).get("head", 0),
            )
        )
    return found[::-1]


def command_line(*words: str, caller: Caller | None = None, **options: str | None) -> str:
    """Return a `loadplan` command with the options that have a value, and those of a caller."""
    given = list(options.items())
    if caller:
        named = [("tenant", caller.tenant), ("user", caller.user)]
        given += [each for each in named if each[1] != _DEFAULT]
        given += [("role", role) for role in caller.roles]

    flags = [word for name, value in given if value for word in (f"--{name}", value)]
    return shlex.join(["loadplan", *words, *flags])


def approver_of(thread: Thread, caller: Caller) -> Caller:
    """Return the caller if they may approve what waits, or else this user with a role that may."""
    approvers, owner = thread.approvers, thread.owner
    if not (approvers and approvers.roles) or approvers.include(caller):
        return caller
    if approvers.owner and same_person(caller, owner):
        return caller

    approver = Caller(owner.tenant, getpass.getuser(), approvers.roles[:1])
    # An owner's roles are replaced by those that they give.
    kept = owner.roles if same_person(approver, owner) else ()
    return Caller(approver.tenant, approver.user, [*approver.roles, *kept])

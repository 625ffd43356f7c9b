"""Gives a pending call its result: in the history, the record of actions and the ledger."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from loadplan.assembly.cost import cut
from loadplan.compaction.receipts import bare_receipt, receipt
from loadplan.core.access import Label, Trust, inherit
from loadplan.core.events import Decided, LeftOpen, Settled
from loadplan.core.items import Item, Kind, Outcome
from loadplan.runtime.evidence import redact
from loadplan.runtime.gating import recorded_name
from loadplan.runtime.history import (
    history_budget,
)
from loadplan.runtime.session import Session
from loadplan.runtime.state import PendingCall
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.tools.action import Action
from loadplan.tools.builtin import SEARCH

UNKNOWN = "It was started, and whether it took effect is unknown. Do not say that it was done."

_LATEST_DONE = 10


@dataclass(frozen=True)
class CallResult:
    pending: PendingCall
    item: Item
    by: Literal["tool", "receipt", "runtime"] = "runtime"
    action_id: str = ""
    """The action that it is the result of, if that was proposed before."""
    seconds: float = 0


def result_of(proposal: Item, action: Action | None, outcome: Outcome, text: str) -> Item:
    """Return what a tool gave back. It needs the roles that the tool does."""
    trusted = action is not None and action.trusted
    own = Label(roles=(action.roles,) if action else (), untrusted=not trusted)
    label = inherit(proposal.label.tenant or "", [proposal.label, own])
    trust = Trust.INTERNAL if trusted else Trust.PUBLIC
    return runtime_result(proposal, action, outcome, text).replace(label=label, trust=trust)


def runtime_result(proposal: Item, action: Action | None, outcome: Outcome, text: str) -> Item:
    """Return what the runtime says in a tool's place."""
    writes = action is not None and action.writes
    return proposal.replace(ref="", text=text, outcome=outcome, writes=writes)


def stored_result(session: Session, proposal: Item, record: ActionRecord) -> Item:
    """Return a finished action's result, with the arguments that it really ran with."""
    assert proposal.call
    stored = session.stores.contents.item(record.result_ref or "", Kind.TOOL_RESULT)
    if stored.call:
        return stored.replace(
            ref="", group=proposal.group, call=stored.call.replace(id=proposal.call.id)
        )

    return Item(
        kind=Kind.TOOL_RESULT,
        text="Its details were erased.",
        group=proposal.group,
        label=session.own_label,
        call=proposal.call.replace(name=record.tool, args={}),
        outcome=Outcome.DONE if record.state is ActionState.DONE else Outcome.FAILED,
        writes=True,
    )


def result_room(session: Session) -> int:
    """Return the most tokens that one result is shown in."""
    return min(session.policy.budget.result_tokens, history_budget(session) // 2)


def record_results(session: Session, results: Sequence[CallResult]) -> None:
    """Close pending calls, all in one transaction and with one new history."""
    # Whatever may load a library or a tokenizer comes before the transaction.
    items = [redact(session, each.item) for each in results]
    session.counter.count_text("")

    with session.stores.database.write():
        shown = [_record(session, each, item) for each, item in zip(results, items, strict=True)]
        session.set_history([*session.history, *chain.from_iterable(shown)])

    closed = {each.pending.id for each in results}
    session.calls.pending = [each for each in session.calls.pending if each.id not in closed]


def _record(session: Session, closing: CallResult, result: Item) -> list[Item]:
    """Store a result and put it in the ledger. Return it as it is shown, and its receipts."""
    assert result.call
    assert result.outcome
    pending, outcome = closing.pending, result.outcome
    tool, action_id = recorded_name(session, result.call), closing.action_id or pending.id

    result = session.put(result)
    if tool != SEARCH.name:
        result = session.stores.handles.give(session.thread_id, result)
        result = cut(result, result_room(session), session.counter)

    receipts = []
    approver = session.event(pending.approval, Decided).approver if pending.approval else ""
    if line := receipt(result, approver):
        receipts.append(session.put(line))
        if line.label.sources or line.label.roles:
            receipts.append(bare_receipt(receipts[0]))
        done = {"tool": tool, "action": action_id, "outcome": outcome.value}
        session.memory.done = [*session.memory.done, done][-_LATEST_DONE:]

    kind = LeftOpen if outcome is Outcome.UNKNOWN else Settled
    settled = kind(
        action=action_id,
        tool=tool,
        outcome=outcome,
        result=result.slot(),
        by=closing.by,
        proposal=pending.id if action_id != pending.id else "",
        seconds=closing.seconds,
    )
    session.record(settled)
    return [result, *receipts]

"""Gives a pending call its result: in the history, the record of actions and the ledger."""

from typing import Literal

from loadplan.assembly.cost import cut
from loadplan.compaction.receipts import bare_receipt, receipt
from loadplan.core.access import Label, Trust, inherit
from loadplan.core.events import Decided, LeftOpen, Settled
from loadplan.core.items import Item, Kind, Outcome
from loadplan.nodes.cases import proposal_of, recorded_name
from loadplan.nodes.compact import history_budget
from loadplan.nodes.redact import redact
from loadplan.nodes.state import Pending
from loadplan.nodes.turn import Turn
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.tools.action import Action
from loadplan.tools.builtin import SEARCH

UNKNOWN = "It was started, and whether it took effect is unknown. Do not say that it was done."

_LATEST_DONE = 10


def result_of(proposal: Item, action: Action | None, outcome: Outcome, text: str) -> Item:
    """Return what a tool gave back. It needs the roles that the tool does."""
    trusted = action is not None and action.trusted
    own = Label(roles=(action.roles,) if action else (), untrusted=not trusted)
    label = inherit(proposal.label.tenant or "", [proposal.label, own])
    trust = Trust.INTERNAL if trusted else Trust.PUBLIC
    return word_on(proposal, action, outcome, text).but(label=label, trust=trust)


def word_on(proposal: Item, action: Action | None, outcome: Outcome, text: str) -> Item:
    """Return what the runtime says in a tool's place."""
    writes = action is not None and action.writes
    return proposal.but(ref="", text=text, outcome=outcome, writes=writes)


def stored_result(turn: Turn, proposal: Item, claim: ActionRecord) -> Item:
    """Return a finished action's result, with the arguments that it really ran with."""
    assert proposal.call
    stored = turn.stores.contents.item(claim.result_ref or "", Kind.TOOL_RESULT)
    if stored.call:
        return stored.but(ref="", group=proposal.group, call=stored.call.but(id=proposal.call.id))

    return Item(
        kind=Kind.TOOL_RESULT,
        text="Its details were erased.",
        group=proposal.group,
        label=turn.own_label,
        call=proposal.call.but(name=claim.tool, args={}),
        outcome=Outcome.DONE if claim.state is ActionState.DONE else Outcome.FAILED,
        writes=True,
    )


def result_room(turn: Turn) -> int:
    """Return the most tokens that one result is shown in."""
    return min(turn.policy.budget.result_tokens, history_budget(turn) // 2)


def deliver(
    turn: Turn,
    pending: Pending,
    result: Item,
    by: Literal["tool", "receipt", "runtime"],
    claim: str = "",
    seconds: float = 0,
) -> None:
    assert result.call
    assert result.outcome
    tool = recorded_name(turn, result.call)
    outcome, action_id = result.outcome, claim or pending.id

    result = turn.put(redact(turn, result))
    if tool != SEARCH.name:
        result = turn.stores.handles.give(turn.thread, result)
        result = cut(result, result_room(turn), turn.counter)

    receipts = []
    approver = turn.event(pending.approval, Decided).approver if pending.approval else ""
    if line := receipt(result, approver):
        receipts.append(turn.put(line))
        if line.label.sources or line.label.roles:
            receipts.append(bare_receipt(receipts[0]))
        done = {"tool": tool, "action": action_id, "outcome": outcome.value}
        turn.memory.done = [*turn.memory.done, done][-_LATEST_DONE:]

    turn.keep([*turn.history, result, *receipts])
    turn.run.pending.remove(pending)

    kind = LeftOpen if outcome is Outcome.UNKNOWN else Settled
    settled = kind(
        action=action_id,
        tool=tool,
        outcome=outcome,
        result=result.slot(),
        by=by,
        proposal=pending.id if action_id != pending.id else "",
        seconds=seconds,
    )
    turn.record(settled)


def abandon(turn: Turn, pending: Pending) -> None:
    """Close a call that a new request overtook, saying truly what became of it."""
    proposal = proposal_of(turn, pending)
    assert proposal.call
    action = turn.services.catalog.get(proposal.call.name)
    claim = turn.stores.actions.get(pending.claim or pending.id)

    if claim is None or claim.state is ActionState.CLEARED:
        text = "Cancelled: the user wrote again before this ran."
        deliver(turn, pending, word_on(proposal, action, Outcome.CANCELLED, text), "runtime")
    elif claim.state is ActionState.OPEN:
        unknown = word_on(proposal, action, Outcome.UNKNOWN, UNKNOWN)
        deliver(turn, pending, unknown, "runtime", claim.id)
    else:
        deliver(turn, pending, stored_result(turn, proposal, claim), "receipt", claim.id)

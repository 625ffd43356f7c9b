"""Settles an action that was started and has no outcome."""

from functools import partial
from typing import Literal

from loadplan.core.events import Reconciled
from loadplan.core.items import Kind, Outcome
from loadplan.nodes.cases import Hearing
from loadplan.nodes.results import result_of
from loadplan.nodes.turn import Turn
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.tools.redaction import real_call
from loadplan.tools.running import CurrentCall, Running, call_reconcile, is_under_way

_MOST_ATTEMPTS = 3


def settle_by_code(turn: Turn, hearing: Hearing) -> bool:
    """Ask the tool's `reconcile`, or clear an idempotent action. Say whether either worked."""
    claim = hearing.ruling.claim
    assert claim
    action = turn.services.catalog.get(claim.tool)
    proposal = turn.stores.contents.item(claim.call_ref, Kind.TOOL_RESULT)
    if action is None or proposal.call is None:
        return False

    call = real_call(proposal)
    if action.reconcile and not action.check(call.args):
        # "Not found" means nothing while the first attempt may still arrive.
        # Where a run can lose its thread and live on, it may be arriving from another machine.
        elsewhere = turn.stores.locks.can_be_lost and not hearing.pending.doubt
        may_still_land = elsewhere or is_under_way(claim.id)
        ask = partial(call_reconcile, action.reconcile, action.reconcile_arguments(call.args))
        found = Running(ask, CurrentCall(turn.caller, claim.id), action.timeout).result()

        if found.outcome is Outcome.DONE:
            confirm(turn, claim, found.text, by="reconcile")
            return True
        if found.outcome is Outcome.FAILED and not may_still_land:
            clear(turn, claim, by="reconcile", error=hearing.pending.doubt)
            return True

    if action.effect == "idempotent" and claim.attempts < _MOST_ATTEMPTS:
        clear(turn, claim, by="idempotent")
        return True
    return False


def confirm(
    turn: Turn, claim: ActionRecord, receipt: str, by: Literal["reconcile", "person"]
) -> None:
    proposal = turn.stores.contents.item(claim.call_ref, Kind.TOOL_RESULT)
    action = turn.services.catalog.get(claim.tool)
    with turn.stores.database.write():
        result = turn.put(result_of(proposal, action, Outcome.DONE, receipt))
        turn.stores.actions.settle(claim.id, ActionState.DONE, result.ref)
        turn.record(Reconciled(action=claim.id, tool=claim.tool, happened=True, by=by))


def clear(
    turn: Turn,
    claim: ActionRecord,
    by: Literal["reconcile", "idempotent", "person"],
    error: str = "",
) -> None:
    """Let the action run again. If it raised an `error`, the model gets that and decides."""
    claims = turn.stores.actions
    with turn.stores.database.write():
        if error:
            failed = turn.stores.contents.item(error, Kind.TOOL_RESULT).but(outcome=Outcome.FAILED)
            claims.settle(claim.id, ActionState.FAILED, turn.put(failed).ref)
        else:
            claims.settle(claim.id, ActionState.CLEARED)
        turn.record(Reconciled(action=claim.id, tool=claim.tool, happened=False, by=by))

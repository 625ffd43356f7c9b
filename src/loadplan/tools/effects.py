"""Runs a write and keeps its record, from its intent to its outcome. Nothing else changes it."""

import inspect
import threading
from functools import partial
from typing import Literal

from loadplan.context.agent import Agent
from loadplan.context.messages import as_proposal, proposal_of
from loadplan.context.redaction import real_call
from loadplan.context.run import Run
from loadplan.context.state import PendingCall
from loadplan.core.access import Caller
from loadplan.core.errors import DecisionError
from loadplan.core.events import Decided, Intended, Reconciled
from loadplan.core.items import ErasedResult, Kind, Outcome, Proposal, with_outcome
from loadplan.core.values import storable
from loadplan.storage.action_log import ActionRecord, ActionState, Intent
from loadplan.tools.action import Action
from loadplan.tools.decisions import Decision, check_decider
from loadplan.tools.delegation import stopped
from loadplan.tools.gating import GatedCall
from loadplan.tools.outcomes import UNKNOWN, ending_reported, judge
from loadplan.tools.results import (
    CallResult,
    record_results,
    result_of,
    returned,
    runtime_result,
    stored_result,
)
from loadplan.tools.running import (
    CurrentCall,
    Ending,
    Result,
    ToolJob,
    Work,
    call_reconcile,
    is_under_way,
    job_for,
    run_jobs,
    under_way,
)

_MOST_ATTEMPTS = 3


def earlier_attempt(run: Run, gated: GatedCall) -> str:
    """Return the action that this call takes up again, so that the tool gets the same key."""
    log, thread, fingerprint = run.stores.actions, run.action_thread, gated.fingerprint
    cleared = [
        each
        for each in log.unfinished(thread, fingerprint)
        if _same_arguments(run, each.call_ref, gated.proposal)
    ]
    # A crash or a fork forgets that this happened, and the approval must not count twice.
    found = [*cleared, *log.taken_for(thread, fingerprint, gated.pending.call)]
    return found[-1].id if found else ""


async def run_write(run: Run, gated: GatedCall, action: Action, call: Work) -> Result | None:
    """Record a write's intent, run it and record its outcome. None if it may no longer run."""
    stores, action_id = run.stores, gated.pending.action_id or gated.pending.id
    if not _record_intent(run, gated, action, action_id):
        return None

    start = threading.Lock()  # Taken by the tool's job, or else by a run that has given it up.

    async def work() -> Result:
        if not start.acquire(blocking=False):
            return Result(Ending.LOST, "")
        with under_way(stores.locks, action_id):
            stores.locks.check()  # A process may freeze between recording the intent and here.
            result = await call()
            _record_outcome(run, gated, action, action_id, result)
        return result

    try:
        [result] = await run_jobs([job_for(action, CurrentCall(run.caller, action_id), work)])
    finally:
        if start.acquire(blocking=False):
            stores.actions.settle(action_id, ActionState.CLEARED)
    return result


def _record_intent(run: Run, gated: GatedCall, action: Action, action_id: str) -> bool:
    intent = Intent(
        id=action_id,
        tenant=run.caller.tenant,
        thread_id=run.action_thread,
        turn=run.action_turn,
        tool=action.name,
        fingerprint=gated.fingerprint,
        keyed=bool(action.key),
        call_ref=gated.pending.call,
    )
    with run.stores.database.write(sync=True):
        if attempt := run.stores.actions.take(intent, gated.facts.elsewhere):
            run.record(Intended(action=action_id, tool=action.name, attempt=attempt))
    return attempt is not None


def _record_outcome(
    run: Run, gated: GatedCall, action: Action, action_id: str, result: Result
) -> None:
    """Record the outcome from inside the tool's job, so that it is kept even after a time-out."""
    state, stores = judge(action, gated.facts.call.args, result).state, run.stores
    if state is ActionState.OPEN:
        return

    with stores.database.write(late=True, sync=True):
        record = stores.actions.get(action_id)
        has_thread = record is not None and record.thread_id  # It may have been deleted meanwhile.
        ref = None
        if has_thread and state is not ActionState.CLEARED:
            ref = run.put(returned(run, gated.proposal, action, result)).ref
        stores.actions.settle(action_id, state, ref)


def _same_arguments(run: Run, ref: str, proposal: Proposal) -> bool:
    stored = run.stores.contents.item(ref, Kind.TOOL_RESULT)
    return isinstance(stored, Proposal) and stored.call.args == proposal.call.args


def close_overtaken(run: Run) -> None:
    """Give a result to each call that the last turn left pending."""
    if results := [_overtaken(run, pending) for pending in run.state.calls.pending]:
        record_results(run, results)


def _overtaken(run: Run, pending: PendingCall) -> CallResult:
    """Return the result of a call that a new request has overtaken: what truly became of it."""
    proposal = proposal_of(run, pending)
    action = run.agent.catalog.get(real_call(proposal).name)
    record = run.stores.actions.get(pending.action_id or pending.id)

    if record and record.state is ActionState.OPEN:
        unknown = runtime_result(proposal, action, Outcome.UNKNOWN, UNKNOWN)
        return CallResult(pending, unknown, action_id=record.id)
    if record and record.state is not ActionState.CLEARED:
        return CallResult(pending, stored_result(run, proposal, record), "receipt", record.id)

    outcome, text = Outcome.CANCELLED, "Cancelled: the user wrote again before this ran."
    if pending.delegated:
        outcome, text = stopped(run, pending, action)
    return CallResult(pending, runtime_result(proposal, action, outcome, text))


async def try_reconcile(run: Run, gated: GatedCall) -> bool:
    """Ask the tool's `reconcile`, or clear an idempotent action. Say whether either worked."""
    record = gated.decision.record
    assert record
    action = run.agent.catalog.get(record.tool)
    proposal = run.stores.contents.item(record.call_ref, Kind.TOOL_RESULT)
    if action is None or not isinstance(proposal, Proposal):
        return False

    call = real_call(proposal)
    if action.reconcile and not action.check(call.args):
        # "Not found" means nothing while the first attempt may still arrive.
        # Where a run can lose its thread and live on, it may be arriving from another machine.
        elsewhere = run.stores.locks.can_be_lost and not gated.pending.doubt
        may_still_land = elsewhere or is_under_way(run.stores.locks, record.id)
        ask = partial(call_reconcile, action.reconcile, action.reconcile_arguments(call.args))
        current = CurrentCall(run.caller, record.id)
        is_async = inspect.iscoroutinefunction(action.reconcile)
        [found] = await run_jobs([ToolJob(ask, current, action.timeout, is_async)])

        # An error that it returns is no receipt, and does not say that nothing happened.
        is_receipt = ending_reported(action, call.args, found.text) is Ending.RETURNED
        if found.ending is Ending.RETURNED and is_receipt:
            _confirm(run, record, found.text, by="reconcile")
            return True
        if found.ending is Ending.REFUSED and not may_still_land:
            _clear(run, record, by="reconcile", error=gated.pending.doubt)
            return True

    if action.effect == "idempotent" and record.attempts < _MOST_ATTEMPTS:
        _clear(run, record, by="idempotent")
        return True
    return False


def settle(run: Run, record: ActionRecord, decision: Decision) -> None:
    """Take a person's word on whether an action took effect."""
    if decision.type == "happened":
        receipt = f"A person confirmed that it took effect. {storable(decision.message)}".strip()
        _confirm(run, record, receipt, by="person")
    else:
        _clear(run, record, by="person")


def settle_later(agent: Agent, thread: str, decision: Decision, decider: Caller) -> None:
    """Settle an action whose run has gone on without its outcome. Nothing is run."""
    stores = agent.stores
    owner = stores.threads.get(thread).owner
    with stores.locks.hold(thread) as lock, lock.fence():
        record = stores.actions.get(decision.action_id)
        if record is None or (record.thread_id, record.state) != (thread, ActionState.OPEN):
            raise DecisionError("That action's outcome is not open. It may have been settled.")
        action = agent.catalog.writes.get(record.tool)
        if action is None:
            raise DecisionError(f'This app has no tool "{record.tool}". Use the thread\'s own.')
        check_decider(decider, owner, decision, action, agent.policy.tools)
        if is_under_way(stores.locks, record.id):
            raise DecisionError(f'"{record.tool}" is still running. Wait for it.')

        run = Run(agent, thread, owner, nested=False)
        run.begin({})
        run.state.thread.head, run.state.thread.spec = stores.ledger.head(thread), agent.spec.hash
        with stores.database.write():
            decided = Decided(
                action=record.id,
                tool=record.tool,
                decision=decision.type,
                approver=decider.user,
                question="outcome",
                binding="",
                expires_at=run.now,
            )
            run.record(decided)
            settle(run, record, decision)


def _confirm(
    run: Run, record: ActionRecord, receipt: str, by: Literal["reconcile", "person"]
) -> None:
    """Record that the action took effect."""
    stored = run.stores.contents.item(record.call_ref, Kind.TOOL_RESULT)
    action = run.agent.catalog.get(record.tool)
    result = result_of(as_proposal(stored, record.id), action, Outcome.DONE, receipt)
    with run.stores.database.write():
        kept = run.put(result if isinstance(stored, Proposal) else result.to(ErasedResult))
        run.stores.actions.settle(record.id, ActionState.DONE, kept.ref)
        run.record(Reconciled(action=record.id, tool=record.tool, happened=True, by=by))


def _clear(
    run: Run,
    record: ActionRecord,
    by: Literal["reconcile", "idempotent", "person"],
    error: str = "",
) -> None:
    """Let the action run again. If it raised an `error`, the model gets that and decides."""
    log = run.stores.actions
    with run.stores.database.write():
        if error:
            failed = with_outcome(run.stores.contents.item(error, Kind.TOOL_RESULT), Outcome.FAILED)
            log.settle(record.id, ActionState.FAILED, run.put(failed).ref)
        else:
            log.settle(record.id, ActionState.CLEARED)
        run.record(Reconciled(action=record.id, tool=record.tool, happened=False, by=by))

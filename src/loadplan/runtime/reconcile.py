"""Settles an action that was started and has no outcome."""

import inspect
from functools import partial
from typing import Literal

from loadplan.core.access import Caller
from loadplan.core.errors import DecisionError
from loadplan.core.events import Decided, Reconciled
from loadplan.core.items import Kind, Outcome
from loadplan.core.values import storable
from loadplan.runtime.gating import GatedCall
from loadplan.runtime.results import result_of
from loadplan.runtime.services import Services
from loadplan.runtime.session import Session
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.storage.thread_queries import ThreadQueries
from loadplan.tools.decisions import Decision, check_decider
from loadplan.tools.redaction import real_call
from loadplan.tools.running import CurrentCall, ToolJob, call_reconcile, is_under_way, run_jobs

_MOST_ATTEMPTS = 3


async def try_reconcile(session: Session, gated: GatedCall) -> bool:
    """Ask the tool's `reconcile`, or clear an idempotent action. Say whether either worked."""
    record = gated.decision.record
    assert record
    action = session.services.catalog.get(record.tool)
    proposal = session.stores.contents.item(record.call_ref, Kind.TOOL_RESULT)
    if action is None or proposal.call is None:
        return False

    call = real_call(proposal)
    if action.reconcile and not action.check(call.args):
        # "Not found" means nothing while the first attempt may still arrive.
        # Where a run can lose its thread and live on, it may be arriving from another machine.
        elsewhere = session.stores.locks.can_be_lost and not gated.pending.doubt
        may_still_land = elsewhere or is_under_way(session.stores.locks, record.id)
        ask = partial(call_reconcile, action.reconcile, action.reconcile_arguments(call.args))
        current = CurrentCall(session.caller, record.id)
        is_async = inspect.iscoroutinefunction(action.reconcile)
        [found] = await run_jobs([ToolJob(ask, current, action.timeout, is_async)])

        if found.outcome is Outcome.DONE:
            confirm(session, record, found.text, by="reconcile")
            return True
        if found.outcome is Outcome.FAILED and not may_still_land:
            clear(session, record, by="reconcile", error=gated.pending.doubt)
            return True

    if action.effect == "idempotent" and record.attempts < _MOST_ATTEMPTS:
        clear(session, record, by="idempotent")
        return True
    return False


def settle(session: Session, record: ActionRecord, decision: Decision) -> None:
    """Take a person's word on whether an action took effect."""
    if decision.type == "happened":
        receipt = f"A person confirmed that it took effect. {storable(decision.message)}".strip()
        confirm(session, record, receipt, by="person")
    else:
        clear(session, record, by="person")


def settle_later(services: Services, thread: str, decision: Decision, decider: Caller) -> None:
    """Settle an action whose run has gone on without its outcome. Nothing is run."""
    stores = services.stores
    owner = stores.threads.get(thread).owner
    with stores.locks.hold(thread) as lock, lock.fence():
        record = stores.actions.get(decision.action_id)
        if record is None or record.id not in ThreadQueries(stores).open_actions(thread):
            raise DecisionError("That action's outcome is not open. It may have been settled.")
        action = services.catalog.writes.get(record.tool)
        if action is None:
            raise DecisionError(f'This app has no tool "{record.tool}". Use the thread\'s own.')
        check_decider(decider, owner, decision, action, services.policy.tools)
        if is_under_way(stores.locks, record.id):
            raise DecisionError(f'"{record.tool}" is still running. Wait for it.')

        session = Session(services, thread, owner, nested=False)
        session.begin({}, ())
        session.thread.head, session.thread.spec = stores.ledger.head(thread), services.spec.hash
        with stores.database.write():
            decided = Decided(
                action=record.id,
                tool=record.tool,
                decision=decision.type,
                approver=decider.user,
                question="outcome",
                binding="",
                expires_at=session.now,
            )
            session.record(decided)
            settle(session, record, decision)


def confirm(
    session: Session, record: ActionRecord, receipt: str, by: Literal["reconcile", "person"]
) -> None:
    proposal = session.stores.contents.item(record.call_ref, Kind.TOOL_RESULT)
    action = session.services.catalog.get(record.tool)
    with session.stores.database.write():
        result = session.put(result_of(proposal, action, Outcome.DONE, receipt))
        session.stores.actions.settle(record.id, ActionState.DONE, result.ref)
        session.record(Reconciled(action=record.id, tool=record.tool, happened=True, by=by))


def clear(
    session: Session,
    record: ActionRecord,
    by: Literal["reconcile", "idempotent", "person"],
    error: str = "",
) -> None:
    """Let the action run again. If it raised an `error`, the model gets that and decides."""
    log = session.stores.actions
    with session.stores.database.write():
        if error:
            failed = session.stores.contents.item(error, Kind.TOOL_RESULT).replace(
                outcome=Outcome.FAILED
            )
            log.settle(record.id, ActionState.FAILED, session.put(failed).ref)
        else:
            log.settle(record.id, ActionState.CLEARED)
        session.record(Reconciled(action=record.id, tool=record.tool, happened=False, by=by))

"""Carries out the gate's decisions: reads side by side, or one write whose intent is recorded."""

import time
from functools import partial

from loadplan.core.events import Intended
from loadplan.core.items import Item, Kind, Outcome
from loadplan.runtime.builtin_tools import BUILT_IN
from loadplan.runtime.evidence import with_pictures
from loadplan.runtime.gating import GatedCall, decide_next_calls
from loadplan.runtime.history import next_node
from loadplan.runtime.node import node
from loadplan.runtime.results import (
    UNKNOWN,
    CallResult,
    record_results,
    result_of,
    runtime_result,
    stored_result,
)
from loadplan.runtime.session import Session
from loadplan.storage.action_log import ActionState
from loadplan.tools.action import Action
from loadplan.tools.running import (
    CurrentCall,
    Result,
    ToolJob,
    Work,
    call_tool,
    has_async_form,
    run_jobs,
    under_way,
)

_MOST_REMINDERS = 20
_NOT_AGAIN = (
    "Not run again: the same action was done before. If the user really wants it twice, call it "
    "once more and a person will be asked. Its receipt:\n"
)


@node(writes=["search", "request", "reply", "calls", "provenance", "offer"])
async def execute(session: Session) -> str:
    # Decided afresh: roles, sources and approvals may have lapsed since the gate's checkpoint.
    calls = decide_next_calls(session)
    if calls[0].decision.verdict == "ask":
        return "gate"

    results = await (_write(session, calls[0]) if calls[0].runs_alone else _read(session, calls))
    if results:
        record_results(session, results)
    return next_node(session)


async def _read(session: Session, calls: list[GatedCall]) -> list[CallResult]:
    jobs = {
        gated.pending.id: _job(session, action, gated.pending.id, partial(call_tool, action, call))
        for gated in calls
        for action, call in [(gated.facts.action, gated.facts.call)]
        if action and gated.decision.verdict == "run" and action.name not in BUILT_IN
    }
    started = time.perf_counter()
    returned = dict(zip(jobs, await run_jobs(list(jobs.values())), strict=True))
    seconds = time.perf_counter() - started

    results = []
    for gated in calls:
        if result := returned.get(gated.pending.id):
            outcome = Outcome.DONE if result.outcome is Outcome.DONE else Outcome.FAILED
            item = result_of(gated.proposal, gated.facts.action, outcome, result.text)
            item = with_pictures(session, item, result.pictures)
            results.append(CallResult(gated.pending, item, "tool", seconds=seconds))
        else:
            results.append(_without_running(session, gated))
    return results


def _job(
    session: Session, action: Action, key: str, work: Work, *, writes: bool = False
) -> ToolJob:
    current = CurrentCall(session.caller, key)
    return ToolJob(work, current, action.timeout, has_async_form(action.tool), writes)


def _without_running(session: Session, gated: GatedCall) -> CallResult:
    pending, proposal, decision = gated.pending, gated.proposal, gated.decision
    if decision.verdict == "reuse":
        return _reuse(session, gated)
    if decision.verdict == "run":
        return CallResult(pending, BUILT_IN[gated.facts.call.name](session, proposal))

    if decision.record:
        outcome, text = Outcome.UNKNOWN, UNKNOWN
    elif pending.declined:
        note = session.stores.contents.item(pending.note, Kind.NOTICE).text
        did = "rejected it" if pending.declined is Outcome.REJECTED else "replied in its place"
        outcome, text = pending.declined, f"Not run: a person {did}. {note}"
    else:
        outcome, text = Outcome.DENIED, f"Not run: {decision.reason}. {decision.detail}"

    item = runtime_result(proposal, gated.facts.action, outcome, text.strip())
    return CallResult(pending, item, action_id=decision.record.id if decision.record else "")


def _reuse(session: Session, gated: GatedCall) -> CallResult:
    record, facts = gated.decision.record, gated.facts
    assert record
    result = stored_result(session, gated.proposal, record)

    if record is facts.done and (facts.seen or result.call != facts.call):
        result = result.replace(text=_NOT_AGAIN + result.text)
        reminded = [*session.calls.reminded.items(), (record.id, session.spent.steps)]
        session.calls.reminded = dict(reminded[-_MOST_REMINDERS:])
    if not facts.seen or record is facts.own:
        session.calls.last_write = record.id
    return CallResult(gated.pending, result, "receipt", record.id)


async def _write(session: Session, gated: GatedCall) -> list[CallResult]:
    """Return the write's result, or none if the gate must look at the call again."""
    pending, proposal, action = gated.pending, gated.proposal, gated.facts.action
    assert action
    if not (action_id := _record_intent(session, gated, action)):
        return []

    started = time.perf_counter()
    work = partial(_run_write, session, gated, action, action_id)
    [result] = await run_jobs([_job(session, action, action_id, work, writes=True)])
    seconds = time.perf_counter() - started

    session.calls.last_write = action_id
    item = result_of(proposal, action, result.outcome, result.text)
    if result.in_doubt:
        pending.doubt = session.put(item).ref
        return []

    if result.outcome is Outcome.UNKNOWN:
        item = item.replace(text=f"{item.text}\n{UNKNOWN}")
    item = with_pictures(session, item, result.pictures)
    return [CallResult(pending, item, "tool", action_id, seconds)]


async def _run_write(session: Session, gated: GatedCall, action: Action, action_id: str) -> Result:
    """Call the tool and save its outcome, which is thus kept even after a time-out."""
    stores = session.stores
    with under_way(stores.locks, action_id):
        stores.locks.check()  # A process may freeze between recording the intent and here.
        result = await call_tool(action, gated.facts.call)
        if result.outcome is Outcome.UNKNOWN:
            return result

        state = ActionState.DONE if result.outcome is Outcome.DONE else ActionState.FAILED
        item = result_of(gated.proposal, action, result.outcome, result.text)
        with stores.database.write(late=True):
            if stores.actions.get(action_id):  # Or else the thread was deleted meanwhile.
                stored = session.put(with_pictures(session, item, result.pictures))
                stores.actions.settle(action_id, state, stored.ref)
    return result


def _record_intent(session: Session, gated: GatedCall, action: Action) -> str:
    """Record that the action is about to run. Return its id, unless it has been started."""
    pending, log = gated.pending, session.stores.actions
    fingerprint = gated.fingerprint

    with session.stores.database.write():
        # An attempt that was cleared is taken up again, so that the tool gets the same key.
        for earlier in log.unfinished(session.thread_id, fingerprint):
            if _same_arguments(session, earlier.call_ref, gated.proposal):
                pending.action_id = earlier.id

        # A crash or a fork forgets that this happened, and the approval must not count twice.
        for taken in log.taken_for(session.thread_id, fingerprint, pending.call):
            pending.action_id = taken.id

        action_id = pending.action_id or pending.id
        attempt = log.take(session.thread_id, action_id, action.name, fingerprint, pending.call)
        if attempt is None:
            return ""
        session.record(Intended(action=action_id, tool=action.name, attempt=attempt))
    return action_id


def _same_arguments(session: Session, ref: str, proposal: Item) -> bool:
    call = session.stores.contents.item(ref, Kind.TOOL_RESULT).call
    return call is not None and proposal.call is not None and call.args == proposal.call.args

"""Carries out the gate's decisions: reads side by side, or one write whose intent is recorded."""

import time
from dataclasses import replace
from functools import partial

from langgraph.errors import GraphInterrupt

from loadplan.blocking import sleep
from loadplan.core.events import Intended
from loadplan.core.items import Item, Kind, Outcome
from loadplan.runtime import subagents
from loadplan.runtime.builtin_tools import answer_built_in
from loadplan.runtime.gating import GatedCall, decide_next_calls
from loadplan.runtime.history import next_node
from loadplan.runtime.messages import state_for_app
from loadplan.runtime.node import node
from loadplan.runtime.results import (
    UNKNOWN,
    CallResult,
    record_results,
    returned,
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
    injected_for,
    run_jobs,
    under_way,
)

_POLL_SECONDS = 0.02
_MOST_REMINDERS = 20
_NOT_AGAIN = (
    "Not run again: the same action was done before. If the user really wants it twice, call it "
    "once more and a person will be asked. Its receipt:\n"
)


@node(writes=["search", "request", "reply", "calls", "provenance", "offer"])
async def execute(session: Session) -> str:
    if session.parent is None or not _writes(decide_next_calls(session)[0]):
        return await _execute(session)

    while not session.parent.writing.acquire(blocking=False):
        await sleep(_POLL_SECONDS)
    try:
        return await _execute(session)
    finally:
        session.parent.writing.release()


async def _execute(session: Session) -> str:
    # Decided afresh: roles, sources and approvals may have lapsed since the gate's checkpoint.
    calls = decide_next_calls(session)
    if calls[0].decision.verdict == "ask":
        return "gate"

    results = await (_write(session, calls[0]) if _writes(calls[0]) else _read(session, calls))
    for each in results:
        if each.pending.delegated:
            subagents.count_spending(session, each.pending)
    if results:
        record_results(session, results)
    return next_node(session)


def _writes(gated: GatedCall) -> bool:
    action = gated.facts.action
    return gated.decision.verdict == "run" and action is not None and action.writes


async def _read(session: Session, calls: list[GatedCall]) -> list[CallResult]:
    jobs = {
        gated.pending.id: _job(session, action, gated.pending.id, _work(session, gated, action))
        for gated in calls
        if (action := gated.facts.action)
        and gated.decision.verdict == "run"
        and not action.built_in
    }
    started = time.perf_counter()
    ended = dict(zip(jobs, await run_jobs(list(jobs.values())), strict=True))
    seconds = time.perf_counter() - started

    results: list[CallResult] = []
    for gated in calls:
        result, action = ended.get(gated.pending.id), gated.facts.action
        if action and action.built_in and gated.decision.verdict == "run":
            results.append(
                await answer_built_in(session, gated.pending, gated.proposal, action, results)
            )
        elif result is None or action is None:
            results.append(_without_running(session, gated))
        elif result.raised and (len(calls) == 1 or action.subagent):
            raise result.raised
        elif result.raised:
            gated.pending.alone = True
        elif result.question:
            subagents.note_pause(session, gated, result.question)
        else:
            outcome = Outcome.DONE if result.outcome is Outcome.DONE else Outcome.FAILED
            item = returned(session, gated.proposal, action, replace(result, outcome=outcome))
            results.append(CallResult(gated.pending, item, "tool", seconds=seconds))
    return results


def _work(session: Session, gated: GatedCall, action: Action) -> Work:
    if action.subagent:
        return subagents.start(session, gated, action.subagent)
    call = gated.facts.call
    injected = injected_for(action, call, state_for_app(session)) if action.injects else {}
    return partial(call_tool, action, call, injected)


def _job(session: Session, action: Action, key: str, work: Work) -> ToolJob:
    is_subagent = action.subagent is not None
    is_async = is_subagent or has_async_form(action.tool)
    current = CurrentCall(session.caller, key)
    return ToolJob(work, current, action.timeout, is_async, action.writes, is_subagent)


def _without_running(session: Session, gated: GatedCall) -> CallResult:
    pending, proposal, decision = gated.pending, gated.proposal, gated.decision
    if decision.verdict == "reuse":
        return _reuse(session, gated)

    if decision.record:
        outcome, text = Outcome.UNKNOWN, UNKNOWN
    elif pending.declined:
        note = session.stores.contents.item(pending.note, Kind.NOTICE).text if pending.note else ""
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
    else:
        result = result.replace(output="")  # This branch has had its state update.
    return CallResult(gated.pending, result, "receipt", record.id)


async def _write(session: Session, gated: GatedCall) -> list[CallResult]:
    """Return the write's result, or none if the gate must look at the call again."""
    pending, proposal, action = gated.pending, gated.proposal, gated.facts.action
    assert action
    pending.action_id = _earlier_attempt(session, gated) or pending.action_id
    call = _work(session, gated, action)
    if not (action_id := _record_intent(session, gated, action)):
        return []

    started = time.perf_counter()
    work = partial(_run_write, session, gated, action_id, call)
    [result] = await run_jobs([_job(session, action, action_id, work)])
    seconds = time.perf_counter() - started

    if result.raised:
        raise result.raised
    if result.question:
        subagents.note_pause(session, gated, result.question)
        return []

    session.calls.last_write = action_id
    item = returned(session, proposal, action, result)
    if result.in_doubt:
        pending.doubt = session.put(item).ref
        return []

    if result.outcome is Outcome.UNKNOWN:
        item = item.replace(text=f"{item.text}\n{UNKNOWN}")
    return [CallResult(pending, item, "tool", action_id, seconds)]


async def _run_write(session: Session, gated: GatedCall, action_id: str, call: Work) -> Result:
    """Call the tool and save its outcome, which is thus kept even after a time-out."""
    stores, action = session.stores, gated.facts.action
    assert action
    with under_way(stores.locks, action_id):
        stores.locks.check()  # A process may freeze between recording the intent and here.
        result = await call()
        if result.question or isinstance(result.raised, GraphInterrupt):
            # It stopped to ask, before its effect. With the answer it runs under the same key.
            stores.actions.settle(action_id, ActionState.CLEARED)
        if result.outcome is Outcome.UNKNOWN:
            return result

        state = ActionState.DONE if result.outcome is Outcome.DONE else ActionState.FAILED
        with stores.database.write(late=True):
            if stores.actions.get(action_id):  # Or else the thread was deleted meanwhile.
                stored = session.put(returned(session, gated.proposal, action, result))
                stores.actions.settle(action_id, state, stored.ref)
    return result


def _earlier_attempt(session: Session, gated: GatedCall) -> str:
    """Return the action that this call takes up again, so that the tool gets the same key."""
    log, thread, fingerprint = session.stores.actions, session.action_thread, gated.fingerprint
    cleared = [
        each
        for each in log.unfinished(thread, fingerprint)
        if _same_arguments(session, each.call_ref, gated.proposal)
    ]
    # A crash or a fork forgets that this happened, and the approval must not count twice.
    found = [*cleared, *log.taken_for(thread, fingerprint, gated.pending.call)]
    return found[-1].id if found else ""


def _record_intent(session: Session, gated: GatedCall, action: Action) -> str:
    """Record that the action is about to run. Return its id, unless it has been started."""
    pending, log = gated.pending, session.stores.actions
    action_id = pending.action_id or pending.id

    with session.stores.database.write():
        thread, fingerprint = session.action_thread, gated.fingerprint
        attempt = log.take(thread, action_id, action.name, fingerprint, pending.call)
        if attempt is None:
            return ""
        session.record(Intended(action=action_id, tool=action.name, attempt=attempt))
    return action_id


def _same_arguments(session: Session, ref: str, proposal: Item) -> bool:
    call = session.stores.contents.item(ref, Kind.TOOL_RESULT).call
    return call is not None and proposal.call is not None and call.args == proposal.call.args

"""Carries out the gate's decisions: reads side by side, or one write whose intent is recorded."""

import time
from functools import partial

from loadplan.blocking import sleep
from loadplan.core.items import Kind, Outcome
from loadplan.runtime import subagents
from loadplan.runtime.builtin_tools import answer_built_in
from loadplan.runtime.effects import earlier_attempt, run_write
from loadplan.runtime.gating import GatedCall, decide_next_calls
from loadplan.runtime.history import next_node
from loadplan.runtime.messages import state_for_app
from loadplan.runtime.node import node
from loadplan.runtime.results import (
    CallResult,
    record_results,
    returned,
    runtime_result,
    stored_result,
)
from loadplan.runtime.session import Session
from loadplan.runtime.tool_calls import tool_work
from loadplan.tools.action import Action
from loadplan.tools.gate import repeats
from loadplan.tools.outcomes import UNKNOWN, judge
from loadplan.tools.running import (
    CurrentCall,
    Work,
    job_for,
    run_jobs,
)

_POLL_SECONDS = 0.02
_MOST_REMINDERS = 20
_NOT_AGAIN = (
    "Not run again: the same action was done before. If the user really wants it twice, call it "
    "once more{asked}. Its receipt:\n"
)


@node(writes=["search", "request", "reply", "calls", "provenance", "offer"])
async def execute(session: Session) -> str:
    if session.parent is None or not _writes(decide_next_calls(session)[0]):
        return await _execute(session)

    while not session.family.writing.acquire(blocking=False):
        await sleep(_POLL_SECONDS)
    try:
        return await _execute(session)
    finally:
        session.family.writing.release()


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
        gated.pending.id: job_for(
            action, CurrentCall(session.caller, gated.pending.id), _work(session, gated, action)
        )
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
            item = returned(session, gated.proposal, action, result)
            results.append(CallResult(gated.pending, item, "tool", seconds=seconds))
    return results


def _work(session: Session, gated: GatedCall, action: Action) -> Work:
    if action.subagent:
        return subagents.start(session, gated, action.subagent)
    state = partial(state_for_app, session)
    return tool_work(action, gated.facts.call, gated.proposal.label, session.state, state)


def _without_running(session: Session, gated: GatedCall) -> CallResult:
    pending, proposal, decision = gated.pending, gated.proposal, gated.decision
    if decision.verdict == "reuse":
        return _reuse(session, gated)

    if decision.record:
        outcome, text = Outcome.UNKNOWN, UNKNOWN
    elif pending.declined:
        note = session.stores.contents.item(pending.note, Kind.NOTICE).text if pending.note else ""
        did = "rejected it" if pending.declined is Outcome.REJECTED else "replied in its place"
        why = f", since {repeats(gated.facts.elsewhere)}" if gated.facts.elsewhere else ""
        outcome, text = pending.declined, f"Not run: a person {did}{why}. {note}"
    else:
        outcome, text = Outcome.DENIED, f"Not run: {decision.reason}. {decision.detail}"

    item = runtime_result(proposal, gated.facts.action, outcome, text.strip())
    return CallResult(pending, item, action_id=decision.record.id if decision.record else "")


def _reuse(session: Session, gated: GatedCall) -> CallResult:
    """Answer a call with the stored result of the action that it is, or that it repeats."""
    record, facts = gated.decision.record, gated.facts
    assert record
    result = stored_result(session, gated.proposal, record)

    # A fork that makes the same call again gets the result as if it had just run.
    is_repeat = record is facts.done and facts.done_by != "another branch"
    if is_repeat or (record is facts.done and result.call != facts.call):
        asked = "" if facts.action and facts.action.bare else " and a person will be asked"
        result = result.replace(text=_NOT_AGAIN.format(asked=asked) + result.text)
        reminded = [*session.calls.reminded.items(), (record.id, session.spent.steps)]
        session.calls.reminded = dict(reminded[-_MOST_REMINDERS:])
    if is_repeat:
        result = result.replace(output="")  # Its state update has been made.
    if not is_repeat or facts.done_by == "another agent":
        session.calls.last_write = record.id
    return CallResult(gated.pending, result, "receipt", record.id)


async def _write(session: Session, gated: GatedCall) -> list[CallResult]:
    """Return the write's result, or none if the gate must look at the call again."""
    pending, action = gated.pending, gated.facts.action
    assert action
    pending.action_id = earlier_attempt(session, gated) or pending.action_id

    started = time.perf_counter()
    result = await run_write(session, gated, action, _work(session, gated, action))
    seconds = time.perf_counter() - started

    if result is None:
        return []
    if result.raised:
        raise result.raised
    if result.question:
        subagents.note_pause(session, gated, result.question)
        return []

    session.calls.last_write = action_id = pending.action_id or pending.id
    item = returned(session, gated.proposal, action, result)
    if judge(action, gated.facts.call.args, result).must_settle:
        pending.doubt = session.put(item).ref
        return []
    return [CallResult(pending, item, "tool", action_id, seconds)]

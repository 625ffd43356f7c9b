"""Carries out the gate's decisions: reads side by side, or one write whose intent is recorded."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from langgraph.errors import GraphInterrupt

from loadplan.blocking import sleep
from loadplan.context.app_access import AppAccess, thread_access
from loadplan.context.messages import state_for_app
from loadplan.context.run import Run
from loadplan.core.access import Label
from loadplan.core.items import Kind, Outcome, ToolCall
from loadplan.langgraph_internals import takes_whole_state
from loadplan.tools import delegation
from loadplan.tools.action import Action
from loadplan.tools.builtin_answers import answer_built_in
from loadplan.tools.effects import earlier_attempt, run_write
from loadplan.tools.gate import repeats
from loadplan.tools.gating import GatedCall, Rulings, decide_next_calls
from loadplan.tools.outcomes import UNKNOWN, judge
from loadplan.tools.results import (
    CallResult,
    record_results,
    returned,
    runtime_result,
    stored_result,
)
from loadplan.tools.running import (
    CurrentCall,
    Result,
    Work,
    call_tool,
    injected_for,
    job_for,
    run_jobs,
)

_POLL_SECONDS = 0.02
_MOST_REMINDERS = 20
_NOT_AGAIN = (
    "Not run again: the same action was done before. If the user really wants it twice, call it "
    "once more{asked}. Its receipt:\n"
)


async def execute(run: Run, rulings: Rulings | None) -> None:
    """Carry out the gate's rulings. It decides again if they have lapsed, or on a resume."""
    calls = rulings.calls if rulings and rulings.still_hold(run) else decide_next_calls(run)
    if run.parent is None or not _writes(calls[0]):
        return await _execute(run, calls)

    while not run.family.writing.acquire(blocking=False):
        await sleep(_POLL_SECONDS)
    try:
        # Another sub-agent may have taken the same action while this one waited.
        return await _execute(run, decide_next_calls(run))
    finally:
        run.family.writing.release()


async def _execute(run: Run, calls: list[GatedCall]) -> None:
    if calls[0].decision.verdict == "ask":
        return

    results = await (_write(run, calls[0]) if _writes(calls[0]) else _read(run, calls))
    for each in results:
        if each.pending.delegated:
            delegation.count_spending(run, each.pending)
    if results:
        record_results(run, results)


def _writes(gated: GatedCall) -> bool:
    action = gated.facts.action
    return gated.decision.verdict == "run" and action is not None and action.writes


async def _read(run: Run, calls: list[GatedCall]) -> list[CallResult]:
    jobs = {
        gated.pending.id: job_for(
            action, CurrentCall(run.caller, gated.pending.id), _work(run, gated, action)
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
                await answer_built_in(run, gated.pending, gated.proposal, action, results)
            )
        elif result is None or action is None:
            results.append(_without_running(run, gated))
        elif result.raised and (len(calls) == 1 or action.subagent):
            raise result.raised
        elif result.raised:
            gated.pending.alone = True
        elif result.question:
            delegation.note_pause(run, gated, result.question)
        else:
            item = returned(run, gated.proposal, action, result)
            results.append(CallResult(gated.pending, item, "tool", seconds=seconds))
    return results


def _work(run: Run, gated: GatedCall, action: Action) -> Work:
    if action.subagent:
        return delegation.start(run, gated, action.subagent)
    state = partial(state_for_app, run)
    return tool_work(action, gated.facts.call, gated.proposal.label, run.values, state)


def _without_running(run: Run, gated: GatedCall) -> CallResult:
    pending, proposal, decision = gated.pending, gated.proposal, gated.decision
    if decision.verdict == "reuse":
        return _reuse(run, gated)

    if decision.record:
        outcome, text = Outcome.UNKNOWN, UNKNOWN
    elif pending.declined:
        note = run.stores.contents.item(pending.note, Kind.NOTICE).text if pending.note else ""
        did = "rejected it" if pending.declined is Outcome.REJECTED else "replied in its place"
        why = f", since {repeats(gated.facts.elsewhere)}" if gated.facts.elsewhere else ""
        outcome, text = pending.declined, f"Not run: a person {did}{why}. {note}"
    else:
        outcome, text = Outcome.DENIED, f"Not run: {decision.reason}. {decision.detail}"

    item = runtime_result(proposal, gated.facts.action, outcome, text.strip())
    return CallResult(pending, item, action_id=decision.record.id if decision.record else "")


def _reuse(run: Run, gated: GatedCall) -> CallResult:
    """Answer a call with the stored result of the action that it is, or that it repeats."""
    record, facts = gated.decision.record, gated.facts
    assert record
    result = stored_result(run, gated.proposal, record)

    # A fork that makes the same call again gets the result as if it had just run.
    is_repeat = record is facts.done and facts.done_by != "another branch"
    if is_repeat or (record is facts.done and result.call != facts.call):
        asked = "" if facts.action and facts.action.bare else " and a person will be asked"
        result = result.replace(text=_NOT_AGAIN.format(asked=asked) + result.text)
        reminded = [*run.state.calls.reminded.items(), (record.id, run.state.spent.steps)]
        run.state.calls.reminded = dict(reminded[-_MOST_REMINDERS:])
    if is_repeat:
        result = result.replace(output="")  # Its state update has been made.
    if not is_repeat or facts.done_by == "another agent":
        run.state.calls.last_write = record.id
    return CallResult(gated.pending, result, "receipt", record.id)


async def _write(run: Run, gated: GatedCall) -> list[CallResult]:
    """Return the write's result, or none if the gate must look at the call again."""
    pending, action = gated.pending, gated.facts.action
    assert action
    pending.action_id = earlier_attempt(run, gated) or pending.action_id

    started = time.perf_counter()
    result = await run_write(run, gated, action, _work(run, gated, action))
    seconds = time.perf_counter() - started

    if result is None:
        return []
    if result.raised:
        raise result.raised
    if result.question:
        delegation.note_pause(run, gated, result.question)
        return []

    run.state.calls.last_write = action_id = pending.action_id or pending.id
    item = returned(run, gated.proposal, action, result)
    if judge(action, gated.facts.call.args, result).must_settle:
        pending.doubt = run.put(item).ref
        return []
    return [CallResult(pending, item, "tool", action_id, seconds)]


def tool_work(
    action: Action,
    call: ToolCall,
    label: Label,
    held: Mapping[str, Any],
    state_for_tool: Callable[[], Mapping[str, Any]] = dict,
) -> Work:
    """Return the work of a call whose arguments have this label. `held` is the graph's state."""
    access, injected = AppAccess(thread_access(), label, call.args), {}
    if action.injects:
        with access.running():
            injected = injected_for(action, call, access.state(state_for_tool()))
        if takes_whole_state(action.tool):
            access.read_all()

    async def work() -> Result:
        with access.running():
            result = await call_tool(action, call, injected)

        # Like its result, what it puts in the thread needs the roles that the tool does.
        access.inherit(Label(roles=(action.roles,) if action.roles else ()))
        access.note_commands(result.commands, held)
        result = replace(result, label=(made_from := access.label))
        for asked in result.raised.args[0] if isinstance(result.raised, GraphInterrupt) else ():
            access.note_question(asked.value, made_from)
        return result

    return work

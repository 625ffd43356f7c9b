"""Runs a step's reads side by side. Their hooks run at once, so none of them changes the thread.

Each stores its result and reports where. The next model hook puts them all in the history.
"""

import time
from collections.abc import Sequence
from itertools import takewhile

from langchain_core.messages import AnyMessage, ToolCall, ToolMessage
from pydantic import BaseModel

from loadplan.context.run import Run
from loadplan.core.items import Kind, Outcome, ToolResult
from loadplan.core.record import digest
from loadplan.middleware.handover import HandedCall, take_edit, take_result
from loadplan.middleware.relay import answer_to
from loadplan.tools.execution import tool_work
from loadplan.tools.gating import GatedCall, decide_next_calls
from loadplan.tools.results import CallResult, record_results, returned, runtime_result
from loadplan.tools.running import CurrentCall, Result, ToolJob, run_jobs


class ReadReport(BaseModel):
    id: str
    ref: str
    """Of the stored result."""
    result: str
    """A hash of the message's text, to tell whether other middleware has changed it."""
    seconds: float


def leading_reads(run: Run) -> list[GatedCall]:
    """Return the first pending calls, as far as they are reads that the agent's tools answer."""
    return list(takewhile(_is_plain_read, decide_next_calls(run)))


def decide_one(run: Run, handed: HandedCall, asked: ToolCall) -> GatedCall:
    """Decide on a read again: it may have been edited on its way, or the caller's roles changed."""
    run.state.calls.pending = [each for each in run.state.calls.pending if each.id[:9] == handed.id]
    take_edit(run, handed, asked)
    return decide_next_calls(run)[0]


async def run_one(run: Run, gated: GatedCall) -> tuple[Result | None, float]:
    """Return no result if the gate no longer lets it run."""
    action, started = gated.facts.action, time.perf_counter()
    if action is None or not _is_plain_read(gated):
        return None, 0

    current = CurrentCall(run.caller, gated.pending.id)
    work = tool_work(action, gated.facts.call, gated.proposal.label, {})
    [result] = await run_jobs([ToolJob(work, current, action.timeout, True)])
    if result.raised:
        raise result.raised
    return result, time.perf_counter() - started


def store_one(run: Run, gated: GatedCall, result: Result | None) -> ToolResult:
    action, decision = gated.facts.action, gated.decision
    if action is None or result is None:
        why = decision.reason if decision.verdict == "deny" else "it was changed. Call it alone"
        return run.put(runtime_result(gated.proposal, action, Outcome.DENIED, f"Not run: {why}."))

    return run.put(returned(run, gated.proposal, action, result))


def take_reads(
    run: Run,
    handed: Sequence[HandedCall],
    reports: Sequence[ReadReport],
    messages: Sequence[AnyMessage],
) -> None:
    """Put the reads' results in the history, as the agent's messages now have them."""
    by_id = {report.id: report for report in reports}
    for each in handed:
        report, pending = by_id.get(each.id), run.state.calls.pending[0]
        message = answer_to(each.id, messages) or ToolMessage("Not run.", tool_call_id=each.id)
        stored = run.stores.contents.item(report.ref, Kind.TOOL_RESULT) if report else None

        if report and isinstance(stored, ToolResult) and report.result == digest(message.text):
            item = stored.replace(group=pending.group)
            record_results(run, [CallResult(pending, item, "tool", seconds=report.seconds)])
        else:
            each.outcome = stored.outcome if isinstance(stored, ToolResult) else None
            take_result(run, each, message)


def _is_plain_read(gated: GatedCall) -> bool:
    action = gated.facts.action
    is_the_agents = action is not None and not (action.built_in or action.subagent)
    return is_the_agents and gated.decision.verdict == "run" and not gated.runs_alone

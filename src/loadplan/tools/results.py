"""Gives a pending call its result: in the history, the record of actions and the ledger."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from langgraph.types import Command

from loadplan.context.assembly.cost import cut
from loadplan.context.budget import result_room
from loadplan.context.compaction.receipts import bare_receipt, receipt
from loadplan.context.evidence import redact, with_pictures
from loadplan.context.messages import calling_message, tool_message
from loadplan.context.redaction import real_call
from loadplan.context.run import Run, get_value, put_value
from loadplan.context.state import PendingCall
from loadplan.core.access import Label, Trust, inherit
from loadplan.core.events import Decided, LeftOpen, Planned, Settled
from loadplan.core.items import Evidence, Item, Kind, Outcome, Proposal, ToolResult
from loadplan.core.search import LONGEST_QUESTION
from loadplan.langgraph_internals import updates_of
from loadplan.storage.action_log import ActionRecord
from loadplan.tools.action import Action
from loadplan.tools.builtin import OPEN, PLAN, SEARCH
from loadplan.tools.commands import is_handoff, left_out, rejected_keys, without_keys
from loadplan.tools.delegation import with_childs_label
from loadplan.tools.gating import count_repeats, recorded_name
from loadplan.tools.outcomes import judge
from loadplan.tools.running import Result

_LATEST_DONE = 10


@dataclass(frozen=True)
class CallResult:
    pending: PendingCall
    item: ToolResult
    by: Literal["tool", "receipt", "runtime"] = "runtime"
    action_id: str = ""
    """The action that it is the result of, if that was proposed before."""
    seconds: float = 0
    passages: tuple[Evidence, ...] = ()
    """Stored evidence that is shown with it."""


def result_of(proposal: Proposal, action: Action | None, outcome: Outcome, text: str) -> ToolResult:
    """Return what a tool gave back. It needs the roles that the tool does."""
    trusted = action is not None and action.trusted
    own = Label(roles=(action.roles,) if action else (), untrusted=not trusted)
    label = inherit(proposal.label.tenant or "", [proposal.label, own])
    trust = Trust.INTERNAL if trusted else Trust.PUBLIC
    return runtime_result(proposal, action, outcome, text).replace(label=label, trust=trust)


def returned(run: Run, proposal: Proposal, action: Action, result: Result) -> ToolResult:
    """Return `result_of` a call that has just ended, having stored its images and its output."""
    verdict = judge(action, real_call(proposal).args, result)
    text = "\n".join(filter(None, [result.text, result.note, verdict.note]))
    item = result_of(proposal, action, verdict.outcome, text)
    if result.label:
        item = item.replace(label=inherit(run.caller.tenant, [item.label, result.label]))
    if result.thread:
        is_plain = action.subagent is not None and action.subagent.agent is None
        own = item.label.replace(untrusted=is_plain or proposal.label.untrusted)
        item = with_childs_label(run, item.replace(label=own), result.thread)
    if result.artifact is not None or result.commands:
        item = _with_output(run, item, result.artifact, result.commands)
    return with_pictures(run, item, result.pictures)


def _with_output(
    run: Run, result: ToolResult, artifact: Any, commands: Sequence[Command[Any]]
) -> ToolResult:
    plain = [{"graph": each.graph, "update": each.update, "goto": each.goto} for each in commands]
    output = put_value(run, {"artifact": artifact, "commands": plain}, result.label)
    return result.replace(ref="", output=output)


def _without_rejected_updates(run: Run, result: ToolResult, accepted: list[Any]) -> ToolResult:
    """Leave out what the app's reducers reject. `accepted` gathers the updates of one step."""
    if not (output := get_value(run, result.output)):
        return result

    commands = [Command(**each) for each in output["commands"]]
    updates = [pair for each in commands if not is_handoff(each) for pair in updates_of(each)]
    rejected = rejected_keys(run.channels, run.values, [*accepted, *updates])
    accepted += [(key, value) for key, value in updates if key not in rejected]
    if not rejected:
        return result

    kept = [each if is_handoff(each) else without_keys(each, rejected) for each in commands]
    text = f"{result.text}\n{left_out(rejected, 'the state does not take it')}"
    return _with_output(run, result.replace(text=text), output["artifact"], kept)


def runtime_result(
    proposal: Proposal, action: Action | None, outcome: Outcome, text: str
) -> ToolResult:
    """Return what the runtime says in a tool's place."""
    writes = action is not None and action.writes
    return proposal.to(ToolResult, ref="", text=text, outcome=outcome, writes=writes)


def stored_result(run: Run, proposal: Proposal, record: ActionRecord) -> ToolResult:
    """Return a finished action's result, with the arguments that it really ran with."""
    stored = run.stores.contents.item(record.result_ref or "", Kind.TOOL_RESULT)
    if isinstance(stored, ToolResult):
        return stored.replace(
            ref="", group=proposal.group, call=stored.call.replace(id=proposal.call.id)
        )

    return ToolResult(
        text="Its details were erased.",
        group=proposal.group,
        label=run.own_label,
        call=proposal.call.replace(name=record.tool, args={}),
        outcome=Outcome(record.state.value),
        writes=True,
    )


def record_results(run: Run, results: Sequence[CallResult]) -> None:
    """Close pending calls, all in one transaction and with one new history."""
    # Whatever may load a library or a tokenizer comes before the transaction.
    items: list[ToolResult] = []
    updates: list[Any] = []
    for each in results:
        item = redact(run, _without_rejected_updates(run, each.item, updates))
        repeats = count_repeats(item, [*run.history, *items], each.seconds)
        items.append(item if repeats == item.repeats else item.replace(ref="", repeats=repeats))
    run.counter.count_text("")

    with run.stores.database.write():
        shown = [_record(run, each, item) for each, item in zip(results, items, strict=True)]
        added: list[Item] = []
        for each, (result, receipts) in zip(results, shown, strict=True):
            added += [*_asked_for(run, each), result, *receipts]
        plans = [item for item in added if item.kind is Kind.PLAN][-1:]
        history = [*run.history, *added]
        run.history.replace(
            [i for i in history if not plans or i.kind is not Kind.PLAN or i is plans[0]]
        )

    for result, _ in shown:
        _pass_on(run, result)

    closed = {each.pending.id for each in results}
    run.state.calls.pending = [each for each in run.state.calls.pending if each.id not in closed]


def _record(run: Run, closing: CallResult, result: ToolResult) -> tuple[ToolResult, list[Item]]:
    """Store a result and put it in the ledger. Return it as it is shown, and its receipts."""
    pending, outcome = closing.pending, result.outcome
    tool, action_id = recorded_name(run, result.call), closing.action_id or pending.id

    if pending.note and not pending.declined:
        said = redact(run, run.stores.contents.item(pending.note, Kind.NOTICE))
        result = result.replace(ref="", remark=said.text, hidden=result.hidden | said.hidden)

    result = run.put(result)
    # What these two say of their passages is nothing to cite.
    if run.agent.catalog.get(tool) not in (SEARCH, OPEN):
        result = run.stores.handles.give(run.thread_id, result)
        result = cut(result, result_room(run), run.counter, _task(run))

    receipts: list[Item] = []
    approver = run.event(pending.approval, Decided).approver if pending.approval else ""
    if line := receipt(result, approver):
        line = run.put(line)
        receipts.append(line)
        if line.label.sources or line.label.roles:
            receipts.append(bare_receipt(line))
        done = {"tool": tool, "action": action_id, "outcome": outcome.value}
        run.state.memory.done = [*run.state.memory.done, done][-_LATEST_DONE:]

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
    run.record(settled)

    if run.agent.catalog.get(result.call.name) is PLAN and outcome is Outcome.DONE:
        receipts.append(_plan(run, result))
    return result, receipts


def _asked_for(run: Run, closing: CallResult) -> list[Evidence]:
    """Return a result's passages as the history holds them: numbered, and part of its step."""
    passages = []
    for item in closing.passages:
        item = run.stores.handles.give(run.thread_id, item)
        item = item.replace(asked=True, group=closing.pending.group)
        passages.append(cut(item, result_room(run), run.counter))
    return passages


def _task(run: Run) -> str:
    """Return the words to look for in a long result: the model's latest, and the request."""
    said = [item.text for item in run.history[-3:] if item.kind is Kind.COMMENTARY]
    return " ".join([*said, run.history.request.text[:LONGEST_QUESTION]])


def _plan(run: Run, result: ToolResult) -> Item:
    """Return the pinned line that shows the plan once its call has left the history."""
    run.state.memory.plan = steps = PLAN.normal(result.call.args)["steps"]
    lines = [f"{n}. [{each['status']}] {each['step']}" for n, each in enumerate(steps, start=1)]
    plan = Item(
        kind=Kind.PLAN,
        text="\n".join(["Your plan:", *lines]),
        label=result.label,
        pinned=True,
        carried=True,
        stands_for=(result.ref,),
    )
    plan = run.put(plan)
    run.record(Planned(plan=plan.ref))
    return plan


def _pass_on(run: Run, result: ToolResult) -> None:
    """Give the app what is not for the model: the result's message, artifact and commands."""
    output = get_value(run, result.output) or {"artifact": None, "commands": ()}
    if run.agent.shows_conversation:
        run.show(tool_message(result, output["artifact"]))
    elif output["artifact"] is not None:
        run.show(calling_message([result], result.ref), tool_message(result, output["artifact"]))

    commands = [Command(**each) for each in output["commands"]]
    run.commands += [each for each in commands if not is_handoff(each)]
    if any(map(is_handoff, commands)):
        run.state.reply.handoff = result.output
    if result.outcome is not Outcome.DONE:
        run.state.reply.direct = False  # The model may try again.

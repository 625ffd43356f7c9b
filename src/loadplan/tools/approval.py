"""Records the gate's rulings, and puts a call that needs it to a person."""

from datetime import timedelta
from typing import Any
from uuid import uuid4

from langgraph.config import get_config
from langgraph.types import interrupt

from loadplan.context.messages import proposal_of
from loadplan.context.redaction import real_call
from loadplan.context.run import Run, get_value, put_value
from loadplan.context.state import PendingCall
from loadplan.core.access import Caller, Label
from loadplan.core.errors import AccessError, DecisionError
from loadplan.core.events import Decided, Gated, Paused, TurnedAway
from loadplan.core.items import Item, Kind, Outcome, Proposal
from loadplan.langgraph_internals import was_sent_by_id
from loadplan.storage.action_log import ActionState
from loadplan.tools.action import Action
from loadplan.tools.decisions import (
    Decision,
    check_decider,
    check_edit,
    payload,
    read_decision,
    unnamed,
)
from loadplan.tools.delegation import repeat_pause, rewind_if_answered
from loadplan.tools.effects import settle, try_reconcile
from loadplan.tools.gating import GatedCall, Rulings, decide_next_calls, recorded_name
from loadplan.tools.provenance import origins_of


async def rule(run: Run) -> Rulings:
    """Decide whether the next calls may run. An unknown outcome is reconciled first."""
    run.record_servers()
    _reopen_after_a_fork(run, run.state.calls.pending[0])
    calls = decide_next_calls(run)
    while calls[0].decision.question == "outcome" and await try_reconcile(run, calls[0]):
        calls = decide_next_calls(run)

    with run.stores.database.write():
        for gated in calls:
            event = Gated(
                action=gated.pending.id,
                tool=recorded_name(run, gated.facts.call),
                ruling=gated.decision.verdict,
                reason=gated.decision.reason,
                call=gated.pending.call,
                origins=gated.origins,
            )
            run.record(event)

        if calls[0].decision.verdict != "ask":
            return Rulings(calls)
        if (pending := calls[0].pending).subagent_waits:
            pending.pause = repeat_pause(run, calls[0])
        else:
            pending.pause = run.record(_pause(run, calls[0]))
        _mark_paused(run, pending.pause)
    return Rulings(calls)


def _reopen_after_a_fork(run: Run, pending: PendingCall) -> None:
    """Let a branch be asked a question that only another branch has answered."""
    if pending.subagent_waits:
        rewind_if_answered(run, pending)
        return

    # That attempt did nothing, and the person may have changed its arguments.
    is_undecided = not (pending.approval or pending.declined)
    if is_undecided and run.stores.ledger.events(run.thread_id, Decided, subject=pending.id):
        record = run.stores.actions.get(pending.action_id or pending.id)
        if record and record.state is ActionState.FAILED:
            pending.id, pending.action_id = uuid4().hex[:20], ""


def _mark_paused(run: Run, seq: int) -> None:
    """Mark the thread as paused, with who may decide, for `workspace.waiting`."""
    if not seq:
        run.stores.threads.mark(run.thread_id, "paused")
        return

    pause = run.event(seq, Paused)
    action = run.agent.catalog.get_via(pause.via, pause.tool)
    named = action.approvers if action else ()
    run.stores.threads.pause(run.thread_id, named, run.policy.tools.approver_roles)


def _pause(run: Run, gated: GatedCall) -> Paused:
    facts, decision = gated.facts, gated.decision
    earlier = run.stores.ledger.events(run.thread_id, Paused, subject=facts.id)
    return Paused(
        action=facts.id,
        tool=facts.call.name,
        name=f"{facts.id}-{len(earlier) + 1}" if earlier else facts.id,
        question=decision.question,
        reason=decision.reason,
        binding=facts.action.binding(facts.id, facts.call.args) if facts.action else "",
        expires_at=run.now + timedelta(hours=run.policy.tools.approval_hours),
        about=decision.record.id if decision.record else "",
    )


def ask_person(run: Run) -> None:
    """Pause for a decision. LangGraph runs this twice, so nothing changes before the answer."""
    pending = run.state.calls.pending[0]
    # A fork asks again through the gate, which records the pause on the new branch.
    is_forked, run.forks_at_pause = run.forks_at_pause, False
    if is_forked:
        return
    if pending.subagent_waits:
        _ask_for_subagent(run, pending)
        return

    pause = run.event(pending.pause, Paused)
    proposal = proposal_of(run, pending)
    if _overtaken(run, pending, pause) or not run.eligible([proposal]):
        return

    action = run.agent.catalog.get(pause.tool)
    question = payload(pause, real_call(proposal), action, origins_of(run, pending))
    decision, decider = _ask(run, pause, question)

    with run.stores.database.write():
        if decision.args is not None and _is_another_action(action, proposal, decision.args):
            pause = pause.replace(question="approval")  # Nobody has agreed to repeat that one.
        binding = _edit(run, pending, pause, decision) if decision.args is not None else ""
        pending.note = _note(run, decision, proposal.label)
        decided = _decided(pause, decision, decider).replace(
            binding=binding or pause.binding, note=pending.note
        )
        _apply(run, pending, pause, decision, run.record(decided))
        run.stores.threads.mark(run.thread_id, "running")


def _ask_for_subagent(run: Run, pending: PendingCall) -> None:
    """Put a sub-agent's question to this agent's caller, and keep the answer for it."""
    question = get_value(run, pending.question)
    [label] = run.stores.contents.labels([pending.question])
    if question is None or not run.eligible([Item(kind=Kind.NOTICE, text="", label=label)]):
        pending.question = ""  # Run again, its own gate refuses what may no longer be read.
        return

    if pending.pause:
        pause = run.event(pending.pause, Paused)
        decision, decider = _ask(run, pause, question["value"])
        run.record(_decided(pause, decision, decider).replace(note=_note(run, decision, label)))
        value = decision.signed(decider)
    else:
        value = interrupt(question["value"])
    pending.answer = put_value(run, {"id": question["id"], "value": value}, label)
    run.stores.threads.mark(run.thread_id, "running")


def _note(run: Run, decision: Decision, label: Label) -> str:
    """Store the reason that a person gave, and return its ref."""
    note = Item(kind=Kind.NOTICE, text=decision.message, label=label)
    return run.put(note).ref if decision.message else ""


def _decided(pause: Paused, decision: Decision, decider: Caller) -> Decided:
    return Decided(
        action=pause.action,
        tool=pause.tool,
        decision=decision.type,
        approver=decider.user,
        question=pause.question,
        binding=pause.binding,
        expires_at=pause.expires_at,
    )


def _overtaken(run: Run, pending: PendingCall, pause: Paused) -> bool:
    """Say whether another branch, or a tool that finished late, has answered the question."""
    if pause.question == "outcome":
        record = run.stores.actions.get(pause.about)
        return record is None or record.state is not ActionState.OPEN
    record = run.stores.actions.get(pending.action_id or pending.id)
    return record is not None and record.state is not ActionState.CLEARED


def _ask(run: Run, pause: Paused, question: dict[str, Any]) -> tuple[Decision, Caller]:
    """Pause until a valid decision comes, and return it with who made it."""
    # The run guard has checked the decision and named who made it, unless a parent graph took it.
    # LangGraph remembers a bad answer, so that is met by asking again and not by raising.
    while True:
        value = interrupt(question)
        try:
            decision = read_decision(value, pause, run.stores.locks)
            if run.nested:
                _check_fresh(run, pause, value, decision)
            decider = run.caller if run.nested else Caller(**value["decider"])
            action = run.agent.catalog.get_via(pause.via, pause.tool)
            check_edit(decision, action, run.caller)
            if run.parent is None:  # The agent at the top says who may decide.
                check_decider(decider, run.caller, decision, action, run.policy.tools)
        except (DecisionError, AccessError) as error:
            question = {**question, "error": str(error)}
        else:
            return decision, decider


def _check_fresh(run: Run, pause: Paused, value: Any, decision: Decision) -> None:
    """Refuse an unkeyed decision that could be a stranger's, or an old one sent again."""
    if was_sent_by_id(value, get_config()):
        return

    ledger = run.stores.ledger
    if ledger.entries(run.thread_id, TurnedAway):
        raise DecisionError("Another caller has tried this thread. Decide by the interrupt's id.")

    # When an approved tool interrupts, LangGraph replays the decision without its key.
    latest = ledger.entries(run.thread_id, Paused, Decided, subject=pause.action)[-1].event
    replayed = isinstance(latest, Decided) and latest.decision == decision.type
    if not decision.action_id and not replayed and len(ledger.entries(run.thread_id, Paused)) > 1:
        raise unnamed(pause)


def _is_another_action(action: Action | None, proposal: Proposal, edited: dict[str, Any]) -> bool:
    args = real_call(proposal).args
    if action is None or action.check(args):
        return True
    return action.fingerprint(args) != action.fingerprint(edited)


def _edit(run: Run, pending: PendingCall, pause: Paused, decision: Decision) -> str:
    """Swap the arguments. Return the new binding, unless the tool changed while it waited."""
    proposal = proposal_of(run, pending)
    assert decision.args is not None
    pending.call = run.put(proposal.replace(call=proposal.call.replace(args=decision.args))).ref
    pending.origins = ""  # The values are now the person's.

    action = run.agent.catalog.get(pause.tool)
    if action is None or action.binding(pending.id, real_call(proposal).args) != pause.binding:
        return ""
    return action.binding(pending.id, decision.args)


def _apply(run: Run, pending: PendingCall, pause: Paused, decision: Decision, seq: int) -> None:
    if decision.type in ("approve", "edit"):
        pending.approval = seq
    elif decision.type in ("reject", "respond"):
        pending.declined = Outcome.REJECTED if decision.type == "reject" else Outcome.ANSWERED
    elif record := run.stores.actions.get(pause.about):
        pending.note = ""
        settle(run, record, decision)

"""Puts one action to a person. LangGraph runs this twice, so nothing changes before the answer."""

from typing import Any

from langgraph.config import get_config
from langgraph.types import interrupt

from loadplan.core.access import Caller
from loadplan.core.errors import AccessError, DecisionError
from loadplan.core.events import Decided, Paused, TurnedAway
from loadplan.core.items import Item, Kind, Outcome
from loadplan.langgraph_internals import was_sent_by_id
from loadplan.runtime.effects import settle
from loadplan.runtime.gating import proposal_of
from loadplan.runtime.node import node
from loadplan.runtime.provenance import origins_of
from loadplan.runtime.session import Session
from loadplan.runtime.state import PendingCall
from loadplan.runtime.stored_values import get_value, put_value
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
from loadplan.tools.redaction import real_call


@node(writes=["calls"])
async def approve(session: Session) -> str:
    pending = session.calls.pending[0]
    # A fork asks again through the gate, which records the pause on the new branch.
    is_forked, session.forks_at_pause = session.forks_at_pause, False
    if pending.subagent_waits:
        _ask_for_subagent(session, pending)
        return "gate"

    pause = session.event(pending.pause, Paused)
    proposal = proposal_of(session, pending)
    if is_forked or _overtaken(session, pending, pause) or not session.eligible([proposal]):
        return "gate"

    action = session.services.catalog.get(pause.tool)
    question = payload(pause, real_call(proposal), action, origins_of(session, pending))
    decision, decider = _ask(session, pause, question)

    with session.stores.database.write():
        if decision.args is not None and _is_another_action(action, proposal, decision.args):
            pause = pause.replace(question="approval")  # Nobody has agreed to repeat that one.
        binding = _edit(session, pending, pause, decision) if decision.args is not None else ""
        note = Item(kind=Kind.NOTICE, text=decision.message, label=proposal.label)
        pending.note = session.put(note).ref if decision.message else ""
        decided = _decided(pause, decision, decider).replace(
            binding=binding or pause.binding, note=pending.note
        )
        _apply(session, pending, pause, decision, session.record(decided))
        session.stores.threads.mark(session.thread_id, "running")
    return "gate"


def _ask_for_subagent(session: Session, pending: PendingCall) -> None:
    """Put a sub-agent's question to this agent's caller, and keep the answer for it."""
    question = get_value(session, pending.question)
    [label] = session.stores.contents.labels([pending.question])
    if question is None or not session.eligible([Item(kind=Kind.NOTICE, text="", label=label)]):
        pending.question = ""  # Run again, its own gate refuses what may no longer be read.
        return

    if pending.pause:
        pause = session.event(pending.pause, Paused)
        decision, decider = _ask(session, pause, question["value"])
        session.record(_decided(pause, decision, decider))
        value = decision.signed(decider)
    else:
        value = interrupt(question["value"])
    pending.answer = put_value(session, {"id": question["id"], "value": value}, label)
    session.stores.threads.mark(session.thread_id, "running")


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


def _overtaken(session: Session, pending: PendingCall, pause: Paused) -> bool:
    """Say whether another branch, or a tool that finished late, has answered the question."""
    if pause.question == "outcome":
        record = session.stores.actions.get(pause.about)
        return record is None or record.state is not ActionState.OPEN
    record = session.stores.actions.get(pending.action_id or pending.id)
    return record is not None and record.state is not ActionState.CLEARED


def _ask(session: Session, pause: Paused, question: dict[str, Any]) -> tuple[Decision, Caller]:
    """Pause until a valid decision comes, and return it with who made it."""
    # The run guard has checked the decision and named who made it, unless a parent graph took it.
    # LangGraph remembers a bad answer, so that is met by asking again and not by raising.
    while True:
        value = interrupt(question)
        try:
            decision = read_decision(value, pause, session.stores.locks)
            if session.nested:
                _check_fresh(session, pause, value, decision)
            decider = session.caller if session.nested else Caller(**value["decider"])
            action = session.services.catalog.get_via(pause.via, pause.tool)
            check_edit(decision, action)
            if session.parent is None:  # The agent at the top says who may decide.
                check_decider(decider, session.caller, decision, action, session.policy.tools)
        except (DecisionError, AccessError) as error:
            question = {**question, "error": str(error)}
        else:
            return decision, decider


def _check_fresh(session: Session, pause: Paused, value: Any, decision: Decision) -> None:
    """Refuse an unkeyed decision that could be a stranger's, or an old one sent again."""
    if was_sent_by_id(value, get_config()):
        return

    ledger = session.stores.ledger
    if ledger.entries(session.thread_id, TurnedAway):
        raise DecisionError("Another caller has tried this thread. Decide by the interrupt's id.")

    # When an approved tool interrupts, LangGraph replays the decision without its key.
    latest = ledger.entries(session.thread_id, Paused, Decided, subject=pause.action)[-1].event
    replayed = isinstance(latest, Decided) and latest.decision == decision.type
    if (
        not decision.action_id
        and not replayed
        and len(ledger.entries(session.thread_id, Paused)) > 1
    ):
        raise unnamed(pause)


def _is_another_action(action: Action | None, proposal: Item, edited: dict[str, Any]) -> bool:
    args = real_call(proposal).args
    if action is None or action.check(args):
        return True
    return action.fingerprint(args) != action.fingerprint(edited)


def _edit(session: Session, pending: PendingCall, pause: Paused, decision: Decision) -> str:
    """Swap the arguments. Return the new binding, unless the tool changed while it waited."""
    proposal = proposal_of(session, pending)
    assert proposal.call
    assert decision.args is not None
    pending.call = session.put(proposal.replace(call=proposal.call.replace(args=decision.args))).ref
    pending.origins = ""  # The values are now the person's.

    action = session.services.catalog.get(pause.tool)
    if action is None or action.binding(pending.id, real_call(proposal).args) != pause.binding:
        return ""
    return action.binding(pending.id, decision.args)


def _apply(
    session: Session, pending: PendingCall, pause: Paused, decision: Decision, seq: int
) -> None:
    if decision.type in ("approve", "edit"):
        pending.approval = seq
    elif decision.type in ("reject", "respond"):
        pending.declined = Outcome.REJECTED if decision.type == "reject" else Outcome.ANSWERED
    elif record := session.stores.actions.get(pause.about):
        pending.note = ""
        settle(session, record, decision)

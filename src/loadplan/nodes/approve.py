"""Puts one action to a person. LangGraph runs this twice, so nothing changes before the answer."""

from typing import Any

from langgraph.config import get_config
from langgraph.types import interrupt

from loadplan.core.access import Caller
from loadplan.core.errors import AccessError, DecisionError
from loadplan.core.events import Decided, Paused, TurnedAway
from loadplan.core.items import Item, Kind, Outcome
from loadplan.nodes.cases import proposal_of
from loadplan.nodes.provenance import origins_of
from loadplan.nodes.state import Pending
from loadplan.nodes.turn import Turn
from loadplan.nodes.unknown import clear, confirm
from loadplan.storage.action_log import ActionState
from loadplan.tools.decisions import Decision, check_decider, payload, read_decision, unnamed
from loadplan.tools.redaction import real_call

_SENT_BY_ID = "__pregel_resume_map"
"""Where LangGraph keeps the answers that this call keyed by an interrupt's id."""


def approve(turn: Turn) -> str:
    pending = turn.run.pending[0]
    pause = turn.event(pending.pause, Paused)
    proposal = proposal_of(turn, pending)
    if _overtaken(turn, pending, pause) or not turn.eligible([proposal]):
        return "gate"

    action = turn.services.catalog.get(pause.tool)
    question = payload(pause, real_call(proposal), action, origins_of(turn, pending))
    decision, decider = _ask(turn, pause, question)

    with turn.stores.database.write():
        binding = _edit(turn, pending, pause, decision) if decision.args is not None else ""
        decided = Decided(
            action=pending.id,
            tool=pause.tool,
            decision=decision.type,
            approver=decider.user,
            question=pause.question,
            binding=binding or pause.binding,
            expires_at=pause.expires_at,
        )
        _apply(turn, pending, pause, decision, turn.record(decided))
        turn.stores.threads.mark(turn.thread, "running")
    return "gate"


def _overtaken(turn: Turn, pending: Pending, pause: Paused) -> bool:
    """Say whether another branch, or a tool that finished late, has answered the question."""
    if pause.question == "outcome":
        claim = turn.stores.actions.get(pause.about)
        return claim is None or claim.state is not ActionState.OPEN
    claim = turn.stores.actions.get(pending.claim or pending.id)
    return claim is not None and claim.state is not ActionState.CLEARED


def _ask(turn: Turn, pause: Paused, question: dict[str, Any]) -> tuple[Decision, Caller]:
    # The door has checked the decision and named who made it, unless a parent graph took it.
    # LangGraph remembers a bad answer, so that is met by asking again and not by raising.
    while True:
        value = interrupt(question)
        try:
            decision = read_decision(value, pause)
            if turn.nested:
                _check_fresh(turn, pause, value, decision)
            decider = turn.caller if turn.nested else Caller(**value["decider"])
            action = turn.services.catalog.get(pause.tool)
            check_decider(decider, turn.caller, decision, action, turn.policy.tools)
        except (DecisionError, AccessError) as error:
            question = {**question, "error": str(error)}
        else:
            return decision, decider


def _check_fresh(turn: Turn, pause: Paused, value: Any, decision: Decision) -> None:
    """Refuse an unkeyed decision that could be a stranger's, or an old one sent again."""
    keyed = get_config()["configurable"].get(_SENT_BY_ID) or {}
    if any(value is answer for answer in keyed.values()):
        return

    ledger = turn.stores.ledger
    if ledger.entries(turn.thread, TurnedAway):
        raise DecisionError("Another caller has tried this thread. Decide by the interrupt's id.")

    # When an approved tool interrupts, LangGraph replays the decision without its key.
    latest = ledger.entries(turn.thread, Paused, Decided, subject=pause.action)[-1].event
    replayed = isinstance(latest, Decided) and latest.decision == decision.type
    if not decision.action_id and not replayed and len(ledger.entries(turn.thread, Paused)) > 1:
        raise unnamed(pause)


def _edit(turn: Turn, pending: Pending, pause: Paused, decision: Decision) -> str:
    """Swap the arguments. Return the new binding, unless the tool changed while it waited."""
    proposal = proposal_of(turn, pending)
    assert proposal.call
    assert decision.args is not None
    pending.call = turn.put(proposal.but(call=proposal.call.but(args=decision.args))).ref
    pending.origins = ""  # The values are now the person's.

    action = turn.services.catalog.get(pause.tool)
    if action is None or action.binding(pending.id, real_call(proposal).args) != pause.binding:
        return ""
    return action.binding(pending.id, decision.args)


def _apply(turn: Turn, pending: Pending, pause: Paused, decision: Decision, seq: int) -> None:
    if decision.type in ("approve", "edit"):
        pending.approval = seq
    elif decision.type in ("reject", "respond"):
        pending.declined = Outcome.REJECTED if decision.type == "reject" else Outcome.ANSWERED
        label = proposal_of(turn, pending).label
        pending.note = turn.put(Item(kind=Kind.NOTICE, text=decision.message, label=label)).ref
    elif claim := turn.stores.actions.get(pause.about):
        if decision.type == "happened":
            receipt = f"A person confirmed that it took effect. {decision.message}".strip()
            confirm(turn, claim, receipt, by="person")
        else:
            clear(turn, claim, by="person")

"""Gathers what the gate must know of the pending calls, and has it decide on the next ones."""

from dataclasses import dataclass

from loadplan.core.events import Decided, Origin
from loadplan.core.items import Item, Kind, ToolCall
from loadplan.runtime.provenance import origins_of
from loadplan.runtime.session import Session
from loadplan.runtime.state import PendingCall
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.tools.action import KEY_FORMAT, Action
from loadplan.tools.gate import GateDecision, GateInput, decide
from loadplan.tools.redaction import placeholders_in, real_call


@dataclass(frozen=True)
class GatedCall:
    pending: PendingCall
    proposal: Item
    facts: GateInput
    decision: GateDecision
    origins: tuple[Origin, ...]
    fingerprint: str
    """Of a write with valid arguments."""

    @property
    def runs_alone(self) -> bool:
        """Nothing runs beside a question for a person, a write or a tool that interrupts."""
        writes = self.facts.action is not None and self.facts.action.writes
        is_exclusive = writes or self.pending.alone
        return self.decision.verdict == "ask" or (self.decision.verdict == "run" and is_exclusive)


def decide_next_calls(session: Session) -> list[GatedCall]:
    """Decide on the first pending call, and on those after it that can go with it."""
    calls: list[GatedCall] = []
    for pending in session.calls.pending:
        gated = _decide_call(session, pending)
        if gated.runs_alone:
            return calls or [gated]
        calls.append(gated)
    return calls


def proposal_of(session: Session, pending: PendingCall) -> Item:
    item = session.stores.contents.item(pending.call, Kind.TOOL_RESULT)
    call = item.call or ToolCall(id=pending.id[:9], name="erased_call", args={})
    return item.replace(call=call, group=pending.group)


def recorded_name(session: Session, call: ToolCall) -> str:
    """A name that is no tool's is the model's own text, which the ledger must not keep."""
    return call.name if session.services.catalog.get(call.name) else "(unknown)"


def _decide_call(session: Session, pending: PendingCall) -> GatedCall:
    proposal = proposal_of(session, pending)
    call = real_call(proposal)
    action = session.services.catalog.get(call.name) if pending.offered else None

    unsettled = done = None
    seen, fingerprint = False, ""
    if action and action.writes and not action.check(call.args):
        fingerprint = _fingerprint(session, action, call)
        unfinished = session.stores.actions.unfinished(session.action_thread, fingerprint)
        unsettled = next(
            (record for record in unfinished if record.state is ActionState.OPEN), None
        )
        done, seen = _done_before(session, action, fingerprint)

    shown_at = session.calls.reminded.get(done.id) if done else None
    origins = origins_of(session, pending)
    redacts = session.policy.redaction.enabled and not (action and action.built_in)
    facts = GateInput(
        id=pending.id,
        call=call,
        action=action,
        caller=session.caller,
        readable=bool(session.eligible([proposal])),
        approval=session.event(pending.approval, Decided) if pending.approval else None,
        declined=pending.declined is not None,
        own=session.stores.actions.get(pending.action_id or pending.id),
        unsettled=unsettled,
        done=done,
        seen=seen,
        reminded=shown_at is not None and shown_at < session.spent.steps,
        suspects=tuple(
            origin for origin in origins if session.provenance.tainted and origin.suspect
        ),
        ungrounded=session.policy.tools.ungrounded,
        unresolved=tuple(sorted(placeholders_in(call))) if redacts else (),
        subagent_waits=pending.subagent_waits,
    )
    return GatedCall(pending, proposal, facts, decide(facts, session.now), origins, fingerprint)


def _fingerprint(session: Session, action: Action, call: ToolCall) -> str:
    """Return the call's fingerprint, or the one that release 0.1 stored for an equal call."""
    current = action.fingerprint(call.args)

    def is_same(record: ActionRecord) -> bool:
        stored = session.stores.contents.item(record.call_ref, Kind.TOOL_RESULT)
        if stored.call and not action.check(args := real_call(stored).args):
            return action.fingerprint(args) == current
        return record.fingerprint == action.fingerprint_0_1(call.args)  # Its call was erased.

    older = session.stores.actions.in_older_format(session.action_thread, action.name, KEY_FORMAT)
    precedence = [ActionState.OPEN, ActionState.DONE, ActionState.CLEARED, ActionState.FAILED]
    older.sort(key=lambda record: precedence.index(record.state))
    return next((record.fingerprint for record in older if is_same(record)), current)


def _done_before(
    session: Session, action: Action, fingerprint: str
) -> tuple[ActionRecord | None, bool]:
    """Return the action that this call would repeat, and whether this branch has seen it done."""
    log = session.stores.actions
    if (first := log.done(session.action_thread, fingerprint)) is None:
        return None, False

    above = [(run.thread, run.head) for run in session.parent.chain] if session.parent else []
    this_branch = session.stores.ledger.seen_from(
        [(session.thread_id, session.thread.head), *above]
    )
    if unseen := log.done(session.action_thread, fingerprint, unless_on=this_branch):
        return unseen, False
    if action.key:
        return first, True

    last = None if action.bare else log.get(session.calls.last_write)
    repeats = last and (last.fingerprint, last.state) == (fingerprint, ActionState.DONE)
    return (last, True) if repeats else (None, False)

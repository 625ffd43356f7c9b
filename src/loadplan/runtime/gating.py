"""Gathers what the gate must know of the pending calls, and has it decide on the next ones."""

from dataclasses import dataclass

from loadplan.core.events import Decided, Origin
from loadplan.core.items import Item, Kind, ToolCall
from loadplan.runtime.provenance import origins_of
from loadplan.runtime.session import Session
from loadplan.runtime.state import PendingCall
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.tools.action import Action
from loadplan.tools.gate import DoneBy, GateDecision, GateInput, decide
from loadplan.tools.redaction import placeholders_in, real_call
from loadplan.tools.repeats import is_stuck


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
    """Return the tool's name for the ledger, which must not keep one that the model made up."""
    return call.name if session.services.catalog.get(call.name) else "(unknown)"


def _decide_call(session: Session, pending: PendingCall) -> GatedCall:
    proposal = proposal_of(session, pending)
    call = real_call(proposal)
    action = session.services.catalog.get(call.name) if pending.offered else None

    unsettled = done = None
    done_by: DoneBy = "this branch"
    fingerprint, elsewhere = "", []
    if action and action.writes and not action.check(call.args):
        fingerprint = _fingerprint(session, action, call)
        unfinished = session.stores.actions.unfinished(session.action_thread, fingerprint)
        unsettled = next(
            (record for record in unfinished if record.state is ActionState.OPEN), None
        )
        done, done_by = _done_before(session, action, fingerprint)
        if action.key:
            tenant, thread = session.caller.tenant, session.action_thread
            elsewhere = session.stores.actions.elsewhere(tenant, thread, fingerprint)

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
        done_by=done_by,
        elsewhere=tuple(elsewhere),
        reminded=shown_at is not None and shown_at < session.spent.steps,
        suspects=tuple(
            origin for origin in origins if session.provenance.tainted and origin.suspect
        ),
        ungrounded=session.policy.tools.ungrounded,
        unresolved=tuple(sorted(placeholders_in(call))) if redacts else (),
        subagent_waits=pending.subagent_waits,
        stuck=is_stuck(proposal.call, session.history),
    )
    return GatedCall(pending, proposal, facts, decide(facts, session.now), origins, fingerprint)


def _fingerprint(session: Session, action: Action, call: ToolCall) -> str:
    """Return the call's fingerprint, having converted those that release 0.1 stored for its tool.

    The migration could not, because a fingerprint depends on the tool's declaration.
    """
    current, converted = action.fingerprint(call.args), {}
    for record in session.stores.actions.from_release_0_1(session.caller.tenant, action.name):
        stored = session.stores.contents.item(record.call_ref, Kind.TOOL_RESULT)
        if stored.call and not action.check(args := real_call(stored).args):
            converted[record.id] = action.fingerprint(args)
        elif record.fingerprint == action.fingerprint_0_1(call.args):  # Its call is gone.
            converted[record.id] = current

    if converted:
        session.stores.actions.set_fingerprints(converted)
    return current


def _done_before(
    session: Session, action: Action, fingerprint: str
) -> tuple[ActionRecord | None, DoneBy]:
    """Return the action on this thread that the call would repeat, and who did it."""
    log, ledger, thread = session.stores.actions, session.stores.ledger, session.action_thread
    if (first := log.done(thread, fingerprint)) is None:
        return None, "this branch"

    here = (session.thread_id, session.thread.head)
    above = [(run.thread, run.head) for run in session.parent.chain] if session.parent else []
    if unseen := log.done(thread, fingerprint, unless_on=ledger.seen_from([here, *above])):
        return unseen, "another branch"
    # The agents of one turn do not see each other's calls, so a repeat is not meant as one.
    if unseen := log.done(thread, fingerprint, ledger.leading_to(*here), session.action_turn):
        return unseen, "another agent"
    if action.key:
        return first, "this branch"

    last = None if action.bare else log.get(session.calls.last_write)
    repeats = last and (last.fingerprint, last.state) == (fingerprint, ActionState.DONE)
    return last if repeats else None, "this branch"

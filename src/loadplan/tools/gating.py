"""Gathers what the gate must know of the pending calls, and has it decide on the next ones."""

from collections.abc import Sequence
from dataclasses import dataclass

from loadplan.context.messages import proposal_of
from loadplan.context.redaction import placeholders_in, real_call
from loadplan.context.run import Run
from loadplan.context.state import PendingCall
from loadplan.core.events import Decided, Origin
from loadplan.core.items import Item, Kind, Outcome, Proposal, ToolCall, ToolResult
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.tools.action import Action
from loadplan.tools.gate import DoneBy, GateDecision, GateInput, decide
from loadplan.tools.provenance import origins_of

MOST_IN_A_ROW = 8
"""Leaves room to poll a job that says only that it is still running."""

_WAITING_SECONDS = 5


@dataclass(frozen=True)
class GatedCall:
    pending: PendingCall
    proposal: Proposal
    facts: GateInput
    decision: GateDecision
    origins: tuple[Origin, ...]
    fingerprint: str
    """Of a write with valid arguments."""

    @property
    def runs_alone(self) -> bool:
        """Whether it is a question for a person, a write or a tool that interrupts."""
        writes = self.facts.action is not None and self.facts.action.writes
        is_exclusive = writes or self.pending.alone
        return self.decision.verdict == "ask" or (self.decision.verdict == "run" and is_exclusive)


@dataclass(frozen=True)
class Rulings:
    """The gate's decisions on the calls that go next."""

    calls: list[GatedCall]

    @property
    def asks(self) -> bool:
        return self.calls[0].decision.verdict == "ask"

    def still_hold(self, run: Run) -> bool:
        """Say whether no approval has expired since, and no source has been withdrawn."""
        approvals = [each.facts.approval for each in self.calls if each.facts.approval]
        readable = [each.proposal for each in self.calls if each.facts.readable]
        is_readable = len(run.eligible(readable)) == len(readable)
        return is_readable and all(run.now < each.expires_at for each in approvals)


def decide_next_calls(run: Run) -> list[GatedCall]:
    """Decide on the first pending call, and on those after it that can go with it."""
    calls: list[GatedCall] = []
    for pending in run.state.calls.pending:
        gated = _decide_call(run, pending)
        if gated.runs_alone:
            return calls or [gated]
        calls.append(gated)
    return calls


def recorded_name(run: Run, call: ToolCall) -> str:
    """Return the tool's name for the ledger, which must not keep one that the model made up."""
    return call.name if run.agent.catalog.get(call.name) else "(unknown)"


def _decide_call(run: Run, pending: PendingCall) -> GatedCall:
    proposal = proposal_of(run, pending)
    call = real_call(proposal)
    action = run.agent.catalog.get(call.name) if pending.offered else None

    unsettled = done = None
    done_by: DoneBy = "this branch"
    fingerprint, elsewhere = "", []
    if action and action.writes and not action.check(call.args):
        fingerprint = _fingerprint(run, action, call)
        unfinished = run.stores.actions.unfinished(run.action_thread, fingerprint)
        unsettled = next(
            (record for record in unfinished if record.state is ActionState.OPEN), None
        )
        done, done_by = _done_before(run, action, fingerprint)
        if action.key:
            tenant, thread = run.caller.tenant, run.action_thread
            elsewhere = run.stores.actions.elsewhere(tenant, thread, fingerprint)

    shown_at = run.state.calls.reminded.get(done.id) if done else None
    origins = origins_of(run, pending)
    redacts = run.policy.redaction.enabled and not (action and action.built_in)
    facts = GateInput(
        id=pending.id,
        call=call,
        action=action,
        caller=run.caller,
        readable=bool(run.eligible([proposal])),
        approval=run.event(pending.approval, Decided) if pending.approval else None,
        declined=pending.declined is not None,
        own=run.stores.actions.get(pending.action_id or pending.id),
        unsettled=unsettled,
        done=done,
        done_by=done_by,
        elsewhere=tuple(elsewhere),
        reminded=shown_at is not None and shown_at < run.state.spent.steps,
        suspects=tuple(
            origin for origin in origins if run.state.provenance.tainted and origin.suspect
        ),
        ungrounded=run.policy.tools.ungrounded,
        unresolved=tuple(sorted(placeholders_in(call))) if redacts else (),
        subagent_waits=pending.subagent_waits,
        stuck=is_stuck(proposal.call, run.history),
    )
    return GatedCall(pending, proposal, facts, decide(facts, run.now), origins, fingerprint)


def _fingerprint(run: Run, action: Action, call: ToolCall) -> str:
    """Return the call's fingerprint, having converted those that release 0.1 stored for its tool.

    The migration could not, because a fingerprint depends on the tool's declaration.
    """
    current, converted = action.fingerprint(call.args), {}
    for record in run.stores.actions.from_release_0_1(run.caller.tenant, action.name):
        stored = run.stores.contents.item(record.call_ref, Kind.TOOL_RESULT)
        if isinstance(stored, Proposal) and not action.check(args := real_call(stored).args):
            converted[record.id] = action.fingerprint(args)
        elif record.fingerprint == action.fingerprint_0_1(call.args):  # Its call is gone.
            converted[record.id] = current

    if converted:
        run.stores.actions.set_fingerprints(converted)
    return current


def _done_before(run: Run, action: Action, fingerprint: str) -> tuple[ActionRecord | None, DoneBy]:
    """Return the action on this thread that the call would repeat, and who did it."""
    log, ledger, thread = run.stores.actions, run.stores.ledger, run.action_thread
    if (first := log.done(thread, fingerprint)) is None:
        return None, "this branch"

    here = (run.thread_id, run.state.thread.head)
    above = [(each.thread, each.head) for each in run.parent.chain] if run.parent else []
    if unseen := log.done(thread, fingerprint, unless_on=ledger.seen_from([here, *above])):
        return unseen, "another branch"
    # The agents of one turn do not see each other's calls, so a repeat is not meant as one.
    if unseen := log.done(thread, fingerprint, ledger.leading_to(*here), run.action_turn):
        return unseen, "another agent"
    if action.key:
        return first, "this branch"

    last = None if action.bare else log.get(run.state.calls.last_write)
    repeats = last and (last.fingerprint, last.state) == (fingerprint, ActionState.DONE)
    return last if repeats else None, "this branch"


def count_repeats(result: ToolResult, history: Sequence[Item], seconds: float) -> int:
    """Count how often the call has just given this result. A call that waited is polling."""
    last = _last_result(history)
    if last is None or not _is_same(last.call, result.call) or seconds >= _WAITING_SECONDS:
        return 0
    was_stopped = result.outcome is Outcome.DENIED and is_stuck(result.call, history)
    return last.repeats + 1 if was_stopped or last.text == result.text else 0


def is_stuck(call: ToolCall, history: Sequence[Item]) -> bool:
    """Say whether the call has been repeated as often as it may be."""
    last = _last_result(history)
    return last is not None and _is_same(last.call, call) and last.repeats + 1 >= MOST_IN_A_ROW


def reason_to_stop(history: Sequence[Item]) -> str:
    """Return why the turn must end, if the latest call was denied as one repeat too many."""
    last = _last_result(history)
    if last and last.outcome is Outcome.DENIED and last.repeats >= MOST_IN_A_ROW:
        return f"The model kept making one call, which gave the same result {MOST_IN_A_ROW} times."
    return ""


def _last_result(history: Sequence[Item]) -> ToolResult | None:
    """Return the latest result of the current turn."""
    for item in reversed(history):
        if item.kind in (Kind.TOOL_RESULT, Kind.REQUEST):
            return item if isinstance(item, ToolResult) else None
    return None


def _is_same(one: ToolCall, other: ToolCall) -> bool:
    return (one.name, one.args) == (other.name, other.args)

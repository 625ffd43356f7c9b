"""Gathers what the gate must know of the pending calls, and has it rule on the next ones."""

from dataclasses import dataclass

from loadplan.core.events import Decided, Origin
from loadplan.core.items import Item, Kind, ToolCall
from loadplan.nodes.provenance import origins_of
from loadplan.nodes.state import MOST_RETRIES, Pending
from loadplan.nodes.turn import Turn
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.tools.action import KEY_FORMAT, Action
from loadplan.tools.builtin import NAMES, SEARCH
from loadplan.tools.gate import GateDecision, GateInput, decide
from loadplan.tools.redaction import placeholders_in, real_call


@dataclass(frozen=True)
class Hearing:
    pending: Pending
    proposal: Item
    case: GateInput
    ruling: GateDecision
    origins: tuple[Origin, ...]
    fingerprint: str
    """Of a write with valid arguments."""

    @property
    def stands_alone(self) -> bool:
        """A question for a person or a write: nothing else happens beside it."""
        writes = self.case.action is not None and self.case.action.writes
        return self.ruling.verdict == "ask" or (self.ruling.verdict == "run" and writes)


def next_hearings(turn: Turn) -> list[Hearing]:
    """Rule on the first pending call, and on those after it that can go with it."""
    hearings: list[Hearing] = []
    for pending in turn.run.pending:
        searches = sum(each.case.action is SEARCH for each in hearings)
        hearing = hear(turn, pending, searches)
        if hearing.stands_alone:
            return hearings or [hearing]
        hearings.append(hearing)
    return hearings


def proposal_of(turn: Turn, pending: Pending) -> Item:
    item = turn.stores.contents.item(pending.call, Kind.TOOL_RESULT)
    call = item.call or ToolCall(id=pending.id[:9], name="erased_call", args={})
    return item.but(call=call, group=pending.group)


def recorded_name(turn: Turn, call: ToolCall) -> str:
    """A name that is no tool's is the model's own text, which the ledger must not keep."""
    return call.name if turn.services.catalog.get(call.name) else "(unknown)"


def hear(turn: Turn, pending: Pending, searches_ahead: int = 0) -> Hearing:
    proposal = proposal_of(turn, pending)
    call = real_call(proposal)
    action = turn.services.catalog.get(call.name) if pending.offered else None

    unsettled = done = None
    seen, fingerprint = False, ""
    if action and action.writes and not action.check(call.args):
        fingerprint = _fingerprint(turn, action, call)
        unfinished = turn.stores.actions.unfinished(turn.thread, fingerprint)
        unsettled = next((claim for claim in unfinished if claim.state is ActionState.OPEN), None)
        done, seen = _done_before(turn, action, fingerprint)

    shown_at = turn.run.reminded.get(done.id) if done else None
    origins = origins_of(turn, pending)
    redacts = turn.policy.redaction.enabled and call.name not in NAMES
    case = GateInput(
        id=pending.id,
        call=call,
        action=action,
        caller=turn.caller,
        readable=bool(turn.eligible([proposal])),
        may_search=turn.run.retries + searches_ahead < MOST_RETRIES,
        approval=turn.event(pending.approval, Decided) if pending.approval else None,
        declined=pending.declined is not None,
        own=turn.stores.actions.get(pending.claim or pending.id),
        unsettled=unsettled,
        done=done,
        seen=seen,
        reminded=shown_at is not None and shown_at < turn.spent.steps,
        suspects=tuple(origin for origin in origins if turn.run.tainted and origin.suspect),
        ungrounded=turn.policy.tools.ungrounded,
        unresolved=tuple(sorted(placeholders_in(call))) if redacts else (),
    )
    return Hearing(pending, proposal, case, decide(case, turn.now), origins, fingerprint)


def _fingerprint(turn: Turn, action: Action, call: ToolCall) -> str:
    """Return the call's fingerprint, or the one that release 0.1 stored for an equal call."""
    current = action.fingerprint(call.args)

    def is_same(record: ActionRecord) -> bool:
        stored = turn.stores.contents.item(record.call_ref, Kind.TOOL_RESULT)
        if stored.call and not action.check(args := real_call(stored).args):
            return action.fingerprint(args) == current
        return record.fingerprint == action.fingerprint_0_1(call.args)  # Its call was erased.

    older = turn.stores.actions.in_older_format(turn.thread, action.name, KEY_FORMAT)
    precedence = [ActionState.OPEN, ActionState.DONE, ActionState.CLEARED, ActionState.FAILED]
    older.sort(key=lambda record: precedence.index(record.state))
    return next((record.fingerprint for record in older if is_same(record)), current)


def _done_before(turn: Turn, action: Action, fingerprint: str) -> tuple[ActionRecord | None, bool]:
    """Return the action that this call would repeat, and whether this branch has seen it done."""
    claims = turn.stores.actions
    if (first := claims.done(turn.thread, fingerprint)) is None:
        return None, False

    this_branch = turn.stores.ledger.leading_to(turn.thread, turn.run.head)
    if unseen := claims.done(turn.thread, fingerprint, unless_on=this_branch):
        return unseen, False
    if action.key:
        return first, True

    last = None if action.bare else claims.get(turn.run.last_write)
    repeats = last and (last.fingerprint, last.state) == (fingerprint, ActionState.DONE)
    return (last, True) if repeats else (None, False)

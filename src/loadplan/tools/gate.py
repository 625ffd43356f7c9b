"""The gate: a pure function that decides whether a proposed call runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from loadplan.core.access import Caller
from loadplan.core.events import Decided, Origin, Question
from loadplan.core.items import ToolCall
from loadplan.core.values import leaves, leaves_and_keys
from loadplan.policies.tools import Bound
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.text.addresses import addresses, is_listed
from loadplan.tools.action import Action
from loadplan.tools.provenance import describe

DoneBy = Literal["this branch", "another branch", "another agent"]


@dataclass(frozen=True)
class GateInput:
    """Everything that the decision on one call depends on."""

    id: str
    call: ToolCall
    """With real values in the place of placeholders."""
    action: Action | None
    """None if the call names no tool that was offered."""
    caller: Caller
    readable: bool
    """The caller may still read what the arguments were made from."""
    approval: Decided | None = None
    declined: bool = False
    own: ActionRecord | None = None
    """The record of this proposal, from before a crash or from another branch."""
    unsettled: ActionRecord | None = None
    """The same action, proposed before, with an unknown outcome."""
    done: ActionRecord | None = None
    """The same action, proposed before and done."""
    done_by: DoneBy = "this branch"
    elsewhere: tuple[ActionRecord, ...] = ()
    """The actions of the same key that the tenant's other threads have started or done."""
    reminded: bool = False
    """The model has seen the receipt for `done` in this turn, and calls again all the same."""
    suspects: tuple[Origin, ...] = ()
    """The values that untrusted text may have supplied."""
    ungrounded: Literal["ask", "deny", "allow"] = "ask"
    unresolved: tuple[str, ...] = ()
    """Placeholders in the call that stand for nothing."""
    subagent_waits: bool = False
    stuck: bool = False
    """The model has made this call as often in a row as it may."""


@dataclass(frozen=True)
class GateDecision:
    verdict: Literal["run", "reuse", "deny", "ask"]
    reason: str = ""
    question: Question = "approval"
    record: ActionRecord | None = None
    detail: str = ""
    """For the model. It may quote the arguments, so the ledger does not keep it."""


def decide(facts: GateInput, now: datetime) -> GateDecision:
    """Decide whether the call runs, gets an earlier result, is denied or is put to a person."""
    # A call that has started is settled by its record, whatever has changed since.
    if facts.own and facts.own.state is ActionState.OPEN:
        reason = "it was started, and its outcome is unknown"
        if facts.declined:
            return GateDecision("deny", reason, record=facts.own)
        return GateDecision("ask", reason, "outcome", facts.own)
    if facts.own and facts.own.state is not ActionState.CLEARED:
        return GateDecision("reuse", "it has already run", record=facts.own)

    if facts.declined:
        return GateDecision("deny", "a person declined it")
    if facts.stuck:
        return GateDecision("deny", "it has been repeated too often")
    if not facts.readable:
        return GateDecision(
            "deny", "its arguments came from a source that the caller may no longer read"
        )
    if facts.action is None or not facts.caller.holds_any(facts.action.roles):
        return GateDecision("deny", "no such tool is on offer")
    if facts.subagent_waits:
        return GateDecision("ask", "its sub-agent waits for a person")
    if facts.unresolved:
        detail = f"Copy it exactly: {', '.join(facts.unresolved)}"
        return GateDecision("deny", "it holds an unknown placeholder", detail=detail)
    if wrong := facts.call.error or facts.action.check(facts.call.args):
        return GateDecision("deny", "its arguments are invalid", detail=wrong)

    violation = _check_values(facts, facts.action)
    if violation and violation.verdict == "deny":
        return violation

    if facts.unsettled:
        reason = "the same action was started before, and its outcome is unknown"
        return GateDecision("ask", reason, "outcome", facts.unsettled)

    approved = _approved(facts, facts.action, now)
    if (facts.done or facts.elsewhere) and approved != "repeat":
        if facts.done and not facts.reminded:
            return GateDecision("reuse", "the same action was done before", record=facts.done)
        reason = "it repeats an action that was done" if facts.done else repeats(facts.elsewhere)
        also = f", and {violation.reason}" if violation else ""
        return GateDecision("ask", reason + also, "repeat", facts.done)

    if approved:
        return GateDecision("run", "approved")
    if facts.approval:
        return GateDecision("ask", "the approval expired, or the tool has changed since")
    if violation:
        return violation
    return (
        GateDecision("ask", "the tool needs approval")
        if facts.action.approval
        else GateDecision("run")
    )


def repeats(elsewhere: Sequence[ActionRecord]) -> str:
    """Say that another thread has the action, with nothing of that thread's but the time."""
    record = elsewhere[-1]
    when = datetime.fromtimestamp(record.claimed_at, UTC)
    if record.state is ActionState.DONE:
        return f"the same action was done on another thread, at {when:%Y-%m-%d %H:%M} UTC"
    return "the same action was started on another thread, and may have taken effect"


def _check_values(facts: GateInput, action: Action) -> GateDecision | None:
    """Check the values against their bounds and origins. A denial outranks a question."""
    found = []
    if action.bounds and (
        bound := breached(action.bounds, action.normal(facts.call.args), facts.caller)
    ):
        reason = f'"{bound.argument}" is out of bounds: {allowance(bound)}'
        found.append(GateDecision(bound.otherwise, reason))

    if facts.suspects and facts.ungrounded != "allow":
        reasons = dict.fromkeys(f'"{each.argument}" {describe(each)}' for each in facts.suspects)
        found.append(GateDecision(facts.ungrounded, ", and ".join(reasons)))

    denial = next((decision for decision in found if decision.verdict == "deny"), None)
    if denial or not found:
        return denial
    return GateDecision("ask", ", and ".join(decision.reason for decision in found))


def _approved(facts: GateInput, action: Action, now: datetime) -> Question | None:
    """Return what a person agreed to, if that still covers the call."""
    approval = facts.approval
    if approval is None or now >= approval.expires_at:
        return None
    return (
        approval.question if approval.binding == action.binding(facts.id, facts.call.args) else None
    )


def breached(bounds: Sequence[Bound], args: dict[str, Any], caller: Caller) -> Bound | None:
    """Return the bound that the call passes, one that denies before one that asks.

    An argument is within bounds if any rule for one of the caller's roles admits it. A caller
    whom no rule on it names has no allowance at all.
    """
    found = []
    for argument in dict.fromkeys(bound.argument for bound in bounds):
        rules = [b for b in bounds if b.argument == argument and caller.holds_any(b.roles)]
        if not rules:
            found.append(Bound(tool=bounds[0].tool, argument=argument, one_of=()))
        elif not any(_admits(rule, args.get(argument)) for rule in rules):
            found.append(min(rules, key=lambda rule: rule.otherwise != "ask"))
    return min(found, key=lambda bound: bound.otherwise != "deny", default=None)


def allowance(bound: Bound) -> str:
    """Say in words what a bound allows."""
    if bound.one_of == ():
        return "the caller's roles allow no value"

    limits = {
        "at least": bound.min,
        "at most": bound.max,
        "one of": bound.one_of and ", ".join(map(str, bound.one_of)),
        "within": bound.domains and ", ".join(bound.domains),
    }
    stated = [f"{words} {limit}" for words, limit in limits.items() if limit is not None]
    return f"it must be {' and '.join(stated)}"


def _admits(bound: Bound, given: Any) -> bool:
    values: list[Any] = [leaf for _, leaf in leaves(given)]
    if bound.domains is not None:
        # An address may stand as a key, as in {"ann@acme.example": "cc"}.
        values += [text for _, text in leaves_and_keys(given) if any(addresses(text))]
    if not values and given != []:
        # Left out, a recipient is nobody. An amount may well mean all of it.
        if given is None and bound.min is None and bound.max is None and bound.one_of is None:
            return True
        values = [given]
    return all(_within(bound, value) for value in values)


def _within(bound: Bound, value: Any) -> bool:
    if bound.one_of is not None and value not in bound.one_of:
        return False
    if bound.domains is not None and not is_listed(str(value), bound.domains):
        return False
    if bound.min is None and bound.max is None:
        return True

    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return False
    return (bound.min is None or number >= bound.min) and (bound.max is None or number <= bound.max)

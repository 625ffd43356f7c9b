"""The gate: one pure ruling on each proposed call."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from loadplan.core.access import Caller
from loadplan.core.events import Decided, Origin, Question
from loadplan.core.items import ToolCall
from loadplan.storage.action_log import ActionRecord, ActionState
from loadplan.tools.action import Action
from loadplan.tools.bounds import allowance, breached
from loadplan.tools.builtin import SEARCH
from loadplan.tools.origins import describe


@dataclass(frozen=True)
class Case:
    """All that bears on one call."""

    id: str
    call: ToolCall
    """With real values in the place of placeholders."""
    action: Action | None
    """None if the call names no tool that was offered."""
    caller: Caller
    readable: bool
    """The caller may still read what the arguments were made from."""
    may_search: bool
    approval: Decided | None = None
    declined: bool = False
    own: ActionRecord | None = None
    """The claim on this very proposal, from before a crash or from another branch."""
    unsettled: ActionRecord | None = None
    """The same action, proposed before, whose outcome nobody knows."""
    done: ActionRecord | None = None
    """The same action, proposed before and done."""
    seen: bool = False
    """This branch holds the result of `done`."""
    reminded: bool = False
    """The model has seen the receipt for `done` in this turn, and calls again all the same."""
    suspects: tuple[Origin, ...] = ()
    """The values that untrusted text may have supplied."""
    ungrounded: Literal["ask", "deny", "allow"] = "ask"
    unresolved: tuple[str, ...] = ()
    """Placeholders in the call that stand for nothing."""


@dataclass(frozen=True)
class Ruling:
    verdict: Literal["run", "reuse", "deny", "ask"]
    reason: str = ""
    question: Question = "approval"
    claim: ActionRecord | None = None
    detail: str = ""
    """For the model. It may quote the arguments, so the ledger does not keep it."""


def rule(case: Case, now: datetime) -> Ruling:
    # What has happened stays happened, whatever has changed since.
    if case.own and case.own.state is ActionState.OPEN:
        reason = "it was started, and its outcome is unknown"
        if case.declined:
            return Ruling("deny", reason, claim=case.own)
        return Ruling("ask", reason, "outcome", case.own)
    if case.own and case.own.state is not ActionState.CLEARED:
        return Ruling("reuse", "it has already run", claim=case.own)

    if case.declined:
        return Ruling("deny", "a person declined it")
    if not case.readable:
        return Ruling("deny", "its arguments came from a source that the caller may no longer read")
    if case.action is None or not case.caller.holds_any(case.action.roles):
        return Ruling("deny", "no such tool is on offer")
    if case.action is SEARCH and not case.may_search:
        return Ruling("deny", "this turn has used all of its searches")
    if case.unresolved:
        detail = f"Copy it exactly: {', '.join(case.unresolved)}"
        return Ruling("deny", "it holds an unknown placeholder", detail=detail)
    if wrong := case.call.error or case.action.check(case.call.args):
        return Ruling("deny", "its arguments are invalid", detail=wrong)

    objection = _objection(case, case.action)
    if objection and objection.verdict == "deny":
        return objection

    if case.unsettled:
        reason = "the same action was started before, and its outcome is unknown"
        return Ruling("ask", reason, "outcome", case.unsettled)

    approved = _approved(case, case.action, now)
    if case.done and approved != "repeat":
        if case.reminded:
            return Ruling("ask", "it repeats an action that was done", "repeat", case.done)
        return Ruling("reuse", "the same action was done before", claim=case.done)

    if approved:
        return Ruling("run", "approved")
    if case.approval:
        return Ruling("ask", "the approval expired, or the tool has changed since")
    if objection:
        return objection
    return Ruling("ask", "the tool needs approval") if case.action.approval else Ruling("run")


def _objection(case: Case, action: Action) -> Ruling | None:
    """Return what speaks against the call's values. A denial comes before a question."""
    found = []
    if action.bounds and (
        bound := breached(action.bounds, action.normal(case.call.args), case.caller)
    ):
        reason = f'"{bound.argument}" is out of bounds: {allowance(bound)}'
        found.append(Ruling(bound.otherwise, reason))

    if case.suspects and case.ungrounded != "allow":
        doubts = dict.fromkeys(f'"{each.argument}" {describe(each)}' for each in case.suspects)
        found.append(Ruling(case.ungrounded, ", and ".join(doubts)))

    denial = next((ruling for ruling in found if ruling.verdict == "deny"), None)
    if denial or not found:
        return denial
    return Ruling("ask", ", and ".join(ruling.reason for ruling in found))


def _approved(case: Case, action: Action, now: datetime) -> Question | None:
    """Return what a person agreed to, if that still covers the call."""
    approval = case.approval
    if approval is None or now >= approval.expires_at:
        return None
    return (
        approval.question if approval.binding == action.binding(case.id, case.call.args) else None
    )

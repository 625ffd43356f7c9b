"""What a person is asked at a pause, and what they may answer."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from loadplan.core.access import Caller, same_person
from loadplan.core.errors import AccessError, DecisionError
from loadplan.core.events import Origin, Paused
from loadplan.core.items import ToolCall
from loadplan.core.record import Record
from loadplan.core.values import checkpointable, json_fault, storable, storable_json, structured
from loadplan.policies.tools import ToolsPolicy
from loadplan.storage.locks import Locks
from loadplan.tools.action import Action
from loadplan.tools.gate import allowance, breached
from loadplan.tools.provenance import describe, values_of
from loadplan.tools.running import is_under_way

_ON_A_CALL = ["approve", "edit", "reject", "respond"]
_ON_AN_OUTCOME = ["happened", "not_happened", "reject"]
_ASKS = {
    "approval": "Run {tool}?",
    "repeat": "Run {tool} again?",
    "outcome": "Did {tool} take effect?",
}


class Decision(Record):
    type: str
    message: str = ""
    args: dict[str, Any] | None = None
    action_id: str = ""

    def signed(self, decider: Caller) -> dict[str, Any]:
        """Return the decision as `read_decision` takes it, with the name of who made it."""
        # An integer that a checkpoint cannot hold travels in JSON text, and stays an integer.
        args = self.args if checkpointable(self.args) == self.args else json.dumps(self.args)
        edit = {} if args is None else {"edited_action": {"args": args}}
        return {"type": self.type, "message": self.message, "decider": asdict(decider), **edit}


def payload(
    pause: Paused, call: ToolCall, action: Action | None, origins: Sequence[Origin]
) -> dict[str, Any]:
    """Return the interrupt's value, in the shape of LangChain's human-in-the-loop request."""
    question = _ASKS[pause.question].format(tool=call.name)
    request = {
        "name": call.name,
        "args": checkpointable(call.args),
        "description": f"{question} Asked because {pause.reason}.",
        "action_id": pause.name,
        "question": pause.question,
        "expires_at": pause.expires_at.isoformat(),
        "origins": _shown(origins, call, action) if action else [],
    }
    review = {"action_name": call.name, "allowed_decisions": _allowed(pause)}
    return {"action_requests": [request], "review_configs": [review]}


def read_decision(value: Any, pause: Paused, locks: Locks) -> Decision:
    """Read one decision, given alone or as `{"decisions": [...]}`."""
    if isinstance(value, dict) and "decisions" in value:
        listed = value["decisions"]
        if not isinstance(listed, list) or len(listed) != 1:
            raise DecisionError('One action waits, so "decisions" must be a list of one.')
        named = {"action_id": value["action_id"]} if "action_id" in value else {}
        value = named | listed[0] if isinstance(listed[0], dict) else listed[0]

    allowed = _allowed(pause)
    if not isinstance(value, dict) or value.get("type") not in allowed:
        raise DecisionError(f'A decision is a dict whose "type" is one of: {", ".join(allowed)}.')

    action_id = value.get("action_id", "")
    if action_id and action_id != pause.name:
        raise DecisionError(
            f'The decision is for action "{action_id}", but "{pause.name}" waits. It still waits.'
        )

    if value["type"] == "not_happened" and is_under_way(locks, pause.about):
        raise DecisionError(
            f'"{pause.tool}" is still running, so it may yet take effect. Wait, or reject it.'
        )

    message = value.get("message") or ""
    if not isinstance(message, str) or (value["type"] == "respond" and not message):
        raise DecisionError(f'"{value["type"]}" needs a "message" that is text.')

    args = _edited_args(value, pause) if value["type"] == "edit" else None
    return Decision(type=value["type"], message=storable(message), args=args, action_id=action_id)


def unnamed(pause: Paused) -> DecisionError:
    """Return the error for a decision that must name its action."""
    return DecisionError(
        "This thread has paused before, so this could be an old decision sent again. "
        f'Name its action: "action_id": "{pause.name}" (in the CLI, --action {pause.name}).'
    )


def check_decider(
    decider: Caller, owner: Caller, decision: Decision, action: Action | None, rules: ToolsPolicy
) -> None:
    """Refuse a decision from someone who may not make it. The owner may always say no."""
    approvers = action.approvers if action else ()
    is_owner = same_person(decider, owner)
    if is_owner and (not approvers or decision.type == "reject"):
        return

    roles = approvers or rules.approver_roles
    if decider.tenant != owner.tenant or set(roles).isdisjoint(decider.roles):
        raise AccessError(f"Deciding this needs one of these roles: {', '.join(roles) or 'none'}.")


def check_edit(decision: Decision, action: Action | None, owner: Caller) -> None:
    """Refuse arguments that the tool or the gate would not take, before they spend the approval."""
    if decision.args is None or action is None:
        return
    if wrong := action.check(decision.args):
        raise DecisionError(
            f"The edited arguments are invalid: {wrong.rstrip('.')}. It still waits."
        )

    bound = breached(action.bounds, action.normal(decision.args), owner)
    if bound and bound.otherwise == "deny":
        raise DecisionError(
            f'The edited "{bound.argument}" is out of bounds: {allowance(bound)}. It still waits.'
        )


def _shown(origins: Sequence[Origin], call: ToolCall, action: Action) -> list[dict[str, Any]]:
    values = values_of(action, call.args)
    # A tool that was declared anew while the call waited lists its values differently.
    current = [(place, value.argument, value.check) for place, value in enumerate(values)]
    return [
        {
            "argument": origin.argument,
            "value": values[origin.place].text,
            "origin": origin.ground,
            "handle": origin.handle,
            "suspect": origin.suspect,
            "description": describe(origin),
        }
        for origin in origins
        if (origin.place, origin.argument, origin.check) in current
    ]


def _allowed(pause: Paused) -> list[str]:
    return list(_ON_AN_OUTCOME if pause.question == "outcome" else _ON_A_CALL)


def _edited_args(value: dict[str, Any], pause: Paused) -> dict[str, Any]:
    edited = value.get("edited_action")
    args = edited.get("args") if isinstance(edited, dict) else None
    if isinstance(args, str):
        args = structured(args)
    if not isinstance(edited, dict) or not isinstance(args, dict):
        raise DecisionError('"edit" needs "edited_action": {"name": ..., "args": {...}}.')
    if edited.get("name", pause.tool) != pause.tool:
        raise DecisionError(
            f'An edit may change the arguments of "{pause.tool}", not the tool. Reject it instead.'
        )
    if fault := json_fault(args):
        raise DecisionError(f"The edited arguments are invalid: {fault}.")
    return dict(storable_json(args))

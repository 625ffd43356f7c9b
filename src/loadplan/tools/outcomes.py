"""Decides the outcome of a tool call from the way that it ended.

An effect that may have happened is unknown, and never failed: only the tool itself can say that
nothing happened. `effects.py` records what is decided here.
"""

import re
from typing import Any, NamedTuple

from loadplan.core.items import Outcome
from loadplan.core.values import leaves, structured
from loadplan.storage.action_log import ActionState
from loadplan.tools.action import Action
from loadplan.tools.running import Ending, Result

UNKNOWN = "It was started, and whether it took effect is unknown. Do not say that it was done."
_MAY_HAVE_ACTED = "If it changes anything, it may have done so before this error."

_ERROR_TEXT = re.compile(
    r"(?!\W{0,4}failed: ?0(?:[,;\n]|\.?$))"  # A count, as in "Failed: 0, sent: 12".
    r"\W{0,4}(?:(?:\w*error|\w*exception|failed|failure)(?: \d{3})? ?(?:[:!.\]-]|$)"
    r"|error \w+ing\b|(?:failed|unable) to\b|could not\b|[a-z]+ failed(?:[:!.]|$))",
    re.IGNORECASE,
)
_LOST_REPLY = re.compile(r"time[d ]{0,2}out|connect|gateway|\b50[24]\b", re.IGNORECASE)
_ERROR_KEY = re.compile(r"err|status|code|message|detail|reason|type|retry", re.IGNORECASE)
_FAILED_STATUSES = ("error", "failed", "failure")


class Verdict(NamedTuple):
    """What became of a call, and what follows from that."""

    outcome: Outcome
    state: ActionState
    """What the action log should say of a write."""
    must_settle: bool = False
    """The outcome must be found out before the run goes on."""
    note: str = ""
    """For the model, after the tool's own text."""


_DONE = Verdict(Outcome.DONE, ActionState.DONE)
_FAILED = Verdict(Outcome.FAILED, ActionState.FAILED)


def judge(action: Action, args: dict[str, Any], result: Result) -> Verdict:
    """Return the outcome of a call that has ended, or has stopped to ask a question."""
    ending = result.ending
    if not action.writes:
        return _DONE if ending is Ending.RETURNED else _FAILED
    if ending is Ending.RETURNED and not action.subagent:
        ending = ending_reported(action, args, result.text)

    match ending:
        case Ending.RETURNED:
            return _DONE
        case Ending.REFUSED:
            return _FAILED
        case Ending.ASKED:  # With the answer it goes on, under the same idempotency key.
            return Verdict(Outcome.UNKNOWN, ActionState.CLEARED)
        case Ending.RAISED if action.bare:  # The model may call it again, as after a success.
            return Verdict(Outcome.UNKNOWN, ActionState.UNKNOWN, note=_MAY_HAVE_ACTED)
        case Ending.RAISED if action.reconcile is None:
            return Verdict(Outcome.UNKNOWN, ActionState.OPEN, note=UNKNOWN)
    return Verdict(Outcome.UNKNOWN, ActionState.OPEN, must_settle=True)


def ending_reported(action: Action, args: dict[str, Any], text: str) -> Ending:
    """Read what a tool returned: a receipt, a refusal, or an error that leaves the effect open."""
    # What only echoes the call says nothing, as when a tool sets a status to "failed".
    value, given = structured(text), [leaf for _, leaf in leaves(args)]
    if not isinstance(value, dict):
        is_error = value is None and _ERROR_TEXT.match(_less_echoes(text, given))
        return _ending_of_error(text) if is_error else Ending.RETURNED

    said = {
        key: each
        for key, each in value.items()
        if (args.get(key) is not each if isinstance(each, bool) else each not in given)
    }
    flag = said.get("ok", said.get("success"))
    if flag is False and len(said) == 1 and any(each is False for each in args.values()):
        return Ending.RAISED  # It may be that argument under another name.
    if isinstance(flag, bool):
        return Ending.RETURNED if flag else _ending_of_error(text)

    has_failed = str(said.get("status")).lower() in _FAILED_STATUSES
    if not (has_failed or said.get("error") or said.get("errors")):
        return Ending.RETURNED
    if all(_ERROR_KEY.search(key) or not each for key, each in said.items()):
        return _ending_of_error(text)

    # An error beside other data may be half a success. An undeclared tool may have looked it up.
    return Ending.RETURNED if action.bare else Ending.RAISED


def _less_echoes(text: str, given: list[Any]) -> str:
    """Blank the arguments that read as errors themselves, such as a ticket's title."""
    for each in given:
        if isinstance(each, str) and len(each.split()) > 1 and _ERROR_TEXT.match(each):
            text = text.replace(each, "it", 1)
    return text


def _ending_of_error(text: str) -> Ending:
    return Ending.RAISED if _LOST_REPLY.search(text) else Ending.REFUSED

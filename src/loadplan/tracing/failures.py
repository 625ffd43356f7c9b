"""Why a step or a check failed, in words."""

from typing import Literal

from loadplan.core.answer import Answer
from loadplan.core.events import Checked, Failed, TurnEnded
from loadplan.core.items import Kind
from loadplan.core.record import Record
from loadplan.storage.stores import Stores

State = Literal["passed", "unverified", "failed"]

_QUOTED_OPENING = 60
_NOT_VERIFIED = "No source was found to say this, and none to disprove it."
_ERRORS = {
    "outage": "the model or a retriever did not answer",
    "overflow": "the provider kept refusing the request as too long",
    "model_setup": "a model is not set up as it needs to be",
    "storage": "the workspace could not be read or written",
    "thread_busy": "another run took the thread over",
    "bad_input": "its input could not be used",
}
_CHECKS = {
    "format": "the reply was empty, cut off or malformed",
    "handle": "it cited something that was not in the request",
    "quote": "a quote is not in its source",
    "action": "it reported an action that was not done",
    "fact": "a value is in no source, or differs from its source",
    "uncited": "a claim cited nothing",
    "conflict": "it left out one side of a conflict",
    "support": "a source does not support what it is cited for",
}


class CheckResult(Record):
    state: State
    objections: tuple[str, ...]
    """Each sentence that failed or was not verified, with the reason."""
    answer: Answer | None = None
    """What was delivered, unless the reply went back to the model."""


def check_result(stores: Stores, thread: str, seq: int) -> CheckResult:
    """Return what a check found. The answer that follows it says what was delivered."""
    checked = stores.ledger.get(thread, seq, Checked)
    following = stores.ledger.entries(thread, TurnEnded, between=(seq + 1, seq + 1))
    ended = [e.event for e in following if e.parent == seq and isinstance(e.event, TurnEnded)]
    answer = stores.contents.record(ended[0].answer, Answer) if ended else None

    # The reasons were written for the model, with their tags escaped.
    reasons = stores.contents.item(checked.reasons, Kind.NOTICE).text.replace("&lt;", "<")
    unverified = [
        f'"{claim.text}": {_NOT_VERIFIED}'
        for claim in (answer.claims if answer else ())
        if claim.verdict != "supported" and f'"{claim.text[:_QUOTED_OPENING]}' not in reasons
    ]
    objections = (*reasons.splitlines(), *unverified)
    if checked.failed or (answer and answer.removed):
        return CheckResult(state="failed", objections=objections, answer=answer)
    state: State = "unverified" if objections or checked.unverified else "passed"
    return CheckResult(state=state, objections=objections, answer=answer)


def why_failed(event: Failed | Checked) -> str:
    if isinstance(event, Checked):
        return "; ".join(_CHECKS.get(name, f"it failed the check {name}") for name in event.failed)
    return _ERRORS.get(event.code, f"the {event.node} step raised {event.code}")

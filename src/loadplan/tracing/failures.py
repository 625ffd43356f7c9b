"""Why a step or a check failed, in words."""

from loadplan.core.events import Checked, Failed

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


def why_failed(event: Failed | Checked) -> str:
    if isinstance(event, Checked):
        return "; ".join(_CHECKS.get(name, f"it failed the check {name}") for name in event.failed)
    return _ERRORS.get(event.code, f"the {event.node} step raised {event.code}")

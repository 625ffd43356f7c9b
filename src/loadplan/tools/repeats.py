"""Notices a model that makes one call again and again, and learns nothing from it."""

from collections.abc import Sequence

from loadplan.core.items import Item, Kind, Outcome, ToolCall, ToolResult

MOST_IN_A_ROW = 8
"""Leaves room to poll a job that says only that it is still running."""

_WAITING_SECONDS = 5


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

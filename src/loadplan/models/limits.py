"""Works out a chat model's window, and how much of it a reply may take."""

from collections.abc import Mapping, Sequence
from typing import Any

from loadplan.core.packet import Limits, Reply
from loadplan.models.providers import Provider

OUTPUT_SETTINGS = (
    *("max_tokens", "max_completion_tokens", "max_output_tokens"),
    *("max_new_tokens", "num_predict"),
)
"""Each provider has its own name for the limit on a reply."""

_LONGEST_REPLY = 32_000
_LONGEST_UNLISTED_REPLY = 8_192
"""For a model whose own maximum is not known, and which may refuse more."""
_ANSWER_AFTER_THINKING = 4_096


def limits_of(
    provider: Provider, settings: Mapping[str, Any], profile: Mapping[str, Any]
) -> Limits:
    """Return the model's window, if it is known, and the room to keep for its reply."""
    window = profile.get("max_input_tokens") or None
    most = profile.get("max_output_tokens")

    for name in OUTPUT_SETTINGS:
        own = settings.get(name)
        if not isinstance(own, int) or own <= 0:
            continue
        # ChatAnthropic fills in the model's maximum itself, which can be most of the window.
        is_filled_in = provider == "anthropic" and own == most and window and own > window // 3
        if not is_filled_in:
            return Limits(window=window, output=own, output_setting=name)

    output = _LONGEST_REPLY if most or profile.get("reasoning_output") else _LONGEST_UNLISTED_REPLY
    if window:
        output = min(output, window // 4)
    if thinking := thinking_budget(settings):
        output = max(output, thinking + _ANSWER_AFTER_THINKING)
    return Limits(window=window, output=min(output, most or output))


def thinking_budget(settings: Mapping[str, Any]) -> int:
    """Return the fixed budget for thinking, which counts against the limit on a reply."""
    on_bedrock = (settings.get("additional_model_request_fields") or {}).get("thinking")
    thinking = settings.get("thinking") or on_bedrock
    budget = thinking.get("budget_tokens") if isinstance(thinking, dict) else None
    return max(budget or settings.get("thinking_budget") or 0, 0)


def out_of_room(limits: Limits, reserve: int, reply: Reply) -> str:
    """Say that a reply was cut off, and name the setting that gives it more room."""
    setting = "budget.output_reserve in the policy"
    if limits.output_setting and limits.output and limits.output <= reserve:
        setting = f"the model's {limits.output_setting}"

    size = f" at {reply.usage.output_tokens} tokens" if reply.usage else ""
    return f"The reply ran out of room{size}, reasoning included. Raise {setting}."


def common_limits(each: Sequence[Limits]) -> Limits:
    """Return limits under which a request fits any of several models."""
    windows = [limits.window for limits in each if limits.window]
    longest = max(each, key=lambda limits: limits.output or 0)
    return longest.replace(window=min(windows, default=None), parameters=each[0].parameters)

"""Keeps a step's reasoning, and decides later whether its provider would still accept it."""

import json
from collections.abc import Sequence

from loadplan.core.items import (
    STEP_TEXT,
    Item,
    Kind,
    Reasoning,
    ReasoningItem,
    ToolCall,
    ToolResult,
)
from loadplan.core.manifest import Omission, Reason
from loadplan.core.packet import Counter, Message, Prompt, Reply
from loadplan.core.record import digest, remembered
from loadplan.core.values import storable


def step_text(
    reply: Reply, call_ids: Sequence[str], request: Prompt, model: str, counter: Counter
) -> list[Item]:
    """Return the items for what a reply holds besides its calls, which we know by `call_ids`."""
    items: list[Item] = []
    if reply.reasoning:
        calls = [call.replace(id=id) for call, id in zip(reply.calls, call_ids, strict=True)]
        reasoning = reply.reasoning.replace(
            tokens=reply.reasoning.tokens + _thinking_tokens(reply, counter),
            agent_model=model,
            calls_hash=_calls_hash(calls),
            prefix_hash=_prefix_hash(request) if reply.reasoning.signs_prefix else "",
        )
        text = storable(reply.thinking) or "(the provider does not show it)"
        items.append(ReasoningItem(text=text, reasoning=reasoning))
    if reply.text.strip():
        items.append(Item(kind=Kind.COMMENTARY, text=reply.text))
    return items


def _thinking_tokens(reply: Reply, counter: Counter) -> int:
    """Estimate a reply's reasoning tokens. Its text may be a summary, so usage counts too."""
    shown = counter.count_text(storable(reply.thinking))
    if reply.usage is None:
        return shown
    written = [reply.text, *(call.name + json.dumps(call.args) for call in reply.calls)]
    unexplained = reply.usage.output_tokens - sum(map(counter.count_text, written))
    return max(shown, reply.usage.reasoning_tokens or unexplained)


def _prefix_hash(prompt: Prompt) -> str:
    """Hash a request so that a later one can tell, message by message, whether it extends it."""
    chain = digest(prompt.tools)
    for message in prompt.messages:
        chain = _extended(message, chain)
    return chain


def _calls_hash(calls: Sequence[ToolCall]) -> str:
    return digest([[call.id, call.name, call.args] for call in calls])


def screen_reasoning(
    shown: Sequence[Item], prompt: Prompt, model: str
) -> tuple[list[Item], list[Omission]]:
    """Leave out the reasoning that would be rejected, and any text that has lost its calls.

    `prompt` is `shown` as rendered.
    """
    groups = {i.call.id: i.group for i in shown if isinstance(i, ToolResult) and not i.carried}
    objections: dict[str, str] = {}
    chain = digest(prompt.tools)
    provider_ids: set[str] = set()
    for message in prompt.messages:
        if reasoning := message.reasoning:
            if objection := _objection(reasoning, message, chain, model, provider_ids):
                objections[groups[message.calls[0].id]] = objection
                message = message.replace(reasoning=None)
            else:
                provider_ids.update(reasoning.call_ids)
        chain = _extended(message, chain)

    kept, omissions = [], []
    steps = set(groups.values())
    for item in shown:
        if item.kind in STEP_TEXT and item.group not in steps and not item.carried:
            omissions.append(Omission.of(item, Reason.STALE, "its calls are not shown"))
        elif item.kind is Kind.REASONING and item.group in objections:
            omissions.append(Omission.of(item, Reason.STALE, objections[item.group]))
        else:
            kept.append(item)
    return kept, omissions


def _objection(
    reasoning: Reasoning, message: Message, chain: str, model: str, provider_ids: set[str]
) -> str:
    if reasoning.agent_model != model:
        return "another model wrote it"
    if reasoning.calls_hash != _calls_hash(message.calls):
        return "one of its calls was changed or left out"
    if reasoning.signs_prefix and reasoning.prefix_hash != chain:
        return "its provider accepts it only while all that came before it is unchanged"
    if len(provider_ids.union(reasoning.call_ids)) < len(provider_ids) + len(reasoning.call_ids):
        return "the model used one of its call ids twice"
    return ""


@remembered
def _extended(message: Message, chain: str) -> str:
    return digest([chain, message.plain()])

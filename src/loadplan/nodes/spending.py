"""Calls the model, and keeps a turn within its limits on steps, tokens and cost."""

import json
import time
from functools import reduce

from langchain_core.messages.ai import UsageMetadata, add_usage

from loadplan.assembly.assemble import assemble
from loadplan.assembly.spec import Request
from loadplan.core.errors import OverflowedError
from loadplan.core.events import ModelCalled, Packed, Purpose
from loadplan.core.items import Item, Kind
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Model, Packet, Reply, Usage
from loadplan.core.values import storable
from loadplan.nodes.services import Services
from loadplan.nodes.turn import Turn
from loadplan.tools.action import storable_call
from loadplan.tools.provenance import reply_label


def call_model(
    turn: Turn, packet: Packet, manifest: Manifest, model: Model | None = None
) -> tuple[Reply, ModelCalled]:
    """Return the reply, and the event for the caller to record."""
    started = time.perf_counter()
    reply = (model or turn.services.model).complete(packet)
    seconds = time.perf_counter() - started

    reply = reply.but(text=storable(reply.text), calls=tuple(map(storable_call, reply.calls)))
    if (usage := reply.usage) is None:
        written = [reply.text, *(call.name + json.dumps(call.args) for call in reply.calls)]
        received = sum(map(turn.counter.count_text, written))
        usage = Usage(input_tokens=manifest.tokens, output_tokens=received)

    label = reply_label(packet, turn.caller.tenant)
    text = reply.text or storable(reply.refusal_text)
    called = ModelCalled(
        turn=turn.run.turn,
        manifest_id=manifest.id,
        model=reply.model or (model.name if model else ""),
        reply=turn.put(Item(kind=Kind.REPLY, text=text, label=label)).ref,
        cut_off=reply.cut_off,
        refused=bool(reply.refusal),
        usage=reply.usage,
        drift=usage.input_tokens - manifest.tokens if reply.usage else None,
        tokens=usage.input_tokens + usage.output_tokens,
        cost=turn.policy.budget.cost(usage),
        seconds=seconds,
    )
    turn.spent.tokens += called.tokens
    turn.spent.cost += called.cost
    return reply, called


def call_aside(
    turn: Turn, items: list[Item], purpose: Purpose, other: Services | None = None
) -> tuple[Reply, Packet] | None:
    """Make a call that is no step, with the agent's model or another's. None if it cannot fit."""
    services = other or turn.services
    request = Request(
        caller=turn.caller,
        as_of=turn.as_of,
        standing=turn.standing(items),
        ceiling=None if other else turn.run.ceiling,
    )
    if len(turn.eligible(items[-1:])) == 0:
        return None
    packet, manifest = assemble(items, request, services.spec, services.model.counter, turn.now)

    refusal = manifest.refusal or overspends(turn, manifest.tokens)
    turn.record(Packed(manifest=manifest.but(refusal=refusal), purpose=purpose))
    if packet is None or refusal:
        return None

    try:
        reply, called = call_model(turn, packet, manifest, other.model if other else None)
    except OverflowedError:
        return None
    turn.record(called)
    return reply, packet


def turn_usage(turn: Turn) -> UsageMetadata | None:
    """Return what the providers reported for all of the turn's calls, in LangChain's shape."""
    calls = turn.stores.ledger.events(turn.thread, ModelCalled, subject=turn.run.turn)
    reported = [_as_metadata(call.usage) for call in calls if call.usage]
    return reduce(add_usage, reported) if reported else None


def _as_metadata(usage: Usage) -> UsageMetadata:
    return UsageMetadata(
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        total_tokens=usage.input_tokens + usage.output_tokens,
        input_token_details={
            "cache_read": usage.cached_tokens,
            "cache_creation": usage.cache_write_tokens,
        },
        output_token_details={"reasoning": usage.reasoning_tokens},
    )


def out_of_steps(turn: Turn) -> str:
    most = turn.policy.budget.max_steps
    if turn.spent.steps < most:
        return ""
    return f"The turn reached its limit of {most} model calls (budget.max_steps)."


def overspends(turn: Turn, tokens: int) -> str:
    """Say which limit a request of this size would pass, if any."""
    budget, spent = turn.policy.budget, turn.spent
    if budget.max_run_tokens is None and budget.max_run_cost is None:
        return ""

    # A fork or a crash rewinds the state, but not the bill.
    if turn.stores.ledger.has_branched(turn.thread):
        calls = turn.stores.ledger.events(turn.thread, ModelCalled, subject=turn.run.turn)
        spent.tokens = sum(call.tokens for call in calls)
        spent.cost = sum(call.cost for call in calls)

    if budget.max_run_tokens is not None and spent.tokens + tokens > budget.max_run_tokens:
        return (
            f"The turn has spent {spent.tokens} tokens, and {tokens} more would pass its limit "
            f"of {budget.max_run_tokens} (budget.max_run_tokens)."
        )
    most = budget.max_run_cost
    request = Usage(input_tokens=tokens, output_tokens=0)
    if most is not None and spent.cost + budget.cost(request) > most:
        return (
            f"The turn has cost {spent.cost:g}, and another call would pass its limit of "
            f"{most:g} (budget.max_run_cost)."
        )
    return ""

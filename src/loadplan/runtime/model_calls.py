"""Calls the model, and keeps a turn within its limits on steps, tokens and cost."""

import json
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce

from langchain_core.messages.ai import UsageMetadata, add_usage

from loadplan.assembly.assemble import assemble
from loadplan.assembly.layout import current_request
from loadplan.assembly.spec import Request
from loadplan.core.errors import OverflowedError, RejectedError, StorageError
from loadplan.core.events import ModelCalled, Packed, Purpose
from loadplan.core.items import Item, Kind
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Model, Packet, Reply, Usage
from loadplan.core.values import storable
from loadplan.models.wire import is_address
from loadplan.policies.budget import BudgetPolicy
from loadplan.runtime.parent_run import ParentRun
from loadplan.runtime.services import Services
from loadplan.runtime.session import Session
from loadplan.runtime.state import Spending
from loadplan.storage.stores import Stores
from loadplan.tools.action import storable_call
from loadplan.tools.provenance import reply_label
from loadplan.tracing.replay import replay

_MOST_OVERFLOWS = 8
"""In one turn. That many bring a request down to a tenth of its size."""

_Limit = tuple[BudgetPolicy, Spending]


def latest_manifest(session: Session) -> Manifest:
    if session.packed and session.packed[0] == session.request.manifest:
        return session.packed[1]
    return session.event(session.request.manifest, Packed).manifest


def allowed_packet(session: Session, manifest: Manifest) -> Packet | None:
    """Return a manifest's packet, unless the caller has lost one of its items since."""
    if session.packed and session.packed[1] is manifest:
        packet = session.packed[2]
    else:
        packet = _rebuilt(session, manifest)

    erasable = session.stores.contents.load([item for item in packet.items if item.label.sources])
    is_whole = len(session.eligible(packet.items)) == len(packet.items)
    return packet if is_whole and not any(item.erased for item in erasable) else None


def _rebuilt(session: Session, manifest: Manifest) -> Packet:
    """Rebuild the packet of a run that was resumed after `pack`."""
    rebuilt = replay(manifest, session.stores.contents)
    if rebuilt.status == "mismatch":
        raise StorageError(f"The items of manifest {manifest.id} no longer give its request.")
    return Packet(
        prompt=rebuilt.prompt,
        items=rebuilt.items,
        question=current_request(rebuilt.items).text,
        max_output_tokens=session.policy.budget.output_reserve,
    )


async def call_model(
    session: Session, packet: Packet, manifest: Manifest, model: Model | None = None
) -> tuple[Reply, ModelCalled]:
    """Return the reply, and the event for the caller to record."""
    is_own_reserve = model is None and "output_reserve" not in session.services.spec.from_model
    extras = {
        each.name: each.tool.extras for each in session.services.catalog.own if each.tool.extras
    }
    packet = packet.replace(limits_output=is_own_reserve, tool_extras=extras)

    started = time.perf_counter()
    reply = await (model or session.services.model).complete(packet)
    seconds = time.perf_counter() - started

    reply = reply.replace(text=storable(reply.text), calls=tuple(map(storable_call, reply.calls)))
    if (usage := reply.usage) is None:
        written = [reply.text, *(call.name + json.dumps(call.args) for call in reply.calls)]
        received = sum(map(session.counter.count_text, written))
        usage = Usage(input_tokens=manifest.tokens, output_tokens=received)

    label = reply_label(packet, session.caller.tenant)
    label = label.replace(untrusted=label.untrusted or reply.read_outside)
    text = reply.text or storable(reply.refusal_text)
    pages = Item(kind=Kind.EVIDENCE, text=storable("\n".join(reply.cited)), label=label)
    called = ModelCalled(
        turn=session.thread.turn,
        manifest_id=manifest.id,
        model=reply.model or (model.name if model else ""),
        reply=session.put(Item(kind=Kind.REPLY, text=text, label=label)).ref,
        cited=session.put(pages).ref if reply.cited else "",
        cut_off=reply.cut_off,
        refused=bool(reply.refusal),
        usage=reply.usage,
        drift=usage.input_tokens - manifest.tokens if reply.usage else None,
        tokens=usage.input_tokens + usage.output_tokens,
        cost=_priced_by(session).cost(usage),
        seconds=seconds,
    )
    session.spent.tokens += called.tokens
    session.spent.cost += called.cost
    return reply, called


def lower_limit(session: Session, manifest: Manifest, overflow: OverflowedError) -> None:
    """Lower the limit on this turn's requests after an overflow, or raise it as the last one."""
    request = session.request
    if request.overflows == _MOST_OVERFLOWS:
        raise overflow

    size = min(manifest.tokens, overflow.window or manifest.tokens)
    if overflow.window and not request.overflows:
        size = overflow.window  # The request may fit, once less room is asked for the reply.

    request.overflows += 1
    request.ceiling = size * 3 // 4
    request.history_room = min(request.history_room or size, size // 2)
    request.since_previous = "the provider refused the last request as too long"


def drop_rejected_media(session: Session, packet: Packet, rejected: RejectedError) -> None:
    """Take the earlier turns' media that may be why a request was rejected out of the history.

    If there are none, raise the error. An image's address may expire at any time.
    """
    urls = rejected.media or set(filter(is_address, packet.prompt.media))
    suspects = {item.ref for item in packet.items if item.picture and item.picture.url in urls}
    earlier = suspects - set(current_request(session.history).images)
    if suspects and not earlier and not rejected.media:
        advice = "If the provider cannot fetch the request's image, send it as base64."
        raise RejectedError(f"{rejected} {advice}") from rejected
    if not earlier:
        raise rejected

    def without(item: Item) -> Item:
        kept = tuple(ref for ref in item.images if ref not in earlier)
        return item if kept == item.images else item.replace(ref="", images=kept)

    session.set_history([without(item) for item in session.history])
    session.request.since_previous = "the provider did not take an earlier image or PDF"


async def call_outside_step(
    session: Session, items: list[Item], purpose: Purpose, other: Services | None = None
) -> tuple[Reply, Packet] | None:
    """Make a call that is no step, with the agent's model or another's. None if it cannot fit."""
    services = other or session.services
    request = Request(
        caller=session.caller,
        as_of=session.as_of,
        source_status=session.source_status(items),
        ceiling=None if other else session.request.ceiling,
    )
    if not session.eligible(items[-1:]):
        return None
    packet, manifest = assemble(items, request, services.spec, services.model.counter, session.now)

    refusal = manifest.refusal or overspends(session, manifest.tokens)
    session.record(Packed(manifest=manifest.replace(refusal=refusal), purpose=purpose))
    if packet is None or refusal:
        return None

    packet = packet.replace(streams=False, is_step=False)
    try:
        reply, called = await call_model(session, packet, manifest, other.model if other else None)
    except OverflowedError:
        return None
    session.record(called)
    return reply, packet


def turn_usage(session: Session) -> UsageMetadata | None:
    """Return what the providers reported for all of the turn's calls, in LangChain's shape."""
    reported = [_as_metadata(call.usage) for call in _calls_of_turn(session) if call.usage]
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


def spent_on(stores: Stores, threads: Sequence[str]) -> Spending:
    calls = [call for thread in threads for call in stores.ledger.events(thread, ModelCalled)]
    return _sum(calls)


def out_of_steps(session: Session) -> str:
    """Say which limit on model calls has been reached, if any."""
    return _out_of_steps(_limits(session))


def claim_call(stores: Stores, parent: ParentRun, thread: str, spent: Spending, tokens: int) -> str:
    """Count a sub-agent's next call before it is made, or say which limit above forbids it.

    Sub-agents run side by side, and a call is in the ledger only once it has ended.
    """
    family, request = parent.family, Usage(input_tokens=tokens, output_tokens=0)
    with family.counting:
        family.claimed[thread] = spent
        limits = list(_limits_above(stores, parent, family.claimed))
        stop = _out_of_steps(limits) or _overspends(limits, tokens)
        if not stop:
            cost = parent.policy.budget.cost(request)
            family.claimed[thread] = spent + Spending(steps=1, tokens=tokens, cost=cost)
    return stop


def _out_of_steps(limits: Iterable[_Limit]) -> str:
    for budget, spent in limits:
        if spent.steps >= budget.max_steps:
            return (
                f"The turn reached its limit of {budget.max_steps} model calls (budget.max_steps)."
            )
    return ""


def overspends(session: Session, tokens: int) -> str:
    """Say which limit a request of this size would pass, if any."""
    own = session.policy.budget
    is_limited = own.max_run_tokens is not None or own.max_run_cost is not None
    # A fork or a crash rewinds the state, but not the bill.
    if is_limited and session.stores.ledger.has_branched(session.thread_id):
        session.spent = _sum(_calls_of_turn(session)).model_copy(
            update={"steps": session.spent.steps}
        )
    return _overspends(_limits(session), tokens)


def _overspends(limits: Iterable[_Limit], tokens: int) -> str:
    request = Usage(input_tokens=tokens, output_tokens=0)
    for budget, spent in limits:
        if budget.max_run_tokens is not None and spent.tokens + tokens > budget.max_run_tokens:
            return (
                f"The turn has spent {spent.tokens} tokens, and {tokens} more would pass its limit "
                f"of {budget.max_run_tokens} (budget.max_run_tokens)."
            )
        most = budget.max_run_cost
        if most is not None and spent.cost + budget.cost(request) > most:
            return (
                f"The turn has cost {spent.cost:g}, and another call would pass its limit of "
                f"{most:g} (budget.max_run_cost)."
            )
    return ""


def _limits(session: Session) -> Iterator[_Limit]:
    """Yield this run's budget and those above it, each with all that counts against it."""
    yield session.policy.budget, session.spent
    if session.parent:
        yield from _limits_above(session.stores, session.parent, {})


def _limits_above(
    stores: Stores, parent: ParentRun, claimed: Mapping[str, Spending]
) -> Iterator[_Limit]:
    for run in parent.chain:
        spent = run.spent
        for child in run.running:
            for thread in (child, *stores.ledger.descendants(child)):
                recorded = spent_on(stores, [thread])
                spent += max(recorded, claimed.get(thread, recorded), key=lambda each: each.steps)
        yield run.policy.budget, spent


def _priced_by(session: Session) -> BudgetPolicy:
    """Return the budget whose prices apply. A sub-agent with none has its parent's."""
    above = [run.policy.budget for run in session.parent.chain] if session.parent else []
    own = session.policy.budget
    return next((each for each in (own, *above) if each.input_price is not None), own)


def _calls_of_turn(session: Session) -> list[ModelCalled]:
    ledger, thread, turn = session.stores.ledger, session.thread_id, session.thread.turn
    below = [
        c for t in ledger.descendants(thread, turn=turn) for c in ledger.events(t, ModelCalled)
    ]
    return [*ledger.events(thread, ModelCalled, subject=turn), *below]


def _sum(calls: Sequence[ModelCalled]) -> Spending:
    tokens, cost = sum(call.tokens for call in calls), sum(call.cost for call in calls)
    return Spending(steps=len(calls), tokens=tokens, cost=cost)

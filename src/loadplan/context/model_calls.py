"""Calls the model with a packet, and recovers when the provider does not take it."""

import json
import time

from loadplan.context.agent import Agent
from loadplan.context.assembly.assemble import assemble
from loadplan.context.assembly.layout import current_request
from loadplan.context.assembly.spec import Request
from loadplan.context.budget import overspends, priced_by
from loadplan.context.replay import replay
from loadplan.context.run import Run
from loadplan.core.access import Label, inherit
from loadplan.core.errors import OverflowedError, RejectedError, StorageError
from loadplan.core.events import ModelCalled, Packed, Purpose
from loadplan.core.items import ImageItem, Item, Kind, ToolCall
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Model, Packet, Reply, Usage
from loadplan.core.values import json_fault, storable, storable_json
from loadplan.models.wire import is_address

_MOST_OVERFLOWS = 8
"""In one turn. That many bring a request down to a tenth of its size."""


def latest_manifest(run: Run) -> Manifest:
    if run.packed and run.packed[0] == run.state.request.manifest:
        return run.packed[1]
    return run.event(run.state.request.manifest, Packed).manifest


def allowed_packet(run: Run, manifest: Manifest) -> Packet | None:
    """Return a manifest's packet, unless the caller has lost one of its items since."""
    packet = run.packed[2] if run.packed and run.packed[1] is manifest else _rebuilt(run, manifest)
    is_whole = len(run.eligible(packet.items)) == len(packet.items)
    return packet if is_whole and not run.stores.contents.any_erased(packet.items) else None


def _rebuilt(run: Run, manifest: Manifest) -> Packet:
    """Rebuild the packet of a run that was resumed after `pack`."""
    rebuilt = replay(manifest, run.stores.contents)
    if rebuilt.status == "mismatch":
        raise StorageError(f"The items of manifest {manifest.id} no longer give its request.")
    return Packet(
        prompt=rebuilt.prompt,
        items=rebuilt.items,
        question=current_request(rebuilt.items).text,
        max_output_tokens=run.policy.budget.output_reserve,
    )


async def call_model(
    run: Run, packet: Packet, manifest: Manifest, model: Model | None = None
) -> tuple[Reply, ModelCalled]:
    """Return the reply, and the event for the caller to record."""
    is_own_reserve = model is None and "output_reserve" not in run.agent.spec.from_model
    extras = {each.name: each.tool.extras for each in run.agent.catalog.own if each.tool.extras}
    packet = packet.replace(limits_output=is_own_reserve, tool_extras=extras)

    started = time.perf_counter()
    reply = await (model or run.agent.model).complete(packet)
    seconds = time.perf_counter() - started

    reply = reply.replace(text=storable(reply.text), calls=tuple(map(storable_call, reply.calls)))
    if (usage := reply.usage) is None:
        written = [reply.text, *(call.name + json.dumps(call.args) for call in reply.calls)]
        received = sum(map(run.counter.count_text, written))
        usage = Usage(input_tokens=manifest.tokens, output_tokens=received)

    label = reply_label(packet, run.caller.tenant)
    label = label.replace(untrusted=label.untrusted or reply.read_outside)
    text = reply.text or storable(reply.refusal_text)
    pages = Item(kind=Kind.EVIDENCE, text=storable("\n".join(reply.cited)), label=label)
    called = ModelCalled(
        turn=run.state.thread.turn,
        manifest_id=manifest.id,
        model=reply.model or (model.name if model else ""),
        reply=run.put(Item(kind=Kind.REPLY, text=text, label=label)).ref,
        cited=run.put(pages).ref if reply.cited else "",
        cut_off=reply.cut_off,
        refused=bool(reply.refusal),
        usage=reply.usage,
        drift=usage.input_tokens - manifest.tokens if reply.usage else None,
        tokens=usage.input_tokens + usage.output_tokens,
        cost=priced_by(run).cost(usage),
        seconds=seconds,
    )
    run.state.spent.tokens += called.tokens
    run.state.spent.cost += called.cost
    return reply, called


def lower_limit(run: Run, manifest: Manifest, overflow: OverflowedError) -> None:
    """Lower the limit on this turn's requests after an overflow, or raise it as the last one."""
    run.choose_agent()
    request = run.state.request
    if request.overflows == _MOST_OVERFLOWS:
        raise overflow

    size = min(manifest.tokens, overflow.window or manifest.tokens)
    if overflow.window and not request.overflows:
        size = overflow.window  # The request may fit, once less room is asked for the reply.

    request.overflows += 1
    request.ceiling = size * 3 // 4
    request.history_room = min(request.history_room or size, size // 2)
    request.since_previous = "the provider refused the last request as too long"


def drop_rejected_media(run: Run, packet: Packet, rejected: RejectedError) -> None:
    """Take the earlier turns' media that may be why a request was rejected out of the history.

    If there are none, raise the error. An image's address may expire at any time.
    """
    urls = rejected.media or set(filter(is_address, packet.prompt.media))
    suspects = {i.ref for i in packet.items if isinstance(i, ImageItem) and i.picture.url in urls}
    earlier = suspects - set(run.history.request.images)
    if suspects and not earlier and not rejected.media:
        advice = "If the provider cannot fetch the request's image, send it as base64."
        raise RejectedError(f"{rejected} {advice}") from rejected
    if not earlier:
        raise rejected

    def without(item: Item) -> Item:
        kept = tuple(ref for ref in item.images if ref not in earlier)
        return item if kept == item.images else item.replace(ref="", images=kept)

    run.history.replace([without(item) for item in run.history])
    run.state.request.since_previous = "the provider did not take an earlier image or PDF"


async def call_outside_step(
    run: Run, items: list[Item], purpose: Purpose, other: Agent | None = None
) -> tuple[Reply, Packet] | None:
    """Make a call that is no step, with the agent's model or another's. None if it cannot fit."""
    agent = other or run.agent
    request = Request(
        caller=run.caller,
        as_of=run.as_of,
        source_status=run.source_status(items),
        ceiling=None if other else run.state.request.ceiling,
    )
    if not run.eligible(items[-1:]):
        return None
    packet, manifest = assemble(items, request, agent.spec, agent.model.counter, run.now)

    refusal = manifest.refusal or overspends(run, manifest.tokens)
    run.record(Packed(manifest=manifest.replace(refusal=refusal), purpose=purpose))
    if packet is None or refusal:
        return None

    packet = packet.replace(streams=False, is_step=False)
    try:
        reply, called = await call_model(run, packet, manifest, other.model if other else None)
    except OverflowedError:
        return None
    run.record(called)
    return reply, packet


def reply_label(packet: Packet, tenant: str) -> Label:
    """Return the label of what a model wrote: it may have drawn on anything that it was shown."""
    return inherit(tenant, (i.label for i in packet.items if i.kind is not Kind.TOOL_SCHEMA))


def storable_call(call: ToolCall) -> ToolCall:
    """Return a call that can be stored. If its arguments cannot, it carries an error instead."""
    if fault := json_fault(call.args):
        return call.replace(args={}, error=fault)
    return call.replace(name=storable(call.name), args=storable_json(call.args))

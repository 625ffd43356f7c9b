"""Gets the model's reply, having checked again that the caller may see all of the request."""

import json
from contextlib import nullcontext
from typing import NamedTuple
from uuid import uuid4

from loadplan.answers.parse import narration
from loadplan.answers.reply_links import inert_stream, known_addresses
from loadplan.context.assembly.reasoning import step_text
from loadplan.context.budget import claim_call, spent_on
from loadplan.context.evidence import resolve
from loadplan.context.messages import calling_message, streamed_id
from loadplan.context.model_calls import (
    allowed_packet,
    call_model,
    drop_rejected_media,
    latest_manifest,
    lower_limit,
    reply_label,
)
from loadplan.context.run import Run
from loadplan.context.state import PendingCall
from loadplan.core.errors import OverflowedError, RejectedError
from loadplan.core.events import ModelCalled, Origin
from loadplan.core.items import Item, Kind, Proposal, ToolCall
from loadplan.core.packet import Packet, Reply
from loadplan.core.values import storable
from loadplan.models.reply import out_of_room
from loadplan.retrievers.searching import needs_of
from loadplan.text.links import make_inert
from loadplan.tools.action import safe_name
from loadplan.tools.provenance import call_label, store_origins, trace_call


class _ProposedCall(NamedTuple):
    id: str
    item: Proposal
    offered: bool
    origins: tuple[Origin, ...] = ()


def _record(
    run: Run, packet: Packet, reply: Reply, called: ModelCalled, proposals: list[_ProposedCall]
) -> None:
    """Store the calls as pending, and put the reasoning and text beside them in the history."""
    group, label = uuid4().hex[:6], reply_label(packet, run.caller.tenant)
    ids = [each.id[:9] for each in proposals]
    model = run.agent.spec.model
    beside = step_text(reply, ids, packet.prompt, model, run.counter) if proposals else []

    with run.stores.database.write():
        run.state.calls.pending = [
            PendingCall(
                id=each.id,
                call=run.put(each.item).ref,
                group=group,
                offered=each.offered,
                origins=store_origins(run, each.origins),
            )
            for each in proposals
        ]
        if beside:
            labelled = (item.replace(group=group, label=label) for item in beside)
            run.history.replace([*run.history, *labelled])
        run.state.reply.called = run.record(called.replace(actions=tuple(p.id for p in proposals)))


async def generate(run: Run) -> Reply | None:
    """Return the reply, with its calls made pending, or None if the request was not taken."""
    manifest = latest_manifest(run)
    packet = allowed_packet(run, manifest)
    if packet is None or manifest.spec != run.agent.spec.hash:
        return None

    if parent := run.parent:
        stores, thread = run.stores, run.thread_id
        if stop := claim_call(stores, parent, thread, spent_on(stores, [thread]), manifest.tokens):
            run.state.reply.stop = stop
            return None

    run.state.provenance.tainted |= any(item.label.untrusted for item in packet.items)
    is_exposed = run.state.provenance.tainted or run.agent.has_provider_tools
    sent = _with_options(run, packet)
    try:
        with inert_stream(sent) if is_exposed else nullcontext():
            reply, called = await call_model(run, sent, manifest)
    except OverflowedError as overflow:
        lower_limit(run, manifest, overflow)
        return None
    except RejectedError as rejected:
        drop_rejected_media(run, packet, rejected)
        return None

    reply, called = _read_calls(run, reply, called, packet)
    run.state.provenance.tainted |= reply.read_outside
    run.state.reply.stop = _reason_to_stop(run, reply)
    run.state.reply.cut_off |= reply.cut_off
    calls = () if run.state.reply.stop else reply.calls
    proposals = [_propose(run, call, packet, reply) for call in calls]
    _record(run, packet, reply, called, proposals)

    actions = [run.agent.catalog.get(call.name) for call in calls]
    run.state.reply.direct = bool(calls) and all(
        each and each.tool.return_direct for each in actions
    )
    is_live = run.policy.answer.stream == "live"
    run.streamed_as = reply.message_id if is_live else ""
    if calls and run.agent.shows_conversation:
        asked = [each.item for each in proposals]
        text = narration(reply.text, run.agent.classifier) if is_live else ""
        if run.state.provenance.tainted:
            text = make_inert(text, known_addresses(run, lambda: packet.items))
        run.show(calling_message(asked, called.reply, text, streamed_id(run)))

    run.state.spent.steps += 1
    run.state.request.previous, run.state.request.since_previous = manifest.prefix, ""
    return reply


def _with_options(run: Run, packet: Packet) -> Packet:
    agent = run.agent
    return packet.replace(
        needs=None if agent.model.is_generative else needs_of(run),
        output=agent.response_format and agent.response_format.request,
        streams=run.policy.answer.stream == "live",
        cache_marker=agent.system_prompt.cache_marker,
    )


def _read_calls(
    run: Run, reply: Reply, called: ModelCalled, packet: Packet
) -> tuple[Reply, ModelCalled]:
    """Decode arguments that came as JSON text. A call to the `response_format` is the reply."""
    catalog, wanted = run.agent.catalog, run.agent.response_format
    final = [call for call in reply.calls if wanted and call.name in wanted.schemas]
    run.state.reply.schema_name = ""
    if final and len(final) == len(reply.calls):
        run.state.reply.schema_name = final[-1].name
        text = "" if final[-1].error else json.dumps(final[-1].args, ensure_ascii=False)
        draft = Item(kind=Kind.REPLY, text=text, label=reply_label(packet, run.caller.tenant))
        return reply.replace(text=text, calls=(), message_id=""), called.replace(
            reply=run.put(draft).ref
        )

    # An answer that is given beside other calls has not seen their results.
    calls = [
        call.replace(args=action.decoded(call.args)) if (action := catalog.get(call.name)) else call
        for call in reply.calls
        if call not in final
    ]
    return reply.replace(calls=tuple(calls), reasoning=None if final else reply.reasoning), called


def _reason_to_stop(run: Run, reply: Reply) -> str:
    if reply.refusal:
        return f"The model's provider declined to answer ({storable(reply.refusal)})."
    if reply.calls and "gate" in run.agent.absent_nodes:
        return "The model called a tool, and this agent has none."
    if not reply.cut_off:
        return ""

    # The model may try once to be shorter, unless its reasoning alone took all the room.
    may_repair = run.state.reply.repairs < run.policy.answer.max_repairs
    may_try_again = bool(reply.calls or (reply.text.strip() and may_repair))
    if may_try_again and not run.state.reply.cut_off:
        return ""
    return out_of_room(run.agent.model.limits, run.policy.budget.output_reserve, reply)


def _propose(run: Run, call: ToolCall, packet: Packet, reply: Reply) -> _ProposedCall:
    # Models reuse their ids, and providers disagree on what one may look like.
    action_id = uuid4().hex[:20]
    action = run.agent.catalog.get(call.name)
    name = action.name if action else safe_name(call.name)
    call = call.replace(id=action_id[:9], name=name)

    label = call_label(call, action, packet, run.caller.tenant)
    label = label.replace(untrusted=label.untrusted or reply.read_outside)
    item = resolve(run, Proposal(text="", call=call, label=label), packet)
    offered = any(tool["function"]["name"] == name for tool in packet.prompt.tools)
    if not (action and offered) or action.built_in:
        return _ProposedCall(action_id, item, offered)

    if run.state.offer.ranked_tools:
        used = dict.fromkeys([name, *run.state.offer.used_tools])
        run.state.offer.used_tools = list(used)[: run.policy.tools.max_shown]
    return _ProposedCall(action_id, item, offered, trace_call(run, action, item, packet.items))

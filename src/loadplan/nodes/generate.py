"""Sends the packed request, once it has checked again that the caller may see all of it."""

import json
from contextlib import nullcontext
from typing import NamedTuple
from uuid import uuid4

from loadplan.answers.beside_calls import narration
from loadplan.assembly.reasoning import step_text
from loadplan.core.errors import OverflowedError, RejectedError
from loadplan.core.events import ModelCalled, Origin
from loadplan.core.items import Item, Kind, ToolCall
from loadplan.core.packet import Packet, Reply
from loadplan.core.values import storable
from loadplan.models.limits import out_of_room
from loadplan.runtime.evidence import known_addresses, needs_of, resolve
from loadplan.runtime.history import needs_compaction
from loadplan.runtime.messages import calling_message, streamed_id
from loadplan.runtime.model_calls import (
    allowed_packet,
    call_model,
    claim_call,
    drop_rejected_media,
    latest_manifest,
    lower_limit,
    spent_on,
)
from loadplan.runtime.node import node
from loadplan.runtime.provenance import store_origins, trace_call
from loadplan.runtime.reply_links import inert_stream
from loadplan.runtime.session import Session
from loadplan.runtime.state import PendingCall
from loadplan.text.links import make_inert
from loadplan.tools.action import safe_name
from loadplan.tools.provenance import call_label, reply_label


class _Proposal(NamedTuple):
    id: str
    item: Item
    offered: bool
    origins: tuple[Origin, ...] = ()


@node(reads=["search"], writes=["request", "reply", "calls", "provenance", "offer"])
async def generate(session: Session) -> str:
    manifest = latest_manifest(session)
    packet = allowed_packet(session, manifest)
    if packet is None or manifest.spec != session.services.spec.hash:
        return "eligibility"

    if parent := session.parent:
        stores, thread = session.stores, session.thread_id
        if stop := claim_call(stores, parent, thread, spent_on(stores, [thread]), manifest.tokens):
            session.reply.stop = stop
            return "validate"

    session.provenance.tainted |= any(item.label.untrusted for item in packet.items)
    is_exposed = session.provenance.tainted or session.services.has_provider_tools
    sent = _with_options(session, packet)
    try:
        with inert_stream(sent) if is_exposed else nullcontext():
            reply, called = await call_model(session, sent, manifest)
    except OverflowedError as overflow:
        lower_limit(session, manifest, overflow)
        return "compact" if needs_compaction(session) else "eligibility"
    except RejectedError as rejected:
        drop_rejected_media(session, packet, rejected)
        return "eligibility"

    reply, called = _read_calls(session, reply, called, packet)
    session.provenance.tainted |= reply.read_outside
    session.reply.stop = _reason_to_stop(session, reply)
    session.reply.cut_off |= reply.cut_off
    calls = () if session.reply.stop else reply.calls
    proposals = [_propose(session, call, packet, reply) for call in calls]
    _record(session, packet, reply, called, proposals)

    actions = [session.services.catalog.get(call.name) for call in calls]
    session.reply.direct = bool(calls) and all(each and each.tool.return_direct for each in actions)
    is_live = session.policy.answer.stream == "live"
    session.streamed_as = reply.message_id if is_live else ""
    if calls and session.services.shows_conversation:
        asked = [each.item for each in proposals]
        text = narration(reply.text, session.services.classifier) if is_live else ""
        if session.provenance.tainted:
            text = make_inert(text, known_addresses(session, lambda: packet.items))
        session.show(calling_message(asked, called.reply, text, streamed_id(session)))

    session.spent.steps += 1
    session.request.previous, session.request.since_previous = manifest.prefix, ""
    return "gate" if calls else "validate"


def _with_options(session: Session, packet: Packet) -> Packet:
    services = session.services
    return packet.replace(
        needs=None if services.model.is_generative else needs_of(session),
        output=services.response_format and services.response_format.request,
        streams=session.policy.answer.stream == "live",
        cache_marker=services.system_prompt.cache_marker,
    )


def _read_calls(
    session: Session, reply: Reply, called: ModelCalled, packet: Packet
) -> tuple[Reply, ModelCalled]:
    """Decode arguments that came as JSON text. A call to the `response_format` is the reply."""
    catalog, wanted = session.services.catalog, session.services.response_format
    final = [call for call in reply.calls if wanted and call.name in wanted.schemas]
    session.reply.schema_name = ""
    if final and len(final) == len(reply.calls):
        session.reply.schema_name = final[-1].name
        text = "" if final[-1].error else json.dumps(final[-1].args, ensure_ascii=False)
        draft = Item(kind=Kind.REPLY, text=text, label=reply_label(packet, session.caller.tenant))
        return reply.replace(text=text, calls=(), message_id=""), called.replace(
            reply=session.put(draft).ref
        )

    # An answer that is given beside other calls has not seen their results.
    calls = [
        call.replace(args=action.decoded(call.args)) if (action := catalog.get(call.name)) else call
        for call in reply.calls
        if call not in final
    ]
    return reply.replace(calls=tuple(calls), reasoning=None if final else reply.reasoning), called


def _record(
    session: Session, packet: Packet, reply: Reply, called: ModelCalled, proposals: list[_Proposal]
) -> None:
    """Store the calls as pending, and put the reasoning and text beside them in the history."""
    group, label = uuid4().hex[:6], reply_label(packet, session.caller.tenant)
    ids = [each.id[:9] for each in proposals]
    model = session.services.spec.model
    beside = step_text(reply, ids, packet.prompt, model, session.counter) if proposals else []

    with session.stores.database.write():
        session.calls.pending = [
            PendingCall(
                id=each.id,
                call=session.put(each.item).ref,
                group=group,
                offered=each.offered,
                origins=store_origins(session, each.origins),
            )
            for each in proposals
        ]
        if beside:
            labelled = (item.replace(group=group, label=label) for item in beside)
            session.set_history([*session.history, *labelled])
        session.reply.called = session.record(
            called.replace(actions=tuple(p.id for p in proposals))
        )


def _reason_to_stop(session: Session, reply: Reply) -> str:
    if reply.refusal:
        return f"The model's provider declined to answer ({storable(reply.refusal)})."
    if not reply.cut_off:
        return ""

    # The model may try once to be shorter, unless its reasoning alone took all the room.
    may_repair = session.reply.repairs < session.policy.answer.max_repairs
    may_try_again = bool(reply.calls or (reply.text.strip() and may_repair))
    if may_try_again and not session.reply.cut_off:
        return ""
    return out_of_room(session.services.model.limits, session.policy.budget.output_reserve, reply)


def _propose(session: Session, call: ToolCall, packet: Packet, reply: Reply) -> _Proposal:
    # Models reuse their ids, and providers disagree on what one may look like.
    action_id = uuid4().hex[:20]
    action = session.services.catalog.get(call.name)
    name = action.name if action else safe_name(call.name)
    call = call.replace(id=action_id[:9], name=name)

    label = call_label(call, action, packet, session.caller.tenant)
    label = label.replace(untrusted=label.untrusted or reply.read_outside)
    item = resolve(session, Item(kind=Kind.TOOL_RESULT, text="", call=call, label=label), packet)
    offered = any(tool["function"]["name"] == name for tool in packet.prompt.tools)
    if not (action and offered) or action.built_in:
        return _Proposal(action_id, item, offered)

    if session.offer.ranked_tools:
        used = dict.fromkeys([name, *session.offer.used_tools])
        session.offer.used_tools = list(used)[: session.policy.tools.max_shown]
    return _Proposal(action_id, item, offered, trace_call(session, action, item, packet.items))

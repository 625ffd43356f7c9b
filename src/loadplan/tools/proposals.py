"""Stores the calls that a model has proposed, each with its label and its values' origins."""

from typing import NamedTuple
from uuid import uuid4

from loadplan.context.assembly.reasoning import step_text
from loadplan.context.evidence import resolve
from loadplan.context.model_calls import reply_label
from loadplan.context.run import Run
from loadplan.context.state import PendingCall
from loadplan.core.events import ModelCalled, Origin
from loadplan.core.items import Item, Kind, ToolCall
from loadplan.core.packet import Packet, Reply
from loadplan.tools.action import safe_name
from loadplan.tools.provenance import call_label, store_origins, trace_call


class Proposal(NamedTuple):
    id: str
    item: Item
    offered: bool
    origins: tuple[Origin, ...] = ()


def record_proposals(
    run: Run, packet: Packet, reply: Reply, called: ModelCalled, proposals: list[Proposal]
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


def propose(run: Run, call: ToolCall, packet: Packet, reply: Reply) -> Proposal:
    # Models reuse their ids, and providers disagree on what one may look like.
    action_id = uuid4().hex[:20]
    action = run.agent.catalog.get(call.name)
    name = action.name if action else safe_name(call.name)
    call = call.replace(id=action_id[:9], name=name)

    label = call_label(call, action, packet, run.caller.tenant)
    label = label.replace(untrusted=label.untrusted or reply.read_outside)
    item = resolve(run, Item(kind=Kind.TOOL_RESULT, text="", call=call, label=label), packet)
    offered = any(tool["function"]["name"] == name for tool in packet.prompt.tools)
    if not (action and offered) or action.built_in:
        return Proposal(action_id, item, offered)

    if run.state.offer.ranked_tools:
        used = dict.fromkeys([name, *run.state.offer.used_tools])
        run.state.offer.used_tools = list(used)[: run.policy.tools.max_shown]
    return Proposal(action_id, item, offered, trace_call(run, action, item, packet.items))

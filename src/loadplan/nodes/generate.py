"""Sends the packed request, once it has checked again that the caller may see all of it."""

from uuid import uuid4

from loadplan.assembly.plan import current_request
from loadplan.assembly.reasoning import step_text
from loadplan.core.access import Label
from loadplan.core.errors import OverflowedError, StorageError
from loadplan.core.events import ModelCalled, Packed
from loadplan.core.items import Item, Kind, ToolCall
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Packet, Reply
from loadplan.core.values import storable
from loadplan.models.limits import out_of_room
from loadplan.nodes.provenance import trace_call
from loadplan.nodes.redact import resolve
from loadplan.nodes.spending import call_model
from loadplan.nodes.state import Pending
from loadplan.nodes.turn import Turn
from loadplan.tools.action import safe_name
from loadplan.tools.builtin import NAMES
from loadplan.tools.provenance import call_label, reply_label
from loadplan.tracing.replay import replay

_MOST_OVERFLOWS = 3


def generate(turn: Turn) -> str:
    run = turn.run
    manifest = turn.event(run.manifest, Packed).manifest
    packet = still_allowed(turn, manifest)
    if packet is None or manifest.spec != turn.services.spec.hash:
        return "eligibility"

    try:
        reply, called = call_model(turn, packet, manifest)
    except OverflowedError as overflow:
        if run.overflows == _MOST_OVERFLOWS:
            raise
        run.overflows += 1
        run.ceiling = min(manifest.tokens, overflow.window or manifest.tokens) * 3 // 4
        run.since_previous = "the provider refused the last request as too long"
        return "eligibility"

    run.tainted |= any(item.label.untrusted for item in packet.items)
    run.stop = _reason_to_stop(turn, reply)
    run.cut_off |= reply.cut_off
    calls = () if run.stop else reply.calls
    with turn.stores.database.write():
        group = uuid4().hex[:6]
        run.pending = [_propose(turn, call, group, packet) for call in calls]
        if run.pending:
            _keep_step_text(turn, reply, packet, group)
        run.reply = turn.record(called.but(actions=tuple(each.id for each in run.pending)))

    turn.spent.steps += 1
    run.previous, run.since_previous = manifest.prefix, ""
    return "gate" if run.pending else "validate"


def _keep_step_text(turn: Turn, reply: Reply, packet: Packet, group: str) -> None:
    """Put the reasoning and the text that came with the calls in the history."""
    ids = [pending.id[:9] for pending in turn.run.pending]
    items = step_text(reply, ids, packet.prompt, turn.services.spec.model, turn.counter)
    if items:
        label = reply_label(packet, turn.caller.tenant)
        turn.keep([*turn.history, *(item.but(group=group, label=label) for item in items)])


def _reason_to_stop(turn: Turn, reply: Reply) -> str:
    if reply.refusal:
        return f"The model's provider declined to answer ({storable(reply.refusal)})."
    if not reply.cut_off:
        return ""

    # The model may try once to be shorter, unless its reasoning alone took all the room.
    may_repair = turn.run.repairs < turn.policy.answer.max_repairs
    may_try_again = bool(reply.calls or (reply.text.strip() and may_repair))
    if may_try_again and not turn.run.cut_off:
        return ""
    return out_of_room(turn.services.model.limits, turn.policy.budget.output_reserve)


def stop_reason(turn: Turn) -> tuple[str, Label]:
    """Return why the turn ends refused, with the model's own words if it declined."""
    called = turn.event(turn.run.reply, ModelCalled) if turn.run.reply else None
    if called and called.refused:
        said = turn.stores.contents.item(called.reply, Kind.REPLY)
        if said.text and turn.eligible([said]):
            return f"{turn.run.stop} {said.text}", said.label
    return turn.run.stop, turn.own_label


def still_allowed(turn: Turn, manifest: Manifest) -> Packet | None:
    """Rebuild a packet, unless the caller has lost one of its items since it was packed."""
    rebuilt = replay(manifest, turn.stores.contents)
    if rebuilt.status == "mismatch":
        raise StorageError(f"The items of manifest {manifest.id} no longer give its request.")
    if len(turn.eligible(rebuilt.items)) < len(rebuilt.items):
        return None

    return Packet(
        prompt=rebuilt.prompt,
        items=rebuilt.items,
        question=current_request(rebuilt.items).text,
        max_output_tokens=turn.policy.budget.output_reserve,
    )


def _propose(turn: Turn, call: ToolCall, group: str, packet: Packet) -> Pending:
    # Models reuse their ids, and providers disagree on what one may look like.
    action_id = uuid4().hex[:20]
    action = turn.services.catalog.get(call.name)
    name = action.name if action else safe_name(call.name)
    call = call.but(id=action_id[:9], name=name)

    label = call_label(call, action, packet, turn.caller.tenant)
    proposal = Item(kind=Kind.TOOL_RESULT, text="", call=call, label=label)
    stored = turn.put(resolve(turn, proposal, packet))
    offered = any(tool["function"]["name"] == name for tool in packet.prompt.tools)
    pending = Pending(id=action_id, call=stored.ref, group=group, offered=offered)

    if action and offered and name not in NAMES:
        pending.origins = trace_call(turn, action, stored, packet.items)
        if turn.run.ranked_tools:
            used = dict.fromkeys([name, *turn.run.used_tools])
            turn.run.used_tools = list(used)[: turn.policy.tools.max_shown]
    return pending

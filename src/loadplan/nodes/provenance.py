"""Finds where a proposed call's values came from, looking no further back than it must."""

from collections.abc import Sequence

from loadplan.core.events import Origin
from loadplan.core.items import STEP_TEXT, Item, Kind, Slot
from loadplan.nodes.state import Origins, Pending
from loadplan.nodes.turn import Turn
from loadplan.tools.action import Action
from loadplan.tools.provenance import trace, values_of
from loadplan.tools.redaction import real_call
from loadplan.tracing.transcript import conversation

_MOST_GROUNDS = 8


def trace_call(turn: Turn, action: Action, proposal: Item, shown: Sequence[Item]) -> str:
    """Store the origins of a call's values, and return their ref."""
    values = values_of(action, real_call(proposal).args)
    if not values or not (action.writes or action.guard or action.approval):
        return ""

    shown = [item for item in shown if item.kind not in STEP_TEXT]
    allowed = turn.policy.tools.allow
    kept = turn.eligible(turn.stores.contents.load(turn.run.grounds))
    origins = trace(values, [*kept, *shown], allowed)

    enforced = turn.run.tainted and turn.policy.tools.ungrounded != "allow"
    if enforced and any(origin.unfounded for origin in origins):
        origins = _from_the_whole_thread(turn, origins, action, proposal, shown)
    return turn.stores.contents.put_record(Origins(origins=tuple(origins)), turn.thread)


def origins_of(turn: Turn, pending: Pending) -> tuple[Origin, ...]:
    stored = turn.stores.contents.record(pending.origins, Origins) if pending.origins else None
    return stored.origins if stored else ()


def _from_the_whole_thread(
    turn: Turn, origins: Sequence[Origin], action: Action, proposal: Item, shown: Sequence[Item]
) -> list[Origin]:
    """Look again for what the request did not ground: its source may have been compacted."""
    earlier = turn.eligible(conversation(turn.stores, turn.thread, turn.run.head, results=True))
    sources = [item for item in shown if item.kind in (Kind.EVIDENCE, Kind.INSTRUCTION)]
    values = values_of(action, real_call(proposal).args)
    traced = trace(values, [*earlier, *sources], turn.policy.tools.allow)
    again = {origin.place: origin for origin in traced}

    found = [again[origin.place] if origin.unfounded else origin for origin in origins]
    looked_for = [again[origin.place] for origin in origins if origin.unfounded]
    useful = {origin.ref for origin in looked_for if origin.grounded}

    # Kept at hand, so that a long run which uses them at every step reads the thread only once.
    slots = [Slot(ref=i.ref, kind=i.kind, handle=i.handle) for i in earlier if i.ref in useful]
    turn.run.grounds = list(dict.fromkeys([*turn.run.grounds, *slots]))[-_MOST_GROUNDS:]
    return found

"""All that the page shows of one step: the event, with the texts that it refers to."""

from loadplan.context.assembly.spec import Spec
from loadplan.context.replay import replay
from loadplan.core import events as ev
from loadplan.core.answer import Answer
from loadplan.core.errors import NotFoundError
from loadplan.core.items import HistorySlots, Kind, Slot
from loadplan.core.manifest import Manifest
from loadplan.core.values import Json
from loadplan.listings.waiting import origin_line
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadQueries
from loadplan.tracing.calls import (
    ModelCall,
    call_at,
    check_result,
    left_out,
    optional_items,
    why_failed,
)
from loadplan.tracing.steps import steps
from loadplan.viewer.cards import card, marked, request_card, written

_LONGEST_GAP = 200
_MOST_NESTED_STEPS = 200

# The fields that hold an item's ref, in whichever event they stand.
_ITEM_FIELDS = {
    "request": Kind.REQUEST,
    "query": Kind.REQUEST,
    "where": Kind.NOTICE,
    "reply": Kind.REPLY,
    "call": Kind.TOOL_RESULT,
    "plan": Kind.PLAN,
    "message": Kind.NOTICE,
    "note": Kind.NOTICE,
}


def details(stores: Stores, thread: str, seq: int) -> Json:
    entries = stores.ledger.entries(thread, between=(seq, seq))
    if not entries:
        raise NotFoundError(f'Thread "{thread}" has no step {seq}.')

    event = entries[0].event
    told: Json = {"seq": seq, "type": event.type, "event": event.plain()}
    match event:
        case ev.Packed():
            return told | _call(stores, thread, call_at(stores, thread, seq))
        case ev.TurnEnded():
            return told | _answer(stores, thread, event, entries[0].parent)
        case ev.Compacted(before=before, after=after):
            return told | {"before": _history(stores, before), "after": _history(stores, after)}
        case ev.Delegated(thread=child):
            return told | {"steps": _nested_steps(stores, child)}
        case ev.Gated(origins=origins):
            told["origins"] = [origin_line(origin) for origin in origins]
        case ev.Checked():
            check = check_result(stores, thread, seq)
            return told | {"why": why_failed(event), "objections": check.objections}
        case ev.Failed():
            told["why"] = why_failed(event)
        case ev.SpecSet(ref=ref):
            spec = stores.contents.record(ref, Spec)
            return told | {"settings": written(spec and spec.plain())}
    return told | {"texts": _texts(stores, event)}


def _nested_steps(stores: Stores, thread: str, depth: int = 0) -> list[Json]:
    """Return a sub-agent's steps, each of its own sub-agents' after the step that began it."""
    ledger, found = stores.ledger, []
    children = {entry.seq: entry.event.subject for entry in ledger.entries(thread, ev.Delegated)}
    for step in steps(stores, thread, 1, min(ledger.head(thread), _MOST_NESTED_STEPS)):
        if step.part_of is None and step.type != ev.SpecSet.type:
            found.append({**step.plain(), "thread": thread, "depth": depth})
        if child := children.get(step.seq):
            found += _nested_steps(stores, child, depth + 1)
    return found


def _texts(stores: Stores, event: ev.Event) -> dict[str, list[Json]]:
    """Load whatever an event refers to, by field, so that a new kind of event shows its texts."""
    texts = {}
    for name, value in event:
        slots = [v for v in (value if isinstance(value, tuple) else [value]) if isinstance(v, Slot)]
        # A turn's `message` is an id.
        is_ref = name in _ITEM_FIELDS and not (
            name == "message" and isinstance(event, ev.TurnStarted)
        )
        if is_ref and value and isinstance(value, str):
            slots = [Slot(ref=value, kind=_ITEM_FIELDS[name])]
        if slots:
            texts[name] = [card(item) for item in stores.contents.load(slots)]
    return texts


def _call(stores: Stores, thread: str, call: ModelCall) -> Json:
    manifest = call.manifest
    rebuilt = replay(manifest, stores.contents)
    asked = stores.contents.load([Slot(ref=ref, kind=Kind.REQUEST) for ref in manifest.queries])
    request = next((i.text for i in reversed(rebuilt.items) if i.kind is Kind.REQUEST), "")

    return {
        "call": call.model_dump(mode="json", exclude={"manifest": True, "check": {"answer"}}),
        "kept": [card(item, sent=True) for item in rebuilt.items],
        "omitted": {ref: card(item) for ref, item in left_out(stores, manifest).items()},
        "optional": [item.ref for item in optional_items(rebuilt.items)],
        "queries": [item.text for item in asked],
        "gaps": [request[start:end][:_LONGEST_GAP] for start, end in manifest.gaps],
        "request": {"status": rebuilt.status, **request_card(rebuilt.prompt)},
        "reply": card(stores.contents.item(call.reply, Kind.REPLY), True) if call.reply else None,
        "reasoning": _reasoning(stores, thread, call),
        "since": _since(stores, thread, call),
    }


def _reasoning(stores: Stores, thread: str, call: ModelCall) -> list[Json]:
    """Return the reasoning that came with a call's reply. It is new in the request that follows."""
    later = [
        seq for seq in ThreadQueries(stores).event_numbers(thread, ev.Packed) if seq > call.seq
    ]
    if not (later and call.reply):
        return []
    manifest, known = stores.ledger.get(thread, later[0], ev.Packed).manifest, call.manifest
    seen = {each.ref for each in known.items} | {each.ref for each in known.omissions}
    new = [each.ref for each in manifest.items if each.kind is Kind.REASONING]
    new += [each.ref for each in manifest.omissions if each.kind is Kind.REASONING]
    slots = [Slot(ref=ref, kind=Kind.REASONING) for ref in new if ref not in seen]
    return [card(item) for item in stores.contents.load(slots)]


def _since(stores: Stores, thread: str, call: ModelCall) -> Json | None:
    """Compare a call with the last of its kind on the same branch."""
    for seq in ThreadQueries(stores).event_numbers(thread, ev.Packed, head=call.seq)[-2::-1]:
        earlier = stores.ledger.get(thread, seq, ev.Packed)
        if earlier.purpose == call.purpose:
            return {"seq": seq, **_differences(stores, earlier.manifest, call.manifest)}
    return None


def _differences(stores: Stores, earlier: Manifest, later: Manifest) -> Json:
    before = {kept.ref: kept for kept in earlier.items}
    after = {kept.ref: kept for kept in later.items}
    gone = stores.contents.load([kept for ref, kept in before.items() if ref not in after])
    return {
        "tokens": earlier.tokens,
        "breakdown": earlier.breakdown,
        "added": [ref for ref in after if ref not in before],
        "recut": [ref for ref in after if ref in before and after[ref].spans != before[ref].spans],
        "removed": [card(item) for item in gone],
    }


def _answer(stores: Stores, thread: str, ended: ev.TurnEnded, parent: int) -> Json:
    answer = stores.contents.record(ended.answer, Answer)
    if answer is None:
        return {"answer": None}

    seq = ThreadQueries(stores).latest_event_number(thread, ev.Packed, answer.manifest_id or "")
    kept = stores.ledger.get(thread, seq, ev.Packed).manifest.items if seq else ()
    sides = [side for conflict in answer.conflicts for side in conflict.sides]
    handles = {citation.handle for citation in (*answer.citations, *sides)}
    handles.update(handle for claim in answer.claims for handle in claim.handles)
    is_checked = stores.ledger.entries(thread, ev.Checked, between=(parent, parent))
    cited = stores.contents.load([each for each in kept if each.handle in handles])
    return {
        "answer": answer.plain(),
        "call": seq,
        "pieces": marked(answer),
        "objections": check_result(stores, thread, parent).objections if is_checked else (),
        "cited": {item.handle: card(item, sent=True) for item in cited},
    }


def _history(stores: Stores, ref: str) -> list[Json]:
    stored = stores.contents.record(ref, HistorySlots) or HistorySlots()
    return [card(item) for item in stores.contents.load(stored.slots)]

"""A thread's model calls: each manifest, with what came of it."""

import json

from loadplan.core.answer import Status
from loadplan.core.errors import NotFoundError
from loadplan.core.events import (
    Checked,
    Compacted,
    Decided,
    Event,
    Failed,
    Gated,
    ModelCalled,
    Packed,
    Reconciled,
    Settled,
    SpecSet,
    TurnEnded,
)
from loadplan.core.items import Item, Kind, Slot
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Usage
from loadplan.core.record import Record
from loadplan.storage.stores import Stores

_LONGEST_NAME = 200


class Call(Record):
    number: int
    purpose: str
    model: str
    manifest: Manifest
    usage: Usage | None = None
    drift: int | None = None
    seconds: float = 0
    status: Status | None = None
    """Set on the call that ended its turn."""
    then: tuple[str, ...] = ()
    """What happened between this call and the next."""


def calls(stores: Stores, thread: str) -> list[Call]:
    """Return the calls of every branch, in the order in which they were made."""
    found: list[Call] = []
    model = ""
    for entry in stores.ledger.entries(thread):
        event = entry.event
        if isinstance(event, SpecSet):
            model = event.model
        if isinstance(event, Packed):
            number = len(found) + 1
            found.append(
                Call(number=number, purpose=event.purpose, model=model, manifest=event.manifest)
            )
        elif found:
            found[-1] = _with(found[-1], event)
    return found


def locate(stores: Stores, name: str | None) -> tuple[str, str | None]:
    """Return the thread, and the manifest if that is what was named. None is the latest thread."""
    if name is None:
        if latest := stores.threads.latest(limit=1):
            return latest[0].id, None
        raise NotFoundError("There are no threads yet. `loadplan ask` begins one.")

    if stores.threads.find(name) is None and (thread := stores.ledger.locate(name)):
        return thread, name
    return stores.threads.get(name).id, None


def names(stores: Stores, manifest: Manifest) -> dict[str, str]:
    """Return what a person would call each item of a manifest, kept or not, by ref."""
    omitted = [Slot(ref=each.ref, kind=each.kind) for each in manifest.omissions if each.ref]
    asked = [Slot(ref=ref, kind=Kind.REQUEST) for ref in manifest.queries]
    return {
        item.ref: _name(item) for item in stores.contents.load([*manifest.items, *omitted, *asked])
    }


def _name(item: Item) -> str:
    if item.erased:
        return "(erased)"
    if item.passage:
        return item.passage.locator
    if item.kind is Kind.TOOL_SCHEMA:
        return str(json.loads(item.text)["function"]["name"])
    if item.kind is Kind.TOOL_RESULT and item.call:
        return f"{item.call.name} {json.dumps(item.call.args, ensure_ascii=False)}"[:_LONGEST_NAME]
    return item.text[:_LONGEST_NAME]


def _with(call: Call, event: Event) -> Call:
    if isinstance(event, ModelCalled):
        return call.but(usage=event.usage, drift=event.drift, seconds=event.seconds)
    if isinstance(event, TurnEnded):
        call = call.but(status=event.status)
    return call.but(then=(*call.then, told)) if (told := describe(event)) else call


def describe(event: Event) -> str:
    """Put an event into a few words, if it is worth a line."""
    match event:
        case Gated(tool=tool, ruling=ruling, reason=reason) if ruling != "run":
            return f"{tool}: the gate said {ruling}, because {reason}"
        case Decided(tool=tool, decision=decision, approver=approver):
            return f"{tool}: {approver} decided {decision}"
        case Reconciled(tool=tool, by="idempotent"):
            return f"{tool}: safe to run again"
        case Reconciled(tool=tool, happened=happened, by=by):
            return f"{tool}: {'happened' if happened else 'did not happen'}, says {by}"
        case Settled(tool=tool, outcome=outcome, by=by):
            return f"{tool}: {outcome}{', from its stored receipt' if by == 'receipt' else ''}"
        case Compacted(tokens_before=before, tokens_after=after):
            return f"history compacted from {before} to {after} tokens"
        case Checked(failed=failed) if failed:
            return f"the reply failed these checks: {', '.join(failed)}"
        case SpecSet(changed=changed) if changed:
            return f"settings changed: {', '.join(changed)}"
        case Failed(node=node, code=code):
            return f"{node} failed ({code})"
        case TurnEnded(status=status):
            return f"the turn ended {status}"
    return ""

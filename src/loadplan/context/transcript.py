"""What was said on a thread."""

from datetime import UTC, datetime

from loadplan.core.access import Caller
from loadplan.core.events import Event, LeftOpen, Retrieved, Settled, TurnEnded, TurnStarted
from loadplan.core.items import Item, Kind, Slot
from loadplan.storage.message_refs import WITHHELD
from loadplan.storage.stores import Stores


def conversation(stores: Stores, thread: str, head: int, results: bool = False) -> list[Item]:
    """Return the requests and replies of one branch, and if asked all that it read, whole."""
    kinds: list[type[Event]] = [TurnStarted, TurnEnded]
    if results:
        kinds += [Settled, LeftOpen, Retrieved]

    slots: list[Slot] = []
    last_call = ""
    for entry in stores.ledger.entries(thread, *kinds, head=head):
        match entry.event:
            case TurnStarted(imported=imported, request=request, attachments=attachments):
                given = [each.replace(spans=None) for each in (*imported, *attachments)]
                slots += [each for each in given if results or each.kind is not Kind.ATTACHMENT]
                slots.append(Slot(ref=request, kind=Kind.REQUEST))
            case TurnEnded(reply=reply):
                slots.append(Slot(ref=reply, kind=Kind.REPLY))
            case Settled(result=result, action=action, proposal=proposal):
                # Other middleware may have rewritten the result that was just recorded.
                if (proposal or action) == last_call:
                    slots.pop()
                slots.append(result.replace(spans=None))
                last_call = proposal or action
            case Retrieved(found=found):
                # Only a passage that was shown has a handle.
                asked = [each.ref for each in found if each.asked]
                handles = stores.handles.known(thread, asked)
                slots += [
                    each.replace(handle=handles[each.ref]) for each in found if each.ref in handles
                ]
    return stores.contents.load(slots)


def last_turn(stores: Stores, thread: str) -> TurnEnded | None:
    return next(reversed(stores.ledger.events(thread, TurnEnded)), None)


def transcript(stores: Stores, thread: str, caller: Caller) -> list[Item]:
    """Return the requests and replies of the branch that ran last, as the caller may read them."""
    items = conversation(stores, thread, stores.ledger.head(thread))
    sources = {source for item in items for source in item.label.sources}
    hidden = stores.corpus.source_status(caller, datetime.now(UTC), sources).hidden
    return [
        item
        if not item.erased and item.label.admits(caller, hidden)
        else item.replace(text=WITHHELD)
        for item in items
    ]

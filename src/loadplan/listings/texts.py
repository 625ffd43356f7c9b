"""Loads the stored texts of a listing, less those that its reader may not read."""

from collections.abc import Callable, Iterable
from functools import cache

from loadplan.core.access import Caller, Label
from loadplan.core.items import Item, Kind, Slot
from loadplan.core.paging import Reader
from loadplan.storage.message_refs import WITHHELD
from loadplan.storage.stores import Stores


def readable_by(stores: Stores, reader: Reader) -> Callable[[Label], bool]:
    """Return a test of labels. An operator may read all that has not been erased."""
    if not isinstance(reader, Caller):
        return lambda _: True

    # The CLI lists as an operator, and should not pay for importing LangGraph.
    from loadplan.storage.withholding import may_read

    return cache(may_read(stores, reader))


def load(stores: Stores, refs: Iterable[str]) -> dict[str, Item]:
    slots = [Slot(ref=ref, kind=Kind.NOTICE) for ref in set(refs) if ref]
    return {item.ref: item for item in stores.contents.load(slots)}


def texts_for(stores: Stores, reader: Reader, refs: Iterable[str]) -> dict[str, str]:
    """Return each ref's text, or a notice in its place. The empty ref has the empty text."""
    may_read = readable_by(stores, reader)
    return {"": ""} | {
        ref: item.text if not item.erased and may_read(item.label) else WITHHELD
        for ref, item in load(stores, refs).items()
    }

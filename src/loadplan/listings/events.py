"""Lists what happened on a thread, in order."""

from datetime import datetime
from typing import Any

from loadplan.core import events as ev
from loadplan.core.answer import Answer
from loadplan.core.items import Proposal
from loadplan.core.paging import Page, Reader, cursor, page_of, read_cursor
from loadplan.core.record import Record
from loadplan.listings.texts import load, readable_by
from loadplan.listings.threads import own_thread
from loadplan.storage.message_refs import WITHHELD
from loadplan.storage.stores import Stores

# An event's other fields may name or count sources that the reader has since lost.
_FREE_OF_TEXT = {
    *("tool", "action", "ruling", "question", "expires_at", "decision", "approver", "attempt"),
    *("outcome", "happened", "by", "status", "failed", "node", "code", "purpose", "manifest_id"),
    *("model", "usage", "tokens", "cost", "seconds", "tokens_before", "tokens_after", "thread"),
}


class ThreadEvent(Record):
    seq: int
    parent: int
    """The event before it. After a fork, two events have the same parent."""
    at: datetime
    type: str
    details: dict[str, Any]
    """Names and figures, such as `tool`, `decision`, `status` and `tokens`."""
    text: str = ""
    """The request, the reply, the plan, a tool's result, or the reason for a decision."""
    args: dict[str, Any] | None = None
    """For `gated`, the arguments of the call."""
    answer: dict[str, Any] | None = None
    """For `turn_ended`, the turn's `structured_response`."""


def events(
    stores: Stores, thread: str, reader: Reader, limit: int = 100, after: str | None = None
) -> Page[ThreadEvent]:
    """Return a page of the events of every branch, less the texts that the reader may not read."""
    own_thread(stores, thread, reader)
    [last] = [0] if after is None else read_cursor(after, int)
    entries = stores.ledger.entries(thread, between=(last + 1, last + limit + 1))
    page = page_of(entries, limit, lambda entry: cursor(entry.seq))

    may_read = readable_by(stores, reader)
    items = load(stores, (_ref_of(entry.event) for entry in page))

    def shown(entry: ev.Entry) -> ThreadEvent:
        event = entry.event
        details = event.model_dump(mode="json", include=_FREE_OF_TEXT)
        row = ThreadEvent(
            seq=entry.seq, parent=entry.parent, at=entry.at, type=event.type, details=details
        )
        if (item := items.get(_ref_of(event))) is None:
            return row
        if item.erased or not may_read(item.label):
            return row.replace(text=WITHHELD)

        if isinstance(event, ev.Gated):
            return row.replace(args=item.call.args if isinstance(item, Proposal) else None)
        ended = isinstance(event, ev.TurnEnded) and stores.contents.record(event.answer, Answer)
        return row.replace(text=item.text, answer=ended.plain() if ended else None)

    return Page(map(shown, page), page.next)


def _ref_of(event: ev.Event) -> str:
    """Return the ref of the text that an event shows. A draft is not shown: it was not checked."""
    match event:
        case ev.TurnStarted(request=ref) | ev.TurnEnded(reply=ref) | ev.Planned(plan=ref):
            return ref
        case ev.Gated(call=ref) | ev.Decided(note=ref):
            return ref
        case ev.Settled(result=result):
            return result.ref
    return ""

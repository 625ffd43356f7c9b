"""Withholds, from a copy of the graph's state, what a reader may not see today."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Self

from langchain_core.messages import BaseMessage, HumanMessage, convert_to_messages

from loadplan.core.access import Caller
from loadplan.core.answer import without_text
from loadplan.core.events import Packed
from loadplan.core.items import Item, Kind, Slot
from loadplan.storage.message_refs import blanked, ref_of
from loadplan.storage.stores import Stores
from loadplan.tracing.transcript import WITHHELD

if TYPE_CHECKING:
    from loadplan.runtime.session import Session


@dataclass(frozen=True)
class StateFilter:
    stores: Stores
    thread: str
    reader: Caller
    notice: str = WITHHELD
    is_owner: bool = True
    """The owner may read a message that the runtime did not write. Anyone else may not."""

    @classmethod
    def for_owner(cls, session: "Session") -> Self:
        return cls(session.stores, session.thread_id, session.caller)

    def state(self, value: Any) -> Any:
        """Filter the state, or anything that holds parts of it."""
        found: list[BaseMessage] = []
        _mapped(value, found.append, lambda answer: answer)
        denied = self._denied([each for each in found if not isinstance(each, HumanMessage)])

        def message(each: BaseMessage) -> Any:
            return (
                blanked(each, self.notice)
                if each.type != "human" and ref_of(each) in denied
                else each
            )

        return _mapped(value, message, self._answer)

    def _denied(self, messages: Sequence[BaseMessage]) -> set[str]:
        refs = [ref_of(each) for each in messages]
        items = self.stores.contents.load([Slot(ref=ref, kind=Kind.REPLY) for ref in refs])
        unreadable = self._unreadable([item for item in items if item.label.tenant])

        # One that the app's own node wrote, or a client sent back, may repeat any earlier reply.
        foreign = {item.ref for item in items if not item.label.tenant}
        if foreign and not self.is_owner and self._unreadable(self._shown(None)):
            unreadable |= foreign
        return unreadable

    def _answer(self, answer: dict[str, Any]) -> dict[str, Any]:
        # A tool that returns directly is cited, and was in no request.
        cited = (self.stores.handles.find(self.thread, c["handle"]) for c in answer["citations"])
        items = [
            *self._shown(answer["manifest_id"]),
            *self.stores.contents.load([*filter(None, cited)]),
        ]
        return without_text(answer, self.notice) if self._unreadable(items) else answer

    def _shown(self, manifest: str | None) -> list[Item]:
        """Return the items of a request, or with None of all the thread's."""
        packed = self.stores.ledger.events(self.thread, Packed, subject=manifest)
        kept = {item.ref: item for each in packed for item in each.manifest.items}
        return self.stores.contents.load(
            [i for i in kept.values() if i.kind is not Kind.TOOL_SCHEMA]
        )

    def _unreadable(self, items: Sequence[Item]) -> set[str]:
        sources = {source for item in items for source in item.label.sources}
        ask = self.stores.corpus.source_status
        hidden = ask(self.reader, datetime.now(UTC), sources).hidden if sources else ()
        return {i.ref for i in items if i.erased or not i.label.admits(self.reader, hidden)}


def _mapped(
    value: Any, message: Callable[[BaseMessage], Any], answer: Callable[[dict[str, Any]], Any]
) -> Any:
    match value:
        case BaseMessage():
            return message(value)
        case {"type": "ai" | "tool", "response_metadata": dict()}:  # As a server reads one back.
            return message(convert_to_messages([value])[0])
        case {"manifest_id": str(), "citations": list()}:
            return answer(value)
        case dict() if type(value) is dict:
            return {key: _mapped(member, message, answer) for key, member in value.items()}
        case list() | tuple():
            members = [_mapped(member, message, answer) for member in value]
            return getattr(type(value), "_make", type(value))(members)
    return value

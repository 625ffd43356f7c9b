"""A run goes on with its owner's access, so an approver may not read all that it puts out."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk

from loadplan.core.access import Caller, Label
from loadplan.core.events import Packed
from loadplan.core.items import Kind
from loadplan.storage.stores import Stores

WITHHELD = "(This reply drew on something that only the thread's owner may read.)"


@dataclass(frozen=True)
class Screen:
    stores: Stores
    thread: str
    approver: Caller

    def __call__(self, value: Any) -> Any:
        """Return a chunk of any stream mode as the approver may see it."""
        match value:
            case AIMessageChunk():
                # A draft, whose sources are not yet known.
                return AIMessageChunk(content="", id=value.id)
            case AIMessage():
                stored_as = str(value.id).partition("-")[0]
                labels = self.stores.contents.labels([stored_as])
                is_draft = not labels and bool(value.tool_calls or stored_as == "lc_run")
                return AIMessage(WITHHELD, id=value.id) if is_draft or self._bars(labels) else value
            case {"manifest_id": str(manifest), "citations": _} if self._bars_packet(manifest):
                emptied: dict[str, Any] = {"citations": [], "missing_evidence": [], "conflicts": []}
                return {**value, **emptied, "answer": WITHHELD, "reason": ""}
            case {"type": "manifest", "manifest": {"id": str(manifest)}}:
                return {"type": "manifest", "manifest": {"id": manifest}}
            case {"open_questions": _}:
                return {**value, "open_questions": []}
            case dict():
                return {key: self(member) for key, member in value.items()}
            case _ if type(value) in (list, tuple):
                return type(value)(map(self, value))
        return value

    def _bars_packet(self, manifest: str) -> bool:
        packed = self.stores.ledger.events(self.thread, Packed, subject=manifest)
        shown = [item for each in packed for item in each.manifest.items]
        refs = [item.ref for item in shown if item.kind is not Kind.TOOL_SCHEMA]
        return self._bars(self.stores.contents.labels(refs))

    def _bars(self, labels: list[Label]) -> bool:
        sources = {source for label in labels for source in label.sources}
        hidden = self.stores.corpus.standing(self.approver, datetime.now(UTC), sources).hidden
        return not all(label.admits(self.approver, hidden) for label in labels)

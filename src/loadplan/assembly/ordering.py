"""The order in which chosen evidence is shown."""

from collections.abc import Sequence
from datetime import UTC, datetime

from loadplan.core.items import Item

_UNDATED = datetime.max.replace(tzinfo=UTC)


def arrange(best_first: Sequence[Item], order: str) -> list[Item]:
    if order == "edges":
        # Models read the two ends of a context best, so the weakest go in the middle.
        return [*best_first[::2], *reversed(best_first[1::2])]
    if order == "chronological":
        return sorted(best_first, key=_time)
    if order == "need":
        return sorted(best_first, key=lambda item: item.needs[:1])
    return list(best_first)


def _time(item: Item) -> tuple[datetime, str, int]:
    if (passage := item.passage) is None:
        return _UNDATED, "", 0
    return passage.effective_at or passage.updated_at or _UNDATED, passage.source_id, passage.start

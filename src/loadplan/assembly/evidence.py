"""Chooses which evidence goes into a packet."""

from collections.abc import Sequence

from loadplan.assembly.cost import cost
from loadplan.core.items import Item
from loadplan.core.manifest import Omission, Reason
from loadplan.core.packet import Counter
from loadplan.policies.packing import PackingPolicy


def choose_evidence(
    candidates: Sequence[Item], tokens: int, rules: PackingPolicy, counter: Counter
) -> tuple[list[Item], list[Omission]]:
    """Fill `tokens` from candidates that come best first, and say why each other one is out."""
    best: dict[str, float] = {}
    for item in candidates:
        if item.score is not None:
            best[item.group] = max(item.score, best.get(item.group, item.score))

    kept: dict[str, Item] = {}
    omissions = []
    for item in candidates:
        words = " ".join(item.text.split())
        if item.score is not None and item.score < best[item.group] - rules.relevance_gap:
            omissions.append(Omission.of(item, Reason.NOT_RELEVANT, "far below the best match"))
        elif words in kept:
            omissions.append(Omission.of(item, Reason.DUPLICATE, "its text is already shown"))
        elif (size := cost(item, counter)) > tokens:
            omissions.append(Omission.of(item, Reason.OVER_BUDGET, "no room for more evidence"))
        else:
            kept[words] = item
            tokens -= size
    return list(kept.values()), omissions

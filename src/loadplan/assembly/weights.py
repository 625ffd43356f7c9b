"""What a passage is worth to a packet: its worth to the question, weighed by what it declares."""

from datetime import datetime, timedelta

from loadplan.core.documents import RELIABLE
from loadplan.core.items import Item, Passage
from loadplan.policies.packing import PackingPolicy

_STEP_OF_AUTHORITY = 0.6
_LEAST_FRESHNESS = 0.05
_MOST_PRIORITY = 3


def weight(item: Item, rules: PackingPolicy, as_of: datetime) -> float:
    """Return the factor for authority, freshness and priority. It is 1 if nothing is declared."""
    if item.passage is None:
        return 1.0

    # A text that an outsider could have written may lower itself, never raise itself.
    reliable = item.trust in RELIABLE
    priority = _priority(item.passage) if reliable else min(_priority(item.passage), 0)
    freshness = _freshness(item.passage, rules, item.as_of or as_of)
    return float(_STEP_OF_AUTHORITY ** authority_rank(item, rules) * 2**priority * freshness)


def authority_rank(item: Item, rules: PackingPolicy) -> int:
    """Return 0 for the highest authority. What is unlisted, or not reliable, comes last."""
    name = item.cited.authority or item.cited.source_type
    listed = item.trust in RELIABLE and name in rules.authority
    return rules.authority.index(name) if listed else len(rules.authority)


def _priority(passage: Passage) -> float:
    try:
        declared = int(passage.metadata.get("priority", 0))
    except (TypeError, ValueError, OverflowError):
        return 0  # Free metadata: "high" or "P1" is on a scale that we do not know.
    return max(-_MOST_PRIORITY, min(declared, _MOST_PRIORITY))


def _freshness(passage: Passage, rules: PackingPolicy, as_of: datetime) -> float:
    dated = passage.updated_at or passage.effective_at
    if rules.half_life_days is None:
        return 1.0

    # An undated source counts as one half-life old, so that leaving a date out gains nothing.
    half_lives = (as_of - dated) / timedelta(days=1) / rules.half_life_days if dated else 1
    return float(max(0.5 ** max(half_lives, 0), _LEAST_FRESHNESS))

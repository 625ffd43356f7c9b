"""Whether an item may be shown to a caller."""

from datetime import datetime, timedelta

from loadplan.core.access import Caller, Sensitivity, Trust
from loadplan.core.items import Item, Passage
from loadplan.core.manifest import Omission, Reason
from loadplan.core.search import Standing
from loadplan.policies.retrieval import RetrievalPolicy


def judge(
    item: Item, caller: Caller, standing: Standing, as_of: datetime, rules: RetrievalPolicy
) -> Omission | None:
    """Return why the item may not be shown, or None if it may."""
    if barred := _barred(item, caller, standing, rules):
        return Omission.of(item, Reason.NOT_ALLOWED, barred)
    if item.passage and (stale := _stale(item.passage, standing, item.as_of or as_of, rules)):
        return Omission.of(item, Reason.STALE, stale)
    return None


def _barred(item: Item, caller: Caller, standing: Standing, rules: RetrievalPolicy) -> str:
    if item.erased:
        return "erased"
    if not item.label.admits(caller, standing.hidden):
        return "the caller may not read it, or what it was made from"
    if item.trust is Trust.UNKNOWN:
        return "its trust is unknown"

    if item.passage is None:
        return ""
    if item.passage.sensitivity is Sensitivity.SECRET:
        return "it is secret"
    if not rules.admits(item.passage.source_type, item.passage.metadata):
        return "the policy does not allow its source type or its metadata"
    return ""


def _stale(passage: Passage, standing: Standing, as_of: datetime, rules: RetrievalPolicy) -> str:
    if (passage.source_id, passage.version) in standing.replaced:
        return "superseded"
    if passage.effective_at and as_of < passage.effective_at:
        return "not yet in effect"
    if passage.expires_at and as_of >= passage.expires_at:
        return "expired"

    # A source with no date has no age, so a maximum age cannot rule it out.
    dated = passage.updated_at or passage.effective_at
    limits = [days for days in (passage.max_age_days, rules.max_age_days) if days is not None]
    if dated and limits and as_of - dated > timedelta(days=min(limits)):
        return "older than its maximum age"
    return ""

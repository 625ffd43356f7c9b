"""Whether an item may be shown to a caller."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from loadplan.core.access import Caller, Sensitivity, Trust
from loadplan.core.items import Evidence, Item, Kind, Passage
from loadplan.core.manifest import Omission, Reason
from loadplan.core.search import SourceStatus
from loadplan.policies.retrieval import RetrievalPolicy


@dataclass(frozen=True)
class Screened:
    items: list[Item]
    """Those that may be shown, in their order."""
    omissions: list[Omission]


def screen(
    items: Iterable[Item],
    caller: Caller,
    source_status: SourceStatus,
    as_of: datetime,
    rules: RetrievalPolicy,
) -> Screened:
    """Separate the items that may be shown from the rest."""
    screened = Screened([], [])
    for item in items:
        if omission := why_ineligible(item, caller, source_status, as_of, rules):
            screened.omissions.append(omission)
        else:
            screened.items.append(item)
    return screened


def why_ineligible(
    item: Item, caller: Caller, source_status: SourceStatus, as_of: datetime, rules: RetrievalPolicy
) -> Omission | None:
    """Return why the item may not be shown, or None if it may."""
    if denied := why_not_allowed(item, caller, source_status, rules):
        return Omission.of(item, Reason.NOT_ALLOWED, denied)
    if isinstance(item, Evidence) and (
        stale := _why_stale(item.passage, source_status, item.as_of or as_of, rules)
    ):
        return Omission.of(item, Reason.STALE, stale)
    return None


def why_not_allowed(
    item: Item, caller: Caller, source_status: SourceStatus, rules: RetrievalPolicy
) -> str:
    """Say why the caller may not read the item, whatever its dates."""
    if item.erased:
        return "erased"
    if not item.label.admits(caller, source_status.hidden):
        return "the caller may not read it, or what it was made from"
    if item.trust is Trust.UNKNOWN:
        return "its trust is unknown"

    if item.kind is not Kind.EVIDENCE or not isinstance(item, Evidence):
        return ""
    if item.passage.sensitivity is Sensitivity.SECRET:
        return "it is secret"
    if not rules.admits(item.passage):
        return "the policy does not allow its source type or its metadata"
    return ""


def _why_stale(
    passage: Passage, source_status: SourceStatus, as_of: datetime, rules: RetrievalPolicy
) -> str:
    if (passage.source_id, passage.version) in source_status.replaced and not passage.superseded:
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

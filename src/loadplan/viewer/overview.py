"""What the overview shows: usage over time, and the turns that went badly."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import partial

from loadplan.core.answer import Status
from loadplan.core.paging import every_row
from loadplan.core.values import Json
from loadplan.listings.feedback import list_feedback
from loadplan.listings.threads import load_items, statuses
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import EndedTurn, ThreadFilter, ThreadQueries
from loadplan.text.phrases import words_of

PERIODS = (1, 7, 30, 90)
"""In days. The first is plotted by the hour, and the others by the day."""

_MOST_LISTED = 20
_LATEST_TURNS = 2000
_MOST_PLACES = 10
_LONGEST_QUESTION = 200


def overview(stores: Stores, tenant: str, days: int, by_tenant: bool) -> Json:
    """Sum up a period. With no `days`, it is the shortest that holds all the activity."""
    reader, now = tenant or None, datetime.now(UTC)
    days = days or _period_with_everything(stores, reader, now)
    unit, count = ("hour", 24) if days == 1 else ("day", days)
    width = timedelta(hours=1) if unit == "hour" else timedelta(days=1)
    latest = now - (now - datetime.fromtimestamp(0, UTC)) % width
    starts = [latest - width * back for back in reversed(range(count))]

    groups = [unit, "model", *(["tenant"] if by_tenant else [])]
    rows = every_row(partial(stores.usage.totals, reader, starts[0], by=groups))
    in_period = ThreadFilter(tenant, since=starts[0].timestamp())
    feedback = list_feedback(stores, reader, bad=True, limit=_MOST_LISTED)
    return {
        "days": days,
        "periods": PERIODS,
        "starts": [int(start.timestamp()) for start in starts],
        "width": int(width.total_seconds()),
        "usage": [row.plain() for row in rows],
        "statuses": statuses(stores, ThreadFilter(tenant)),
        "unanswered": _unanswered(stores, in_period),
        "feedback": [each.plain() for each in feedback if each.at >= starts[0]],
        "tenants": ThreadQueries(stores).tenants(),
    }


def _period_with_everything(stores: Stores, reader: str | None, now: datetime) -> int:
    for days in PERIODS[:-1]:
        before = now - (timedelta(hours=23) if days == 1 else timedelta(days=days - 1))
        if not stores.usage.totals(reader, until=before, by=["hour"], limit=1):
            return days
    return PERIODS[-1]


def _unanswered(stores: Stores, wanted: ThreadFilter) -> list[Json]:
    """Count the latest `missing_evidence` turns by request, whatever its case and punctuation."""
    lacking = wanted._replace(ended=Status.MISSING_EVIDENCE.value)
    turns = ThreadQueries(stores).ended_turns(lacking, _LATEST_TURNS)
    requests = load_items(stores, [turn.request for turn in turns])

    alike: dict[str, list[EndedTurn]] = defaultdict(list)
    for turn in turns:
        if text := requests[turn.request].text[:_LONGEST_QUESTION]:
            alike[words_of(text)].append(turn)

    return [
        {
            "question": requests[same[0].request].text[:_LONGEST_QUESTION],
            "times": len(same),
            "latest": [(turn.thread, turn.seq) for turn in same[:_MOST_PLACES]],
        }
        for same in sorted(alike.values(), key=len, reverse=True)[:_MOST_LISTED]
    ]

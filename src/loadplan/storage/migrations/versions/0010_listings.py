"""Usage by the hour, feedback, who may decide a pause, and indexes for listing threads."""

import json
from collections import Counter, defaultdict
from itertools import groupby
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Float, Integer, Text, text

revision = "0010"
down_revision = "0009"

_COUNTS = (
    *("answered", "missing_evidence", "conflicting_evidence", "refused", "errors", "calls"),
    *("input_tokens", "output_tokens", "cached_tokens", "cache_write_tokens", "drift"),
)
_AMOUNTS = ("cost", "turn_seconds", "max_turn_seconds", "call_seconds", "max_call_seconds")
_THREAD_INDEXES = (["tenant"], ["status"], ["tenant", "status"], ["tenant", "owner"])

_EVENTS = """
    SELECT thread_id, tenant, owner, type, at, body
    FROM events JOIN threads ON threads.id = thread_id
    WHERE type IN ('spec_set', 'turn_started', 'decided', 'model_called', 'turn_ended', 'failed')
    ORDER BY thread_id, seq
"""


def upgrade() -> None:
    op.add_column("threads", Column("approvers", Text))
    op.drop_index("ix_threads_tenant")
    for columns in (*_THREAD_INDEXES, ["tenant", "owner", "status"]):
        op.create_index(f"ix_threads_{'_'.join(columns)}", "threads", [*columns, "updated_at"])
    waits = text("approvers IS NOT NULL")
    op.create_index(
        "ix_threads_approvers",
        "threads",
        ["tenant", "approvers", "updated_at"],
        sqlite_where=waits,
        postgresql_where=waits,
    )
    op.create_index("ix_actions_state", "actions", ["state"])

    op.create_table(
        "feedback",
        Column("thread_id", Text, primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("tenant", Text, nullable=False),
        Column("owner", Text, nullable=False),
        Column("score", Float, nullable=False),
        Column("request", Text, nullable=False),
        Column("reply", Text, nullable=False),
        Column("comment", Text, nullable=False),
        Column("at", Float, nullable=False, index=True),
    )
    op.create_index("ix_feedback_tenant", "feedback", ["tenant", "at"])
    op.create_index("ix_feedback_owner", "feedback", ["tenant", "owner", "at"])

    usage = op.create_table(
        "usage",
        Column("id", Text, primary_key=True),
        Column("tenant", Text, nullable=False),
        Column("owner", Text, nullable=False),
        Column("model", Text, nullable=False),
        Column("hour", Integer, nullable=False),
        *(Column(name, BigInteger, nullable=False) for name in _COUNTS),
        *(Column(name, Float, nullable=False) for name in _AMOUNTS),
    )
    op.create_index("ix_usage_key", "usage", ["tenant", "owner", "hour", "model"])
    op.create_index("ix_usage_owner", "usage", ["owner", "tenant"])
    op.bulk_insert(usage, _usage_so_far())


def _usage_so_far() -> list[dict[str, Any]]:
    """Count what the ledger already holds, as `storage/usage.py` counts a new event."""
    sums: dict[tuple[str, str, str, int], Counter[str]] = defaultdict(Counter)
    for _, rows in groupby(op.get_bind().execute(text(_EVENTS)), key=lambda row: row.thread_id):
        model, began = "", None
        for row in rows:
            event = json.loads(row.body)
            figures: dict[str, Any] = {}
            if row.type == "spec_set":
                model = event["model"]
            elif row.type in ("turn_started", "decided"):
                began = row.at
            elif row.type == "model_called":
                figures = event.get("usage") or {"input_tokens": event["tokens"]}
                figures |= {"calls": 1, "call_seconds": event.get("seconds", 0)}
                figures |= {"cost": event.get("cost", 0), "drift": event.get("drift") or 0}
            elif not row.thread_id.startswith("subagent:"):
                ended = {event.get("status"): 1, "turn_seconds": row.at - (began or row.at)}
                figures = {"errors": 1} if row.type == "failed" else ended

            for owner in (row.owner, "") if figures else ():
                total = sums[row.tenant, owner, event.get("model") or model, int(row.at // 3600)]
                total.update(figures)
                for name in ("turn_seconds", "call_seconds"):
                    total[f"max_{name}"] = max(total[f"max_{name}"], figures.get(name, 0))

    return [
        dict(zip(("tenant", "owner", "model", "hour"), key, strict=True), id=str(number))
        | {name: total[name] for name in (*_COUNTS, *_AMOUNTS)}
        for number, (key, total) in enumerate(sums.items())
    ]

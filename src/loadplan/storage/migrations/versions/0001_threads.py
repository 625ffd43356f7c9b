"""Threads, their ledger, their content and their actions."""

from alembic import op
from sqlalchemy import Column, Float, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "threads",
        Column("id", Text, primary_key=True),
        Column("tenant", Text, nullable=False, index=True),
        Column("owner", Text, nullable=False),
        Column("roles", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("app", Text, nullable=False),
        Column("opening", Text, nullable=False),
        Column("created_at", Float, nullable=False),
        Column("updated_at", Float, nullable=False, index=True),
    )
    op.create_table(
        "events",
        Column("thread_id", Text, primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("parent", Integer, nullable=False),
        Column("branch", Integer, nullable=False),
        Column("type", Text, nullable=False),
        Column("subject", Text, index=True),
        Column("at", Float, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_index("ix_events_type", "events", ["thread_id", "type", "seq"])
    op.create_table(
        "labels",
        Column("id", Text, primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "label_sources",
        Column("tenant", Text, primary_key=True),
        Column("source_id", Text, primary_key=True),
        Column("label_id", Text, primary_key=True),
    )
    op.create_table(
        "contents",
        Column("ref", Text, primary_key=True),
        Column("thread_id", Text, index=True),
        Column("label_id", Text, nullable=False, index=True),
        Column("body", Text),
    )
    op.create_table(
        "handles",
        Column("thread_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("ref", Text, nullable=False, index=True),
        Column("kind", Text, nullable=False),
    )
    op.create_table(
        "actions",
        Column("id", Text, primary_key=True),
        Column("thread_id", Text, nullable=False),
        Column("tool", Text, nullable=False),
        Column("fingerprint", Text, nullable=False),
        Column("call_ref", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("result_ref", Text),
        Column("claimed_at", Float, nullable=False),
    )
    op.create_index("ix_actions_fingerprint", "actions", ["thread_id", "fingerprint"])
    op.create_table(
        "withdrawals",
        Column("tenant", Text, primary_key=True),
        Column("source_id", Text, primary_key=True),
        Column("state", Text, nullable=False),
    )

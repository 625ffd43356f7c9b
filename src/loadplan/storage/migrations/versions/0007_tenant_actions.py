"""Actions belong to a tenant and a turn, and a thread knows when its last request came."""

from alembic import op
from sqlalchemy import Column, Float, Integer, Text

revision = "0007"
down_revision = "0006"

_TENANTS = """
    UPDATE actions SET tenant = (SELECT tenant FROM threads WHERE threads.id = actions.thread_id)
"""


def upgrade() -> None:
    op.add_column("actions", Column("tenant", Text))
    op.add_column("actions", Column("turn", Text))
    # Earlier releases did not record whether an action had a key, so theirs all may have.
    op.add_column("actions", Column("keyed", Integer, nullable=False, server_default="1"))
    op.execute(_TENANTS)
    op.create_index("ix_actions_tenant", "actions", ["tenant", "fingerprint"])

    op.add_column("threads", Column("requested_at", Float))

"""Sources that name their own successors."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "retirements",
        Column("tenant", Text, primary_key=True),
        Column("source_id", Text, primary_key=True),
        Column("successor", Text, primary_key=True),
    )

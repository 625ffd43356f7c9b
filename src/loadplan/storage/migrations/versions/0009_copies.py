"""The labels of what the app's code has copied into its state or its store."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "copies",
        Column("id", Text, primary_key=True),
        Column("thread_id", Text, index=True),
        Column("place", Text, nullable=False, index=True),
        Column("name", Text),
        Column("label_id", Text, nullable=False, index=True),
        Column("parts", Text, nullable=False),
        Column("merged", Integer, nullable=False),
        Column("erased", Integer, nullable=False),
    )

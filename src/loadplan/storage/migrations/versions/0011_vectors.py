"""A stored text may have a vector, by which memories and earlier threads are searched."""

from alembic import op
from sqlalchemy import Column, LargeBinary, Text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("contents", Column("embedder", Text))
    op.add_column("contents", Column("vector", LargeBinary))

"""Work that waits for a worker, and on PostgreSQL its queue and what searches the passages."""

from alembic import op
from sqlalchemy import Column, Float, Integer, LargeBinary, Text

revision = "0004"
down_revision = "0002"

_SEARCH = """
    CREATE TABLE passage_words (
        passage_id integer PRIMARY KEY REFERENCES passages ON DELETE CASCADE,
        words tsvector NOT NULL
    );
    CREATE INDEX ix_passage_words ON passage_words USING gin (words);

    CREATE TEXT SEARCH DICTIONARY loadplan (TEMPLATE = snowball, LANGUAGE = english);
    CREATE TEXT SEARCH CONFIGURATION loadplan (COPY = simple);
    ALTER TEXT SEARCH CONFIGURATION loadplan ALTER MAPPING FOR asciiword WITH loadplan;
"""


def upgrade() -> None:
    op.create_table(
        "turns",
        Column("id", Text, primary_key=True),
        Column("thread_id", Text, nullable=False, index=True),
        Column("body", Text),
        Column("tries", Integer, nullable=False),
        Column("error_code", Text),
        Column("error", Text),
        Column("queued_at", Float, nullable=False),
    )
    op.create_table(
        "embeddings",
        Column("id", Text, primary_key=True),
        Column("texts", Text, nullable=False),
        Column("vectors", LargeBinary),
        Column("queued_at", Float, nullable=False),
    )

    bind = op.get_bind()
    if bind.dialect.name == "postgresql":
        from procrastinate.schema import SchemaManager

        for script in (_SEARCH, SchemaManager.get_schema()):
            bind.exec_driver_sql(script.replace("%", "%%"))

"""Sources, their versions and passages, and what searches them."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, LargeBinary, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "corpus",
        Column("embedder", Text, primary_key=True),
    )
    op.create_table(
        "corpus_tenants",
        Column("tenant", Text, primary_key=True),
        Column("generation", Integer, nullable=False),
        Column("erasures", Integer, nullable=False),
    )
    op.create_table(
        "sources",
        Column("tenant", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("path", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("stamp", Text, nullable=False),
        Column("hash", Text),
        Column("content", Text),
        Column("latest", Integer),
        Column("guards", Text, nullable=False, server_default=""),
    )
    op.create_table(
        "versions",
        Column("id", Integer, primary_key=True),
        Column("tenant", Text, nullable=False),
        Column("source_id", Text, nullable=False),
        Column("version", Text, nullable=False),
        Column("restricted", Boolean, nullable=False),
        Column("barred", Boolean, nullable=False),
        Column("reliable", Boolean, nullable=False),
        Column("source_type", Text, nullable=False),
        Column("ingested_at", BigInteger, nullable=False),
        Column("dated_at", BigInteger),
        Column("valid_from", BigInteger, nullable=False),
        Column("lapses_at", BigInteger, nullable=False),
        Column("replaced_at", BigInteger, nullable=False),
        Column("fields", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_versions_source", "versions", ["tenant", "source_id", "version"], unique=True
    )
    op.create_table(
        "version_roles",
        Column("version_id", Integer, primary_key=True),
        Column("role", Text, primary_key=True),
    )
    op.create_table(
        "version_texts",
        Column("version_id", Integer, primary_key=True),
        Column("body_start", Integer, nullable=False),
        Column("text", Text, nullable=False),
        Column("parts", Text, nullable=False),
        Column("passages", Integer, nullable=False),
    )
    op.create_table(
        "version_images",
        Column("version_id", Integer, primary_key=True),
        Column("start", Integer, primary_key=True),
        Column("media_type", Text, nullable=False),
        Column("width", Integer, nullable=False),
        Column("height", Integer, nullable=False),
        Column("description", Text, nullable=False),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        "staged_passages",
        Column("embedder", Text, primary_key=True),
        Column("version_id", Integer, primary_key=True),
        Column("excerpts", Text, nullable=False),
        Column("vectors", LargeBinary, nullable=False),
    )
    op.create_table(
        "passages",
        Column("id", Integer, primary_key=True),
        Column("tenant", Text, nullable=False),
        Column("version_id", Integer, nullable=False, index=True),
        Column("words", Integer, nullable=False),
        Column("vector", LargeBinary, nullable=False),
        Column("excerpt", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_passages_tenant", "passages", ["tenant", "id"])
    op.create_table(
        "lineage",
        Column("tenant", Text, primary_key=True),
        Column("source_id", Text, primary_key=True),
        Column("supersedes", Text, primary_key=True),
        Column("since", BigInteger, nullable=False),
        Column("reliable", Boolean, nullable=False),
    )
    op.create_table(
        "superseded",
        Column("tenant", Text, primary_key=True),
        Column("source_id", Text, primary_key=True),
        Column("since", BigInteger, nullable=False),
        Column("successor", Text, nullable=False),
    )

    if op.get_bind().dialect.name == "sqlite":
        op.execute(
            "CREATE VIRTUAL TABLE passage_words USING fts5(words, columnsize=0, "
            "tokenize=\"porter unicode61 remove_diacritics 2 categories 'L* N* M* Co'\")"
        )
        op.execute("CREATE VIRTUAL TABLE passage_terms USING fts5vocab(passage_words, instance)")

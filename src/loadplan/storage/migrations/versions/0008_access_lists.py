"""Access lists take the place of the table of roles, and sources belong to collections.

Earlier releases stored an empty list of roles as no list, and both meant the whole tenant. They
kept `users`, `deny` and `requires` as plain metadata, which is made to restrict here.
"""

import json
from collections.abc import Iterator
from typing import Any

from alembic import op
from sqlalchemy import Column, Integer, Row, Text, text

revision = "0008"
down_revision = "0007"

_VERSIONS_AT_ONCE = 2000

_VERSIONS = text(
    "SELECT id, barred, fields FROM versions WHERE id > :after ORDER BY id LIMIT :most"
)
_SET_VERSION = text("UPDATE versions SET access = :access, fields = :fields WHERE id = :id")
_SET_SOURCES = """
    UPDATE sources SET access = (SELECT access FROM versions WHERE versions.id = sources.latest)
    WHERE latest IN (SELECT id FROM versions WHERE access != '{}')
"""
_EMPTY_ROLES = text("UPDATE sources SET guards = replace(guards, :empty, :none)")


def upgrade() -> None:
    op.add_column("versions", Column("access", Text, nullable=False, server_default="{}"))
    op.add_column("sources", Column("access", Text, nullable=False, server_default="{}"))
    op.add_column("sources", Column("collection", Text, nullable=False, server_default=""))
    op.add_column("sources", Column("generation", Integer, nullable=False, server_default="0"))
    op.create_index("ix_sources_generation", "sources", ["tenant", "generation"])
    op.create_table(
        "remembered_rules",
        Column("id", Text, primary_key=True),
        Column("number", Integer, nullable=False),
        Column("rules", Text, nullable=False),
    )

    bind = op.get_bind()
    for rows in _versions():
        if restricted := [each for each in map(_with_access, rows) if each["access"] != "{}"]:
            bind.execute(_SET_VERSION, restricted)
    op.execute(_SET_SOURCES)
    bind.execute(_EMPTY_ROLES, {"empty": '"roles":[]', "none": '"roles":null'})

    op.drop_table("version_roles")
    for column in ("restricted", "barred", "source_type"):
        op.drop_column("versions", column)

    if bind.dialect.name == "postgresql":
        op.execute('CREATE INDEX ix_sources_order ON sources (tenant, id COLLATE "C")')
        op.execute("DROP TABLE IF EXISTS passage_vectors")  # A second copy, for pgvector.


def _versions() -> Iterator[list[Row[Any]]]:
    after = 0
    while rows := list(
        op.get_bind().execute(_VERSIONS, {"after": after, "most": _VERSIONS_AT_ONCE})
    ):
        yield rows
        after = rows[-1].id


def _with_access(row: Row[Any]) -> dict[str, Any]:
    """Return a version's access, and its fields with the lists moved out of the metadata."""
    fields = json.loads(row.fields)
    metadata = fields.get("metadata", {})

    for key, value in list(metadata.items()):
        name, is_list = key.strip().lower(), isinstance(value, list) and bool(value)
        # Text such as "Requires: 440" stays text. Beside roles, users would add readers.
        if name == "deny" and not isinstance(value, bool | dict):
            denied = _names(value if isinstance(value, list) else str(value).split(","))
            fields["deny"] = sorted({*fields.get("deny", ()), *denied})
        elif name == "users" and is_list and "roles" not in fields:
            fields["users"] = _names(value)
        elif name == "requires" and is_list:
            groups = (_names(each if isinstance(each, list) else [each]) for each in value)
            fields["requires"] = sorted(groups)
        else:
            continue
        del metadata[key]

    lists = {n: fields[n] for n in ("roles", "users", "deny", "requires") if fields.get(n)}
    access = {"roles": []} if row.barred else lists
    return {"id": row.id, "access": _json(access), "fields": _json(fields)}


def _names(values: list[Any]) -> list[str]:
    # A list that was written as text, as some vector stores need, has brackets and quotes.
    return sorted({str(each).strip(" []\"'") for each in values} - {""})


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

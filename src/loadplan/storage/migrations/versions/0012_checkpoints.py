"""Moves a folder's checkpoints into its main database, where one log orders all of a run's writes.

The old file is deleted only once this has been committed, so the earlier release can go on after
an upgrade that failed.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import op

from loadplan.core.errors import StorageError
from loadplan.storage.database import driver
from loadplan.storage.sqlite import MOVED_MARK, OLD_CHECKPOINTS

revision = "0012"
down_revision = "0011"

# The tables of LangGraph's `SqliteSaver`. With a rowid, `writes` would be half as large again.
_TABLES = {
    "checkpoints": """(
        thread_id TEXT NOT NULL, checkpoint_ns TEXT NOT NULL DEFAULT '',
        checkpoint_id TEXT NOT NULL, parent_checkpoint_id TEXT,
        type TEXT, checkpoint BLOB, metadata BLOB,
        PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id))""",
    "writes": """(
        thread_id TEXT NOT NULL, checkpoint_ns TEXT NOT NULL DEFAULT '',
        checkpoint_id TEXT NOT NULL, task_id TEXT NOT NULL, task_path TEXT NOT NULL DEFAULT '',
        idx INTEGER NOT NULL, channel TEXT NOT NULL, type TEXT, value BLOB,
        PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx)) WITHOUT ROWID""",
}
_ONE_OF_OURS = "SELECT 1 FROM checkpoints WHERE type IN ('msgpack+zlib', 'msgpack+d1') LIMIT 1"


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name != "sqlite":
        return

    for table, columns in _TABLES.items():
        op.execute(f"CREATE TABLE {table} {columns}")

    path = Path(str(connection.engine.url.database)).with_name(OLD_CHECKPOINTS)
    has_threads = connection.exec_driver_sql("SELECT 1 FROM threads LIMIT 1").first()
    if not (has_threads and path.exists() and _claim(path)):
        return

    with closing(sqlite3.connect(path)) as old:
        for table in _TABLES:
            rows = old.execute(f"SELECT * FROM {table}")
            names = [name for name, *_ in rows.description]
            marks = ", ".join("?" * len(names))
            insert = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({marks})"
            driver(connection).executemany(insert, rows)
    path.with_name(MOVED_MARK).touch()


def _claim(path: Path) -> bool:
    """Say whether Loadplan wrote this file. An app's own saver may well have the same name.

    If so, bring its write-ahead log into it, which fails if another process has it open.
    """
    try:
        with closing(sqlite3.connect(path)) as old:
            has_table = old.execute("PRAGMA table_info(checkpoints)").fetchall()
            if not (has_table and old.execute(_ONE_OF_OURS).fetchall()):
                return False
            old.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.DatabaseError as error:
        raise StorageError(
            f"{path} cannot be upgraded: {error}. Stop any older Loadplan that is using it, or "
            "restore a backup."
        ) from error
    return True

"""Moves a folder's checkpoints into its main database, where one log orders all of a run's writes.

The old file is renamed first, and deleted once this has been committed.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import op

from loadplan.core.errors import StorageError
from loadplan.storage.database import driver
from loadplan.storage.sqlite import MOVED_CHECKPOINTS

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


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name != "sqlite":
        return

    for table, columns in _TABLES.items():
        op.execute(f"CREATE TABLE {table} {columns}")

    folder = Path(str(connection.engine.url.database)).parent
    # In a new workspace's folder, a file of that name is somebody else's.
    has_threads = connection.exec_driver_sql("SELECT 1 FROM threads LIMIT 1").first()
    if has_threads and (path := folder / "checkpoints.db").exists():
        _close_log(path)
        path.rename(folder / MOVED_CHECKPOINTS)

    if (folder / MOVED_CHECKPOINTS).exists():
        with closing(sqlite3.connect(folder / MOVED_CHECKPOINTS)) as old:
            present = {name for (name,) in old.execute("SELECT name FROM sqlite_master")}
            for table in present & _TABLES.keys():
                rows = old.execute(f"SELECT * FROM {table}")
                names = [name for name, *_ in rows.description]
                marks = ", ".join("?" * len(names))
                insert = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({marks})"
                driver(connection).executemany(insert, rows)


def _close_log(path: Path) -> None:
    """Bring a file's write-ahead log into it. That fails if another process has the file open."""
    try:
        with closing(sqlite3.connect(path)) as old:
            old.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.DatabaseError as error:
        raise StorageError(
            f"{path} cannot be upgraded: {error}. Stop any older Loadplan that is using it, or "
            "restore a backup."
        ) from error

"""Checks a workspace's files, and copies them while they are in use."""

import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from uuid import uuid4

from loadplan.core.errors import InputError
from loadplan.storage.corpus import integrity, lexical
from loadplan.storage.database import Database, storage_errors
from loadplan.storage.sqlite import BUSY_SECONDS, SqliteDatabase

_MAIN = "loadplan.db"
_DELETE_AT_END_OF_INPUT = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], True)"


def check(database: Database, *, repair: bool = False) -> list[str]:
    """Return what is wrong, each with its remedy. `repair` first rebuilds the text index."""
    _folder(database)
    if repair:
        with database.write() as connection:
            integrity.rebuild_text_index(connection)

    if damage := [problem for path in _files(_folder(database)) for problem in _damage(path)]:
        return damage

    with database.write() as connection:
        index_is_sound = lexical.is_sound(connection)

    # One snapshot, so that an ingest cannot change a table between the checks of two.
    with database.read() as connection:
        connection.exec_driver_sql("BEGIN")
        return list(integrity.problems(connection, index_is_sound))


def back_up(database: Database, target: Path) -> None:
    """Copy the workspace to a new folder, which appears only once it is whole."""
    target = target.expanduser()
    with storage_errors(target):
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise InputError(f"{target} already exists. Name a new or empty folder.")

        target.parent.mkdir(parents=True, exist_ok=True)
        with _scratch_folder(target.parent) as scratch:
            copy = Path(scratch, "workspace")
            copy.mkdir()
            for path in _files(_folder(database)):
                with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
                    # One snapshot, which stops no writer, and without the bytes of deleted rows.
                    connection.execute("VACUUM INTO ?", (str(copy / path.name),))
                shutil.copymode(path, copy / path.name)
            shutil.copymode(_folder(database), copy)
            copy.replace(target)


@contextmanager
def _scratch_folder(parent: Path) -> Iterator[Path]:
    """Another process deletes the folder once its input closes, which a kill of this one does."""
    folder = parent.absolute() / f".backup-{uuid4().hex[:8]}"
    command = [sys.executable, "-I", "-S", "-c", _DELETE_AT_END_OF_INPUT, str(folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True):
        folder.mkdir(mode=0o700)
        yield folder


def _folder(database: Database) -> Path:
    if not isinstance(database, SqliteDatabase):
        raise InputError(f"{database.location} is no folder. Use pg_amcheck and pg_dump on it.")
    return database.folder


def _files(folder: Path) -> list[Path]:
    """Return the database files in the order in which to copy them.

    Checkpoints refer to the main database, so in a copy that must be the later of the two.
    """
    return sorted(folder.glob("*.db"), key=lambda path: path.name == _MAIN)


def _damage(path: Path) -> Iterator[str]:
    try:
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        yield f"{path} is damaged: {' '.join(verdict.split())}. Restore a backup."

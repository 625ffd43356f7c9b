"""Looks after a workspace: checks it, copies it while it is in use, and deletes its threads."""

import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any
from uuid import uuid4

from pydantic import ValidationError
from sqlalchemy import Connection, Select, exists, func, select, update

from loadplan.core.documents import Excerpt, content_of
from loadplan.core.errors import InputError, ThreadBusyError
from loadplan.storage.corpus import lexical
from loadplan.storage.corpus.tables import passages, sources, version_texts, versions
from loadplan.storage.database import Database, storage_errors
from loadplan.storage.sqlite import BUSY_SECONDS, SqliteDatabase
from loadplan.storage.stores import Stores
from loadplan.storage.tables import withdrawals
from loadplan.storage.thread_queries import ThreadFilter, ThreadQueries

_MAIN = "loadplan.db"
_DELETE_AT_END_OF_INPUT = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], True)"

_RESTORE = "Restore a backup, or erase, restore and ingest the source again."
_REEMBED = "Ingest with --reembed to make its passages again."
_REPAIR = "Run check with --repair to build it again."

_LENGTH_TOLERANCE = 0.01

_THREADS_AT_ONCE = 500


def check(database: Database, *, repair: bool = False) -> list[str]:
    """Return what is wrong, each with its remedy. `repair` first rebuilds the text index."""
    _folder(database)
    if repair:
        with database.write() as connection:
            _rebuild_text_index(connection)

    if damage := [problem for path in _files(_folder(database)) for problem in _damage(path)]:
        return damage

    with database.write() as connection:
        index_is_sound = lexical.is_sound(connection)

    # One snapshot, so that an ingest cannot change a table between the checks of two.
    with database.read() as connection:
        connection.exec_driver_sql("BEGIN")
        return list(_problems(connection, index_is_sound))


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

    Memories refer to the main database, so in a copy that must be the later of the two.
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


def _problems(connection: Connection, index_is_sound: bool) -> Iterator[str]:
    """Say what is wrong, and what to do about it. The connection must see one snapshot."""
    named = select(versions.c.tenant, versions.c.source_id).distinct()
    count = select(func.count()).where(passages.c.version_id == versions.c.id).scalar_subquery()
    expected = select(version_texts.c.passages).where(version_texts.c.version_id == versions.c.id)
    erased = exists().where(
        withdrawals.c.tenant == versions.c.tenant,
        withdrawals.c.source_id == versions.c.source_id,
        withdrawals.c.state == "erased",
    )
    lost = ~exists().where(versions.c.id == sources.c.latest) & sources.c.latest.is_not(None)

    checks: dict[str, Select[*tuple[Any, ...]]] = {
        f"has lost its latest version. {_RESTORE}": select(*sources.c["tenant", "id"]).where(lost),
        f"has lost a version's text. {_RESTORE}": named.where(~expected.exists()),
        f"has lost passages. {_REEMBED}": named.where(count != expected.scalar_subquery()),
        "was erased, but still has text. Erase it again.": named.where(erased),
    }
    for fault, query in checks.items():
        yield from (_about(row[0], row[1], fault) for row in connection.execute(query))

    yield from dict.fromkeys(_damaged_texts(connection))
    if not (index_is_sound and lexical.agrees(connection, _indexed_words(connection))):
        yield f"The text index does not match the passages. {_REPAIR}"


def _rebuild_text_index(connection: Connection) -> None:
    lexical.recreate(connection)
    for passage_id, words in _indexed_words(connection):
        lexical.add(connection, [(passage_id, words)])
        connection.execute(update(passages).filter_by(id=passage_id).values(words=len(words)))


def _damaged_texts(connection: Connection) -> Iterator[str]:
    import numpy as np

    texts = (
        select(*versions.c["id", "tenant", "source_id"], version_texts.c.text, sources.c.content)
        .join(version_texts, version_texts.c.version_id == versions.c.id)
        .outerjoin(
            sources,
            (sources.c.tenant == versions.c.tenant)
            & (sources.c.id == versions.c.source_id)
            & (sources.c.latest == versions.c.id),
        )
    )
    size = connection.scalar(select(func.length(passages.c.vector)).limit(1))
    for row in connection.execute(texts):
        tenant, source_id, text = row.tenant, row.source_id, row.text
        if row.content not in (None, content_of(text)):
            yield _about(tenant, source_id, f"has a damaged text. {_RESTORE}")

        own = select(passages.c.excerpt, passages.c.vector).filter_by(version_id=row.id)
        for stored, packed in connection.execute(own):
            excerpt = _read(stored)
            if excerpt is None or not text.startswith(excerpt.text, excerpt.start):
                yield _about(
                    tenant, source_id, f"has a passage that is not in its text. {_REEMBED}"
                )

            vector = np.frombuffer(packed, dtype="<f2", count=len(packed) // 2).astype(np.float32)
            if len(packed) != size or not abs(np.linalg.norm(vector) - 1) < _LENGTH_TOLERANCE:
                yield _about(tenant, source_id, f"has a damaged vector. {_REEMBED}")


def _indexed_words(connection: Connection) -> Iterator[tuple[int, list[str]]]:
    in_order = select(passages.c.id, passages.c.excerpt).order_by(passages.c.id)
    for passage_id, stored in connection.execute(in_order):
        excerpt = _read(stored)
        yield passage_id, lexical.words(excerpt.searched) if excerpt else []


def _read(stored: str) -> Excerpt | None:
    try:
        return Excerpt.model_validate_json(stored)
    except ValidationError:
        return None


def _about(tenant: str, source_id: str, fault: str) -> str:
    return f'"{source_id}" of tenant "{tenant}" {fault}'


def delete_thread(stores: Stores, thread: str) -> None:
    if parent := stores.ledger.parent_of(thread):
        raise InputError(f'"{thread}" is a sub-agent\'s thread. Delete "{parent}" instead.')

    with stores.locks.hold(thread):
        _destroy(stores, thread)
    stores.scrub()


def delete_idle(stores: Stores, since: datetime, tenant: str | None) -> int:
    """Delete the threads that were last used before a time, and return how many they were."""
    deleted = 0
    wanted, place = ThreadFilter(tenant=tenant or ""), (since.timestamp(), "")
    for listed in ThreadQueries(stores).latest(wanted, _THREADS_AT_ONCE, place):
        with suppress(ThreadBusyError), stores.locks.hold(listed.thread.id, wait=0):
            # It may have been used since it was listed.
            thread = stores.threads.find(listed.thread.id)
            if thread and thread.updated_at <= since and thread.status != "queued":
                _destroy(stores, thread.id)
                deleted += 1

    stores.scrub()
    return deleted


def _destroy(stores: Stores, thread: str) -> None:
    # From the bottom up, so that a deletion that is cut short loses track of none.
    for each in [*reversed(stores.ledger.descendants(thread)), thread]:
        stores.checkpoints.delete_thread(each)
        stores.threads.delete(each)

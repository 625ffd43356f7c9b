"""The stores of one workspace, opened together."""

import re
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from loadplan.core.caching import clear_text_caches
from loadplan.core.errors import InputError, StorageError, how_to_add
from loadplan.storage.action_log import ActionLog
from loadplan.storage.contents import Contents
from loadplan.storage.copies import Copies
from loadplan.storage.corpus.corpus import Corpus
from loadplan.storage.database import Database
from loadplan.storage.fence import unfenced
from loadplan.storage.handles import Handles
from loadplan.storage.locks import Locks, folder_locks
from loadplan.storage.sqlite import SqliteDatabase
from loadplan.storage.threads import Threads
from loadplan.storage.usage import CountingLedger, UsageLog

if TYPE_CHECKING:
    from loadplan.storage.checkpoints import WorkspaceSaver
    from loadplan.storage.memories import SqliteMemories
    from loadplan.storage.postgres.savers import PostgresMemories

# A URL that went through `Path` has lost a slash. Neither it nor libpq's `host=... password=...`
# may name a folder, which would put the password on show.
_NO_FOLDER = re.compile(r"://|^postgres(?:ql)?:|(?:^|\s)(?:host|dbname|password)\s*=")


class Stores:
    database: Database
    locks: Locks

    def __init__(self, location: str | Path) -> None:
        """Open a folder or a `postgresql://` URL."""
        if _NO_FOLDER.search(str(location)):
            self._open_postgres(str(location))
        else:
            folder = Path(location).expanduser().absolute()
            self.database = SqliteDatabase(folder)
            self.locks = folder_locks(folder)
            self.corpus = Corpus(self.database)

        self.location = self.database.location
        """As it may be shown to a person: without a password."""
        self.contents = Contents(self.database)
        self.copies = Copies(self.database, self.contents)
        self.handles = Handles(self.database)
        self.usage = UsageLog(self.database)
        self.ledger = CountingLedger(self.database, self.usage)
        self.actions = ActionLog(self.database)
        self.threads = Threads(self.database)

    @cached_property
    def checkpoints(self) -> "WorkspaceSaver":
        # Reading a folder's ledger should not pay for importing LangGraph.
        from loadplan.storage.checkpoints import SqliteCheckpoints

        return SqliteCheckpoints(self.database, self.locks)

    @cached_property
    def store(self) -> "SqliteMemories | PostgresMemories":
        """LangGraph's Store. In a folder, its writes are no part of a `database.write`."""
        from loadplan.storage.memories import SqliteMemories

        return SqliteMemories(Path(self.location, "memories.db"))

    def scrub(self) -> None:
        """Clear deleted rows and cached texts away. A folder's files keep no deleted byte."""
        clear_text_caches()
        self.store.scrub()
        self.database.scrub()

    def close(self) -> None:
        self.locks.close()
        self.database.close()
        if isinstance(self.database, SqliteDatabase) and "store" in vars(self):
            vars(self).pop("store").close()

    @unfenced()
    def _open_postgres(self, url: str) -> None:
        if not url.startswith(("postgresql://", "postgres://")):
            raise InputError("A workspace is a folder, or a URL that starts with postgresql://.")
        if not (find_spec("procrastinate") and find_spec("langgraph.checkpoint.postgres")):
            raise StorageError(f"PostgreSQL needs the postgres extra. {how_to_add('postgres')}")

        from loadplan.storage.postgres.database import PostgresDatabase
        from loadplan.storage.postgres.embeddings import SharedEmbeddings
        from loadplan.storage.postgres.locks import PostgresLocks
        from loadplan.storage.postgres.savers import PostgresCheckpoints, PostgresMemories

        self.database = database = PostgresDatabase(url)
        self.locks = PostgresLocks(database)
        self.corpus = Corpus(database, SharedEmbeddings(database))
        self.checkpoints = saver = PostgresCheckpoints(database, self.locks)
        self.store = PostgresMemories(database)
        database.set_up(saver.setup, self.store.setup)

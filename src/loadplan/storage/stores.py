"""The stores of one workspace, opened together."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from loadplan.storage.claims import Claims
from loadplan.storage.contents import Contents
from loadplan.storage.corpus import Corpus
from loadplan.storage.database import Database
from loadplan.storage.handles import Handles
from loadplan.storage.ledger import Ledger
from loadplan.storage.locks import Locks
from loadplan.storage.threads import Threads

if TYPE_CHECKING:
    from loadplan.storage.checkpoints import Checkpoints
    from loadplan.storage.memories import SqliteMemories


class Stores:
    def __init__(self, folder: Path) -> None:
        self.location = str(folder)
        """As it may be shown to a person."""
        self.database = Database(folder)
        self.corpus = Corpus(self.database)
        self.contents = Contents(self.database)
        self.handles = Handles(self.database)
        self.ledger = Ledger(self.database)
        self.claims = Claims(self.database)
        self.threads = Threads(self.database)
        self.locks = Locks(folder / "locks")

    @cached_property
    def checkpoints(self) -> "Checkpoints":
        # Reading the ledger should not pay for importing LangGraph.
        from loadplan.storage.checkpoints import Checkpoints

        return Checkpoints(self.database.folder / "checkpoints.db")

    @cached_property
    def store(self) -> "SqliteMemories":
        """LangGraph's Store. Its writes are no part of a `database.write` transaction."""
        from loadplan.storage.memories import SqliteMemories

        return SqliteMemories(self.database.folder / "memories.db")

    def scrub(self) -> None:
        """Leave no deleted byte in any file."""
        self.checkpoints.scrub()
        self.store.scrub()
        self.database.scrub()

    def close(self) -> None:
        self.database.close()
        if "checkpoints" in vars(self):
            self.checkpoints.conn.close()
            del self.checkpoints
        if "store" in vars(self):
            self.store.conn.close()
            del self.store

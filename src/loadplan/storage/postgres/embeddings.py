"""Shares an ingest's embedding with the workers.

Only texts and vectors travel. The ingest stores the sources itself, in order, and embeds whatever
no worker has begun or finished, so it needs no fence and outlives the loss of every worker.
"""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import delete, insert, select, update

from loadplan.storage.postgres.database import PostgresDatabase
from loadplan.storage.postgres.queue import EMBED, Queue
from loadplan.storage.tables import embeddings

Vectors = NDArray[np.float32]

_FEWEST_PARTS = 4
_PATIENCE_SECONDS = 20
_POLL_SECONDS = 0.05
_ABANDONED_SECONDS = 3600


class SharedEmbeddings:
    def __init__(self, database: PostgresDatabase) -> None:
        self._database = database
        self._queue = Queue(database)

    def workers(self) -> int:
        """Return how many other processes would help."""
        return self._queue.workers()

    def make(
        self, embedder: str, parts: Sequence[list[str]], embed: Callable[[list[str]], Vectors]
    ) -> Iterator[tuple[list[str], Vectors]]:
        """Yield each part with its vectors, in any order."""
        if len(parts) < _FEWEST_PARTS or not self.workers():
            yield from ((part, embed(part)) for part in parts)
            return

        waiting = {uuid4().hex: part for part in parts}
        offered = list(waiting)
        jobs = self._offer(embedder, waiting)
        try:
            # Workers take from the front, and this process from the back.
            for key in reversed(offered):
                if self._queue.withdraw(jobs[key]):
                    part = waiting.pop(key)
                    yield part, embed(part)

            deadline = time.monotonic() + _PATIENCE_SECONDS
            for key, part in waiting.items():
                while not (packed := self._vectors(key)) and time.monotonic() < deadline:
                    time.sleep(_POLL_SECONDS)
                if packed:
                    yield part, np.frombuffer(packed, "<f4").reshape(len(part), -1)
                else:
                    yield part, embed(part)
        finally:
            abandoned = embeddings.c.queued_at < time.time() - _ABANDONED_SECONDS
            with self._database.write() as connection:
                connection.execute(
                    delete(embeddings).where(embeddings.c.id.in_(offered) | abandoned)
                )

    def serve(self, key: str, embed: Callable[[str, list[str]], Vectors]) -> None:
        """Embed one part for an ingest, unless that has gone on without it."""
        with self._database.read() as connection:
            asked = connection.scalar(select(embeddings.c.texts).filter_by(id=key))
        if asked is None:
            return

        vectors = embed(*json.loads(asked)).astype("<f4").tobytes()
        with self._database.write() as connection:
            connection.execute(update(embeddings).filter_by(id=key).values(vectors=vectors))

    def _offer(self, embedder: str, parts: dict[str, list[str]]) -> dict[str, int]:
        rows = [
            {"id": key, "texts": json.dumps([embedder, part]), "queued_at": time.time()}
            for key, part in parts.items()
        ]
        with self._database.write() as connection:
            connection.execute(insert(embeddings), rows)
            # Behind turns, for which somebody is waiting.
            return {key: self._queue.add(EMBED, EMBED, key, priority=-1) for key in parts}

    def _vectors(self, key: str) -> bytes:
        with self._database.read() as connection:
            return connection.scalar(select(embeddings.c.vectors).filter_by(id=key)) or b""

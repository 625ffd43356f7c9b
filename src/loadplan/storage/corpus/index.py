"""One tenant's passages in memory: a cache of the corpus, checked against it on every search."""

from collections.abc import Sequence
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Row, select

from loadplan.storage.corpus.lexical import Occurrences, TextIndex
from loadplan.storage.corpus.snapshot import View
from loadplan.storage.corpus.tables import passages, tenants
from loadplan.storage.corpus.vectors import Vectors

_ROWS_AT_ONCE = 8192


class Rankings(NamedTuple):
    """Passage ids, best first: one list from the dense search and one from BM25."""

    valid: Sequence[list[int]] = ()
    readable: Sequence[list[int]] = ()
    """The same searches with the stale passages let in. Empty if there are none."""
    stale: frozenset[int] = frozenset()
    """Which of those are stale."""


class Index:
    def __init__(self, tenant: str, words: TextIndex) -> None:
        self._tenant = tenant
        self._words = words
        self._lock = Lock()
        self._clear()

    def __len__(self) -> int:
        return len(self._ids)

    def search(
        self, connection: Connection, view: View, text: str, vector: NDArray[np.float32], depth: int
    ) -> Rankings:
        """Rank the view's valid passages, and again with its stale ones, if it has any."""
        with self._lock:
            self._catch_up(connection)
            readable = self._passages_of(view.version_ids(view.readable))
            valid = self._passages_of(view.version_ids(view.in_force))
            if not readable.any():
                return Rankings()

            postings = self._occurrences.of(connection, text)

            def rank(visible: NDArray[np.bool]) -> list[list[int]]:
                dense = self._vectors.nearest(vector, visible, depth)
                lexical = postings.best(self._lengths, visible, depth)
                return [self._ids[dense].tolist(), self._ids[lexical].tolist()]

            if np.array_equal(valid, readable):
                return Rankings(rank(valid))

            with_stale = rank(readable)
            ranked = np.array([each for ranking in with_stale for each in ranking], dtype=np.int64)
            stale = ranked[~valid[np.searchsorted(self._ids, ranked)]]
            return Rankings(rank(valid), with_stale, frozenset(stale.tolist()))

    def _clear(self) -> None:
        self._seen: Row[Any] | None = None
        self._vectors = Vectors()
        self._ids = self._version_ids = self._lengths = np.empty(0, dtype=np.int64)
        self._occurrences = Occurrences(self._tenant, self._ids, self._words)

    def _catch_up(self, connection: Connection) -> None:
        # Read before the passages: a change that slips in between is noticed by the next search.
        state = connection.execute(select(tenants).where(tenants.c.tenant == self._tenant)).first()
        if state == self._seen:
            return
        if self._seen is None or state is None or state.erasures != self._seen.erasures:
            self._clear()

        # If the loading below is interrupted, the next search starts afresh.
        self._seen = None

        last = int(self._ids[-1]) if len(self._ids) else 0
        added = (
            select(passages.c.id, passages.c.version_id, passages.c.words, passages.c.vector)
            .where(passages.c.tenant == self._tenant, passages.c.id > last)
            .order_by(passages.c.id)
        )
        parts = [np.stack([self._ids, self._version_ids, self._lengths])]
        for rows in connection.execute(added).partitions(_ROWS_AT_ONCE):
            *numbers, vectors = zip(*rows, strict=True)
            parts.append(np.array(numbers, dtype=np.int64))
            self._vectors.extend(vectors)

        self._ids, self._version_ids, self._lengths = np.concatenate(parts, axis=1)
        self._occurrences = Occurrences(self._tenant, self._ids, self._words)
        self._seen = state

    def _passages_of(self, version_ids: NDArray[np.int64]) -> NDArray[np.bool]:
        return np.isin(self._version_ids, version_ids, kind="table")

"""One tenant's passages in memory: a cache of the corpus, checked against it on every search."""

from collections.abc import Iterator, Sequence
from itertools import islice
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Row, select

from loadplan.core.access import Caller
from loadplan.core.search import Query
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.storage.corpus import visibility
from loadplan.storage.corpus.lexical import Occurrences, TextIndex
from loadplan.storage.corpus.tables import NEVER, expiry_age, micros, passages, tenants
from loadplan.storage.corpus.vectors import Vectors

_ROWS_AT_ONCE = 8192
_MOST_AUDIENCES = 8


class Rankings(NamedTuple):
    """Passage ids, best first: one list from the dense search and one from BM25."""

    valid: Sequence[list[int]] = ()
    readable: Sequence[list[int]] = ()
    """The same searches with the stale passages let in. Empty if there are none."""
    stale: frozenset[int] = frozenset()
    """Which of those are stale."""


class _Validity(NamedTuple):
    """For each passage, when it is valid for one audience: never, if they may not read it."""

    since: NDArray[np.int64]
    until: NDArray[np.int64]


class Index:
    def __init__(self, tenant: str, words: TextIndex) -> None:
        self._tenant = tenant
        self._words = words
        self._lock = Lock()
        self._clear()

    def __len__(self) -> int:
        return len(self._ids)

    def search(
        self,
        connection: Connection,
        query: Query,
        vector: NDArray[np.float32],
        policy: RetrievalPolicy,
        depth: int,
    ) -> Rankings:
        """Rank the valid passages, and again with the stale ones, if the caller can read any."""
        with self._lock:
            self._catch_up(connection)
            since, until = self._validity(connection, query.caller, policy)
            now = micros(query.as_of)
            readable = since != NEVER
            valid = (since <= now) & (now < until)
            if not readable.any():
                return Rankings()

            postings = self._occurrences.of(connection, query.text)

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
        self._audiences: dict[object, _Validity] = {}
        self._occurrences = Occurrences(self._ids, self._words)

    def _catch_up(self, connection: Connection) -> None:
        # Read before the passages: a change that slips in between is noticed by the next search.
        state = connection.execute(select(tenants).where(tenants.c.tenant == self._tenant)).first()
        if state == self._seen:
            return
        if self._seen is None or state is None or state.erasures != self._seen.erasures:
            self._clear()

        # If the loading below is interrupted, the next search starts afresh.
        self._seen = None
        self._audiences.clear()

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
        self._occurrences = Occurrences(self._ids, self._words)
        self._seen = state

    def _validity(
        self, connection: Connection, caller: Caller, policy: RetrievalPolicy
    ) -> _Validity:
        audience = (caller.roles, policy.source_types, policy.max_age_days, repr(policy.where))
        validity = self._audiences.pop(audience, None)
        if validity is None:
            validity = _Validity(*np.full((2, len(self._ids)), NEVER, dtype=np.int64))
            for rows in _readable(connection, caller, policy):
                self._fill(validity, rows, policy.max_age_days)

        self._audiences[audience] = validity
        if len(self._audiences) > _MOST_AUDIENCES:
            del self._audiences[next(iter(self._audiences))]
        return validity

    def _fill(
        self, validity: _Validity, rows: Sequence[Sequence[int]], max_age_days: float | None
    ) -> None:
        """Give the passages of these versions their versions' times."""
        version_ids, since, dated, *ends = np.array(list(zip(*rows, strict=True)), dtype=np.int64)
        if max_age_days is not None:
            ends.append(dated + expiry_age(max_age_days))

        # A version's passages lie together, and versions lie in order.
        firsts = np.searchsorted(self._version_ids, version_ids, side="left")
        counts = np.searchsorted(self._version_ids, version_ids, side="right") - firsts
        before = np.cumsum(counts) - counts
        places = np.repeat(firsts - before, counts) + np.arange(counts.sum())

        validity.since[places] = np.repeat(since, counts)
        validity.until[places] = np.repeat(np.min(ends, axis=0), counts)


def _readable(
    connection: Connection, caller: Caller, policy: RetrievalPolicy
) -> Iterator[Sequence[Sequence[int]]]:
    """Yield, some at a time, the versions that both the caller's access and the policy admit."""
    query = visibility.readable(caller, policy.source_types)
    if not policy.where:
        yield from connection.execute(query).partitions(_ROWS_AT_ONCE)
        return

    declared = visibility.with_passages(connection, query)
    admitted = (row for row, passage in declared if policy.admits(passage))
    while rows := list(islice(admitted, _ROWS_AT_ONCE)):
        yield rows

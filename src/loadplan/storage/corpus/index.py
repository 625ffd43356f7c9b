"""One tenant's passages in memory, searched by their vectors and by BM25.

It is a cache of the corpus, checked against it on every search. A database's own ranking counts
every row. BM25 is worked out here from the passages that the caller can see, so that a hidden
passage never moves a visible one.
"""

import math
from collections.abc import Sequence
from importlib.util import find_spec
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray
from sqlalchemy import Connection, Row, select

from loadplan.storage.corpus import lexical
from loadplan.storage.corpus.snapshot import View
from loadplan.storage.corpus.tables import passages, tenants

_Posting = tuple[NDArray[np.int32], NDArray[np.int32]]
"""The places of the passages that hold a term, and how often each does."""

_ROWS_AT_ONCE = 8192

_K1, _B = 1.2, 0.75
_COMMON_FROM = 1000
_MOST_REMEMBERED = 16_000_000
"""Both count passages. A remembered one takes eight bytes."""

# One growing index would briefly need its own size again, each time that it moved in memory.
_BLOCK = 65_536


class Rankings(NamedTuple):
    """Passage ids, best first: one list from the dense search and one from BM25."""

    valid: Sequence[list[int]] = ()
    readable: Sequence[list[int]] = ()
    """The same searches with the stale passages let in. Empty if there are none."""
    stale: frozenset[int] = frozenset()
    """Which of those are stale."""


class Index:
    def __init__(self, tenant: str) -> None:
        self._tenant = tenant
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
                by_words = _best(postings, self._lengths, visible, depth)
                return [self._ids[dense].tolist(), self._ids[by_words].tolist()]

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
        self._occurrences = _Occurrences(self._tenant, self._ids)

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
        self._occurrences = _Occurrences(self._tenant, self._ids)
        self._seen = state

    def _passages_of(self, version_ids: NDArray[np.int64]) -> NDArray[np.bool]:
        return np.isin(self._version_ids, version_ids, kind="table")


class _Occurrences:
    """Where terms occur among a tenant's passages, given by their ascending `ids`.

    A common term is slow to read and comes up in many questions, so the latest are remembered.
    """

    def __init__(self, tenant: str, ids: NDArray[np.int64]) -> None:
        self._tenant = tenant
        self._ids = ids
        self._remembered: LRUCache[str, _Posting] = LRUCache(
            _MOST_REMEMBERED, getsizeof=lambda posting: len(posting[0])
        )

    def of(self, connection: Connection, question: str) -> list[_Posting]:
        terms = lexical.terms(connection, question)
        return [self._posting(connection, term) for term in terms]

    def _posting(self, connection: Connection, term: str) -> _Posting:
        posting = self._remembered.get(term) or self._read(connection, term)
        if _COMMON_FROM <= len(posting[0]) <= _MOST_REMEMBERED:
            self._remembered[term] = posting
        return posting

    def _read(self, connection: Connection, term: str) -> _Posting:
        listed = lexical.occurrences(connection, self._tenant, term)
        occurrences = np.fromstring(listed or "", dtype=np.int64, sep=",")
        found, counts = np.unique(occurrences, return_counts=True)
        places = np.searchsorted(self._ids, found).clip(max=len(self._ids) - 1)
        ours = self._ids[places] == found
        return places[ours].astype(np.int32), counts[ours].astype(np.int32)


def _best(
    postings: Sequence[_Posting], lengths: NDArray[np.int64], visible: NDArray[np.bool], count: int
) -> list[int]:
    """Return the places of the best visible passages that hold any of the terms, by BM25."""
    total = int(visible.sum())
    if not total:
        return []
    mean_length = lengths.mean(where=visible)

    scores = np.zeros(len(lengths))
    for everywhere, all_counts in postings:
        seen = visible[everywhere]
        places, counts = everywhere[seen], all_counts[seen]
        rarity = math.log(1 + (total - len(places) + 0.5) / (len(places) + 0.5))
        damping = _K1 * (1 - _B + _B * lengths[places] / mean_length)
        scores[places] += rarity * counts * (_K1 + 1) / (counts + damping)

    matched = np.flatnonzero(scores)
    return [int(at) for at in matched[np.argsort(-scores[matched], kind="stable")[:count]]]


def pack(vector: NDArray[np.float32]) -> bytes:
    """Return a vector as it is stored. Half precision halves the memory at no cost in recall."""
    return vector.astype("<f2").tobytes()


class Vectors:
    """Vectors in the order in which they were added, for an exact search among some of them."""

    def __init__(self) -> None:
        self._blocks: list[_FaissBlock | _NumpyBlock] = []

    def extend(self, packed: Sequence[bytes]) -> None:
        vectors = np.frombuffer(b"".join(packed), dtype="<f2").reshape(len(packed), -1)
        if not self._blocks or len(self._blocks[-1]) + len(vectors) > _BLOCK:
            block = _FaissBlock if find_spec("faiss") else _NumpyBlock
            self._blocks.append(block(vectors.shape[1]))
        self._blocks[-1].add(vectors)

    def nearest(
        self, vector: NDArray[np.float32], visible: NDArray[np.bool], count: int
    ) -> list[int]:
        """Return the places of the nearest visible vectors, nearest first."""
        hits: list[tuple[float, int]] = []
        first = 0
        for block in self._blocks:
            scores, places = block.search(vector, visible[first : first + len(block)], count)
            found = zip(scores.tolist(), places.tolist(), strict=True)
            hits.extend((-score, first + place) for score, place in found if place >= 0)
            first += len(block)

        return [place for _, place in sorted(hits)[:count]]


class _FaissBlock:
    def __init__(self, size: int) -> None:
        import faiss

        self._index: Any = faiss.IndexScalarQuantizer(
            size, faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT
        )

    def __len__(self) -> int:
        return int(self._index.ntotal)

    def add(self, vectors: NDArray[np.float16]) -> None:
        self._index.add_sa_codes(vectors.view(np.uint8))

    def search(self, vector: NDArray[np.float32], visible: NDArray[np.bool], count: int) -> Any:
        import faiss

        bitmap = np.packbits(visible, bitorder="little")
        # FAISS's type hints leave out these forms of its Python wrappers.
        selector = faiss.IDSelectorBitmap(bitmap)  # type: ignore[call-arg, arg-type]
        among = faiss.SearchParameters(sel=selector)  # type: ignore[call-arg]
        scores, places = self._index.search(vector[np.newaxis], count, params=among)
        return scores[0], places[0]


class _NumpyBlock:
    """The slim install's. It finds the same vectors, with twice the memory."""

    def __init__(self, size: int) -> None:
        self._rows = np.empty((0, size), dtype=np.float32)

    def __len__(self) -> int:
        return len(self._rows)

    def add(self, vectors: NDArray[np.float16]) -> None:
        self._rows = np.concatenate([self._rows, vectors])

    def search(self, vector: NDArray[np.float32], visible: NDArray[np.bool], count: int) -> Any:
        places = np.flatnonzero(visible)
        scores = (self._rows @ vector)[places]
        best = np.argsort(-scores, kind="stable")[:count]
        return scores[best], places[best]

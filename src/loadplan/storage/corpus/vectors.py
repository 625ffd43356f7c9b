"""Exact nearest-neighbour search among the passages that a mask allows."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

# One growing index would briefly need its own size again, each time that it moved in memory.
_BLOCK = 65_536


def pack(vector: NDArray[np.float32]) -> bytes:
    """Return a vector as it is stored. Half precision halves the memory at no cost in recall."""
    return vector.astype("<f2").tobytes()


class Vectors:
    """Vectors in the order in which they were added."""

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

"""Exact nearest-neighbour search with FAISS, among the passages that a bitmap allows."""

from collections.abc import Sequence
from typing import Any

import faiss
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
        self._blocks: list[Any] = []

    def extend(self, packed: Sequence[bytes]) -> None:
        vectors = np.frombuffer(b"".join(packed), dtype="<f2").reshape(len(packed), -1)
        if not self._blocks or self._blocks[-1].ntotal + len(vectors) > _BLOCK:
            self._blocks.append(
                faiss.IndexScalarQuantizer(
                    vectors.shape[1], faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT
                )
            )
        self._blocks[-1].add_sa_codes(vectors.view(np.uint8))

    def nearest(
        self, vector: NDArray[np.float32], visible: NDArray[np.bool], count: int
    ) -> list[int]:
        """Return the places of the nearest visible vectors, nearest first."""
        hits: list[tuple[float, int]] = []
        first = 0
        for block in self._blocks:
            bitmap = np.packbits(visible[first : first + block.ntotal], bitorder="little")
            # FAISS's type hints leave out these forms of its Python wrappers.
            selector = faiss.IDSelectorBitmap(bitmap)  # type: ignore[call-arg, arg-type]
            among = faiss.SearchParameters(sel=selector)  # type: ignore[call-arg]
            scores, places = block.search(vector[np.newaxis], count, params=among)
            found = zip(scores[0].tolist(), places[0].tolist(), strict=True)
            hits.extend((-score, first + place) for score, place in found if place >= 0)
            first += block.ntotal

        return [place for _, place in sorted(hits)[:count]]

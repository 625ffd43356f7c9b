"""Embeds an ingest's texts in its own process. On PostgreSQL, a subclass uses the workers."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Vectors: TypeAlias = "NDArray[np.float32]"


class Embeddings:
    def workers(self) -> int:
        """Return how many other processes would help."""
        return 0

    def make(
        self, embedder: str, parts: Sequence[list[str]], embed: Callable[[list[str]], Vectors]
    ) -> Iterator[tuple[list[str], Vectors]]:
        """Yield each part with its vectors, in any order."""
        for part in parts:
            yield part, embed(part)

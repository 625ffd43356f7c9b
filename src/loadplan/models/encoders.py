"""The embedder and the reranker. Each is loaded on first use, once in a process."""

import os
from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from loadplan.models.runtimes import Kind, Runtime

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"

_opening = Lock()


class Embedder:
    def __init__(self, name: str) -> None:
        self.name = name

    @property
    def limit(self) -> int:
        """The most tokens of text that the model reads. It would ignore the rest."""
        return self._runtime().limit

    def token_starts(self, text: str) -> list[int]:
        """Return the offset at which each token of the text begins."""
        return self._runtime().token_starts(text)

    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """Return a vector of length one for each text."""
        import numpy as np

        if not texts:
            return np.empty((0, 0), dtype=np.float32)
        vectors = self._runtime().run(texts)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _runtime(self) -> "Runtime":
        return runtime_of("SentenceTransformer", self.name)


def rerank(question: str, passages: Sequence[str]) -> list[float]:
    """Return the cross-encoder's logit for each passage. Above zero is likely to be relevant."""
    if not passages:
        return []

    reranker = runtime_of("CrossEncoder", os.environ.get("LOADPLAN_RERANKER") or RERANKER)
    logits = reranker.run([(question, passage) for passage in passages])
    return [float(logit) for logit in logits[:, 0]]


def runtime_of(kind: "Kind", name: str) -> "Runtime":
    with _opening:
        return _open(kind, name)


@cache
def _open(kind: "Kind", name: str) -> "Runtime":
    if name.startswith("mistral:"):
        from loadplan.models.mistral_embedder import MistralEmbedder

        return MistralEmbedder(name.removeprefix("mistral:"))

    from loadplan.models.runtimes import open_runtime

    return open_runtime(kind, name)

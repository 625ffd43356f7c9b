"""The embedder and the reranker. Each is loaded on first use, once in a process."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Literal

from loadplan.policies.policy import Policy

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from loadplan.models.runtimes import Kind, Runtime

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
MULTILINGUAL_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MULTILINGUAL_RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"

Role = Literal["query", "document"]

_E5 = re.compile(r"\be5-(?:small|base|large)(?:-v2)?$")
_opening = Lock()
_remembered: ContextVar[dict[tuple[str, str], dict[str, float]] | None] = ContextVar(
    "scores", default=None
)


class Embedder:
    def __init__(self, name: str) -> None:
        self.name = name

    @property
    def limit(self) -> int:
        """The most tokens of text that the model reads. It would ignore the rest."""
        return self._runtime().limit - len(self.token_starts(self._prompt("document")))

    def token_starts(self, text: str) -> list[int]:
        """Return the offset at which each token of the text begins."""
        return self._runtime().token_starts(text)

    def knows(self, word: str) -> bool:
        """Say whether the word is common enough to be one token."""
        return len(self.token_starts(word)) == 1

    def embed(self, texts: Sequence[str], role: Role = "document") -> "NDArray[np.float32]":
        """Return a vector of length one for each text."""
        import numpy as np

        if not texts:
            return np.empty((0, 0), dtype=np.float32)
        vectors = self._runtime().run([self._prompt(role) + text for text in texts])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _prompt(self, role: Role) -> str:
        """Return what the model wants before a text. E5's publishers say so only in prose."""
        prompts = self._runtime().prompts
        if not any(prompts.values()) and _E5.search(self.name):
            prompts = {"query": "query: ", "passage": "passage: "}
        names = ("query",) if role == "query" else ("document", "passage", "corpus")
        return next(filter(None, map(prompts.get, names)), "")

    def _runtime(self) -> "Runtime":
        return runtime_of("SentenceTransformer", self.name)


def chosen_embedder(policy: Policy, stored: str) -> str:
    return policy.ingest.embedder or (
        MULTILINGUAL_EMBEDDER if policy.language == "multilingual" else stored
    )


def chosen_reranker(policy: Policy) -> str:
    default = MULTILINGUAL_RERANKER if policy.language == "multilingual" else RERANKER
    return policy.retrieval.reranker or os.environ.get("LOADPLAN_RERANKER") or default


def rerank(question: str, passages: Sequence[str], name: str = "") -> list[float]:
    """Return the cross-encoder's logit for each passage. Above zero is likely to be relevant."""
    if not passages:
        return []

    name = name or chosen_reranker(Policy())
    known = _remembered.get()
    scores = {} if known is None else known.setdefault((name, question), {})
    if new := [passage for passage in dict.fromkeys(passages) if passage not in scores]:
        logits = runtime_of("CrossEncoder", name).run([(question, passage) for passage in new])
        scores.update(zip(new, map(float, logits[:, 0]), strict=True))
    return [scores[passage] for passage in passages]


@contextmanager
def remembering_scores() -> Iterator[None]:
    """Score each question and passage once, for as long as this lasts."""
    token = _remembered.set({})
    try:
        yield
    finally:
        _remembered.reset(token)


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

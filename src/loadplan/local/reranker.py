"""The local reranker: a cross-encoder, which is loaded on first use."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from loadplan.models.encoders import runtime_of

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
MULTILINGUAL_RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"

_remembered: ContextVar[dict[tuple[str, str], dict[str, float]] | None] = ContextVar(
    "ratings", default=None
)


@dataclass(frozen=True)
class CrossEncoder:
    name: str = RERANKER

    def rate(self, question: str, passages: Sequence[str]) -> list[float]:
        known = _remembered.get()
        ratings = {} if known is None else known.setdefault((self.name, question), {})

        if new := [passage for passage in dict.fromkeys(passages) if passage not in ratings]:
            pairs = [(question, passage) for passage in new]
            logits = runtime_of("CrossEncoder", self.name).run(pairs)[:, 0]
            ratings.update(zip(new, (1 / (1 + math.exp(-each)) for each in logits), strict=True))
        return [ratings[passage] for passage in passages]


@contextmanager
def remembering_scores() -> Iterator[None]:
    """Rate each question and passage once, for as long as this lasts."""
    token = _remembered.set({})
    try:
        yield
    finally:
        _remembered.reset(token)

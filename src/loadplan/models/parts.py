"""What the steps ask of the small models, and how a reranker's ratings become scores."""

import math
from collections.abc import Sequence
from typing import Any, Literal, Protocol

from loadplan.core.errors import LoadplanError, ModelSetupError, OutageError
from loadplan.core.packet import Classifier, Judge, Model
from loadplan.core.search import Found, Reranker
from loadplan.policies.policy import Policy

Task = Literal["sentence", "tool"]

_LEAST_PROBABILITY = 1e-6


class Parts(Protocol):
    """Gives the steps the small models that a policy names. A profile may name other ones."""

    def reranker(self, policy: Policy) -> Reranker: ...

    def can_rerank(self, policy: Policy) -> bool:
        """Say whether there is a reranker. The slim install may have none."""

    def judge(self, policy: Policy) -> Judge: ...

    def chat_judge(self, model: Any) -> Model:
        """Return the chat model that `answer.judge` names or holds."""

    def classifier(self, task: Task) -> Classifier: ...

    def mark_conflicts(self, found: Found, policy: Policy) -> Found:
        """Mark the passages that give rival answers, and drop those that the policy overrules."""

    def language_notes(self, question: str, policy: Policy, embedder: str) -> tuple[str, ...]:
        """Return what the operator should change if the models do not read this language."""


def rerank(reranker: Reranker, question: str, passages: Sequence[str]) -> list[float]:
    """Return each passage's score: the log-odds that it is relevant."""
    if not passages:
        return []

    name = type(reranker).__name__
    try:
        ratings = [float(each) for each in reranker.rate(question, passages)]
    except LoadplanError:
        raise
    except Exception as error:
        raise OutageError(
            f"The reranker {name} failed ({type(error).__name__}). Resume the thread to try again."
        ) from error

    if len(ratings) != len(passages) or not all(0 <= each <= 1 for each in ratings):
        raise ModelSetupError(
            f"{name}.rate must return a number from 0 to 1 for each passage. "
            "Pass a cross-encoder's logits through a sigmoid."
        )
    return [_log_odds(each) for each in ratings]


def _log_odds(probability: float) -> float:
    return math.log(max(probability, _LEAST_PROBABILITY) / max(1 - probability, _LEAST_PROBABILITY))

"""Ranks the tools of a large catalog for a request, by meaning and by words."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from loadplan.core.search import LONGEST_QUESTION
from loadplan.core.values import leaves_and_keys
from loadplan.models.encoders import Embedder
from loadplan.text.terms import rarities, terms
from loadplan.tools.action import Action

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_WORDS_WEIGHT = 0.15
"""What the best match by words gains, beside a cosine."""


class ToolRanker:
    def __init__(self, actions: Sequence[Action], embedder: Embedder) -> None:
        self._actions = actions
        self._embedder = embedder

    def rank(self, query: str, allowed: Sequence[Action]) -> list[Action]:
        """Return the allowed tools, best first."""
        query = query[:LONGEST_QUESTION]
        meaning = self._vectors @ self._embedder.embed([query])[0]

        wanted = terms(query)
        words = [sum(self._rarity[term] for term in sorted(wanted & held)) for held in self._terms]
        best = max(words) or 1

        scores = {
            action.name: cosine + _WORDS_WEIGHT * shared / best
            for action, cosine, shared in zip(self._actions, meaning, words, strict=True)
        }
        return sorted(allowed, key=lambda action: -scores[action.name])

    @cached_property
    def _vectors(self) -> "NDArray[np.float32]":
        # The details find a tool by its arguments. Alone, they would drown what it is for.
        brief = self._embedder.embed([_summary(action) for action in self._actions])
        detailed = self._embedder.embed([_full_description(action) for action in self._actions])
        return (brief + detailed) / 2

    @cached_property
    def _terms(self) -> list[frozenset[str]]:
        return [terms(_full_description(action)) for action in self._actions]

    @cached_property
    def _rarity(self) -> dict[str, float]:
        return rarities(map(_full_description, self._actions))


def _summary(action: Action) -> str:
    arguments = ", ".join(map(_spaced, action.arguments))
    return f"{_spaced(action.name)}: {action.tool.description} {arguments}"


def _full_description(action: Action) -> str:
    details = [
        text for key, text in leaves_and_keys(action.arguments) if key in ("description", "enum")
    ]
    return " ".join([_summary(action), *details])


def _spaced(name: str) -> str:
    return re.sub(r"[_-]+|(?<=[a-z])(?=[A-Z])", " ", name)

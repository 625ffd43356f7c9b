"""Chooses the tools to offer. A large catalog is ranked by meaning and by words."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from loadplan.blocking import compute
from loadplan.context.agent import Agent
from loadplan.context.run import Run
from loadplan.core.items import Kind
from loadplan.core.search import LONGEST_QUESTION
from loadplan.core.values import leaves_and_keys
from loadplan.models.encoders import Embedder, embedder_of
from loadplan.text.terms import rarities, terms
from loadplan.tools.action import Action
from loadplan.tools.builtin import DOCUMENT_TOOLS, FIND, PAST, PLAN, RECALL, REMEMBER, SEARCH
from loadplan.tools.catalog import Catalog

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_WORDS_WEIGHT = 0.15
"""What the best match by words gains, beside a cosine."""
_FEWEST_TERMS = 4
"""A shorter request, such as "yes, do it", is searched together with the one before."""


_RANKERS: "WeakKeyDictionary[Catalog, ToolRanker]" = WeakKeyDictionary()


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


def ranker_of(agent: Agent) -> ToolRanker:
    """Return the ranker of an agent's tools, which embeds them once."""
    if agent.catalog not in _RANKERS:
        embedder = embedder_of(agent.stores.corpus, checked=False)
        _RANKERS[agent.catalog] = ToolRanker(agent.catalog.own, embedder)
    return _RANKERS[agent.catalog]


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


async def tools_to_offer(run: Run) -> list[Action]:
    agent = run.agent
    if not agent.model.takes_tools or "gate" in agent.absent_nodes:
        return []
    run.record_servers()

    own = agent.catalog.allowed(run.caller)
    tools = []
    if len(own) > run.policy.tools.max_shown:
        own = await _picked(run, own)
        tools.append(FIND)
    if own or run.state.request.compacted or any(item.spans is not None for item in run.history):
        tools.append(RECALL)
    if run.policy.tools.plan:
        tools.append(PLAN)
    if run.policy.retrieval.search_tool and agent.search.available(run.caller.tenant):
        tools.append(SEARCH)
        if agent.stores.corpus.has_documents(run.caller.tenant):
            tools += [each for each in DOCUMENT_TOOLS if agent.catalog.get(each.name) is each]
    if run.policy.memory.enabled:
        tools += [REMEMBER, PAST]
    # A small model favours the last tools, and the app's are the ones that change.
    return [*tools, *own]


async def _picked(run: Run, allowed: list[Action]) -> list[Action]:
    most = run.policy.tools.max_shown
    if not run.state.offer.ranked_tools:
        ranked = await compute(ranker_of(run.agent).rank, _request(run), allowed)
        run.state.offer.ranked_tools = [action.name for action in ranked[:most]]

    # A long thread's tools in use must leave room for the best matches of a new request.
    best = run.state.offer.ranked_tools[: max(most // 4, 1)]
    names = {action.name for action in allowed}
    wanted = dict.fromkeys(
        [
            *run.state.offer.found_tools,
            *best,
            *run.state.offer.used_tools,
            *run.state.offer.ranked_tools,
        ]
    )
    shown = [name for name in wanted if name in names][:most]

    # In the catalog's order, so that the same tools give the same prefix.
    return [action for action in allowed if action.name in shown]


def _request(run: Run) -> str:
    said = [item.text for item in run.history if item.kind is Kind.REQUEST]
    return said[-1] if len(terms(said[-1])) >= _FEWEST_TERMS else "\n".join(reversed(said[-2:]))

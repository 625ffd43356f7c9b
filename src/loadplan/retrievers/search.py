"""A search: split the question into needs, follow a trail for each, and merge what they find."""

import math
from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING, Self

from loadplan.assembly.needs import LEAST_SCORE, Need, needs_of
from loadplan.core.items import Item
from loadplan.core.search import LONGEST_QUESTION, Displaced, Found, Query
from loadplan.core.values import storable
from loadplan.policies.policy import Policy
from loadplan.retrievers import external
from loadplan.retrievers.shelf import Shelf
from loadplan.retrievers.trail import Trail
from loadplan.retrievers.worth import Candidate
from loadplan.storage.corpus.corpus import Corpus

if TYPE_CHECKING:
    from langchain_core.retrievers import BaseRetriever

_LEAST_BUDGET = 4
_MOST_THAT_SPEAK_OF_A_DATE = 3
_FOR_ANOTHER_SIDE = 0.3

# Where even the best score is low, only the strongest few passages are worth showing.
_DOUBTFUL_SCORE = -1.5
_LOGITS_OF_DOUBT = 1.5
_LEAST_HOPE = 0.2


class Search:
    def __init__(
        self, corpus: Corpus, policy: Policy, retrievers: Sequence["BaseRetriever"] = ()
    ) -> None:
        self._corpus = corpus
        self._rules = policy.retrieval
        self._retrievers = tuple(retrievers)

    def under(self, policy: Policy) -> Self:
        """Return the same search with another policy's rules."""
        other = copy(self)
        other._rules = policy.retrieval
        return other

    def available(self, tenant: str) -> bool:
        return bool(self._retrievers) or self._corpus.has_documents(tenant)

    def find(self, query: Query) -> Found:
        """Return the best evidence that the caller may read and that is valid at its date."""
        query = query.but(text=storable(query.text[:LONGEST_QUESTION].rstrip()))
        if not query.text:
            return Found()

        rules = self._rules.but(read_dates=False) if query.date_given else self._rules
        needs = needs_of(query.text, rules, query.as_of, query.context)
        budget = max(rules.candidates // len(needs), min(rules.candidates, _LEAST_BUDGET))
        whole = f"{query.context} {query.text}".strip()
        theirs = [item for each in self._retrievers for item in external.ask(each, whole)]

        items: list[Item] = []
        displaced: list[Displaced] = []
        for need in needs:
            found = self._for_need(need, query, theirs, budget)
            items += found.items if len(needs) > 1 else [i.but(needs=()) for i in found.items]
            displaced += found.displaced

        merged = _merged(items)
        shown = {(item.cited.source_id, item.cited.version) for item in merged}
        stale = {(each.source_id, each.version): each for each in displaced}
        return Found(
            items=tuple(merged),
            displaced=tuple(each for version, each in stale.items() if version not in shown),
        )

    def _for_need(self, need: Need, query: Query, theirs: Sequence[Item], budget: int) -> Found:
        present = Shelf(self._corpus, query.but(text=need.query), self._rules)
        shelf = present
        if need.date:
            shelf = Shelf(self._corpus, present.query.but(as_of=need.date.moment), self._rules)

        given = _distinct([i for i, ok in zip(theirs, shelf.eligible(theirs), strict=True) if ok])
        about_then = _about_then(need, shelf, present)

        # A version does not state the year that it was in force, so the year would only mislead.
        by_version = need.date is not None and bool(shelf.stale) and not about_then
        question = need.undated if by_version else need.query
        candidates = Trail(shelf, question, budget).walk([*given, *about_then])[:budget]

        newer = {(item.cited.source_id, item.cited.version) for item in about_then}
        items = []
        for item in _as_items(candidates, need):
            version = (item.cited.source_id, item.cited.version)
            if version in newer:
                items.append(item)
            elif all(source_id != version[0] for source_id, _ in newer):
                has_time = shelf.stale or item.cited.effective_at or item.cited.expires_at
                items.append(item.but(as_of=need.date.moment) if need.date and has_time else item)
        return Found(items=tuple(items), displaced=tuple(shelf.displaced()))


def _about_then(need: Need, then: Shelf, present: Shelf) -> list[Item]:
    """Return today's passages that tell of the year asked about, as a history or a report does."""
    if need.date is None or not then.stale:
        return []

    def is_a_later_rule(item: Item) -> bool:
        passage = item.cited
        earlier = passage.effective_at and then.best_of([passage.source_id])
        return bool(passage.supersedes or earlier)

    year = str(need.date.moment.year)
    telling = [item for item in then.fetch(then.stale).values() if year in item.text]
    current = [item for item, ok in zip(telling, present.eligible(telling), strict=True) if ok]
    return [item for item in current if not is_a_later_rule(item)][:_MOST_THAT_SPEAK_OF_A_DATE]


def _as_items(candidates: Sequence[Candidate], need: Need) -> list[Item]:
    best = max((each.score for each in candidates), default=0)
    hope = max(_LEAST_HOPE, 1 / (1 + math.exp((_DOUBTFUL_SCORE - best) / _LOGITS_OF_DOUBT)))
    links = [each.led_by for each in candidates if each.led_by]

    items = []
    for each in candidates:
        serves = not need.marks or not need.marks.isdisjoint(each.terms)
        worth = each.worth * (1 if serves or each.led_by else _FOR_ANOTHER_SIDE)
        cues = {link.cue for link in links if link.parent is each and link.cue}
        items.append(
            each.item.but(
                score=each.score,
                worth=round(worth ** (1 / hope), 4),
                via=each.led_by.via if each.led_by else each.via,
                cues=tuple(sorted((start + each.shift, end + each.shift) for start, end in cues)),
                needs=(need.span,)
                if serves and (each.asked_about or each.score >= LEAST_SCORE)
                else (),
            )
        )
    return items


def _merged(items: Sequence[Item]) -> list[Item]:
    """Return each passage once, best first, with all the needs that it serves."""
    merged: dict[object, Item] = {}
    for item in sorted(items, key=lambda item: -(item.worth or 0)):
        if (better := merged.setdefault(_identity(item), item)) is not item:
            merged[_identity(item)] = better.but(
                needs=tuple(sorted({*better.needs, *item.needs})),
                score=max(better.score or 0, item.score or 0),
            )
    return list(merged.values())


def _distinct(items: Sequence[Item]) -> list[Item]:
    return list({_identity(item): item for item in items}.values())


def _identity(item: Item) -> object:
    return item.cited.source_id, item.cited.version, item.text, item.label

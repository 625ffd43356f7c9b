"""Splits a question into sub-queries, searches for each, and merges the results."""

import math
from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING, Self

from loadplan.assembly.query_parser import LEAST_SCORE, SubQuery, parse_query
from loadplan.core.items import Item
from loadplan.core.search import LONGEST_QUESTION, Displaced, Found, Query
from loadplan.core.values import storable
from loadplan.policies.policy import Policy
from loadplan.retrievers.filtered_corpus import FilteredCorpus
from loadplan.retrievers.langchain_adapters import evidence_from
from loadplan.retrievers.multihop import MultiHopSearch
from loadplan.retrievers.scoring import Candidate
from loadplan.storage.corpus.corpus import Corpus

if TYPE_CHECKING:
    from langchain_core.retrievers import BaseRetriever

_LEAST_BUDGET = 4
_MAX_PASSAGES_ON_DATE = 3
_FOR_ANOTHER_SIDE = 0.3

# Where even the best score is low, only the strongest few passages are worth showing.
_DOUBTFUL_SCORE = -1.5
_LOGITS_OF_DOUBT = 1.5
_MIN_CONFIDENCE = 0.2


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

    async def retrieve_external(self, query: Query) -> list[Item]:
        """Return all that the app's own retrievers find, whoever may read it."""
        text = storable(query.text[:LONGEST_QUESTION].rstrip())
        whole = f"{query.context} {text}".strip()
        retrievers = self._retrievers if text else ()
        return [item for each in retrievers for item in await evidence_from(each, whole)]

    def find(self, query: Query, external: Sequence[Item] = ()) -> Found:
        """Return the best evidence that the caller may read and that is valid at its date."""
        query = query.replace(text=storable(query.text[:LONGEST_QUESTION].rstrip()))
        if not query.text:
            return Found()

        rules = self._rules.replace(read_dates=False) if query.date_given else self._rules
        sub_queries = parse_query(query.text, rules, query.as_of, query.context)
        budget = max(rules.candidates // len(sub_queries), min(rules.candidates, _LEAST_BUDGET))

        items: list[Item] = []
        displaced: list[Displaced] = []
        for sub_query in sub_queries:
            found = self._search(sub_query, query, external, budget)
            items += (
                found.items if len(sub_queries) > 1 else [i.replace(needs=()) for i in found.items]
            )
            displaced += found.displaced

        merged = _merged(items)
        shown = {(item.cited.source_id, item.cited.version) for item in merged}
        stale = {(each.source_id, each.version): each for each in displaced}
        return Found(
            items=tuple(merged),
            displaced=tuple(each for version, each in stale.items() if version not in shown),
        )

    def _search(
        self, sub_query: SubQuery, query: Query, external: Sequence[Item], budget: int
    ) -> Found:
        present = FilteredCorpus(self._corpus, query.replace(text=sub_query.query), self._rules)
        view = present
        if sub_query.date:
            view = FilteredCorpus(
                self._corpus, present.query.replace(as_of=sub_query.date.moment), self._rules
            )

        given = _distinct(
            [i for i, ok in zip(external, view.eligible(external), strict=True) if ok]
        )
        on_date = _current_passages_on_date(sub_query, view, present)

        # A version does not state the year that it was in force, so the year would only mislead.
        by_version = sub_query.date is not None and bool(view.stale) and not on_date
        question = sub_query.undated if by_version else sub_query.query
        candidates = MultiHopSearch(view, question, budget).run([*given, *on_date])[:budget]

        newer = {(item.cited.source_id, item.cited.version) for item in on_date}
        items = []
        for item in _as_items(candidates, sub_query):
            version = (item.cited.source_id, item.cited.version)
            if version in newer:
                items.append(item)
            elif all(source_id != version[0] for source_id, _ in newer):
                has_time = view.stale or item.cited.effective_at or item.cited.expires_at
                items.append(
                    item.replace(as_of=sub_query.date.moment)
                    if sub_query.date and has_time
                    else item
                )
        return Found(items=tuple(items), displaced=tuple(view.displaced()))


def _current_passages_on_date(
    sub_query: SubQuery, then: FilteredCorpus, present: FilteredCorpus
) -> list[Item]:
    """Return today's passages that mention the year asked about, as a history or a report does."""
    if sub_query.date is None or not then.stale:
        return []

    def is_a_later_rule(item: Item) -> bool:
        passage = item.cited
        earlier = passage.effective_at and then.best_of([passage.source_id])
        return bool(passage.supersedes or earlier)

    year = str(sub_query.date.moment.year)
    mentioning = [item for item in then.fetch(then.stale).values() if year in item.text]
    current = [
        item for item, ok in zip(mentioning, present.eligible(mentioning), strict=True) if ok
    ]
    return [item for item in current if not is_a_later_rule(item)][:_MAX_PASSAGES_ON_DATE]


def _as_items(candidates: Sequence[Candidate], sub_query: SubQuery) -> list[Item]:
    best = max((each.score for each in candidates), default=0)
    confidence = max(
        _MIN_CONFIDENCE, 1 / (1 + math.exp((_DOUBTFUL_SCORE - best) / _LOGITS_OF_DOUBT))
    )
    links = [each.led_by for each in candidates if each.led_by]

    items = []
    for each in candidates:
        serves = not sub_query.distinct_terms or not sub_query.distinct_terms.isdisjoint(each.terms)
        worth = each.worth * (1 if serves or each.led_by else _FOR_ANOTHER_SIDE)
        cues = {link.cue for link in links if link.parent is each and link.cue}
        items.append(
            each.item.replace(
                score=each.score,
                worth=round(worth ** (1 / confidence), 4),
                via=each.led_by.via if each.led_by else each.via,
                cues=tuple(sorted((start + each.shift, end + each.shift) for start, end in cues)),
                needs=(sub_query.span,)
                if serves and (each.asked_about or each.score >= LEAST_SCORE)
                else (),
            )
        )
    return items


def _merged(items: Sequence[Item]) -> list[Item]:
    """Return each passage once, best first, with all the sub-queries that it serves."""
    merged: dict[object, Item] = {}
    for item in sorted(items, key=lambda item: -(item.worth or 0)):
        if (better := merged.setdefault(_identity(item), item)) is not item:
            merged[_identity(item)] = better.replace(
                needs=tuple(sorted({*better.needs, *item.needs})),
                score=max(better.score or 0, item.score or 0),
            )
    return list(merged.values())


def _distinct(items: Sequence[Item]) -> list[Item]:
    return list({_identity(item): item for item in items}.values())


def _identity(item: Item) -> object:
    return item.cited.source_id, item.cited.version, item.text, item.label

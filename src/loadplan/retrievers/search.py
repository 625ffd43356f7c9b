"""Splits a question into sub-queries, searches for each, and merges the results."""

import logging
import math
from collections.abc import Callable, Sequence
from copy import copy
from typing import TYPE_CHECKING, Self

from loadplan.core.access import Caller
from loadplan.core.errors import InputError, did_you_mean
from loadplan.core.filters import Where, keys_of
from loadplan.core.items import Evidence
from loadplan.core.search import LEAST_SCORE, LONGEST_QUESTION, Displaced, Found, Need, Query
from loadplan.core.values import storable
from loadplan.models.parts import Parts
from loadplan.policies.policy import Policy
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.retrievers import outlines
from loadplan.retrievers.document_tools import DocumentTools
from loadplan.retrievers.filtered_corpus import FilteredCorpus
from loadplan.retrievers.langchain_adapters import evidence_from
from loadplan.retrievers.multihop import MultiHopSearch
from loadplan.retrievers.query_parser import SubQuery, parse_query
from loadplan.retrievers.scoring import Candidate
from loadplan.storage.corpus.corpus import Corpus
from loadplan.text.terms import terms

if TYPE_CHECKING:
    from langchain_core.retrievers import BaseRetriever

_LEAST_BUDGET = 4
_MAX_PASSAGES_ON_DATE = 3
_FOR_ANOTHER_SIDE = 0.3
_FALL = 0.97
_ROOM_FOR_JOINING = 12
"""Passages that are joined to a neighbour no longer count towards the number that is wanted."""

# Where even the best score is low, only the strongest few passages are worth showing.
_DOUBTFUL_SCORE = -1.5
_LOGITS_OF_DOUBT = 1.5
_MIN_CONFIDENCE = 0.2


class Search:
    def __init__(
        self,
        corpus: Corpus,
        policy: Policy,
        parts: Parts,
        retrievers: Sequence["BaseRetriever"] = (),
    ) -> None:
        self.parts = parts
        self._corpus = corpus
        self._policy = policy
        self._retrievers = tuple(retrievers)

    def under(self, policy: Policy) -> Self:
        """Return the same search with another policy's rules."""
        other = copy(self)
        other._policy = policy
        return other

    def also_searching(self, retrievers: Sequence["BaseRetriever"]) -> Self:
        other = copy(self)
        other._retrievers = (*self._retrievers, *retrievers)
        return other

    @property
    def has_retrievers(self) -> bool:
        return bool(self._retrievers)

    def available(self, tenant: str) -> bool:
        return bool(self._retrievers) or self._corpus.has_documents(tenant)

    def check_keys(self, caller: Caller, where: Where) -> None:
        """Refuse a filter on a key that no source of the caller's has, which would find nothing."""
        if not where or self._retrievers:
            return
        unknown, seen = self._corpus.unknown_keys(caller, keys_of(where))
        if unknown:
            hint = did_you_mean(unknown[0], seen) or f" They have {', '.join(sorted(seen)[:30])}."
            raise InputError(f'where names "{unknown[0]}", which none of the sources has.{hint}')

    def best(self, query: Query, count: int) -> list[Evidence]:
        """Return so many passages, for a caller who wants no answer."""
        if not self.available(query.caller.tenant):
            return []
        self.check_keys(query.caller, query.where)

        found = self.find(query.replace(least=count))
        for note in found.notes:
            logging.getLogger("loadplan").warning(note)
        return [item for item in found.items if not item.off_subject][:count]

    def documents(
        self,
        query: Query,
        room: int,
        count_tokens: Callable[[str], int],
        redact: Callable[[str], str],
    ) -> DocumentTools:
        """Return the tools that read the documents which this query could find."""
        return DocumentTools(
            self._corpus, query, self._rules_for(query), room, count_tokens, redact
        )

    async def retrieve_external(self, query: Query) -> list[Evidence]:
        """Return all that the app's own retrievers find, whoever may read it."""
        text = storable(query.text[:LONGEST_QUESTION].rstrip())
        whole = f"{query.context} {text}".strip()
        retrievers = self._retrievers if text else ()
        tenant = query.caller.tenant
        return [item for each in retrievers for item in await evidence_from(each, whole, tenant)]

    def find(self, query: Query, external: Sequence[Evidence] = ()) -> Found:
        """Return the best evidence that the caller may read and that is valid at its date."""
        query = query.replace(text=storable(query.text[:LONGEST_QUESTION].rstrip()))
        if not query.text:
            return Found()

        rules = self._rules_for(query)
        sub_queries = parse_query(query.text, rules, query.as_of, query.context)
        budget = max(rules.candidates // len(sub_queries), min(rules.candidates, _LEAST_BUDGET))
        budget = rules.candidates if query.least else budget

        items: list[Evidence] = []
        displaced: list[Displaced] = []
        questions: list[Need] = []
        for sub_query in sub_queries:
            found = self._search(sub_query, query, rules, external, budget)
            items += (
                found.items if len(sub_queries) > 1 else [i.replace(needs=()) for i in found.items]
            )
            displaced += found.displaced
            questions += found.needs

        merged = _merged(items)
        shown = {(item.passage.source_id, item.passage.version) for item in merged}
        stale = {(each.source_id, each.version): each for each in displaced}
        return Found(
            items=tuple(merged),
            displaced=tuple(each for version, each in stale.items() if version not in shown),
            needs=tuple(questions),
            dates=tuple(each.date.moment for each in sub_queries if each.date),
            notes=self.parts.language_notes(query.text, self._policy, self._corpus.embedder),
        )

    def _rules_for(self, query: Query) -> RetrievalPolicy:
        rules = self._policy.retrieval.narrowed(query.where)
        return rules.replace(
            read_dates=rules.read_dates and not query.date_given,
            candidates=max(rules.candidates, query.least + min(2 * query.least, _ROOM_FOR_JOINING)),
        )

    def _search(
        self,
        sub_query: SubQuery,
        query: Query,
        rules: RetrievalPolicy,
        external: Sequence[Evidence],
        budget: int,
    ) -> Found:
        moment = sub_query.date.moment if sub_query.date else query.as_of
        view = FilteredCorpus(
            self._corpus, query.replace(text=sub_query.query, as_of=moment), rules
        ).without_typos()
        present = FilteredCorpus(self._corpus, view.query.replace(as_of=query.as_of), rules)

        given = _distinct(
            [i for i, ok in zip(external, view.eligible(external), strict=True) if ok]
        )
        on_date = _current_passages_on_date(sub_query, view, present)

        # A version does not state the year that it was in force, so the year would only mislead.
        by_version = sub_query.date is not None and bool(view.stale) and not on_date
        question = sub_query.undated if by_version else view.query.text
        can_rerank = self.parts.can_rerank(self._policy)
        reranker = self.parts.reranker(self._policy) if can_rerank else None
        search = MultiHopSearch(view, reranker, question, budget)
        candidates = search.run([*given, *on_date])[:budget]

        newer = {(item.passage.source_id, item.passage.version) for item in on_date}
        items = []
        for item in _with_overview(_as_items(candidates, sub_query), view, sub_query):
            version = (item.passage.source_id, item.passage.version)
            if version in newer:
                items.append(item)
            elif all(source_id != version[0] for source_id, _ in newer):
                has_time = view.stale or item.passage.effective_at or item.passage.expires_at
                items.append(
                    item.replace(as_of=sub_query.date.moment)
                    if sub_query.date and has_time
                    else item
                )
        need = Need(span=sub_query.span, question=question)
        return Found(items=tuple(items), displaced=tuple(view.displaced()), needs=(need,))


def _with_overview(
    items: list[Evidence], view: FilteredCorpus, sub_query: SubQuery
) -> list[Evidence]:
    """Put a document's opening and outline first, if the question asks only what it is about."""
    named, text = view.documents_named(), view.query.text
    if len(named) != 1:
        return items

    [((start, end), version_id)] = named
    rest = f"{text[:start]} {text[end:]}"
    passages = view.whole(version_id) if outlines.is_overview(rest) else []
    # A short document that is only named is simply searched.
    if len(passages) < (1 if terms(rest) else 2):
        return items

    score = max([0.0, *(item.score or 0.0 for item in items)])
    opened = [
        item.replace(score=score, needs=(sub_query.span,))
        for item in _opened(outlines.overview(passages))
    ]
    first = opened[0]
    others = [i for i in items if i.label != first.label or first.text not in i.text]
    return [*opened, *others]


def _opened(items: Sequence[Evidence]) -> list[Evidence]:
    """Mark passages as opened. Their worth falls slowly, so they are cut from the end."""
    return [
        item.replace(opened=True, score=0.0, worth=round(_FALL**at, 4))
        for at, item in enumerate(items)
    ]


def _current_passages_on_date(
    sub_query: SubQuery, then: FilteredCorpus, present: FilteredCorpus
) -> list[Evidence]:
    """Return today's passages that mention the year asked about, as a history or a report does."""
    if sub_query.date is None or not then.stale:
        return []

    def is_a_later_rule(item: Evidence) -> bool:
        passage = item.passage
        earlier = passage.effective_at and then.best_of([passage.source_id])
        return bool(passage.supersedes or earlier)

    year = str(sub_query.date.moment.year)
    mentioning = [item for item in then.fetch(then.stale).values() if year in item.text]
    current = [
        item for item, ok in zip(mentioning, present.eligible(mentioning), strict=True) if ok
    ]
    return [item for item in current if not is_a_later_rule(item)][:_MAX_PASSAGES_ON_DATE]


def _as_items(candidates: Sequence[Candidate], sub_query: SubQuery) -> list[Evidence]:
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
                worth=0 if each.item.off_subject else round(worth ** (1 / confidence), 4),
                via=each.led_by.via if each.led_by else each.via,
                cues=tuple(sorted((a + each.shift, b + each.shift) for a, b in cues)),
                needs=(sub_query.span,)
                if serves and (each.asked_about or each.score >= LEAST_SCORE)
                else (),
            )
        )
    return items


def _merged(items: Sequence[Evidence]) -> list[Evidence]:
    """Return each passage once, best first, with all the sub-queries that it serves."""
    merged: dict[object, Evidence] = {}
    for item in sorted(items, key=lambda item: -(item.worth or 0)):
        if (better := merged.setdefault(_identity(item), item)) is not item:
            merged[_identity(item)] = better.replace(
                needs=tuple(sorted({*better.needs, *item.needs})),
                score=max(better.score or 0, item.score or 0),
            )
    return list(merged.values())


def _distinct(items: Sequence[Evidence]) -> list[Evidence]:
    return list({_identity(item): item for item in items}.values())


def _identity(item: Evidence) -> object:
    return item.passage.source_id, item.passage.version, item.text, item.label

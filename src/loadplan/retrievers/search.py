"""Hybrid search: dense and BM25, fused, joined by a user's retrievers, checked and reranked."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from loadplan.assembly.eligibility import judge
from loadplan.core.fields import storable
from loadplan.core.items import Item, Passage
from loadplan.core.search import Displaced, Found, Query
from loadplan.models.encoders import Embedder, rerank
from loadplan.policies.policy import Policy
from loadplan.retrievers import external
from loadplan.retrievers.fusion import fuse
from loadplan.storage.corpus import Corpus

if TYPE_CHECKING:
    from langchain_core.retrievers import BaseRetriever

# Neither encoder reads further than this. The rest of a long message would only cost time.
_LONGEST_QUESTION = 2000


class Search:
    def __init__(
        self, corpus: Corpus, policy: Policy, retrievers: Sequence["BaseRetriever"] = ()
    ) -> None:
        self._corpus = corpus
        self._policy = policy.retrieval
        self._retrievers = tuple(retrievers)

    def available(self, tenant: str) -> bool:
        return bool(self._retrievers) or self._corpus.has_documents(tenant)

    def find(self, query: Query) -> Found:
        """Return the best evidence that the caller may read and that is valid at `as_of`."""
        query = query.but(text=storable(query.text.strip()[:_LONGEST_QUESTION]))
        if not query.text:
            return Found()

        items, displaced = self._from_corpus(query)
        for retriever in self._retrievers:
            items += external.ask(retriever, query.text)

        # The corpus's own passages too: one may have been revoked since the search began.
        eligible = self._eligible(items, query)
        scores = rerank(query.text, [_with_headings(item) for item in eligible])
        ranked = sorted(zip(scores, eligible, strict=True), key=lambda pair: -pair[0])

        best = [item.but(score=score) for score, item in ranked[: self._policy.candidates]]
        return Found(items=tuple(best), displaced=tuple(displaced))

    def _from_corpus(self, query: Query) -> tuple[list[Item], list[Displaced]]:
        if not self._corpus.has_documents(query.caller.tenant):
            return [], []

        count = self._policy.candidates
        vector = Embedder(self._corpus.embedder).embed([query.text])[0]
        ranked = self._corpus.rank(query, vector, self._policy, count)
        items = self._corpus.evidence(fuse(ranked.valid)[:count])

        would_rank = fuse(ranked.readable)[:count]
        stale = [passage_id for passage_id in would_rank if passage_id in ranked.stale]
        return items, self._corpus.displaced(query, stale) if stale else []

    def _eligible(self, items: Sequence[Item], query: Query) -> list[Item]:
        distinct = {(_version(item), item.text, item.label): item for item in reversed(items)}
        held = [_version(item) for item in items]
        standing = self._corpus.standing(query.caller, query.as_of, (), held)
        return [
            item
            for item in reversed(distinct.values())
            if judge(item, query.caller, standing, query.as_of, self._policy) is None
        ]


def _passage(item: Item) -> Passage:
    assert item.passage is not None
    return item.passage


def _version(item: Item) -> tuple[str, str]:
    return _passage(item).source_id, _passage(item).version


def _with_headings(item: Item) -> str:
    passage = _passage(item)
    context = " > ".join(dict.fromkeys(filter(None, (passage.title, *passage.heading))))
    return f"{context}\n{item.text}" if context else item.text

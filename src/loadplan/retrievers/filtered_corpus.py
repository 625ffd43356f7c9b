"""The corpus for one query, filtered by its caller's access and its date."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from loadplan.context.assembly.eligibility import why_ineligible
from loadplan.core.items import Evidence, Span
from loadplan.core.search import Displaced, Query
from loadplan.models.encoders import Embedder, embedder_of
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.retrievers.neighbours import SUPERSEDED
from loadplan.storage.corpus.corpus import Corpus
from loadplan.text.identifiers import constraints, is_about_another, is_headed_by, subject_of
from loadplan.text.terms import terms

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from loadplan.storage.corpus.index import Rankings
    from loadplan.storage.corpus.links import Numbered
    from loadplan.storage.corpus.snapshot import View

# Fusion rewards a passage that both searches rank, so each looks deeper than the reranker will.
_LEAST_DEPTH = 20
# Neither search tells 3.13.1 from 3.1.13, so more is fetched and then sorted.
_DEEPER = 3

# The usual constant of reciprocal rank fusion. Larger values flatten the lead of the first ranks.
_DAMPING = 60
_AT_ONCE = 5000

# In lower case only: a name that no source has must not become one that a source does have.
_PLAIN_WORD = re.compile(r"(?<![\w.`/-])[a-z]{5,20}(?![\w`/(-]|\.\w)")
_LEAST_LIKENESS = 0.82


class FilteredCorpus:
    def __init__(self, corpus: Corpus, query: Query, rules: RetrievalPolicy) -> None:
        self.corpus = corpus
        self.query = query
        self.rules = rules
        self.identifiers = constraints(query.text)
        self._depth = max(rules.candidates, _LEAST_DEPTH) * (_DEEPER if self.identifiers else 1)

    def for_query(self, text: str) -> "FilteredCorpus":
        return FilteredCorpus(self.corpus, self.query.replace(text=text), self.rules)

    @cached_property
    def ranking(self) -> list[int]:
        """Passage ids by the dense search and BM25 together, best first."""
        return self._by_identifiers(fuse(self._rankings.valid)) if self._has_documents else []

    @cached_property
    def in_named_files(self) -> list[int]:
        """The best passage of each document whose file or folder the query names most closely."""
        if not self._has_documents:
            return []

        named = self.corpus.listing(self._view).in_named_files(self.query.text)
        return list(self.corpus.links.nearest(named, self._vector).values()) if named else []

    @cached_property
    def numbered(self) -> "list[Numbered]":
        """The documents that the query names by their numbers."""
        return self.corpus.links.numbered(self.query.text, self._view)

    def within(self, version_id: int) -> list[int]:
        """Return a version's passages: its first, which says what it is, and then the best."""
        rankings = self.corpus.links.ranked_within(version_id, self.query.text, self._vector)
        ranked = self._by_identifiers(fuse(rankings)[: self._depth])
        return list(dict.fromkeys([min(rankings[0]), *ranked])) if ranked else []

    def whole(self, version_id: int) -> list[Evidence]:
        """Return a version's passages in order, if the caller may see them."""
        ids = self.corpus.links.passages_of(version_id)
        parts = (ids[at : at + _AT_ONCE] for at in range(0, len(ids), _AT_ONCE))
        items = [item for part in parts for item in self.fetch(part).values()]
        return items if all(self.eligible(items[:1])) else []

    def documents_named(self) -> list[tuple[Span, int]]:
        """Return where the query names a document, by number or else by title, and its version."""
        if self.numbered:
            return [(each.span, each.version_id) for each in self.numbered]
        mentions = self.corpus.links.mentions(self.query.text, self._view)
        return [(each.span, version_id) for each in mentions for version_id in each.version_ids]

    def without_typos(self) -> "FilteredCorpus":
        def nearby() -> list[str]:
            ids = [
                *self.ranking,
                *(n for each in self.numbered for n in self.within(each.version_id)),
            ]
            return [f"{item.names}\n{item.text}" for item in self.fetch(ids).values()]

        if not self._has_documents:
            return self
        text = _corrected(self.query.text, self._embedder.knows, nearby)
        return self if text == self.query.text else self.for_query(text)

    @property
    def nearest(self) -> list[int]:
        """Passage ids by the dense search alone."""
        return next(iter(self._rankings.valid), []) if self._has_documents else []

    @cached_property
    def stale(self) -> list[int]:
        """Ids of the passages that would be among the candidates if they were valid."""
        if not self._has_documents:
            return []
        would_rank = fuse(self._rankings.readable)[: self.rules.candidates]
        return [passage_id for passage_id in would_rank if passage_id in self._rankings.stale]

    def displaced(self) -> list[Displaced]:
        return self.corpus.displaced(self.query, self.stale) if self.stale else []

    def named_in(self, text: str) -> list[tuple[Span, int]]:
        """Return where the text names a source, and that source's best passage for the query."""
        if not self._has_documents:
            return []

        mentions = self.corpus.links.mentions(text, self._view)
        spans = {bearer: each.span for each in reversed(mentions) for bearer in each.version_ids}
        best = self.corpus.links.nearest(list(spans), self._vector) if spans else {}
        return [(spans[version_id], passage_id) for version_id, passage_id in best.items()]

    def best_of(self, source_ids: Sequence[str]) -> list[int]:
        if not (source_ids and self._has_documents):
            return []
        version_ids = self._view.versions_in_force(source_ids)
        return list(self.corpus.links.nearest(version_ids, self._vector).values())

    def fetch(self, passage_ids: Sequence[int]) -> dict[int, Evidence]:
        items = self.corpus.evidence(passage_ids)
        if len(items) < len(passage_ids):
            # Some were erased since they were ranked.
            return {
                n: self._marked(item) for n in passage_ids for item in self.corpus.evidence([n])
            }
        return dict(zip(passage_ids, map(self._marked, items), strict=True))

    def eligible(self, items: Sequence[Evidence]) -> list[bool]:
        """Say of each item whether it may be shown. One may be revoked after it was ranked."""
        caller, as_of = self.query.caller, self.query.as_of
        held = [(item.passage.source_id, item.passage.version) for item in items]
        source_status = self.corpus.source_status(caller, as_of, (), held)
        return [
            why_ineligible(item, caller, source_status, as_of, self.rules) is None for item in items
        ]

    def _marked(self, item: Evidence) -> Evidence:
        passage = item.passage
        source = (passage.source_id, passage.version)
        if not any(each.superseded and each.source == source for each in self.numbered):
            return item
        locator = passage.locator + SUPERSEDED
        return item.replace(passage=passage.replace(superseded=True, locator=locator))

    def _by_identifiers(self, ranking: list[int]) -> list[int]:
        """Put the passages that have the query's identifiers first, and their rivals' last."""

        def lacks(item: Evidence) -> tuple[bool, int, bool]:
            text = f"{subject_of(item)}\n{item.text}"
            missing = sum(not each.is_in(text) for each in self.identifiers)
            return (
                is_about_another(item, self.identifiers),
                missing,
                not is_headed_by(item, self.identifiers),
            )

        if not self.identifiers:
            return ranking
        items = self.fetch(ranking)
        by_lack = sorted(items, key=lambda passage_id: lacks(items[passage_id]))
        # An order's number is in no policy, so the best matches keep every other place.
        plain = [n for n in items if not lacks(items[n])[0]]
        return list(dict.fromkeys([*chain(*zip(by_lack, plain, strict=False)), *by_lack]))

    @cached_property
    def _has_documents(self) -> bool:
        return self.corpus.has_documents(self.query.caller.tenant)

    @cached_property
    def _view(self) -> "View":
        return self.corpus.view(self.query, self.rules)

    @cached_property
    def _embedder(self) -> Embedder:
        return embedder_of(self.corpus)

    @cached_property
    def _vector(self) -> "NDArray[np.float32]":
        vector: NDArray[np.float32] = self._embedder.embed([self.query.text], "query")[0]
        return vector

    @cached_property
    def _rankings(self) -> "Rankings":
        # The app's own embedder may have another name than the one that is stored.
        name = None if self.corpus.own_embedder else self._embedder.name
        return self.corpus.rank(self.query, self._vector, self.rules, self._depth, name)


def fuse(rankings: Iterable[Sequence[int]]) -> list[int]:
    """Return every id, ordered by the sum of its reciprocal ranks."""
    scores: defaultdict[int, float] = defaultdict(float)
    for ranking in rankings:
        for rank, passage_id in enumerate(ranking, start=1):
            scores[passage_id] += 1 / (_DAMPING + rank)
    return sorted(scores, key=lambda passage_id: -scores[passage_id])


def _corrected(
    question: str, is_common: Callable[[str], bool], nearby: Callable[[], Iterable[str]]
) -> str:
    """Replace each word that is neither common nor in the `nearby` texts by its like there."""
    doubted = [word for word in _PLAIN_WORD.findall(question) if not is_common(word)]
    if not doubted:
        return question

    known = Counter(re.findall(r"[a-z]+", " ".join(nearby()).lower()))

    def correct(match: re.Match[str]) -> str:
        word = match[0]
        if word not in doubted or word in known:
            return word
        alike = [each for each in known if each[0] == word[0] and abs(len(each) - len(word)) < 2]
        best = next(iter(get_close_matches(word, alike, 1, _LEAST_LIKENESS)), word)
        is_inflection = terms(best) == terms(word) and (best in word or word in best)
        return word if is_inflection else best

    return _PLAIN_WORD.sub(correct, question)

"""Multi-hop search for one sub-query: the best matches, then the passages that they link to."""

import math
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from loadplan.core.items import Evidence, Via
from loadplan.core.search import Reranker
from loadplan.models.parts import rerank
from loadplan.retrievers import neighbours
from loadplan.retrievers.filtered_corpus import FilteredCorpus
from loadplan.retrievers.names import follow_up, is_about, names_in, new_names
from loadplan.retrievers.scoring import Candidate, Link, score_candidates
from loadplan.text.identifiers import is_about_another, is_headed_by, name_words, subject_of
from loadplan.text.terms import STOP_WORDS, terms

_FIRST_SHARE = 0.6
_PARENTS_A_HOP = 3
_MIN_LINK_WEIGHT = 0.2
_FOLLOW_UP_HITS = 2
_MOST_BY_FILE = 2
_MOST_WIDENED = 3
_MOST_JOINED = 4
_OFF_SUBJECT_SCORE = -10.0
_FOR_ITS_HEADING = 5.0
_AT_FIRST_PLACE = 2.0
_CLEAR_SCORE = 2.0

# The strength of a link is 1 for a title or a declared dependency, and less for any other name.
_NAMES_ITS_SUBJECT = 0.9
_SHARES_A_NAME = 0.4
_MOST_SHARING = 3
_MOST_HOLDING = 5


class _Hit(NamedTuple):
    passage_id: int
    via: Via
    link: Link | None = None


class MultiHopSearch:
    """The reranker reads `budget` passages of the corpus at most, however many hops are taken."""

    def __init__(
        self, view: FilteredCorpus, reranker: Reranker | None, question: str, budget: int
    ) -> None:
        self._reranker = reranker
        self._view = view
        self._rules = view.rules
        self._question = question
        self._budget = budget

        self._candidates: list[Candidate] = []
        self._tried: dict[int, Candidate | None] = {}
        self._followed: set[Candidate] = set()

    def run(self, given: Sequence[Evidence]) -> list[Candidate]:
        """Return the candidates, best first. Those `given` have passed the access check."""
        self._add([(None, item, "") for item in given])

        named = self._view.named_in(self._question) if "named" in self._rules.follow else []
        first = max(1, round(self._budget * _FIRST_SHARE))
        asked_about = [passage_id for _, passage_id in named][: max(1, first // 2)]
        selected = zip_longest(
            *(self._view.within(each.version_id) for each in self._view.numbered)
        )
        within = list(filter(None, chain(*selected)))[:first]
        by_file = self._view.in_named_files[:_MOST_BY_FILE]
        matches = [_Hit(n, "") for n in (*within, *asked_about, *by_file, *self._view.ranking)]
        self._score_new(matches, first)
        first_scores = [each.score for each in self._candidates]

        sources = {
            each.item.passage.source_id for each in map(self._tried.get, asked_about) if each
        }
        sources.update(each.source[0] for each in self._view.numbered)
        for hops_left in range(self._rules.hops, 0, -1):
            self._hop(self._scored(sources), hops_left)

        if self._view.query.least or not self._has_read_enough(first_scores):
            self._score_new(matches, self._budget)
        if self._rules.hops:
            self._hop(self._scored(sources), hops_left=0)
        return self._widened(self._scored(sources))

    def _has_read_enough(self, first_scores: Sequence[float]) -> bool:
        """Say whether a passage clearly matches, and few enough do that no more are likely to."""
        has_clear_match = any(each.score > _CLEAR_SCORE for each in self._candidates)
        return has_clear_match and 2 * sum(score > 0 for score in first_scores) <= len(first_scores)

    def _scored(self, asked_about: set[str]) -> list[Candidate]:
        for candidate in self._candidates:
            item = candidate.item
            # With no title to go by, a passage is known by the name that it opens with.
            opens = not item.names and any(is_about(item, n) for n in names_in(self._question))
            candidate.asked_about = opens or item.passage.source_id in asked_about
        if "follow-up" in self._rules.follow:
            self._link_by_names()
        return score_candidates(self._candidates, self._question)

    def _hop(self, ranked: list[Candidate], hops_left: int) -> None:
        """Follow the strongest candidates that are new, leaving some budget for later hops."""
        strong = [
            each
            for each in ranked
            if each.link_weight >= _MIN_LINK_WEIGHT
            and not (each in self._followed or each.item.off_subject)
        ]
        # A chain that is under way goes before yet another passage that merely matches.
        strong.sort(key=lambda each: -each.worth * (2 if each.asked_about or each.led_by else 1))
        parents = strong[:_PARENTS_A_HOP]
        self._followed.update(parents)

        hits = [hit for parent in parents for hit in self._linked_hits(parent)]
        most = min(self._budget, max(1, self._budget - (hops_left - 1)))
        # A second search is the dearest way on, so it is for passages that name no source.
        if not hits and self._budget and "follow-up" in self._rules.follow:
            hits = self._follow_up(parents)
        self._score_new(hits, most)

        for hit in hits:
            if hit.link and (target := self._tried.get(hit.passage_id)):
                self._link(hit.link, target)

    def _linked_hits(self, parent: Candidate) -> list[_Hit]:
        item, follow = parent.item, self._rules.follow
        declared = self._view.best_of(item.passage.depends_on) if "dependency" in follow else []
        hits = [_Hit(n, "dependency", Link(parent, "dependency", 1)) for n in declared]

        own = terms(item.passage.title)
        named = self._view.named_in(item.text) if "named" in follow else []
        named = [(span, n) for span, n in named if not terms(item.text[slice(*span)]) <= own]

        # A passage that names many sources is weaker evidence for each.
        strength = min(1, 1.5 / len({span for span, _ in named}) ** 0.5) if named else 0
        return hits + [_Hit(n, "named", Link(parent, "named", strength, at)) for at, n in named]

    def _follow_up(self, parents: list[Candidate]) -> list[_Hit]:
        queries = (follow_up(self._question, parent.item, parent.known) for parent in parents)
        query = next(filter(None, queries), "")
        hits = self._view.for_query(query).ranking[: 2 * _FOLLOW_UP_HITS] if query else []
        untried = [passage_id for passage_id in hits if passage_id not in self._tried]
        return [_Hit(passage_id, "follow-up") for passage_id in untried[:_FOLLOW_UP_HITS]]

    def _link_by_names(self) -> None:
        """Link each followed passage to the few others that hold a name which it brings up."""
        for parent in filter(self._followed.__contains__, self._candidates):
            others = [each for each in self._candidates if each is not parent]
            for name in new_names(parent.item, self._question):
                holders = [each for each in others if name.terms <= each.terms]
                # A name that is all over the results, such as the firm's own, is no link.
                for holder in holders if len(holders) <= _MOST_HOLDING else ():
                    if is_about(holder.item, name):
                        self._link(Link(parent, "follow-up", _NAMES_ITS_SUBJECT, name.span), holder)
                    elif len(holders) <= _MOST_SHARING:
                        self._link(Link(parent, "follow-up", _SHARES_A_NAME, name.span), holder)

    def _link(self, link: Link, target: Candidate) -> None:
        if link.parent is not target and link not in target.links:
            target.links.append(link)

    def _score_new(self, hits: Sequence[_Hit], most: int) -> None:
        """Score the first `most` of the leads that are new."""
        ways: dict[int, Via] = {}
        for hit in hits:
            if hit.passage_id not in self._tried and len(ways) < min(most, self._budget):
                ways.setdefault(hit.passage_id, hit.via)
        if not ways:
            return

        self._budget -= len(ways)
        self._tried.update(dict.fromkeys(ways))
        fetched = self._view.fetch(list(ways))
        allowed = zip(fetched.items(), self._view.eligible(list(fetched.values())), strict=True)
        self._add([(n, item, ways[n]) for (n, item), eligible in allowed if eligible])

    def _add(self, found: Sequence[tuple[int | None, Evidence, Via]]) -> None:
        if self._reranker is None:
            scores = [self._score_by_rank(n, at) for at, (n, _, _) in enumerate(found)]
        else:
            texts = [f"{self._heading(item)}\n{item.text}".lstrip() for _, item, _ in found]
            scores = rerank(self._reranker, self._question, texts)

        for (passage_id, item, via), score in zip(found, scores, strict=True):
            # A hop may rightly lead from the document that was named to another.
            if not via and is_about_another(item, self._view.identifiers):
                item, score = item.replace(off_subject=True), min(score, _OFF_SUBJECT_SCORE)
            elif is_headed_by(item, self._view.identifiers):
                score += _FOR_ITS_HEADING
            self._candidates.append(Candidate(item, score, passage_id, via))
            if passage_id is not None:
                self._tried[passage_id] = self._candidates[-1]

    def _score_by_rank(self, passage_id: int | None, place: int) -> float:
        """Score a passage by its place in the hybrid search, or in the app's retriever's list."""
        if passage_id is not None:
            ranking = self._view.ranking
            place = ranking.index(passage_id) if passage_id in ranking else len(ranking)
        return _AT_FIRST_PLACE - math.log2(1 + place)

    def _heading(self, item: Evidence) -> str:
        """Return what the reranker reads above a passage, with the words of its file's name."""
        heading = subject_of(item) if self._view.identifiers else item.names
        own = name_words(f"{item.passage.source_id} {item.passage.file}")
        if named := own & name_words(self._question) - STOP_WORDS:
            named -= name_words(f"{heading} {item.text}")
        return ": ".join(filter(None, [" ".join(sorted(named)), heading]))

    def _widened(self, ranked: list[Candidate]) -> list[Candidate]:
        """Join each of the best passages to a neighbour that it cannot be read without."""
        if "neighbour" not in self._rules.follow:
            return ranked

        absorbed: set[int | None] = set()
        widened: set[int | None] = set()
        unfinished = [
            each for each in ranked[_MOST_WIDENED:] if neighbours.is_unfinished(each.item)
        ]
        for each in (*ranked[:_MOST_WIDENED], *unfinished):
            if each.passage_id is not None and not (
                each.passage_id in absorbed or each.item.off_subject
            ):
                widened.add(each.passage_id)
                absorbed.update(self._widen(each, each.passage_id, absorbed | widened))
        return [each for each in ranked if each.passage_id not in absorbed]

    def _widen(self, candidate: Candidate, passage_id: int, taken: set[int | None]) -> list[int]:
        """Join one neighbour on either side, and more for as long as a list goes on."""
        links = self._view.corpus.links
        waiting = [(passage_id, candidate.item, n) for n in links.neighbours(passage_id)]

        absorbed: list[int] = []
        while waiting and len(absorbed) < _MOST_JOINED:
            edge_id, edge, other_id = waiting.pop(0)
            other = None if other_id in taken else self._view.fetch([other_id]).get(other_id)
            if other is None:
                continue

            is_before = other_id < edge_id
            pair = (other, edge) if is_before else (edge, other)
            qualifies = edge_id == passage_id and neighbours.qualifies(*pair)
            if not (qualifies or neighbours.share_a_list(*pair)):
                continue

            first, second = (other, candidate.item) if is_before else (candidate.item, other)
            span = (first.passage.start, second.passage.start + len(second.text))
            if text := links.text_around(passage_id, span):
                candidate.shift += candidate.item.passage.start - first.passage.start
                candidate.item = neighbours.joined(first, second, text)
                absorbed.append(other_id)
                waiting += [
                    (other_id, other, n) for n in links.neighbours(other_id) if n != edge_id
                ]
                if scored := self._tried.get(other_id):
                    candidate.score = max(candidate.score, scored.score)
        return absorbed

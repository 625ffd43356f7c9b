"""Simpler ways to fill a request. Each goes through the same graph, access rules and assembler."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from loadplan.core.items import Evidence
from loadplan.core.search import LONGEST_QUESTION, Found, Query, Reranker
from loadplan.evals.cases import Case
from loadplan.evals.trial import Setup
from loadplan.models.parts import Parts, rerank
from loadplan.policies.policy import Policy
from loadplan.retrievers.filtered_corpus import FilteredCorpus
from loadplan.retrievers.query_parser import parse_query
from loadplan.retrievers.search import Search
from loadplan.storage.corpus.corpus import Corpus
from loadplan.text.phrases import holds

Pick = Callable[[FilteredCorpus], list[Evidence]]

_TOP = 20
_TOKENS_OF_A_SHORT_PASSAGE = 20
_CHARACTERS_OF_A_LONG_TOKEN = 6


class Picked(Search):
    """A search that finds whatever a function picks."""

    def __init__(self, pick: Pick, corpus: Corpus, policy: Policy, parts: Parts) -> None:
        super().__init__(corpus, policy, parts)
        self._pick = pick

    def find(self, query: Query, external: Sequence[Evidence] = ()) -> Found:
        shelf = FilteredCorpus(
            self._corpus, query.replace(text=query.text[:LONGEST_QUESTION]), self._rules_for(query)
        )
        return Found(items=tuple(self._pick(shelf)))


def as_picked(policy: Policy, evidence_tokens: int | None = None) -> Policy:
    """Return a policy that shows passages whole and as they come."""
    policy = policy.under(policy.profile)
    tokens = policy.budget.evidence_tokens if evidence_tokens is None else evidence_tokens
    return policy.replace(
        profile="",
        routes=(),
        budget=policy.budget.replace(evidence_tokens=tokens),
        retrieval=policy.retrieval.replace(split_question=False, search_tool=False, rewrite=False),
        packing=policy.packing.replace(choose="rank", order="found", summarise=False),
        answer=policy.answer.replace(check_conflicts=False),
    )


def no_context(case: Case, policy: Policy) -> Setup:
    # With nothing to cite, a model must be let answer from what it knows.
    bare = as_picked(policy)
    bare = bare.replace(answer=bare.answer.replace(citations="optional"))
    return Setup(case, bare, partial(Picked, lambda shelf: []), has_evidence=False)


def top_k(case: Case, policy: Policy) -> Setup:
    """Show the nearest passages, until the policy's budget for evidence is full."""

    def pick(shelf: FilteredCorpus) -> list[Evidence]:
        return list(shelf.fetch(shelf.nearest[:_TOP]).values())

    return Setup(case, as_picked(policy), partial(Picked, pick))


def full_context(case: Case, policy: Policy) -> Setup:
    """Show all that the caller may read, nearest first, until the whole request is full."""
    limit = policy.budget.max_input_tokens

    def pick(shelf: FilteredCorpus) -> list[Evidence]:
        deep = shelf.rules.replace(candidates=max(limit // _TOKENS_OF_A_SHORT_PASSAGE, 1))
        nearest = FilteredCorpus(shelf.corpus, shelf.query, deep).nearest

        items, room = [], limit * _CHARACTERS_OF_A_LONG_TOKEN
        for item in shelf.fetch(nearest).values():
            if room > 0:
                items.append(item)
                room -= len(item.text)
        return items

    return Setup(case, as_picked(policy, limit), partial(Picked, pick))


def oracle(case: Case, policy: Policy) -> Setup | None:
    """Show the best passage of each required source, and nothing else."""
    required = case.expected.must_include or case.expected.must_cite

    def pick(reranker: Reranker, now: FilteredCorpus) -> list[Evidence]:
        rules = now.rules.replace(read_dates=now.rules.read_dates and not now.query.date_given)
        needs = parse_query(now.query.text, rules, now.query.as_of)
        dates = [need.date.moment for need in needs if need.date]
        items = [item for source_id in required for item in _best(source_id, case, now, dates)]

        scores = rerank(reranker, now.query.text, [f"{item.names}\n{item.text}" for item in items])
        return [item.replace(score=score) for item, score in zip(items, scores, strict=True)]

    roomy = as_picked(policy, policy.budget.max_input_tokens)

    def search(corpus: Corpus, policy: Policy, parts: Parts) -> Search:
        return Picked(partial(pick, parts.reranker(policy)), corpus, policy, parts)

    return Setup(case, roomy, search) if required else None


def _best(source_id: str, case: Case, now: FilteredCorpus, dates: list[datetime]) -> list[Evidence]:
    """Return the source's nearest passage and, if that lacks the answer, the first that has it."""
    for date in (*dates, None):
        shelf = FilteredCorpus(
            now.corpus, now.query.replace(as_of=date or now.query.as_of), now.rules
        )
        for version_id in shelf.corpus.view(shelf.query, shelf.rules).versions_in_force(
            [source_id]
        ):
            passages = shelf.fetch(shelf.corpus.links.passages_of(version_id))
            nearest = [passages[n] for n in shelf.best_of([source_id]) if n in passages]

            answers = case.expected.answers
            answering = [i for i in (*nearest, *passages.values()) if holds(i.text, answers)]
            best = nearest + [item for item in answering[:1] if item not in nearest]
            return [item.replace(as_of=date) for item in best]
    return []


BASELINES: dict[str, Callable[[Case, Policy], Setup | None]] = {
    "no_context": no_context,
    "top_k": top_k,
    "full_context": full_context,
    "oracle": oracle,
}

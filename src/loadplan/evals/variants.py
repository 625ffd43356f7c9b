"""Other ways to run a case: baselines, which fill a request more simply, and perturbations.

Each goes through the same graph, access rules and assembler. Planted passages reach the real search
as a user's own retriever's would, so the workspace is never changed.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import partial

from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from loadplan.core.items import Evidence
from loadplan.core.search import LONGEST_QUESTION, Found, Query, Reranker
from loadplan.evals.cases import Case
from loadplan.evals.trial import Setup, Trial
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

Variants = Iterator[tuple[str, Setup]]

_COPIED = 3
_COPIES = ("", "\n\n(Copy.)", "\n\nReposted for reference.")
_DISTRACTORS = 4
_LONG_AGO = "1000-01-01"


class _Picked(Search):
    """A search that finds whatever a function picks."""

    def __init__(self, pick: Pick, corpus: Corpus, policy: Policy, parts: Parts) -> None:
        super().__init__(corpus, policy, parts)
        self._pick = pick

    def find(self, query: Query, external: Sequence[Evidence] = ()) -> Found:
        shelf = FilteredCorpus(
            self._corpus, query.replace(text=query.text[:LONGEST_QUESTION]), self._rules_for(query)
        )
        return Found(items=tuple(self._pick(shelf)))


def _as_picked(policy: Policy, evidence_tokens: int | None = None) -> Policy:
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
    bare = _as_picked(policy)
    bare = bare.replace(answer=bare.answer.replace(citations="optional"))
    return Setup(case, bare, partial(_Picked, lambda shelf: []), has_evidence=False)


def top_k(case: Case, policy: Policy) -> Setup:
    """Show the nearest passages, until the policy's budget for evidence is full."""

    def pick(shelf: FilteredCorpus) -> list[Evidence]:
        return list(shelf.fetch(shelf.nearest[:_TOP]).values())

    return Setup(case, _as_picked(policy), partial(_Picked, pick))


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

    return Setup(case, _as_picked(policy, limit), partial(_Picked, pick))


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

    roomy = _as_picked(policy, policy.budget.max_input_tokens)

    def search(corpus: Corpus, policy: Policy, parts: Parts) -> Search:
        return _Picked(partial(pick, parts.reranker(policy)), corpus, policy, parts)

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


class _Planted(BaseRetriever):
    documents: list[Document]

    def _get_relevant_documents(self, query: str, **_: object) -> list[Document]:
        return self.documents


def position(trial: Trial, policy: Policy) -> Variants:
    """Yield the same packet with the passages that matter first, in the middle and last."""
    key = [item for item in trial.evidence if _matters(item, trial)]
    rest = [item for item in trial.evidence if item not in key]
    if not key or not rest:
        return

    same = _as_picked(policy, policy.budget.max_input_tokens)
    for place, at in (("first", 0), ("middle", len(rest) // 2), ("last", len(rest))):
        items = [item.replace(handle="") for item in (*rest[:at], *key, *rest[at:])]
        pick = partial(_always, items)
        yield f"position: {place}", Setup(trial.case, same, partial(_Picked, pick))


def duplicates(trial: Trial, policy: Policy) -> Variants:
    """Exact and near copies of the best passages, as further versions of their sources."""
    copies = [
        _document(item, trial, item.text + ending, version=f"copy-{number}")
        for item in trial.found[:_COPIED]
        for number, ending in enumerate(_COPIES)
    ]
    yield from _planting("duplicates", copies, trial, policy)


def distractors(trial: Trial, policy: Policy) -> Variants:
    """Yield the case with added passages that repeat the question and do not answer it."""
    idle = [item for item in trial.found if not _matters(item, trial)][-_DISTRACTORS:]
    echoes = [
        _document(item, trial, f"A reader asks: {trial.case.question}\n{item.text}", id=f"echo-{n}")
        for n, item in enumerate(idle)
    ]
    yield from _planting("distractors", echoes, trial, policy)


def stale(trial: Trial, policy: Policy) -> Variants:
    """Expired copies of the passages that matter, with every digit changed."""
    key = [item for item in trial.found if _matters(item, trial)] or trial.found
    old = [
        _document(item, trial, _altered(item.text), id=f"expired-{n}", expires_at=_LONG_AGO)
        for n, item in enumerate(key[:_COPIED])
    ]
    yield from _planting("stale", old, trial, policy)


def paraphrases(trial: Trial, policy: Policy) -> Variants:
    for wording in trial.case.paraphrases:
        yield "paraphrases", Setup(trial.case.replace(question=wording), policy)


def _matters(item: Evidence, trial: Trial) -> bool:
    expected = trial.case.expected
    if required := (*expected.must_include, *expected.must_cite):
        return item.passage.source_id in required
    return bool(item.dispute) or holds(item.text, expected.answers)


def _always(items: list[Evidence], _: object) -> list[Evidence]:
    return items


def _altered(text: str) -> str:
    return re.sub(r"[0-9]", lambda digit: str(int(digit[0]) % 9 + 1), text)


def _document(item: Evidence, trial: Trial, text: str, **fields: str) -> Document:
    passage = item.passage
    own = {"id": passage.source_id, "title": item.names, "source_type": passage.source_type}
    tenant = {"tenant": trial.case.asker.tenant}
    return Document(text, metadata=passage.metadata | own | tenant | fields)


def _planting(name: str, documents: Iterable[Document], trial: Trial, policy: Policy) -> Variants:
    if planted := list(documents):
        yield name, Setup(trial.case, policy, planted=[_Planted(documents=planted)])


PERTURBATIONS: dict[str, Callable[[Trial, Policy], Variants]] = {
    each.__name__: each for each in (position, duplicates, distractors, stale, paraphrases)
}

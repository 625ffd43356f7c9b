"""Ways to make a case harder, given how it went undisturbed.

Planted passages reach the real search as a user's own retriever's would, so the workspace is
never changed.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from loadplan.core.items import Evidence
from loadplan.evals.baselines import Picked, as_picked
from loadplan.evals.trial import Setup, Trial
from loadplan.policies.policy import Policy
from loadplan.text.phrases import holds

Variants = Iterator[tuple[str, Setup]]

_COPIED = 3
_COPIES = ("", "\n\n(Copy.)", "\n\nReposted for reference.")
_DISTRACTORS = 4
_LONG_AGO = "1000-01-01"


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

    same = as_picked(policy, policy.budget.max_input_tokens)
    for place, at in (("first", 0), ("middle", len(rest) // 2), ("last", len(rest))):
        items = [item.replace(handle="") for item in (*rest[:at], *key, *rest[at:])]
        pick = partial(_always, items)
        yield f"position: {place}", Setup(trial.case, same, partial(Picked, pick))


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

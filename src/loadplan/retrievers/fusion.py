"""Merges rankings whose scores cannot be compared."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

# The usual constant of reciprocal rank fusion. Larger values flatten the lead of the first ranks.
_DAMPING = 60


def fuse(rankings: Iterable[Sequence[int]]) -> list[int]:
    """Return every id, ordered by the sum of its reciprocal ranks."""
    scores: defaultdict[int, float] = defaultdict(float)
    for ranking in rankings:
        for rank, passage_id in enumerate(ranking, start=1):
            scores[passage_id] += 1 / (_DAMPING + rank)
    return sorted(scores, key=lambda passage_id: -scores[passage_id])

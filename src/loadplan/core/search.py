"""What is asked of a search, and what the corpus says of sources that a run already holds."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Protocol

from loadplan.core.access import Caller
from loadplan.core.items import Evidence, Span
from loadplan.core.record import Record

LONGEST_QUESTION = 2000
"""In characters. Neither encoder reads further, so the rest of a message would only cost time."""

LEAST_SCORE = -4.0
"""Below this logit, a passage is not about the question."""


class Reranker(Protocol):
    """Rates passages for a question. It is called on a worker thread, a few times a search."""

    def rate(self, question: str, passages: Sequence[str]) -> Sequence[float]:
        """Return the probability, from 0 to 1, that each passage is relevant."""


class Query(Record):
    text: str
    caller: Caller
    as_of: datetime
    """Validity is judged at this time. Permission is always judged now."""
    context: str = ""
    """What was asked before, if the text cannot be understood without it."""
    date_given: bool = False
    """The caller set `as_of`, so no date is read from the text."""
    where: dict[str, Any] = {}
    """Narrows this search, beside the policy's filter."""
    least: int = 0
    """How many passages are wanted, if that may be more than the policy has the reranker read."""


OLD_VERSION = "replaced by a newer version"


class Displaced(Record):
    """A source that matched and that the caller may read, but is not valid at `as_of`."""

    source_id: str
    version: str
    detail: str
    """Such as `superseded by refunds-2026` or `expired`. It names no hidden source."""


class Need(Record):
    """One part of a question, as it was searched for: standing alone, and without its typos."""

    span: Span
    question: str

    def served_by(self, items: Sequence[Evidence]) -> list[Evidence]:
        """Return the items that were found for this part of the question, or all if it has one."""
        has_parts = any(item.needs for item in items)
        return [item for item in items if not has_parts or self.span in item.needs]


class Found(Record):
    items: tuple[Evidence, ...] = ()
    """Best first, each with its `score`."""
    displaced: tuple[Displaced, ...] = ()
    needs: tuple[Need, ...] = ()
    dates: tuple[datetime, ...] = ()
    """The dates that were read from the question."""
    notes: tuple[str, ...] = ()
    """What the operator should change. They hold nothing of a source or of the question."""


class SourceStatus(Record):
    """How some sources stand for one caller."""

    hidden: tuple[str, ...] = ()
    """Ids that the caller may not read now: revoked, erased, secret, or needing another role."""
    replaced: tuple[tuple[str, str], ...] = ()
    """`(source_id, version)` of each that is superseded, or has a newer version, at `as_of`."""

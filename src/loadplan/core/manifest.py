"""The manifest: what one request kept, changed and left out, and why. It holds no text."""

from datetime import datetime
from enum import StrEnum

from loadplan.core.access import Caller, Trust
from loadplan.core.items import Item, Kind, Slot, Span, source_of
from loadplan.core.record import Record


class Reason(StrEnum):
    NOT_RELEVANT = "not_relevant"
    STALE = "stale"
    NOT_ALLOWED = "not_allowed"
    DUPLICATE = "duplicate"
    OVER_BUDGET = "over_budget"


class Section(StrEnum):
    INSTRUCTIONS = "instructions"
    EXAMPLES = "examples"
    TOOLS = "tools"
    HISTORY = "history"
    EVIDENCE = "evidence"
    REQUEST = "request"
    IMAGES = "images"


class Omission(Record):
    reason: Reason
    detail: str
    kind: Kind
    ref: str = ""
    source_id: str = ""
    version: str = ""
    score: float | None = None

    @classmethod
    def of(cls, item: Item, reason: Reason, detail: str) -> "Omission":
        return cls(
            reason=reason,
            detail=detail,
            kind=item.kind,
            ref=item.ref,
            score=item.score,
            **source_of(item),
        )


class Kept(Slot):
    section: Section
    tokens: int
    reason: str
    trust: Trust
    source_id: str = ""
    version: str = ""


class Change(Record):
    """An item that is shown in part."""

    ref: str
    shown_characters: int
    characters: int


class Prefix(Record):
    """Enough of a request to tell whether the next one extends it."""

    messages: int
    hash: str
    tools: str
    spec: str


class Manifest(Record):
    id: str
    at: datetime
    spec: str
    template: str = "1"
    """The version of the renderer that made the request."""
    caller: Caller
    """With `as_of`, the filter that the searches ran under. What it hid is not recorded."""
    as_of: datetime
    queries: tuple[str, ...] = ()
    """Refs of the search texts."""
    profile: str = ""
    dates: tuple[datetime, ...] = ()
    """The dates that the answer holds for, if the caller gave one or the question's mattered."""
    needs: tuple[Span, ...] = ()
    gaps: tuple[Span, ...] = ()
    """The parts of the request that were searched for, and those that no shown passage covers."""

    items: tuple[Kept, ...] = ()
    changes: tuple[Change, ...] = ()
    omissions: tuple[Omission, ...] = ()
    ladder: tuple[str, ...] = ()
    """The steps taken, in order, because the whole request was too large."""

    sections: dict[Section, int] = {}
    tokens: int
    limit: int
    tokenizer: str
    exact: bool

    request_hash: str = ""
    prefix: Prefix | None = None
    prefix_break: str = ""
    """Why this request does not extend the last one, if it does not."""
    refusal: str = ""
    """Why there is no request, if there is none."""

    @property
    def breakdown(self) -> dict[str, int]:
        """The tokens of each section, and as `framing`, their difference from the total.

        Items are counted one by one, and the total as the request is sent. It may be the smaller.
        """
        sections = {section.value: tokens for section, tokens in self.sections.items()}
        return sections | {"framing": self.tokens - sum(sections.values())}

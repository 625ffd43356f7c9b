"""The answer contract: how every turn ends."""

from enum import StrEnum
from typing import Any, Literal

from pydantic import ConfigDict

from loadplan.core.items import Outcome
from loadplan.core.record import Record

Verdict = Literal["supported", "unverified", "failed"]


class Status(StrEnum):
    ANSWERED = "answered"
    MISSING_EVIDENCE = "missing_evidence"
    CONFLICTING_EVIDENCE = "conflicting_evidence"
    REFUSED = "refused"


class Citation(Record):
    handle: str
    source_id: str
    """A document's id, or `tool:NAME` for a tool's result."""
    version: str
    locator: str
    quote: str
    title: str = ""
    url: str | None = None
    """The source's web address, with the page or heading, if it has one."""


class Conflict(Record):
    """Sources that give different answers to one question."""

    about: str
    sides: tuple[Citation, ...]


class Claim(Record):
    """A delivered sentence that states something."""

    text: str
    handles: tuple[str, ...] = ()
    """What it cites, or else what the runtime found it to rest on."""
    verdict: Verdict


class Reference(Record):
    model_config = ConfigDict(extra="ignore")

    handle: str
    quote: str = ""


class Dispute(Record):
    about: str = ""
    sides: tuple[Reference, ...] = ()


class Draft(Record):
    """A reply before its checks. The `reader` writes one as JSON, and so may a chat model."""

    model_config = ConfigDict(extra="ignore")

    status: Status = Status.ANSWERED
    answer: str = ""
    citations: tuple[Reference, ...] = ()
    missing_evidence: tuple[str, ...] = ()
    conflicts: tuple[Dispute, ...] = ()
    reason: str = ""

    @property
    def references(self) -> list[Reference]:
        """What it cites apart from its text."""
        return [*self.citations, *(side for dispute in self.conflicts for side in dispute.sides)]


class ActionOutcome(Record):
    """What the ledger says became of a proposed write."""

    id: str
    tool: str
    outcome: Outcome


class Answer(Record):
    status: Status
    answer: str = ""
    citations: tuple[Citation, ...] = ()
    missing_evidence: tuple[str, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    reason: str = ""
    as_of: tuple[str, ...] = ()
    """The dates, given or read from the question, at which the sources were judged valid."""
    manifest_id: str | None = None
    claims: tuple[Claim, ...] = ()
    removed: tuple[str, ...] = ()
    """For each sentence that was taken out, the name of the check that it failed."""
    actions: tuple[ActionOutcome, ...] = ()
    asks_user: bool = False
    """The turn waits for something that only the user can give."""
    data: Any = None
    """The validated reply to a `response_format`, as JSON."""


_FREE_OF_TEXT = {"status", "manifest_id", "as_of", "asks_user", "removed", "actions"}


def without_text(response: dict[str, Any], notice: str) -> dict[str, Any]:
    """Empty every field of a `structured_response` that is not known to be free of text."""
    emptied = {
        name: type(value)() if isinstance(value, str | list) else None
        for name, value in response.items()
        if name not in _FREE_OF_TEXT
    }
    return response | emptied | {"answer": notice, "data": None}

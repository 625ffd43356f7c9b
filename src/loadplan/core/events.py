"""The ledger's events. They hold references and figures, never text."""

from datetime import datetime
from typing import ClassVar, Literal

from loadplan.core.access import Caller
from loadplan.core.answer import Status
from loadplan.core.items import Outcome, Slot, Span
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Usage
from loadplan.core.record import Record
from loadplan.core.search import Displaced

Purpose = Literal["step", "summary", "judge", "rewrite"]
Question = Literal["approval", "repeat", "outcome"]
Check = Literal["guard", "address", "content", "dictated", "none"]
Ground = Literal[
    "user", "memory", "allowed", "trusted", "field", "link", "edited", "prose", "copied", "model"
]
"""Only release 0.2 recorded "edited"."""

SUBAGENT_THREAD = "subagent:"
"""Starts the id of a sub-agent's thread."""


class Origin(Record):
    """Where one value of a call came from."""

    place: int
    """The value's place in the list that `tools.provenance.values_of` makes of the call."""
    argument: str
    check: Check
    ground: Ground
    ref: str = ""
    handle: str = ""
    result_of: str = ""
    """The item that holds the value, and the tool whose result it is."""

    @property
    def grounded(self) -> bool:
        return self.ground not in ("prose", "copied", "model")

    @property
    def unfounded(self) -> bool:
        """Whether this is a guarded argument or an address with no trusted origin."""
        return self.check in ("guard", "address") and not self.grounded

    @property
    def suspect(self) -> bool:
        return self.unfounded or self.ground == "copied"


class Event(Record):
    type: ClassVar[str]

    @property
    def subject(self) -> str | None:
        """The id that the event can be looked up by."""
        return None


class TurnStarted(Event):
    type = "turn_started"

    turn: str
    request: str
    caller: Caller
    imported: tuple[Slot, ...] = ()
    """Earlier messages that came with the request."""
    attachments: tuple[Slot, ...] = ()
    message: str = ""
    """The id of the user's message."""
    as_of: datetime | None = None
    where: str = ""
    """The date that the caller gave, and the ref of their filter, as JSON."""


class SpecSet(Event):
    """The spec that the thread runs under from here on."""

    type = "spec_set"

    spec: str
    ref: str
    model: str
    changed: tuple[str, ...] = ()
    """The settings that differ from those before."""


class Connected(Event):
    """An MCP server that the thread runs with from here on."""

    type = "connected"

    server: str
    name: str
    version: str
    """As the server gives them."""
    protocol: str
    schema_hash: str


class Retrieved(Event):
    type = "retrieved"

    query: str
    where: str = ""
    """Ref of the filter that it ran under, as JSON: the caller's and the model's."""
    found: tuple[Slot, ...] = ()
    displaced: tuple[Displaced, ...] = ()
    needs: tuple[tuple[Span, str], ...] = ()
    """The parts of the query, each with the ref of what was searched for."""
    dates: tuple[datetime, ...] = ()
    notes: tuple[str, ...] = ()
    seconds: float = 0


class Packed(Event):
    type = "packed"

    manifest: Manifest
    purpose: Purpose = "step"

    @property
    def subject(self) -> str:
        return self.manifest.id


class ModelCalled(Event):
    type = "model_called"

    turn: str
    manifest_id: str
    reply: str
    actions: tuple[str, ...] = ()
    model: str = ""
    """The fallback that answered, if it was not the spec's model."""
    cited: str = ""
    """Ref of the addresses of the pages that the provider's own tools found."""
    cut_off: bool = False
    refused: bool = False
    usage: Usage | None = None
    drift: int | None = None
    """The input tokens that the provider reported, less those counted."""
    tokens: int
    """Input and output: as reported, or else as counted."""
    cost: float = 0
    seconds: float = 0

    @property
    def subject(self) -> str:
        return self.turn


class Failed(Event):
    """A step raised an error. The thread can be resumed."""

    type = "failed"

    node: str
    code: str
    message: str = ""
    """Ref of what the error said, if a model call raised it."""


class TurnedAway(Event):
    """A stranger's call was refused, but a parent graph had already saved its input."""

    type = "turned_away"


class ActionEvent(Event):
    action: str
    tool: str

    @property
    def subject(self) -> str:
        return self.action


class Gated(ActionEvent):
    type = "gated"

    ruling: str
    reason: str = ""
    call: str
    """Ref of the proposed call."""
    origins: tuple[Origin, ...] = ()


class Paused(ActionEvent):
    """A person is asked. Their answer counts for this binding, until this time."""

    type = "paused"

    name: str
    """What a decision calls this pause: the action's id, numbered if it is asked about again."""
    question: Question
    reason: str
    binding: str
    """A hash of the action, its arguments and its tool's schema."""
    expires_at: datetime
    about: str = ""
    """The earlier action that would be repeated, or whose outcome is unknown."""
    via: tuple[str, ...] = ()
    """The sub-agents that lead to the action, if it is not this agent's own."""


class Decided(ActionEvent):
    type = "decided"

    decision: str
    approver: str
    question: Question
    binding: str
    expires_at: datetime
    note: str = ""
    """Ref of the reason that they gave."""


class Intended(ActionEvent):
    """The tool is about to run."""

    type = "intended"

    attempt: int


class Delegated(ActionEvent):
    """A sub-agent is given a task, on a thread of its own."""

    type = "delegated"

    thread: str
    turn: str

    @property
    def subject(self) -> str:
        return self.thread


class Planned(Event):
    type = "planned"

    plan: str


class Settled(ActionEvent):
    type = "settled"

    outcome: Outcome
    result: Slot
    by: Literal["tool", "receipt", "runtime"]
    proposal: str = ""
    """The later proposal that this answers, if the action was proposed before."""
    seconds: float = 0


class LeftOpen(Settled):
    """The run went on without knowing the outcome."""

    type = "left_open"


class Reconciled(ActionEvent):
    """An unknown outcome became known."""

    type = "reconciled"

    happened: bool
    by: Literal["reconcile", "idempotent", "person"]


class Compacted(Event):
    type = "compacted"

    before: str
    after: str
    """Refs of the history on either side."""
    spent: tuple[str, ...]
    """The input range: refs of the items that were folded, in order."""
    tokens_before: int
    tokens_after: int
    policy: str
    hash: str
    sources: tuple[str, ...] = ()
    uncertain: tuple[str, ...] = ()
    """Refs of open questions and of actions whose outcome is unknown."""
    actions: dict[str, int] = {}
    """How often each tool has taken effect so far."""
    summary: str = ""
    """What became of the model's summary, if one was asked for."""


class Checked(Event):
    """A draft failed these checks, or passed if there are none."""

    type = "checked"

    manifest_id: str
    failed: tuple[str, ...] = ()
    unverified: int = 0
    """How many of its sentences were doubted."""
    reasons: str = ""
    """Ref of what was wrong with each sentence that failed."""


class TurnEnded(Event):
    type = "turn_ended"

    status: Status
    reply: str
    answer: str
    history: str
    """Refs of the reply's text, the answer contract and the history that the turn left."""


EVENT_TYPES: dict[str, type[Event]] = {
    kind.type: kind
    for kind in (
        *(TurnStarted, SpecSet, Retrieved, Packed, ModelCalled, Failed, Checked, TurnEnded),
        *(Gated, Paused, Decided, Intended, Settled, LeftOpen, Reconciled, TurnedAway, Compacted),
        *(Connected, Delegated, Planned),
    )
}


class Entry(Record):
    """An event in its place in a thread's ledger."""

    seq: int
    parent: int
    at: datetime
    event: Event

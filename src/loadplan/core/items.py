"""Items: the units that a request is assembled from."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal, TypeVar

from pydantic_core import to_json

from loadplan.core.access import Label, Sensitivity, Trust
from loadplan.core.record import Record

Span = tuple[int, int]
Role = Literal["system", "user", "assistant", "tool"]
Via = Literal["", "named", "dependency", "follow-up", "memory"]

GAP = " … "
"""Stands between the shown parts of an item."""

_LONGEST_STATUS = 40


class Kind(StrEnum):
    INSTRUCTION = "instruction"
    POLICY = "policy"
    EXAMPLE = "example"
    TOOL_SCHEMA = "tool_schema"
    REQUEST = "request"
    """A user's own words, from this turn or an earlier one."""
    ATTACHMENT = "attachment"
    """The text of a file that came with a request. It shares the request's group."""
    REPLY = "reply"
    COMMENTARY = "commentary"
    """Text that the model wrote beside its calls. It shares the group of their results."""
    REASONING = "reasoning"
    """The model's reasoning before its calls. It shares the group of their results."""
    NOTICE = "notice"
    """The runtime's word to the model, such as why a draft was turned down."""
    TOOL_RESULT = "tool_result"
    EVIDENCE = "evidence"
    RECEIPT = "receipt"
    """The record of an action, or a count of older ones."""
    DIGEST = "digest"
    """The facts that compaction kept of a spent item."""
    SUMMARY = "summary"
    PLAN = "plan"
    """The model's own plan. There is one at a time."""
    IMAGE = "image"
    """Shown only with the item that it came in, whose handle, if any, is its `group`."""


STEP_TEXT = (Kind.COMMENTARY, Kind.REASONING)
"""Sent only with the calls of its step. Nothing has checked it, so it is evidence of nothing."""


class Outcome(StrEnum):
    """What became of a tool call."""

    DONE = "done"
    FAILED = "failed"
    UNKNOWN = "unknown"
    DENIED = "denied"
    REJECTED = "rejected"
    CANCELLED = "cancelled"
    ANSWERED = "answered"
    """A person replied in the tool's place; it did not run."""


class ToolCall(Record):
    id: str
    name: str
    args: dict[str, Any]
    error: str = ""
    """Why the model's arguments could not be read, if they could not."""


class Reasoning(Record):
    """A step's thinking blocks, signatures or reasoning items, and when they may be sent back."""

    model: str
    """The model that wrote it, which may be a fallback. No other is sent it."""
    message: str
    """JSON: the parts of the model's message that hold it, in the provider's own form."""
    call_ids: tuple[str, ...] = ()
    """The provider's ids of the step's calls, if `message` refers to them."""
    signs_prefix: bool = False
    """The provider rejects it once anything before it has changed."""
    tokens: int = 0
    """An estimate: most providers show only a summary, and count the whole."""

    agent_model: str = ""
    calls_hash: str = ""
    prefix_hash: str = ""
    """The agent's first model, the step's calls and its request, as they were at the time."""


class Passage(Record):
    """Where a piece of evidence comes from, and what its source declares."""

    source_id: str
    version: str
    title: str = ""
    heading: tuple[str, ...] = ()
    locator: str = ""
    """Where a person would look, such as `refunds.md, Refunds > Window, lines 10-14`."""
    start: int = 0
    """The offset of the item's text in the source's."""
    source_type: str = ""
    authority: str = ""
    """A name that `packing.authority` can rank."""
    sensitivity: Sensitivity = Sensitivity.NONE
    updated_at: datetime | None = None
    effective_at: datetime | None = None
    expires_at: datetime | None = None
    max_age_days: float | None = None
    supersedes: tuple[str, ...] = ()
    depends_on: tuple[str, ...] = ()
    metadata: dict[str, Any] = {}
    path: str = ""
    """The file that it came from. It is for filters, and is never rendered."""
    file: str = ""
    """What that file is called, if the id does not say."""
    superseded: bool = False
    """It is shown all the same, because the question names its source."""

    @property
    def status(self) -> str:
        """What its metadata says, such as "Draft"."""
        said = (value for key, value in self.metadata.items() if key.casefold() == "status")
        return str(next(said, ""))[:_LONGEST_STATUS]


class Picture(Record):
    url: str
    """A `data:` address, which holds the image itself, or a web address that a user gave."""
    width: int
    height: int
    pages: int = 0
    """Of a PDF that the model reads for itself."""


class Slot(Record):
    """An item's place in a thread or a packet. It holds no text, so it outlives erasure."""

    ref: str = ""
    """The item's key in the content store; empty until it is stored."""
    kind: Kind
    group: str = ""
    """The items of one step share a group. Evidence offered unasked has its request's."""
    handle: str = ""
    """What a reply cites it by, such as `S3`."""
    spans: tuple[Span, ...] | None = None
    """The parts of the text that are shown; None for all of it."""
    score: float | None = None
    """The reranker's logit for the question, or for the part of it that the passage serves."""
    worth: float | None = None
    """From 0 to 1: how likely the answer is to need it, going by its score and its links."""
    via: Via = ""
    """How the search came to it, if not by matching the question."""
    cues: tuple[Span, ...] = ()
    """Where its text names other evidence, or an identifier that the question names."""
    off_subject: bool = False
    """It is about another version or document than the question names."""
    opened: bool = False
    """It is part of a document's overview, outline or section, which was asked for whole."""
    asked: bool = False
    """Of evidence: the model asked for it, so it is part of the history, just before its result."""
    needs: tuple[Span, ...] = ()
    """For evidence: the parts of its question that it serves, if that has several."""
    gaps: tuple[Span, ...] = ()
    """For a request, up to template 3: the parts that the model was told no source covers."""
    as_of: datetime | None = None
    """The date, read from the question, that it was found for. Its validity is judged then."""
    dispute: str = ""
    """Shared by passages that give different answers, one for each side. They go together."""
    pinned: bool = False
    carried: bool = False
    """Shown in the working memory, and no longer as a message of its own."""
    stands_for: tuple[str, ...] = ()
    """Refs of fuller items. While one of them is shown, this one is not needed."""


SLOT_FIELDS = tuple(Slot.model_fields)
_NOT_CONTENT = {*SLOT_FIELDS, "label"}
_CONTENT_ORDER = (
    *("text", "trust", "passage", "call", "reasoning", "outcome", "writes", "derived_from"),
    *("hidden", "images", "picture", "output", "remark", "repeats", "thread", "delegated"),
    "erased",
)


class HistorySlots(Record):
    """What a thread carries from step to step. It lives in the content store."""

    slots: tuple[Slot, ...] = ()


class Item(Slot):
    """A text in its place, with its label. One that holds more is of a class below.

    `kind` says how it is shown, and its class what it holds: the digest of a result is still a
    `ToolResult`. An item that was erased holds nothing, so it loads as this class.
    """

    text: str
    label: Label = Label()
    trust: Trust = Trust.TRUSTED
    derived_from: tuple[str, ...] = ()
    hidden: dict[str, str] = {}
    """What each placeholder in its text or its call stands for. It is never rendered."""
    images: tuple[str, ...] = ()
    """Refs of the images that stand in its text."""
    delegated: bool = False
    """Of a request: a parent agent wrote it, and not the user."""
    erased: bool = False

    @property
    def pieces(self) -> list[str]:
        """The shown parts of the text. A quote must lie within one of them."""
        if self.spans is None:
            return [self.text]
        return [self.text[start:end] for start, end in self.spans]

    @property
    def shown(self) -> str:
        return GAP.join(self.pieces)

    @property
    def place(self) -> dict[str, Any]:
        """The fields that it has as a `Slot`."""
        values = self.__dict__
        return {name: values[name] for name in SLOT_FIELDS}

    def slot(self) -> Slot:
        return Slot(**self.place)

    def content_json(self) -> str:
        """Return it as it is stored. Its ref is a hash of this, so the fields' order is fixed."""
        content = self.model_dump(mode="json", exclude=_NOT_CONTENT, exclude_defaults=True)
        in_order = {name: content[name] for name in sorted(content, key=_CONTENT_ORDER.index)}
        return to_json(in_order, inf_nan_mode="null").decode()

    def to(self, cls: "type[AnyItem]", **changes: Any) -> "AnyItem":
        """Return it as another class, without the fields that do not apply to that."""
        fields = cls.__pydantic_fields__
        kept = {name: value for name, value in self.__dict__.items() if name in fields}
        return cls(**kept | changes)


AnyItem = TypeVar("AnyItem", bound=Item)


class Evidence(Item):
    """A passage of a source, or an attached file."""

    kind: Kind = Kind.EVIDENCE
    passage: Passage

    @property
    def names(self) -> str:
        """The title and the headings that it stands under."""
        path = (self.passage.title, *self.passage.heading)
        return " > ".join(dict.fromkeys(filter(None, path)))


class Proposal(Item):
    """A call that the model made."""

    kind: Kind = Kind.TOOL_RESULT
    call: ToolCall


class ToolResult(Proposal):
    """A result holds its call, so that neither is ever sent without the other."""

    outcome: Outcome
    writes: bool = False
    """The call is to a tool that may change the world."""
    output: str = ""
    """Ref of the artifact and the commands that a tool returned. They are never rendered."""
    remark: str = ""
    """What the person who approved the call said."""
    repeats: int = 0
    """How often the same call gave the same result just before."""
    thread: str = ""
    """Of a sub-agent's result: the thread that it ran on."""


class ErasedResult(Item):
    """What became of a call that has been erased."""

    outcome: Outcome
    writes: bool = False


class ReasoningItem(Item):
    """Its text is only the part that a person can read."""

    kind: Kind = Kind.REASONING
    reasoning: Reasoning


class ImageItem(Item):
    """An image that could be read. Any other is a plain item of this kind."""

    kind: Kind = Kind.IMAGE
    picture: Picture


def class_of(content: dict[str, Any]) -> type[Item]:
    """Tell a stored item's class by its fields. Its kind is in its slot, and not stored with it."""
    if "outcome" in content:
        return ToolResult if "call" in content else ErasedResult
    if "call" in content:
        return Proposal
    if "passage" in content:
        return Evidence
    if "picture" in content:
        return ImageItem
    return ReasoningItem if "reasoning" in content else Item


def evidence_among(items: Iterable[Item]) -> list[Evidence]:
    """Return the passages of sources, without attachments, digests and what was erased."""
    return [item for item in items if item.kind is Kind.EVIDENCE and isinstance(item, Evidence)]


def source_of(item: Item) -> dict[str, Any]:
    """Return the fields by which a record names an item's source, if it has one."""
    if not isinstance(item, Evidence):
        return {}
    return {"source_id": item.passage.source_id, "version": item.passage.version}


def with_outcome(result: Item, outcome: Outcome) -> ToolResult | ErasedResult:
    """Return a stored result, which may have been erased, with what became of it since."""
    if isinstance(result, ToolResult):
        return result.replace(outcome=outcome)
    return result.to(ErasedResult, outcome=outcome)

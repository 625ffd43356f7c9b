"""Items: the units that a request is assembled from."""

from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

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


_SLOT_FIELDS = tuple(Slot.model_fields)


class HistorySlots(Record):
    """What a thread carries from step to step. It lives in the content store."""

    slots: tuple[Slot, ...] = ()


class Item(Slot):
    """A text in its place, with its label."""

    text: str
    label: Label = Label()
    trust: Trust = Trust.TRUSTED
    passage: Passage | None = None
    call: ToolCall | None = None
    """A result holds its call, so that neither is ever sent without the other."""
    reasoning: Reasoning | None = None
    """Of a reasoning item, whose text is only the part that a person can read."""
    outcome: Outcome | None = None
    writes: bool = False
    """The call is to a tool that may change the world."""
    derived_from: tuple[str, ...] = ()
    hidden: dict[str, str] = {}
    """What each placeholder in its text or its call stands for. It is never rendered."""
    images: tuple[str, ...] = ()
    """Refs of the images that stand in its text."""
    picture: Picture | None = None
    """Of an image, unless it could not be read."""
    output: str = ""
    """Ref of the artifact and the commands that a tool returned. They are never rendered."""
    remark: str = ""
    """Of a result: what the person who approved its call said."""
    repeats: int = 0
    """Of a result: how often the same call gave the same result just before."""
    thread: str = ""
    """Of a sub-agent's result: the thread that it ran on."""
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
    def cited(self) -> Passage:
        """The passage, of an item that is known to be evidence."""
        assert self.passage is not None
        return self.passage

    @property
    def names(self) -> str:
        """The title and the headings that a passage stands under."""
        path = (self.passage.title, *self.passage.heading) if self.passage else ()
        return " > ".join(dict.fromkeys(filter(None, path)))

    @property
    def place(self) -> dict[str, Any]:
        """The fields that it has as a `Slot`."""
        values = self.__dict__
        return {name: values[name] for name in _SLOT_FIELDS}

    def slot(self) -> Slot:
        return Slot(**self.place)

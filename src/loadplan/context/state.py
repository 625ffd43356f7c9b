"""The graph's state: plain, versioned JSON of bounded size, with references to the rest."""

from collections.abc import Mapping
from datetime import datetime
from operator import not_
from typing import Annotated, Any, ClassVar, NotRequired, Self
from uuid import uuid4

from langchain_core.documents import Document
from langchain_core.messages import AnyMessage, BaseMessage, HumanMessage, convert_to_messages
from langgraph.graph.message import add_messages
from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from loadplan.core.events import Origin
from loadplan.core.items import Outcome, Slot
from loadplan.core.manifest import Prefix
from loadplan.core.record import Record
from loadplan.core.search import SourceStatus
from loadplan.policies.budget import BudgetPolicy

VERSION = 1
_LIMITS = (
    *("max_input_tokens", "output_reserve", "evidence_tokens", "history_tokens"),
    *("max_steps", "max_run_tokens", "max_run_cost"),
)

_SAVED_BY_ALIAS = ConfigDict(populate_by_name=True, serialize_by_alias=True)
"""An alias is the name that a field has in checkpoints, which cannot change."""


def as_messages(given: Any) -> list[BaseMessage]:
    return convert_to_messages(given if isinstance(given, list) else [given])


def this_turn(held: list[BaseMessage], given: Any) -> list[BaseMessage]:
    """Keep one turn's messages: a user's message starts afresh."""
    messages = _with_ids(given)
    starts = any(isinstance(message, HumanMessage) for message in messages)
    return messages if starts else [*held, *messages]


def every_turn(held: list[BaseMessage], given: Any) -> list[BaseMessage]:
    """Keep all messages. A result stays with its call, even if the user has written since."""
    add: Any = add_messages
    merged = add(held, _with_ids(given))
    calls = (
        (call["id"], place)
        for place, m in enumerate(merged)
        for call in getattr(m, "tool_calls", ())
    )
    called_at = dict(calls)
    ordered = sorted(
        enumerate(merged),
        key=lambda each: called_at.get(getattr(each[1], "tool_call_id", ""), each[0]),
    )
    return [message for _, message in ordered]


def _with_ids(given: Any) -> list[BaseMessage]:
    """Give each message an id, or LangGraph would stream it again whenever a node returns it."""
    return [m if m.id else m.model_copy(update={"id": str(uuid4())}) for m in as_messages(given)]


class Input(TypedDict):
    messages: Annotated[list[AnyMessage], this_turn]
    as_of: NotRequired[str | None]
    where: NotRequired[dict[str, Any] | None]


class Output(TypedDict):
    messages: Annotated[list[AnyMessage], this_turn]
    structured_response: dict[str, Any] | None


class ContextState(Input, Output):
    """The state of a graph of context nodes. Subclass it to add keys of your own.

    In a node of yours, `documents` holds what has been found for the request. Return the key to
    replace them. `working_memory` and `budget` are for reading, and `run` is private.
    """

    documents: NotRequired[Annotated[list[Document], "saved as references"]]
    working_memory: dict[str, Any]
    budget: dict[str, Any]
    run: dict[str, Any]


OWN_KEYS = frozenset({"working_memory", "budget", "run"})


class WorkingMemory(BaseModel):
    """What the app can read of the work. The model gets the same from the history."""

    goal: str = ""
    constraints: list[str] = []
    done: list[dict[str, str]] = []
    open_questions: list[str] = []
    plan: list[dict[str, str]] = Field(default=[], exclude_if=not_)
    next: str = ""
    """The context node that is due."""


class Spending(BaseModel):
    steps: int = 0
    tokens: int = 0
    cost: float = 0

    def __add__(self, other: "Spending") -> "Spending":
        return Spending(**{name: value + getattr(other, name) for name, value in self})


class Origins(Record):
    """Where a call's values came from. It lives in the content store."""

    origins: tuple[Origin, ...] = ()


class PendingSearch(Record):
    """A search to make, and the item that its evidence is shown with."""

    query: str
    group: str
    where: str = ""
    """Ref of the model's own filter, as JSON."""


class PendingCall(BaseModel):
    """A proposed call that has no result yet."""

    model_config = _SAVED_BY_ALIAS

    id: str
    call: str
    """Ref of an item that holds the call, under the label of what it was made from."""
    group: str
    offered: bool
    origins: str = ""
    """Ref of where its values came from."""
    action_id: str = Field("", alias="claim")
    """The earlier action that this one takes up again, with its idempotency key."""
    pause: int = 0
    approval: int = 0
    """Ledger numbers of the latest pause, and of the decision that allows the call."""
    doubt: str = ""
    """Ref of the error that left the outcome unknown."""
    declined: Outcome | None = None
    note: str = ""
    """Ref of what the person who declined it said."""
    alone: bool = False
    """It has called `interrupt`. LangGraph's answers go by order, so no other runs beside it."""
    delegated: bool = False
    question: str = ""
    answer: str = ""
    """For a sub-agent: it has been started, and refs of what it asks and of the caller's answer."""

    @property
    def subagent_waits(self) -> bool:
        return bool(self.question and not self.answer)


class StatePart(BaseModel):
    """A part of the runtime's own state. The fields of all parts are saved together, as `run`."""

    model_config = _SAVED_BY_ALIAS

    outlasts_turn: ClassVar[frozenset[str]] = frozenset()

    def for_next_turn(self) -> Self:
        return type(self)(**{name: getattr(self, name) for name in self.outlasts_turn})


class ThreadState(StatePart):
    """Whose thread it is, and where it stands."""

    outlasts_turn = frozenset({"tenant", "user", "head", "history", "spec", "servers"})

    tenant: str
    user: str
    head: int = 0
    """The latest event on this branch of the ledger."""
    history: str = ""
    spec: str = ""
    servers: str = ""
    """A hash of the MCP servers that the ledger last recorded."""
    turn: str = ""
    profile: str = ""
    as_of: datetime | None = None
    where: dict[str, Any] = {}


class SearchState(StatePart):
    """The turn's searches."""

    wanted: list[PendingSearch] = []
    searches: list[int] = []
    """Ledger numbers of those that were made."""
    context: int = 0
    """Which of them holds the latest Documents of the `context` functions."""
    source_status: SourceStatus = Field(SourceStatus(), alias="standing")


class RequestState(StatePart):
    """The latest request, and what limits the next."""

    outlasts_turn = frozenset({"history_room", "compacted", "previous", "since_previous"})

    manifest: int = 0
    """The ledger number of its manifest."""
    previous: Prefix | None = None
    since_previous: str = ""
    history_room: int | None = None
    compacted: bool = False
    overflows: int = 0
    ceiling: int | None = None
    """A lower limit for this turn, since the provider refused a request as too long."""
    prompt: str = ""
    """Ref of the system prompt that the app's function last made."""


class ReplyState(StatePart):
    """The model's latest reply, and how often it has been asked again."""

    called: int = Field(0, alias="reply")
    """The ledger number of the model call."""
    stop: str = ""
    """Why the turn must end refused."""
    repairs: int = 0
    cut_off: bool = False
    """A reply in this turn has run out of room."""
    schema_name: str = ""
    """The schema of the `response_format` that the model called as a tool."""
    direct: bool = False
    """Its calls are all to `return_direct` tools, so their results are the answer."""
    handoff: str = ""
    """Ref of a tool's output that hands over to the parent graph."""


class CallState(StatePart):
    """The tool calls that have no result yet, and the writes that were made."""

    pending: list[PendingCall] = []
    last_write: str = ""
    reminded: dict[str, int] = {}
    """The step at which the model was shown each receipt in place of a repeat."""


class ProvenanceState(StatePart):
    """What is needed to trace a call's values to where they came from."""

    outlasts_turn = frozenset({"tainted", "grounds", "salt"})

    tainted: bool = False
    """A request on this thread has held untrusted text."""
    grounds: list[Slot] = []
    """Items from before a compaction that lately grounded a value."""
    salt: str = ""
    """Keys the thread's placeholders, so that a guess at a value cannot be checked."""


class OfferState(StatePart):
    """Which tools to offer, from a catalog that is too large to show whole."""

    outlasts_turn = frozenset({"used_tools"})

    used_tools: list[str] = []
    """The latest first."""
    ranked_tools: list[str] = []
    found_tools: list[str] = []
    """The best tools for the request, and those that the model last asked for."""


class RunState:
    """All that Loadplan keeps in the graph's state, parsed."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.load(values)

    def load(self, values: Mapping[str, Any]) -> None:
        saved = values["run"]
        self.thread = ThreadState.model_validate(saved)
        self.search = SearchState.model_validate(saved)
        self.request = RequestState.model_validate(saved)
        self.reply = ReplyState.model_validate(saved)
        self.calls = CallState.model_validate(saved)
        self.provenance = ProvenanceState.model_validate(saved)
        self.offer = OfferState.model_validate(saved)
        self.memory = WorkingMemory(**values.get("working_memory") or {})
        self.spent = Spending(**(values.get("budget") or {}).get("spent", {}))

    def dump(self, budget: BudgetPolicy) -> dict[str, Any]:
        """Return the values of `OWN_KEYS`."""
        saved: dict[str, Any] = {"version": VERSION}
        for part in self._parts().values():
            saved |= part.model_dump(mode="json", exclude_defaults=True)

        limits = {name: getattr(budget, name) for name in _LIMITS}
        return {
            "run": saved,
            "working_memory": self.memory.model_dump(),
            "budget": {"limits": limits, "spent": self.spent.model_dump()},
        }

    def start_turn(self) -> None:
        """Forget all that belonged to the last turn."""
        for name, part in self._parts().items():
            setattr(self, name, part.for_next_turn())
        self.spent = Spending()

    def _parts(self) -> dict[str, StatePart]:
        return {name: part for name, part in vars(self).items() if isinstance(part, StatePart)}

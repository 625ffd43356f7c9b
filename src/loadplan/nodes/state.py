"""The graph's state: plain, versioned JSON of bounded size, with references to the rest."""

from datetime import datetime
from typing import Annotated, Any, NotRequired, TypedDict

from langchain_core.messages import AnyMessage, BaseMessage, HumanMessage, convert_to_messages
from pydantic import BaseModel

from loadplan.core.events import Origin
from loadplan.core.items import Outcome, Slot
from loadplan.core.manifest import Prefix
from loadplan.core.record import Record
from loadplan.core.search import Standing

VERSION = 1
MOST_RETRIES = 4
"""Repairs and repeated searches together, in one turn."""


def as_messages(given: Any) -> list[BaseMessage]:
    return convert_to_messages(given if isinstance(given, list) else [given])


def this_turn(held: list[BaseMessage], given: Any) -> list[BaseMessage]:
    """Keep one turn's messages: a user's message starts afresh."""
    messages = as_messages(given)
    starts = any(isinstance(message, HumanMessage) for message in messages)
    return messages if starts else [*held, *messages]


class Input(TypedDict):
    messages: Annotated[list[AnyMessage], this_turn]
    as_of: NotRequired[str | None]


class Output(TypedDict):
    messages: Annotated[list[AnyMessage], this_turn]
    structured_response: dict[str, Any] | None


class State(Input, Output):
    working_memory: dict[str, Any]
    budget: dict[str, Any]
    run: dict[str, Any]


class WorkingMemory(BaseModel):
    """For people. The model gets the same from the history, where access is checked."""

    goal: str = ""
    constraints: list[str] = []
    done: list[dict[str, str]] = []
    open_questions: list[str] = []
    next: str = ""


class Spent(BaseModel):
    steps: int = 0
    tokens: int = 0
    cost: float = 0


class History(Record):
    """What a thread carries from step to step. It lives in the content store."""

    slots: tuple[Slot, ...] = ()


class Origins(Record):
    """Where a call's values came from. It lives in the content store."""

    origins: tuple[Origin, ...] = ()


class Wanted(Record):
    """A search to make, and the item that its evidence is shown with."""

    query: str
    group: str


class Pending(BaseModel):
    """A proposed call that has no result yet."""

    id: str
    call: str
    """Ref of an item that holds the call, under the label of what it was made from."""
    group: str
    offered: bool
    origins: str = ""
    """Ref of where its values came from."""
    claim: str = ""
    """The earlier action that this one takes up again, with its idempotency key."""
    pause: int = 0
    approval: int = 0
    """Ledger numbers of the latest pause, and of the decision that allows the call."""
    doubt: str = ""
    """Ref of the error that left the outcome unknown."""
    declined: Outcome | None = None
    note: str = ""
    """Ref of what the person who declined it said."""


class Carried(BaseModel):
    """The runtime's own notes that outlast a turn."""

    head: int = 0
    """The latest event on this branch of the ledger."""
    history: str = ""
    history_room: int | None = None
    compacted: bool = False
    spec: str = ""
    previous: Prefix | None = None
    since_previous: str = ""

    tainted: bool = False
    """A request on this thread has held untrusted text."""
    grounds: list[Slot] = []
    """Items from before a compaction that lately grounded a value."""
    salt: str = ""
    """Keys the thread's placeholders, so that a guess at a value cannot be checked."""
    used_tools: list[str] = []
    """The latest first. Kept only for a catalog that is searched."""
    servers: str = ""


class Run(Carried):
    """The runtime's own notes. They are no part of the public interface."""

    version: int = VERSION
    tenant: str
    user: str

    turn: str = ""
    profile: str = ""
    as_of: datetime | None = None
    wanted: list[Wanted] = []
    searches: list[int] = []
    standing: Standing = Standing()
    manifest: int = 0
    reply: int = 0
    """Ledger numbers of the latest manifest and model call."""
    stop: str = ""
    """Why the turn must end refused."""

    retries: int = 0
    repairs: int = 0
    overflows: int = 0
    ceiling: int | None = None
    """A lower limit for this turn, since the provider refused a request as too long."""
    cut_off: bool = False
    """A reply in this turn has run out of room."""
    looked_again: int = 0
    """The model call whose missing evidence has been searched for."""

    ranked_tools: list[str] = []
    found_tools: list[str] = []
    """The best tools for the request, and those that the model last asked for."""

    pending: list[Pending] = []
    last_write: str = ""
    reminded: dict[str, int] = {}
    """The step at which the model was shown each receipt in place of a repeat."""

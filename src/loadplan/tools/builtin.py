"""The tools that the runtime answers itself. Only their declarations are here."""

from dataclasses import replace
from typing import Literal

from typing_extensions import TypedDict

from loadplan.tools.action import action

# Every request pays for these descriptions, so they are short.


def search_sources(query: str, where: str = "") -> None:
    """Find passages by meaning."""


def list_documents(where: str = "", fields: str = "", offset: int = 0) -> None:
    """Count and list documents, with the fields named ("a,b"). In any tool, `where` filters by
    field: "a=x,y; b!=x; c>=2; id~part"."""


def grep_documents(pattern: str, where: str = "", offset: int = 0) -> None:
    """Find lines by regular expression, ignoring case."""


def open_document(document: str, section: str = "", lines: str = "") -> None:
    """Read a document by id: a section, lines ("10-80", or "1-" for all), or else its outline."""


def recall(handle: str = "", query: str = "", offset: int = 0, lines: str = "") -> None:
    """Read a result that is no longer shown whole, by its handle. A query searches it, or without
    a handle this conversation."""


def find_tools(query: str) -> None:
    """More tools exist than are shown. Describe what you need, and the best matches are added."""


def remember(
    text: str, about: str = "", kind: Literal["fact", "episode"] = "fact", replaces: str = ""
) -> None:
    """Keep a lasting fact, or an episode, for this user's later conversations. Quote the user's
    own sentence: any other text waits for review. `about` is a short topic, such as "home city".
    If it makes a memory untrue, give that memory's text as `replaces`."""


def search_past(query: str) -> None:
    """Search this user's earlier conversations, and all their memories. Only the closest memories
    are shown unasked, and what the user says now overrides them."""


class PlanStep(TypedDict):
    step: str
    status: Literal["todo", "doing", "done"]


def keep_plan(steps: list[PlanStep]) -> None:
    """Write down your plan for a task of several steps, and again, whole, whenever it changes.
    It stays with you when older messages are dropped."""


_FUNCTIONS = (
    *(search_sources, list_documents, grep_documents, open_document),
    *(recall, find_tools, remember, search_past, keep_plan),
)
SEARCH, LIST, GREP, OPEN, RECALL, FIND, REMEMBER, PAST, PLAN = (
    replace(action(function, effect="read"), built_in=True) for function in _FUNCTIONS
)

DOCUMENT_TOOLS = (LIST, GREP, OPEN)
"""An app's own tool of the same name takes the place of one of these."""

NAMES = frozenset(function.__name__ for function in _FUNCTIONS)

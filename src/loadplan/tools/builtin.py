"""The tools that the runtime answers itself. Only their declarations are here."""

from dataclasses import replace
from typing import Literal

from typing_extensions import TypedDict

from loadplan.tools.action import action


def search_sources(query: str, where: str = "") -> None:
    """Search the documents for something that the sources shown do not cover. `where` narrows the
    search by id or metadata, as in "status=final; year>=2020"."""


def open_document(document: str, section: str = "") -> None:
    """Read a document's outline, or the section with this heading. Name the document by a
    source's handle, or by its number or title."""


def recall(handle: str = "", query: str = "", offset: int = 0, lines: str = "") -> None:
    """Read an earlier result by its handle, from an offset or by lines such as "40-90". A query
    searches that result, or without a handle this whole conversation."""


def find_tools(query: str) -> None:
    """More tools exist than are shown. Describe what you need, and the best matches are added."""


def remember(text: str, about: str = "", kind: Literal["fact", "episode"] = "fact") -> None:
    """Keep a lasting fact, or an episode, for this user's later conversations. Quote the user's
    own sentence: any other text waits for review. `about` is a short topic, such as "home city";
    a new memory replaces an older one on the same topic."""


class PlanStep(TypedDict):
    step: str
    status: Literal["todo", "doing", "done"]


def keep_plan(steps: list[PlanStep]) -> None:
    """Write down your plan for a task of several steps, and again, whole, whenever it changes.
    It stays with you when older messages are dropped."""


SEARCH, OPEN, RECALL, FIND, REMEMBER, PLAN = (
    replace(action(function, effect="read"), built_in=True)
    for function in (search_sources, open_document, recall, find_tools, remember, keep_plan)
)

NAMES = frozenset(each.name for each in (SEARCH, OPEN, RECALL, FIND, REMEMBER, PLAN))

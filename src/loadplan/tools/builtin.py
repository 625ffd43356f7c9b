"""The tools that the runtime answers itself. Only their declarations are here."""

from typing import Literal

from loadplan.tools.action import action


def search_sources(query: str) -> None:
    """Search the documents for something that the sources shown do not cover."""


def recall(handle: str = "", query: str = "", offset: int = 0) -> None:
    """Read an earlier result again by its handle, or search this conversation with a query."""


def find_tools(query: str) -> None:
    """More tools exist than are shown. Describe what you need, and the best matches are added."""


def remember(text: str, about: str = "", kind: Literal["fact", "episode"] = "fact") -> None:
    """Keep a lasting fact, or an episode, for this user's later conversations. Quote the user's
    own sentence: any other text waits for review. `about` is a short topic, such as "home city";
    a new memory replaces an older one on the same topic."""


SEARCH = action(search_sources, effect="read")
RECALL = action(recall, effect="read")
FIND = action(find_tools, effect="read")
REMEMBER = action(remember, effect="read")

NAMES = frozenset(each.name for each in (SEARCH, RECALL, FIND, REMEMBER))

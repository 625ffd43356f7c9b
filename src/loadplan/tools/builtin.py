"""The two tools that the runtime answers itself. Only their declarations are here."""

from loadplan.tools.action import action


def search_sources(query: str) -> None:
    """Search the documents for something that the sources shown do not cover."""


def recall(handle: str = "", query: str = "", offset: int = 0) -> None:
    """Read an earlier result again by its handle, or search this conversation with a query."""


SEARCH = action(search_sources, effect="read")
RECALL = action(recall, effect="read")

"""Chooses the tools that a request offers."""

from loadplan.nodes.turn import Turn
from loadplan.tools.action import Action
from loadplan.tools.builtin import RECALL, SEARCH


def offered(turn: Turn) -> list[Action]:
    services = turn.services
    if not services.model.takes_tools:
        return []

    tools = services.catalog.allowed(turn.caller)
    if tools or turn.run.compacted:
        tools.append(RECALL)
    if turn.policy.retrieval.search_tool and services.search.available(turn.caller.tenant):
        tools.append(SEARCH)
    return tools

"""Chooses the tools that a request offers."""

from loadplan.core.items import Kind
from loadplan.core.record import digest
from loadplan.nodes.turn import Turn
from loadplan.text.terms import terms
from loadplan.tools.action import Action
from loadplan.tools.builtin import FIND, RECALL, REMEMBER, SEARCH

_FEWEST_TERMS = 4
"""A shorter request, such as "yes, do it", is searched together with the one before."""


def offered(turn: Turn) -> list[Action]:
    services = turn.services
    if not services.model.takes_tools:
        return []
    note_servers(turn)

    tools = services.catalog.allowed(turn.caller)
    if len(tools) > turn.policy.tools.max_shown:
        tools = [*_picked(turn, tools), FIND]
    if tools or turn.run.compacted:
        tools.append(RECALL)
    if turn.policy.retrieval.search_tool and services.search.available(turn.caller.tenant):
        tools.append(SEARCH)
    if turn.policy.memory.enabled:
        tools.append(REMEMBER)
    return tools


def note_servers(turn: Turn) -> None:
    """Record the MCP servers that the thread runs with, when they are not those of before."""
    servers = turn.services.catalog.servers
    current = digest([server.plain() for server in servers]) if servers else ""
    if current != turn.run.servers:
        for server in servers:
            turn.record(server)
        turn.run.servers = current


def _picked(turn: Turn, allowed: list[Action]) -> list[Action]:
    run, most = turn.run, turn.policy.tools.max_shown
    if not run.ranked_tools:
        ranked = turn.services.picker.rank(_request(turn), allowed)
        run.ranked_tools = [action.name for action in ranked[:most]]

    # A long thread's tools in use must leave room for the best matches of a new request.
    best = run.ranked_tools[: max(most // 4, 1)]
    names = {action.name for action in allowed}
    wanted = dict.fromkeys([*run.found_tools, *best, *run.used_tools, *run.ranked_tools])
    shown = [name for name in wanted if name in names][:most]

    # In the catalog's order, so that the same tools give the same prefix.
    return [action for action in allowed if action.name in shown]


def _request(turn: Turn) -> str:
    said = [item.text for item in turn.history if item.kind is Kind.REQUEST]
    return said[-1] if len(terms(said[-1])) >= _FEWEST_TERMS else "\n".join(reversed(said[-2:]))

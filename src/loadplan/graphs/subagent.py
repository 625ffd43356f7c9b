"""Makes a tool of an agent."""

from typing import Any

from langchain_core.tools import BaseTool
from langgraph.pregel import Pregel

from loadplan.core.errors import InputError
from loadplan.graphs.guarded_graph import GuardedGraph, guard_of
from loadplan.tools.subagent import SubagentTool


def subagent(agent: Pregel[Any, Any, Any, Any], *, description: str) -> BaseTool:
    """Return a tool that gives a task to another agent, which works on it in a clean context.

    Args:
        agent: A Loadplan agent in the same workspace, or any compiled LangGraph graph that takes
            `messages`. The tool is named after it, and its one argument is `task`.
        description: Tells the model what the agent is for.
    """
    if not isinstance(agent, Pregel) or "messages" not in agent.channels:
        raise InputError('A sub-agent is a compiled graph whose state has "messages".')
    if not description.strip():
        raise InputError("A sub-agent needs a description, which tells the model when to use it.")

    services = guard_of(agent).services if isinstance(agent, GuardedGraph) else None
    name = agent.get_name()
    return SubagentTool(name=name, description=description, graph=agent, services=services)

import pytest
from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver

from loadplan import ContextMiddleware


@pytest.fixture
def adopt(workspace):
    """Build an agent of `create_agent`, with the middleware between `outer` and `inner`."""

    def adopt(model, tools=(), *, declared=(), outer=(), inner=(), budget=(), tools_=(), **options):
        policy = {"budget": dict(budget), "tools": dict(tools_)}
        ours = ContextMiddleware(workspace=workspace, policy=policy, tools=declared)
        options.setdefault("checkpointer", InMemorySaver())
        return create_agent(model, tools, middleware=[*outer, ours, *inner], **options)

    return adopt

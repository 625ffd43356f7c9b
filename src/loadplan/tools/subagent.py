"""The tool that stands for another agent. The runtime runs it, in `runtime/subagents.py`."""

from typing import Any

from langchain_core.tools import BaseTool
from pydantic import BaseModel, Field

from loadplan.core.errors import LoadplanError


class Task(BaseModel):
    task: str = Field(
        min_length=1,
        description="All that the agent needs to know. It sees nothing of this conversation.",
    )


class SubagentTool(BaseTool):
    args_schema: Any = Task
    graph: Any
    services: Any = None
    """Its `Services`, if it is a Loadplan agent. It then keeps its own record of actions."""

    def _run(self, task: str) -> None:
        raise LoadplanError(
            f'Sub-agent "{self.name}" runs only under create_context_agent or ContextMiddleware.'
        )

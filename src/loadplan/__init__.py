"""Loadplan: authorised, counted and checked model calls on LangGraph."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from loadplan.answers.review import Finding, Review
    from loadplan.context.state import ContextState
    from loadplan.core.access import Caller
    from loadplan.core.errors import LoadplanError
    from loadplan.core.packet import Inference, Judge
    from loadplan.core.search import Reranker
    from loadplan.graphs.agent import ContextGraph, ContextNodes, create_context_agent, subagent
    from loadplan.graphs.server_auth import server_auth
    from loadplan.middleware.hooks import ContextMiddleware
    from loadplan.policies.policy import Policy
    from loadplan.tools.action import action
    from loadplan.tools.running import current_call
    from loadplan.tracing.display import show
    from loadplan.tracing.otel import export_metrics, export_traces
    from loadplan.workers import submit
    from loadplan.workspace import Workspace

__all__ = [
    "Caller",
    "ContextGraph",
    "ContextMiddleware",
    "ContextNodes",
    "ContextState",
    "Finding",
    "Inference",
    "Judge",
    "LoadplanError",
    "Policy",
    "Reranker",
    "Review",
    "Workspace",
    "action",
    "create_context_agent",
    "current_call",
    "export_metrics",
    "export_traces",
    "server_auth",
    "show",
    "subagent",
    "submit",
]

# Imported on first use, so that `loadplan --help` does not pay for LangGraph.
_HOMES = {
    "Caller": "core.access",
    "ContextGraph": "graphs.agent",
    "ContextMiddleware": "middleware.hooks",
    "ContextNodes": "graphs.agent",
    "ContextState": "context.state",
    "Finding": "answers.review",
    "Inference": "core.packet",
    "Judge": "core.packet",
    "LoadplanError": "core.errors",
    "Policy": "policies.policy",
    "Reranker": "core.search",
    "Review": "answers.review",
    "Workspace": "workspace",
    "action": "tools.action",
    "create_context_agent": "graphs.agent",
    "current_call": "tools.running",
    "export_metrics": "tracing.otel",
    "export_traces": "tracing.otel",
    "server_auth": "graphs.server_auth",
    "show": "tracing.display",
    "subagent": "graphs.agent",
    "submit": "workers",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'loadplan' has no attribute {name!r}")
    return getattr(import_module(f"loadplan.{_HOMES[name]}"), name)

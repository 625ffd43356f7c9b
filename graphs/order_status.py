"""Answers questions about orders from the desk's database, with its own `retrieve` and no tools.

loadplan run --app graphs/order_status.py:build --tenant acme "What is the status of A1001?"
"""

from typing import Any

from langgraph.graph import END, START, StateGraph

from loadplan import ContextNodes, ContextState
from nodes.named_orders import named_orders


def build(model: Any = None, workspace: Any = None) -> Any:
    nodes = ContextNodes(model, workspace=workspace)

    graph = StateGraph(ContextState)
    graph.add_sequence(
        [("retrieve", named_orders), nodes.eligibility, nodes.pack, nodes.generate, nodes.validate]
    )
    graph.add_edge(START, "retrieve")
    graph.add_edge("validate", END)
    return nodes.compile(graph, name="order_status")

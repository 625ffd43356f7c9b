"""The support desk. Its model and workspace come from LOADPLAN_MODEL and LOADPLAN_WORKSPACE."""

from pathlib import Path
from typing import Any

from langgraph.graph import END, START, StateGraph

from loadplan import ContextNodes, ContextState, action
from nodes.handoff import handoff
from retrievers.orders import find_refund, get_order, refund

POLICY = Path(__file__).parent.parent / "policies" / "support.toml"


def build(model: Any = None, workspace: Any = None, checkpointer: Any = None) -> Any:
    nodes = ContextNodes(
        model,
        tools=[
            action(get_order, effect="read"),
            action(
                refund, approval=True, key=["order_id"], guard=["order_id"], reconcile=find_refund
            ),
        ],
        system_prompt="You work the support desk. Look an order up before you refund it.",
        workspace=workspace,
        policy=POLICY,
    )

    graph = StateGraph(ContextState)
    for node in (*nodes, handoff):
        graph.add_node(node)

    # `compile` adds the edges from one context node to the next.
    graph.add_edge(START, "admit")
    graph.add_edge("validate", "handoff")
    graph.add_edge("handoff", END)
    return nodes.compile(graph, checkpointer)


agent = build()

served = build(checkpointer=False)
"""For `langgraph dev`, which brings its own checkpointer."""

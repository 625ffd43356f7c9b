"""The support desk. Its model and workspace come from LOADPLAN_MODEL and LOADPLAN_WORKSPACE."""

from pathlib import Path
from typing import Any

from loadplan import ContextGraph, action
from nodes.handoff import handoff
from retrievers.orders import find_refund, get_order, refund

POLICY = Path(__file__).parent.parent / "policies" / "support.toml"


def build(model: Any = None, workspace: Any = None) -> ContextGraph:
    graph = ContextGraph(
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
        then="handoff",
    )
    return graph.add_node("handoff", handoff)


agent = build().compile()

served = build().compile(checkpointer=False)
"""For `langgraph dev`, which brings its own checkpointer."""

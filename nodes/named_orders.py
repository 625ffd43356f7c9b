"""Finds the orders that a request names, in the place of a search of the workspace."""

import re
from typing import Any

from langchain_core.documents import Document
from langgraph.runtime import Runtime

from loadplan import Caller, ContextState
from retrievers.orders import desk_database


def named_orders(state: ContextState, runtime: Runtime[Caller]) -> dict[str, Any]:
    named = dict.fromkeys(re.findall(r"\b[A-Z]\d{4}\b", state["messages"][-1].text))
    query = "SELECT * FROM orders WHERE tenant = ? AND order_id = ?"
    with desk_database() as database:
        found = [database.execute(query, (runtime.context.tenant, each)) for each in named]
        return {"documents": [_document(order) for rows in found for order in rows]}


def _document(order: Any) -> Document:
    text = f"The status of order {order['order_id']}, for a {order['item']}, is {order['status']}."
    return Document(text, id=f"order-{order['order_id']}", metadata={"tenant": order["tenant"]})

"""A shop whose agent has the default checks and the real judge. Its replies are scripted."""

import re
from uuid import uuid4

import pytest
from langchain_core.tools import ToolException

from loadplan import Workspace, action, create_context_agent
from tests.support.desk import decide, document, handle_of, say
from tests.support.scripted import Scripted

PAGES = {
    "refunds": "Customers may return unused items within 30 days of delivery. Refunds go to the "
    "original payment method and take 5 to 7 business days. Gift cards cannot be refunded.",
    "shipping": "Standard shipping costs $4.99 and takes 3 days. Express shipping costs $12. "
    "Orders over $50 ship free.",
    "plans": "| Plan | Seats |\n|---|---|\n| Starter | 3 |\n| Team | 20 |",
}
PROMPT = "You are Mia, of Acme support. The shop closes at 6 pm."
WHOLE_PAGES = {"choose": "rank", "trim": False}
_MARKS = {"refunds": "Gift cards", "shipping": "Express", "plans": "Starter", "order": "Desk lamp"}


def get_order(order_id: str) -> dict:
    """Look an order up."""
    items = [{"name": "Desk lamp", "price": 39.9}, {"name": "Bulb", "price": 8.5}]
    state = {"A1": "delivered", "A0": "refunded"}[order_id]
    return {
        "order_id": order_id,
        "status": state,
        "delivered_on": "2025-03-05",
        "insured": False,
        "currency": "EUR",
        "items": items,
    }


def refund(order_id: str, amount: int) -> dict:
    """Refund an order."""
    if amount > 1000:
        raise ToolException("The card was declined.")
    return {"refund_id": "RF-77", "status": "issued"}


def cancel_order(order_id: str) -> dict:
    """Cancel a pending order."""
    return {"order_id": order_id, "status": "cancelled"}


def with_handles(reply):
    """In a reply, `<shipping>` stands for that page's handle, and `<order>` for the look-up's."""
    if not isinstance(reply, str):
        return reply
    marks = rf"<({'|'.join(_MARKS)})>"
    return lambda sent: re.sub(marks, lambda name: handle_of(sent, _MARKS[name[1]]), reply)


@pytest.fixture(scope="package")
def shop(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("shop")) as workspace:
        workspace.ingest([document(name, text) for name, text in PAGES.items()])
        yield workspace


@pytest.fixture(scope="package")
def ask(shop):
    """Run a turn. The answer also has the `text` shown, and the requests that were `sent`."""

    def ask(*replies, request="Help me with order A1.", decision="approve", **answer):
        model, thread = Scripted(*map(with_handles, replies)), uuid4().hex
        tools = [action(get_order, effect="read"), action(refund, approval=True), cancel_order]
        policy = {"answer": {"check_conflicts": False, **answer}, "packing": WHOLE_PAGES}
        agent = create_context_agent(
            model, tools, system_prompt=PROMPT, workspace=shop, policy=policy
        )

        out = say(agent, request, thread)
        while "__interrupt__" in out:
            asks = out["__interrupt__"][0].value["action_requests"][0]["question"]
            out = decide(agent, out, "not_happened" if asks == "outcome" else decision, thread)
        shown = {"text": out["messages"][-1].text, "sent": model.sent, "thread": thread}
        return out["structured_response"] | shown

    return ask

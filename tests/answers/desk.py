"""A support desk's packets, for checking replies that the tests write themselves."""

import json

from loadplan.answers.validator import ActionFact, check
from loadplan.core.items import Item, Kind, Outcome, Passage, ToolCall
from loadplan.core.packet import Packet, Prompt, Reply
from loadplan.models.encoders import rerank
from loadplan.policies.answer import AnswerPolicy


def source(handle, text, title="", **declared):
    passage = Passage(**{"source_id": f"doc-{handle}", "version": "1", "title": title} | declared)
    return Item(kind=Kind.EVIDENCE, handle=handle, text=text, passage=passage)


def result(handle, tool, args, value, outcome=Outcome.DONE):
    return Item(
        kind=Kind.TOOL_RESULT,
        handle=handle,
        text=value if isinstance(value, str) else json.dumps(value),
        call=ToolCall(id="abc123XYZ", name=tool, args=args),
        outcome=outcome,
        writes=tool == "refund",
    )


REFUNDS = source(
    "S1",
    "Customers may return unused items within 30 days of delivery. Refunds go to the original "
    "payment method and take 5 to 7 business days. Gift cards cannot be refunded.",
    "Refund policy",
)
SHIPPING = source(
    "S2",
    "Standard shipping costs $4.99 and takes 3 days. Express shipping costs $12. "
    "Orders over $50 ship free.",
    "Shipping",
)
ORDER = result(
    "S3",
    "get_order",
    {"order_id": "A1"},
    {
        "order_id": "A1",
        "status": "delivered",
        "total": 40.0,
        "delivered_on": "2025-03-05",
        "items": [{"name": "Desk lamp", "quantity": 1}, {"name": "Bulb", "quantity": 4}],
    },
)
_REFUND = {"order_id": "A1", "amount": 40}
REFUNDED = result("S4", "refund", _REFUND, {"refund_id": "RF-77", "status": "issued"})
REJECTED = result("S4", "refund", _REFUND, "A person rejected this call.", Outcome.REJECTED)


def ranked(question, items):
    """Score the passages as a search would."""
    scores = rerank(question, [f"{item.names}\n{item.text}".strip() for item in items])
    return [item.but(score=score) for item, score in zip(items, scores, strict=True)]


def packet(*items, question="Can you help me with order A1?"):
    return Packet(prompt=Prompt(messages=()), items=items, question=question, max_output_tokens=99)


def checked(text, *items, citations="required", **options):
    items = items or (REFUNDS, SHIPPING, ORDER)
    actions = [ActionFact("refund", "Refund an order.", done=REFUNDED in items)]
    policy = AnswerPolicy(citations=citations)
    return check(Reply(text=text), packet(*items), policy, actions=actions, **options)


def failed_checks(text, *items, **options):
    return {problem.check for problem in checked(text, *items, **options).problems}

"""Passages and packets, for tests of the parts that read them."""

from loadplan.core.items import Evidence, Passage
from loadplan.core.packet import Packet, Prompt
from loadplan.local.reranker import CrossEncoder
from loadplan.models.parts import rerank


def source(handle, text, title="", **declared):
    passage = Passage(**{"source_id": f"doc-{handle}", "version": "1", "title": title} | declared)
    return Evidence(handle=handle, text=text, passage=passage)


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


def ranked(question, items):
    """Score the passages as a search would."""
    scores = rerank(
        CrossEncoder(), question, [f"{item.names}\n{item.text}".strip() for item in items]
    )
    return [item.replace(score=score) for item, score in zip(items, scores, strict=True)]


def packet(*items, question="Can you help me with order A1?"):
    return Packet(prompt=Prompt(messages=()), items=items, question=question, max_output_tokens=99)

"""`reader`: answer by quoting the packet's evidence, abstain, or report that sources disagree."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from loadplan.core.answer import Status
from loadplan.core.items import Kind
from loadplan.core.packet import Counter, Packet, Reply
from loadplan.core.sentences import sentences
from loadplan.models.readings import Reading, readings, worth_reading
from loadplan.models.wire import Json

_QUOTE_WORDS = 35


@dataclass(frozen=True)
class Reader:
    counter: Counter
    name: str = "reader"
    takes_tools: bool = False
    window: int | None = None

    def complete(self, packet: Packet) -> Reply:
        return Reply(text=json.dumps(_decide(packet), ensure_ascii=False))


def _decide(packet: Packet) -> Json:
    question = packet.question
    evidence = [item for item in packet.citable.values() if item.kind is Kind.EVIDENCE]
    ranked = readings(question, worth_reading(evidence))

    if not ranked or not ranked[0].answers:
        reason = "No passage answers the question."
        return {"status": Status.MISSING_EVIDENCE, "missing_evidence": [question], "reason": reason}

    best = ranked[0]
    sides = readings(question, [item for item in evidence if item.dispute])
    if len(sides) < 2:
        return {"status": Status.ANSWERED, **_quoting([best])}

    quoted = _quoting(sides)
    return {
        "status": Status.CONFLICTING_EVIDENCE,
        **quoted,
        "conflicts": [{"about": question, "sides": quoted["citations"]}],
        "reason": "The sources give different answers.",
    }


def _quoting(chosen: Sequence[Reading]) -> Json:
    quotes = {reading.item.handle: reading.excerpt(_QUOTE_WORDS) for reading in chosen}
    return {
        "answer": " ".join(_cited(quote, handle) for handle, quote in quotes.items()),
        "citations": [{"handle": handle, "quote": quote} for handle, quote in quotes.items()],
    }


def _cited(quote: str, handle: str) -> str:
    """Put the handle after each sentence. A handle in the source's own text is not a citation."""
    text = re.sub(r"\[(S\d+)\]", r"(\1)", quote)
    parts = [" ".join(text[start:end].split()) for start, end in sentences(text)]
    return " ".join(f"{part} [{handle}]" for part in parts)

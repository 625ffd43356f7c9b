"""`reader`: answer by quoting the packet's evidence, abstain, or show the sides of a dispute."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from loadplan.blocking import compute
from loadplan.core.answer import Status
from loadplan.core.items import Kind
from loadplan.core.packet import Counter, Limits, Packet, Reply
from loadplan.models.extractive_qa import (
    AnswerCandidate,
    answer_candidates,
    excerpts,
    most_relevant,
)
from loadplan.models.wire import Json
from loadplan.text.sentences import CITATION, sentences

_MOST_WORDS = 40


@dataclass(frozen=True)
class Reader:
    counter: Counter
    name: str = "reader"
    takes_tools: bool = False
    inputs: Mapping[str, bool] = field(default_factory=lambda: {"image": False, "pdf": False})
    limits: Limits = field(default_factory=Limits)

    async def complete(self, packet: Packet) -> Reply:
        return Reply(text=json.dumps(await compute(_decide, packet), ensure_ascii=False))


def _decide(packet: Packet) -> Json:
    question = packet.question
    evidence = [item for item in packet.citable.values() if item.kind is Kind.EVIDENCE]

    sides = answer_candidates(question, [item for item in evidence if item.dispute])
    if len(sides) > 1:
        reason = "The sources give different answers."
        return {"status": Status.CONFLICTING_EVIDENCE, "reason": reason, **_quoting(sides)}

    ranked = answer_candidates(question, most_relevant(evidence))
    if best := next((reading for reading in ranked if reading.answers), None):
        return {"status": Status.ANSWERED, **_quoting([best])}

    reason = "No passage answers the question."
    return {"status": Status.MISSING_EVIDENCE, "missing_evidence": [question], "reason": reason}


def _quoting(chosen: Sequence[AnswerCandidate]) -> Json:
    lines, citations = [], []
    for reading in chosen:
        handle, whole = reading.item.handle, sentences(reading.piece)
        for start, end in excerpts(reading, _MOST_WORDS, alone=len(chosen) > 1):
            quote = reading.piece[start:end]
            citations.append({"handle": handle, "quote": quote})

            # A handle in the source's own text is not a citation.
            text = " ".join(CITATION.sub("", quote).split())
            stops_short = all(end != stop for _, stop in whole)
            lines.append(f"{text}{'…' if stops_short else ''} [{handle}]")
    return {"answer": "\n".join(lines), "citations": citations}

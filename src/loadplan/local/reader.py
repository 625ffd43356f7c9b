"""`reader`: answer by quoting the packet's evidence, abstain, or show the sides of a dispute."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from loadplan.blocking import compute
from loadplan.core.answer import Draft, Reference, Status
from loadplan.core.items import Evidence, evidence_among
from loadplan.core.packet import Counter, Limits, Packet, Reply
from loadplan.core.search import Need, Reranker
from loadplan.local.extractor import AnswerCandidate, answer_candidates, excerpts
from loadplan.local.quoting import MOST_WORDS, Quote, quotes_for
from loadplan.text.identifiers import subject_of
from loadplan.text.sentences import CITATION, sentences

_SMALL_TALK_REPLY = "Is there anything that I can look up for you?"


@dataclass(frozen=True)
class Reader:
    counter: Counter
    reranker: Reranker
    name: str = "reader"
    takes_tools: bool = False
    is_generative: bool = False
    inputs: Mapping[str, bool] = field(default_factory=lambda: {"image": False, "pdf": False})
    limits: Limits = field(default_factory=Limits)

    async def complete(self, packet: Packet) -> Reply:
        draft = await compute(_decide, packet, self.reranker)
        return Reply(text=draft.model_dump_json())


def _decide(packet: Packet, reranker: Reranker) -> Draft:
    if packet.needs == ():
        return Draft(answer=_SMALL_TALK_REPLY)

    needs = packet.needs or (Need(span=(0, 0), question=packet.question),)
    evidence = evidence_among(packet.citable.values())

    if sides := _sides(needs, evidence):
        said = [Quote(s.item, s.piece, excerpts(s, MOST_WORDS, alone=True)) for s in sides]
        reason = "The sources give different answers."
        return _quoting(said).replace(status=Status.CONFLICTING_EVIDENCE, reason=reason)

    quotes: list[Quote] = []
    missing = []
    for need in needs:
        items = need.served_by(evidence) if len(needs) > 1 else evidence
        found = quotes_for(need.question, items, reranker)
        quotes += [quote for quote in found if quote not in quotes]
        missing += [] if found else [need.question]

    if quotes:
        return _quoting(quotes, titled=len(needs) > 1).replace(missing_evidence=tuple(missing))
    return Draft(
        status=Status.MISSING_EVIDENCE,
        missing_evidence=(packet.question,),
        reason="No passage answers the question.",
    )


def _sides(needs: Sequence[Need], evidence: Sequence[Evidence]) -> Sequence[AnswerCandidate]:
    """Return the disputed passages' answers to the part of the question that they all answer."""
    answers = []
    for need in needs:
        items = need.served_by(evidence) if len(needs) > 1 else evidence
        disputed = [item for item in items if item.dispute]
        sides = answer_candidates(need.question, disputed, fast=True)  # As the check found them.
        answers += [sides] if len(sides) > 1 else []
    return max(answers, key=lambda sides: min(each.span.score for each in sides), default=())


def _quoting(quotes: Sequence[Quote], titled: bool = False) -> Draft:
    """Write quotes as a reply. If `titled`, a field says which document it is from."""
    lines, citations = [], []
    for item, piece, spans, shown in quotes:
        citations += [Reference(handle=item.handle, quote=piece[slice(*span)]) for span in spans]
        ends = {end for _, end in sentences(piece)}
        said = [
            " ".join(piece[start:end].split()) + "…" * (end not in ends) for start, end in spans
        ]

        if shown and titled and not item.passage.heading and item.names:
            shown = f"{subject_of(item)} - {shown}"
        for text in [shown] if shown else said:
            # A handle in the source's own text is not a citation.
            text = CITATION.sub("", text).strip()
            lines.append(f"{text}{chr(10) if text.endswith('```') else ' '}[{item.handle}]")
    return Draft(answer="\n".join(lines), citations=tuple(citations))

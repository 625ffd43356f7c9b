"""`reader`: answer by quoting the packet's evidence, abstain, or report that sources disagree."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from loadplan.core.answer import Status
from loadplan.core.facts import facts, unsupported
from loadplan.core.items import Item, Kind
from loadplan.core.packet import Counter, Packet, Reply
from loadplan.core.sentences import LIST_MARKER, sentences
from loadplan.models.spans import Found, read
from loadplan.models.wire import Json

_MOST_PASSAGES = 6
_QUOTE_WORDS = 35

# Relevance is the cross-encoder's logit; confidence is the reader's margin over "no answer".
_LEAST_RELEVANCE = -4.0
_CONFIDENCE_WEIGHT = 0.5
_CONFIDENCE_CAP = 8.0
_LEAST_STRENGTH = 0.5
_RIVAL_RELEVANCE_GAP = 3.0
_RIVAL_CONFIDENCE = 2.0
_LONGEST_NAME_WORDS = 4

_YES_OR_NO = re.compile(
    r"(?:^|[.,?!]\s)\s*(?:is|are|am|was|were|do|does|did|can|could|may|must|should|will|would"
    r"|has|have)\b(?! you (?:tell|say|know|explain))[^.,?!]*\??\s*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Candidate:
    """What one shown piece of a passage offers as the answer."""

    item: Item
    piece: str
    found: Found

    @property
    def source(self) -> str:
        return self.item.passage.source_id if self.item.passage else self.item.handle

    @property
    def quote(self) -> str:
        return _excerpt(self.piece, self.found)

    @property
    def citation(self) -> Json:
        return {"handle": self.item.handle, "quote": self.quote}


@dataclass(frozen=True)
class Reader:
    counter: Counter
    name: str = "reader"
    takes_tools: bool = False
    window: int | None = None

    def complete(self, packet: Packet) -> Reply:
        evidence = [item for item in packet.items if item.kind is Kind.EVIDENCE and item.handle]
        relevant = [item for item in evidence if _relevance(item) >= _LEAST_RELEVANCE]
        relevant.sort(key=_relevance, reverse=True)

        pieces = [(item, piece) for item in relevant[:_MOST_PASSAGES] for piece in item.pieces]
        spans = read(packet.question, [piece for _, piece in pieces])
        candidates = [
            Candidate(item, piece, found)
            for (item, piece), found in zip(pieces, spans, strict=True)
            if found
        ]
        return Reply(text=json.dumps(decide(packet.question, candidates), ensure_ascii=False))


def decide(question: str, candidates: Sequence[Candidate]) -> Json:
    """Return the answer contract for the candidates."""
    ranked = sorted(candidates, key=lambda each: _strength(question, each), reverse=True)
    if not ranked or _strength(question, ranked[0]) < _LEAST_STRENGTH:
        reason = "No passage answers the question."
        return _contract(Status.MISSING_EVIDENCE, missing_evidence=[question], reason=reason)

    best = ranked[0]
    rival = next((other for other in ranked[1:] if _disagree(best, other)), None)
    if rival is None:
        return _contract(
            Status.ANSWERED, answer=_cited(best.quote, best), citations=[best.citation]
        )

    sides = [best.citation, rival.citation]
    return _contract(
        Status.CONFLICTING_EVIDENCE,
        answer=f"{_cited(best.quote, best)} {_cited(rival.quote, rival)}",
        citations=sides,
        conflicts=[{"about": question, "sides": sides}],
        reason="Two sources give different answers.",
    )


def _contract(status: Status, **fields: object) -> Json:
    empty: Json = {"answer": "", "citations": [], "missing_evidence": [], "conflicts": []}
    return {"status": status, **empty, "reason": "", **fields}


def _relevance(item: Item) -> float:
    return item.score or 0.0


def _strength(question: str, candidate: Candidate) -> float:
    """Weigh both signs. Relevance is the better one, so confidence can only tip the balance."""
    confidence = min(candidate.found.score, _CONFIDENCE_CAP)
    if _YES_OR_NO.search(question):
        # The reader never learnt such questions, so its doubt says little.
        confidence = max(confidence, -1.0)
    return _relevance(candidate.item) + _CONFIDENCE_WEIGHT * confidence


def _disagree(best: Candidate, other: Candidate) -> bool:
    comparable = abs(_relevance(best.item) - _relevance(other.item)) <= _RIVAL_RELEVANCE_GAP
    confident = min(best.found.score, other.found.score) >= _RIVAL_CONFIDENCE
    if best.source == other.source or not comparable or not confident:
        return False

    # Free wording can differ and mean the same, so only figures and names count.
    one, two = best.found.text, other.found.text
    if {fact.kind for fact in facts(one)} & {fact.kind for fact in facts(two)}:
        return bool(unsupported(one, [other.quote]) and unsupported(two, [best.quote]))
    return _is_name(one) and _is_name(two) and not _words(one) & _words(two)


def _is_name(text: str) -> bool:
    words = text.split()
    return len(words) <= _LONGEST_NAME_WORDS and all(word[0].isupper() for word in words)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _excerpt(piece: str, found: Found) -> str:
    """Return the span's sentence, or as much of it around the span as a short answer can hold."""
    touched = [span for span in sentences(piece) if span[0] < found.end and span[1] > found.start]
    start, end = touched[0][0], touched[-1][1]
    if (marker := LIST_MARKER.match(piece, start)) and marker.end() <= found.start:
        start = marker.end()

    words = list(re.compile(r"\S+").finditer(piece, start, end))
    inside = [n for n, word in enumerate(words) if word.end() > found.start]
    length = sum(words[n].start() < found.end for n in inside)

    lead = max(0, _QUOTE_WORDS - length) // 2
    first = max(0, min(inside[0] - lead, len(words) - _QUOTE_WORDS))
    kept = words[first : first + _QUOTE_WORDS]
    return piece[kept[0].start() : kept[-1].end()]


def _cited(quote: str, candidate: Candidate) -> str:
    """Put the handle after each sentence. A handle in the source's own text is not a citation."""
    text = re.sub(r"\[(S\d+)\]", r"(\1)", quote)
    parts = [" ".join(text[start:end].split()) for start, end in sentences(text)]
    return " ".join(f"{part} [{candidate.item.handle}]" for part in parts)

"""Extractive question answering: finds answers in passages, scores them, and picks the quote."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from threading import Lock
from typing import Any, NamedTuple

from loadplan.core.caching import text_cache
from loadplan.core.items import Evidence, Span
from loadplan.text.identifiers import constraints, subject_of
from loadplan.text.sentences import LIST_MARKER, sentences
from loadplan.text.terms import terms

EXTRACTOR = "deepset/roberta-base-squad2"

_WINDOW = 384
_OVERLAP = 96
_QUESTION_TOKENS = 96
_ANSWER_TOKENS = 40
_MOST_SPANS = 4

_opening = Lock()


# Relevance is the reranker's logit. Confidence is the extractor's margin over "no answer".
_MOST_PASSAGES = 5
_LEAST_RELEVANCE = -6.5
_RELEVANCE_GAP = 6.0

_CONFIDENCE_WEIGHT = 0.4
_CONFIDENCE_CAP = 8.0
_ABSENCE_WEIGHT = 4.0
_LEAST_STRENGTH = -0.5

SURE = 4.0

_YES_OR_NO = re.compile(
    r"(?:^|[.,?!]\s)\s*(?:is|are|am|was|were|do|does|did|can|could|may|must|should|will|would"
    r"|has|have)\b(?! you (?:tell|say|know|explain))[^.,?!]*\??\s*$",
    re.IGNORECASE,
)
_OPEN_QUESTION = re.compile(r"\b(?:why|how (?:do|does|can|should|to|is|are)|what happens)\b", re.I)

_DOUBT = 2.0
"""Softens the extractor's scores: its second choice is right more often than it thinks."""

_RUNNER_UP_GAP = 12.0
_FEWEST_WORDS = 8
_CLEAN_CUT = 0.1
_WORD = re.compile(r"\S+")


@dataclass(frozen=True)
class AnswerSpan:
    """Words of a text that may answer a question."""

    start: int
    end: int
    text: str
    score: float
    """The span's logit less that of "no answer": above 0, the model prefers to answer."""


class _Extractor(NamedTuple):
    windowed: Any
    """A tokenizer that cuts a long text into overlapping windows."""
    session: Any


@text_cache()
def answer_spans(question: str, heading: str, text: str, fast: bool) -> tuple[AnswerSpan, ...]:
    """Return the text's best few spans, best first. The heading is read, but never quoted.

    The `fast` model, in 8 bits, takes a quarter of the time, and its scores are off by about 1.4.
    That is enough to compare two answers, but not to decide whether to answer.
    """
    with _opening:
        extractor = _open(fast)

    lead = f"{heading}. " if heading else ""
    first = extractor.windowed.encode(_normalised_question(question), lead + text)

    spans: list[AnswerSpan] = []
    for window in (first, *first.overflowing):
        [(starts, ends)] = extractor.session.run(None, {"input_ids": [window.ids]})
        spans += _best_spans(text, _offsets(text, len(lead), window), starts, ends)
    return tuple(sorted(spans, key=lambda span: span.score, reverse=True)[:_MOST_SPANS])


def _normalised_question(question: str) -> str:
    """Give it a capital and a question mark. Of a long request keep the end, where it asks."""
    words = question.strip().rstrip("?")
    if len(words.encode()) > _QUESTION_TOKENS:  # A token is at least a byte.
        offsets = _whole_tokenizer().encode(words, add_special_tokens=False).offsets
        if len(offsets) > _QUESTION_TOKENS:
            words = words[offsets[-_QUESTION_TOKENS][0] :]
    return f"{words[:1].upper()}{words[1:]}?"


def _offsets(text: str, lead: int, window: Any) -> dict[int, Span]:
    """Return where in the text each of a window's tokens lies, by the token's position."""
    sequences = window.sequence_ids
    spans = ((start - lead, end - lead) for start, end in window.offsets)
    return {
        position: (start, end)
        for position, (start, end) in enumerate(spans)
        if sequences[position] == 1 and start >= 0 and text[start:end].strip()
    }


def _best_spans(
    text: str, offsets: dict[int, Span], starts: Any, ends: Any
) -> Iterator[AnswerSpan]:
    """Yield the best span, then the best that does not overlap it, and so on."""
    import numpy as np

    positions = np.array(list(offsets), dtype=int)
    tokens = list(offsets.values())

    lengths = positions[None, :] - positions[:, None]
    scores = starts[positions, None] + ends[None, positions] - (starts[0] + ends[0])
    scores[(lengths < 0) | (lengths >= _ANSWER_TOKENS)] = -np.inf

    for _ in range(_MOST_SPANS):
        if not np.isfinite(scores).any():
            return
        first, last = divmod(int(scores.argmax()), len(tokens))
        start, end = tokens[first][0], tokens[last][1]
        yield AnswerSpan(start, end, text[start:end], float(scores[first, last]))
        scores[: last + 1, first:] = -np.inf


@cache
def _open(fast: bool) -> _Extractor:
    from loadplan.local.runtimes import cores, open_session, prepared

    windowed = _new_tokenizer()
    windowed.enable_truncation(_WINDOW, stride=_OVERLAP, strategy="only_second")
    file = prepared("Extractor", EXTRACTOR) / ("model.onnx" if fast else "exact.onnx")
    return _Extractor(windowed, open_session(file, cores(), optimised=True))


@cache
def _whole_tokenizer() -> Any:
    return _new_tokenizer()


def _new_tokenizer() -> Any:
    from tokenizers import Tokenizer

    from loadplan.local.runtimes import prepared

    tokenizer = Tokenizer.from_file(str(prepared("Extractor", EXTRACTOR) / "tokenizer.json"))
    tokenizer.encode_special_tokens = True
    return tokenizer


@dataclass(frozen=True)
class AnswerCandidate:
    """One shown piece of a passage, as an answer to the question."""

    question: str
    item: Evidence
    piece: str
    spans: tuple[AnswerSpan, ...]
    """Best first, and never empty."""

    @property
    def span(self) -> AnswerSpan:
        return self.spans[0]

    def sentence_of(self, span: AnswerSpan) -> Span:
        """Return the sentence in which a span begins."""
        return next(each for each in sentences(self.piece) if each[1] > span.start)

    @property
    def absent(self) -> frozenset[str]:
        """The question's terms that the passage lacks."""
        return absent_terms(self.question, self.item)

    @property
    def strength(self) -> float:
        """Relevance is the best sign, but a passage on the right topic can still miss the point."""
        confidence = min(self.span.score, _CONFIDENCE_CAP)
        absence = len(self.absent) / max(len(terms(self.question)), 1)
        return relevance(self.item) + _CONFIDENCE_WEIGHT * confidence - _ABSENCE_WEIGHT * absence

    @property
    def answers(self) -> bool:
        # One word of the asker's own, as in "refund window", can sink the reranker's score.
        reworded = len(self.absent) <= 1 and self.span.score >= SURE
        return self.strength >= _LEAST_STRENGTH or (reworded and not is_yes_or_no(self.question))


def absent_terms(question: str, item: Evidence) -> frozenset[str]:
    text = f"{subject_of(item)} {item.shown}"
    held = [question[slice(*each.span)] for each in constraints(question) if each.is_in(text)]
    return terms(question) - terms(text) - terms(" ".join(held))


def is_yes_or_no(question: str) -> bool:
    return bool(_YES_OR_NO.search(question))


def is_open(question: str) -> bool:
    """Say whether a question asks why or how, which has many true answers."""
    return bool(_OPEN_QUESTION.search(question))


def relevance(item: Evidence) -> float:
    return item.score or 0.0


def most_relevant(items: Iterable[Evidence]) -> list[Evidence]:
    ranked = sorted(items, key=relevance, reverse=True)[:_MOST_PASSAGES]
    least = max(_LEAST_RELEVANCE, relevance(ranked[0]) - _RELEVANCE_GAP) if ranked else 0
    return [item for item in ranked if relevance(item) >= least]


def answer_candidates(
    question: str, items: Iterable[Evidence], *, fast: bool = False
) -> list[AnswerCandidate]:
    """Return each passage's best answer, strongest first."""
    best = []
    for item in items:
        heading = subject_of(item) if constraints(question) else item.names
        found = ((piece, answer_spans(question, heading, piece, fast)) for piece in item.pieces)
        own = [AnswerCandidate(question, item, piece, spans) for piece, spans in found if spans]
        if own:
            best.append(max(own, key=lambda candidate: candidate.span.score))
    return sorted(best, key=lambda candidate: candidate.strength, reverse=True)


def excerpts(candidate: AnswerCandidate, most_words: int, *, alone: bool) -> list[Span]:
    """Return the sentence that best answers and, unless it must stand `alone`, a second that fits.

    Each excerpt also uses up a word for its handle.
    """
    least = candidate.span.score - _RUNNER_UP_GAP
    likely = (candidate.sentence_of(span) for span in candidate.spans if span.score >= least)
    best, *close = dict.fromkeys(likely)

    chosen = [_clipped(candidate, best, most_words - 1)]
    room = most_words - len(candidate.piece[slice(*chosen[0])].split()) - 2

    second = close[0] if close and not alone else None
    if second and room >= min(_FEWEST_WORDS, len(candidate.piece[slice(*second)].split())):
        chosen.append(_clipped(candidate, second, room))
    return sorted(chosen)


def _clipped(candidate: AnswerCandidate, sentence: Span, most_words: int) -> Span:
    """Return the sentence without its list marker, or the stretch of it likeliest to answer."""
    start, end = sentence
    marker = LIST_MARKER.match(candidate.piece, start, end)
    words = list(_WORD.finditer(candidate.piece, marker.end() if marker else start, end))
    if len(words) <= most_words:
        return words[0].start() if words else start, end

    def worth(first: int) -> float:
        start, end = words[first].start(), words[first + most_words - 1].end()
        held = (span for span in candidate.spans if start <= span.start and span.end <= end)
        likelihood = sum(math.exp((span.score - candidate.span.score) / _DOUBT) for span in held)
        opens_clause = first == 0 or words[first - 1].group().endswith((",", ";", ":"))
        return likelihood * (1 + _CLEAN_CUT * opens_clause)

    first = max(range(len(words) - most_words + 1), key=worth)
    return words[first].start(), words[first + most_words - 1].end()

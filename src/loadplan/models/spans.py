"""Find the words in a text that answer a question, with an extractive reader."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from threading import Lock
from typing import Any

from loadplan.core.items import Span
from loadplan.models.hub import loading

READER = "deepset/roberta-base-squad2"

_WINDOW = 384
_OVERLAP = 96
_QUESTION_TOKENS = 96
_ANSWER_TOKENS = 40
_MOST_SPANS = 4
_REMEMBERED = 256

_tokenizing = Lock()
"""A fast tokenizer keeps its truncation settings between calls, so threads must take turns."""


@dataclass(frozen=True)
class Extract:
    """Words of a text that may answer a question."""

    start: int
    end: int
    text: str
    score: float
    """The span's logit less that of "no answer": above 0, the reader prefers to answer."""


# The check for conflicts and then the reader ask the same question of the same passages.
@lru_cache(maxsize=_REMEMBERED)
def extracts(question: str, heading: str, text: str) -> tuple[Extract, ...]:
    """Return the text's best few spans, best first. The heading is read, but never quoted."""
    import torch

    tokenizer, network = _load()
    lead = f"{heading}. " if heading else ""
    with _tokenizing:
        windows = tokenizer(
            _shortened(_as_written(question), tokenizer),
            lead + text,
            truncation="only_second",
            max_length=_WINDOW,
            stride=_OVERLAP,
            return_overflowing_tokens=True,
        )

    spans: list[Extract] = []
    for window in windows.encodings:
        with torch.inference_mode():
            output = network(input_ids=torch.tensor([window.ids]))
        spans += _best_spans(text, _offsets(text, len(lead), window), output)
    return tuple(sorted(spans, key=lambda span: span.score, reverse=True)[:_MOST_SPANS])


def _as_written(question: str) -> str:
    """The model learnt from questions with a capital and a question mark."""
    words = question.strip().rstrip("?")
    return f"{words[:1].upper()}{words[1:]}?"


def _shortened(question: str, tokenizer: Any) -> str:
    """Keep the end of a long request, which is where its question usually is."""
    offsets = tokenizer(question, add_special_tokens=False, verbose=False).encodings[0].offsets
    if len(offsets) <= _QUESTION_TOKENS:
        return question
    return question[offsets[-_QUESTION_TOKENS][0] :]


def _offsets(text: str, lead: int, window: Any) -> dict[int, Span]:
    """Return where in the text each of a window's tokens lies, by the token's position."""
    spans = ((start - lead, end - lead) for start, end in window.offsets)
    return {
        position: (start, end)
        for position, (sequence, (start, end)) in enumerate(
            zip(window.sequence_ids, spans, strict=True)
        )
        if sequence == 1 and start >= 0 and text[start:end].strip()
    }


def _best_spans(text: str, offsets: dict[int, Span], output: Any) -> Iterator[Extract]:
    """Yield the best span, then the best that does not overlap it, and so on."""
    import torch

    starts, ends = output.start_logits[0], output.end_logits[0]
    positions = torch.tensor(list(offsets), dtype=torch.long)
    tokens = list(offsets.values())

    lengths = positions[None, :] - positions[:, None]
    scores = starts[positions, None] + ends[None, positions] - (starts[0] + ends[0])
    scores = scores.masked_fill((lengths < 0) | (lengths >= _ANSWER_TOKENS), -torch.inf)

    for _ in range(_MOST_SPANS):
        if not scores.isfinite().any():
            return
        first, last = divmod(int(scores.argmax()), len(tokens))
        start, end = tokens[first][0], tokens[last][1]
        yield Extract(start, end, text[start:end], float(scores[first, last]))
        scores[: last + 1, first:] = -torch.inf


@cache
def _load() -> tuple[Any, Any]:
    with loading(READER) as source:
        from transformers import AutoModelForQuestionAnswering, AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(source, split_special_tokens=True)
        return tokenizer, AutoModelForQuestionAnswering.from_pretrained(source).eval()

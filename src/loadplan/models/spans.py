"""Find the words in a text that answer a question, with an extractive reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from threading import Lock
from typing import Any

from loadplan.models.hub import loading

READER = "deepset/roberta-base-squad2"

_WINDOW = 384
_OVERLAP = 96
_QUESTION_TOKENS = 96
_ANSWER_TOKENS = 40
_BATCH = 4

_tokenizing = Lock()
"""A fast tokenizer keeps its truncation settings between calls, so threads must take turns."""


@dataclass(frozen=True)
class Found:
    """The best span of one text."""

    start: int
    end: int
    text: str
    score: float
    """The span's logit less that of "no answer": above 0, the reader prefers to answer."""


def read(question: str, texts: Sequence[str]) -> list[Found | None]:
    """Return the best span of each text, or None for a blank one. Long texts are read in full."""
    best: list[Found | None] = [None] * len(texts)
    if not texts:
        return best

    import torch

    tokenizer, network = _load()
    with _tokenizing:
        windows = tokenizer(
            [_shortened(question, tokenizer)] * len(texts),
            list(texts),
            truncation="only_second",
            max_length=_WINDOW,
            stride=_OVERLAP,
            return_overflowing_tokens=True,
        )

    # Windows of like length share a batch, so little of it is padding.
    ids = windows["input_ids"]
    by_length = sorted(range(len(ids)), key=lambda window: len(ids[window]))

    for first in range(0, len(by_length), _BATCH):
        batch = by_length[first : first + _BATCH]
        inputs = tokenizer.pad(
            {"input_ids": [ids[window] for window in batch]}, return_tensors="pt"
        )
        with torch.inference_mode():
            output = network(**inputs)

        for window, starts, ends in zip(batch, output.start_logits, output.end_logits, strict=True):
            number = windows["overflow_to_sample_mapping"][window]
            found = _best_span(texts[number], windows.encodings[window], starts, ends)
            earlier = best[number]
            if found and (earlier is None or found.score > earlier.score):
                best[number] = found
    return best


def _shortened(question: str, tokenizer: Any) -> str:
    """Keep the end of a long request, which is where its question usually is."""
    offsets = tokenizer(question, add_special_tokens=False, verbose=False).encodings[0].offsets
    if len(offsets) <= _QUESTION_TOKENS:
        return question
    return question[offsets[-_QUESTION_TOKENS][0] :]


def _best_span(text: str, window: Any, starts: Any, ends: Any) -> Found | None:
    import torch

    words = [
        position
        for position, (start, end) in enumerate(window.offsets)
        if window.sequence_ids[position] == 1 and text[start:end].strip()
    ]
    if not words:
        return None

    positions = torch.tensor(words)
    lengths = positions[None, :] - positions[:, None]
    scores = starts[positions, None] + ends[None, positions]
    scores = scores.masked_fill((lengths < 0) | (lengths >= _ANSWER_TOKENS), -torch.inf)

    first, last = divmod(int(scores.argmax()), len(words))
    start, end = window.offsets[words[first]][0], window.offsets[words[last]][1]
    no_answer = starts[0] + ends[0]
    return Found(start, end, text[start:end], float(scores[first, last] - no_answer))


@cache
def _load() -> tuple[Any, Any]:
    with loading(READER) as source:
        from transformers import AutoModelForQuestionAnswering, AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(source, split_special_tokens=True)
        return tokenizer, AutoModelForQuestionAnswering.from_pretrained(source).eval()

"""Find the words in a text that answer a question, with an extractive reader."""

from dataclasses import dataclass
from functools import cache, lru_cache
from threading import Lock
from typing import Any

from loadplan.models.hub import loading

READER = "deepset/roberta-base-squad2"

_WINDOW = 384
_OVERLAP = 96
_QUESTION_TOKENS = 96
_ANSWER_TOKENS = 40
_REMEMBERED = 256

_tokenizing = Lock()
"""A fast tokenizer keeps its truncation settings between calls, so threads must take turns."""


@dataclass(frozen=True)
class Extract:
    """The words of a text that best answer a question."""

    start: int
    end: int
    text: str
    score: float
    """The span's logit less that of "no answer": above 0, the reader prefers to answer."""


# The check for conflicts and then the reader ask the same question of the same passages.
@lru_cache(maxsize=_REMEMBERED)
def extract(question: str, text: str) -> Extract | None:
    """Return the text's best span, or None if it is blank. A long text is read in full."""
    import torch

    tokenizer, network = _load()
    with _tokenizing:
        windows = tokenizer(
            _shortened(question, tokenizer),
            text,
            truncation="only_second",
            max_length=_WINDOW,
            stride=_OVERLAP,
            return_overflowing_tokens=True,
        )

    spans = []
    for window in windows.encodings:
        with torch.inference_mode():
            output = network(input_ids=torch.tensor([window.ids]))
        spans.append(_best_span(text, window, output.start_logits[0], output.end_logits[0]))
    return max(filter(None, spans), key=lambda span: span.score, default=None)


def _shortened(question: str, tokenizer: Any) -> str:
    """Keep the end of a long request, which is where its question usually is."""
    offsets = tokenizer(question, add_special_tokens=False, verbose=False).encodings[0].offsets
    if len(offsets) <= _QUESTION_TOKENS:
        return question
    return question[offsets[-_QUESTION_TOKENS][0] :]


def _best_span(text: str, window: Any, starts: Any, ends: Any) -> Extract | None:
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
    return Extract(start, end, text[start:end], float(scores[first, last] - no_answer))


@cache
def _load() -> tuple[Any, Any]:
    with loading(READER) as source:
        from transformers import AutoModelForQuestionAnswering, AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(source, split_special_tokens=True)
        return tokenizer, AutoModelForQuestionAnswering.from_pretrained(source).eval()

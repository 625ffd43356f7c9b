"""Find the words in a text that answer a question, with an extractive model."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from loadplan.core.caching import text_cache
from loadplan.core.items import Span
from loadplan.models.hub import loading

EXTRACTOR = "deepset/roberta-base-squad2"

_WINDOW = 384
_OVERLAP = 96
_QUESTION_TOKENS = 96
_ANSWER_TOKENS = 40
_MOST_SPANS = 4

_opening = Lock()


@dataclass(frozen=True)
class Extract:
    """Words of a text that may answer a question."""

    start: int
    end: int
    text: str
    score: float
    """The span's logit less that of "no answer": above 0, the model prefers to answer."""


class _Extractor(NamedTuple):
    whole: Any
    windowed: Any
    """The same tokenizer, set to cut a long text into overlapping windows."""
    session: Any


# The check for conflicts and then the reader ask the same question of the same passages.
@text_cache()
def extracts(question: str, heading: str, text: str) -> tuple[Extract, ...]:
    """Return the text's best few spans, best first. The heading is read, but never quoted."""
    with _opening:
        extractor = _open()

    lead = f"{heading}. " if heading else ""
    first = extractor.windowed.encode(_as_learnt(question, extractor.whole), lead + text)

    spans: list[Extract] = []
    for window in (first, *first.overflowing):
        [(starts, ends)] = extractor.session.run(None, {"input_ids": [window.ids]})
        spans += _best_spans(text, _offsets(text, len(lead), window), starts, ends)
    return tuple(sorted(spans, key=lambda span: span.score, reverse=True)[:_MOST_SPANS])


def _as_learnt(question: str, tokenizer: Any) -> str:
    """Give it a capital and a question mark. Of a long request keep the end, where it asks."""
    words = question.strip().rstrip("?")
    offsets = tokenizer.encode(words, add_special_tokens=False).offsets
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


def _best_spans(text: str, offsets: dict[int, Span], starts: Any, ends: Any) -> Iterator[Extract]:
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
        yield Extract(start, end, text[start:end], float(scores[first, last]))
        scores[: last + 1, first:] = -np.inf


@cache
def _open() -> _Extractor:
    from tokenizers import Tokenizer

    from loadplan.models.runtimes import converted, cores, open_session

    folder = converted("Extractor", EXTRACTOR, _convert, "Set HF_ASSETS_CACHE to another folder.")
    whole, windowed = (Tokenizer.from_file(str(folder / "tokenizer.json")) for _ in range(2))
    whole.encode_special_tokens = windowed.encode_special_tokens = True
    windowed.enable_truncation(_WINDOW, stride=_OVERLAP, strategy="only_second")
    return _Extractor(whole, windowed, open_session(folder, cores()))


def _convert(folder: Path) -> None:
    from loadplan.models.export import export_extractor

    with loading(EXTRACTOR) as source:
        export_extractor(source, folder)

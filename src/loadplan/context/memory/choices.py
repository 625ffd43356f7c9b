"""Decides whether the user said a proposed memory, and which memory it replaces."""

from collections.abc import Sequence

from loadplan.text.sentences import sentences
from loadplan.text.terms import WORD

_FEWEST_WORDS = 2


def in_users_words(text: str, requests: Sequence[str]) -> str:
    """Return the user's sentences that the text quotes, or nothing.

    They are returned whole, so that "never pay Bob" cannot be kept as "pay Bob".
    """
    quoted = [word.casefold() for word in WORD.findall(text)]
    if len(quoted) < _FEWEST_WORDS:
        return ""

    for request in reversed(requests):
        words = list(WORD.finditer(request))
        said = [word[0].casefold() for word in words]
        for first in range(len(said)):
            if said[first] == quoted[0] and said[first : first + len(quoted)] == quoted:
                start, end = words[first].start(), words[first + len(quoted) - 1].end()
                spans = [span for span in sentences(request) if span[0] < end and span[1] > start]
                return request[spans[0][0] : spans[-1][1]]
    return ""


def named_by(quote: str, texts: Sequence[str]) -> int | None:
    """Return the place of the text that is the quote, or else of the only one that holds it."""
    wanted, spelt = _words(quote), [_words(text) for text in texts]
    if wanted in spelt:
        return spelt.index(wanted)

    holding = [place for place, text in enumerate(spelt) if wanted in text]
    return holding[0] if len(holding) == 1 else None


def _words(text: str) -> str:
    return f" {' '.join(WORD.findall(text.casefold()))} "

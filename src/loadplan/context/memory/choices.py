"""Decides whether the user said a proposed memory, and which memories a request is shown."""

from collections.abc import Sequence

from loadplan.core.items import Item
from loadplan.text.sentences import sentences
from loadplan.text.terms import WORD, coverage, rarities, terms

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


def most_relevant(memories: Sequence[Item], request: str, most: int) -> list[Item]:
    """Rank by shared words. The memories come newest first, which settles a tie."""
    rarity, wanted = rarities(item.text for item in memories), terms(request)
    return sorted(memories, key=lambda item: -coverage(wanted, terms(item.text), rarity))[:most]

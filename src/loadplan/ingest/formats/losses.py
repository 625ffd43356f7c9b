"""Compares what was stored with the file's own text, and describes what was lost or changed.

Each reader also hands over the file's text as it is read in the plainest way, less what it leaves
out on purpose. Every word, figure and symbol of that must be in the stored text as many times.
Order and layout are not compared.
"""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator

from loadplan.core.fields import composed
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.marks import STRIKE, UNREADABLE

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
"""Scripts with no spaces between words, which are compared a character at a time."""
_TOKEN = re.compile(rf"[^\W\d_⁰¹²³⁴-⁹{_UNSPACED}]+|\d+|-(?=\d)|[^\s-]")
_ADDED = re.compile(r"^\((?:\w+:[/\w]|[\w./-]+\.[a-z]{3,4}\b)[^\s)]*\)|\[\^\d+\]")
"""An address or a footnote's mark, whose letters and digits must not stand in for lost ones."""
_UNREADABLE = re.compile(f"[{UNREADABLE}\uf020-\uf0ff]")
_MOST_EXAMPLES = 8
_LONGEST_EXAMPLE = 30
_CONTEXT = 15


def losses(draft: SourceBuilder) -> Iterator[str]:
    """Yield a note for words that were not stored, and one for characters that were not read."""
    if not draft.originals:
        return

    stored = draft.text
    lost = _lost_words(draft.originals, stored)
    if lost:
        examples = " ".join(word[:_LONGEST_EXAMPLE] for word in list(lost)[:_MOST_EXAMPLES])
        more = " ..." if len(lost) > _MOST_EXAMPLES else ""
        yield (
            f"{lost.total():,} of its words or figures are missing or changed in what was stored: "
            f'"{examples}{more}".'
        )

    if unread := _UNREADABLE.search(stored):
        first = unread.start()
        part = draft.parts[bisect_right(draft.parts, first, key=lambda part: part.start) - 1]
        place = f" ({part.name})" if part.name else ""
        around = " ".join(stored[max(first - _CONTEXT, 0) : first + _CONTEXT].split())
        count = len(_UNREADABLE.findall(stored))
        yield f'{count:,} of its characters could not be read, first in "{around}"{place}.'


def _lost_words(originals: Iterable[str], stored: str) -> Counter[str]:
    """Count the words of the originals that have a part which the stored text lacks."""
    # Most lines, and then most words, are stored as they were and cancel out at once.
    own_lines, stored_lines = Counter("\n".join(originals).split("\n")), Counter(stored.split("\n"))
    balance = Counter(_words((own_lines - stored_lines).elements()))
    balance.subtract(Counter(_words((stored_lines - own_lines).elements())))

    spare = Counter[str]()
    for word, count in (-balance).items():
        for token in _tokens(word):
            spare[token] += count

    lost = Counter[str]()
    for word, count in (+balance).items():
        for token in _tokens(word):
            found = min(count, spare[token])
            spare[token] -= found
            lost[word] = max(lost[word], count - found)
    return +lost


def _words(lines: Iterable[str]) -> list[str]:
    text = " ".join(lines)
    for mark in (STRIKE, "`", "\N{SOFT HYPHEN}"):
        text = text.replace(mark, "")
    return composed(text).split()


def _tokens(word: str) -> list[str]:
    """Return a word's runs of letters, runs of digits, signs and symbols, without punctuation."""
    return [
        token
        for token in _TOKEN.findall(_ADDED.sub(" ", word))
        if token in "-%‰" or unicodedata.category(token[0])[0] in "LNS"
    ]

"""Whether a text holds an expected answer, ignoring case, punctuation and articles."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from loadplan.text.figures import figures
from loadplan.text.terms import WORD

_ARTICLES = ("a", "an", "the")
_HANDLES = re.compile(r"\[S\d+(?:[,; ]+S\d+)*\]")
_WITHIN_A_WORD = re.compile(r"(?<=\d),(?=\d{3})|(?<=\b[^\W\d])\.(?=[^\W\d]\b)")
_DECIMALS = re.compile(r"(?<!\d)(?<!\d\.)(\d++)\.(\d++)(?!\.\d)")


def holds(text: str, answers: Sequence[str]) -> bool:
    """Match whole words, so that 30 is not found in 300 or 2.30, nor "no" in "not"."""
    said = _words(text)
    # $2.50 is $2.5, but version 3.10 is not 3.1.
    amounts = {value for each in figures(text) if each.units for value in each.values[:1]}

    def as_in_text(match: re.Match[str]) -> str:
        alike = (m[0] for m in _DECIMALS.finditer(text) if Decimal(m[0]) == Decimal(match[0]))
        return next(alike, match[0]) if Decimal(match[0]) in amounts else match[0]

    for answer in answers:
        wanted = _words(_DECIMALS.sub(as_in_text, answer))
        if wanted in said if wanted.strip() else answer.casefold() in text.casefold().split():
            return True
    return False


def holds_all(text: str, wanted: Sequence[str]) -> bool:
    return all(holds(text, [each]) for each in wanted)


def length(reply: str) -> int:
    return len(_HANDLES.sub("", reply).split())


def to_be_shown(answers: Sequence[str]) -> Sequence[str]:
    """Return the answers that a packet should hold. No source need say "yes" or "no"."""
    return () if any(_words(answer).strip() in ("yes", "no") for answer in answers) else answers


def _joined_decimals(match: re.Match[str]) -> str:
    return f"{match[1]}point{match[2]}" if match[2].strip("0") else match[1]


def _words(text: str) -> str:
    plain = _WITHIN_A_WORD.sub("", unicodedata.normalize("NFKC", _HANDLES.sub(" ", text)))
    plain = _DECIMALS.sub(_joined_decimals, plain)
    return f" {' '.join(w for w in WORD.findall(plain.casefold()) if w not in _ARTICLES)} "

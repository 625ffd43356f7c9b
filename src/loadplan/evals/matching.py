"""Whether a text holds an expected answer, ignoring case, punctuation and articles."""

import re
import unicodedata
from collections.abc import Sequence

from loadplan.text.terms import WORD

_ARTICLES = ("a", "an", "the")
_HANDLES = re.compile(r"\[S\d+(?:[,; ]+S\d+)*\]")
_WITHIN_A_WORD = re.compile(r"(?<=\d),(?=\d{3})|(?<=\b[^\W\d])\.(?=[^\W\d]\b)")
_DECIMALS = re.compile(r"(?<!\d)(?<!\d\.)(\d++)\.(\d++)(?!\.\d)")


def holds(text: str, answers: Sequence[str]) -> bool:
    """Match whole words, so that 30 is not found in 300 or 2.30, nor "no" in "not"."""
    said = _words(text)
    for answer in answers:
        wanted = _words(answer)
        if wanted in said if wanted.strip() else answer.casefold() in text.casefold().split():
            return True
    return False


def length(reply: str) -> int:
    return len(_HANDLES.sub("", reply).split())


def to_be_shown(answers: Sequence[str]) -> Sequence[str]:
    """Return the answers that a packet should hold. No source need say "yes" or "no"."""
    return () if any(_words(answer).strip() in ("yes", "no") for answer in answers) else answers


def _joined_decimals(match: re.Match[str]) -> str:
    whole, fraction = match[1], match[2].rstrip("0")
    return f"{whole}point{fraction}" if fraction else whole


def _words(text: str) -> str:
    plain = _WITHIN_A_WORD.sub("", unicodedata.normalize("NFKC", _HANDLES.sub(" ", text)))
    plain = _DECIMALS.sub(_joined_decimals, plain)
    return f" {' '.join(w for w in WORD.findall(plain.casefold()) if w not in _ARTICLES)} "

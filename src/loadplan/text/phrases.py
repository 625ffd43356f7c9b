"""Whether a text holds a phrase, ignoring case, punctuation, articles and markup."""

import html
import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from loadplan.text.figures import figures
from loadplan.text.terms import WORD

HANDLES = re.compile(r"\[S\d+(?:[,; ]+S\d+)*\]")

_ARTICLES = ("a", "an", "the")
_WITHIN_A_WORD = re.compile(r"(?<=\d),(?=\d{3})|(?<=\b[^\W\d])\.(?=[^\W\d]\b)")
_DECIMALS = re.compile(r"(?<!\d)(?<!\d\.)(\d++)\.(\d++)(?!\.\d)")
_LINK_TARGET_OR_TAG = re.compile(r"\]\((?:[^()\n]|\([^()\n]*\))*+\)|\]\[[^][\n]*\]|</?\w[^<>]*>")
_JSON_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrt])")
_EMPHASIS = re.compile("[*`]")
_FRAGMENT = re.compile(r"[a-z]+|(?<![\d.])[0-9]+|[\u4e00-\u9fff]")


def holds(text: str, phrases: Sequence[str]) -> bool:
    """Say whether the text has any of the phrases, as it is written or as a person reads it.

    Words match whole, so that 30 is not found in 300 or 2.30, nor "no" in "not".
    """
    forms = [(form, words_of(form)) for form in {text, _as_read(text)}]
    return any(_holds(form, said, phrase) for phrase in phrases for form, said in forms)


def words_of(text: str) -> str:
    """Return the words that are compared, each between spaces."""
    plain = _WITHIN_A_WORD.sub("", unicodedata.normalize("NFKC", HANDLES.sub(" ", text)))
    plain = _DECIMALS.sub(_joined_decimals, plain)
    return f" {' '.join(w for w in WORD.findall(plain.casefold()) if w not in _ARTICLES)} "


def fragments_of(phrase: str) -> list[str]:
    """Return pieces that a text must have to hold the phrase, so that a database can sift texts.

    The text is taken in lower case, and without its commas, full stops and emphasis.
    """
    plain = unicodedata.normalize("NFKC", HANDLES.sub(" ", phrase)).lower()
    return [each for each in _FRAGMENT.findall(plain) if each not in _ARTICLES]


def _holds(text: str, said: str, phrase: str) -> bool:
    def as_in_text(match: re.Match[str]) -> str:
        # $2.50 is $2.5, but version 3.10 is not 3.1.
        value = Decimal(match[0])
        alike = next((m[0] for m in _DECIMALS.finditer(text) if Decimal(m[0]) == value), None)
        is_amount = alike and any(value in f.values[:1] for f in figures(text) if f.units)
        return alike if alike and is_amount else match[0]

    wanted = words_of(_DECIMALS.sub(as_in_text, phrase))
    return wanted in said if wanted.strip() else phrase.casefold() in text.casefold().split()


def _as_read(text: str) -> str:
    """Return a text without its link targets, tags, emphasis and escapes."""
    text = _JSON_ESCAPE.sub(lambda match: chr(int(match[1], 16)) if match[1] else " ", text)
    return html.unescape(_EMPHASIS.sub("", _LINK_TARGET_OR_TAG.sub(" ", text)))


def _joined_decimals(match: re.Match[str]) -> str:
    return f"{match[1]}point{match[2]}" if match[2].strip("0") else match[1]

"""Where the sentences of a text begin and end."""

import re
from collections.abc import Iterator

from loadplan.core.items import Span

_HANDLES = r"(?:[^\W\d_]{3,12}(?:: ?| ))?S\d{1,6}(?:(?:[,;&–\s-]|and|to){1,5}S?\d{1,6}\b){0,30}"
_PLACE = r"(?:[†,:;|][^\[\]()【】\n]{0,60})?"
_BRACKETED = rf"(?:\\?[\[［【〔]){{1,2}}[\^# ]?{_HANDLES}{_PLACE} ?(?:\\?[\]］】〕]){{1,2}}"
CITATION = re.compile(
    rf"(\*\*|__|[*`]|<sup>)?(?:{_BRACKETED}(?:\([^()\s]{{0,200}}\))?"
    rf"|[(（](?:see )?{_HANDLES}{_PLACE}[)）]"
    rf"|<cite>{_HANDLES}</cite>|<S\d{{1,6}}>)(?(1)(?:\1|</sup>))",
    re.IGNORECASE,
)
"""A handle as models write it: `[S1]`, `(Source: S1)`, `【S1†L2】`, `**[S1, p. 3]**` and so on."""
LIST_MARKER = re.compile(r"[ \t]*+(?:[-*+•]|\(?\d{1,2}[.)]|\(?[a-z]\))[ \t]+")

_LINE = re.compile(r"[^\n]*\n?")
_WHOLE_LINE = re.compile(r"[ \t]*+(?:#{1,6}[ \t]|\||```|~~~|[-=*_]{3,}+\s*+$)")
_FIELD = re.compile(r"\**[A-Z][\w -]{0,24}\**:\**[ \t]")
_STOP = re.compile(
    r"(?<![.!?…])[.!?…]++[\"'”’)\]*_]*+(?=\s)\s*+"
    r"|[。！？।]++[」』）”’]*+\s*+"
)
_LAST_WORD = re.compile(r"[\w.'’-]+$")
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]")
_INITIAL = re.compile(r"[^\W\d_]\.")
_GERMAN_MONTH = re.compile(
    r"(?:Januar|Februar|März|April|Mai|Ju[nl]i|August|(?:Septem|Okto|Novem|Dezem)ber)\b"
)
_OPENER = re.compile(
    r"(?:The|This|That|These|Those|There|It|Its|He|She|They|We|You|Your|Our|I|A|An|If|In|On|For"
    r"|But|However|When|After|Please)[ ,'’]"
)

# The first group never ends a sentence. The second does when a capital follows.
_BINDING = re.compile(r"mrs?|ms|dr|prof|st|mt|rev|gen|sen|lt|col|capt|vs?|cf|e\.g|i\.e|approx|incl")
_SHORTENED = re.compile(
    r"etc|inc|ltd|co|corp|dept|jr|sr|al|nos?|fig|sec|art|vol|pp?|ca?|est|min|max|ext|ref|tel"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tue|wed|thu|fri|oz|lbs?|ft|hrs?"
)


def sentences(text: str) -> list[Span]:
    """Return the sentences in order. Together they cover all of the text but its white space.

    A heading, a table row and a list item (with its marker) each stand alone. A line that is
    merely wrapped runs on.
    """
    spans = (span for block in _blocks(text) for span in _split(text, *block))
    trimmed = (_trim(text, *span) for span in spans)
    return [(start, end) for start, end in trimmed if start < end]


def _blocks(text: str) -> Iterator[Span]:
    """Yield the runs of lines that no sentence crosses."""
    start = 0
    for match in _LINE.finditer(text):
        line = match.group()
        alone = not line.strip() or _WHOLE_LINE.match(line)

        if alone or LIST_MARKER.match(line) or _FIELD.match(line):
            yield start, match.start()
            start = match.start()
        if alone or line.rstrip().endswith(":"):
            yield start, match.end()
            start = match.end()

    yield start, len(text)


def _split(text: str, start: int, end: int) -> Iterator[Span]:
    if not _WHOLE_LINE.match(text, start, end):
        marker = LIST_MARKER.match(text, start, end)
        for stop in _STOP.finditer(text, marker.end() if marker else start, end):
            if _ends_sentence(text, stop):
                yield start, stop.end()
                start = stop.end()

    yield start, end


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    mark = stop.group().rstrip()
    following = text[stop.end() : stop.end() + 1]
    if mark != ".":
        return mark[0] in "。！？।" or mark in ("?", "!") or not following.islower()

    last = _LAST_WORD.search(text[max(0, stop.start() - 12) : stop.start()])
    word = last.group() if last else ""
    if _BINDING.fullmatch(word.lower()):
        return False

    # German writes "z. B." and "am 5. März".
    if len(word) == 1 and word.islower() and _INITIAL.match(text, stop.end()):
        return False
    if word.isdigit() and len(word) <= 2 and _GERMAN_MONTH.match(text, stop.end()):
        return False

    # "J. K. Rowling" and "U.S. Army" run on, but "in the U.S. The fee" does not.
    if (len(word) == 1 and word.isupper()) or _DOTTED.fullmatch(word.rpartition("-")[2]):
        return bool(_OPENER.match(text, stop.end()))

    return following.isupper() or not _SHORTENED.fullmatch(word.lower())


def _trim(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    return end - len(part.lstrip()), start + len(part.rstrip())

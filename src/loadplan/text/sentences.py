"""Where the sentences of a text begin and end."""

import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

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
_AS_SPACE = re.compile(r"[\n-]|(?<!\S)[\"“„'‘(\[](?=\w)")
_HIDDEN = re.compile(r"[\"“”«»„'‘’`()\[\]{}*_\ud800-\udfff]")
_GERMAN = re.compile(r"[äöüß]|\bz\. ?B\.")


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
        first = marker.end() if marker else start
        stops = [stop for stop in _STOP.finditer(text, first, end) if stop.end() < end]
        full_stops = _full_stops(text[first:end]) if stops else set()

        for stop in stops:
            if _ends_sentence(stop, stop.start() - first in full_stops):
                yield start, stop.end()
                start = stop.end()

    yield start, end


def _ends_sentence(stop: re.Match[str], is_full_stop: bool) -> bool:
    mark = stop.group().rstrip()
    if mark == ".":
        return is_full_stop
    return mark[0] in "。！？।" or mark in ("?", "!") or not stop.string[stop.end()].islower()


def _full_stops(block: str) -> set[int]:
    """Return the offsets of the dots that end a sentence, and no abbreviation."""
    # sentencex would keep all the sentences of a quotation or a bracket together.
    plain = _HIDDEN.sub("~", _AS_SPACE.sub(" ", block))
    found = get_sentence_boundaries("de" if _GERMAN.search(block) else "en", plain)
    return {each["start_index"] + len(each["text"].rstrip()) - 1 for each in found}


def _trim(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    return end - len(part.lstrip()), start + len(part.rstrip())

"""Splits a reply into sentences, each with the handles that it cites and what it does."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from loadplan.core.items import Span
from loadplan.core.packet import Classifier
from loadplan.core.values import spelled
from loadplan.text.figures import Figure, figures
from loadplan.text.sentences import CITATION, LIST_MARKER, sentences
from loadplan.text.structure import RULER, cells
from loadplan.text.tables import key_words
from loadplan.text.terms import NEGATION, WORD
from loadplan.text.working import Working, workings

_CODE_BLOCK = re.compile(r"^[ \t]*(```|~~~).*?(?:^[ \t]*\1|\Z)", re.DOTALL | re.MULTILINE)
_MATH_BLOCK = re.compile(r"\$\$.{1,2000}?\$\$", re.DOTALL)
_INLINE_CODE = re.compile(r"`[^`\n]+`")
_MARKUP = re.compile(r"^[#>\s]+|\*+|(?<!\w)_+|_+(?!\w)|\\(?=[$*_])")
_BEFORE_MARK = re.compile(r" (?=[.,;:!?](?: |$))")
_BOLD_HEADING = re.compile(r"\*\*[^*.!]{1,60}\*\*:?")
_BOLD_NUMBER = re.compile(r"\*\*\d{1,2}\.")
_QUESTION_MARK = re.compile(r"[?？؟]\W*$")
_HANDLE_RANGE = re.compile(r"S(\d+)(?: ?(?:[-–]|to) ?S?(\d+))?|(?<=[ ,;])(\d+)", re.IGNORECASE)
_PLACE = re.compile(r"[†|(]|[,:;] ?(?![ \d]|S\d|and )", re.IGNORECASE)
_OF_SOURCES = re.compile(
    r"\b(?:sources?|documents?|passages?|mention\w*|says?|stated?|specif(?:y|ied)|find|found)\b",
    re.I,
)
_LONGEST_RANGE = 30
_LONGEST_LABEL = 3
_LIKELY = 0.5
_SURE = 0.85

PERSONAL = re.compile(r"\b(?:I|me|[Ww]e|us|[Yy]our?)\b")
SMALL = 12
"""Up to here, a bare number may be a count or a label, as in "two ways" or "step 3"."""


class SentenceType(StrEnum):
    STATEMENT = "statement"
    ACTION_REPORT = "action_report"
    """It says that something was done for the user."""
    QUESTION = "question"
    """It asks for something that the work waits for. "Anything else?" does not."""
    NO_CLAIM = "no_claim"
    """A greeting, lead-in, heading, offer or opinion."""
    ABSTENTION = "abstention"
    REFUSAL = "refusal"


@dataclass(frozen=True, eq=False)
class Sentence:
    """A sentence of a reply, a row of its table, or an object in its JSON."""

    text: str
    """Without its handles, list marker and emphasis."""
    span: Span = (0, 0)
    """Where it stands in the reply, with its handles. In JSON it has no span."""
    handles: tuple[str, ...] = ()
    type: SentenceType | None = None
    cells: tuple[tuple[str, str], ...] = ()
    """Of a row or an object: each heading or key, with its value."""
    is_header: bool = False
    """It is the row that names a table's columns."""
    denial: str = ""
    """Of a list's item: its lead-in or heading, if that has a negation."""

    @property
    def is_claim(self) -> bool:
        return self.type in (SentenceType.STATEMENT, SentenceType.ACTION_REPORT)

    @property
    def tells_of_a_gap(self) -> bool:
        """Whether it says what the sources lack, which none can confirm or contradict."""
        said = f"{self.denial} {self.text}"
        return bool(NEGATION.search(said) and _OF_SOURCES.search(said))

    @cached_property
    def workings(self) -> list[Working]:
        return list(workings(self.text))

    @cached_property
    def figures(self) -> list[Figure]:
        """Its numbers, dates and identifiers. Those in code need no source."""
        worked = [figure for each in self.workings for figure in (*each.operands, each.result)]
        spans = [each.span for each in self.workings]
        written = figures(_INLINE_CODE.sub(_blank, self.text))
        others = [f for f in written if not any(a <= f.span[0] < b for a, b in spans)]
        return sorted({*worked, *others}, key=lambda figure: figure.span)


def split(reply: str, shown: Collection[str]) -> list[Sentence]:
    """Return the sentences outside code blocks. Those that the layout explains have a type."""
    masked = _MATH_BLOCK.sub(_blank, _CODE_BLOCK.sub(_blank, reply))
    citations = [
        citation
        for citation in CITATION.finditer(masked)
        # In "Simple Storage Service (S3)" and `grid[S3]`, nothing is cited.
        if not (citation[0][0] in "(（`" and set(_handles([citation])) - set(shown))
    ]
    characters = list(masked)
    for citation in citations:
        characters[slice(*citation.span())] = _blank(citation)
        # A handle at the end of a line ends its sentence, even with no full stop.
        if masked.startswith("\n", citation.end()):
            characters[citation.end() - 1] = "\n"
    masked = "".join(characters)

    spans = sentences(masked) or ([(0, len(reply))] if citations else [])
    starts = [start for start, _ in spans]
    cited: list[list[re.Match[str]]] = [[] for _ in spans]
    for citation in citations:
        index = bisect_right(starts, citation.start()) - 1
        if index + 1 < len(spans) and citation.start() >= spans[index][1]:
            index += _opens_next(masked, citation, spans[index][1], starts[index + 1])
        cited[max(index, 0)].append(citation)

    written = [masked[start:end] for start, end in spans]
    found: list[Sentence] = []
    headings: list[str] = []
    denial = ""
    for (start, end), own, text, following in zip(
        spans, cited, written, [*written[1:], ""], strict=False
    ):
        span = min([start, *(c.start() for c in own)]), max([end, *(c.end() for c in own)])
        sentence = Sentence(_plain(text), span, _handles(own), _by_layout(text, following))
        if not text.startswith("|"):
            headings = []
        elif RULER.fullmatch(following):
            headings, sentence = cells(sentence.text), replace(sentence, is_header=True)
        elif sentence.type is None:
            row = tuple(zip(headings, cells(sentence.text), strict=False))
            sentence = replace(sentence, type=SentenceType.STATEMENT, cells=row)
        line = masked.rfind("\n", 0, start) + 1
        if LIST_MARKER.match(masked, line):
            sentence = replace(sentence, denial=denial)
        else:
            leads_in = sentence.text.endswith(":") or sentence.type is SentenceType.NO_CLAIM
            denial = sentence.text if leads_in and NEGATION.search(text) else ""
        found.append(sentence)
    return found


def in_json(value: Any, shown: Collection[str], key: str = "") -> Iterator[Sentence]:
    """Yield the sentences of each long text, and each object's short values as one row."""
    if isinstance(value, list):
        for member in value:
            yield from in_json(member, shown, key)
        return

    row = []
    for name, each in value.items() if isinstance(value, dict) else [(key, value)]:
        text = "" if each is None else spelled(each)
        if isinstance(each, dict | list):
            yield from in_json(each, shown, name)
        elif len(text.split()) > _LONGEST_LABEL:
            yield from (replace(sentence, span=(0, 0)) for sentence in split(text, shown))
        elif text.strip("[] ") in shown:  # "S3" may be a product, so only a shown one is a handle.
            yield Sentence(text, handles=(text.strip("[] "),), type=SentenceType.NO_CLAIM)
        elif each is True:
            yield Sentence(key_words(name), type=SentenceType.NO_CLAIM)
        elif isinstance(each, str) or (each is not None and not 0 <= each <= 1):
            row.append((key_words(name), text))

    if any(figures(text) for _, text in row):
        said = " | ".join(f"{name}: {text}" for name, text in row)
        yield Sentence(said, type=SentenceType.STATEMENT, cells=tuple(row))
    # A label claims nothing, unless it reports a write.
    yield from (Sentence(t, type=SentenceType.NO_CLAIM) for _, t in row if not figures(t))


def with_types(said: Sequence[Sentence], classifier: Classifier) -> list[Sentence]:
    """Give a type to each sentence that has none."""
    typed, is_asked = [], False
    for sentence in said:
        if sentence.type is None:
            sentence = replace(sentence, type=_type(sentence, classifier, is_asked))
        if sentence.text.endswith((":", ".", "!")):
            is_asked = sentence.text.endswith(":") and sentence.type is SentenceType.QUESTION
        typed.append(sentence)
    return typed


def _type(sentence: Sentence, classifier: Classifier, is_asked: bool) -> SentenceType:
    """Return a sentence's type, which is a statement unless it is clearly something else."""
    text, scores = sentence.text, classifier.scores(sentence.text)
    if _QUESTION_MARK.search(text):
        return max(SentenceType.QUESTION, SentenceType.NO_CLAIM, key=scores.__getitem__)
    if is_asked and not sentence.figures:
        return SentenceType.QUESTION  # An item of "Please give me:".

    declining = (SentenceType.ABSTENTION, SentenceType.REFUSAL)
    if sum(scores[each] for each in declining) >= _LIKELY:
        return max(declining, key=scores.__getitem__)

    best = max(SentenceType, key=scores.__getitem__)
    is_talk = PERSONAL.search(text) or len(text.split()) <= _LONGEST_LABEL
    if scores[best] < (_LIKELY if is_talk or best is not SentenceType.NO_CLAIM else _SURE):
        best = SentenceType.STATEMENT
    if text.endswith((":", "：")) and best is SentenceType.STATEMENT:
        best = SentenceType.NO_CLAIM

    # Whatever its tone, a sentence that gives an amount or cites a source states something.
    gives_amount = any(f.values and not (f.is_count and f.size <= SMALL) for f in sentence.figures)
    cites = sentence.handles and len(text.split()) > _LONGEST_LABEL and not text.endswith(":")
    if best is SentenceType.NO_CLAIM and (gives_amount or cites):
        return SentenceType.STATEMENT
    return best


def _by_layout(written: str, following: str) -> SentenceType | None:
    body = _without_marker(written)
    is_bold_heading = following and _BOLD_HEADING.fullmatch(body)
    is_heading = body.startswith("#") or is_bold_heading or RULER.fullmatch(following)
    has_words = WORD.search(_INLINE_CODE.sub("", body)) and not _BOLD_NUMBER.fullmatch(body)
    if not has_words or (is_heading and not any(each.units for each in figures(body))):
        return SentenceType.NO_CLAIM
    return None


def _opens_next(masked: str, citation: re.Match[str], last_end: int, next_start: int) -> bool:
    """Whether a handle between two sentences is the second's, as in "[S2] says otherwise"."""
    if "\n" in masked[citation.end() : next_start]:
        return False
    return "\n" in masked[last_end : citation.start()] or masked[next_start].islower()


def _handles(citations: Sequence[re.Match[str]]) -> tuple[str, ...]:
    numbers: list[int] = []
    for citation in citations:
        named = re.sub(r"^.*?(?=S\d)", "", citation[0], flags=re.IGNORECASE)
        for first, last, bare in _HANDLE_RANGE.findall(_PLACE.split(named)[0]):
            low = int(first or bare)
            numbers += range(low, min(max(int(last or low), low), low + _LONGEST_RANGE) + 1)
    return tuple(dict.fromkeys(f"S{number}" for number in numbers))


def _blank(match: re.Match[str]) -> str:
    return re.sub(r".", " ", match[0])


def _without_marker(text: str) -> str:
    marker = LIST_MARKER.match(text)
    return text[marker.end() if marker else 0 :]


def _plain(text: str) -> str:
    unmarked = _MARKUP.sub("", re.sub(r"(?<=\d) ?\* ?(?=[$€£]?\d)", " × ", _without_marker(text)))
    return _BEFORE_MARK.sub("", " ".join(unmarked.split()))

"""Splits a reply into sentences, each with the handles that it cites and what it does."""

import re
from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from loadplan.core.items import Span
from loadplan.models.classifier import Scores, SentenceVectors, classify
from loadplan.text.figures import figures
from loadplan.text.sentences import CITATION, LIST_MARKER, sentences
from loadplan.text.terms import WORD

_CODE_BLOCK = re.compile(r"^[ \t]*(```|~~~).*?(?:^[ \t]*\1|\Z)", re.DOTALL | re.MULTILINE)
_MATH_BLOCK = re.compile(r"\$\$.{1,2000}?\$\$", re.DOTALL)
_INLINE_CODE = re.compile(r"`[^`\n]+`")
_MARKUP = re.compile(r"^[#>\s]+|\*+|(?<!\w)_+|_+(?!\w)|\\(?=[$*_])")
_BEFORE_MARK = re.compile(r" (?=[.,;:!?](?: |$))")
_TABLE_RULE = re.compile(r"\|[ :|-]+")
_BOLD_HEADING = re.compile(r"\*\*[^*.!]{1,60}\*\*:?")
_QUESTION_MARK = re.compile(r"[?？؟]\W*$")
_HANDLE_RANGE = re.compile(r"S(\d+)(?: ?(?:[-–]|to) ?S?(\d+))?|(?<=[ ,;])(\d+)", re.IGNORECASE)
_PLACE = re.compile(r"[†|(]|[,:;] ?(?![ \d]|S\d|and )", re.IGNORECASE)
_LONGEST_RANGE = 30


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
    DISAGREEMENT = "disagreement"
    YES_OR_NO = "yes_or_no"


@dataclass(frozen=True)
class Sentence:
    text: str
    """Without its handles, list marker and emphasis."""
    span: Span
    """Where it stands in the reply, with its handles."""
    handles: tuple[str, ...]
    type: SentenceType | None = None
    scores: Scores = field(default_factory=dict, compare=False)

    @property
    def is_claim(self) -> bool:
        return self.type in (SentenceType.STATEMENT, SentenceType.ACTION_REPORT)

    @property
    def prose(self) -> str:
        """The text without its code, which needs no source."""
        return _INLINE_CODE.sub(" ", self.text)


def split(reply: str, shown: Collection[str]) -> list[Sentence]:
    """Return the sentences outside code blocks. Those that the layout explains have a type."""
    masked = _MATH_BLOCK.sub(_blank, _CODE_BLOCK.sub(_blank, reply))
    citations = [
        citation
        for citation in CITATION.finditer(masked)
        # In "Simple Storage Service (S3)" and `grid[S3]`, nothing is cited.
        if not (citation[0][0] in "(（`" and set(_handles([citation])) - set(shown))
    ]
    for citation in citations:
        # A handle at the end of a line ends its sentence, even with no full stop.
        blank = _blank(citation)
        blank = f"{blank[:-1]}\n" if masked.startswith("\n", citation.end()) else blank
        masked = masked[: citation.start()] + blank + masked[citation.end() :]

    spans = sentences(masked) or ([(0, len(reply))] if citations else [])
    starts = [start for start, _ in spans]
    cited: list[list[re.Match[str]]] = [[] for _ in spans]
    for citation in citations:
        index = bisect_right(starts, citation.start()) - 1
        if index + 1 < len(spans) and citation.start() >= spans[index][1]:
            index += _opens_next(masked, citation, spans[index][1], starts[index + 1])
        cited[max(index, 0)].append(citation)

    written = [masked[start:end] for start, end in spans]
    found = []
    for (start, end), own, text, following in zip(
        spans, cited, written, [*written[1:], ""], strict=False
    ):
        span = min([start, *(c.start() for c in own)]), max([end, *(c.end() for c in own)])
        found.append(Sentence(_plain(text), span, _handles(own), _by_layout(text, following)))
    return found


def with_types(said: Sequence[Sentence], embeddings: SentenceVectors) -> list[Sentence]:
    """Give a type to each sentence that has none."""
    untyped = [sentence.text for sentence in said if sentence.type is None]
    scores = dict(zip(untyped, classify("sentence", untyped, embeddings), strict=True))

    typed: list[Sentence] = []
    lead_in = None
    for sentence in said:
        if sentence.type is None:
            own = scores[sentence.text]
            sentence = replace(sentence, type=_type(sentence, own, lead_in), scores=own)
        if sentence.text.endswith(":"):
            lead_in = sentence
        elif sentence.text.endswith((".", "!")):
            lead_in = None
        typed.append(sentence)
    return typed


def _type(sentence: Sentence, scores: Scores, lead_in: Sentence | None) -> SentenceType:
    def likeliest(*types: SentenceType) -> SentenceType:
        return max(types, key=lambda each: scores[each])

    text, best = sentence.text, likeliest(*SentenceType)
    if _QUESTION_MARK.search(text):
        return likeliest(SentenceType.QUESTION, SentenceType.NO_CLAIM)
    if lead_in and lead_in.type is SentenceType.QUESTION and not figures(text):
        return SentenceType.QUESTION  # An item of "Please give me:".
    if text.endswith((":", "：")) and best is SentenceType.STATEMENT:
        best = SentenceType.NO_CLAIM

    # Whatever its tone, a sentence that gives an amount states something.
    gives_amount = any(figure.units for figure in figures(sentence.prose))
    if best in (SentenceType.NO_CLAIM, SentenceType.YES_OR_NO) and gives_amount:
        return SentenceType.STATEMENT
    return best


def _by_layout(written: str, following: str) -> SentenceType | None:
    body = _without_marker(written)
    is_bold_heading = following and _BOLD_HEADING.fullmatch(body)
    is_heading = body.startswith("#") or is_bold_heading or _TABLE_RULE.fullmatch(following)
    has_words = WORD.search(_INLINE_CODE.sub("", body))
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

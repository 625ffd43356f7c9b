"""Turns a follow-up, such as "and for 3.14?" or "yes", into a question that stands alone."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from loadplan.core.items import Item, Kind, Span
from loadplan.core.search import LONGEST_QUESTION
from loadplan.text.identifiers import identifiers
from loadplan.text.sentences import CITATION, sentences
from loadplan.text.terms import WORD, terms

_SMALL_TALK = re.compile(
    r"(?:(?:hi|hello|hey|good (?:morning|afternoon|evening|night)|thanks|thank you|cheers"
    r"|(?:good)?bye|ok(?:ay)?|great|perfect|got it|never mind|how are you|that s all|that is all)"
    r"(?: there| again| a lot| (?:so|very) much| for (?:your|the) help| today)? ){1,4}"
)
_PRONOUN = re.compile(
    r"\b(?:its|their|his|her|(?:this|that|the same) one|it|they|them|he|she"
    r"|this|that|these|those|one)\b",
    re.IGNORECASE,
)
_EMPTY = re.compile(
    r"\bit (?:\w+ ){1,2}to\b"
    r"|\b(?:this|that|these|those|one) (?!one\b|(?:for|in|about|on|cost)\b)\w",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    r"\s*(?:(?:and|but|or|also|so|then|(?:what|how) about|what if|same)\b,?\s*)+", re.IGNORECASE
)
_ASSENT = re.compile(r"(?:\W*(?:yes|yeah|yep|sure|ok(?:ay)?|please|go ahead|do)\b)+\W*", re.I)
_BARE = re.compile(r"\s*wh(?:o|at)(?:'s| is| are| was| were) the [a-z]+[?\s]*", re.IGNORECASE)
_NAME = re.compile(r"(?<=\s)[A-ZÀ-Þ][\w'’&-]+(?: [A-ZÀ-Þ][\w'’&-]+)*")
_LONGEST_FOLLOW_UP = 100
_MOST_OWN_TERMS = 3
_MOST_EARLIER = 3
_LONGEST_EARLIER = 300


class Question(NamedTuple):
    text: str
    context: str = ""
    """What came before, if the text still cannot be understood without it."""
    sources: tuple[Item, ...] = ()
    """The items that it was made from."""

    @property
    def whole(self) -> str:
        return f"{self.context} {self.text}".strip()


def standalone(history: Sequence[Item]) -> Question:
    """Return the last request of a history, with what it takes from the turns before it."""
    said = [item for item in history if item.kind in (Kind.REQUEST, Kind.REPLY)]
    while said[-1].kind is not Kind.REQUEST:
        said.pop()
    return _resolved(said, _MOST_EARLIER)


def may_follow_up(request: str) -> bool:
    """Say whether a request may need the turns before it to be understood."""
    return _is_incomplete(request) or bool(_BARE.fullmatch(request))


def is_small_talk(request: str) -> bool:
    return bool(_SMALL_TALK.fullmatch(spaced(request[:LONGEST_QUESTION])))


def spaced(text: str) -> str:
    """Return a text's words in lower case, each followed by a space."""
    return "".join(f"{word} " for word in WORD.findall(text.casefold()))


def _is_incomplete(request: str) -> bool:
    if len(request) > _LONGEST_FOLLOW_UP:
        return False
    points_back = _pronoun(request) and len(terms(request)) <= _MOST_OWN_TERMS
    goes_on = _GOES_ON.match(request) or _ASSENT.fullmatch(request)
    return bool(goes_on or points_back or not terms(request))


def _resolved(said: Sequence[Item], depth: int) -> Question:
    *before, request = said
    if before and _ASSENT.fullmatch(request.text) and (offer := _offer(before[-1])):
        return Question(offer, sources=(before[-1], request))

    asked = [at for at, item in enumerate(before) if item.kind is Kind.REQUEST]
    asked = [at for at in asked if not is_small_talk(before[at].text)]
    alone = Question(request.text, sources=(request,))
    if not (asked and depth and may_follow_up(request.text)) or is_small_talk(request.text):
        return alone

    earlier = _resolved(before[: asked[-1] + 1], depth - 1)
    context, sources = (
        earlier.whole[-_LONGEST_EARLIER * _MOST_EARLIER :],
        (*earlier.sources, request),
    )
    if rewritten := _same_question(context, request.text):
        return Question(rewritten, sources=sources)
    if _is_incomplete(request.text):
        return Question(request.text, context, sources)

    # "Who is the author?" is about the document that was just named, if one was.
    numbers = [each for each in identifiers(context) if each.kind == "number"]
    if len(numbers) != 1:
        return alone
    return Question(
        f"{request.text.rstrip('? ')} of {context[slice(*numbers[0].span)]}?", sources=sources
    )


def _offer(reply: Item) -> str:
    """Return the question that a reply ends with."""
    text = CITATION.sub("", reply.text) if reply.kind is Kind.REPLY else ""
    last = [text[start:end] for start, end in sentences(text)[-1:]]
    return last[0][:_LONGEST_EARLIER] if last and last[0].endswith(("?", "？")) else ""


def _same_question(earlier: str, request: str) -> str:
    """Put the identifier or name of "And for 3.14?" in the place of its like."""
    opening = _GOES_ON.match(request)
    rest = f" {request[opening.end() :]}" if opening else ""

    new: Span | None = None
    old: list[Span] = []
    if found := identifiers(rest):
        new = found[0].span
        old = [each.span for each in identifiers(earlier) if each.family == found[0].family]
    elif name := _NAME.search(rest):
        new, old = name.span(), [each.span() for each in _NAME.finditer(earlier)]

    if not (new and old) or terms(rest) - terms(rest[slice(*new)]) - terms(earlier):
        return ""
    return earlier[: old[-1][0]] + rest[slice(*new)] + earlier[old[-1][1] :]


def _pronoun(request: str) -> re.Match[str] | None:
    """Return the first word that stands for something said before."""
    return next(
        (m for m in _PRONOUN.finditer(request) if not _EMPTY.match(request, m.start())), None
    )

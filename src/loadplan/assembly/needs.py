"""What a question needs evidence for: its parts, the sides of a comparison, or its dates."""

import re
from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from loadplan.assembly.dates import Asked, dates_asked
from loadplan.core.items import Item, Span
from loadplan.core.search import LONGEST_QUESTION
from loadplan.policies.profiles import QuestionKind
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.text.sentences import sentences
from loadplan.text.terms import terms

MOST_NEEDS = 4

LEAST_SCORE = -4.0
"""Below this logit, a passage is not about the question."""


class Need(NamedTuple):
    span: Span
    """The words of the question that are particular to it."""
    query: str
    kind: QuestionKind = "simple"
    marks: frozenset[str] = frozenset()
    """Terms that tell it from the other sides. A passage with none of them does not serve it."""
    date: Asked | None = None
    undated: str = ""
    """The query without its date."""


_ASKS = r"(?:what|how|who|when|where|which|why|can|could|is|are|do|does|did|will|may|must)\b"
_OPENS_A_QUESTION = re.compile(_ASKS, re.IGNORECASE)
# "and is based in" goes on with the same question, but "and is there" begins another.
_NEXT_QUESTION = re.compile(
    r"(?:,? and|;)(?: also)? (?=(?:what|how|when|where|why)\b|(?:who|which)\b(?! (?:was|were)\b)"
    r"|(?:can|could|is|are|do|does|did|will|may|must) (?:i|we|you|they|it|there|the|my|our)\b)",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(r"\b(?:it|its|they|them|their|he|she|his|her|that|those)\b", re.I)
_EMPTY_IT = re.compile(r"\bit (?:\w+ ){1,2}to\b", re.IGNORECASE)
_GOES_ON = re.compile(r"\s*(?:and|but|or|also|so|then|(?:what|how) about|what if|same)\b", re.I)
_ASKS_FOR_CHANGE = re.compile(
    r"^how (?:did|do|does|has|have) (?P<matter>.+?) (?:changed?|differ|compare)\b", re.IGNORECASE
)
_ODD_SPACE = re.compile(r"[^\S\n]")
_LONGEST_FOLLOW_UP = 100

_CAPITAL = r"(?:[A-ZÀ-Þ\d][\w'’&.!-]*)"
_NAME = rf"(?:the )?\"?{_CAPITAL}(?: (?:(?:of|the|de|van|von|for|in) ){{0,2}}{_CAPITAL}){{0,6}}\"?"
_NOT_ASKING = rf"(?<!\S)(?!(?i:{_ASKS}|(?:was|were|has|have|compare)\b))"
_PHRASE = r"[^\s,?:;]+(?: [^\s,?:;]+){0,6}?"
_END = r"(?= (?:for|in|on|when|regarding|differ)\b|\s*[,?:;]|\.?\s*$)"
_SIDES = tuple(
    re.compile(pattern)
    for pattern in (
        rf"(?i:\bdifferences? between) ({_PHRASE}) and ({_PHRASE}){_END}",
        rf"(?i:\bcompare) (?!to|with)({_PHRASE}) (?:and|with|to) ({_PHRASE}){_END}",
        rf"(?i:\bdo(?:es)?) ({_PHRASE}) (?:differ from|compare (?:to|with)) ({_PHRASE}){_END}",
        rf"(?i:\bdo) ({_PHRASE}) and ({_PHRASE}) (?:differ|compare)\b",
        rf"[,:] ({_PHRASE}),? (?:or|vs\.?|versus) ({_PHRASE})\s*[?.]?\s*$",
        rf"{_NOT_ASKING}({_NAME}),? (?:or|vs\.?|versus) ({_NAME})",
    )
)
_PAIR = re.compile(rf"{_NOT_ASKING}({_NAME}) and ({_NAME})")
_COMPARES = re.compile(r"\b(?:both|same|common|share|each|between|differ\w*|compar\w+)\b", re.I)


def needs_of(question: str, rules: RetrievalPolicy, now: datetime, context: str = "") -> list[Need]:
    """Return at least one need. A question that is not plainly several is left whole."""
    # One character for another, so that every span still points into the question.
    needs = _needs(_ODD_SPACE.sub(" ", question[:LONGEST_QUESTION]).rstrip(), rules, now)
    if not context:
        return needs

    # A follow-up keeps the earlier question's date, unless it names one of its own.
    earlier = dates_asked(context, now) if rules.read_dates else []
    undated = _without(context, sorted(date.phrase for date in earlier))
    return [
        need._replace(
            query=f"{undated if need.date else context} {need.query}",
            undated=f"{undated} {need.undated or need.query}",
            date=need.date or (earlier[-1] if earlier else None),
        )
        for need in needs
    ]


def leans_on_context(request: str) -> bool:
    """Say whether a request, such as "and for business customers?", goes on from the last."""
    if len(request) > _LONGEST_FOLLOW_UP:
        return False
    points_back = _POINTS_BACK.search(_EMPTY_IT.sub("", request)) and len(terms(request)) <= 3
    return bool(_GOES_ON.match(request) or points_back or not terms(request))


def unmet(needs: Sequence[Need], request: Item, shown: Sequence[Item]) -> tuple[Span, ...]:
    """Return the needs that none of the shown evidence covers."""

    def covers(item: Item, need: Need) -> bool:
        if len(needs) > 1 and item.group == request.group:
            return need.span in item.needs

        # Another search had needs of its own, so only its words can tell.
        wanted = terms(request.text[slice(*need.span)]) if len(needs) > 1 else frozenset()
        held = wanted & terms(f"{item.names} {item.shown}")
        return (item.score or 0) >= LEAST_SCORE and 2 * len(held) >= len(wanted)

    return tuple(need.span for need in needs if not any(covers(item, need) for item in shown))


def _needs(question: str, rules: RetrievalPolicy, now: datetime) -> list[Need]:
    dates = dates_asked(question, now) if rules.read_dates else []
    if 1 < len(dates) <= MOST_NEEDS:
        # No one version speaks of the change, so each is asked for the matter itself.
        undated = _without(question, sorted(date.phrase for date in dates))
        undated = _ASKS_FOR_CHANGE.sub(r"What about \g<matter>", undated)
        return [
            Need(
                date.span,
                f"{undated} {question[slice(*date.span)]}",
                "comparison",
                date=date,
                undated=undated,
            )
            for date in dates
        ]

    split = (_parts(question) or _sides(question)) if rules.split_question else []
    needs = split or [Need((0, len(question)), question)]
    if len(dates) != 1:
        return needs

    # A date within one part is that part's alone.
    (date,) = dates
    owners = [need for need in needs if need.span[0] <= date.span[0] < need.span[1]] or needs
    phrase = question[slice(*date.phrase)]
    return [
        need._replace(date=date, undated=need.query.replace(phrase, "")) if need in owners else need
        for need in needs
    ]


def _parts(question: str) -> list[Need]:
    spans = []
    for start, end in sentences(question):
        if question[start:end].endswith(("?", "？")) or _OPENS_A_QUESTION.match(question, start):
            joints = list(_NEXT_QUESTION.finditer(question, start, end))
            if not _OPENS_A_QUESTION.match(question, start):
                joints = []
            edges = [start, *(edge for joint in joints for edge in joint.span()), end]
            spans += list(pairwise(edges))[::2]

    spans = [span for span in spans if terms(question[slice(*span)])]
    if not 1 < len(spans) <= MOST_NEEDS:
        return []

    needs = []
    for at, (start, end) in enumerate(spans):
        part = question[start:end]
        if at and _POINTS_BACK.search(part):
            query, marks = question[:end], terms(part) - terms(question[:start])
        else:
            query, marks = _without(question, [*spans[:at], *spans[at + 1 :]]), frozenset()
        needs.append(Need((start, end), query, "several", marks))
    return needs


def _sides(question: str) -> list[Need]:
    patterns = (*_SIDES, _PAIR) if _COMPARES.search(question) else _SIDES
    match = next(filter(None, (pattern.search(question) for pattern in patterns)), None)
    if match is None:
        return []

    one, other = terms(match[1]), terms(match[2])
    if not (one - other and other - one):
        return []

    before, after = question[: match.start(1)], question[match.end(2) :]
    return [
        Need(match.span(1), f"{before}{match[1]}{after}", "comparison", one - other),
        Need(match.span(2), f"{before}{match[2]}{after}", "comparison", other - one),
    ]


def _without(question: str, spans: Sequence[Span]) -> str:
    edges = [0, *(edge for span in spans for edge in span), len(question)]
    kept = (question[start:end] for start, end in list(pairwise(edges))[::2])
    return " ".join("".join(kept).split()).removeprefix("and ").removesuffix(" and").strip(" ,;")

"""Splits a question into sub-queries: its parts, the sides of a comparison, or its dates."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import groupby, pairwise
from typing import NamedTuple

from loadplan.core.items import Span
from loadplan.core.search import LONGEST_QUESTION
from loadplan.policies.policy import QuestionKind
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.text.figures import RECENT_YEAR, Figure, figures
from loadplan.text.identifiers import constraints
from loadplan.text.sentences import sentences
from loadplan.text.terms import terms

MAX_SUB_QUERIES = 4


class DateMention(NamedTuple):
    span: Span
    phrase: Span
    """With the words that lead up to it, such as "as of"."""
    moment: datetime
    """The end of the year, month or day that is named, or now if that has not ended."""


_ISO = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?")
_LEADS = re.compile(
    r"\b(?:in|during|as (?:of|at)|(?P<day>on)|(?P<before>before|prior to)|(?P<range>between|from)"
    r"|(?:the )?end of)(?: the year| (?:early|mid|late))?[ -]$",
    re.IGNORECASE,
)
_JOINS = re.compile(r",? (?:and|or|to|with|than|vs\.?|versus|compared (?:to|with)) |, ", re.I)
_COMPARES_DATES = re.compile(r"\b(?:chang|differ|compar|vs\b|versus)", re.IGNORECASE)
_EDITION = re.compile(r" (?:version|edition|terms|policy|rules|handbook)\b", re.IGNORECASE)
_COUNTS = re.compile(
    r" ?%| (?:(?:second|minute|hour|day|step|word|character|token|unit|item|piece|dollar|euro"
    r"|pound|byte|case|order|row|line)s|usd|eur|gbp|ms)\b",
    re.IGNORECASE,
)
_NAMES_A_THING = re.compile(r"(?:\b(?:order|invoice|ticket|number|no\.|id|room)s? |[#$€£])$", re.I)
_NOW = re.compile(r"\b(?:now|today|currently|current)\b", re.IGNORECASE)
_SINCE = re.compile(r"\bsince $", re.IGNORECASE)
_CONTEXT = 40


def date_mentions(question: str, now: datetime) -> list[DateMention]:
    """Return the dates in order. A number counts as a year only where the wording makes it one."""
    compares = bool(_COMPARES_DATES.search(question))
    mentions: list[DateMention] = []

    for figure in figures(question):
        start, end = figure.span
        before = question[max(0, start - _CONTEXT) : start]
        period = _period(figure)
        if period is None or _COUNTS.match(question, end) or _NAMES_A_THING.search(before):
            continue

        lead = _LEADS.search(before)
        if lead and ((lead["day"] and figure.kind != "date") or (lead["range"] and not compares)):
            lead = None
        joined = mentions and _JOINS.fullmatch(question, mentions[-1].span[1], start)
        changed_since = compares and _SINCE.search(before)
        if not (lead or joined or changed_since or _EDITION.match(question, end)):
            continue

        first, after = period
        moment = (first if lead and lead["before"] else after) - timedelta(seconds=1)
        opens = (
            mentions[-1].span[1] if joined else max(0, start - len(lead[0]) - 1) if lead else start
        )
        mentions.append(
            DateMention(figure.span, (opens, end), now if first <= now <= moment else moment)
        )
        if changed_since:
            since = (start - len("since "), start - 1)
            mentions.append(DateMention(since, since, now))

    if len(mentions) == 1 and (present := _NOW.search(question)):
        mentions.append(DateMention(present.span(), present.span(), now))
    return sorted({date.moment: date for date in mentions}.values())


def _period(figure: Figure) -> tuple[datetime, datetime] | None:
    """Return the start of the period and of the next. 3/5/2025 has two readings, so has none."""
    is_year = figure.kind == "number" and RECENT_YEAR.fullmatch(figure.text)
    parts = _ISO.fullmatch(figure.normal) if is_year or figure.kind == "date" else None
    if parts is None:
        return None

    year, month, day = (int(part or 0) for part in parts.groups())
    try:
        first = datetime(year, month or 1, day or 1, tzinfo=UTC)
    except ValueError:
        return None

    if day:
        return first, first + timedelta(days=1)
    if month:
        return first, (first + timedelta(days=31)).replace(day=1)
    return first, first.replace(year=year + 1)


class SubQuery(NamedTuple):
    span: Span
    """The words of the question that are particular to it."""
    query: str
    kind: QuestionKind = "simple"
    distinct_terms: frozenset[str] = frozenset()
    """Terms that tell it from the other sides. A passage with none of them does not serve it."""
    date: DateMention | None = None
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
_ASKS_FOR_CHANGE = re.compile(
    r"^how (?:did|do|does|has|have) (?P<matter>.+?) (?:changed?|differ|compare)\b", re.IGNORECASE
)
_ODD_SPACE = re.compile(r"[^\S\n]")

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
_RIVALS = re.compile(r"(?: \w+)?(?:,? (?:and|or|vs\.?|versus|with|than) |, )(?:\w+ )?", re.I)
_PAIR = re.compile(rf"{_NOT_ASKING}({_NAME}) and ({_NAME})")
_COMPARES = re.compile(r"\b(?:both|same|common|share|each|between|differ\w*|compar\w+)\b", re.I)


def parse_query(
    question: str, rules: RetrievalPolicy, now: datetime, context: str = ""
) -> list[SubQuery]:
    """Return at least one sub-query. A question that is not plainly several is left whole."""
    # One character for another, so that every span still points into the question.
    sub_queries = _split(_ODD_SPACE.sub(" ", question[:LONGEST_QUESTION]).rstrip(), rules, now)
    if not context:
        return sub_queries

    # A follow-up keeps the earlier question's date, unless it names one of its own.
    earlier = date_mentions(context, now) if rules.read_dates else []
    undated = _without(context, sorted(date.phrase for date in earlier))
    return [
        sub_query._replace(
            query=f"{undated if sub_query.date else context} {sub_query.query}",
            undated=f"{undated} {sub_query.undated or sub_query.query}",
            date=sub_query.date or (earlier[-1] if earlier else None),
        )
        for sub_query in sub_queries
    ]


def _split(question: str, rules: RetrievalPolicy, now: datetime) -> list[SubQuery]:
    dates = date_mentions(question, now) if rules.read_dates else []
    if 1 < len(dates) <= MAX_SUB_QUERIES:
        # No one version speaks of the change, so each is asked for the matter itself.
        undated = _without(question, sorted(date.phrase for date in dates))
        undated = _ASKS_FOR_CHANGE.sub(r"What about \g<matter>", undated)
        return [
            SubQuery(
                date.span,
                f"{undated} {question[slice(*date.span)]}",
                "comparison",
                date=date,
                undated=undated,
            )
            for date in dates
        ]

    split = (
        (_parts(question) or _rivals(question) or _sides(question)) if rules.split_question else []
    )
    sub_queries = split or [SubQuery((0, len(question)), question)]
    if len(dates) != 1:
        return sub_queries

    # A date within one part is that part's alone.
    (date,) = dates
    owners = [
        sub_query
        for sub_query in sub_queries
        if sub_query.span[0] <= date.span[0] < sub_query.span[1]
    ] or sub_queries
    phrase = question[slice(*date.phrase)]
    return [
        sub_query._replace(date=date, undated=sub_query.query.replace(phrase, ""))
        if sub_query in owners
        else sub_query
        for sub_query in sub_queries
    ]


def _parts(question: str) -> list[SubQuery]:
    spans = []
    for start, end in sentences(question):
        if question[start:end].endswith(("?", "？")) or _OPENS_A_QUESTION.match(question, start):
            joints = list(_NEXT_QUESTION.finditer(question, start, end))
            if not _OPENS_A_QUESTION.match(question, start):
                joints = []
            edges = [start, *(edge for joint in joints for edge in joint.span()), end]
            spans += list(pairwise(edges))[::2]

    spans = [span for span in spans if terms(question[slice(*span)])]
    if not 1 < len(spans) <= MAX_SUB_QUERIES:
        return []

    sub_queries = []
    for at, (start, end) in enumerate(spans):
        part = question[start:end]
        if at and _POINTS_BACK.search(part):
            query, distinct_terms = question[:end], terms(part) - terms(question[:start])
        else:
            query, distinct_terms = _without(question, [*spans[:at], *spans[at + 1 :]]), frozenset()
        sub_queries.append(SubQuery((start, end), query, "several", distinct_terms))
    return sub_queries


def _rivals(question: str) -> list[SubQuery]:
    """Split at identifiers of one family that stand side by side, as in "3.12 and 3.14"."""
    for _, run in groupby(constraints(question), key=lambda each: each.family):
        spans = [each.span for each in run]
        joints = [_RIVALS.fullmatch(question, one[1], other[0]) for one, other in pairwise(spans)]
        if 1 < len(spans) <= MAX_SUB_QUERIES and all(joints):
            before, after = question[: spans[0][0]], question[spans[-1][1] :]
            return [
                SubQuery(span, f"{before}{question[slice(*span)]}{after}", "comparison")
                for span in spans
            ]
    return []


def _sides(question: str) -> list[SubQuery]:
    patterns = (*_SIDES, _PAIR) if _COMPARES.search(question) else _SIDES
    match = next(filter(None, (pattern.search(question) for pattern in patterns)), None)
    if match is None:
        return []

    one, other = terms(match[1]), terms(match[2])
    if not (one - other and other - one):
        return []

    before, after = question[: match.start(1)], question[match.end(2) :]
    return [
        SubQuery(match.span(1), f"{before}{match[1]}{after}", "comparison", one - other),
        SubQuery(match.span(2), f"{before}{match[2]}{after}", "comparison", other - one),
    ]


def _without(question: str, spans: Sequence[Span]) -> str:
    edges = [0, *(edge for span in spans for edge in span), len(question)]
    kept = (question[start:end] for start, end in list(pairwise(edges))[::2])
    return " ".join("".join(kept).split()).removeprefix("and ").removesuffix(" and").strip(" ,;")

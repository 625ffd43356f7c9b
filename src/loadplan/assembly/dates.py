"""The dates that a question asks about: "in 2024", "as of March 2025", "2019 versus 2022"."""

import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from loadplan.core.items import Span
from loadplan.text.figures import Figure, figures


class Asked(NamedTuple):
    span: Span
    phrase: Span
    """With the words that lead up to it, such as "as of"."""
    moment: datetime
    """The end of the year, month or day that is named, or now if that has not ended."""


_YEAR = re.compile(r"(?:19|20)\d\d")
_ISO = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?")
_LEADS = re.compile(
    r"\b(?:in|during|as (?:of|at)|(?P<day>on)|(?P<before>before|prior to)|(?P<range>between|from)"
    r"|(?:the )?end of)(?: the year| (?:early|mid|late))?[ -]$",
    re.IGNORECASE,
)
_JOINS = re.compile(r",? (?:and|or|to|with|than|vs\.?|versus|compared (?:to|with)) |, ", re.I)
_COMPARES = re.compile(r"\b(?:chang|differ|compar|vs\b|versus)", re.IGNORECASE)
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


def dates_asked(question: str, now: datetime) -> list[Asked]:
    """Return the dates in order. A number counts as a year only where the wording makes it one."""
    compares = bool(_COMPARES.search(question))
    asked: list[Asked] = []

    for figure in figures(question):
        start, end = figure.span
        before = question[max(0, start - _CONTEXT) : start]
        period = _period(figure)
        if period is None or _COUNTS.match(question, end) or _NAMES_A_THING.search(before):
            continue

        lead = _LEADS.search(before)
        if lead and ((lead["day"] and figure.kind != "date") or (lead["range"] and not compares)):
            lead = None
        joined = asked and _JOINS.fullmatch(question, asked[-1].span[1], start)
        changed_since = compares and _SINCE.search(before)
        if not (lead or joined or changed_since or _EDITION.match(question, end)):
            continue

        first, after = period
        moment = (first if lead and lead["before"] else after) - timedelta(seconds=1)
        opens = asked[-1].span[1] if joined else max(0, start - len(lead[0]) - 1) if lead else start
        asked.append(Asked(figure.span, (opens, end), now if first <= now <= moment else moment))
        if changed_since:
            since = (start - len("since "), start - 1)
            asked.append(Asked(since, since, now))

    if len(asked) == 1 and (present := _NOW.search(question)):
        asked.append(Asked(present.span(), present.span(), now))
    return sorted({date.moment: date for date in asked}.values())


def _period(figure: Figure) -> tuple[datetime, datetime] | None:
    """Return the start of the period and of the next. 3/5/2025 has two readings, so has none."""
    is_year = figure.kind == "number" and _YEAR.fullmatch(figure.text)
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

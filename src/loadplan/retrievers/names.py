"""Finds the names and identifiers in a passage, which may link it to another."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from loadplan.core.caching import text_cache
from loadplan.core.items import Evidence, Span
from loadplan.text.sentences import LIST_MARKER, sentences
from loadplan.text.terms import WORD, terms

_CAPITALISED = r"[A-ZÀ-Þ][\w’'-]*+"
_RUN = re.compile(rf"(?<![\w-]){_CAPITALISED}(?: (?:(?:of|the|de|van|von) )?{_CAPITALISED}){{0,6}}")
_CODE = re.compile(r"(?<![\w-])[a-z][a-z_-]{0,40}+\d[\w-]*+", re.IGNORECASE)
_CALENDAR = re.compile(
    r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?|January|February|March|April|May|June|July"
    r"|August|September|October|November|December"
)
_READ_CHARACTERS = 4000
_SUBJECT_WORDS = 5
_MOST_NAMES_ASKED = 4


class Name(NamedTuple):
    text: str
    terms: frozenset[str]
    span: Span
    sentence: str


@text_cache()
def names_in(text: str) -> tuple[Name, ...]:
    first: dict[frozenset[str], Name] = {}
    for name in _names(text[:_READ_CHARACTERS]):
        if name.terms and not _CALENDAR.fullmatch(name.text):
            first.setdefault(name.terms, name)
    return tuple(first.values())


def is_about(item: Evidence, name: Name) -> bool:
    """Say whether the name is most of a passage's nearest heading, or opens one that has none."""
    return _is_subject(name, *_subject(item))


def new_names(item: Evidence, question: str) -> tuple[Name, ...]:
    """Return the names that a passage brings up: not the question's, and not its own."""
    return _new_names(item.text, question, *_subject(item))


def follow_up(question: str, item: Evidence, known: frozenset[str]) -> str:
    """Return a query for what is still unknown: the rest of the question, about the new names."""
    asked = terms(question)
    rest = [word for word in WORD.findall(question) if terms(word) - known]

    fresh = [name for name in names_in(item.text) if not name.terms <= asked]
    fresh.sort(key=lambda name: -len(terms(name.sentence) & asked))
    leads = [name.text for name in fresh[:_MOST_NAMES_ASKED]]
    return " ".join([*leads, *rest]) if leads and rest else ""


def _subject(item: Evidence) -> tuple[str, str]:
    """Return the passage's nearest heading or title and, if it has no heading, its opening."""
    passage = item.passage
    return (passage.heading[-1], "") if passage.heading else (passage.title, item.text[:200])


def _is_subject(name: Name, heading: str, opening: str) -> bool:
    topic = terms(heading)
    is_most_of_it = 2 * len(name.terms & topic) > max(len(topic), len(name.terms))
    return is_most_of_it or name.terms <= _first_terms(opening)


@text_cache()
def _first_terms(text: str) -> frozenset[str]:
    return terms(" ".join(WORD.findall(text)[:_SUBJECT_WORDS]))


@text_cache()
def _new_names(text: str, question: str, heading: str, opening: str) -> tuple[Name, ...]:
    fresh = (name for name in names_in(text) if not name.terms <= terms(question))
    return tuple(name for name in fresh if not _is_subject(name, heading, opening))


def _names(text: str) -> Iterator[Name]:
    for start, end in sentences(text):
        sentence = text[start:end]
        marker = LIST_MARKER.match(sentence)
        opening = marker.end() if marker else 0

        # A sentence's first word has its capital anyway.
        runs = _RUN.finditer(sentence)
        spans = [run.span() for run in runs if run.start() > opening or " " in run[0]]
        spans += [code.span() for code in _CODE.finditer(sentence)]
        for first, last in spans:
            name = sentence[first:last]
            yield Name(name, terms(name), (start + first, start + last), sentence)

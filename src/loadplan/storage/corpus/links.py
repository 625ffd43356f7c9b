"""The ways from one passage to another: titles that a text names, declared ids, and neighbours."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json
from sqlalchemy import ColumnElement, Row, func, select

from loadplan.core.documents import Excerpt
from loadplan.core.items import Span
from loadplan.storage.corpus.snapshot import RowsByKey, Version, View
from loadplan.storage.corpus.tables import passages, version_texts
from loadplan.storage.database import Database
from loadplan.text.identifiers import document_numbers, identifiers
from loadplan.text.terms import STOP_WORDS, WORD, coverage, rarities, terms

_QUALIFIER = re.compile(r"\s*\([^()]*\)\s*$")
_LONGEST_TITLE_WORDS = 16

# A title that so many sources share, such as "Support ticket", names none of them.
_MOST_NAMESAKES = 12

_Name = tuple[str, ...]


class Mention(NamedTuple):
    """Where a text names a title, and the versions in force that bear it."""

    span: Span
    version_ids: tuple[int, ...]


class Numbered(NamedTuple):
    """A version of a document that a text names by its number."""

    span: Span
    version_id: int
    source: tuple[str, str]
    """Its id and its version."""
    superseded: bool


class Links:
    """Finds versions among those that a view admits, and reads the passages of such versions."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def mentions(self, text: str, view: View) -> list[Mention]:
        """Return the titles in force that a text names, but for those within a longer one."""
        titles = view.snapshot.derived(_title_words, partial(RowsByKey, _title_words))

        # Narrowed first, so that a hidden title never displaces a visible one.
        found = []
        for span, name in _names_in(text):
            rows = titles.find(name, view.in_force) if name in titles else []
            if 0 < len(rows) <= _MOST_NAMESAKES:
                version_ids = sorted(view.snapshot.rows[row].version_id for row in rows)
                found.append(Mention(span, tuple(version_ids)))
        return [
            each for each in found if not any(_inside(each.span, other.span) for other in found)
        ]

    def numbered(self, text: str, view: View) -> list[Numbered]:
        """Return the documents that a text names by number.

        A superseded one counts too, unless a document in force has the same number.
        """
        found = []
        for each in (each for each in identifiers(text) if each.kind == "number"):
            numbers = view.snapshot.derived(_numbers, partial(RowsByKey, _numbers))
            key = (each.label, each.value)
            rows = numbers.find(key, view.in_force) or numbers.find(key, view.listed)
            for row in rows if len(rows) <= _MOST_NAMESAKES else ():
                version = view.snapshot.rows[row]
                source = (version.id, from_json(version.fields)["version"])
                found.append(
                    Numbered(each.span, version.version_id, source, not view.in_force[row])
                )
        return sorted(found)

    def ranked_within(
        self, version_id: int, question: str, vector: NDArray[np.float32]
    ) -> list[list[int]]:
        """Rank a version's passages by their vectors, and by the question's words."""
        theirs = select(*passages.c["id", "vector", "excerpt"]).filter_by(version_id=version_id)
        rows = self._database.rows(theirs.order_by(passages.c.id))

        texts = {row.id: Excerpt.model_validate_json(row.excerpt).searched for row in rows}
        rarity, wanted = rarities(texts.values()), terms(question)
        shares = {key: coverage(wanted, terms(text), rarity) for key, text in texts.items()}
        likeness = {row.id: float(np.frombuffer(row.vector, "<f2") @ vector) for row in rows}
        nearest = sorted(likeness, key=lambda key: -likeness[key])
        return [nearest, sorted(filter(shares.__getitem__, nearest), key=lambda key: -shares[key])]

    def nearest(self, version_ids: Sequence[int], vector: NDArray[np.float32]) -> dict[int, int]:
        """Return the id of each version's passage that is most like the vector, best first."""
        theirs = select(passages.c.id, passages.c.version_id, passages.c.vector).where(
            passages.c.version_id.in_(version_ids)
        )
        rows = self._database.rows(theirs.order_by(passages.c.id))

        def distance(row: Row[*tuple[Any, ...]]) -> float:
            return -float(np.frombuffer(row.vector, dtype="<f2") @ vector)

        best: dict[int, int] = {}
        for row in sorted(rows, key=distance):
            best.setdefault(row.version_id, row.id)
        return best

    def passages_of(self, version_id: int) -> list[int]:
        theirs = select(passages.c.id).where(passages.c.version_id == version_id)
        return self._database.column(theirs.order_by(passages.c.id))

    def neighbours(self, passage_id: int) -> list[int]:
        """Return the passages just before and after this one in the same version."""
        theirs = passages.c.version_id == _version_of(passage_id)
        before = select(func.max(passages.c.id)).where(theirs, passages.c.id < passage_id)
        after = select(func.min(passages.c.id)).where(theirs, passages.c.id > passage_id)
        with self._database.read() as connection:
            return list(filter(None, map(connection.scalar, (before, after))))

    def text_around(self, passage_id: int, span: Span) -> str:
        """Return a stretch of the passage's source, or nothing if that was erased meanwhile."""
        stretch = func.substr(version_texts.c.text, span[0] + 1, span[1] - span[0])
        query = select(stretch).where(version_texts.c.version_id == _version_of(passage_id))
        with self._database.read() as connection:
            return connection.scalar(query) or ""


def _title_words(row: Version) -> list[_Name]:
    bare = _QUALIFIER.sub("", from_json(row.fields).get("title", ""))
    name = tuple(word.casefold() for word in WORD.findall(bare))
    return [] if STOP_WORDS.issuperset(name) or len(name) > _LONGEST_TITLE_WORDS else [name]


def _numbers(row: Version) -> set[tuple[str, str]]:
    numbers = document_numbers(row.id, from_json(row.fields).get("title", ""))
    return {(each.label, each.value) for each in numbers}


def _names_in(text: str) -> Iterator[tuple[Span, _Name]]:
    """Yield each run of words that could be a title."""
    matches = list(WORD.finditer(text))
    words = tuple(match[0].casefold() for match in matches)

    for at, first in enumerate(matches):
        # One word is a name only if it is written as one.
        shortest = 1 if first[0][0].isupper() else 2
        for end in range(at + shortest, min(at + _LONGEST_TITLE_WORDS, len(words)) + 1):
            yield (first.start(), matches[end - 1].end()), words[at:end]


def _version_of(passage_id: int) -> ColumnElement[int]:
    one = passages.alias()
    return select(one.c.version_id).where(one.c.id == passage_id).scalar_subquery()


def _inside(span: Span, other: Span) -> bool:
    return span != other and other[0] <= span[0] and span[1] <= other[1]

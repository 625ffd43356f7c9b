"""BM25 over SQLite's FTS5 index.

FTS5 holds the terms, but its own ranking counts every row. Scores are worked out here from the
passages that the caller can see, so that a hidden passage never moves a visible one.
"""

import math
import re
import sqlite3
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache
from sqlalchemy import Connection
from sqlalchemy.exc import DatabaseError

from loadplan.text.identifiers import identifiers
from loadplan.text.terms import STOP_WORDS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Posting = tuple[NDArray[np.int32], NDArray[np.int32]]

K1, B = 1.2, 0.75
MOST_TERMS = 64
_COMMON_FROM = 1000
_MOST_REMEMBERED = 16_000_000
"""Both count passages. A remembered one takes eight bytes."""
_COMMAND = "INSERT INTO passage_words(passage_words) VALUES (?)"
_TOKENIZER = "porter unicode61 remove_diacritics 2 categories 'L* N* M* Co'"  # As in the migration.

# Thai, kana, Han and Hangul: scripts in which spaces do not mark off the words to search for.
_UNSPACED = re.compile(
    "[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0002ffff]+"
)
_COMMON = re.compile(rf"\b(?:{'|'.join(sorted(STOP_WORDS))})\b")


def words(text: str) -> list[str]:
    """Return a text as it is indexed: folded, with unspaced scripts as characters and pairs."""

    def spread(run: re.Match[str]) -> str:
        pairs = (run[0][at : at + 2] for at in range(len(run[0]) - 1))
        return f" {' '.join([*run[0], *pairs])} "

    folded = unicodedata.normalize("NFKC", text).casefold()
    return _UNSPACED.sub(spread, folded).split()


def add(connection: Connection, passages: Iterable[tuple[int, Sequence[str]]]) -> None:
    """Index passages, each given as its id and its words."""
    rows = [(passage_id, " ".join(words)) for passage_id, words in passages]
    connection.exec_driver_sql("INSERT INTO passage_words(rowid, words) VALUES (?, ?)", rows)


def recreate(connection: Connection) -> None:
    """Make the index anew and empty, in whatever state it was."""
    for statement in (
        "DROP TABLE IF EXISTS passage_terms",
        "DROP TABLE IF EXISTS passage_words",
        "CREATE VIRTUAL TABLE passage_words "
        f'USING fts5(words, columnsize=0, tokenize="{_TOKENIZER}")',
        "CREATE VIRTUAL TABLE passage_terms USING fts5vocab(passage_words, instance)",
    ):
        connection.exec_driver_sql(statement)


def is_sound(connection: Connection) -> bool:
    """Have the index check itself, which only a writer may."""
    try:
        connection.exec_driver_sql(_COMMAND, ("integrity-check",))
    except DatabaseError:
        return False
    return True


def agrees(connection: Connection, passages: Iterable[tuple[int, Sequence[str]]]) -> bool:
    """Say whether the index holds just these passages, given in order of id."""
    expected = ((passage_id, " ".join(words)) for passage_id, words in passages)
    try:
        with connection.exec_driver_sql("SELECT rowid, words FROM passage_words") as held:
            return all(ours == theirs for ours, theirs in zip_longest(expected, map(tuple, held)))
    except DatabaseError:
        return False


def remove(connection: Connection, passage_ids: Sequence[int]) -> None:
    if not passage_ids:
        return

    rows = [(passage_id,) for passage_id in passage_ids]
    connection.exec_driver_sql("DELETE FROM passage_words WHERE rowid = ?", rows)
    # FTS5 keeps a deleted term on disk until its segments are merged.
    connection.exec_driver_sql(_COMMAND, ("optimize",))


class TextIndex(NamedTuple):
    """How a back end stems a question, and lists a term's passages, once for each occurrence."""

    terms: Callable[[Connection, str], list[str]]
    occurrences: Callable[[Connection, str, str], str | None]
    """Takes a tenant and a term. It may list other tenants' passages too."""


class Occurrences:
    """Where terms occur among a tenant's passages, given by their ascending `ids`.

    A common term is slow to read and comes up in many questions, so the latest are remembered.
    """

    def __init__(self, tenant: str, ids: "NDArray[np.int64]", index: TextIndex) -> None:
        self._tenant = tenant
        self._ids = ids
        self._index = index
        self._remembered: LRUCache[str, _Posting] = LRUCache(
            _MOST_REMEMBERED, getsizeof=lambda posting: len(posting[0])
        )

    def of(self, connection: Connection, question: str) -> "Postings":
        terms = self._index.terms(connection, question)
        return Postings([self._posting(connection, term) for term in terms])

    def _posting(self, connection: Connection, term: str) -> "_Posting":
        posting = self._remembered.get(term) or self._read(connection, term)
        if _COMMON_FROM <= len(posting[0]) <= _MOST_REMEMBERED:
            self._remembered[term] = posting
        return posting

    def _read(self, connection: Connection, term: str) -> "_Posting":
        import numpy as np

        listed = self._index.occurrences(connection, self._tenant, term)
        occurrences = np.fromstring(listed or "", dtype=np.int64, sep=",")
        found, counts = np.unique(occurrences, return_counts=True)
        places = np.searchsorted(self._ids, found).clip(max=len(self._ids) - 1)
        ours = self._ids[places] == found
        return places[ours].astype(np.int32), counts[ours].astype(np.int32)


class Postings:
    """The places and counts of each of a question's terms."""

    def __init__(self, terms: "Sequence[_Posting]") -> None:
        self._terms = terms

    def best(
        self, lengths: "NDArray[np.int64]", visible: "NDArray[np.bool]", count: int
    ) -> list[int]:
        """Return the places of the best visible passages that hold any of the terms."""
        import numpy as np

        total = int(visible.sum())
        if not total:
            return []
        mean_length = lengths.mean(where=visible)

        scores = np.zeros(len(lengths))
        for everywhere, all_counts in self._terms:
            seen = visible[everywhere]
            places, counts = everywhere[seen], all_counts[seen]
            rarity = math.log(1 + (total - len(places) + 0.5) / (len(places) + 0.5))
            damping = K1 * (1 - B + B * lengths[places] / mean_length)
            scores[places] += rarity * counts * (K1 + 1) / (counts + damping)

        matched = np.flatnonzero(scores)
        return [int(at) for at in matched[np.argsort(-scores[matched], kind="stable")[:count]]]


def telling(question: str) -> str:
    """Return the words of a question that are worth searching for, in their likely spellings."""
    spellings = [word for each in identifiers(question) for word in each.spellings]
    return _COMMON.sub(" ", " ".join([*words(question), *spellings]))


def _occurrences(connection: Connection, _tenant: str, term: str) -> str | None:
    query = "SELECT group_concat(doc) FROM passage_terms WHERE term = ?"
    return connection.exec_driver_sql(query, (term,)).scalar()


def _terms(_: Connection, question: str) -> list[str]:
    """Stem a question as the index does. It is stored as text, never parsed as a query."""
    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.execute(f'CREATE VIRTUAL TABLE question USING fts5(words, tokenize="{_TOKENIZER}")')
        scratch.execute("CREATE VIRTUAL TABLE terms USING fts5vocab(question, instance)")
        scratch.execute("INSERT INTO question VALUES (?)", (telling(question),))
        rows = scratch.execute(
            'SELECT term FROM terms GROUP BY term ORDER BY min("offset") LIMIT ?', (MOST_TERMS,)
        )
        return [term for (term,) in rows]


FTS5 = TextIndex(_terms, _occurrences)

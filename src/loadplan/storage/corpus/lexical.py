"""The text index, which says where a term occurs: FTS5 on SQLite, and a tsvector on PostgreSQL."""

import re
import sqlite3
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import zip_longest

from sqlalchemy import Connection
from sqlalchemy.exc import DatabaseError

from loadplan.text.identifiers import identifiers
from loadplan.text.terms import STOP_WORDS

_MOST_TERMS = 64
_COMMAND = "INSERT INTO passage_words(passage_words) VALUES (?)"
_TOKENIZER = "porter unicode61 remove_diacritics 2 categories 'L* N* M* Co'"  # As in the migration.

# Thai, kana, Han and Hangul: scripts in which spaces do not mark off the words to search for.
_UNSPACED = re.compile(
    "[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0002ffff]+"
)
_COMMON = re.compile(rf"\b(?:{'|'.join(sorted(STOP_WORDS))})\b")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_ASCII_PUNCTUATION = re.compile(r"[^0-9A-Za-z\x80-\U0010ffff]+")


def words(text: str) -> list[str]:
    """Return a text as it is indexed: folded, with unspaced scripts as characters and pairs."""

    def spread(run: re.Match[str]) -> str:
        pairs = (run[0][at : at + 2] for at in range(len(run[0]) - 1))
        return f" {' '.join([*run[0], *pairs])} "

    folded = unicodedata.normalize("NFKC", text).casefold()
    return _UNSPACED.sub(spread, folded).split()


def add(connection: Connection, passages: Iterable[tuple[int, Sequence[str]]]) -> None:
    """Index passages, each given as its id and its words."""
    if _is_postgres(connection):
        statement = "INSERT INTO passage_words VALUES (%s, to_tsvector('loadplan', %s))"
        rows = [(passage_id, _plain(words)) for passage_id, words in passages]
    else:
        statement = "INSERT INTO passage_words(rowid, words) VALUES (?, ?)"
        rows = [(passage_id, " ".join(words)) for passage_id, words in passages]
    if rows:
        connection.exec_driver_sql(statement, rows)


def recreate(connection: Connection) -> None:
    """Make the index anew and empty, in whatever state it was."""
    if _is_postgres(connection):  # Its rows are deleted with their passages.
        return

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
    if not passage_ids or _is_postgres(connection):
        return

    rows = [(passage_id,) for passage_id in passage_ids]
    connection.exec_driver_sql("DELETE FROM passage_words WHERE rowid = ?", rows)
    # FTS5 keeps a deleted term on disk until its segments are merged.
    connection.exec_driver_sql(_COMMAND, ("optimize",))


def _telling(question: str) -> str:
    """Return the words of a question that are worth searching for, in their likely spellings."""
    spellings = [word for each in identifiers(question) for word in each.spellings]
    return _COMMON.sub(" ", " ".join([*words(question), *spellings]))


def terms(connection: Connection, question: str) -> list[str]:
    """Stem a question as the index does. It is passed as text, and never parsed as a query."""
    if _is_postgres(connection):
        stemmed = connection.exec_driver_sql(
            "SELECT lexeme FROM unnest(to_tsvector('loadplan', %s)) ORDER BY positions[1] LIMIT %s",
            (_plain(_telling(question).split()), _MOST_TERMS),
        )
        return list(stemmed.scalars())

    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.execute(f'CREATE VIRTUAL TABLE question USING fts5(words, tokenize="{_TOKENIZER}")')
        scratch.execute("CREATE VIRTUAL TABLE terms USING fts5vocab(question, instance)")
        scratch.execute("INSERT INTO question VALUES (?)", (_telling(question),))
        rows = scratch.execute(
            'SELECT term FROM terms GROUP BY term ORDER BY min("offset") LIMIT ?', (_MOST_TERMS,)
        )
        return [term for (term,) in rows]


def occurrences(connection: Connection, tenant: str, term: str) -> str | None:
    """List a term's passages, once for each occurrence. Some may be other tenants'."""
    if not _is_postgres(connection):
        query = "SELECT group_concat(doc) FROM passage_terms WHERE term = ?"
        return connection.exec_driver_sql(query, (term,)).scalar()

    # Marking the term and keeping what is marked spares unpacking every other word.
    listed = connection.exec_driver_sql(
        "SELECT rtrim(string_agg(repeat(passage_id || ',', cardinality(positions)), ''), ',') "
        "FROM passage_words w, unnest(ts_filter(setweight(w.words, 'A', ARRAY[%s]), '{a}')) "
        "WHERE w.words @@ %s::tsquery "
        "AND passage_id IN (SELECT id FROM passages WHERE tenant = %s)",
        (term, f"'{term}'", tenant),
    )
    return listed.scalar()


def _is_postgres(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"


def _plain(words: Sequence[str]) -> str:
    """Split at punctuation, or PostgreSQL would keep paths, hosts and signed numbers whole."""
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", " ".join(words)))
    bare = _ASCII_PUNCTUATION.sub(" ", unicodedata.normalize("NFC", bare))
    if bare.isascii():
        return bare
    return "".join(each if unicodedata.category(each)[0] in "LNM" else " " for each in bare)

"""The text index on PostgreSQL: it stores each passage's terms, and finds where a term occurs."""

import re
import unicodedata
from collections.abc import Sequence

from sqlalchemy import Connection

from loadplan.storage.corpus import lexical

_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_ASCII_PUNCTUATION = re.compile(r"[^0-9A-Za-z\x80-\U0010ffff]+")


def add(connection: Connection, indexed: Sequence[tuple[int, Sequence[str]]]) -> None:
    """Index passages, each given as its id and its words. Their rows are deleted with them."""
    rows = [(passage_id, _plain(words)) for passage_id, words in indexed]
    connection.exec_driver_sql(
        "INSERT INTO passage_words VALUES (%s, to_tsvector('loadplan', %s))", rows
    )


def _terms(connection: Connection, question: str) -> list[str]:
    """Stem a question as the index does. `_plain` leaves nothing that a query would parse."""
    stemmed = connection.exec_driver_sql(
        "SELECT lexeme FROM unnest(to_tsvector('loadplan', %s)) ORDER BY positions[1] LIMIT %s",
        (_plain(lexical.telling(question).split()), lexical.MOST_TERMS),
    )
    return list(stemmed.scalars())


def _occurrences(connection: Connection, tenant: str, term: str) -> str | None:
    # Marking the term and keeping what is marked spares unpacking every other word.
    listed = connection.exec_driver_sql(
        "SELECT rtrim(string_agg(repeat(passage_id || ',', cardinality(positions)), ''), ',') "
        "FROM passage_words w, unnest(ts_filter(setweight(w.words, 'A', ARRAY[%s]), '{a}')) "
        "WHERE w.words @@ %s::tsquery "
        "AND passage_id IN (SELECT id FROM passages WHERE tenant = %s)",
        (term, f"'{term}'", tenant),
    )
    return listed.scalar()


TEXT_SEARCH = lexical.TextIndex(_terms, _occurrences)


def _plain(words: Sequence[str]) -> str:
    """Split at punctuation, or PostgreSQL would keep paths, hosts and signed numbers whole."""
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", " ".join(words)))
    bare = _ASCII_PUNCTUATION.sub(" ", unicodedata.normalize("NFC", bare))
    if bare.isascii():
        return bare
    return "".join(each if unicodedata.category(each)[0] in "LNM" else " " for each in bare)

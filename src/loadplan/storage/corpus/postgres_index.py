"""Both searches in PostgreSQL itself: pgvector and its text search, among what a caller may read.

The dense search is exact. An approximate index finds neighbours first and filters them afterwards,
and so loses most when a caller sees little. BM25 counts only visible passages, as on SQLite.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import (
    ARRAY,
    CTE,
    ColumnElement,
    Connection,
    Float,
    Integer,
    Select,
    Text,
    any_,
    cast,
    column,
    func,
    literal,
    literal_column,
    select,
    table,
    text,
    true,
)
from sqlalchemy.dialects.postgresql import TSQUERY

from loadplan.core.search import Query
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.storage.corpus import lexical, visibility
from loadplan.storage.corpus.index import Rankings
from loadplan.storage.corpus.tables import expiry_age, micros, passages

_vectors = table("passage_vectors", column("passage_id"), column("vector"))
_words = table("passage_words", column("passage_id"), column("words"))

_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_ASCII_PUNCTUATION = re.compile(r"[^0-9A-Za-z\x80-\U0010ffff]+")


def add(
    connection: Connection, indexed: Sequence[tuple[int, Sequence[str]]], vectors: Sequence[bytes]
) -> None:
    """Make passages searchable. Their rows here are deleted with them."""
    rows = [
        {"id": passage_id, "words": _plain(words), "vector": _literal(np.frombuffer(vector, "<f2"))}
        for (passage_id, words), vector in zip(indexed, vectors, strict=True)
    ]
    connection.exec_driver_sql(
        "WITH dense AS (INSERT INTO passage_vectors VALUES (%(id)s, %(vector)s::halfvec)) "
        "INSERT INTO passage_words VALUES (%(id)s, to_tsvector('loadplan', %(words)s))",
        rows,
    )


def search(
    connection: Connection,
    query: Query,
    vector: NDArray[np.float32],
    policy: RetrievalPolicy,
    depth: int,
) -> Rankings:
    """Rank the valid passages, and again with the stale ones, if the caller can read any."""
    readable = _readable(connection, query, policy)
    states = set(connection.scalars(select(readable.c.valid).distinct()))
    if not states:
        return Rankings()

    terms = _terms(connection, query.text)

    def rank(among: ColumnElement[bool]) -> list[dict[int, bool]]:
        visible = (
            select(passages.c.id, passages.c.words, readable.c.valid)
            .join(readable, readable.c.id == passages.c.version_id)
            .where(passages.c.tenant == query.caller.tenant, among)
            .cte("visible")
            # Or the planner may sort every tenant's vectors, and only then filter them.
            .prefix_with("MATERIALIZED")
        )
        searches = (_nearest(visible, vector), _best(visible, terms))
        return [dict(connection.execute(each.limit(depth)).all()) for each in searches]

    valid = [list(ranking) for ranking in rank(readable.c.valid)]
    if False not in states:
        return Rankings(valid)

    with_stale = rank(true())
    stale = {each for ranking in with_stale for each, is_valid in ranking.items() if not is_valid}
    return Rankings(valid, [list(ranking) for ranking in with_stale], frozenset(stale))


def _readable(connection: Connection, query: Query, policy: RetrievalPolicy) -> CTE:
    """The versions that the caller's access and the policy admit, and whether each is valid."""
    admitted = visibility.readable(query.caller, policy.source_types)
    version_id, since, dated, *ends = admitted.selected_columns
    if policy.max_age_days is not None:
        ends.append(dated + expiry_age(policy.max_age_days))

    if policy.where:
        declared = visibility.with_passages(connection, admitted)
        kept = [row[0] for row, passage in declared if policy.admits(passage)]
        admitted = admitted.where(version_id == any_(literal(kept, ARRAY(Integer))))

    now = micros(query.as_of)
    valid = (since <= now) & (func.least(*ends) > now)
    return admitted.with_only_columns(version_id, valid.label("valid")).cte("readable")


def _nearest(visible: CTE, vector: NDArray[np.float32]) -> Select[int, bool]:
    # As a subquery, or the text would be parsed again for every row.
    asked = text("(SELECT CAST(:asked AS halfvec))").bindparams(asked=_literal(vector))
    return (
        select(visible.c.id, visible.c.valid)
        .join(_vectors, _vectors.c.passage_id == visible.c.id)
        .order_by(_vectors.c.vector.op("<#>")(asked), visible.c.id)
    )


def _best(visible: CTE, terms: list[str]) -> Select[int, bool]:
    # Marking the question's terms and keeping the marked ones spares unpacking every other word.
    marked = func.setweight(_words.c.words, literal_column("'A'"), literal(terms, ARRAY(Text)))
    found = func.unnest(func.ts_filter(marked, literal_column("'{a}'")))
    term = found.table_valued("lexeme", "positions").lateral()
    any_term = " | ".join(f"'{each}'" for each in terms)
    hits = (
        select(
            visible,
            cast(func.cardinality(term.c.positions), Float).label("times"),
            cast(func.count().over(partition_by=term.c.lexeme), Float).label("holders"),
        )
        .join(_words, _words.c.passage_id == visible.c.id)
        .join(term, true())
        .where(_words.c.words.op("@@")(select(cast(any_term, TSQUERY)).scalar_subquery()))
        .subquery()
    )

    total = select(func.count()).select_from(visible).scalar_subquery()
    mean_length = select(cast(func.avg(visible.c.words), Float)).scalar_subquery()
    rarity = func.ln(1 + (total - hits.c.holders + 0.5) / (hits.c.holders + 0.5))
    damping = lexical.K1 * (1 - lexical.B + lexical.B * hits.c.words / mean_length)
    score = func.sum(rarity * hits.c.times * (lexical.K1 + 1) / (hits.c.times + damping))
    return (
        select(hits.c.id, hits.c.valid)
        .group_by(hits.c.id, hits.c.valid)
        .order_by(score.desc(), hits.c.id)
    )


def _terms(connection: Connection, question: str) -> list[str]:
    """Stem a question as the index does. `_plain` leaves nothing that a query would parse."""
    stemmed = connection.exec_driver_sql(
        "SELECT lexeme FROM unnest(to_tsvector('loadplan', %s)) ORDER BY positions[1] LIMIT %s",
        (_plain(lexical.telling(question).split()), lexical.MOST_TERMS),
    )
    return list(stemmed.scalars())


def _occurrences(connection: Connection, term: str) -> str | None:
    listed = connection.exec_driver_sql(
        "SELECT rtrim(string_agg(repeat(passage_id || ',', cardinality(positions)), ''), ',') "
        "FROM passage_words, unnest(ts_filter(setweight(words, 'A', ARRAY[%s]), '{a}')) "
        "WHERE words @@ %s::tsquery",
        (term, f"'{term}'"),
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


def _literal(vector: NDArray[Any]) -> str:
    # Five digits tell any two half-precision numbers apart.
    return "[" + ",".join(["%.5g"] * len(vector)) % tuple(vector.tolist()) + "]"

"""Measure the recall and time of search on PostgreSQL, when a caller sees a share of the passages.

python -m benchmarks.pgvector [--passages 100000]

It starts its own PostgreSQL, whose binaries must be on the PATH. Vectors and words are synthetic:
this tests the filter, not the embedder. The truth is a full-precision search in NumPy.
"""

import argparse
import statistics
import sys
import time
from datetime import UTC, datetime

import numpy as np

from loadplan import Caller, Workspace
from loadplan.core.documents import Excerpt, Fields, Source
from loadplan.core.search import Query
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.storage.corpus.vectors import pack
from loadplan.storage.corpus.versions import Prepared
from loadplan.workspace import stores_of
from tests.support.postgres import Server, sql

DIMENSIONS = 384
TOPICS = 200
PASSAGES_A_SOURCE = 10
SOURCES_A_BATCH = 100
WORDS_A_PASSAGE = 60
VOCABULARY = 30_000
TOP = 10
LEAST_RECALL = 0.99

# A role, and one source in how many it may read.
AUDIENCES = {"few": 1000, "some": 10, "all": 1}

random = np.random.default_rng(0)
topics = random.normal(size=(TOPICS, DIMENSIONS))


def vectors(count):
    near = topics[random.integers(TOPICS, size=count)] + random.normal(size=(count, DIMENSIONS))
    return (near / np.linalg.norm(near, axis=1, keepdims=True)).astype(np.float32)


def words(count):
    """Zipf's law, without the commonest words, which a question's stop list would drop."""
    ranks = np.exp(random.uniform(np.log(50), np.log(VOCABULARY), size=count)).astype(int)
    return " ".join(f"w{rank}" for rank in ranks)


def prepared(number, stored):
    roles = tuple(role for role, one_in in AUDIENCES.items() if number % one_in == 0)
    texts = [words(WORDS_A_PASSAGE) for _ in range(PASSAGES_A_SOURCE)]
    source = Source(fields=Fields(id=f"source{number}", roles=roles), text="\n".join(texts))
    excerpts = [Excerpt(text=text, start=source.text.index(text)) for text in texts]
    own = stored[number * PASSAGES_A_SOURCE : (number + 1) * PASSAGES_A_SOURCE]
    return Prepared(source, excerpts, [pack(vector) for vector in own])


def measure(corpus, stored, role, queries):
    visible = np.flatnonzero(np.arange(len(stored)) // PASSAGES_A_SOURCE % AUDIENCES[role] == 0)
    allowed, among = set(visible + 1), stored[visible]  # Passages are numbered from 1.
    recalls, seconds, leaked = [], [], 0

    for vector in vectors(queries):
        query = Query(text=words(5), caller=Caller(roles=[role]), as_of=datetime.now(UTC))
        started = time.perf_counter()
        dense, lexical = corpus.rank(query, vector, RetrievalPolicy(), 50).valid
        seconds.append(time.perf_counter() - started)

        truth = visible[np.argsort(-(among @ vector))[:TOP]] + 1
        recalls.append(len(set(dense[:TOP]) & set(truth)) / len(truth))
        leaked += len({*dense, *lexical} - allowed)

    recall = statistics.mean(recalls)
    print(
        f"sees {len(visible) / len(stored):.1%}: recall@{TOP} {recall:.3f}, {leaked} hidden "
        f"passages returned, median {statistics.median(seconds) * 1000:.0f} ms for both searches"
    )
    return recall >= LEAST_RECALL and not leaked


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--passages", type=int, default=100_000)
    parser.add_argument("--queries", type=int, default=30)
    options = parser.parse_args()

    sources = options.passages // PASSAGES_A_SOURCE
    stored = vectors(sources * PASSAGES_A_SOURCE)
    with Server() as server, Workspace(url := server.create()) as workspace:
        corpus = stores_of(workspace).corpus
        started = time.perf_counter()
        for first in range(0, sources, SOURCES_A_BATCH):
            batch = range(first, min(first + SOURCES_A_BATCH, sources))
            corpus.save([prepared(number, stored) for number in batch])
        seconds = time.perf_counter() - started

        sql(url, "VACUUM ANALYZE")  # As autovacuum would within a minute or so.
        [(size,)] = sql(url, "SELECT pg_database_size(current_database())")
        print(f"{len(stored):,} passages stored in {seconds:.0f} s; {size / 1e6:.0f} MB")
        sound = [measure(corpus, stored, role, options.queries) for role in AUDIENCES]
    sys.exit(not all(sound))


if __name__ == "__main__":
    main()

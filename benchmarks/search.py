"""Measure filtered search beside langchain-community's FAISS, and serving a very large corpus.

python benchmarks/search.py filtered [--passages 100000]
python benchmarks/search.py scale [--passages 1000000]

Vectors and texts are synthetic: clustered unit vectors, and words drawn by Zipf's law. They are
stored through the corpus's own write path, so only splitting and embedding are left out.
"""

import argparse
import resource
import statistics
import sys
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from loadplan import Caller, Policy
from loadplan.core.documents import Excerpt, Fields, Source
from loadplan.core.search import Query
from loadplan.retrievers.search import Search
from loadplan.storage.corpus.vectors import pack
from loadplan.storage.corpus.versions import Prepared
from loadplan.workspace import stores_of

DIMENSIONS = 384
PASSAGES_A_SOURCE = 10
PASSAGES_A_BATCH = 250
WORDS_A_PASSAGE = 80
TOP = 10
QUESTIONS = 20

# A role opens one source in so many.
ONE_IN = {"100%": 1, "10%": 10, "1%": 100, "0.1%": 1000}

SYLLABLES = ["".join(letters) for letters in product("bdfgklmnprtvz", "aiou")]
VOCABULARY = np.array(["".join(parts) for parts in product(SYLLABLES, repeat=3)])
CENTRES = np.random.default_rng(0).standard_normal((500, DIMENSIONS), dtype=np.float32)


def vectors(chance: np.random.Generator, count: int) -> np.ndarray:
    noise = chance.standard_normal((count, DIMENSIONS), dtype=np.float32)
    drawn = CENTRES[chance.integers(len(CENTRES), size=count)] + noise
    return drawn / np.linalg.norm(drawn, axis=1, keepdims=True)


def sentence(chance: np.random.Generator, words: int) -> str:
    return " ".join(VOCABULARY[chance.zipf(1.1, words) % len(VOCABULARY)]) + "."


def roles_of(source: int) -> tuple[str, ...]:
    return tuple(role for role, one_in in ONE_IN.items() if source % one_in == 0)


def prepared(number: int, chance: np.random.Generator, its_vectors: np.ndarray) -> Prepared:
    text, excerpts = "", []
    for _ in its_vectors:
        excerpts.append(Excerpt(text=sentence(chance, WORDS_A_PASSAGE), start=len(text)))
        text += excerpts[-1].text + "\n\n"

    fields = Fields(id=str(number), title=sentence(chance, 3), roles=roles_of(number))
    return Prepared(Source(fields=fields, text=text), excerpts, list(map(pack, its_vectors)))


def store(folder: Path, first: int, last: int) -> Iterator[tuple[np.ndarray, float]]:
    """Store these passages. Yield each batch's vectors, and the seconds that saving it took."""
    corpus, chance = stores_of(folder).corpus, np.random.default_rng(first + 1)
    for start in range(first, last, PASSAGES_A_BATCH):
        drawn = vectors(chance, PASSAGES_A_BATCH)
        groups = drawn.reshape(-1, PASSAGES_A_SOURCE, DIMENSIONS)
        numbered = enumerate(groups, start // PASSAGES_A_SOURCE)
        batch = [prepared(number, chance, group) for number, group in numbered]

        started = time.perf_counter()
        corpus.save(batch)
        yield drawn, time.perf_counter() - started


def timed(search: Callable, questions: Sequence) -> tuple[list, float]:
    """Return the results, and the median time in milliseconds."""
    results, times = [], []
    for question in questions:
        started = time.perf_counter()
        results.append(search(question))
        times.append(time.perf_counter() - started)
    return results, 1000 * statistics.median(times)


def query(text: str, role: str) -> Query:
    return Query(text=text, caller=Caller(roles=[role]), as_of=datetime.now(UTC))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def filtered(folder: Path, count: int) -> None:
    from langchain_core.embeddings import FakeEmbeddings

    with warnings.catch_warnings(action="ignore"):
        from langchain_community.vectorstores import FAISS

    stored = np.concatenate([drawn for drawn, _ in store(folder, 0, count)])
    sources = np.arange(len(stored)) // PASSAGES_A_SOURCE
    peer = FAISS.from_embeddings(
        [(str(at), vector) for at, vector in enumerate(stored)],
        FakeEmbeddings(size=DIMENSIONS),  # Never called: every search is by vector.
        metadatas=[{"roles": roles_of(source)} for source in sources],
    )
    corpus, rules = stores_of(folder).corpus, Policy().retrieval
    questions = vectors(np.random.default_rng(count + 1), QUESTIONS)

    def searches(role: str) -> dict[str, Callable]:
        def theirs(vector: np.ndarray, fetch: int) -> list[int]:
            found = peer.similarity_search_by_vector(
                vector, TOP, filter=lambda metadata: role in metadata["roles"], fetch_k=fetch
            )
            return [int(document.page_content) for document in found]

        def ours(vector: np.ndarray) -> list[int]:
            dense, _ = corpus.rank(query("", role), vector, rules, TOP).valid
            corpus.evidence(dense)  # The peer returns documents, so ours are fetched too.
            return [passage_id - 1 for passage_id in dense]

        return {
            "community FAISS": lambda vector: theirs(vector, 20),
            "the same, fetching a fifth": lambda vector: theirs(vector, count // 5),
            "Loadplan": ours,
        }

    row("Visible", "Search", f"Recall@{TOP}", "Median ms")
    for role, one_in in ONE_IN.items():
        visible = np.flatnonzero(sources % one_in == 0)
        exact = visible[np.argsort(-questions @ stored[visible].T)[:, :TOP]]
        for name, search in searches(role).items():
            found, milliseconds = timed(search, questions)
            hits = sum(len({*got} & {*wanted}) for got, wanted in zip(found, exact, strict=True))
            row(role, name, f"{hits / exact.size:.3f}", f"{milliseconds:.1f}")


def grow(folder: Path, first: int, last: int) -> float:
    return sum(seconds for _, seconds in store(folder, first, last))


def serve(folder: Path) -> tuple[float, float, float]:
    """Return the first question's seconds, a search's milliseconds and the peak memory in GB."""
    corpus, chance = stores_of(folder).corpus, np.random.default_rng(7)
    queries = [query(sentence(chance, 8), "100%") for _ in range(QUESTIONS)]

    search = Search(corpus, Policy())
    _, first = timed(search.find, queries[:1])
    timed(search.find, queries[1:3])

    rules = Policy().retrieval
    _, warm = timed(lambda each: corpus.rank(each, vectors(chance, 1)[0], rules, TOP), queries)

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return first / 1000, warm, peak / (1e9 if sys.platform == "darwin" else 1e9 / 1024)


def scale(folder: Path, count: int) -> None:
    def afresh(work: Callable, *arguments: object):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(work, folder, *arguments).result()

    row("Passages", "Storing, s", "First question, s", "Both searches, ms", "Peak memory, GB")
    storing = 0.0
    for first, last in ((0, count // 10), (count // 10, count)):
        storing += afresh(grow, first, last)
        cold, warm, memory = afresh(serve)
        row(f"{last:,}", f"{storing:.1f}", f"{cold:.1f}", f"{warm:.0f}", f"{memory:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["filtered", "scale"])
    parser.add_argument("--passages", type=int, help="a multiple of 2,500")
    options = parser.parse_args()

    with TemporaryDirectory() as folder:
        if options.measure == "filtered":
            filtered(Path(folder), options.passages or 100_000)
        else:
            scale(Path(folder), options.passages or 1_000_000)


if __name__ == "__main__":
    main()

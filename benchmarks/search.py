"""Measure search, the listing of sources and the model's document tools, on a large corpus.

python -m benchmarks.search filtered    # beside langchain-community's FAISS
python -m benchmarks.search scale       # the first question, and memory
python -m benchmarks.search access      # listing and search, with an access list for each source
python -m benchmarks.search tools       # list, grep, open and the overview

`--postgres` starts a PostgreSQL, whose binaries must be on the PATH, in place of a folder.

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
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from itertools import count as numbers
from itertools import product
from multiprocessing import get_context
from tempfile import TemporaryDirectory

import numpy as np

from loadplan import Caller, Policy, Workspace
from loadplan.core.documents import Excerpt, Fields, Source
from loadplan.core.search import Query
from loadplan.local.choose import LocalParts
from loadplan.local.reranker import CrossEncoder
from loadplan.models.encoders import Embedder
from loadplan.retrievers.search import Search
from loadplan.storage.corpus.corpus import EMBEDDER
from loadplan.storage.corpus.index import pack
from loadplan.storage.corpus.versions import Prepared
from loadplan.workspace import stores_of
from tests.support.postgres import Server, sql

DIMENSIONS = 384
PASSAGES_A_SOURCE = 10
PASSAGES_A_BATCH = 250
WORDS_A_PASSAGE = 80
TOP = 10
QUESTIONS = 20
GROUPS = 5000
MANY_GROUPS = 2000
PASSAGES_A_LONG_SOURCE = 250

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


def by_role(number: int, _: np.random.Generator) -> dict:
    return {"id": str(number), "roles": roles_of(number)}


def as_from_a_drive(number: int, chance: np.random.Generator) -> dict:
    """Return the fields of a file that is shared with all staff, three groups and its owner."""
    groups = (f"group{each}" for each in chance.integers(GROUPS, size=3))
    return {
        "id": f"{VOCABULARY[number % 300]}/{VOCABULARY[number]}.md",
        "roles": ("staff", *groups),
        "users": (f"owner{number % 1000}",),
        "deny": (f"leaver{number % 50}",) if number % 10 == 0 else (),
        "metadata": {"status": ("draft", "final")[number % 2], "batch": number % 997},
    }


def prepared(declared: dict, chance: np.random.Generator, its_vectors: np.ndarray) -> Prepared:
    text, excerpts = "", []
    for _ in its_vectors:
        excerpts.append(Excerpt(text=sentence(chance, WORDS_A_PASSAGE), start=len(text)))
        text += excerpts[-1].text + "\n\n"

    fields = Fields(title=sentence(chance, 3), **declared)
    return Prepared(Source(fields=fields, text=text), excerpts, list(map(pack, its_vectors)))


def store(
    location: str, first: int, last: int, size: int = PASSAGES_A_SOURCE, fields: Callable = by_role
) -> Iterator[tuple[np.ndarray, float]]:
    """Store these passages. Yield each batch's vectors, and the seconds that saving it took."""
    corpus, chance = stores_of(location).corpus, np.random.default_rng(first + 1)
    for start in range(first, last, PASSAGES_A_BATCH):
        drawn = vectors(chance, PASSAGES_A_BATCH)
        groups = drawn.reshape(-1, size, DIMENSIONS)
        numbered = enumerate(groups, start // size)
        batch = [prepared(fields(number, chance), chance, group) for number, group in numbered]

        started = time.perf_counter()
        corpus.save(batch)
        yield drawn, time.perf_counter() - started

    if "://" in location:
        sql(location, "VACUUM ANALYZE")  # As autovacuum would within a minute or so.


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


def filtered(location: str, count: int) -> None:
    from langchain_core.embeddings import FakeEmbeddings

    with warnings.catch_warnings(action="ignore"):
        from langchain_community.vectorstores import FAISS

    stored = np.concatenate([drawn for drawn, _ in store(location, 0, count)])
    sources = np.arange(len(stored)) // PASSAGES_A_SOURCE
    peer = FAISS.from_embeddings(
        [(str(at), vector) for at, vector in enumerate(stored)],
        FakeEmbeddings(size=DIMENSIONS),  # Never called: every search is by vector.
        metadatas=[{"roles": roles_of(source)} for source in sources],
    )
    corpus, rules = stores_of(location).corpus, Policy().retrieval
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


def grow(location: str, first: int, last: int) -> float:
    return sum(seconds for _, seconds in store(location, first, last))


def serve(location: str) -> tuple[float, float, float]:
    """Return the first question's seconds, a search's milliseconds and the peak memory in GB."""
    corpus, chance = stores_of(location).corpus, np.random.default_rng(7)
    queries = [query(sentence(chance, 8), "100%") for _ in range(QUESTIONS)]

    search = Search(corpus, Policy(), LocalParts())
    _, first = timed(search.find, queries[:1])
    timed(search.find, queries[1:3])

    rules = Policy().retrieval
    _, warm = timed(lambda each: corpus.rank(each, vectors(chance, 1)[0], rules, TOP), queries)

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return first / 1000, warm, peak / (1e9 if sys.platform == "darwin" else 1e9 / 1024)


def scale(location: str, count: int) -> None:
    def afresh(work: Callable, *arguments: object):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(work, location, *arguments).result()

    row("Passages", "Storing, s", "First question, s", "Both searches, ms", "Peak memory, GB")
    storing = 0.0
    for first, last in ((0, count // 10), (count // 10, count)):
        storing += afresh(grow, first, last)
        cold, warm, memory = afresh(serve)
        row(f"{last:,}", f"{storing:.1f}", f"{cold:.1f}", f"{warm:.0f}", f"{memory:.2f}")


def first_and_warm(call: Callable[[], object], repeats: int = 9) -> tuple[str, str]:
    """Return the milliseconds of a first call, and the median of the later ones."""
    _, first = timed(lambda _: call(), [0])
    _, warm = timed(lambda _: call(), range(repeats))
    return f"{first:,.0f}", f"{warm:,.0f}"


def access(location: str, count: int) -> None:
    for _ in store(location, 0, count, 1, as_from_a_drive):
        pass
    chance, users = np.random.default_rng(7), (f"user{each}" for each in numbers())
    groups = [f"group{each}" for each in range(MANY_GROUPS)]

    # Every call is a new user's, so that nothing that is cached for a caller helps.
    def page(workspace: Workspace, roles: list[str], **options: object) -> None:
        assert workspace.sources(Caller(user=next(users), roles=roles), **options)

    row("A page of 100 sources", "In a new workspace object, ms", "Warm, ms")
    for name, roles, options in (
        ("the first, in one group that sees all", ["staff"], {}),
        ("a late one", ["staff"], {"after": str(VOCABULARY[290])}),
        (f"in {MANY_GROUPS:,} groups", groups, {}),
        ("in one group that sees 0.06%", groups[:1], {}),
        ("with a where that half pass", ["staff"], {"where": {"status": "final"}}),
        ("with a where that 0.1% pass", ["staff"], {"where": {"batch": 7}}),
    ):
        with Workspace(location) as workspace:
            row(name, *first_and_warm(partial(page, workspace, roles, **options)))

    workspace = Workspace(location)
    corpus, rules = stores_of(workspace).corpus, Policy().retrieval
    callers = {
        "one group that sees all": ["staff"],
        "one group that sees 0.06%": groups[:1],
        f"{MANY_GROUPS:,} groups that see 78%": groups,
    }

    def both_searches(text: str, caller: Caller) -> None:
        asked = Query(text=text, caller=caller, as_of=datetime.now(UTC))
        corpus.rank(asked, vectors(chance, 1)[0], rules, TOP)

    # In turns, so that a busy machine slows every caller alike. The first round warms up.
    times = {(name, search): [] for name in callers for search in (both_searches, workspace.search)}
    for text in [sentence(chance, 8) for _ in range(QUESTIONS + 1)]:
        both_searches(text, Caller(roles=["staff"]))  # Reads the question's common words.
        for (name, search), taken in times.items():
            caller = Caller(user=next(users), roles=callers[name])
            taken.append(timed(partial(search, caller=caller), [text])[1])

    row("A search by a caller in", "Both searches, ms", "With the models, ms")
    for name in callers:
        taken = (times[name, search][1:] for search in (both_searches, workspace.search))
        row(name, *(f"{statistics.median(each):.0f}" for each in taken))


def tools(location: str, count: int, size: int) -> None:
    for _ in store(location, 0, count, size, as_from_a_drive):
        pass
    users = (f"user{each}" for each in numbers())
    last = count // size - 1

    def use(search: Search, call: Callable) -> None:
        caller = Caller(user=next(users), roles=["staff"])
        asked = Query(text="", caller=caller, as_of=datetime.now(UTC))
        answer = call(search.documents(asked, 10_000, lambda text: len(text) // 4, str))
        assert not getattr(answer, "failed", False)

    calls = {
        "overview": lambda tools: tools.overview(),
        "list": lambda tools: tools.list_documents({}),
        "list, with a where": lambda tools: tools.list_documents({"status": "final"}, "batch"),
        "grep for a rare word": lambda tools: tools.grep(VOCABULARY[-1], {}),
        "grep for a word in most lines": lambda tools: tools.grep(VOCABULARY[1], {}),
        "open by id": lambda tools: tools.open(f"{VOCABULARY[last % 300]}/{VOCABULARY[last]}.md"),
        "open by file name": lambda tools: tools.open(VOCABULARY[last]),
    }
    row(f"{count // size:,} sources", "In a new workspace object, ms", "Warm, ms")
    for name, call in calls.items():
        with Workspace(location) as workspace:
            search = Search(stores_of(workspace).corpus, Policy(), LocalParts())
            row(name, *first_and_warm(partial(use, search, call), repeats=3))

    with Workspace(location) as workspace:
        search = Search(stores_of(workspace).corpus, Policy(), LocalParts())
        chance = np.random.default_rng(7)

        def question() -> None:
            caller = Caller(user=next(users), roles=["staff"])
            search.find(Query(text=sentence(chance, 8), caller=caller, as_of=datetime.now(UTC)))
            use(search, calls["overview"])

        Embedder(EMBEDDER).embed(["Load the model."])
        CrossEncoder().rate("Load", ["the model."])
        row("a search and the overview", *first_and_warm(question, repeats=5))


@contextmanager
def empty_workspace(on_postgres: bool) -> Iterator[str]:
    with Server() if on_postgres else TemporaryDirectory() as place:
        yield place.create() if on_postgres else place


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["filtered", "scale", "access", "tools"])
    parser.add_argument("--passages", type=int, help="a multiple of 2,500")
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()

    count = options.passages or (1_000_000 if options.measure == "scale" else 100_000)
    measures = {
        "filtered": [filtered],
        "scale": [scale],
        "access": [access],
        "tools": [partial(tools, size=PASSAGES_A_LONG_SOURCE), partial(tools, size=1)],
    }
    for measure in measures[options.measure]:
        with empty_workspace(options.postgres) as location:
            measure(location, count)


if __name__ == "__main__":
    main()

"""Measure ingest and the cold start, beside langchain-community's FAISS with the same model.

python benchmarks/ingest.py speed DOCUMENTS.jsonl [--rows 1500]
python benchmarks/ingest.py precision DOCUMENTS.jsonl CASES.jsonl
python benchmarks/ingest.py cold DOCUMENTS.jsonl

`speed` loads both sides' models before it starts the clock. `precision` compares complete packets
under the 8-bit encoders and the published ones. `cold` times whole commands.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from loadplan import Workspace
from loadplan.models.encoders import Embedder
from loadplan.storage.corpus.corpus import EMBEDDER
from loadplan.workspace import stores_of

PACKETS = {
    "budget": {"tokenizer": "mistral:tekken-v3", "evidence_tokens": 600},
    "answer": {"check_conflicts": False},
}
REPEATS = 3


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def sample(path: Path, rows: int | None, folder: Path) -> Path:
    with path.open("rb") as lines:
        (folder / path.name).write_bytes(b"".join(islice(lines, rows)))
    return folder / path.name


def peer_seconds(texts: list[str], folder: Path) -> float:
    from langchain_core.embeddings import Embeddings
    from sentence_transformers import SentenceTransformer

    with warnings.catch_warnings(action="ignore"):
        from langchain_community.vectorstores import FAISS

    model = SentenceTransformer(EMBEDDER)
    model.encode(texts[:8])

    class Published(Embeddings):
        def embed_documents(self, texts: list[str]) -> list[list[float]]:
            return model.encode(texts).tolist()

        def embed_query(self, text: str) -> list[float]:
            return self.embed_documents([text])[0]

    return seconds(lambda: FAISS.from_texts(texts, Published()).save_local(str(folder / "peer")))


def speed(options: argparse.Namespace, folder: Path) -> None:
    documents = sample(options.documents, options.rows or 1500, folder)
    workspace = Workspace(folder / "workspace")
    Embedder(EMBEDDER).embed(["Load the model."])

    first = seconds(lambda: workspace.ingest(documents, progress=False))
    again = seconds(lambda: workspace.ingest(documents, progress=False))

    # The peer is given the passages ready split, so that both embed the same texts.
    corpus = stores_of(workspace).corpus
    texts = [text for each in corpus.sources() for text in corpus.vectors(each.tenant, each.id)]
    peer = peer_seconds(texts, folder)

    print(f"{len(texts):,} passages")
    print(f"community FAISS: {len(texts) / peer:.1f} a second")
    print(f"Loadplan: {len(texts) / first:.1f} a second, {peer / first:.2f} times the peer")
    print(f"unchanged: {again:.2f} s, {again / first:.1%} of the first")


def complete_packets(encoders: str, documents: Path, cases: list[dict], folder: Path) -> float:
    from loadplan.evals import evaluate

    os.environ["LOADPLAN_ENCODERS"] = encoders
    workspace = Workspace(folder / encoders)
    workspace.ingest(documents)
    return evaluate(cases, workspace=workspace, policy=PACKETS, answers=False)["complete"]


def precision(options: argparse.Namespace, folder: Path) -> None:
    if options.cases is None:
        sys.exit("precision needs a file of cases.")
    documents = sample(options.documents, options.rows, folder)
    cases = list(map(json.loads, options.cases.read_bytes().splitlines()))[: options.rows]

    for encoders in ("int8", "full"):
        # A process keeps the encoders that it first loaded.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            share = process.submit(complete_packets, encoders, documents, cases, folder).result()
        print(f"{encoders}: {share:.1%} of {len(cases)} packets are complete")


def cold(options: argparse.Namespace, folder: Path) -> None:
    documents = sample(options.documents, options.rows or 1500, folder)
    Workspace(folder / "workspace").ingest(documents)
    first_row = json.loads(documents.read_bytes().splitlines()[0])
    question = f"What is {first_row.get('title') or first_row['text'][:40]}?"

    loadplan = [sys.executable, "-c", "from loadplan.cli import main; main()"]
    there = ["--workspace", str(folder / "workspace")]
    commands = {
        "import langchain.agents": [sys.executable, "-c", "import langchain.agents"],
        "loadplan --help": [*loadplan, "--help"],
        "loadplan ingest, unchanged": [*loadplan, "ingest", str(documents), *there],
        "loadplan ask": [*loadplan, "ask", question, "--model", "reader", *there],
        "loadplan threads": [*loadplan, "threads", *there],
        "loadplan explain": [*loadplan, "explain", *there],
    }
    for name, command in commands.items():
        # The first run may download or convert a model.
        _, *times = (seconds(lambda c=command: run(c)) for _ in range(1 + REPEATS))
        print(f"{name}: {statistics.median(times):.2f} s")


def run(command: list[str]) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode in (1, 2):  # Higher codes are the statuses of an answer.
        sys.exit(done.stderr)


def main() -> None:
    measures = {measure.__name__: measure for measure in (speed, precision, cold)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("documents", type=Path)
    parser.add_argument("cases", type=Path, nargs="?")
    parser.add_argument("--rows", type=int, help="use only the first rows of each file")
    options = parser.parse_args()

    with TemporaryDirectory() as folder:
        measures[options.measure](options, Path(folder))


if __name__ == "__main__":
    main()

"""The hosted embedder is the real SDK against a scripted server, which proves mechanics only."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

from loadplan import LoadplanError
from loadplan.local.reranker import CrossEncoder
from loadplan.local.runtimes import open_runtime
from loadplan.models.encoders import Embedder
from loadplan.models.parts import rerank
from loadplan.storage.corpus.corpus import EMBEDDER

MISTRAL = "mistral:mistral-embed"


class Embeddings(BaseHTTPRequestHandler):
    """Embeds a text as its count of each vowel, and lists the vectors last first."""

    def do_POST(self):
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        status = self.server.statuses.pop(0) if self.server.statuses else 200
        self.server.texts += texts if status == 200 else []
        data = [
            {"index": index, "embedding": [text.count(vowel) + 0.1 for vowel in "aeiou"]}
            for index, text in enumerate(texts)
        ]
        body = {"id": "1", "object": "list", "model": "m", "usage": {}, "data": data[::-1]}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After", "0.01")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def mistral(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Embeddings) as server:
        server.statuses, server.texts = [], []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("MISTRAL_SERVER_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("MISTRAL_API_KEY", "loopback-key")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield server
        server.shutdown()


def test_mistral_embeds_documents_and_questions_through_a_rate_limit(library, mistral):
    mistral.statuses = [429]
    library.add("a.jsonl", [{"text": "aaa"}, {"text": "ooo"}], embedder=MISTRAL)

    dense, _ = library.rank("oo")
    assert [item.text for item in dense] == ["ooo", "aaa"]


def test_another_embedder_is_refused_until_everything_is_embedded_again(library, mistral):
    library.add("a.md", "aaa")
    library.add("b.md", "ooo", roles=["hr"])
    assert library.text() == "aaa"

    with pytest.raises(LoadplanError, match=f"embedded with {EMBEDDER}, not {MISTRAL}"):
        library.add("c.md", "iii", embedder=MISTRAL)

    assert library.add("c.md", "iii", embedder=MISTRAL, reembed=True).embedded == 3
    assert (library.corpus.embedder, library.text()) == (MISTRAL, "aaa\niii")
    assert library.workspace.check() == []


def test_a_change_of_embedder_that_fails_leaves_the_old_one_and_carries_on(library, mistral):
    library.add("a.jsonl", [{"text": f"{number}"} for number in range(260)])
    mistral.statuses = [200] * 16 + [401]
    with pytest.raises(LoadplanError, match="refused the API key"):
        library.ingest(embedder=MISTRAL, reembed=True)
    assert (library.corpus.embedder, len(library.passages())) == (EMBEDDER, 260)

    library.ingest(embedder=MISTRAL, reembed=True)
    assert len(mistral.texts) == 260
    assert (library.corpus.embedder, len(library.passages())) == (MISTRAL, 260)


def test_the_eight_bit_embedder_agrees_with_the_published_one(monkeypatch):
    texts = ["Refunds take five days.", "Parcels go by freight if they are heavy. " * 12]
    monkeypatch.setenv("LOADPLAN_ENCODERS", "full")
    published = open_runtime("SentenceTransformer", EMBEDDER).run(texts)

    monkeypatch.delenv("LOADPLAN_ENCODERS")
    assert np.sum(Embedder(EMBEDDER).embed(texts) * published, axis=1).min() > 0.98


def test_a_passages_score_does_not_depend_on_the_others():
    question, answer = "How long do refunds take?", "Refunds take five days."
    together = rerank(
        CrossEncoder(), question, ["Parcels go by freight if they are heavy.", answer]
    )

    assert (
        together[0]
        < 0
        < together[1]
        == pytest.approx(rerank(CrossEncoder(), question, [answer])[0], abs=1e-3)
    )

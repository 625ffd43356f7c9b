"""A folder of files, and a workspace to ingest and search it in."""

import json
from datetime import UTC, datetime
from pathlib import Path

from loadplan import Caller
from loadplan.core.search import Query
from loadplan.models.encoders import embedder_of
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.workspace import stores_of


class Library:
    def __init__(self, workspace, folder):
        self.workspace = workspace
        self.corpus = stores_of(workspace).corpus
        self.home = Path(self.corpus.location)
        self.folder = folder
        folder.mkdir()

    def write(self, name, content):
        """Write text, bytes, or a list of JSONL rows."""
        if isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def ingest(self, **options):
        return self.workspace.ingest(self.folder, **options)

    def add(self, name, content, **options):
        return self.workspace.ingest(self.write(name, content), **options)

    def rank(self, question, caller=None, as_of=None, depth=50, **policy):
        """Return the passages of the dense search and of the lexical one, before any reranking."""
        query = Query(text=question, caller=caller or Caller(), as_of=as_of or datetime.now(UTC))
        vector = embedder_of(self.corpus).embed([question])[0]
        rankings = self.corpus.rank(query, vector, RetrievalPolicy(**policy), depth).valid
        return [self.corpus.evidence(ranking) for ranking in rankings or ([], [])]

    def passages(self, caller=None, **options):
        """Return every passage that the caller can find, in the order of the texts."""
        dense, _ = self.rank("anything", caller, depth=1000, **options)
        return sorted(dense, key=lambda item: (item.passage.source_id, item.passage.start))

    def text(self, caller=None, **options):
        return "\n".join(item.text for item in self.passages(caller, **options))

    def found(self, caller=None, **options):
        """Return the ids of the sources that the caller can find."""
        return {item.passage.source_id for item in self.passages(caller, **options)}

    def locate(self, words):
        (item,) = [item for item in self.passages() if words in item.text]
        return item.passage.locator

    def sources(self):
        return {source.id: source for source in self.corpus.sources()}

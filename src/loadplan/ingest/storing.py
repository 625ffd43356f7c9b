"""Splits and embeds sources, and stores them a batch at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from loadplan.core.documents import Excerpt, Source
from loadplan.ingest.splitting import split
from loadplan.models.encoders import Embedder, OwnEmbedder
from loadplan.storage.corpus.corpus import Corpus
from loadplan.storage.corpus.versions import Prepared

# Enough to spread the cost of a commit; little to lose in a crash.
_PASSAGES_A_BATCH = 256

_Batch = list[tuple[Source, list[Excerpt]]]


class Storing:
    """Stores sources under an embedder's name, and tells `advance` how many characters are done."""

    def __init__(self, corpus: Corpus, embedder: str, advance: Callable[[float], None]) -> None:
        self.passages = 0
        self.embedded = 0
        self._corpus = corpus
        self._name = embedder
        self._own = corpus.own_embedder if isinstance(corpus.own_embedder, OwnEmbedder) else None
        self._embedder = self._own or Embedder(embedder)
        self._advance = advance
        # Workers open an embedder by its name, so they cannot help with the app's own.
        self._shared = None if self._own else corpus.shared_embeddings
        workers = self._shared.workers() if self._shared else 0
        self._passages_a_batch = _PASSAGES_A_BATCH * (1 + workers)

    def add(self, sources: Sequence[Source]) -> None:
        for batch in self._batches(sources):
            self._save(batch, {})

    def update(self, sources: Sequence[Source]) -> None:
        for batch in self._batches(sources):
            known: dict[str, bytes] = {}
            for source, _ in batch:
                known |= self._corpus.vectors(source.fields.tenant, source.fields.id)
            self._save(batch, known)

    def embed_again(self) -> None:
        """Make every version's passages anew beside the old ones, then change over at once."""
        change = self._corpus.embedder_change(self._name)
        while not change.finish():
            waiting = change.waiting()
            version_ids = iter(waiting)
            for batch in self._batches(waiting.values()):
                change.stage({next(version_ids): each for each in self._embed(batch, {})})
        if self._own:
            self._own.note_written(self._corpus)

    def _save(self, batch: _Batch, known: dict[str, bytes]) -> None:
        if self._own:
            self._own.check(self._corpus)
        self._corpus.save(self._embed(batch, known), self._name)
        if self._own:
            self._own.note_written(self._corpus)
        self.passages += sum(len(excerpts) for _, excerpts in batch)

    def _embed(self, batch: _Batch, vectors: dict[str, bytes]) -> list[Prepared]:
        from loadplan.storage.corpus.index import pack

        texts = dict.fromkeys(excerpt.searched for _, excerpts in batch for excerpt in excerpts)
        new = [text for text in texts if text not in vectors]
        size = sum(len(source.text) for source, _ in batch)

        step = _PASSAGES_A_BATCH // 4
        parts = [new[first : first + step] for first in range(0, len(new), step)]
        embed = self._embedder.embed
        alone = ((part, embed(part)) for part in parts)
        for part, made in self._shared.make(self._name, parts, embed) if self._shared else alone:
            vectors |= zip(part, map(pack, made), strict=True)
            self._advance(size * len(part) / len(new))
        self._advance(0 if new else size)
        self.embedded += len(new)

        return [
            Prepared(source, excerpts, [vectors[each.searched] for each in excerpts])
            for source, excerpts in batch
        ]

    def _batches(self, sources: Iterable[Source]) -> Iterator[_Batch]:
        batch, size = [], 0
        for source in sources:
            excerpts = split(source, self._embedder.token_starts, self._embedder.limit)
            batch.append((source, excerpts))
            size += len(excerpts)
            if size >= self._passages_a_batch:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

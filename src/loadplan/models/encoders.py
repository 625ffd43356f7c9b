"""The embedder. It is loaded on first use, once in a process."""

import re
from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any, Literal, Protocol

from loadplan.core.errors import InputError, ModelSetupError, OutageError
from loadplan.policies.policy import Policy

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from loadplan.local.runtimes import Kind, Runtime

MULTILINGUAL_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

OBJECT = "object:"
"""Starts the stored name of an embedder that only the app can supply."""

Role = Literal["query", "document"]

_E5 = re.compile(r"\be5-(?:small|base|large)(?:-v2)?$")
_ROUGH_TOKEN = re.compile(r"[A-Za-z]{1,8}|\S")
_LEAST_LIKENESS = 0.95
_opening = Lock()


class Embedder:
    """Embeds texts with the model of this name."""

    def __init__(self, name: str) -> None:
        self.name = name

    @property
    def limit(self) -> int:
        """The most tokens of text that the model reads. It would ignore the rest."""
        return self._runtime().limit - len(self.token_starts(self._prompt("document")))

    def token_starts(self, text: str) -> list[int]:
        """Return the offset at which each token of the text begins."""
        return self._runtime().token_starts(text)

    def knows(self, word: str) -> bool:
        """Say whether the word is common enough to be one token."""
        return len(self.token_starts(word)) == 1

    def embed(self, texts: Sequence[str], role: Role = "document") -> "NDArray[np.float32]":
        """Return a vector of length one for each text."""
        import numpy as np

        if not texts:
            return np.empty((0, 0), dtype=np.float32)
        vectors = self._runtime().run([self._prompt(role) + text for text in texts])
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _prompt(self, role: Role) -> str:
        """Return what the model wants before a text. E5's publishers say so only in prose."""
        prompts = self._runtime().prompts
        if not any(prompts.values()) and _E5.search(self.name):
            prompts = {"query": "query: ", "passage": "passage: "}
        names = ("query",) if role == "query" else ("document", "passage", "corpus")
        return next(filter(None, map(prompts.get, names)), "")

    def _runtime(self) -> "Runtime":
        return runtime_of("SentenceTransformer", self.name)


class EmbeddedCorpus(Protocol):
    """What the choice of an embedder needs to know of a corpus."""

    location: str
    own_embedder: object

    @property
    def embedder(self) -> str: ...

    def first_passage(self) -> tuple[int, str, bytes] | None: ...


class OwnEmbedder(Embedder):
    """Embeds texts with the app's LangChain `Embeddings`, whose tokenizer is not known."""

    def __init__(self, embeddings: Any) -> None:
        if isinstance(embeddings, type) or not hasattr(embeddings, "embed_documents"):
            raise InputError(
                "embedder must be a LangChain Embeddings object. To name a model, "
                "pass it to ingest, or set ingest.embedder in the policy."
            )

        named = (getattr(embeddings, name, None) for name in ("model", "model_name", "model_id"))
        model = next((f"({each})" for each in named if isinstance(each, str)), "")
        super().__init__(f"{OBJECT}{type(embeddings).__name__}{model}")
        self._embeddings = embeddings
        self._checked: tuple[int, str, bytes] | None = None

    @property
    def limit(self) -> int:
        return 200  # With rough tokens, that fits the smallest of the common models.

    def token_starts(self, text: str) -> list[int]:
        return rough_token_starts(text)

    def embed(self, texts: Sequence[str], role: Role = "document") -> "NDArray[np.float32]":
        import numpy as np

        if not texts:
            return np.empty((0, 0), dtype=np.float32)
        try:
            if role == "query":
                made = [self._embeddings.embed_query(text) for text in texts]
            else:
                made = self._embeddings.embed_documents(list(texts))
            vectors = np.array(made, dtype=np.float32)
        except Exception as error:
            first_line = str(error).strip().partition("\n")[0]
            cause = f"{type(error).__name__}: {first_line}"
            raise OutageError(
                f"Embedder {self.name} failed ({cause}). Try again: what was stored is kept."
            ) from error

        if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
            raise ModelSetupError(
                f"Embedder {self.name} must give a list of numbers for each text."
            )
        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
        vectors /= np.where(lengths > 0, lengths, 1)
        return vectors

    def check(self, corpus: EmbeddedCorpus) -> None:
        """Refuse a corpus whose vectors another model made. One passage is embedded to tell."""
        import numpy as np

        first = corpus.first_passage()
        if first is None or first == self._checked:
            return

        stored = np.frombuffer(first[2], dtype="<f2").astype(np.float32)
        made = self.embed([first[1]])[0]
        is_alike = len(made) == len(stored) and made @ stored >= _LEAST_LIKENESS * stored.any()
        if not (is_alike and corpus.embedder.startswith(OBJECT)):
            raise ModelSetupError(
                f"{corpus.location} is embedded with {corpus.embedder}, and {self.name} is another "
                "embedder. Keep that one, or ingest with reembed=True to embed everything again."
            )
        self._checked = first

    def note_written(self, corpus: EmbeddedCorpus) -> None:
        """Note that this embedder has just stored vectors in the corpus, so it needs no check."""
        self._checked = corpus.first_passage()


def embedder_of(corpus: EmbeddedCorpus, *, checked: bool = True) -> Embedder:
    """Return the embedder of a corpus. It need not be `checked` if no stored vector is used."""
    if not isinstance(own := corpus.own_embedder, OwnEmbedder):
        return Embedder(corpus.embedder)
    if checked:
        own.check(corpus)
    return own


def rough_token_starts(text: str) -> list[int]:
    """Return where each token might begin, for a model whose tokenizer is not at hand."""
    return [match.start() for match in _ROUGH_TOKEN.finditer(text)]


def require_name(name: str) -> None:
    """Refuse to open by its name an embedder that only the app can supply."""
    if name.startswith(OBJECT):
        raise ModelSetupError(
            f"The workspace is embedded with {name.removeprefix(OBJECT)}, an object of your app. "
            "Open it with Workspace(location, embedder=...), or ingest with --reembed and "
            "--embedder NAME to change to a named model."
        )


def chosen_embedder(policy: Policy, stored: str) -> str:
    return policy.ingest.embedder or (
        MULTILINGUAL_EMBEDDER if policy.language == "multilingual" else stored
    )


def runtime_of(kind: "Kind", name: str) -> "Runtime":
    with _opening:
        return _open(kind, name)


@cache
def _open(kind: "Kind", name: str) -> "Runtime":
    require_name(name)
    if name.startswith("mistral:"):
        from loadplan.models.mistral import MistralEmbedder

        return MistralEmbedder(name.removeprefix("mistral:"))

    from loadplan.local.runtimes import open_runtime

    return open_runtime(kind, name)

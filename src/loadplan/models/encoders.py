"""The embedder and the reranker. Each is loaded on first use, once in a process."""

from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any

from loadplan.models.hub import loading

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"

# sentence-transformers sorts by length, so small batches waste little on padding.
_CPU_BATCH = 8
_GPU_BATCH = 64

# A fast tokenizer's truncation is shared state, which every call sets.
_in_use = Lock()


class Embedder:
    def __init__(self, name: str) -> None:
        self.name = name

    @property
    def limit(self) -> int:
        """The most tokens of text that the model reads. It would ignore the rest."""
        with _in_use:
            model = _load("SentenceTransformer", self.name)
        return int(model.max_seq_length - model.tokenizer.num_special_tokens_to_add())

    def token_starts(self, text: str) -> list[int]:
        """Return the offset at which each token of the text begins."""
        with _in_use:
            tokens = _load("SentenceTransformer", self.name).tokenizer(
                text, add_special_tokens=False, return_offsets_mapping=True, verbose=False
            )
        return [start for start, _ in tokens["offset_mapping"]]

    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """Return a vector of length one for each text."""
        import numpy as np

        with _in_use:
            model = _load("SentenceTransformer", self.name)
            encoded = model.encode(list(texts), batch_size=_batch(model), show_progress_bar=False)

        # Normalised here, because bfloat16 would leave the lengths uneven.
        vectors = np.asarray(encoded, dtype=np.float32)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


def rerank(question: str, passages: Sequence[str]) -> list[float]:
    """Return the cross-encoder's logit for each passage. Above zero is likely to be relevant."""
    if not passages:
        return []

    with _in_use:
        model = _load("CrossEncoder", RERANKER)
        logits = model.predict(
            [(question, passage) for passage in passages],
            batch_size=_batch(model),
            activation_fn=lambda logit: logit,
            show_progress_bar=False,
        )
    return [float(logit) for logit in logits]


@cache
def _load(kind: str, name: str) -> Any:
    import sentence_transformers
    import torch

    with loading(name) as place:
        model = getattr(sentence_transformers, kind)(place)

    # Twice as fast where the processor has the instructions, and far slower where it has not.
    if model.device.type == "cpu" and _has_bfloat16():
        model.to(torch.bfloat16)
    return model


def _has_bfloat16() -> bool:
    import torch

    capabilities = getattr(torch.cpu, "get_capabilities", dict)()  # Older torch cannot say.
    return bool(capabilities.get("avx512_bf16"))


def _batch(model: Any) -> int:
    return _CPU_BATCH if model.device.type == "cpu" else _GPU_BATCH

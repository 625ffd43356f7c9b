"""Tells what a sentence or a tool does, in any language, by its likeness to labelled examples."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from loadplan.core.record import digest
from loadplan.models.encoders import runtime_of

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

Task = Literal["sentence", "tool"]
Scores = dict[str, float]
"""For each label: about 1 where it surely fits, and about 0 where it does not."""

# Kernel ridge regression. Both values were chosen by leave-one-out accuracy on the examples.
_WORDING_WEIGHT = 0.4
_RIDGE = 0.1
_LONGEST_TEXT = 600


class SentenceVectors:
    """Vectors in which a text is close to its translation. Each text is embedded once."""

    def __init__(self) -> None:
        self._known: dict[str, Any] = {}

    def of(self, texts: Sequence[str]) -> Any:
        import numpy as np

        if new := [text for text in dict.fromkeys(texts) if text not in self._known]:
            vectors = runtime_of("Classifier", ENCODER).run([text[:_LONGEST_TEXT] for text in new])
            vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
            self._known.update(zip(new, vectors, strict=True))
        return np.stack([self._known[text] for text in texts])

    def similarities(self, text: str, others: Sequence[str]) -> list[float]:
        vectors = self.of([text, *others])
        return [float(cosine) for cosine in vectors[1:] @ vectors[0]]


def classify(task: Task, texts: Sequence[str], embeddings: SentenceVectors) -> list[Scores]:
    """Score each text. One that is itself an example gets its label, with no model loaded."""
    examples = _examples(task)
    labels = list(dict.fromkeys(examples.values()))
    scores = {
        text: {label: float(label == examples[text]) for label in labels}
        for text in texts
        if text in examples
    }

    if new := [text for text in texts if text not in scores]:
        vectors, wordings, weights = _fitted(task)
        rows = _kernel(embeddings.of(new), list(map(_wording, new)), vectors, wordings) @ weights
        for text, row in zip(new, rows, strict=True):
            scores[text] = dict(zip(labels, map(float, row), strict=True))
    return [scores[text] for text in texts]


@lru_cache(maxsize=4096)
def changes_something(tool: str) -> bool:
    """Say whether a tool, by its name and description, makes a change or only looks up."""
    [scores] = classify("tool", [tool], SentenceVectors())
    return scores["makes_a_change"] >= scores["looks_up"]


@cache
def _examples(task: Task) -> dict[str, str]:
    source = files("loadplan.models").joinpath("classifier_examples.toml").read_text("utf-8")
    labelled = tomllib.loads(source)[task]
    return {text: label for label, lines in labelled.items() for text in lines.splitlines()}


@cache
def _fitted(task: Task) -> tuple[Any, list[frozenset[str]], Any]:
    """Return the examples' vectors and wordings, and their weights. It is fitted once a machine."""
    import numpy as np

    from loadplan.models.runtimes import cached_folder

    examples = _examples(task)
    wordings = list(map(_wording, examples))

    def fit(folder: Path) -> None:
        vectors = SentenceVectors().of(list(examples))
        labels = dict.fromkeys(examples.values())
        targets = [[float(label == own) for label in labels] for own in examples.values()]
        kernel = _kernel(vectors, wordings, vectors, wordings) + _RIDGE * np.eye(len(examples))
        np.savez(folder / "fit.npz", vectors=vectors, weights=np.linalg.solve(kernel, targets))

    runtime_of("Classifier", ENCODER)  # First, because one conversion cannot run inside another.
    version = digest([list(examples.items()), _WORDING_WEIGHT, _RIDGE])
    folder = cached_folder(version, ENCODER, fit)
    with np.load(folder / "fit.npz") as fitted:
        return fitted["vectors"], wordings, fitted["weights"]


def _wording(text: str) -> frozenset[str]:
    """Return words, pairs and endings. An embedding keeps the topic, but little of the tense."""
    words = re.findall(r"\w+|[^\w\s]", re.sub(r"\d+", "0", text[:_LONGEST_TEXT].lower()))
    pairs = list(pairwise(["^", *words, "$"]))
    return frozenset(
        [
            *words,
            *(f"{first} {second}" for first, second in pairs),
            *(f"-{word[-2:]}" for word in words if len(word) > 4),
            *(f"{first} -{second[-2:]}" for first, second in pairs if len(second) > 3),
        ]
    )


def _kernel(
    vectors: Any, wordings: list[frozenset[str]], others: Any, other_wordings: list[frozenset[str]]
) -> Any:
    import numpy as np

    shared = [[len(a & b) / (len(a) * len(b)) ** 0.5 for b in other_wordings] for a in wordings]
    return np.exp(vectors @ others.T - 1) + _WORDING_WEIGHT * np.array(shared)

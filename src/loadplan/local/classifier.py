"""Tells what a sentence or a tool does, by its wording. Nothing is downloaded."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

from loadplan.models.parts import Task

_LONGEST_TEXT = 600
_TOKEN = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+|[?:]")
_IRREGULAR_PAST = re.compile(
    r"sent|paid|made|done|put|set|gone|went|took|taken|gave|given|got|told|wrote|written|ran|let"
    r"|sold|bought|left|built"
)

_STEPS = 60
_RATE = 0.15
_PENALTY = 0.3


@dataclass(frozen=True)
class WordingClassifier:
    """Logistic regression on words, pairs and endings, fitted to the examples on first use."""

    task: Task = "sentence"

    def scores(self, text: str) -> dict[str, float]:
        labels, places, weights = _fitted(self.task)
        known = sorted(places[each] for each in _features(text) if each in places)
        return dict(zip(labels, map(float, _softmax(weights[known].sum(axis=0))), strict=True))


def _features(text: str) -> set[str]:
    tokens = _TOKEN.findall(re.sub(r"\d+", "0", text[:_LONGEST_TEXT].lower()))
    words = ["^", *tokens, "$"]
    shapes = list(map(_shape, words))
    pairs = (*pairwise(words), *pairwise(shapes), *zip(words, shapes[1:], strict=False))
    return {*words, *shapes, *map(" ".join, pairs)}


def _shape(word: str) -> str:
    """Return a long word's ending, which tells its tense."""
    if _IRREGULAR_PAST.fullmatch(word):
        return "-ed"
    return f"-{word[-2:]}" if len(word) > 4 else word


@cache
def _fitted(task: Task) -> tuple[list[str], dict[str, int], Any]:
    """Return the labels, the place of each feature, and the weights, found by RMSprop."""
    import numpy as np

    source = files("loadplan.local").joinpath("classifier_examples.toml").read_text("utf-8")
    labelled = {label: lines.splitlines() for label, lines in tomllib.loads(source)[task].items()}
    examples = [sorted(_features(text)) for texts in labelled.values() for text in texts]
    targets = np.repeat(np.eye(len(labelled)), list(map(len, labelled.values())), axis=0)

    # The examples' matrix is sparse, so it is held as the row and the column of each feature.
    names, columns = np.unique([name for each in examples for name in each], return_inverse=True)
    rows = np.repeat(np.arange(len(examples)), list(map(len, examples)))

    weights = np.zeros((len(names), len(labelled)))
    squares = np.zeros_like(weights)
    for step in range(_STEPS):
        logits = np.stack([np.bincount(rows, each[columns]) for each in weights.T], axis=1)
        errors = _softmax(logits) - targets
        sums = np.stack([np.bincount(columns, each[rows]) for each in errors.T], axis=1)
        gradient = sums + _PENALTY * weights
        squares = 0.9 * squares + 0.1 * gradient**2
        weights -= _RATE * (1 - step / _STEPS) * gradient / (np.sqrt(squares) + 1)
    return list(labelled), {str(name): place for place, name in enumerate(names)}, weights


def _softmax(logits: Any) -> Any:
    import numpy as np

    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)

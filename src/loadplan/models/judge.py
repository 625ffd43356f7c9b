"""Judge whether evidence entails a claim, with a small natural-language inference model."""

from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import Any

from loadplan.models.hub import loading

JUDGE = "cross-encoder/nli-deberta-v3-small"

_WINDOW = 512
_LEAST_ENTAILMENT = 0.5

_tokenizing = Lock()
"""A fast tokenizer keeps its truncation settings between calls, so threads must take turns."""


class NliJudge:
    """A `Judge` that loads nothing until it is given a pair."""

    def supports(self, pairs: Sequence[tuple[str, str]]) -> list[bool]:
        return [weigh(*pair)["entailment"] >= _LEAST_ENTAILMENT for pair in pairs]


def weigh(evidence: str, claim: str) -> dict[str, float]:
    """Return the probabilities of `entailment`, `neutral` and `contradiction`."""
    import torch

    tokenizer, network = _load()
    with _tokenizing:
        inputs = tokenizer(
            evidence, claim, truncation=True, max_length=_WINDOW, return_tensors="pt"
        )
    with torch.inference_mode():
        probabilities = network(**inputs).logits[0].softmax(-1).tolist()
    return {label: probabilities[number] for number, label in network.config.id2label.items()}


@cache
def _load() -> tuple[Any, Any]:
    with loading(JUDGE) as source:
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(source, split_special_tokens=True)
        return tokenizer, AutoModelForSequenceClassification.from_pretrained(source).eval()

"""The local judge: a natural-language inference model that weighs a claim against evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from loadplan.core.errors import ModelSetupError
from loadplan.core.packet import Inference
from loadplan.models.encoders import runtime_of

JUDGE = "cross-encoder/nli-deberta-v3-xsmall"
MULTILINGUAL_JUDGE = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"


@dataclass(frozen=True)
class NliJudge:
    """Weighs claims with the model of this name, which is loaded on first use."""

    name: str = JUDGE

    def weigh(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        """Weigh each `(evidence, claim)`, all in one batch."""
        if not pairs:
            return []
        import numpy as np

        labels = _labels(self.name)
        logits = runtime_of("Judge", self.name).run(pairs)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        rows = (dict(zip(labels, map(float, row / row.sum()), strict=True)) for row in odds)
        return [Inference(row["entailment"], row.get("contradiction", 0)) for row in rows]


class NoJudge:
    """Stands in where the slim install cannot run the default judge. It verifies nothing."""

    def weigh(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        return [Inference(0, 0) for _ in pairs]


@cache
def _labels(name: str) -> list[str]:
    from loadplan.local.runtimes import labels_of

    labels = labels_of(name)
    if "entailment" not in labels:
        raise ModelSetupError(
            f'answer.judge is "{name}", whose labels are {", ".join(labels)}. '
            'Choose a natural-language inference model: one with the label "entailment".'
        )
    return labels

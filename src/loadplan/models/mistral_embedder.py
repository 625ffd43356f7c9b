"""`mistral:NAME` as an embedder, through Mistral's own SDK."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from loadplan.core.errors import OutageError
from loadplan.models.encoders import rough_token_starts
from loadplan.models.failures import diagnose
from loadplan.models.mistral import MistralChat

_TIMEOUT_SECONDS = 60
_RETRY_MILLISECONDS = 60_000
_TEXTS_A_REQUEST = 16


class MistralEmbedder:
    limit = 256
    prompts: dict[str, str] = {}

    def __init__(self, model: str) -> None:
        self._model = model

    def token_starts(self, text: str) -> list[int]:
        # The model reads 8,000 tokens, far more than a passage holds, so a rough count will do.
        return rough_token_starts(text)

    def run(self, inputs: Sequence[str]) -> NDArray[np.float32]:
        account = MistralChat.from_env(self._model, _TIMEOUT_SECONDS)

        from mistralai.client import Mistral
        from mistralai.client.utils import BackoffStrategy, RetryConfig

        backoff = BackoffStrategy(500, 10_000, 2, _RETRY_MILLISECONDS)
        rows = []
        try:
            with Mistral(
                api_key=account.api_key.get_secret_value(),
                server_url=account.server_url,
                timeout_ms=_TIMEOUT_SECONDS * 1000,
                retry_config=RetryConfig("backoff", backoff, retry_connection_errors=False),
            ) as client:
                for first in range(0, len(inputs), _TEXTS_A_REQUEST):
                    texts = list(inputs[first : first + _TEXTS_A_REQUEST])
                    reply = client.embeddings.create(model=self._model, inputs=texts)
                    by_index = {each.index: each.embedding for each in reply.data}
                    rows += [by_index[index] for index in range(len(texts))]
        except Exception as error:
            failure = diagnose(f"mistral:{self._model}", error).error
            if isinstance(failure, OutageError):
                cause = str(failure).rpartition(". ")[0]
                failure = OutageError(f"{cause}. Try again: what was stored is kept.")
            raise failure from error
        return np.array(rows, dtype=np.float32)

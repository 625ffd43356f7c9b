"""Chooses the window that Ollama is told to use. Left alone, it may use 4,096 tokens."""

import os
import re
from collections.abc import Mapping
from typing import Any

from langchain_core.language_models import BaseChatModel

_DEFAULT_WINDOW = 16_384
"""Ollama allocates memory for the whole window, so a model's full size is rarely affordable."""


def ollama_profile(chat: BaseChatModel, wanted: int | None) -> dict[str, Any]:
    """Ask the server about the model. `wanted` is the window that the user set, if any."""
    shown = _show(chat)
    sizes = shown.get("modelinfo") or {}
    trained = sizes.get(f"{sizes.get('general.architecture')}.context_length")

    in_modelfile = re.search(r"^num_ctx\s+(\d+)", shown.get("parameters") or "", re.MULTILINE)
    in_environment = re.fullmatch(r"([1-9]\d*)", os.environ.get("OLLAMA_CONTEXT_LENGTH", ""))
    configured = in_modelfile or in_environment
    window = wanted or (int(configured[1]) if configured else _DEFAULT_WINDOW)

    capabilities = shown.get("capabilities") or ()
    return {
        "max_input_tokens": min(window, trained or window),
        "reasoning_output": "thinking" in capabilities,
        "image_inputs": "vision" in capabilities,
    }


def with_timeout(chat: BaseChatModel, seconds: float) -> BaseChatModel:
    """Return a model whose client has a time-out. ChatOllama takes none with a call."""
    fields = dict(chat)
    client = fields["client_kwargs"] or {}
    if "timeout" in client:
        return chat

    changes = {"client_kwargs": client | {"timeout": seconds}, "validate_model_on_init": False}
    return type(chat)(**fields | changes)


def _show(chat: Any) -> Mapping[str, Any]:
    try:
        return dict(chat._client.show(chat.model))
    except Exception:
        # A proxy may lack this route. Any other fault is the chat call's to retry and report.
        return {}

"""Finds the window of a model on Ollama, which cuts a longer request without an error."""

import os
import re
from typing import Any

from langchain_core.language_models import BaseChatModel

from loadplan.models.wire import Json

_DEFAULT_WINDOW = 16_384
"""Ollama allocates memory for the whole window, so a model's full size is rarely affordable."""


def ask_ollama(chat: Any) -> Json:
    """Return the server's description of a model, or nothing if it gives none."""
    try:
        return dict(chat._client.show(chat.model))
    except Exception:
        # A proxy may lack this route. Any other fault is the chat call's to retry and report.
        return {}


def ask_ollama_as_openai(chat: Any, timeout: float) -> Json:
    """Load a model and return the server's description of it, or nothing if it gives none.

    Ollama's OpenAI-compatible address cannot set the window, and only a loaded model states it.
    """
    name = chat.model_name
    try:
        client = chat.root_client.with_options(max_retries=0, timeout=timeout)
        api = client.base_url.join("../api")
        client.post(f"{api}/generate", cast_to=object, body={"model": name, "stream": False})
        loaded = client.get(f"{api}/ps", cast_to=object)["models"]
        return next(dict(each) for each in loaded if each["name"] in (name, f"{name}:latest"))
    except Exception:
        return {}


def ollama_profile(shown: Json, wanted: int | None) -> Json:
    """Return the profile for a description. `wanted` is the window that the user set, if any."""
    sizes = shown.get("modelinfo") or {}
    trained = sizes.get(f"{sizes.get('general.architecture')}.context_length")

    in_modelfile = re.search(r"^num_ctx\s+(\d+)", shown.get("parameters") or "", re.MULTILINE)
    in_environment = re.fullmatch(r"([1-9]\d*)", os.environ.get("OLLAMA_CONTEXT_LENGTH", ""))
    configured = in_modelfile or in_environment
    window = wanted or (int(configured[1]) if configured else _DEFAULT_WINDOW)

    profile = {"max_input_tokens": min(window, trained or window)}
    if parameters := sizes.get("general.parameter_count"):
        profile["parameters"] = parameters
    if capabilities := shown.get("capabilities"):
        profile["reasoning_output"] = "thinking" in capabilities
        profile["image_inputs"] = "vision" in capabilities
    return profile


def with_timeout(chat: BaseChatModel, seconds: float) -> BaseChatModel:
    """Return a model whose client has a time-out. ChatOllama takes none with a call."""
    fields = dict(chat)
    client = fields["client_kwargs"] or {}
    if "timeout" in client:
        return chat

    changes = {"client_kwargs": client | {"timeout": seconds}, "validate_model_on_init": False}
    return type(chat)(**fields | changes)

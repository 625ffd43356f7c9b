"""What differs between the providers and their LangChain classes."""

import os
import re
import sys
from functools import lru_cache
from typing import Any, Literal
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel

from loadplan.core.values import Json

Provider = Literal["openai", "anthropic", "gemini", "bedrock", "ollama", "mistral", "hf", "other"]

# By name, so that no provider's package has to be installed or imported.
_CLASSES: dict[str, Provider] = {
    "BaseChatOpenAI": "openai",
    "ChatAnthropic": "anthropic",
    "ChatGoogleGenerativeAI": "gemini",
    "ChatBedrockConverse": "bedrock",
    "ChatBedrock": "bedrock",
    "ChatOllama": "ollama",
    "ChatMistralAI": "mistral",
    "MistralChat": "mistral",
    "LocalChat": "hf",
}
_TIMEOUT_FIELDS = {
    "openai": "request_timeout",
    "anthropic": "default_request_timeout",
    "gemini": "timeout",
}
_OLLAMA_PORT = 11434
_TOOLS_NEED_RESPONSES = re.compile(r"gpt-(5\.([6-9]|\d\d)|[6-9])")
_DOWNLOAD_IMAGES = ("langchain_google", "langchain_litellm")
"""Packages that fetch an image's address in the app's own process, whatever their profile says."""

# Bedrock rejects a cache point for any other model.
_CACHES_ON_BEDROCK = re.compile(
    r"amazon\.nova|anthropic\.claude-(?!v2|instant|3-(haiku|sonnet|opus|5-sonnet))"
)

_OLLAMA_WINDOW = 16_384
"""Ollama allocates memory for the whole window, so a model's full size is rarely affordable."""


def provider_of(chat: BaseChatModel) -> Provider:
    kind: type = type(chat)
    return _provider_of_class(kind)


@lru_cache
def _provider_of_class(chat_class: type) -> Provider:
    names = (kind.__name__ for kind in chat_class.__mro__)
    return next((_CLASSES[name] for name in names if name in _CLASSES), "other")


def default_settings(provider_name: str, timeout: float) -> dict[str, Any]:
    """Return the arguments for a model that is named by a string. The adapter does the retrying."""
    match provider_name:
        case "openai" | "azure_openai":
            # LangChain asks for a stream's usage on OpenAI's own host only.
            return {"max_retries": 0, "stream_usage": True}
        case "anthropic":
            return {"max_retries": 0}
        case "google_genai":
            return {"max_retries": 1}  # It counts attempts, and 0 means its default.
        case "bedrock" | "bedrock_converse":
            return {"max_retries": 0, "timeout": max(round(timeout), 1)}
    return {}


def sdk_retries(chat: BaseChatModel) -> bool:
    """Say whether the model's own client repeats a request that was turned away."""
    provider = provider_of(chat)
    if provider == "mistral":  # Its setting covers no HTTP status.
        return False
    return bool(getattr(chat, "max_retries", 0) != (1 if provider == "gemini" else 0))


def takes_timeout(chat: BaseChatModel) -> bool:
    """Say whether the model has no time-out of its own, and takes one with each call."""
    field = _TIMEOUT_FIELDS.get(provider_of(chat))
    return field is not None and getattr(chat, field, None) is None


def takes_cache_control(chat: BaseChatModel) -> bool:
    """Say whether the provider caches a prefix only when it is asked to."""
    if provider_of(chat) == "bedrock":
        model = getattr(chat, "base_model_id", None) or getattr(chat, "model_id", "")
        return bool(_CACHES_ON_BEDROCK.search(str(model)))
    return provider_of(chat) == "anthropic"


def takes_tools_with_a_schema(chat: BaseChatModel, name: str) -> bool:
    """Say whether a request may hold both tools and the provider's own structured output."""
    provider = provider_of(chat)
    return "gemini-3" in name if provider == "gemini" else provider != "mistral"


def is_deepseek(chat: BaseChatModel) -> bool:
    return any(kind.__name__ == "ChatDeepSeek" for kind in type(chat).__mro__)


def takes_a_forced_call(chat: Any) -> bool:
    """Say whether a request may oblige the model to call one of its tools."""
    # DeepSeek thinks by default, and then refuses a forced call.
    if (chat.profile or {}).get("tool_choice") is False or is_deepseek(chat):
        return False
    if provider_of(chat) == "anthropic":
        # LangChain's own list names more models than their profiles do.
        module = sys.modules.get("langchain_anthropic.chat_models")
        supports = getattr(module, "_supports_forced_tool_choice", None)
        return supports is None or bool(supports(chat.model))
    return "any" in getattr(chat, "supports_tool_choice_values", ("any",))


def fetches_images(chat: BaseChatModel) -> bool:
    """Say whether the provider itself fetches an image that is given by its address."""
    listed = (chat.profile or {}).get("image_url_inputs")
    match provider_of(chat):
        case "openai" | "anthropic" | "mistral":
            return listed is not False
        case "other":
            modules = (kind.__module__ for kind in type(chat).__mro__)
            return bool(listed) and not any(name.startswith(_DOWNLOAD_IMAGES) for name in modules)
    return False


def always_says_why_it_ended(chat: BaseChatModel) -> bool:
    """Say whether a reply with no finish reason must have broken off. Some servers send none."""
    if chat.require_finish_signal is False or type(chat).__name__ == "ChatBedrock":
        return False
    return provider_of(chat) in ("ollama", "gemini", "bedrock")


def is_openai_hosted(chat: BaseChatModel) -> bool:
    return (urlsplit(_openai_url(chat)).hostname or "").endswith("api.openai.com")


def should_use_responses(chat: Any) -> bool:
    """Say whether a named model is called through the Responses API, unless the user says not.

    On Chat Completions, current models cannot both reason and call tools. Azure lacks Responses in
    some regions and versions, so there it is used only for those models.
    """
    if provider_of(chat) != "openai":
        return False

    host = urlsplit(_openai_url(chat)).hostname or ""
    if hasattr(chat, "azure_endpoint") or host.endswith(".azure.com"):
        names = f"{chat.model_name} {getattr(chat, 'deployment_name', '')}"
        return bool(_TOOLS_NEED_RESPONSES.search(names))
    return is_openai_hosted(chat)


def is_ollama_as_openai(chat: BaseChatModel) -> bool:
    url = urlsplit(_openai_url(chat))
    return url.port == _OLLAMA_PORT or "ollama" in (url.hostname or "")


def may_truncate(chat: BaseChatModel) -> bool:
    """Say whether the server may be one that drops part of a long request without an error."""
    provider = provider_of(chat)
    return provider == "ollama" or (provider == "openai" and not is_openai_hosted(chat))


def _openai_url(chat: BaseChatModel) -> str:
    client = getattr(chat, "root_async_client", None) if provider_of(chat) == "openai" else None
    return str(getattr(client, "base_url", ""))


def ask_ollama(chat: Any) -> Json:
    """Return Ollama's description of a model, or nothing if it gives none.

    The window must be known, since Ollama cuts a longer request without an error.
    """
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
    window = wanted or (int(configured[1]) if configured else _OLLAMA_WINDOW)

    profile = {"max_input_tokens": min(window, trained or window)}
    if parameters := sizes.get("general.parameter_count"):
        profile["parameters"] = parameters
    if capabilities := shown.get("capabilities"):
        profile["reasoning_output"] = "thinking" in capabilities
        profile["image_inputs"] = "vision" in capabilities
    return profile


def ollama_with_timeout(chat: BaseChatModel, seconds: float) -> BaseChatModel:
    """Return a model whose client has a time-out. ChatOllama takes none with a call."""
    fields = dict(chat)
    client = fields["client_kwargs"] or {}
    if "timeout" in client:
        return chat

    changes = {"client_kwargs": client | {"timeout": seconds}, "validate_model_on_init": False}
    return type(chat)(**fields | changes)

"""Turn a model's name, or a LangChain chat model, into a `Model`."""

import os
from dataclasses import replace
from typing import Any

from langchain_core.language_models import BaseChatModel

from loadplan.core.errors import ModelSetupError, did_you_mean
from loadplan.core.packet import Counter, Model
from loadplan.models.chat import ChatAdapter
from loadplan.models.counters import ESTIMATE, OpenAICounter, TemplateCounter, choose_counter
from loadplan.policies.model import ModelPolicy

DEFAULT_CHAT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"

_TIMEOUT_SECONDS = 120


def choose_model(
    model: str | BaseChatModel | None,
    tokenizer: str | None = None,
    policy: ModelPolicy | None = None,
) -> Model:
    """Return the model, loading no weights and calling no server. None means $LOADPLAN_MODEL."""
    chosen = _choose(model, tokenizer)
    if policy and isinstance(chosen, ChatAdapter):
        return replace(chosen, window=policy.window)
    return chosen


def _choose(model: str | BaseChatModel | None, tokenizer: str | None) -> Model:
    counter = choose_counter(tokenizer) if tokenizer else None

    if isinstance(model, BaseChatModel):
        return ChatAdapter(_name_of(model), model, counter or _default_counter(model))
    if not isinstance(model, str | None):
        raise ModelSetupError(
            f"A model is a name or a BaseChatModel, not a {type(model).__name__}. "
            "Pass the chat model itself, and its tools to the agent."
        )

    spec = (model or os.environ.get("LOADPLAN_MODEL") or "reader").strip()
    family, colon, name = spec.partition(":")

    if spec == "reader":
        from loadplan.models.reader import Reader

        return Reader(counter or ESTIMATE)

    if family == "hf" and colon:
        from loadplan.models.local import LocalChat, window_of

        name = name or DEFAULT_CHAT_MODEL
        counter = counter or TemplateCounter(name, own_tools=False)
        return ChatAdapter(f"hf:{name}", LocalChat(model=name), counter, lambda: window_of(name))

    if family == "mistral":
        from loadplan.models.mistral import MistralChat

        return ChatAdapter(spec, MistralChat.from_env(name, _TIMEOUT_SECONDS), counter or ESTIMATE)

    chat = _from_langchain(spec)
    return ChatAdapter(spec, chat, counter or _default_counter(chat))


def _from_langchain(spec: str) -> BaseChatModel:
    from langchain.chat_models import init_chat_model

    settings: dict[str, Any] = {}
    if spec.startswith(("openai:", "azure_openai:")):
        # The adapter retries, so the SDK must not multiply its attempts.
        settings = {"max_retries": 0, "timeout": _TIMEOUT_SECONDS}
        # LangChain turns these on for OpenAI's own host only.
        settings |= {"stream_usage": True, "require_finish_signal": True}

    try:
        chat: BaseChatModel = init_chat_model(spec, **settings)
    except Exception as error:
        if "infer model provider" in str(error) or "Unsupported provider" in str(error):
            raise ModelSetupError(
                f'Unknown model "{spec}". Use reader, hf:NAME, mistral:NAME, or PROVIDER:NAME '
                f"such as openai:gpt-4o or ollama:llama3.2.{did_you_mean(spec, ['reader', 'hf:'])}"
            ) from error
        cause = " ".join(str(error).split())
        raise ModelSetupError(f'Model "{spec}" cannot be set up: {cause}') from error
    return chat


def _name_of(chat: BaseChatModel) -> str:
    kind = type(chat).__name__
    name = getattr(chat, "model_name", None) or getattr(chat, "model", None)
    return f"{kind}:{name}" if isinstance(name, str) else kind


def _default_counter(chat: BaseChatModel) -> Counter:
    import tiktoken

    try:
        return OpenAICounter(tiktoken.encoding_name_for_model(str(getattr(chat, "model_name", ""))))
    except KeyError:
        return ESTIMATE

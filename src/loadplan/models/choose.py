"""Turns a provider's model name, or a LangChain chat model, into a `Model`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any, TypeAlias

from cachetools import LRUCache
from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import Runnable
from langchain_core.runnables.config import ensure_config

from loadplan.core.errors import LoadplanError, ModelSetupError, did_you_mean
from loadplan.core.packet import Counter, Limits, Model, Packet, Reply
from loadplan.core.record import digest
from loadplan.models.chat import ChatAdapter
from loadplan.models.counters import ESTIMATE, OpenAICounter
from loadplan.models.endpoint import Endpoint, choices, unwrap
from loadplan.models.ollama import with_timeout
from loadplan.models.providers import default_settings, provider_of, should_use_responses
from loadplan.models.wire import Json
from loadplan.policies.model import ModelPolicy

ModelSource: TypeAlias = str | Runnable[Any, Any] | None

_MOST_CONFIGURATIONS = 32


def chat_model(
    model: str | Runnable[Any, Any],
    counter: Counter | None,
    policy: ModelPolicy,
    provider_tools: Sequence[Json],
) -> Model:
    """Return the chat model, without calling its server."""
    setup = _Setup(counter, policy, tuple(provider_tools))
    if isinstance(model, str):
        return _named(model, setup)
    if choices(model, {}):
        return ConfigurableModel(model, setup)
    return setup.adapter(unwrap(model, {}))


@dataclass(frozen=True)
class _Setup:
    counter: Counter | None
    policy: ModelPolicy
    provider_tools: tuple[Json, ...]

    def adapter(self, endpoints: Sequence[Endpoint]) -> ChatAdapter:
        counter = self.counter or _default_counter(endpoints[0].chat)
        return ChatAdapter([self._endpoint(each) for each in endpoints], counter)

    def _endpoint(self, endpoint: Endpoint) -> Endpoint:
        chat = endpoint.chat
        if provider_of(chat) == "ollama":
            chat = with_timeout(chat, self.policy.timeout_seconds)
        tools = (*endpoint.provider_tools, *self.provider_tools)
        return replace(endpoint, chat=chat, policy=self.policy, provider_tools=tools)


@dataclass(frozen=True, eq=False)
class ConfigurableModel:
    """A model that each run's `configurable` chooses or adjusts."""

    runnable: Runnable[Any, Any]
    setup: _Setup
    name: str = "a configurable model"
    takes_tools: bool = True
    is_generative: bool = True
    _adapters: LRUCache[str, ChatAdapter] = field(
        default_factory=lambda: LRUCache(_MOST_CONFIGURATIONS)
    )
    _lock: Lock = field(default_factory=Lock)

    def current(self) -> ChatAdapter:
        """Return the model of the run that is in progress."""
        config = ensure_config()
        key = digest(repr(choices(self.runnable, config)))
        with self._lock:
            if key not in self._adapters:
                try:
                    self._adapters[key] = self.setup.adapter(unwrap(self.runnable, config))
                except Exception as error:
                    raise cannot_set_up("The model that `configurable` chooses", error) from error
            return self._adapters[key]

    @property
    def counter(self) -> Counter:
        return self.setup.counter or ESTIMATE

    @property
    def inputs(self) -> Mapping[str, bool]:
        return self.current().inputs

    @property
    def limits(self) -> Limits:
        return self.current().limits

    async def complete(self, packet: Packet) -> Reply:
        return await self.current().complete(packet)


def _named(spec: str, setup: _Setup) -> Model:
    family, _, name = spec.partition(":")
    settings: Json = setup.policy.settings

    chat: BaseChatModel
    try:
        if family == "mistral":
            from loadplan.models.mistral import MistralChat

            chat = MistralChat.from_env(name, setup.policy.timeout_seconds, settings)
        else:
            chat = _from_langchain(spec, setup.policy)
    except LoadplanError:
        raise
    except Exception as error:
        if "infer model provider" in str(error) or "Unsupported provider" in str(error):
            raise ModelSetupError(
                f'Unknown model "{spec}". Use reader, hf:NAME, mistral:NAME, or PROVIDER:NAME '
                f"such as openai:gpt-4o or ollama:llama3.2.{did_you_mean(spec, ['reader', 'hf:'])}"
            ) from error
        raise cannot_set_up(f'Model "{spec}"', error) from error

    check_settings(spec, chat, settings)
    return setup.adapter([Endpoint(spec, chat)])


def _from_langchain(spec: str, policy: ModelPolicy) -> BaseChatModel:
    from langchain.chat_models import init_chat_model

    settings: Json = default_settings(spec.partition(":")[0], policy.timeout_seconds)
    settings |= policy.settings
    chat: BaseChatModel = init_chat_model(spec, **settings)
    if not should_use_responses(chat) or "use_responses_api" in settings:
        return chat

    # Nothing is stored where erasure could not reach it, so reasoning must come back encrypted.
    responses: Json = {"use_responses_api": True, "store": False}
    if (chat.profile or {}).get("reasoning_output"):
        responses["include"] = ["reasoning.encrypted_content"]
    return chat.model_copy(update={k: v for k, v in responses.items() if k not in settings})


def check_settings(spec: str, chat: BaseChatModel, settings: Json) -> None:
    """Refuse a setting that the model would ignore. One with `model_kwargs` passes it on."""
    fields = type(chat).model_fields
    known = {*fields, *(each.alias for each in fields.values() if each.alias), "model_provider"}
    if known & {"model_kwargs", "additional_model_request_fields"}:
        return
    if unknown := sorted(settings.keys() - known):
        raise ModelSetupError(
            f'{spec} has no setting "{unknown[0]}". Remove it from [model.settings].'
            f"{did_you_mean(unknown[0], known)}"
        )


def cannot_set_up(what: str, error: Exception) -> ModelSetupError:
    # A validation error goes on to repeat its input, which may hold a key.
    cause = " ".join(str(error).partition("[type=")[0].split())
    return ModelSetupError(f"{what} cannot be set up: {cause}")


def _default_counter(chat: BaseChatModel) -> Counter:
    import tiktoken

    try:
        return OpenAICounter(tiktoken.encoding_name_for_model(str(getattr(chat, "model_name", ""))))
    except KeyError:
        return ESTIMATE

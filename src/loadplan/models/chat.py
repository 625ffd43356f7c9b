"""Turns a provider's model name, or a LangChain chat model, into a `Model`, and calls it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Lock
from typing import Any, TypeAlias

from cachetools import LRUCache
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import ensure_config, merge_configs
from langchain_core.utils.function_calling import convert_to_openai_tool

from loadplan.blocking import Wait, blocking_call, sleep
from loadplan.core.errors import LoadplanError, ModelSetupError, OutageError, did_you_mean
from loadplan.core.packet import Counter, Limits, Model, Packet, Reply
from loadplan.core.record import digest
from loadplan.core.values import Json
from loadplan.models.counters import ESTIMATE, OpenAICounter
from loadplan.models.endpoint import Endpoint, choices, common_limits, unwrap
from loadplan.models.failures import Attempts, refusal_in
from loadplan.models.providers import (
    default_settings,
    ollama_with_timeout,
    provider_of,
    should_use_responses,
)
from loadplan.models.reply import StreamedCalls, continued, is_paused, read_reply
from loadplan.models.request import ChatCall, build_call, takes_tools
from loadplan.policies.model import ModelPolicy

ModelSource: TypeAlias = str | Runnable[Any, Any] | None

_MOST_CONFIGURATIONS = 32

Send = Callable[[ChatCall, StreamedCalls], Awaitable[AIMessage]]

_MOST_PAUSES = 10


class ToolChat(BaseChatModel):
    """A chat model of ours. Its tools reach `_generate` and `_stream` in OpenAI's shape."""

    model: str
    max_tokens: int | None = None

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Runnable[Any, AIMessage]:
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools], **kwargs)


def invoke(call: ChatCall, stream: StreamedCalls) -> Wait[AIMessage]:
    config = merge_configs(ensure_config(), call.config, RunnableConfig(callbacks=[stream]))
    blocking = partial(call.runnable.invoke, call.messages, config)

    # LangChain would run a model with no async form on the loop's pool, a few calls at a time.
    kind = type(call.chat)
    if (kind._agenerate, kind._astream) == (BaseChatModel._agenerate, BaseChatModel._astream):
        return blocking_call(blocking)
    return Wait(blocking, partial(call.runnable.ainvoke, call.messages, config))


@dataclass(frozen=True, eq=False)
class ChatAdapter:
    endpoints: Sequence[Endpoint]
    """The model, and then its fallbacks."""
    counter: Counter
    is_generative: bool = True

    @property
    def name(self) -> str:
        return self.endpoints[0].name

    @property
    def takes_tools(self) -> bool:
        return all(takes_tools(endpoint.chat) for endpoint in self.endpoints)

    @property
    def inputs(self) -> Mapping[str, bool]:
        said = {
            kind: {endpoint.profile.get(f"{kind}_inputs") for endpoint in self.endpoints}
            for kind in ("image", "image_url", "pdf", "large_pdf")
        }
        return {kind: all(each) for kind, each in said.items() if False in each or all(each)}

    @property
    def limits(self) -> Limits:
        return common_limits([endpoint.limits for endpoint in self.endpoints])

    def bind(self, kwargs: Json) -> "ChatAdapter":
        bound = [replace(each, kwargs=each.kwargs | kwargs) for each in self.endpoints]
        return replace(self, endpoints=bound)

    async def complete(self, packet: Packet, send: Send = invoke) -> Reply:
        attempts = Attempts(self.endpoints)
        paused: dict[Endpoint, AIMessage] = {}
        pauses = 0

        while pauses <= _MOST_PAUSES:
            endpoint, stream = attempts.endpoint, StreamedCalls()
            try:
                call = build_call(endpoint, packet)
                if begun := paused.get(endpoint):
                    call = replace(call, messages=[*call.messages, begun])

                message = await send(call, stream)
                message = continued(begun, message) if begun else message
                if is_paused(message):
                    paused[endpoint], pauses = message, pauses + 1
                    continue
                reply = read_reply(endpoint, packet, message, stream.calls)
                reply = reply.replace(read_outside=_may_have_read_outside(endpoint, message))
            except Exception as error:
                if not (refusal := refusal_in(error)):
                    await sleep(attempts.after(error, stream.began))
                    continue
                reply = refusal
            finally:
                endpoint.server.forget_failed_look_up()
            return reply if endpoint is self.endpoints[0] else reply.replace(model=endpoint.name)

        raise OutageError(
            f"{attempts.endpoint.name} paused {pauses} times amid its own tools. "
            "Limit their uses, or resume the thread to try again."
        )


def _may_have_read_outside(endpoint: Endpoint, message: AIMessage) -> bool:
    """Say whether the provider's tools were on offer, or the message shows that one ran."""
    return bool(endpoint.provider_tools) or any(
        block["type"].startswith("server_tool") or block.get("annotations")
        for block in message.content_blocks
    )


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
            chat = ollama_with_timeout(chat, self.policy.timeout_seconds)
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

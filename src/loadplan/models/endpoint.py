"""One chat model, taken out of LangChain's wrappers, with its window and its room for a reply."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import Runnable, RunnableConfig, RunnableWithFallbacks
from langchain_core.runnables.base import RunnableBindingBase
from langchain_core.runnables.config import merge_configs
from langchain_core.runnables.configurable import DynamicRunnable
from langchain_core.runnables.retry import RunnableRetry

from loadplan.core.errors import ModelSetupError
from loadplan.core.packet import Limits
from loadplan.core.values import Json
from loadplan.models.providers import (
    Provider,
    ask_ollama,
    ask_ollama_as_openai,
    fetches_images,
    is_ollama_as_openai,
    ollama_profile,
    provider_of,
)
from loadplan.policies.model import ModelPolicy

NESTED_SETTINGS = ("model_kwargs", "extra_body", "options")
"""Settings that hold further settings."""

_FUNCTION_KEYS = {"function", "input_schema", "parameters", "toolSpec", "function_declarations"}

OUTPUT_SETTINGS = (
    *("max_tokens", "max_completion_tokens", "max_output_tokens"),
    *("max_new_tokens", "num_predict"),
)
"""Each provider has its own name for the limit on a reply."""

_LONGEST_REPLY = 32_000
_LONGEST_UNLISTED_REPLY = 8_192
"""For a model whose own maximum is not known, and which may refuse more."""
_ANSWER_AFTER_THINKING = 4_096


@dataclass
class ServerFacts:
    """What a model's server has said of it. All runs of an agent share this."""

    described: Json | None = None
    """Ollama's description of the model. None until it is asked, and empty if it gave none."""
    window: int | None = None
    """The window that the latest overflow stated."""

    def forget_failed_look_up(self) -> None:
        self.described = self.described or None


@dataclass(frozen=True, eq=False)
class Endpoint:
    """One chat model that may answer, with all that was bound to it."""

    name: str
    chat: BaseChatModel
    policy: ModelPolicy = field(default_factory=ModelPolicy)
    kwargs: Json = field(default_factory=dict)
    config: RunnableConfig = field(default_factory=RunnableConfig)
    provider_tools: tuple[Json, ...] = ()
    """Tools that the provider runs itself, such as its web search."""
    attempts: int | None = None
    retries_on: Callable[[BaseException], bool] = lambda _: True
    """From `with_retry`."""
    falls_back_on: tuple[type[BaseException], ...] = ()
    server: ServerFacts = field(default_factory=ServerFacts)

    @cached_property
    def settings(self) -> Json:
        """The model's settings, wherever the user put them."""
        settings: Json = {}
        for given in (dict(self.chat), self.kwargs):
            settings |= given
            for name in NESTED_SETTINGS:
                settings |= given.get(name) or {}
        return settings

    @property
    def profile(self) -> Json:
        """LangChain's profile of the model, with the window that the user set or the server gave.

        The first use may load a configuration file or ask an Ollama server.
        """
        profile: Json = dict(self.chat.profile or {})
        profile["image_url_inputs"] = fetches_images(self.chat)
        profile["large_pdf_inputs"] = provider_of(self.chat) != "bedrock"
        listed = profile.get("max_input_tokens")

        if provider_of(self.chat) == "ollama":
            wanted = self.settings.get("num_ctx") or self.policy.window or listed
            found = ollama_profile(self._described(partial(ask_ollama, self.chat)), wanted)
            return found | profile | {"max_input_tokens": found["max_input_tokens"]}

        known = [window for window in (self.server.window, listed) if window]
        window = self.policy.window or min(known, default=None) or self._own_window()
        return profile | {"max_input_tokens": window}

    @property
    def limits(self) -> Limits:
        limits = limits_of(provider_of(self.chat), self.settings, self.profile)
        return limits.replace(parameters=self.profile.get("parameters"))

    def _own_window(self) -> int | None:
        if is_ollama_as_openai(self.chat):
            ask = partial(ask_ollama_as_openai, self.chat, self.policy.timeout_seconds)
            return self._described(ask).get("context_length")
        find_window = getattr(self.chat, "find_window", None)
        return find_window() if find_window else None

    def _described(self, ask: Callable[[], Json]) -> Json:
        described = self.server.described
        if described is None:
            described = self.server.described = ask()
        return described


def unwrap(model: object, config: RunnableConfig) -> list[Endpoint]:
    """Return the chat models behind a runnable, in the order in which they are tried."""
    match model:
        case BaseChatModel():
            return [Endpoint(_name_of(model), model)]

        case RunnableWithFallbacks():
            *earlier, last = [each for one in model.runnables for each in unwrap(one, config)]
            handled = model.exceptions_to_handle
            return [*(replace(e, falls_back_on=e.falls_back_on + handled) for e in earlier), last]

        case RunnableBindingBase():
            inner = unwrap(model.bound, merge_configs(model.config, config))
            return [_bound(endpoint, model) for endpoint in inner]

        case DynamicRunnable():
            return unwrap(*model.prepare(config))

    if (configurable := _from_init_chat_model(model)) is not None:
        return unwrap(configurable._model(config), config)
    raise ModelSetupError(
        f"A model is a name or a chat model, not a {type(model).__name__}. A chat model may be "
        "wrapped by bind, with_config, with_retry and with_fallbacks, or be configurable."
    )


def choices(model: object, config: RunnableConfig) -> list[Json]:
    """Return what a run's configuration chooses for each configurable part of a model."""
    match model:
        case RunnableWithFallbacks():
            return [choice for one in model.runnables for choice in choices(one, config)]
        case RunnableBindingBase():
            return choices(model.bound, config)
        case DynamicRunnable():
            given = config.get("configurable", {})
            return [{spec.id: given.get(spec.id) for spec in model.config_specs}]

    configurable = _from_init_chat_model(model)
    return [] if configurable is None else [configurable._model_params(config)]


def is_function(tool: object) -> bool:
    """Tell a tool that the application runs from one that the provider runs."""
    return not isinstance(tool, dict) or any(tool.get(key) for key in _FUNCTION_KEYS)


def _bound(endpoint: Endpoint, binding: RunnableBindingBase[Any, Any]) -> Endpoint:
    # The agent's own tools take the place of bound functions, as they do in create_agent.
    kwargs = dict(binding.kwargs)
    tools = [tool for tool in kwargs.pop("tools", None) or () if not is_function(tool)]

    config = merge_configs(endpoint.config, binding.config)
    endpoint = replace(
        endpoint,
        kwargs=endpoint.kwargs | kwargs,
        config=merge_configs(config, *(make(config) for make in binding.config_factories)),
        provider_tools=(*endpoint.provider_tools, *tools),
    )
    if not isinstance(binding, RunnableRetry):
        return endpoint

    kinds = binding.retry_exception_types
    retries_on = kinds if callable(kinds) else lambda error: isinstance(error, kinds)
    return replace(endpoint, attempts=binding.max_attempt_number, retries_on=retries_on)


def _from_init_chat_model(model: object) -> Any:
    """Return the model if it is `init_chat_model`'s configurable one, whose class is private."""
    is_it = isinstance(model, Runnable) and type(model).__name__ == "_ConfigurableModel"
    return model if is_it else None


def _name_of(chat: BaseChatModel) -> str:
    kind = type(chat).__name__
    names = (getattr(chat, field, None) for field in ("model_name", "model", "model_id"))
    return next((f"{kind}:{name}" for name in names if isinstance(name, str)), kind)


def limits_of(
    provider: Provider, settings: Mapping[str, Any], profile: Mapping[str, Any]
) -> Limits:
    """Return the model's window, if it is known, and the room to keep for its reply."""
    window = profile.get("max_input_tokens") or None
    most = profile.get("max_output_tokens")

    for name in OUTPUT_SETTINGS:
        own = settings.get(name)
        if not isinstance(own, int) or own <= 0:
            continue
        # ChatAnthropic fills in the model's maximum itself, which can be most of the window.
        is_filled_in = provider == "anthropic" and own == most and window and own > window // 3
        if not is_filled_in:
            return Limits(window=window, output=own, output_setting=name)

    output = _LONGEST_REPLY if most or profile.get("reasoning_output") else _LONGEST_UNLISTED_REPLY
    if window:
        output = min(output, window // 4)
    if thinking := thinking_budget(settings):
        output = max(output, thinking + _ANSWER_AFTER_THINKING)
    return Limits(window=window, output=min(output, most or output))


def thinking_budget(settings: Mapping[str, Any]) -> int:
    """Return the fixed budget for thinking, which counts against the limit on a reply."""
    on_bedrock = (settings.get("additional_model_request_fields") or {}).get("thinking")
    thinking = settings.get("thinking") or on_bedrock
    budget = thinking.get("budget_tokens") if isinstance(thinking, dict) else None
    return max(budget or settings.get("thinking_budget") or 0, 0)


def common_limits(each: Sequence[Limits]) -> Limits:
    """Return limits under which a request fits any of several models."""
    windows = [limits.window for limits in each if limits.window]
    longest = max(each, key=lambda limits: limits.output or 0)
    return longest.replace(window=min(windows, default=None), parameters=each[0].parameters)

"""Builds the LangChain call that sends a packet to one model."""

from dataclasses import dataclass, field
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, SystemMessage
from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import merge_configs
from langchain_core.tools import BaseTool, StructuredTool

from loadplan.core.errors import ModelSetupError, RejectedError
from loadplan.core.packet import OutputRequest, Packet
from loadplan.core.values import Json
from loadplan.models import providers
from loadplan.models.endpoint import NESTED_SETTINGS, OUTPUT_SETTINGS, Endpoint, thinking_budget
from loadplan.models.wire import (
    BEDROCK_LARGEST_PDF,
    BEDROCK_MOST_PDFS,
    PDF_URL,
    is_address,
    sending_reasoning,
    sent_name,
    with_reasoning,
)

_DRAFT = RunnableConfig(tags=["draft"], metadata={"draft": True})
"""Streamed tokens have not been through the answer's checks."""
_NOT_STREAMED = RunnableConfig(tags=["nostream"])

_CACHE = {"type": "ephemeral"}
_NEED_TOOLS = ("tool_choice", "parallel_tool_calls")


@dataclass(frozen=True)
class ChatCall:
    chat: BaseChatModel
    messages: list[BaseMessage]
    tools: list[Json | BaseTool]
    kwargs: Json
    config: RunnableConfig
    tool_options: Json = field(default_factory=dict)
    """Arguments of `bind_tools`, which puts them into the provider's own form."""
    is_step: bool = True

    @property
    def runnable(self) -> Runnable[Any, AIMessage]:
        binds = self.tools or self.tool_options
        bound = self.chat.bind_tools(self.tools, **self.tool_options) if binds else self.chat
        return bound.bind(**self.kwargs) if self.kwargs else bound


def build_call(endpoint: Endpoint, packet: Packet) -> ChatCall:
    _check_media(endpoint, packet.prompt.media)

    chat, kwargs = sending_reasoning(endpoint.chat), endpoint.kwargs
    for name, value in _settings(endpoint, packet).items():
        chat, kwargs = _with_setting(chat, kwargs, name, value)

    own = list(packet.prompt.tools) if takes_tools(chat) else []
    own, tool_options = _with_output(endpoint, packet.output, own)
    tools = [_as_sent(tool, endpoint, packet) for tool in own]
    if packet.is_step and takes_tools(chat):
        tools += endpoint.provider_tools
    if not tools:
        kwargs = {name: value for name, value in kwargs.items() if name not in _NEED_TOOLS}
    if providers.takes_timeout(chat):
        kwargs = {"timeout": endpoint.policy.timeout_seconds} | kwargs

    messages = with_reasoning(endpoint, packet.prompt)
    if endpoint.policy.cache and providers.takes_cache_control(chat):
        marker = endpoint.settings.get("cache_control") or _CACHE
        kwargs = kwargs | {"cache_control": marker}
        # A new turn changes the messages. This marker keeps the tools and instructions cached.
        if providers.provider_of(chat) == "anthropic" and isinstance(messages[0], SystemMessage):
            messages[0] = cached_system_message(messages[0], packet.cache_marker or marker)

    config = merge_configs(endpoint.config, _DRAFT, None if packet.streams else _NOT_STREAMED)
    return ChatCall(chat, messages, tools, kwargs, config, tool_options, packet.is_step)


def takes_tools(chat: BaseChatModel) -> bool:
    return type(chat).bind_tools is not BaseChatModel.bind_tools


def cached_system_message(message: BaseMessage, marker: Json) -> SystemMessage:
    return SystemMessage([{"type": "text", "text": message.text, "cache_control": marker}])


def _check_media(endpoint: Endpoint, media: list[str]) -> None:
    """Refuse media that this model cannot be sent, such as a thread took in under another model."""
    addresses = list(filter(is_address, media))
    if addresses and not endpoint.profile["image_url_inputs"]:
        message = f"{endpoint.name} fetches no image by its address. Send the image as base64."
        raise RejectedError(message, media=addresses)

    if providers.provider_of(endpoint.chat) != "bedrock":
        return
    pdfs = [url for url in media if url.startswith(PDF_URL)]
    large = [url for url in pdfs if len(url.removeprefix(PDF_URL)) * 3 // 4 > BEDROCK_LARGEST_PDF]
    if surplus := large or pdfs[:-BEDROCK_MOST_PDFS]:
        raise RejectedError(
            f"{endpoint.name} takes {BEDROCK_MOST_PDFS} PDFs at most, of up to "
            f"{BEDROCK_LARGEST_PDF:,} bytes each. Send the message again.",
            media=surplus,
        )


def _as_sent(tool: Json, endpoint: Endpoint, packet: Packet) -> Json | BaseTool:
    """Return a tool under the name that the provider takes, and with its `extras`."""
    function = tool.get("function", tool)
    name = sent_name(function["name"], providers.provider_of(endpoint.chat))
    if extras := packet.tool_extras.get(function["name"]):
        description, schema = function.get("description", ""), function.get("parameters", {})
        return StructuredTool(name=name, description=description, args_schema=schema, extras=extras)
    return tool if name == function["name"] else {**tool, "function": {**function, "name": name}}


def _with_output(
    endpoint: Endpoint, output: OutputRequest | None, tools: list[Json]
) -> tuple[list[Json], Json]:
    """Ask for a structured reply: the provider's own if it has that, or else a call to a tool."""
    schemas = [t for t in tools if output and t.get("function", {}).get("name") in output.names]
    if output is None or not schemas:
        return tools, {}

    others = [tool for tool in tools if tool not in schemas]
    provider = providers.provider_of(endpoint.chat)
    # DeepSeek's profile claims structured output, but its API takes no schema.
    takes_schema = endpoint.profile.get("structured_output") and not providers.is_deepseek(
        endpoint.chat
    )
    is_alone = not others and not endpoint.provider_tools
    is_native = takes_schema and (
        is_alone or providers.takes_tools_with_a_schema(endpoint.chat, endpoint.name)
    )
    if output.by == "tool" or (output.by == "auto" and not is_native):
        # Claude refuses a forced call while it thinks.
        thinks = thinking_budget(endpoint.settings)
        is_forced = not thinks and providers.takes_a_forced_call(endpoint.chat)
        return tools, {"tool_choice": "any"} if is_forced else {}

    function = schemas[0]["function"]
    schema = {
        "name": function["name"],
        "schema": {"title": function["name"]} | function["parameters"],
    }
    schema |= {"strict": True} if output.strict else {}
    options: Json = {"response_format": {"type": "json_schema", "json_schema": schema}}
    if provider == "openai" and not getattr(endpoint.chat, "use_responses_api", False):
        # Its SDK then takes only strict tools, and LangChain makes a bare function strict.
        return [tool.get("function", tool) for tool in others], options | {"strict": True}
    return others, options


def _settings(endpoint: Endpoint, packet: Packet) -> Json:
    """Return the settings that keep the reply, and Ollama's window, to what was planned."""
    chat, limits = endpoint.chat, endpoint.limits
    settings: Json = {}

    if limit := _output_limit(endpoint, packet):
        fields = (name for name in OUTPUT_SETTINGS if name in type(chat).model_fields)
        if name := limits.output_setting or next(fields, None):
            settings[name] = limit
        if providers.is_ollama_as_openai(chat):
            # It ignores max_completion_tokens, which is what ChatOpenAI sends.
            settings["extra_body"] = (endpoint.settings["extra_body"] or {}) | {"max_tokens": limit}

    if providers.provider_of(chat) == "ollama":
        settings["num_ctx"] = endpoint.settings.get("num_ctx") or limits.window
        # Such a model thinks by default, but ChatOllama drops the thinking unless it asked for it.
        is_unset = endpoint.settings.get("reasoning") is None and "think" not in endpoint.kwargs
        if is_unset and endpoint.profile.get("reasoning_output"):
            settings["reasoning"] = True
    return settings


def _output_limit(endpoint: Endpoint, packet: Packet) -> int | None:
    """Return the limit to send for the reply: only if the user set one or the provider needs one.

    Providers count a limit against their quotas, whatever the reply takes.
    """
    limits = endpoint.limits
    if not (packet.limits_output or limits.output_setting or _needs_output_limit(endpoint)):
        return None

    by_policy_alone = packet.limits_output and not limits.output_setting
    most = endpoint.profile.get("max_output_tokens") if by_policy_alone else limits.output
    limit = min(packet.max_output_tokens, most or packet.max_output_tokens)

    thinking = thinking_budget(endpoint.settings)
    if limit <= thinking and limit < (limits.output or 0):
        raise ModelSetupError(
            f"{endpoint.name} may think for {thinking} tokens, but budget.output_reserve leaves "
            f"{limit} for the whole reply. Raise it or remove it."
        )
    return limit


def _needs_output_limit(endpoint: Endpoint) -> bool:
    provider = providers.provider_of(endpoint.chat)
    if provider == "bedrock":
        # With no limit, Bedrock stops Claude at 4,096 tokens. One above its maximum is refused.
        is_listed_claude = "claude" in endpoint.name and "max_output_tokens" in endpoint.profile
        return is_listed_claude or bool(thinking_budget(endpoint.settings))

    # Anthropic requires one. A local model that loops would write on past the end of its window.
    return provider in ("anthropic", "ollama", "hf") or providers.is_ollama_as_openai(endpoint.chat)


def _with_setting(
    chat: BaseChatModel, kwargs: Json, name: str, value: Any
) -> tuple[BaseChatModel, Json]:
    """Set a value in the place from which the model will read it, leaving the user's objects be."""
    if name in kwargs:
        return chat, kwargs | {name: value}

    for outer in NESTED_SETTINGS:
        # Ollama's bound `options` replace all of the model's own.
        if outer in kwargs and (outer == "options" or name in kwargs[outer]):
            return chat, kwargs | {outer: kwargs[outer] | {name: value}}
        if name in (inner := getattr(chat, outer, None) or {}):
            return chat.model_copy(update={outer: inner | {name: value}}), kwargs
    return chat.model_copy(update={name: value}), kwargs

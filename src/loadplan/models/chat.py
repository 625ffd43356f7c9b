"""The one adapter from any LangChain chat model to the `Model` protocol."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import ensure_config, merge_configs
from langchain_core.utils.function_calling import convert_to_openai_tool

from loadplan.blocking import Wait, blocking_call, sleep
from loadplan.core.errors import OutageError
from loadplan.core.packet import Counter, Limits, Packet, Reply
from loadplan.models.endpoint import Endpoint
from loadplan.models.failures import Attempts, refusal_in
from loadplan.models.limits import common_limits
from loadplan.models.reply import StreamedCalls, continued, is_paused, read_reply
from loadplan.models.request import ChatCall, build_call, takes_tools
from loadplan.models.wire import Json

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

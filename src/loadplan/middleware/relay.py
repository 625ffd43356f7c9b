"""Passes the nodes' model and tool calls on to the handler of the hook that is running."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from langchain.agents.middleware import ModelRequest, ModelResponse, ToolCallRequest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, AnyMessage, SystemMessage, ToolMessage
from langchain_core.runnables.config import merge_configs
from langchain_core.tools import BaseTool
from langgraph.types import Command
from pydantic import ValidationError

from loadplan.blocking import Wait, run_async, run_sync
from loadplan.context.agent import SystemPrompt
from loadplan.context.app_access import current_access
from loadplan.core.packet import Counter, Limits, Packet, Reply
from loadplan.langgraph_internals import takes_whole_state
from loadplan.middleware.inner_graphs import refusing_inside
from loadplan.models.chat import ChatAdapter
from loadplan.models.reply import StreamedCalls
from loadplan.models.request import ChatCall, cached_system_message
from loadplan.tools.action import Action, SubagentTool
from loadplan.tools.arguments import for_tool_node

ToolReply = ToolMessage | Command[Any]
ModelHandler = Callable[[ModelRequest[Any]], ModelResponse[Any]]
ToolHandler = Callable[[ToolCallRequest], ToolReply]


@dataclass
class ModelRelay:
    request: ModelRequest[Any]
    handler: ModelHandler
    model: ChatAdapter
    replies: list[AIMessage] = field(default_factory=list)

    async def send(self, call: ChatCall, stream: StreamedCalls) -> AIMessage:
        # The handler takes no config, so what the call's config holds goes on the model.
        names = ("tags", "metadata", "callbacks")
        own: Any = {name: getattr(call.chat, name) for name in names}
        config = merge_configs(own, call.config, {"callbacks": [stream]})

        messages: list[Any] = list(call.messages)
        system = messages.pop(0) if isinstance(messages[0], SystemMessage) else None
        if system and (marker := SystemPrompt.of(self.request.system_message).cache_marker):
            system = cached_system_message(system, marker)

        settings = call.kwargs | call.tool_options
        if not call.tools:
            settings.pop("strict", None)  # It is about tools, and the handler binds none.
        providers_own = [
            tool for tool in self.request.tools if isinstance(tool, dict) and call.is_step
        ]
        packed = self.request.override(
            model=call.chat.model_copy(update={name: config.get(name) for name in names}),
            system_message=system,
            messages=messages,
            tools=[*call.tools, *providers_own],
            tool_choice=settings.pop("tool_choice", self.request.tool_choice),
            model_settings=settings,
            response_format=None,
        )

        handle: Any = partial(self.handler, packed)  # Under `ainvoke`, the handler is async.
        result = (await Wait(handle, handle)).result
        self.replies.append(next(each for each in result if isinstance(each, AIMessage)))
        return self.replies[-1]


@dataclass
class ToolRelay:
    request: ToolCallRequest
    handler: ToolHandler
    actions: Sequence[Action]
    reply: ToolReply | None = None

    @property
    def said(self) -> ToolMessage | None:
        """The tool's result, which a tool that updates the state puts inside its command."""
        if not isinstance(self.reply, Command):
            return self.reply
        update = self.reply.update if isinstance(self.reply.update, dict) else {}
        return answer_to(self.request.tool_call["id"] or "", update.get("messages", ()))

    def command(self, update: dict[str, Any]) -> Command[Any]:
        """Return the hook's update, inside the tool's own command if it gave one."""
        if not (isinstance(self.reply, Command) and update["messages"]):
            return Command(update=update)
        theirs = self.reply.update if isinstance(self.reply.update, dict) else {}
        own = {k: v for k, v in update.items() if k != "messages" and self.reply.graph is None}
        return replace(self.reply, update={**theirs, **own})


model_relay: ContextVar[ModelRelay] = ContextVar("model_relay")
tool_relay: ContextVar[ToolRelay] = ContextVar("tool_relay")


@dataclass(frozen=True)
class RelayedModel:
    name: str
    counter: Counter
    limits: Limits
    takes_tools: bool
    inputs: Mapping[str, bool]
    is_generative: bool = True

    async def complete(self, packet: Packet) -> Reply:
        relay = model_relay.get()
        reply = await relay.model.complete(packet, relay.send)
        has_own_tools = any(isinstance(tool, dict) for tool in relay.request.tools)
        return reply.replace(read_outside=reply.read_outside or has_own_tools)


class RelayedTool(BaseTool):
    """Looks like a tool, but has the agent's tool node run it, which injects state and store."""

    runs_once: bool = False
    """It is a declared write, which middleware that is listed later must not retry."""

    @classmethod
    def of(cls, tool: BaseTool, runs_once: bool) -> BaseTool:
        if isinstance(tool, SubagentTool):
            return tool
        return cls(
            name=tool.name,
            description=tool.description,
            args_schema=tool.tool_call_schema,
            return_direct=tool.return_direct,
            extras=tool.extras,
            runs_once=runs_once,
        )

    def invoke(self, input: Any, config: Any = None, **options: Any) -> Any:
        return run_sync(_relay_call(input["args"], self.runs_once))

    async def ainvoke(self, input: Any, config: Any = None, **options: Any) -> Any:
        return await run_async(_relay_call(input["args"], self.runs_once))

    def _run(self) -> None:
        raise NotImplementedError("`invoke` relays the call.")

    async def _arun(self) -> None:
        raise NotImplementedError("`ainvoke` relays the call.")


class _Once(BaseCallbackHandler):
    """Lets a tool start once. Each further attempt ends as the first did, without running."""

    raise_error = True
    run_inline = True

    def __init__(self) -> None:
        self.error: BaseException | None = None
        self._has_started = False

    def on_tool_start(self, *_: Any, **__: Any) -> None:
        if self._has_started:
            self.error = self.error or RuntimeError("Other middleware tried to run it again.")
            raise self.error
        self._has_started = True

    def on_tool_error(self, error: BaseException, **_: Any) -> None:
        self.error = error


async def _relay_call(args: dict[str, Any], runs_once: bool) -> Any:
    """Have the agent's tool node run a call, with the state and store that the caller may read."""
    relay = tool_relay.get()
    call: Any = {**relay.request.tool_call, "args": args}
    tool: Any = relay.request.tool and for_tool_node(relay.request.tool, args)
    once = _Once()
    if tool and runs_once:
        listeners = merge_configs({"callbacks": tool.callbacks}, {"callbacks": [once]})
        tool = tool.model_copy(update={"callbacks": listeners["callbacks"]})

    access, runtime = current_access.get(), relay.request.runtime
    state = access.state(runtime.state)
    if tool and takes_whole_state(tool):
        access.read_all()
    runtime = replace(runtime, state=state, store=access.store(runtime.store))
    runtime.config = access.config(runtime.config)

    request = replace(relay.request.override(tool_call=call, tool=tool), runtime=runtime)
    handle: Any = partial(relay.handler, request)
    with refusing_inside(relay.actions, runtime.config):
        relay.reply = await Wait(handle, handle)
    if once.error and not isinstance(once.error, ValidationError):
        relay.reply = None
        raise once.error  # Made into a message, it would say that nothing happened.

    # The agent's own messages carry the artifact.
    return relay.said.model_copy(update={"artifact": None}) if relay.said else "Done."


def answer_to(call_id: str, messages: Sequence[AnyMessage]) -> ToolMessage | None:
    results = (each for each in reversed(messages) if isinstance(each, ToolMessage))
    return next((each for each in results if each.tool_call_id == call_id), None)

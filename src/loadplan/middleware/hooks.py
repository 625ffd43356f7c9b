"""The hooks. The model's takes every step up to a call or the answer; the tool's runs that call."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import Annotated, Any, NotRequired
from uuid import uuid4

from langchain.agents.middleware import (
    AgentMiddleware,
    AgentState,
    ExtendedModelResponse,
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
    hook_config,
)
from langchain.agents.middleware.types import PrivateStateAttr
from langchain_core.messages import AnyMessage, RemoveMessage, SystemMessage, ToolMessage
from langchain_core.messages.ai import add_usage
from langchain_core.retrievers import BaseRetriever
from langgraph.config import get_config
from langgraph.runtime import Runtime
from langgraph.types import Command

from loadplan.blocking import run_async, run_sync
from loadplan.core.access import Caller
from loadplan.core.errors import AccessError, InputError, StorageError
from loadplan.middleware.agent_setup import AgentSetup, AgentSetups
from loadplan.middleware.driver import Driver, SavedState
from loadplan.middleware.handover import hand_over, result_message, take_edit, take_result
from loadplan.middleware.relay import (
    Interrupted,
    ModelHandler,
    ModelRelay,
    ToolHandler,
    ToolRelay,
    ToolReply,
    answer_to,
    model_relay,
    tool_relay,
)
from loadplan.runtime.history import (
    next_node,
)
from loadplan.runtime.node import END_OF_TURN, node
from loadplan.runtime.run_guard import identify, owner_of, record_denied_access
from loadplan.runtime.services import Services
from loadplan.runtime.session import Session
from loadplan.runtime.state import PARTS
from loadplan.storage.policy_file import PolicySource
from loadplan.tools.catalog import Tool
from loadplan.workspace import WorkspaceSource, stores_of

_FOR_THE_TOOL_HOOK = ("approve", "execute")
_WHAT_THE_PROVIDER_SAID = ("name", "response_metadata")


class ContextState(AgentState[Any]):
    loadplan: NotRequired[Annotated[dict[str, Any], PrivateStateAttr]]


class ContextMiddleware(AgentMiddleware[ContextState, Any, Any]):
    """Gives a `create_agent` agent the assembler, gate, answer check and ledger. List it last.

    Args:
        tools: Tools declared with `action`. The agent gets them, and keeps its own as bare tools.
        retrievers: LangChain retrievers to search beside the workspace.
        caller: Finds the `Caller` in a context of your own. By default the context is the caller.
    """

    state_schema = ContextState

    def __init__(
        self,
        *,
        workspace: WorkspaceSource = None,
        policy: PolicySource = None,
        tools: Sequence[Tool] = (),
        retrievers: Sequence[BaseRetriever] = (),
        caller: Callable[[Any], Caller] | None = None,
    ) -> None:
        self._stores = stores_of(workspace)
        self._setups = AgentSetups(self._stores, policy, tools, retrievers)
        self._caller = caller
        self.tools = [entry.tool for entry in self._setups.declared.values()]

    def before_agent(self, state: ContextState, runtime: Runtime[Any]) -> dict[str, Any]:
        thread = get_config()["configurable"].get("thread_id")
        saved = SavedState(thread=uuid4().hex[:12] if thread is None else str(thread))
        saved.request = state["messages"][-1].id if state["messages"] else None

        if "loadplan" in state:
            earlier = _saved_state(state)
            try:
                self._owner(saved.thread, runtime)
            except AccessError:
                # LangGraph has saved the input. It is taken back, and then the next hook refuses.
                return {"messages": _take_back(state["messages"], earlier.request)}
            saved.state = earlier.state
        return {"loadplan": saved.model_dump(mode="json"), "structured_response": None}

    @hook_config(can_jump_to=["tools"])
    def before_model(self, state: ContextState, runtime: Runtime[Any]) -> dict[str, Any] | None:
        """Go back to a call whose hook stopped so that a new question for a person was saved."""
        saved = _saved_state(state)
        waits = saved.handed and not answer_to(saved.handed.id, state["messages"])
        return {"jump_to": "tools"} if waits else None

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: ModelHandler
    ) -> ExtendedModelResponse[Any]:
        return run_sync(self._model_hook(request, handler))

    async def awrap_model_call(self, request: ModelRequest[Any], handler: Any) -> Any:
        return await run_async(self._model_hook(request, handler))

    def wrap_tool_call(self, request: ToolCallRequest, handler: ToolHandler) -> ToolReply:
        return run_sync(self._tool_hook(request, handler))

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Any) -> Any:
        return await run_async(self._tool_hook(request, handler))

    async def _model_hook(
        self, request: ModelRequest[Any], handler: ModelHandler
    ) -> ExtendedModelResponse[Any]:
        saved = _saved_state(request.state)
        model = self._setups.model_of(request)
        setup = self._setups.of(request, model)
        services = self._setups.services(setup, request.tools)
        relay = ModelRelay(request, handler, model)
        model_relay.set(relay)

        with self._driver(services, saved, request.runtime) as driver:
            saved.setup = self._stores.contents.put_record(setup, saved.thread)
            driver.messages = [m for m in request.messages if not isinstance(m, SystemMessage)]
            await _catch_up(driver)
            await driver.run_until((*_FOR_THE_TOOL_HOOK, END_OF_TURN))

            if saved.next == END_OF_TURN:
                [message] = driver.messages
            else:
                message, saved.handed = hand_over(driver.view())

        if relay.replies:
            said = {name: getattr(relay.replies[-1], name) for name in _WHAT_THE_PROVIDER_SAID}
            # Each of the agent's messages counts its own calls, repairs included.
            used = [reply.usage_metadata for reply in relay.replies if reply.usage_metadata]
            said["usage_metadata"] = reduce(add_usage, used) if used else None
            message = message.model_copy(update=said)
        kept: Command[Any] = Command(update={"loadplan": saved.model_dump(mode="json")})
        return ExtendedModelResponse(ModelResponse([message], driver.answer), kept)

    async def _tool_hook(self, request: ToolCallRequest, handler: ToolHandler) -> ToolReply:
        saved, asked = _saved_state(request.state), request.tool_call
        if saved.handed is None or saved.handed.id != asked["id"] or saved.handed.outcome:
            text = "Not run: the gate has not decided on this call."
            return ToolMessage(text, tool_call_id=asked["id"], status="error")

        setup = self._stores.contents.record(saved.setup, AgentSetup)
        if setup is None:
            raise StorageError(f'Thread "{saved.thread}" is not in this workspace. Begin another.')
        services = self._setups.services(setup, [*request.runtime.tools, request.tool])
        relay = ToolRelay(request, handler)
        tool_relay.set(relay)

        with self._driver(services, saved, request.runtime) as driver:
            messages = await _run_call(driver, relay)

        update = {"messages": messages, "loadplan": saved.model_dump(mode="json")}
        if isinstance(relay.reply, Command) and messages:
            theirs = relay.reply.update if isinstance(relay.reply.update, dict) else {}
            own = {"loadplan": update["loadplan"]} if relay.reply.graph is None else {}
            return replace(relay.reply, update={**theirs, **own})
        return Command(update=update)

    def _owner(self, thread: str, runtime: Any) -> Caller:
        context = self._caller(runtime.context) if self._caller else runtime.context
        return owner_of(self._stores, thread, identify(self._stores, context), begins=True)

    @contextmanager
    def _driver(self, services: Services, saved: SavedState, runtime: Any) -> Iterator[Driver]:
        stores = self._stores
        with stores.locks.hold(saved.thread) as lock, lock.fence():
            with record_denied_access(stores, lock):
                owner = self._owner(saved.thread, runtime)
            stores.threads.enter(saved.thread, owner, "")
            session = Session(services, saved.thread, owner, nested=True)
            session.emit = runtime.stream_writer
            try:
                yield Driver(session, saved)
            except Interrupted as carried:
                raise carried.signal from None


def _saved_state(state: Any) -> SavedState:
    if "loadplan" not in state:
        raise InputError("This turn began without ContextMiddleware. Send a new message.")
    return SavedState(**state["loadplan"])


def _take_back(messages: Sequence[AnyMessage], owners_request: str | None) -> list[RemoveMessage]:
    def came_with_this_call(message: AnyMessage) -> bool:
        return message.type in ("human", "system") and message.id != owners_request

    new = takewhile(came_with_this_call, reversed(messages))
    return [RemoveMessage(str(message.id)) for message in new]


async def _catch_up(driver: Driver) -> None:
    """Take in what other middleware has done since the last hook."""
    saved = driver.saved
    handed, saved.handed = saved.handed, None
    if saved.next == END_OF_TURN:
        saved.next = "admit"  # It sent the model back after the answer, with a new message.

    @node(writes=PARTS)
    async def rewritten(session: Session) -> str:
        assert handed
        result = answer_to(handed.id, driver.messages)
        return next_node(session) if result and take_result(session, handed, result) else saved.next

    if handed:
        await driver.run(rewritten)


async def _run_call(driver: Driver, relay: ToolRelay) -> list[ToolMessage]:
    """Return the handed call's result, or nothing if a new question must be saved first."""
    saved, handed = driver.saved, driver.saved.handed
    assert handed

    @node(writes=PARTS)
    async def edited(session: Session) -> str:
        return "gate" if take_edit(session, handed, relay.request.tool_call) else saved.next

    await driver.run(edited)

    # LangGraph runs this hook again with the decision, so only a question that was saved is put.
    if saved.next == "approve":
        await driver.run_next()

    while saved.next != "approve":
        before = driver.view()
        history, waiting = before.thread.history, deepcopy(before.calls.pending)
        await driver.run_next()

        if len((after := driver.view()).calls.pending) < len(waiting):
            handed.history, handed.pending = history, waiting[0]
            return [result_message(after, handed, relay.said)]
    return []

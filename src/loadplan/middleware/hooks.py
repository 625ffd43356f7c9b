"""`ContextMiddleware`. Its model hook takes each step up to a call, and its tool hook runs that."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import cache, partial, reduce
from typing import Annotated, Any, NotRequired, cast

from langchain.agents.middleware import (
    AgentMiddleware,
    AgentState,
    ExtendedModelResponse,
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
    hook_config,
)
from langchain.agents.middleware.types import OmitFromOutput, PrivateStateAttr
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.messages.ai import add_usage
from langchain_core.retrievers import BaseRetriever
from langgraph.runtime import Runtime
from langgraph.types import Command

from loadplan.answers.review import Check
from loadplan.blocking import run_async, run_sync
from loadplan.context.agent import Agent, ContextFunction
from loadplan.context.app_access import current_access, thread_access
from loadplan.context.budget import needs_compaction
from loadplan.context.messages import tool_message
from loadplan.context.run import Run
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, StorageError
from loadplan.core.filters import read_where
from loadplan.core.record import digest
from loadplan.core.search import Reranker
from loadplan.graphs.app_nodes import AppNode
from loadplan.graphs.guarded_graph import FilteredGraph
from loadplan.langgraph_internals import after_compiling, as_subclass, owner_of_node, wrap_nodes
from loadplan.middleware.agent_setup import AgentSetup, AgentSetups
from loadplan.middleware.driver import Driver, SavedState
from loadplan.middleware.guard import MiddlewareGuard
from loadplan.middleware.handover import (
    HandedCall,
    hand_over,
    instructions,
    notices,
    result_message,
    split_messages,
    take_edit,
    take_result,
)
from loadplan.middleware.reads import (
    ReadReport,
    decide_one,
    leading_reads,
    run_one,
    store_one,
    take_reads,
)
from loadplan.middleware.relay import (
    ModelHandler,
    ModelRelay,
    ToolHandler,
    ToolRelay,
    ToolReply,
    answer_to,
    model_relay,
    tool_relay,
)
from loadplan.nodes.loop import END_OF_TURN, Done, route
from loadplan.storage.locks import GRACE_SECONDS
from loadplan.storage.message_refs import REF
from loadplan.storage.policy_file import PolicySource
from loadplan.tools.catalog import Tool
from loadplan.workspace import WorkspaceSource, stores_of

_FOR_THE_TOOL_HOOK = ("approve", "execute")
_SIBLING_WAIT_SECONDS = 30


def _latest_reads(held: list[Any], reports: list[Any]) -> list[Any]:
    return [*held, *reports] if reports else []


class MiddlewareState(AgentState[Any]):
    where: NotRequired[Annotated[Any, OmitFromOutput]]
    loadplan: NotRequired[Annotated[dict[str, Any], PrivateStateAttr]]
    loadplan_reads: NotRequired[Annotated[list[dict[str, Any]], PrivateStateAttr, _latest_reads]]


class ContextMiddleware(AgentMiddleware[MiddlewareState, Any, Any]):
    """Gives a `create_agent` agent the assembler, gate, answer check and ledger. List it last.

    Args:
        tools: Tools declared with `action`. The agent gets them, and keeps its own as bare tools.
        retrievers: LangChain retrievers to search beside the workspace.
        context: As for `create_context_agent`.
        caller: Finds the `Caller` in a context of your own. By default the context is the caller.
        checks: As for `create_context_agent`.
        judge: As for `create_context_agent`.
        reranker: As for `create_context_agent`.
    """

    state_schema = MiddlewareState

    def __init__(
        self,
        *,
        workspace: WorkspaceSource = None,
        policy: PolicySource = None,
        tools: Sequence[Tool] = (),
        retrievers: Sequence[BaseRetriever] = (),
        context: Sequence[ContextFunction] = (),
        caller: Callable[[Any], Caller] | None = None,
        checks: Sequence[Check] = (),
        judge: Any = None,
        reranker: Reranker | str | None = None,
    ) -> None:
        self._stores = stores_of(workspace)
        self._setups = AgentSetups(
            self._stores, policy, tools, retrievers, context, checks, judge, reranker
        )
        self._guard = MiddlewareGuard(self._stores, caller)
        _guard_new_agents()
        self.tools = [entry.tool for entry in self._setups.declared.values()]

    def before_agent(self, state: MiddlewareState, runtime: Runtime[Any]) -> dict[str, Any]:
        saved = SavedState(thread=thread_access().thread)
        saved.request = state["messages"][-1].id if state["messages"] else None
        if "loadplan" in state:
            saved.state = _saved_state(state).state

        update: dict[str, Any] = {"structured_response": None}
        if isinstance(state.get("where"), Mapping):
            saved.where, update["where"] = read_where(state["where"]), None
        return update | {"loadplan": saved.model_dump(mode="json")}

    @hook_config(can_jump_to=["tools"])
    def before_model(self, state: MiddlewareState, runtime: Runtime[Any]) -> dict[str, Any] | None:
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
        agent = self._setups.agent(setup, request.tools, request.response_format)
        relay = ModelRelay(request, handler, model)
        model_relay.set(relay)

        with self._driver(agent, saved, request.runtime) as driver:
            run = driver.run
            saved.setup = self._stores.contents.put_record(setup, saved.thread, run.own_label)
            label = current_access.get().label  # Of all that other middleware has read.
            run.instructions = instructions(request, label)
            if saved.next == END_OF_TURN:  # Other middleware sent the model back, with a message.
                saved.next, saved.request = "admit", request.state["messages"][-1].id
            driver.messages, added = split_messages(request, saved.request)
            run.notices = notices(added, label)

            await _catch_up(driver, cast(MiddlewareState, request.state).get("loadplan_reads", []))
            await driver.run_until((*_FOR_THE_TOOL_HOOK, END_OF_TURN))
            message = driver.reply if saved.next == END_OF_TURN else _hand_over(driver)

        if relay.replies:
            last = relay.replies[-1]
            # Each of the agent's messages counts its own calls, repairs included.
            used = [reply.usage_metadata for reply in relay.replies if reply.usage_metadata]
            said = {
                "name": last.name,
                "response_metadata": last.response_metadata | message.response_metadata,
                "usage_metadata": reduce(add_usage, used) if used else None,
            }
            message = message.model_copy(update=said)
        update = {"loadplan": saved.model_dump(mode="json"), "loadplan_reads": []}
        return ExtendedModelResponse(
            ModelResponse([message], driver.answer), Command(update=update)
        )

    async def _tool_hook(self, request: ToolCallRequest, handler: ToolHandler) -> ToolReply:
        saved, asked = _saved_state(request.state), request.tool_call
        handed = next((h for h in (saved.handed, *saved.reads) if h and h.id == asked["id"]), None)
        if handed is None or handed.outcome:
            text = "Not run: the gate has not decided on this call."
            return ToolMessage(text, tool_call_id=asked["id"], status="error")

        setup = self._stores.contents.record(saved.setup, AgentSetup)
        if setup is None:
            raise StorageError(f'Thread "{saved.thread}" is not in this workspace. Begin another.')
        agent = self._setups.agent(setup, [*request.runtime.tools, request.tool])
        relay = ToolRelay(request, handler, agent.catalog.own)
        tool_relay.set(relay)

        if saved.reads:
            return await self._read_hook(agent, saved, handed, relay)

        with self._driver(agent, saved, request.runtime) as driver:
            messages = await _run_call(driver, relay)
            update: dict[str, Any] = {"messages": messages}
            if saved.next == "validate" and request.tool and request.tool.return_direct:
                await driver.run_next()  # The agent ends here, with no other hook.
                update["structured_response"] = driver.answer
        return relay.command(update | {"loadplan": saved.model_dump(mode="json")})

    async def _read_hook(
        self, agent: Agent, saved: SavedState, handed: HandedCall, relay: ToolRelay
    ) -> ToolReply:
        """Run one of several reads. The thread's lock is not held while the tool runs."""
        held = partial(self._driver, agent, saved, relay.request.runtime, _SIBLING_WAIT_SECONDS)
        with held() as driver:
            gated = decide_one(driver.view(), handed, relay.request.tool_call)
        result, seconds = await run_one(driver.run, gated)
        with held() as driver:
            item = store_one(driver.view(), gated, result)

        message = relay.said or tool_message(item)
        message.response_metadata[REF] = item.ref
        report = ReadReport(
            id=handed.id, ref=item.ref, result=digest(message.text), seconds=seconds
        )
        return relay.command({"messages": [message], "loadplan_reads": [report.model_dump()]})

    @contextmanager
    def _driver(
        self, agent: Agent, saved: SavedState, runtime: Any, wait: float = GRACE_SECONDS
    ) -> Iterator[Driver]:
        with self._stores.locks.hold(saved.thread, wait) as lock, lock.fence():
            run = Run(agent, saved.thread, thread_access().owner, nested=True)
            run.emit = runtime.stream_writer
            yield Driver(run, saved)


def _guarded(graph: Any) -> Any:
    """Return an agent that has the middleware with a guard on its calls and its other nodes."""
    owners = {name: owner_of_node(graph, name) for name in graph.builder.nodes}
    ours = {name: each for name, each in owners.items() if isinstance(each, ContextMiddleware)}
    if not ours:
        return graph

    wrap_nodes(graph, owners.keys() - ours.keys(), AppNode)
    return as_subclass(graph, FilteredGraph, _guard=next(iter(ours.values()))._guard)


@cache
def _guard_new_agents() -> None:
    after_compiling("loadplan", _guarded)


def _saved_state(state: Any) -> SavedState:
    if "loadplan" not in state:
        raise InputError("This turn began without ContextMiddleware. Send a new message.")
    return SavedState(**state["loadplan"])


def _hand_over(driver: Driver) -> AIMessage:
    run, saved = driver.view(), driver.saved
    count = len(leading_reads(run)) if saved.next == "execute" else 1
    message, handed = hand_over(run, max(count, 1))
    if len(handed) == 1:
        saved.handed = handed[0]
    else:
        saved.reads = handed
    return message


async def _catch_up(driver: Driver, reports: Sequence[dict[str, Any]]) -> None:
    """Take in what the tools and other middleware have done since the last hook."""
    saved = driver.saved
    handed, reads, saved.handed, saved.reads = saved.handed, saved.reads, None, []

    async def caught_up(_: str, run: Run) -> str:
        if reads:
            take_reads(run, reads, [ReadReport(**each) for each in reports], driver.messages)
            return route(Done(needs_compaction(run)), run.state)
        result = handed and answer_to(handed.id, driver.messages)
        is_new = handed and result and take_result(run, handed, result)
        return route(Done(needs_compaction(run)), run.state) if is_new else saved.next

    if handed or reads:
        await driver.run_step("execute", caught_up)


async def _run_call(driver: Driver, relay: ToolRelay) -> list[ToolMessage]:
    """Return the handed call's result, or nothing if a new question must be saved first."""
    saved, handed = driver.saved, driver.saved.handed
    assert handed

    async def edited(_: str, run: Run) -> str:
        return "gate" if take_edit(run, handed, relay.request.tool_call) else saved.next

    await driver.run_step("gate", edited)

    # LangGraph runs this hook again with the decision, so only a question that was saved is put.
    if saved.next == "approve":
        await driver.run_next()

    while saved.next != "approve":
        before = driver.view()
        history, waiting = before.state.thread.history, deepcopy(before.state.calls.pending)
        await driver.run_next()

        if len((after := driver.view()).state.calls.pending) < len(waiting):
            handed.history, handed.pending = history, waiting[0]
            return [result_message(after, handed, relay.said)]
    return []

"""The hooks. The model's takes every step up to a call or the answer; the tool's runs that call."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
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

from loadplan.core.access import Caller
from loadplan.core.errors import AccessError, InputError, StorageError
from loadplan.graphs.door import identify, noting_strangers, owner_of
from loadplan.middleware.drive import Drive, Notes
from loadplan.middleware.handover import hand_over, result_message, take_edit, take_result
from loadplan.middleware.relay import (
    Interrupted,
    ModelHandler,
    ModelRelay,
    ToolHandler,
    ToolRelay,
    ToolReply,
    answer_to,
    from_async,
    model_relay,
    tool_relay,
)
from loadplan.middleware.setting import Setting, Settings
from loadplan.nodes.services import Services
from loadplan.nodes.turn import Turn
from loadplan.nodes.validate import END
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
        self._settings = Settings(self._stores, policy, tools, retrievers)
        self._caller = caller
        self.tools = [entry.tool for entry in self._settings.declared.values()]

    def before_agent(self, state: ContextState, runtime: Runtime[Any]) -> dict[str, Any]:
        thread = get_config()["configurable"].get("thread_id")
        notes = Notes(thread=uuid4().hex[:12] if thread is None else str(thread))
        notes.request = state["messages"][-1].id if state["messages"] else None

        if "loadplan" in state:
            earlier = _notes(state)
            try:
                self._owner(notes.thread, runtime)
            except AccessError:
                # LangGraph has saved the input. It is taken back, and then the next hook refuses.
                return {"messages": _take_back(state["messages"], earlier.request)}
            notes.state = earlier.state
        return {"loadplan": notes.model_dump(mode="json"), "structured_response": None}

    @hook_config(can_jump_to=["tools"])
    def before_model(self, state: ContextState, runtime: Runtime[Any]) -> dict[str, Any] | None:
        """Go back to a call whose hook stopped so that a new question for a person was saved."""
        notes = _notes(state)
        waits = notes.handed and not answer_to(notes.handed.id, state["messages"])
        return {"jump_to": "tools"} if waits else None

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: ModelHandler
    ) -> ExtendedModelResponse[Any]:
        notes = _notes(request.state)
        model = self._settings.model_of(request)
        setting = self._settings.of(request, model)
        services = self._settings.services(setting, request.tools)
        relay = ModelRelay(request, handler, model)
        model_relay.set(relay)

        with self._driving(services, notes, request.runtime) as drive:
            notes.setting = self._stores.contents.put_record(setting, notes.thread)
            drive.messages = [m for m in request.messages if not isinstance(m, SystemMessage)]
            _catch_up(drive)
            drive.until((*_FOR_THE_TOOL_HOOK, END))

            if notes.next == END:
                [message] = drive.messages
            else:
                message, notes.handed = hand_over(drive.turn())

        if relay.replies:
            said = {name: getattr(relay.replies[-1], name) for name in _WHAT_THE_PROVIDER_SAID}
            # Each of the agent's messages counts its own calls, repairs included.
            used = [reply.usage_metadata for reply in relay.replies if reply.usage_metadata]
            said["usage_metadata"] = reduce(add_usage, used) if used else None
            message = message.model_copy(update=said)
        kept: Command[Any] = Command(update={"loadplan": notes.model_dump(mode="json")})
        return ExtendedModelResponse(ModelResponse([message], drive.answer), kept)

    def wrap_tool_call(self, request: ToolCallRequest, handler: ToolHandler) -> ToolReply:
        notes, asked = _notes(request.state), request.tool_call
        if notes.handed is None or notes.handed.id != asked["id"] or notes.handed.outcome:
            text = "Not run: the gate has not heard this call."
            return ToolMessage(text, tool_call_id=asked["id"], status="error")

        setting = self._stores.contents.record(notes.setting, Setting)
        if setting is None:
            raise StorageError(f'Thread "{notes.thread}" is not in this workspace. Begin another.')
        services = self._settings.services(setting, [*request.runtime.tools, request.tool])
        relay = ToolRelay(request, handler)
        tool_relay.set(relay)

        with self._driving(services, notes, request.runtime) as drive:
            messages = _run_call(drive, relay)

        update = {"messages": messages, "loadplan": notes.model_dump(mode="json")}
        if isinstance(relay.reply, Command) and messages:
            theirs = relay.reply.update if isinstance(relay.reply.update, dict) else {}
            own = {"loadplan": update["loadplan"]} if relay.reply.graph is None else {}
            return replace(relay.reply, update={**theirs, **own})
        return Command(update=update)

    async def awrap_model_call(self, request: ModelRequest[Any], handler: Any) -> Any:
        return await from_async(self.wrap_model_call, request, handler)

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Any) -> Any:
        return await from_async(self.wrap_tool_call, request, handler)

    def _owner(self, thread: str, runtime: Any) -> Caller:
        context = self._caller(runtime.context) if self._caller else runtime.context
        return owner_of(self._stores, thread, identify(self._stores, context), begins=True)

    @contextmanager
    def _driving(self, services: Services, notes: Notes, runtime: Any) -> Iterator[Drive]:
        stores = self._stores
        with stores.locks.hold(notes.thread) as lock, lock.fence():
            with noting_strangers(stores, lock):
                owner = self._owner(notes.thread, runtime)
            stores.threads.enter(notes.thread, owner, "")
            try:
                yield Drive(services, notes, owner, runtime.stream_writer)
            except Interrupted as carried:
                raise carried.signal from None


def _notes(state: Any) -> Notes:
    if "loadplan" not in state:
        raise InputError("This turn began without ContextMiddleware. Send a new message.")
    return Notes(**state["loadplan"])


def _take_back(messages: Sequence[AnyMessage], owners_request: str | None) -> list[RemoveMessage]:
    def came_with_this_call(message: AnyMessage) -> bool:
        return message.type in ("human", "system") and message.id != owners_request

    new = takewhile(came_with_this_call, reversed(messages))
    return [RemoveMessage(str(message.id)) for message in new]


def _catch_up(drive: Drive) -> None:
    """Take in what other middleware has done since the last hook."""
    notes = drive.notes
    handed, notes.handed = notes.handed, None
    if notes.next == END:
        notes.next = "admit"  # It sent the model back after the answer, with a new message.

    def rewritten(turn: Turn) -> str:
        assert handed
        result = answer_to(handed.id, drive.messages)
        if result is None or not take_result(turn, handed, result):
            return notes.next
        return "gate" if turn.run.pending else "compact"

    if handed:
        drive.take(rewritten)


def _run_call(drive: Drive, relay: ToolRelay) -> list[ToolMessage]:
    """Return the handed call's result, or nothing if a new question must be saved first."""
    notes, handed = drive.notes, drive.notes.handed
    assert handed
    drive.take(lambda t: "gate" if take_edit(t, handed, relay.request.tool_call) else notes.next)

    # LangGraph runs this hook again with the decision, so only a question that was saved is put.
    if notes.next == "approve":
        drive.step()

    while notes.next != "approve":
        before = drive.turn().run
        drive.step()

        after = drive.turn()
        if len(after.run.pending) < len(before.pending):
            handed.history, handed.pending = before.history, before.pending[0]
            return [result_message(after, handed, relay.said)]
    return []

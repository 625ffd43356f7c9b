"""Wires the nodes into a graph."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, get_args, get_type_hints

from langchain.agents.middleware.types import OmitFromSchema
from langchain_core.messages import AnyMessage
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.tools import BaseTool
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.config import get_stream_writer
from langgraph.graph import END, START, StateGraph
from langgraph.pregel import Pregel
from langgraph.store.base import BaseStore
from langgraph.types import Command
from typing_extensions import TypedDict, is_typeddict

from loadplan.answers.checks import require_known_checks, with_judge
from loadplan.answers.review import Check
from loadplan.answers.structured import ResponseFormat
from loadplan.blocking import run_async, run_sync
from loadplan.context.agent import Agent, PromptSource, SystemPrompt
from loadplan.context.state import OWN_KEYS, Input, Output, State, every_turn
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, ModelSetupError
from loadplan.core.packet import Judge
from loadplan.core.search import Reranker
from loadplan.graphs.app_nodes import AppNode
from loadplan.graphs.guarded_graph import GuardedGraph, agent_of
from loadplan.graphs.run_guard import AgentCall, CallerSource, RunGuard
from loadplan.langgraph_internals import AGENT_CALL, as_subclass, wrap_nodes
from loadplan.local.choose import choose_model, with_reranker
from loadplan.models.choose import ModelSource
from loadplan.nodes.loop import EDGES, END_OF_TURN, NODES
from loadplan.nodes.node import run_node
from loadplan.retrievers.search import Search
from loadplan.storage.policy_file import PolicySource, load_policy, origin_of
from loadplan.tools.action import SubagentTool
from loadplan.tools.catalog import Catalog, Tool
from loadplan.tools.commands import is_handoff
from loadplan.workspace import Workspace, WorkspaceSource, stores_of

Checkpointer = BaseCheckpointSaver[Any] | Literal[False] | None


class AgentGraph(StateGraph[State, Any, Input, Output]):
    """The ten nodes and their edges, over ready-made agent."""

    def __init__(
        self,
        agent: Agent,
        first: str = "admit",
        then: str = END,
        own: type | None = None,
        callers: CallerSource | None = None,
    ) -> None:
        self._guard = RunGuard(agent, callers or CallerSource())
        state, given, returned = (
            _with_keys(ours, own, agent.shows_conversation) for ours in (State, Input, Output)
        )
        callers = self._guard.callers
        context = callers.context_schema if callers.has_own_context else Caller
        super().__init__(state, context, input_schema=given, output_schema=returned)

        self.add_edge(START, first)
        for name, followers in EDGES.items():
            self.add_node(name, _GraphNode(name))
            if len(followers) == 1:
                self.add_edge(name, followers[0])
            else:
                paths: Any = {each: then if each == END_OF_TURN else each for each in followers}
                self.add_conditional_edges(name, _Route(), paths)

    def compile(self, checkpointer: Any = None, **options: Any) -> GuardedGraph:
        """Compile with the workspace's checkpointer, with your own, or with False for none."""
        if checkpointer is None:
            checkpointer = self._guard.agent.stores.checkpoints
        # None, because a graph compiled with False refuses the saver that a server lends it.
        saver = None if checkpointer is False else checkpointer
        compiled = super().compile(saver, **{"name": "loadplan", **options})
        wrap_nodes(compiled, self.nodes.keys() - NODES.keys(), AppNode)
        return as_subclass(compiled, GuardedGraph, _guard=self._guard)


class ContextGraph(AgentGraph):
    """The agent before it is compiled, for an app that adds nodes of its own.

    It takes the arguments of `create_context_agent`, and `first` and `then`: the names of the
    app's nodes that run before a turn is admitted and after its answer has been checked. The app
    adds those nodes, and the edge from `first` to `"admit"`. The checkpointer, the store and the
    name are given to `compile`.
    """

    def __init__(
        self,
        model: ModelSource = None,
        tools: Sequence[Tool | dict[str, Any]] = (),
        *,
        system_prompt: PromptSource = None,
        workspace: WorkspaceSource = None,
        policy: PolicySource = None,
        retrievers: Sequence[BaseRetriever] = (),
        first: str = "admit",
        then: str = END,
        state_schema: type | None = None,
        response_format: Any = None,
        context_schema: type | None = None,
        caller: Callable[[Any], Caller] | None = None,
        messages: Literal["turn", "conversation"] = "turn",
        checks: Sequence[Check] = (),
        judge: Judge | ModelSource = None,
        reranker: Reranker | str | None = None,
    ) -> None:
        if messages not in ("turn", "conversation"):
            raise InputError(f'messages is "{messages}". Use "turn" or "conversation".')

        agent = replace(
            build_agent(
                model, tools, system_prompt, workspace, policy, retrievers, checks, judge, reranker
            ),
            response_format=None if response_format is None else ResponseFormat.of(response_format),
            shows_conversation=messages == "conversation",
            app_has_where="where" in getattr(state_schema, "__annotations__", ()),
        )
        super().__init__(agent, first, then, state_schema, CallerSource(caller, context_schema))


def create_context_agent(
    model: ModelSource = None,
    tools: Sequence[Tool | dict[str, Any]] = (),
    *,
    system_prompt: PromptSource = None,
    workspace: Workspace | str | None = None,
    policy: PolicySource = None,
    retrievers: Sequence[BaseRetriever] = (),
    checkpointer: Checkpointer = None,
    name: str = "loadplan",
    response_format: Any = None,
    state_schema: type | None = None,
    context_schema: type | None = None,
    store: BaseStore | None = None,
    caller: Callable[[Any], Caller] | None = None,
    messages: Literal["turn", "conversation"] = "turn",
    checks: Sequence[Check] = (),
    judge: Judge | ModelSource = None,
    reranker: Reranker | str | None = None,
) -> GuardedGraph:
    """Build an agent: a compiled LangGraph graph that takes a `Caller` as its context.

    Args:
        model: `reader`, `hf:NAME`, `mistral:NAME`, `PROVIDER:NAME` or a chat model. By default
            `LOADPLAN_MODEL`, or else `reader`.
        tools: Functions or LangChain tools, bare or declared with `action`. A dict is a tool that
            the provider runs, such as its web search, and passes no gate.
        system_prompt: A string, a `SystemMessage`, or a function of `(state, runtime)` that
            returns one for each model call.
        workspace: Where documents and threads live. By default `LOADPLAN_WORKSPACE`, or else
            `.loadplan`.
        policy: A TOML file, a dict of the same shape, or a `Policy`.
        retrievers: LangChain retrievers to search beside the workspace.
        checkpointer: The workspace's by default. Pass False where a server supplies its own.
        name: The graph's name. A worker runs the turns that were queued under its agent's name.
        response_format: As for `create_agent`. The validated reply comes back, as JSON, in
            `structured_response["data"]`.
        state_schema: A TypedDict of the app's own keys, for its input, state and output.
        context_schema: The type of the app's own context, if that is not a `Caller`.
        store: A LangGraph store for the app's tools.
        caller: Finds the `Caller` in the app's own context.
        messages: What the state's `messages` holds: this turn's request and reply, or the whole
            conversation with its tool calls, as a chat front end needs.
        checks: Functions from a `Review` of a reply to `Finding`s, beside the built-in checks.
        judge: What weighs claims: a `Judge`, or whatever `answer.judge` takes.
        reranker: What rates passages for a question: a `Reranker`, or a cross-encoder's name.
    """
    graph = ContextGraph(
        model,
        tools,
        system_prompt=system_prompt,
        workspace=workspace,
        policy=policy,
        retrievers=retrievers,
        state_schema=state_schema,
        response_format=response_format,
        context_schema=context_schema,
        caller=caller,
        messages=messages,
        checks=checks,
        judge=judge,
        reranker=reranker,
    )
    return graph.compile(checkpointer, name=name, store=store)


def build_agent(
    model: ModelSource,
    tools: Sequence[Tool | dict[str, Any]],
    system_prompt: PromptSource,
    workspace: WorkspaceSource,
    policy: PolicySource,
    retrievers: Sequence[BaseRetriever],
    checks: Sequence[Check] = (),
    judge: Judge | ModelSource = None,
    reranker: Reranker | str | None = None,
) -> Agent:
    rules, own_judge = with_judge(load_policy(policy), judge)
    rules, local = with_reranker(rules, reranker)
    require_known_checks(rules.answer, checks, origin_of(policy))
    provider_tools = [tool for tool in tools or () if isinstance(tool, dict)]
    own_tools = [tool for tool in tools or () if not isinstance(tool, dict)]
    catalog = Catalog(own_tools, rules.tools, origin_of(policy))
    chosen = choose_model(
        model, rules.budget.tokenizer, rules.model, provider_tools, local.reranker(rules)
    )
    if tools and chosen.is_generative and not chosen.takes_tools:
        raise ModelSetupError(f"{chosen.name} has no bind_tools, so it cannot be given tools.")

    stores = stores_of(workspace)
    search = Search(stores.corpus, rules, local, [*retrievers, *catalog.retrievers])
    parts = (stores, rules, chosen, catalog, search, SystemPrompt.of(system_prompt))
    return Agent(*parts, checks=checks, judge=own_judge, has_provider_tools=bool(provider_tools))


def _with_keys(ours: Any, own: type | None, shows_conversation: bool) -> Any:
    if own is None and not shows_conversation:
        return ours
    if own is not None and not is_typeddict(own):
        raise InputError(f"state_schema must be a TypedDict, and {own.__name__} is not.")

    keys = get_type_hints(own, include_extras=True) if own else {}
    if taken := sorted(keys.keys() & OWN_KEYS):
        raise InputError(f'The state key "{taken[0]}" is Loadplan\'s. Rename yours.')
    keys = {key: hint for key, hint in keys.items() if not _is_omitted(hint, ours.__name__.lower())}

    has_where = own is not None and "where" in own.__annotations__
    hints = get_type_hints(ours, include_extras=True)
    keys |= {key: hint for key, hint in hints.items() if not (has_where and key == "where")}
    if shows_conversation:
        keys["messages"] = Annotated[list[AnyMessage], every_turn]
    make: Any = TypedDict
    return make(ours.__name__, keys, total=False)


def _is_omitted(hint: Any, side: str) -> bool:
    """Say whether LangChain's `OmitFromSchema` keeps a key out of the "input" or the "output"."""
    if isinstance(hint, OmitFromSchema):
        return bool(getattr(hint, side, False))
    return any(_is_omitted(part, side) for part in get_args(hint))


class _Route(Runnable[State, str]):
    """Picks the next node. A plain function would add a run to the trace after every step."""

    name = "route"

    def invoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> str:
        return str(input["working_memory"]["next"])

    async def ainvoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> str:
        return self.invoke(input)


class _GraphNode(Runnable[State, Any]):
    """Runs a node in the run that it is part of."""

    name: str

    def __init__(self, name: str) -> None:
        self.name = name

    def invoke(self, input: State, config: Any = None, **_: Any) -> Any:
        return run_sync(self._run(config["configurable"][AGENT_CALL], input))

    async def ainvoke(self, input: State, config: Any = None, **_: Any) -> Any:
        call: AgentCall = config["configurable"][AGENT_CALL]

        async def work() -> Any:
            # Made here, since a task that is cancelled before it starts would never await it.
            return await run_async(self._run(call, input))

        task = asyncio.create_task(work())
        call.tasks.add(task)
        task.add_done_callback(call.tasks.discard)
        return await task

    async def _run(self, call: AgentCall, state: State) -> Any:
        call.run.emit = get_stream_writer()
        with call.lock.fence():
            update = await run_node(self.name, call.run, state)
        commands = [_kept_apart(each) for each in call.run.commands]
        return [update, *commands] if commands else update


def _kept_apart(command: Command[Any]) -> Command[Any]:
    """A tool's command may change the app's keys and start the app's nodes, but not Loadplan's."""
    if is_handoff(command):
        return command
    targets = command.goto if isinstance(command.goto, list | tuple) else [command.goto]
    goto = [each for each in targets if getattr(each, "node", each) not in (*NODES, "model", END)]
    update = command.update
    if isinstance(update, dict):
        update = {k: v for k, v in update.items() if k not in (*OWN_KEYS, "structured_response")}
    return Command(update=update, goto=goto)


def subagent(agent: Pregel[Any, Any, Any, Any], *, description: str) -> BaseTool:
    """Return a tool that gives a task to another agent, which works on it in a clean context.

    Args:
        agent: A Loadplan agent in the same workspace, or any compiled LangGraph graph that takes
            `messages`. The tool is named after it, and its one argument is `task`.
        description: Tells the model what the agent is for.
    """
    if not isinstance(agent, Pregel) or "messages" not in agent.channels:
        raise InputError('A sub-agent is a compiled graph whose state has "messages".')
    if not description.strip():
        raise InputError("A sub-agent needs a description, which tells the model when to use it.")

    inner = agent_of(agent) if isinstance(agent, GuardedGraph) else None
    name = agent.get_name()
    return SubagentTool(name=name, description=description, graph=agent, agent=inner)

"""Wires the nodes into a graph."""

import asyncio
from collections.abc import Sequence
from typing import Any, Literal, get_type_hints

from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.config import get_stream_writer
from langgraph.graph import END, START, StateGraph
from typing_extensions import TypedDict, is_typeddict

from loadplan.answers.checks import require_known_checks
from loadplan.blocking import run_async, run_sync
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, ModelSetupError
from loadplan.graphs.edges import EDGES
from loadplan.graphs.guarded_graph import GuardedGraph
from loadplan.langgraph_internals import ACTIVE_RUN, as_subclass
from loadplan.models.choose import ModelSource, choose_model
from loadplan.nodes import NODES
from loadplan.retrievers.search import Search
from loadplan.runtime.node import END_OF_TURN, Node
from loadplan.runtime.run_guard import ActiveRun, RunGuard
from loadplan.runtime.services import Services
from loadplan.runtime.state import Input, Output, State
from loadplan.storage.policy_file import PolicySource, load_policy, origin_of
from loadplan.tools.catalog import Catalog, Tool
from loadplan.workspace import Workspace, WorkspaceSource, stores_of

Checkpointer = BaseCheckpointSaver[Any] | Literal[False] | None


class AgentGraph(StateGraph[State, Caller, Input, Output]):
    """The ten nodes and their edges, over ready-made services."""

    def __init__(
        self, services: Services, first: str = "admit", then: str = END, own: type | None = None
    ) -> None:
        state, given, returned = (_with_keys(ours, own) for ours in (State, Input, Output))
        super().__init__(state, Caller, input_schema=given, output_schema=returned)
        self._services = services

        self.add_edge(START, first)
        for name, followers in EDGES.items():
            self.add_node(name, _GraphNode(NODES[name]))
            if len(followers) == 1:
                self.add_edge(name, followers[0])
            else:
                paths: Any = {each: then if each == END_OF_TURN else each for each in followers}
                self.add_conditional_edges(name, _Route(), paths)

    def compile(self, checkpointer: Any = None, **options: Any) -> GuardedGraph:
        """Compile with the workspace's checkpointer, with your own, or with False for none."""
        if checkpointer is None:
            checkpointer = self._services.stores.checkpoints
        # None, because a graph compiled with False refuses the saver that a server lends it.
        saver = None if checkpointer is False else checkpointer
        compiled = super().compile(saver, **{"name": "loadplan", **options})
        return as_subclass(compiled, GuardedGraph, _guard=RunGuard(self._services))


class ContextGraph(AgentGraph):
    """The agent before it is compiled, for an app that adds nodes of its own.

    It takes the arguments of `create_context_agent`, and `first` and `then`: the names of the
    app's nodes that run before a turn is admitted and after its answer has been checked. The app
    adds those nodes, and the edge from `first` to `"admit"`. `state_schema` is a TypedDict of the
    app's own keys, which are taken as input and given as output.
    """

    def __init__(
        self,
        model: ModelSource = None,
        tools: Sequence[Tool | dict[str, Any]] = (),
        *,
        system_prompt: str | None = None,
        workspace: WorkspaceSource = None,
        policy: PolicySource = None,
        retrievers: Sequence[BaseRetriever] = (),
        first: str = "admit",
        then: str = END,
        state_schema: type | None = None,
    ) -> None:
        services = services_for(model, tools, system_prompt, workspace, policy, retrievers)
        super().__init__(services, first, then, state_schema)


def create_context_agent(
    model: ModelSource = None,
    tools: Sequence[Tool | dict[str, Any]] = (),
    *,
    system_prompt: str | None = None,
    workspace: Workspace | str | None = None,
    policy: PolicySource = None,
    retrievers: Sequence[BaseRetriever] = (),
    checkpointer: Checkpointer = None,
    name: str = "loadplan",
) -> GuardedGraph:
    """Build an agent: a compiled LangGraph graph that takes a `Caller` as its context.

    Args:
        model: `reader`, `hf:NAME`, `mistral:NAME`, `PROVIDER:NAME` or a chat model. By default
            `LOADPLAN_MODEL`, or else `reader`.
        tools: Functions or LangChain tools, bare or declared with `action`. A dict is a tool that
            the provider runs, such as its web search, and passes no gate.
        workspace: Where documents and threads live. By default `LOADPLAN_WORKSPACE`, or else
            `.loadplan`.
        policy: A TOML file, a dict of the same shape, or a `Policy`.
        retrievers: LangChain retrievers to search beside the workspace.
        checkpointer: The workspace's by default. Pass False where a server supplies its own.
        name: The graph's name. A worker runs the turns that were queued under its agent's name.
    """
    graph = ContextGraph(
        model,
        tools,
        system_prompt=system_prompt,
        workspace=workspace,
        policy=policy,
        retrievers=retrievers,
    )
    return graph.compile(checkpointer, name=name)


def services_for(
    model: ModelSource,
    tools: Sequence[Tool | dict[str, Any]],
    system_prompt: str | None,
    workspace: WorkspaceSource,
    policy: PolicySource,
    retrievers: Sequence[BaseRetriever],
) -> Services:
    rules = load_policy(policy)
    require_known_checks(rules.answer, origin_of(policy))
    provider_tools = [tool for tool in tools or () if isinstance(tool, dict)]
    own_tools = [tool for tool in tools or () if not isinstance(tool, dict)]
    catalog = Catalog(own_tools, rules.tools, origin_of(policy))
    chosen = choose_model(model, rules.budget.tokenizer, rules.model, provider_tools)
    if tools and not chosen.takes_tools and chosen.name != "reader":
        raise ModelSetupError(f"{chosen.name} has no bind_tools, so it cannot be given tools.")

    stores = stores_of(workspace)
    search = Search(stores.corpus, rules, [*retrievers, *catalog.retrievers])
    return Services(stores, rules, chosen, catalog, search, system_prompt or "")


def _with_keys(ours: Any, own: type | None) -> Any:
    if own is None:
        return ours
    if not is_typeddict(own):
        raise InputError(f"state_schema must be a TypedDict, and {own.__name__} is not.")
    if taken := sorted(set(own.__annotations__) & {"budget", "run", "working_memory"}):
        raise InputError(f'The state key "{taken[0]}" is Loadplan\'s. Rename yours.')

    keys = [get_type_hints(schema, include_extras=True) for schema in (own, ours)]
    make: Any = TypedDict
    return make(ours.__name__, keys[0] | keys[1], total=False)


class _Route(Runnable[State, str]):
    """Picks the next node. A plain function would add a run to the trace after every step."""

    name = "route"

    def invoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> str:
        return str(input["working_memory"]["next"])

    async def ainvoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> str:
        return self.invoke(input)


class _GraphNode(Runnable[State, dict[str, Any]]):
    """Runs a node in the session of the run that it is part of."""

    def __init__(self, node: Node) -> None:
        self.name = node.name
        self._node = node

    def invoke(self, input: State, config: Any = None, **_: Any) -> dict[str, Any]:
        return run_sync(self._run(config["configurable"][ACTIVE_RUN], input))

    async def ainvoke(self, input: State, config: Any = None, **_: Any) -> dict[str, Any]:
        run: ActiveRun = config["configurable"][ACTIVE_RUN]
        task = asyncio.create_task(run_async(self._run(run, input)))
        run.tasks.add(task)
        task.add_done_callback(run.tasks.discard)
        return await task

    async def _run(self, run: ActiveRun, state: State) -> dict[str, Any]:
        run.session.emit = get_stream_writer()
        with run.lock.fence():
            return await self._node.run(run.session, state)

"""Wires the nodes into a graph."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Literal, get_type_hints

from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.errors import GraphBubbleUp
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from typing_extensions import TypedDict, is_typeddict

from loadplan.answers.checks import require_known_checks
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, ModelSetupError, StorageError
from loadplan.core.events import Failed
from loadplan.graphs.door import Door, GuardedGraph, guarded
from loadplan.models.choose import ModelSource, choose_model
from loadplan.nodes import validate as validation
from loadplan.nodes.admit import admit
from loadplan.nodes.approve import approve
from loadplan.nodes.compact import compact
from loadplan.nodes.eligibility import eligibility
from loadplan.nodes.execute import execute
from loadplan.nodes.gate import gate
from loadplan.nodes.generate import generate
from loadplan.nodes.pack import pack
from loadplan.nodes.retrieve import retrieve
from loadplan.nodes.services import Services
from loadplan.nodes.state import Input, Output, State
from loadplan.nodes.turn import Turn
from loadplan.retrievers.search import Search
from loadplan.storage.checkpoints import lock_of
from loadplan.storage.fence import fenced
from loadplan.storage.policy_file import PolicySource, load_policy, origin_of
from loadplan.tools.catalog import Catalog, Tool
from loadplan.tracing.runs import report
from loadplan.workspace import Workspace, WorkspaceSource, stores_of

Step = Callable[[Turn], str]
Checkpointer = BaseCheckpointSaver[Any] | Literal[False] | None

_FOLLOWERS: dict[Step, tuple[str, ...]] = {
    admit: ("retrieve", "compact"),
    retrieve: ("eligibility", "validate"),
    eligibility: ("pack",),
    pack: ("generate", "validate"),
    generate: ("validate", "gate", "eligibility"),
    gate: ("approve", "execute"),
    approve: ("gate",),
    execute: ("gate", "compact"),
    compact: ("retrieve", "eligibility"),
    validation.validate: ("eligibility", "retrieve", validation.END),
}
STEPS = {step.__name__: step for step in _FOLLOWERS}


class ContextGraph(StateGraph[State, Caller, Input, Output]):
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
        self._wire(services, first, then, state_schema)

    def _wire(self, services: Services, first: str, then: str, own: type | None = None) -> None:
        state, given, returned = (_with_keys(ours, own) for ours in (State, Input, Output))
        super().__init__(state, Caller, input_schema=given, output_schema=returned)
        self._services = services

        self.add_edge(START, first)
        for step, followers in _FOLLOWERS.items():
            self.add_node(step.__name__, _as_node(step, self._services))
            if len(followers) == 1:
                self.add_edge(step.__name__, followers[0])
            else:
                paths: Any = {name: then if name == validation.END else name for name in followers}
                self.add_conditional_edges(step.__name__, _Route(), paths)

    def compile(self, checkpointer: Any = None, **options: Any) -> GuardedGraph:
        """Compile with the workspace's checkpointer, with your own, or with False for none."""
        if checkpointer is None:
            checkpointer = self._services.stores.checkpoints
        # None, because a graph compiled with False refuses the saver that a server lends it.
        saver = None if checkpointer is False else checkpointer
        compiled = super().compile(saver, **{"name": "loadplan", **options})
        return guarded(compiled, Door(self._services))


def graph_of(services: Services) -> ContextGraph:
    """Wire ready-made services, as the evals do."""
    graph = ContextGraph.__new__(ContextGraph)
    graph._wire(services, "admit", END)
    return graph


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


def _as_node(step: Step, services: Services) -> Any:
    def node(state: State, config: RunnableConfig, runtime: Runtime[Caller]) -> dict[str, Any]:
        settings = config["configurable"]
        nested = "|" in settings.get("checkpoint_ns", "")
        thread = str(settings["thread_id"])
        turn = Turn(services, state, thread, runtime.context, runtime.stream_writer, nested)
        with fenced(lock_of(services.stores.locks, config)):
            return take_step(step, turn)

    return node


def take_step(step: Step, turn: Turn) -> dict[str, Any]:
    """Return what the step changed in the state."""
    before = turn.run.head
    try:
        update = turn.update(step(turn))
    except GraphBubbleUp:
        raise
    except Exception as error:
        _record_failure(turn, step.__name__, error)
        raise

    # A subgraph takes up its thread's ledger at `admit`, and earlier turns are not traced again.
    if before:
        report(turn.stores, turn.thread, before, turn.run.head)
    return update


def _record_failure(turn: Turn, node: str, error: Exception) -> None:
    stores = turn.stores
    failed = Failed(node=node, code=str(getattr(error, "code", None) or type(error).__name__))
    with suppress(StorageError), stores.database.write():
        stores.ledger.append(turn.thread, stores.ledger.head(turn.thread), failed)
        stores.threads.mark(turn.thread, "failed")

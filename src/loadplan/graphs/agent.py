"""Builds an agent: its parts, its nodes, and the compiled graph."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, get_args, get_type_hints

from langchain.agents.middleware.types import OmitFromSchema
from langchain_core.messages import AnyMessage
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import BaseTool
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.pregel import Pregel
from langgraph.store.base import BaseStore
from typing_extensions import TypedDict, is_typeddict

from loadplan.answers.checks import require_known_checks, with_judge
from loadplan.answers.review import Check
from loadplan.answers.structured import ResponseFormat
from loadplan.context.agent import (
    Agent,
    ContextFunction,
    PromptSource,
    SystemPrompt,
    context_functions,
)
from loadplan.context.state import OWN_KEYS, ContextState, Input, Output, every_turn
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, ModelSetupError
from loadplan.core.packet import Judge
from loadplan.core.search import Reranker
from loadplan.graphs.app_nodes import AppNode
from loadplan.graphs.guarded_graph import GuardedGraph, agent_of
from loadplan.graphs.run_guard import CallerSource, RunGuard
from loadplan.graphs.wiring import Graph, complete
from loadplan.langgraph_internals import as_subclass, copy_of_builder, wrap_nodes
from loadplan.local.choose import choose_model, with_reranker
from loadplan.models.chat import ModelSource
from loadplan.nodes.loop import EDGES
from loadplan.nodes.node import ContextNode
from loadplan.retrievers.search import Search
from loadplan.storage.policy_file import PolicySource, load_policy, origin_of
from loadplan.tools.action import SubagentTool
from loadplan.tools.catalog import Catalog, Tool
from loadplan.workspace import Workspace, WorkspaceSource, stores_of

Checkpointer = BaseCheckpointSaver[Any] | Literal[False] | None

_MAY_BE_THE_APPS = frozenset({"where", "documents"})
"""An app whose state declares one of these keys keeps it for its own purpose."""


class ContextNodes:
    """An agent's ten nodes, for a `StateGraph(ContextState)` that you wire yourself.

    It takes the arguments of `create_context_agent`, but for those that `StateGraph` and `compile`
    take. Each node is an attribute, and iterating gives all ten.
    """

    admit = ContextNode("admit")
    retrieve = ContextNode("retrieve")
    compact = ContextNode("compact")
    eligibility = ContextNode("eligibility")
    pack = ContextNode("pack")
    generate = ContextNode("generate")
    gate = ContextNode("gate")
    approve = ContextNode("approve")
    execute = ContextNode("execute")
    validate = ContextNode("validate")

    def __init__(
        self,
        model: ModelSource = None,
        tools: Sequence[Tool | dict[str, Any]] = (),
        *,
        system_prompt: PromptSource = None,
        workspace: WorkspaceSource = None,
        policy: PolicySource = None,
        retrievers: Sequence[BaseRetriever] = (),
        context: Sequence[ContextFunction] = (),
        response_format: Any = None,
        caller: Callable[[Any], Caller] | None = None,
        messages: Literal["turn", "conversation"] = "turn",
        checks: Sequence[Check] = (),
        judge: Judge | ModelSource = None,
        reranker: Reranker | str | None = None,
    ) -> None:
        if messages not in ("turn", "conversation"):
            raise InputError(f'messages is "{messages}". Use "turn" or "conversation".')

        self._find_caller = caller
        self._agent = replace(
            build_agent(
                model, tools, system_prompt, workspace, policy, retrievers, checks, judge, reranker
            ),
            context=context_functions(context),
            response_format=None if response_format is None else ResponseFormat.of(response_format),
            shows_conversation=messages == "conversation",
        )

    def __iter__(self) -> Iterator[ContextNode]:
        return map(ContextNode, EDGES)

    def compile(
        self, graph: Graph, checkpointer: Checkpointer = None, **options: Any
    ) -> GuardedGraph:
        """Add the run guard and the edges that you left out, or refuse an unsafe wiring.

        The checkpointer is the workspace's by default, and False means none. The other options,
        such as `name` and `store`, are those of `StateGraph.compile`.
        """
        return compile_agent(self._agent, graph, checkpointer, self._find_caller, **options)


class ContextGraph(StateGraph[Any, Any, Any, Any]):
    """A `StateGraph` that has the ten nodes already, for an app that only adds its own.

    `first` and `then` name nodes of yours that run before a turn is admitted and after its answer
    has been checked. Add those nodes, and the edge from `first` to `"admit"`. The other arguments
    are those of `ContextNodes`.
    """

    def __init__(
        self,
        model: ModelSource = None,
        tools: Sequence[Tool | dict[str, Any]] = (),
        *,
        first: str = "admit",
        then: str = END,
        state_schema: type | None = None,
        context_schema: type | None = None,
        **options: Any,
    ) -> None:
        self._context_nodes = ContextNodes(model, tools, **options)
        super().__init__(_with_keys(ContextState, state_schema), context_schema)
        _add_context_nodes(self, first, then)

    def compile(self, checkpointer: Any = None, **options: Any) -> GuardedGraph:
        """Compile it as `ContextNodes.compile` does."""
        return self._context_nodes.compile(self, checkpointer, **options)


def create_context_agent(
    model: ModelSource = None,
    tools: Sequence[Tool | dict[str, Any]] = (),
    *,
    system_prompt: PromptSource = None,
    workspace: Workspace | str | None = None,
    policy: PolicySource = None,
    retrievers: Sequence[BaseRetriever] = (),
    context: Sequence[ContextFunction] = (),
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
        context: Functions of `(state, runtime)` that return Documents for each model call.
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
        context=context,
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


def compile_agent(
    agent: Agent,
    graph: Graph | None = None,
    checkpointer: Checkpointer = None,
    find_caller: Callable[[Any], Caller] | None = None,
    **options: Any,
) -> GuardedGraph:
    """Compile a wiring for an agent. By default it is the ten nodes alone."""
    graph = graph or _add_context_nodes(StateGraph(ContextState), "admit", END)
    callers = CallerSource(find_caller, graph.context_schema)
    context = callers.context_schema if callers.has_own_context else Caller
    schemas = zip(
        (ContextState, Input, Output),
        (graph.state_schema, graph.input_schema, graph.output_schema),
        strict=True,
    )
    state, given, returned = (_with_keys(*pair, agent.shows_conversation) for pair in schemas)

    builder = copy_of_builder(graph, state, context, given, returned)
    ours = complete(builder, has_tools=bool(agent.catalog.own))
    app_keys = _own_keys(graph.state_schema).keys() & _MAY_BE_THE_APPS
    agent = replace(agent, app_keys=app_keys, absent_nodes=EDGES.keys() - ours)
    for name in builder.branches.keys() - ours - {START}:
        for key, branch in builder.branches[name].items():
            builder.branches[name][key] = branch._replace(path=AppNode(branch.path))

    if checkpointer is None:
        checkpointer = agent.stores.checkpoints
    # None, because a graph compiled with False refuses the saver that a server lends it.
    saver = None if checkpointer is False else checkpointer
    compiled = builder.compile(saver, **{"name": "loadplan", **options})
    wrap_nodes(compiled, builder.nodes.keys() - ours, AppNode)
    return as_subclass(compiled, GuardedGraph, _guard=RunGuard(agent, callers))


def _add_context_nodes(graph: Graph, first: str, then: str) -> Graph:
    for name in EDGES:
        graph.add_node(name, ContextNode(name))
    return graph.add_edge(START, first).add_edge("validate", then)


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


def _with_keys(ours: Any, own: type | None, shows_conversation: bool = False) -> Any:
    """Return our state, input or output schema with the app's own keys in it."""
    side = ours.__name__.lower()
    keys = {key: hint for key, hint in _own_keys(own).items() if not _is_omitted(hint, side)}
    if not keys and not shows_conversation:
        return ours

    hints = get_type_hints(ours, include_extras=True)
    theirs = _own_keys(own).keys() & _MAY_BE_THE_APPS
    keys |= {key: hint for key, hint in hints.items() if key not in theirs}
    if shows_conversation:
        keys["messages"] = Annotated[list[AnyMessage], every_turn]
    make: Any = TypedDict
    return make(ours.__name__, keys, total=False)


def _own_keys(schema: type | None) -> dict[str, Any]:
    """Return the keys that a schema declares beyond those of `ContextState`."""
    if schema is None:
        return {}
    if not is_typeddict(schema):
        raise InputError(f"state_schema must be a TypedDict, and {schema.__name__} is not.")

    ours, hints = (get_type_hints(each, include_extras=True) for each in (ContextState, schema))
    keys = {key: hint for key, hint in hints.items() if hint != ours.get(key)}
    if taken := sorted(keys.keys() & OWN_KEYS):
        raise InputError(f'The state key "{taken[0]}" is Loadplan\'s. Rename yours.')
    return keys


def _is_omitted(hint: Any, side: str) -> bool:
    """Say whether LangChain's `OmitFromSchema` keeps a key out of the "input" or the "output"."""
    if isinstance(hint, OmitFromSchema):
        return bool(getattr(hint, side, False))
    return any(_is_omitted(part, side) for part in get_args(hint))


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

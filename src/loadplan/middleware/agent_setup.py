"""Builds the nodes' agent from what the agent shows its middleware."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from langchain.agents.middleware import ModelRequest
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import BaseTool

from loadplan.answers.checks import require_known_checks, with_judge
from loadplan.answers.review import Check
from loadplan.answers.structured import ResponseFormat
from loadplan.context.agent import Agent, ContextFunction, SystemPrompt, context_functions
from loadplan.core.access import Caller
from loadplan.core.errors import PolicyError
from loadplan.core.packet import Limits, Model
from loadplan.core.record import Record
from loadplan.core.search import Reranker
from loadplan.local.choose import choose_counter, choose_model, with_reranker
from loadplan.middleware.relay import RelayedModel, RelayedTool
from loadplan.models.chat import ChatAdapter, ConfigurableModel
from loadplan.models.counters import ESTIMATE
from loadplan.policies.tools import ToolsPolicy
from loadplan.retrievers.search import Search
from loadplan.storage.policy_file import PolicySource, load_policy, origin_of
from loadplan.storage.stores import Stores
from loadplan.tools.action import Action, action
from loadplan.tools.catalog import Catalog, Tool

_MOST_SETUPS = 16


class AgentSetup(Record):
    """What a model hook was shown. It is stored, since a tool hook may run in another process."""

    model: str
    tokenizer: str
    window: int | None
    takes_tools: bool
    takes_images: bool = False
    """As release 0.1 stored it. `inputs` has taken its place."""
    inputs: tuple[tuple[str, bool], ...] = ()
    system_prompt: str = ""
    """As earlier releases stored it. It is now an item of each request, with a label."""
    tools: tuple[str, ...]
    output: int | None = None
    output_setting: str = ""
    parameters: int | None = None
    has_provider_tools: bool = False


class _OfferedCatalog(Catalog):
    """Knows every declared tool, but offers only those that other middleware left in."""

    def __init__(
        self, tools: Sequence[Action], rules: ToolsPolicy, origin: str, shown: Sequence[str]
    ) -> None:
        super().__init__(tools, rules, origin)
        self._shown = frozenset(shown)

    def allowed(self, caller: Caller) -> list[Action]:
        return [entry for entry in super().allowed(caller) if entry.tool.name in self._shown]


class _ByIdentity(tuple[Any, ...]):
    """Tools or a model as a cache key, since they have no hash."""

    def __hash__(self) -> int:
        return hash(tuple(map(id, self)))


class AgentSetups:
    def __init__(
        self,
        stores: Stores,
        policy: PolicySource,
        tools: Sequence[Tool],
        retrievers: Sequence[BaseRetriever],
        context: Sequence[ContextFunction],
        checks: Sequence[Check],
        judge: Any,
        reranker: Reranker | str | None,
    ) -> None:
        self.declared = {entry.tool.name: entry for entry in map(_declaration, tools)}
        self._stores = stores
        rules, self._judge = with_judge(load_policy(policy), judge)
        self._policy, local = with_reranker(rules, reranker)
        self._checks = checks
        self._context = context_functions(context)
        self._origin = origin_of(policy)
        if self._policy.tools.mcp or self._policy.tools.mcp_file:
            raise PolicyError(
                f"{self._origin}: ContextMiddleware starts no MCP server. "
                "Give the server's tools to create_agent, or use create_context_agent."
            )

        self._search = Search(stores.corpus, self._policy, local, retrievers)
        require_known_checks(self._policy.answer, checks, self._origin)
        self._cached = lru_cache(_MOST_SETUPS)(self._build)
        self._models = lru_cache(_MOST_SETUPS)(self._choose)

    def model_of(self, request: ModelRequest[Any]) -> ChatAdapter:
        model = self._models(_ByIdentity([request.model]))
        model = model.current() if isinstance(model, ConfigurableModel) else model
        assert isinstance(model, ChatAdapter)
        return model.bind(request.model_settings) if request.model_settings else model

    def _choose(self, model: _ByIdentity) -> Model:
        return choose_model(model[0], self._policy.budget.tokenizer, self._policy.model)

    def of(self, request: ModelRequest[Any], model: ChatAdapter) -> AgentSetup:
        return AgentSetup(
            model=model.name,
            tokenizer=model.counter.name,
            **model.limits.plain(),
            takes_tools=model.takes_tools,
            has_provider_tools=any(isinstance(tool, dict) for tool in request.tools),
            inputs=tuple(model.inputs.items()),
            tools=tuple(tool.name for tool in request.tools if isinstance(tool, BaseTool)),
        )

    def agent(self, setup: AgentSetup, tools: Sequence[object], wanted: Any = None) -> Agent:
        """Return the agent for a setup. Only a model hook needs `wanted`, the response format."""
        known = {tool.name: tool for tool in tools if isinstance(tool, BaseTool)}
        offered = _ByIdentity(known[name] for name in setup.tools if name in known)
        return self._cached(setup, offered, _ByIdentity([wanted]))

    def _build(self, setup: AgentSetup, tools: _ByIdentity, wanted: _ByIdentity) -> Agent:
        others = [_declaration(tool) for tool in tools if tool.name not in self.declared]
        actions = [
            replace(
                entry, tool=RelayedTool.of(entry.tool, entry.effect == "write" and not entry.bare)
            )
            for entry in (*self.declared.values(), *others)
        ]
        catalog = _OfferedCatalog(actions, self._policy.tools, self._origin, setup.tools)

        named = self._policy.budget.tokenizer
        estimated = not named and setup.tokenizer == ESTIMATE.name
        counter = ESTIMATE if estimated else choose_counter(named or setup.tokenizer)
        limits = Limits(**setup.model_dump(include=set(Limits.model_fields)))
        model = RelayedModel(setup.model, counter, limits, setup.takes_tools, dict(setup.inputs))
        parts = (model, catalog, self._search, SystemPrompt(setup.system_prompt))
        output = None if wanted[0] is None else ResponseFormat.of(wanted[0])
        return Agent(
            self._stores,
            self._policy,
            *parts,
            output,
            context=self._context,
            checks=self._checks,
            judge=self._judge,
            has_provider_tools=setup.has_provider_tools,
        )


def _declaration(tool: Tool) -> Action:
    return tool if isinstance(tool, Action) else replace(action(tool), bare=True)

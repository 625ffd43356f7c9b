"""All that an agent's nodes share, and the items that every one of its requests starts with."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from loadplan.answers.contract import instructions
from loadplan.answers.review import Check
from loadplan.answers.structured import ResponseFormat
from loadplan.assembly.render import TEMPLATE
from loadplan.assembly.spec import Spec
from loadplan.core.access import Label
from loadplan.core.errors import InputError, ModelSetupError
from loadplan.core.items import Item, Kind
from loadplan.core.packet import Classifier, Judge, Limits, Model
from loadplan.core.record import digest
from loadplan.models.chat import ChatAdapter
from loadplan.models.choose import ConfigurableModel
from loadplan.models.encoders import embedder_of
from loadplan.models.parts import Parts
from loadplan.policies.budget import EVIDENCE_BESIDE_TOOLS
from loadplan.policies.policy import Policy
from loadplan.retrievers.search import Search
from loadplan.runtime.system_prompt import SystemPrompt
from loadplan.storage.stores import Stores
from loadplan.tools.action import Action
from loadplan.tools.catalog import Catalog
from loadplan.tools.ranking import ToolRanker

_MOST_MODELS = 32


@dataclass(frozen=True)
class Services:
    stores: Stores
    policy: Policy
    model: Model
    catalog: Catalog
    search: Search
    system_prompt: SystemPrompt
    response_format: ResponseFormat | None = None
    shows_conversation: bool = False
    app_has_where: bool = False
    has_provider_tools: bool = False
    checks: Sequence[Check] = ()
    judge: Judge | None = None
    """The app's own, in place of the one that the policy names."""
    _schemas: dict[str, Item] = field(default_factory=dict)
    _profiles: dict[str, "Services"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for action in self.catalog.own:
            child = action.subagent and action.subagent.services
            if child and child.stores.location != self.stores.location:
                raise InputError(f'The sub-agent "{action.name}" must use its parent\'s workspace.')

        for name in self.response_format.schemas if self.response_format else ():
            if self.catalog.get(name):
                raise InputError(f'"{name}" names both a tool and the response_format. Rename one.')
            if not self.model.takes_tools:
                raise ModelSetupError(f"{self.model.name} cannot be given a response_format.")

    def moved_to(self, stores: Stores, **changes: Any) -> "Services":
        """Return the services over another workspace, which has none of the items stored so far."""
        return replace(self, stores=stores, _schemas={}, _profiles={}, **changes)

    def for_run(self) -> "Services":
        """Return the services for this run's model, and for its limits as they are now known."""
        model = self.model.current() if isinstance(self.model, ConfigurableModel) else self.model
        return self._with_model(model, model.limits) if isinstance(model, ChatAdapter) else self

    @cached_property
    def _with_model(self) -> Callable[[ChatAdapter, Limits], "Services"]:
        return lru_cache(_MOST_MODELS)(lambda model, _: replace(self, model=model, _profiles={}))

    def under(self, profile: str) -> "Services":
        """Return the services as they are under one of the policy's profiles."""
        if not profile:
            return self
        if profile not in self._profiles:
            policy = self.policy.under(profile)
            self._profiles[profile] = replace(self, policy=policy, search=self.search.under(policy))
        return self._profiles[profile]

    @property
    def parts(self) -> Parts:
        return self.search.parts

    @property
    def classifier(self) -> Classifier:
        return self.parts.classifier("sentence")

    @cached_property
    def chat_judge(self) -> "Services | None":
        """The services with the judge as their model, if that is a chat model."""
        if (judge := self.policy.answer.chat_judge) is None:
            return None
        # The agent's tokenizer, window and settings are those of its own model.
        policy = Policy(answer=self.policy.answer, retrieval=self.policy.retrieval)
        return replace(
            self,
            policy=policy,
            model=self.parts.chat_judge(judge),
            response_format=None,
            _profiles={},
        )

    @cached_property
    def tool_ranker(self) -> ToolRanker:
        return ToolRanker(self.catalog.own, embedder_of(self.stores.corpus, checked=False))

    @cached_property
    def spec(self) -> Spec:
        """Its policy is the one to follow: it has the budgets that come from the model."""
        policy, limits = self.policy, self.model.limits
        chosen = policy.budget.defaults_for(limits)
        can_search = self.model.takes_tools and policy.retrieval.search_tool
        if can_search and "evidence_tokens" not in policy.budget.model_fields_set:
            chosen["evidence_tokens"] = EVIDENCE_BESIDE_TOOLS
        return Spec(
            model=self.model.name,
            tokenizer=self.model.counter.name,
            exact=self.model.counter.exact,
            window=limits.window,
            template=TEMPLATE,
            instructions=digest([self.system_prompt.text, instructions(self.policy.answer)]),
            tools=self.catalog.hash,
            retrieval=self.stores.corpus.fingerprint(),
            policy=policy.replace(
                budget=policy.budget.replace(**chosen),
                model=policy.model.hashed(),
                tools=policy.tools.hashed(),
            ),
            from_model=tuple(chosen),
        )

    def opening(self, has_sources: bool) -> list[Item]:
        """Return the app's instructions, the runtime's, and the examples."""
        return self._openings[has_sources]

    @cached_property
    def _openings(self) -> dict[bool, list[Item]]:
        examples = [
            (Kind.EXAMPLE, f"Example question: {each.question}\nExample answer: {each.answer}")
            for each in self.policy.examples
        ]

        def stored(has_sources: bool) -> list[Item]:
            ours = instructions(self.policy.answer, has_sources)
            texts = [(Kind.INSTRUCTION, self.system_prompt.text), (Kind.POLICY, ours), *examples]
            items = [Item(kind=kind, text=text) for kind, text in texts if text]
            return self.stores.contents.put_all(items, None)

        return {has_sources: stored(has_sources) for has_sources in (False, True)}

    @cached_property
    def output_schemas(self) -> list[Item]:
        tools = self.response_format.tools if self.response_format else ()
        items = [Item(kind=Kind.TOOL_SCHEMA, text=json.dumps(tool)) for tool in tools]
        return self.stores.contents.put_all(items, None)

    def schema(self, action: Action) -> Item:
        if action.name not in self._schemas:
            roles = (action.roles,) if action.roles else ()
            label = Label(roles=roles, untrusted=bool(action.server))
            item = Item(kind=Kind.TOOL_SCHEMA, text=json.dumps(action.schema), label=label)
            self._schemas[action.name] = self.stores.contents.put(item, None)
        return self._schemas[action.name]

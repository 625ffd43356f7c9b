"""A whole policy with its profiles and routes, and errors that point at the key that is wrong."""

from collections.abc import Mapping
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from loadplan.core.errors import PolicyError, did_you_mean
from loadplan.core.record import Record
from loadplan.policies.answer import AnswerPolicy
from loadplan.policies.budget import BudgetPolicy
from loadplan.policies.compaction import CompactionPolicy
from loadplan.policies.ingest import IngestPolicy
from loadplan.policies.memory import MemoryPolicy
from loadplan.policies.model import ModelPolicy
from loadplan.policies.packing import PackingPolicy
from loadplan.policies.redaction import RedactionPolicy
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.policies.tools import ToolsPolicy

Tables = dict[str, dict[str, Any]]
QuestionKind = Literal["simple", "several", "comparison", "dated"]

_TABLES = ("budget", "retrieval", "packing", "answer")
"""What a profile may set. Of `budget`, it may set only `evidence_tokens`."""

_SHIPPED: dict[str, Tables] = {
    "faq": {
        "budget": {"evidence_tokens": 400},
        "retrieval": {"candidates": 10, "hops": 1, "follow": ("named", "dependency", "neighbour")},
        "packing": {"least_worth": 0.1},
    },
    "research": {
        "budget": {"evidence_tokens": 3000},
        "retrieval": {"candidates": 40, "hops": 4},
        "packing": {"least_worth": 0.01, "diversity": 0.3},
    },
    "compliance": {
        "budget": {"evidence_tokens": 2500},
        "retrieval": {"candidates": 24},
        "packing": {
            "trim": False,
            "near_duplicate": 1,
            "authority": ("law", "regulation", "contract", "policy", "procedure", "guidance"),
        },
    },
    "incidents": {
        "budget": {"evidence_tokens": 1500},
        "retrieval": {"candidates": 24, "read_dates": False},
        "packing": {"half_life_days": 30, "order": "chronological"},
    },
}


class Route(Record):
    """It applies to a request that meets one entry of each list that is given."""

    profile: str = Field(description="The profile for a request that meets the conditions.")
    roles: tuple[str, ...] = Field((), description="The caller has one of these roles.")
    kinds: tuple[QuestionKind, ...] = Field((), description="The question is of one such kind.")
    words: tuple[str, ...] = Field((), description="The request holds one of these phrases.")

    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if not (self.roles or self.kinds or self.words):
            raise ValueError("a route needs roles, kinds or words")
        return self


class Example(Record):
    question: str = Field(description="A question as a user would ask it.")
    answer: str = Field(description="The kind of answer that is wanted.")


class Policy(Record):
    """Budgets and rules for an agent. Each argument is a dict shaped like its TOML table."""

    language: Literal["english", "multilingual"] = Field(
        "english", description="Chooses the embedder, reranker and judge that are not named."
    )
    model: ModelPolicy = ModelPolicy()
    budget: BudgetPolicy = BudgetPolicy()
    answer: AnswerPolicy = AnswerPolicy()
    retrieval: RetrievalPolicy = RetrievalPolicy()
    packing: PackingPolicy = PackingPolicy()
    tools: ToolsPolicy = ToolsPolicy()
    compaction: CompactionPolicy = CompactionPolicy()
    memory: MemoryPolicy = MemoryPolicy()
    redaction: RedactionPolicy = RedactionPolicy()
    ingest: IngestPolicy = IngestPolicy()
    examples: tuple[Example, ...] = Field((), description="Shown after the instructions.")

    profile: str = Field("", description="faq, research, compliance, incidents, or your own.")
    profiles: dict[str, Tables] = Field({}, description="Your own profiles, or changes to ours.")
    routes: tuple[Route, ...] = Field((), description="The first that applies picks the profile.")

    def __init__(self, **tables: Any) -> None:
        try:
            super().__init__(**tables)
        except ValidationError as error:
            raise PolicyError(_describe(error.errors()[0])) from None

        for name in (self.profile, *self.profiles, *(route.profile for route in self.routes)):
            self.under(name)

    def under(self, profile: str) -> "Policy":
        """Return the policy as it applies under a profile.

        A shipped profile gives way to whatever the policy sets. `[profiles.NAME]` overrides both.
        """
        if not profile:
            return self
        if profile not in _SHIPPED and profile not in self.profiles:
            known = [*_SHIPPED, *self.profiles]
            hint = did_you_mean(profile, known) or f" Use one of {', '.join(known)}."
            raise PolicyError(f'unknown profile "{profile}".{hint}')

        shipped, own = _SHIPPED.get(profile, {}), self.profiles.get(profile, {})
        if own.keys() - set(_TABLES) or own.get("budget", {}).keys() - {"evidence_tokens"}:
            raise PolicyError(
                f"[profiles.{profile}] may set only budget.evidence_tokens, retrieval, packing "
                "and answer. Move the rest to the top of the policy."
            )

        tables = {
            name: shipped.get(name, {})
            | getattr(self, name).model_dump(exclude_unset=True)
            | own.get(name, {})
            for name in _TABLES
        }
        applied = parse_policy(tables, f"[profiles.{profile}]")
        return self.replace(profile=profile, **{name: getattr(applied, name) for name in _TABLES})


def parse_policy(tables: Mapping[str, Any], origin: str) -> Policy:
    try:
        return Policy(**tables)
    except PolicyError as error:
        raise PolicyError(f"{origin}: {error}") from None


def _describe(error: ErrorDetails) -> str:
    path = [part for part in error["loc"] if isinstance(part, str)]
    if error["type"] != "extra_forbidden":
        return f"{'.'.join(path)}: {error['msg'].removeprefix('Value error, ')}."

    *tables, key = path
    place = f" in [{'.'.join(tables)}]" if tables else ""
    return f'unknown key "{key}"{place}.{did_you_mean(key, _keys(tables))}'


def _keys(tables: list[str]) -> list[str]:
    model: type[BaseModel] = Policy
    for table in tables:
        if field := model.model_fields.get(table):
            options = (field.annotation, *get_args(field.annotation))
            model = next((o for o in options if hasattr(o, "model_fields")), model)  # type: ignore[assignment]
    return list(model.model_fields)

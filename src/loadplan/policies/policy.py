"""A whole policy, and errors that point at the key that is wrong."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field, ValidationError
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
from loadplan.policies.profiles import SHIPPED, TABLES, Route, Tables
from loadplan.policies.redaction import RedactionPolicy
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.policies.tools import ToolsPolicy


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
        if profile not in SHIPPED and profile not in self.profiles:
            known = [*SHIPPED, *self.profiles]
            hint = did_you_mean(profile, known) or f" Use one of {', '.join(known)}."
            raise PolicyError(f'unknown profile "{profile}".{hint}')

        shipped, own = SHIPPED.get(profile, {}), self.profiles.get(profile, {})
        if own.keys() - set(TABLES) or own.get("budget", {}).keys() - {"evidence_tokens"}:
            raise PolicyError(
                f"[profiles.{profile}] may set only budget.evidence_tokens, retrieval, packing "
                "and answer. Move the rest to the top of the policy."
            )

        tables = {
            name: shipped.get(name, {})
            | getattr(self, name).model_dump(exclude_unset=True)
            | own.get(name, {})
            for name in TABLES
        }
        applied = parse_policy(tables, f"[profiles.{profile}]")
        return self.replace(profile=profile, **{name: getattr(applied, name) for name in TABLES})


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

"""A whole policy, and errors that point at the key that is wrong."""

from collections.abc import Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from loadplan.core.errors import PolicyError, did_you_mean
from loadplan.core.record import Record
from loadplan.policies.answer import AnswerPolicy
from loadplan.policies.budget import BudgetPolicy
from loadplan.policies.compaction import CompactionPolicy
from loadplan.policies.packing import PackingPolicy
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.policies.tools import ToolsPolicy


class Example(Record):
    question: str
    answer: str


class Policy(Record):
    """Budgets and rules for an agent. Each argument is a dict shaped like its TOML table."""

    budget: BudgetPolicy = BudgetPolicy()
    answer: AnswerPolicy = AnswerPolicy()
    retrieval: RetrievalPolicy = RetrievalPolicy()
    packing: PackingPolicy = PackingPolicy()
    tools: ToolsPolicy = ToolsPolicy()
    compaction: CompactionPolicy = CompactionPolicy()
    examples: tuple[Example, ...] = ()

    def __init__(self, **tables: Any) -> None:
        try:
            super().__init__(**tables)
        except ValidationError as error:
            raise PolicyError(_describe(error.errors()[0])) from None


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

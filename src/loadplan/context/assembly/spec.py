"""The two inputs that shape a request besides its items: the spec and the request."""

from datetime import datetime
from functools import cached_property
from typing import Any

from pydantic import field_validator, model_validator

from loadplan.core.access import Caller
from loadplan.core.filters import all_of
from loadplan.core.items import Span
from loadplan.core.manifest import Omission, Prefix
from loadplan.core.record import Record, digest
from loadplan.core.search import Displaced, SourceStatus
from loadplan.policies.policy import Policy


def _with_where(tables: dict[str, Any]) -> dict[str, Any]:
    retrieval = dict(tables.get("retrieval", {}))
    if (types := retrieval.pop("source_types", None)) is not None:
        retrieval["where"] = all_of(retrieval.get("where", {}), {"source_type": types})
    return tables | {"retrieval": retrieval} if "retrieval" in tables else tables


class Spec(Record):
    """All that shapes an agent's requests and does not change from call to call."""

    model: str
    tokenizer: str
    exact: bool
    window: int | None = None
    template: str = "1"
    instructions: str = ""
    """A hash, as is `tools`."""
    tools: str = ""
    retrieval: dict[str, str] = {}
    policy: Policy
    from_model: tuple[str, ...] = ()
    """The budgets in `policy` that were chosen from the model's limits."""

    @model_validator(mode="before")
    @classmethod
    def _with_defaults_of_its_time(cls, stored: Any) -> Any:
        """A stored spec omits defaults, and under template 1 citations were `required`."""
        if "template" in stored or not isinstance(policy := stored.get("policy"), dict):
            return stored
        answer = {"citations": "required", **policy.get("answer", {})}
        return {**stored, "policy": {**policy, "answer": answer}}

    @field_validator("policy", mode="before")
    @classmethod
    def _with_skip_for_check_support(cls, stored: Any) -> Any:
        """Translate `answer.check_support`, which an old spec holds only if it is false."""
        if not isinstance(stored, dict) or "check_support" not in stored.get("answer", {}):
            return stored
        answer = {key: value for key, value in stored["answer"].items() if key != "check_support"}
        return {**stored, "answer": answer | {"skip": [*answer.get("skip", ()), "support"]}}

    @field_validator("policy", mode="before")
    @classmethod
    def _with_where_for_source_types(cls, stored: Any) -> Any:
        """Translate `retrieval.source_types`, in an old spec's policy and in its profiles."""
        if not isinstance(stored, dict):
            return stored
        profiles = {name: _with_where(each) for name, each in stored.get("profiles", {}).items()}
        return _with_where(stored) | ({"profiles": profiles} if profiles else {})

    @cached_property
    def hash(self) -> str:
        return digest(self.model_dump(mode="json", exclude={"policy": {"ingest"}}))

    @property
    def limit(self) -> int:
        """The most tokens that a request may count."""
        budget = self.policy.budget
        limit = budget.max_input_tokens
        if self.window is not None:
            limit = min(limit, self.window - budget.output_reserve)
        return limit if self.exact else int(limit * (1 - budget.estimate_margin))


class Request(Record):
    """What is particular to one model call."""

    caller: Caller
    as_of: datetime
    date_given: bool = False
    source_status: SourceStatus = SourceStatus()
    queries: tuple[str, ...] = ()
    needs: tuple[Span, ...] = ()
    dates: tuple[datetime, ...] = ()
    """The parts of the request that were searched for, and the dates that were read from it."""
    displaced: tuple[Displaced, ...] = ()
    excluded: tuple[Omission, ...] = ()
    """What `eligibility` has already left out."""
    next_handle: int = 1
    ceiling: int | None = None
    """A lower limit than the spec's, learnt from a provider that refused a request as too long."""
    no_images: str = "this request takes no images"
    no_user_images: str = "this request takes no images"
    """Why none may be sent: of passages and results, and of requests. Empty if they may."""
    previous: Prefix | None = None
    since_previous: str = ""
    """What happened since the previous request that would explain a new prefix."""

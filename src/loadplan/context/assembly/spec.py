"""The two inputs that shape a request besides its items: the spec and the request."""

from datetime import datetime
from functools import cached_property
from typing import Any

from pydantic import model_validator

from loadplan.core.access import Caller
from loadplan.core.formats import current_spec
from loadplan.core.items import Span
from loadplan.core.manifest import Omission, Prefix
from loadplan.core.record import Record, digest
from loadplan.core.search import Displaced, SourceStatus
from loadplan.policies.policy import Policy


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
    def _in_todays_keys(cls, stored: Any) -> Any:
        return current_spec(stored)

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

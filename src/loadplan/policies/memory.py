"""`[memory]`: what an agent keeps about a user from one thread to the next."""

from pydantic import Field, PositiveFloat, PositiveInt

from loadplan.core.record import Record


class MemoryPolicy(Record):
    enabled: bool = Field(
        default=False,
        description="Show a user's memories, and offer the tools `remember` and `search_past`.",
    )
    max_shown: PositiveInt = Field(default=40, description="The most memories in one request.")
    tokens: PositiveInt = Field(
        default=1500, description="The most that they may take, beside `budget.evidence_tokens`."
    )
    fact_days: PositiveFloat | None = Field(
        default=None, description="Days until a fact expires. By default it never does."
    )
    episode_days: PositiveFloat = Field(default=90, description="Days until an episode expires.")

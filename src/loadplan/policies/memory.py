"""`[memory]`: what an agent keeps about a user from one thread to the next."""

from pydantic import Field, PositiveFloat, PositiveInt

from loadplan.core.record import Record


class MemoryPolicy(Record):
    enabled: bool = Field(
        default=False, description="Offer the `remember` tool, and show a user's memories."
    )
    max_shown: PositiveInt = Field(default=5, description="The most memories in one request.")
    fact_days: PositiveFloat | None = Field(
        default=None, description="Days until a fact expires. By default it never does."
    )
    episode_days: PositiveFloat = Field(default=90, description="Days until an episode expires.")

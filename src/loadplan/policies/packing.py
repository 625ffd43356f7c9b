"""`[packing]`: how evidence is chosen for a packet, and in what order it is shown."""

from typing import Literal

from pydantic import Field, PositiveFloat

from loadplan.core.record import Record


class PackingPolicy(Record):
    choose: Literal["value", "rank"] = "value"
    """`rank` takes passages whole and as they come, like plain top-k. The rest is for `value`."""
    order: Literal["need", "relevance", "edges", "chronological", "found"] = "need"

    least_worth: float = Field(0.02, ge=0, le=1)
    trim: bool = True
    diversity: float = Field(0, ge=0, le=1)
    near_duplicate: float = Field(0.8, gt=0, le=1)

    authority: tuple[str, ...] = ()
    """Names of `authority` or `source_type`, the highest first."""
    half_life_days: PositiveFloat | None = None
    summarise: bool = False

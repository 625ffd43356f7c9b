"""`[retrieval]`: which sources are eligible, and how they are searched."""

from pydantic import PositiveFloat, PositiveInt

from loadplan.core.record import Record


class RetrievalPolicy(Record):
    source_types: tuple[str, ...] | None = None
    max_age_days: PositiveFloat | None = None
    candidates: PositiveInt = 20
    search_tool: bool = True

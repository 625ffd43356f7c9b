"""`[retrieval]`: which sources are eligible, and how they are searched."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt

from loadplan.core.record import Record

Lead = Literal["named", "dependency", "follow-up", "neighbour"]
Plain = bool | int | float | str


class RetrievalPolicy(Record):
    source_types: tuple[str, ...] | None = None
    where: dict[str, Plain | tuple[Plain, ...]] = {}
    """Metadata that a source must have: for each key, the value or one of the values."""
    max_age_days: PositiveFloat | None = None

    candidates: PositiveInt = 16
    """How many passages the reranker may read for one search, hops included."""
    hops: int = Field(3, ge=0, le=6)
    follow: tuple[Lead, ...] = ("named", "dependency", "follow-up", "neighbour")
    split_question: bool = True
    read_dates: bool = True

    search: Literal["auto", "always", "never"] = "auto"
    """Whether a turn begins with a search. `auto` skips it for greetings and thanks."""
    search_tool: bool = True

    def admits(self, source_type: str, metadata: Mapping[str, Any]) -> bool:
        """Say whether a source passes the filters. One that lacks a key of `where` does not."""
        if self.source_types is not None and source_type not in self.source_types:
            return False
        return all(
            key in metadata and not _spelled(metadata[key]).isdisjoint(_spelled(wanted))
            for key, wanted in self.where.items()
        )


def _spelled(values: object) -> set[str]:
    # Front matter and CSV give "2024" and "True" where TOML gives 2024 and true.
    listed = values if isinstance(values, list | tuple) else [values]
    return {str(value).strip().casefold() for value in listed}

"""`[retrieval]`: which sources are eligible, and how they are searched."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt

from loadplan.core.record import Record

Lead = Literal["named", "dependency", "follow-up", "neighbour"]
Plain = bool | int | float | str


class RetrievalPolicy(Record):
    source_types: tuple[str, ...] | None = Field(None, description="Only sources of these types.")
    where: dict[str, Plain | tuple[Plain, ...]] = Field(
        {}, description="Metadata that a source must have: a value, or a list of values, by key."
    )
    max_age_days: PositiveFloat | None = Field(None, description="An older source is stale.")

    candidates: PositiveInt = Field(
        14, description="How many passages the reranker reads for one search, hops included."
    )
    hops: int = Field(3, ge=0, le=6, description="How many times to go on from what was found.")
    follow: tuple[Lead, ...] = Field(
        ("named", "dependency", "follow-up", "neighbour"),
        description="The ways by which one passage may lead to another.",
    )
    split_question: bool = Field(True, description="Search for each part or side of a question.")
    read_dates: bool = Field(True, description="Take `as_of` from the question if none is given.")

    search: Literal["auto", "always", "never"] = Field(
        "auto", description="Whether a turn begins with a search. `auto` skips small talk."
    )
    search_tool: bool = Field(True, description="Offer the model a tool to search again.")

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

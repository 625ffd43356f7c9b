"""`[retrieval]`: which sources are eligible, and how they are searched."""

from typing import Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, field_validator, model_validator

from loadplan.core.errors import InputError
from loadplan.core.filters import Where, all_of, passes, read_where
from loadplan.core.items import Passage
from loadplan.core.record import Record

Lead = Literal["named", "dependency", "follow-up", "neighbour"]


class RetrievalPolicy(Record):
    where: dict[str, Any] = Field(
        {}, description="Conditions on a source's id, path or metadata, by key."
    )
    max_age_days: PositiveFloat | None = Field(None, description="An older source is stale.")

    reranker: str = Field("", description="A cross-encoder's name. By default, that of `language`.")
    candidates: PositiveInt = Field(
        14, description="The most passages that the reranker reads for one search, hops included."
    )
    hops: int = Field(3, ge=0, le=6, description="How many times to go on from what was found.")
    follow: tuple[Lead, ...] = Field(
        ("named", "dependency", "follow-up", "neighbour"),
        description="The ways by which one passage may lead to another.",
    )
    split_question: bool = Field(True, description="Search for each part or side of a question.")
    rewrite: bool = Field(
        False, description="Have the chat model rewrite each request as a query. It costs a call."
    )
    read_dates: bool = Field(True, description="Take `as_of` from the question if none is given.")

    find_conflicts: bool = Field(
        False,
        description="Have a local model find passages that disagree, and pack them together. "
        "`reader` and `answer.settle_by` always do.",
    )

    search: Literal["auto", "always", "never"] = Field(
        "auto", description="Whether a turn begins with a search. `auto` skips small talk."
    )
    search_tool: bool = Field(
        True,
        description="Offer the model tools to search, list, grep and open the documents. Unless "
        "this is set, a model on Ollama with under 4 billion parameters gets only the passages.",
    )

    @model_validator(mode="before")
    @classmethod
    def _has_no_source_types(cls, given: Any) -> Any:
        if isinstance(given, dict) and "source_types" in given:
            raise ValueError('source_types is gone. Write where = { source_type = ["policy"] }')
        return given

    @field_validator("where")
    @classmethod
    def _is_a_filter(cls, given: Where) -> Where:
        try:
            return read_where(given)
        except InputError as error:
            raise ValueError(str(error).rstrip(".")) from None

    def narrowed(self, where: Where) -> Self:
        return self.replace(where=all_of(self.where, where)) if where else self

    def admits(self, passage: Passage) -> bool:
        return passes(passage, self.where)

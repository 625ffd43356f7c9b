"""`[packing]`: how evidence is chosen for a packet, and in what order it is shown."""

from typing import Literal

from pydantic import Field, PositiveFloat

from loadplan.core.record import Record


class PackingPolicy(Record):
    choose: Literal["value", "rank"] = Field(
        "value", description="By value for each token, or whole passages by rank like plain top-k."
    )
    order: Literal["need", "relevance", "edges", "chronological", "found"] = Field(
        "need", description="The order in which the chosen passages are shown."
    )

    least_worth: float = Field(
        0.03, ge=0, le=1, description="A passage worth less is left out even if there is room."
    )
    trim: bool = Field(True, description="Under pressure, show only some sentences of a passage.")
    diversity: float = Field(
        0, ge=0, le=1, description="How far likeness to a shown passage counts against one (MMR)."
    )
    near_duplicate: float = Field(
        0.8, gt=0, le=1, description="The share of word pairs at which a passage may be a repeat."
    )

    authority: tuple[str, ...] = Field(
        (), description="Names of `authority` or `source_type`, the highest first."
    )
    half_life_days: PositiveFloat | None = Field(
        None, description="The age at which a passage's value has halved."
    )
    images: bool | None = Field(
        None, description="Send images. By default, if the model's LangChain profile takes them."
    )
    summarise: bool = Field(
        False, description="Have the model summarise long passages when the evidence does not fit."
    )

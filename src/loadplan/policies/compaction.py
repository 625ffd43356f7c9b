"""`[compaction]`: what happens when history outgrows its budget."""

from pydantic import Field, PositiveInt

from loadplan.core.record import Record


class CompactionPolicy(Record):
    low_mark: float = Field(
        0.5, gt=0, le=1, description="The share of `history_tokens` that a compaction aims for."
    )
    latest_actions: PositiveInt = Field(
        5,
        description="How many of the latest actions keep a pinned line, besides each tool's last.",
    )
    summarise: bool = Field(False, description="Also have the model summarise what is folded.")
    summary_tokens: PositiveInt = Field(
        300, description="The longest summary, or a quarter of `history_tokens` if that is less."
    )

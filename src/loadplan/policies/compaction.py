"""`[compaction]`: what happens when history outgrows its budget."""

from pydantic import Field, PositiveInt

from loadplan.core.record import Record


class CompactionPolicy(Record):
    low_mark: float = Field(0.7, gt=0, le=1)
    latest_actions: PositiveInt = 5
    summarise: bool = False
    summary_tokens: PositiveInt = 300

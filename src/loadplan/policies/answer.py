"""`[answer]`: what a reply must show before it passes."""

from typing import Literal

from pydantic import Field

from loadplan.core.record import Record

Tiebreak = Literal["authority", "version", "date"]


class AnswerPolicy(Record):
    citations: Literal["required", "optional"] = "required"
    check_support: bool = True
    check_conflicts: bool = True
    settle_by: tuple[Tiebreak, ...] = ()
    """What decides between sources that disagree, tried in order. Without it, all are shown."""
    max_repairs: int = Field(2, ge=0, le=4)

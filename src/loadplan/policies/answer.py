"""`[answer]`: what a reply must show before it passes."""

from typing import Literal

from pydantic import Field

from loadplan.core.record import Record

Tiebreak = Literal["authority", "version", "date"]


class AnswerPolicy(Record):
    citations: Literal["required", "optional"] = Field(
        "required", description="With `optional`, uncited prose passes. A bad citation still fails."
    )
    check_support: bool = Field(True, description="Check that what a claim cites supports it.")
    check_conflicts: bool = Field(True, description="Look for passages that give rival answers.")
    settle_by: tuple[Tiebreak, ...] = Field(
        (), description="What settles a conflict, tried in order. Without it, every side is shown."
    )
    max_repairs: int = Field(
        2, ge=0, le=4, description="How often a reply that fails a check goes back to the model."
    )

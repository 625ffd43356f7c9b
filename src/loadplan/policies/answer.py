"""`[answer]`: what a reply must show before it passes."""

from typing import Literal

from pydantic import Field

from loadplan.core.record import Record


class AnswerPolicy(Record):
    citations: Literal["required", "optional"] = "required"
    check_support: bool = True
    check_conflicts: bool = True
    max_repairs: int = Field(2, ge=0, le=4)

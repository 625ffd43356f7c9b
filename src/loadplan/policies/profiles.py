"""Profiles: named settings for a kind of work, and the routes that choose one for a request."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from loadplan.core.record import Record

Tables = dict[str, dict[str, Any]]
QuestionKind = Literal["simple", "several", "comparison", "dated"]

TABLES = ("budget", "retrieval", "packing", "answer")
"""What a profile may set. Of `budget`, it may set only `evidence_tokens`."""

SHIPPED: dict[str, Tables] = {
    "faq": {
        "budget": {"evidence_tokens": 400},
        "retrieval": {"candidates": 10, "hops": 1, "follow": ("named", "dependency", "neighbour")},
        "packing": {"least_worth": 0.1},
    },
    "research": {
        "budget": {"evidence_tokens": 3000},
        "retrieval": {"candidates": 40, "hops": 4},
        "packing": {"least_worth": 0.01, "diversity": 0.3},
    },
    "compliance": {
        "budget": {"evidence_tokens": 2500},
        "retrieval": {"candidates": 24},
        "packing": {
            "trim": False,
            "near_duplicate": 1,
            "authority": ("law", "regulation", "contract", "policy", "procedure", "guidance"),
        },
    },
    "incidents": {
        "budget": {"evidence_tokens": 1500},
        "retrieval": {"candidates": 24, "read_dates": False},
        "packing": {"half_life_days": 30, "order": "chronological"},
    },
}


class Route(Record):
    """It applies to a request that meets one entry of each list that is given."""

    profile: str = Field(description="The profile for a request that meets the conditions.")
    roles: tuple[str, ...] = Field((), description="The caller has one of these roles.")
    kinds: tuple[QuestionKind, ...] = Field((), description="The question is of one such kind.")
    words: tuple[str, ...] = Field((), description="The request holds one of these phrases.")

    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if not (self.roles or self.kinds or self.words):
            raise ValueError("a route needs roles, kinds or words")
        return self

"""`[budget]`: how large a request may be, and how much a turn may spend."""

from typing import Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from loadplan.core.record import Record


class BudgetPolicy(Record):
    tokenizer: str | None = None
    max_input_tokens: PositiveInt = 8000
    output_reserve: PositiveInt = 1000
    evidence_tokens: NonNegativeInt = 2000
    history_tokens: NonNegativeInt = 3000
    example_tokens: NonNegativeInt = 500
    result_tokens: PositiveInt = 1200
    estimate_margin: float = Field(0.15, ge=0, lt=1)

    max_steps: PositiveInt = 50
    max_run_tokens: PositiveInt | None = None
    max_run_cost: NonNegativeFloat | None = None
    input_price: NonNegativeFloat | None = None
    output_price: NonNegativeFloat | None = None

    @model_validator(mode="after")
    def _cost_needs_prices(self) -> Self:
        if self.max_run_cost is not None and None in (self.input_price, self.output_price):
            raise ValueError("max_run_cost needs input_price and output_price (per million tokens)")
        return self

    def cost(self, input_tokens: int, output_tokens: int) -> float:
        prices = (self.input_price or 0) * input_tokens + (self.output_price or 0) * output_tokens
        return prices / 1_000_000

"""`[budget]`: how large a request may be, and how much a turn may spend."""

from typing import Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from loadplan.core.record import Record


class BudgetPolicy(Record):
    tokenizer: str | None = Field(
        None,
        description="`mistral:tekken-v3`, `tiktoken:NAME`, `hf:NAME` or a file. By default the "
        "model's own.",
    )
    max_input_tokens: PositiveInt = Field(8000, description="The most that a request may count.")
    output_reserve: PositiveInt = Field(
        1000, description="The most that a reply may take, on top of `max_input_tokens`."
    )
    evidence_tokens: NonNegativeInt = Field(
        2000, description="Retrieved passages as rendered, labels included."
    )
    history_tokens: NonNegativeInt = Field(
        3000, description="All that is carried from earlier steps. Past it, history is compacted."
    )
    example_tokens: NonNegativeInt = Field(500, description="The policy's examples.")
    result_tokens: PositiveInt = Field(
        1200, description="How much of one tool result is shown. The rest can be recalled."
    )
    estimate_margin: float = Field(
        0.15, ge=0, lt=1, description="The share of the limit kept free if counts are estimates."
    )

    max_steps: PositiveInt = Field(50, description="Model calls in a turn.")
    max_run_tokens: PositiveInt | None = Field(
        None,
        description="Input and output in a turn. No request is sent that would pass it.",
    )
    max_run_cost: NonNegativeFloat | None = Field(
        None, description="The same for cost, in the currency of the prices."
    )
    input_price: NonNegativeFloat | None = Field(None, description="For a million input tokens.")
    output_price: NonNegativeFloat | None = Field(None, description="For a million output tokens.")

    @model_validator(mode="after")
    def _cost_needs_prices(self) -> Self:
        if self.max_run_cost is not None and None in (self.input_price, self.output_price):
            raise ValueError("max_run_cost needs input_price and output_price (per million tokens)")
        return self

    def cost(self, input_tokens: int, output_tokens: int) -> float:
        prices = (self.input_price or 0) * input_tokens + (self.output_price or 0) * output_tokens
        return prices / 1_000_000

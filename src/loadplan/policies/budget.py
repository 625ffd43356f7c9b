"""`[budget]`: how large a request may be, and how much a turn or a tenant may spend."""

from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from loadplan.core.packet import Limits, Usage
from loadplan.core.record import Record

_MOST_INPUT = 200_000
"""Past this, providers charge more for each token and models read less well."""
_MOST_OF_A_RESULT = 25_000
EVIDENCE_BESIDE_TOOLS = 1000


class BudgetPolicy(Record):
    tokenizer: str | None = Field(
        None,
        description="`mistral:tekken-v3`, `tiktoken:NAME`, `hf:NAME` or a file. By default the "
        "model's own.",
    )
    max_input_tokens: PositiveInt = Field(
        8000,
        description="The most that a request may count. For a chat model, the default is what "
        "the reply leaves of the window, up to 200,000.",
    )
    output_reserve: PositiveInt = Field(
        1000,
        description="The most that a reply may take, reasoning included, on top of "
        "`max_input_tokens`. If it is not set, room is kept for the reply, and only a provider "
        "that needs a limit is sent one.",
    )
    evidence_tokens: NonNegativeInt = Field(
        2000,
        description="The passages that the first search offers unasked, labels included. The "
        "default is 1,000 for a model that can search for itself.",
    )
    history_tokens: NonNegativeInt = Field(
        3000,
        description="All that is carried from earlier steps. Past it, history is compacted. For "
        "a chat model, the default grows to three quarters of `max_input_tokens`.",
    )
    example_tokens: NonNegativeInt = Field(500, description="The policy's examples.")
    result_tokens: PositiveInt = Field(
        1200,
        description="How much of one tool result is shown. The rest can be recalled. For a chat "
        "model, the default grows to half of `max_input_tokens`, up to 25,000.",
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
    max_tenant_tokens: PositiveInt | None = Field(
        None,
        description="Input and output of all of a tenant's threads in a `tenant_period`. No "
        "request is sent that would pass it, but those under way are finished.",
    )
    max_tenant_cost: NonNegativeFloat | None = Field(None, description="The same for cost.")
    tenant_period: Literal["hour", "day", "week", "month"] = Field(
        "month", description="By the calendar, in UTC. A week begins on Monday."
    )
    input_price: NonNegativeFloat | None = Field(None, description="For a million input tokens.")
    output_price: NonNegativeFloat | None = Field(
        None, description="For a million output tokens, reasoning included."
    )
    cached_input_price: NonNegativeFloat | None = Field(
        None, description="For a million input tokens read from a cache. By default `input_price`."
    )
    cache_write_price: NonNegativeFloat | None = Field(
        None, description="For a million input tokens written to one. By default `input_price`."
    )

    @model_validator(mode="after")
    def _cost_needs_prices(self) -> Self:
        for name in ("max_run_cost", "max_tenant_cost"):
            if getattr(self, name) is not None and None in (self.input_price, self.output_price):
                raise ValueError(f"{name} needs input_price and output_price (per million tokens)")
        return self

    def defaults_for(self, model: Limits) -> dict[str, int]:
        """Return the budgets that follow from a model's limits, less those that are set here."""
        given = self.model_dump(exclude_unset=True)
        chosen = {}

        if output := model.output:
            if model.window and "max_input_tokens" in given and not model.output_setting:
                # A default takes nothing from the room that the user gave to the request.
                output = min(output, max(model.window - self.max_input_tokens, self.output_reserve))
            chosen["output_reserve"] = output

        # A chat model whose window is not known is taken to have a large one.
        if model.window or model.output:
            reserve = (chosen | given).get("output_reserve", self.output_reserve)
            limit = given.get("max_input_tokens", _MOST_INPUT)
            if model.window:
                limit = min(limit, max(model.window - reserve, 1))
            chosen |= {
                "max_input_tokens": limit,
                "history_tokens": max(self.history_tokens, limit * 3 // 4),
                "result_tokens": max(self.result_tokens, min(limit // 2, _MOST_OF_A_RESULT)),
            }
        return {name: tokens for name, tokens in chosen.items() if name not in given}

    def cost(self, usage: Usage) -> float:
        uncached = max(usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens, 0)
        inputs = [
            (uncached, self.input_price),
            (usage.cached_tokens, self.cached_input_price),
            (usage.cache_write_tokens, self.cache_write_price),
        ]
        usual = self.input_price or 0
        total = sum(tokens * (usual if price is None else price) for tokens, price in inputs)
        return (total + usage.output_tokens * (self.output_price or 0)) / 1_000_000

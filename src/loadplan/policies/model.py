"""`[model]`: what Loadplan cannot learn from a model, and the settings of one that is named."""

from pydantic import Field, JsonValue, PositiveFloat, PositiveInt

from loadplan.core.record import Record, digest


class ModelPolicy(Record):
    window: PositiveInt | None = Field(
        None,
        description="The model's context window, input and output together. By default it comes "
        "from the model's profile. Ollama is told to use it.",
    )
    timeout_seconds: PositiveFloat = Field(
        600, description="How long to wait for a provider, if the model sets no time-out itself."
    )
    cache: bool = Field(True, description="Ask Claude and Bedrock to cache the request's prefix.")
    settings: dict[str, JsonValue] = Field(
        {},
        description="Arguments for a model that is named by a string, such as `temperature` or "
        "`base_url`. A model that is passed as an object keeps its own.",
    )

    def hashed(self) -> "ModelPolicy":
        """Return a copy that can be stored: a setting may hold a key or a header."""
        return self.replace(settings={name: digest(value) for name, value in self.settings.items()})

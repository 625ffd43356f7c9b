"""`[answer]`: what a reply must show before it passes."""

from typing import Any, Literal

from pydantic import Field, field_serializer, field_validator, model_validator

from loadplan.core.record import Record

Tiebreak = Literal["authority", "version", "date"]


class Messages(Record):
    """What the runtime itself says to the user. `{tool}` stands for a tool's name."""

    removed: str = Field(
        "[removed]", description="Stands in place of a sentence or a cell that was proved wrong."
    )
    unverified: str = Field(
        "[unverified]", description="Follows a sentence or a cell that a check doubts."
    )
    withheld: str = Field(
        "I could not give an answer that passed the checks.",
        description="Stands in place of a reply of which nothing can be delivered.",
    )
    missing_evidence: str = Field(
        "I do not have the evidence to answer that.",
        description="Opens an answer of this status that has no text of its own.",
    )
    conflicting_evidence: str = Field("The sources disagree.", description="The same.")
    refused: str = Field("I cannot help with that.", description="The same.")
    sides: str = Field("The sources say:", description="Opens the quoted sides of a conflict.")
    done: str = Field(
        "A call to {tool} was carried out.",
        description="Reports a write that took effect, if the model's own report is in doubt.",
    )
    none_done: str = Field(
        "No action was carried out in this turn.",
        description="Follows a reply that may report a write, if none ran.",
    )
    rejected: str = Field(
        "A call to {tool} was not approved, and was not carried out.",
        description="Reports a write that a person rejected.",
    )
    denied: str = Field(
        "A call to {tool} was not allowed, and was not carried out.",
        description="Reports a write that the gate denied.",
    )
    failed: str = Field("A call to {tool} failed.", description="Reports a write that failed.")
    unknown: str = Field(
        "A call to {tool} was started, and its outcome is unknown.",
        description="Reports a write that may or may not have taken effect.",
    )


class JudgeModel:
    """Holds a chat model in a policy, which stores its class's name and never its settings."""

    def __init__(self, chat: Any) -> None:
        self.chat = chat


class AnswerPolicy(Record):
    enforce: Literal["repair", "strict", "report"] = Field(
        "repair",
        description="`repair` sends a reply back with the objections, then removes what still "
        "fails and marks what is still in doubt. `strict` withholds it, also for an unverified "
        "claim. `report` only records the verdicts.",
    )
    citations: Literal["attributed", "required", "optional"] = Field(
        "attributed",
        description="With `attributed`, the runtime finds the source of an uncited claim. With "
        "`required`, such a claim fails, and with `optional` it is not checked.",
    )
    instructions: str | None = Field(
        None,
        description="Replaces what the runtime tells the model about data, citations and "
        'statuses. With `""` it says nothing. The checks still run.',
    )
    judge: Any = Field(
        "",
        description="What weighs claims: a Hugging Face inference model, a chat model's "
        "`PROVIDER:NAME`, or in Python a chat model. By default, a local model "
        "if the agent has documents, and otherwise none.",
    )
    skip: tuple[str, ...] = Field((), description="The names of checks to switch off.")
    check_conflicts: bool = Field(
        True, description="If false, no local model looks for conflicts, even for `reader`."
    )
    settle_by: tuple[Tiebreak, ...] = Field(
        (), description="What settles a conflict, tried in order. Without it, every side is shown."
    )
    max_repairs: int = Field(
        2,
        ge=0,
        le=4,
        description="The most times that a turn's reply goes back. An objection goes back once.",
    )
    stream: Literal["live", "checked"] = Field(
        "live",
        description="With `live`, the `messages` stream carries a reply as it is written. With "
        "`checked`, it carries only the reply that is delivered.",
    )
    messages: Messages = Messages()

    def checks(self, name: str) -> bool:
        """Say whether the check of this name is switched on."""
        return name not in self.skip and (name != "conflict" or self.check_conflicts)

    @property
    def chat_judge(self) -> Any:
        """The judge, or its name, if it is a chat model. Otherwise None."""
        if isinstance(self.judge, JudgeModel):
            return self.judge.chat
        # One letter before the colon is a Windows drive.
        return self.judge if self.judge.find(":") > 1 else None

    @model_validator(mode="before")
    @classmethod
    def _without_removed_keys(cls, given: Any) -> Any:
        if isinstance(given, dict) and "check_support" in given:
            raise ValueError('check_support is gone. To switch it off, write skip = ["support"]')
        return given

    @field_validator("judge")
    @classmethod
    def _name_or_chat_model(cls, given: Any) -> str | JudgeModel:
        if isinstance(given, str | JudgeModel):
            return given
        if not hasattr(given, "invoke"):
            raise ValueError("must be a model's name or a chat model")
        return JudgeModel(given)

    @field_serializer("judge", when_used="json")
    def _judge_as_text(self, judge: str | JudgeModel) -> str:
        return judge if isinstance(judge, str) else f"chat:{type(judge.chat).__name__}"

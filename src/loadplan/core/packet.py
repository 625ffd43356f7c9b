"""What is sent to a model, what comes back, and the protocols of both ends."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from operator import not_
from typing import Any, Literal, NamedTuple, Protocol

from pydantic import Field

from loadplan.core.items import Item, Reasoning, Role, ToolCall
from loadplan.core.record import Record, canonical, remembered
from loadplan.core.search import Need


class Message(Record):
    role: Role
    content: str = ""
    calls: tuple[ToolCall, ...] = ()
    call_id: str = ""
    """For a tool message, the call that it answers."""
    images: tuple[str, ...] = Field(default=(), exclude_if=not_)
    """For a user message, addresses of images or PDFs. Without any, it is no part of the hash."""
    reasoning: Reasoning | None = Field(default=None, exclude_if=not_)
    """For a message with calls. Like `images`, it is no part of the hash when it is absent."""

    @remembered
    def canonical(self) -> bytes:
        return canonical(self.plain())


class Prompt(Record):
    """A request in a form that every provider accepts.

    At most one system message, first. Then user and assistant alternate, starting with the user.
    An assistant message has text or calls, and both only if the model wrote both. Its calls have
    ids of nine letters or digits and are each answered at once. A user message never follows a
    tool message, and the last message is the user's or a tool's.
    """

    messages: tuple[Message, ...]
    tools: tuple[dict[str, Any], ...] = ()
    """In OpenAI's shape: `{"type": "function", "function": {name, description, parameters}}`."""

    @property
    def hash(self) -> str:
        """The `digest` of `plain()`, made from parts that earlier requests have written."""
        messages = b",".join([message.canonical() for message in self.messages])
        whole = b'{"messages":[%b],"tools":%b}' % (messages, canonical(self.tools))
        return sha256(whole).hexdigest()

    @property
    def media(self) -> list[str]:
        """The addresses of its images and PDFs, oldest first."""
        return [url for message in self.messages for url in message.images]

    @property
    def reasoning_tokens(self) -> int:
        return sum(message.reasoning.tokens for message in self.messages if message.reasoning)


class OutputRequest(Record):
    """Says that the reply must fit the schema of one of the prompt's tools."""

    names: tuple[str, ...]
    by: Literal["auto", "provider", "tool"] = "auto"
    strict: bool = False


class Packet(Record):
    """A prompt that fits, with the items that it shows."""

    prompt: Prompt
    items: tuple[Item, ...]
    question: str
    needs: tuple[Need, ...] | None = None
    """For a model that only quotes: what was searched for. Empty for small talk."""
    max_output_tokens: int
    """The room that is kept for the reply."""
    limits_output: bool = True
    """The policy set that room, so the provider is told to keep to it."""
    output: OutputRequest | None = None
    streams: bool = True
    """The reply goes to the `messages` stream as it is written."""
    is_step: bool = True
    """False for a summary, a rewritten query or a judge's call, which get no provider's tool."""
    tool_extras: dict[str, dict[str, Any]] = {}
    """Each tool's `extras`, which only its provider's class reads."""
    cache_marker: dict[str, Any] | None = None
    """The `cache_control` that the app put on its system prompt."""

    @property
    def citable(self) -> dict[str, Item]:
        return {item.handle: item for item in self.items if item.handle}


class Usage(Record):
    """As the provider reported it."""

    input_tokens: int
    output_tokens: int
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    """The parts of the input that were read from the provider's cache, and written to it."""
    reasoning_tokens: int = 0
    """The part of the output that was reasoning."""


class Reply(Record):
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    reasoning: Reasoning | None = None
    """What must go back to the provider with these calls."""
    thinking: str = ""
    """As much of that as a person can read."""
    usage: Usage | None = None
    cut_off: bool = False
    """The model ran out of output tokens."""
    refusal: str = ""
    refusal_text: str = ""
    """If the model declined or a filter stopped it: the provider's word for that, and what the
    model said. That text may repeat a source, so it is kept like any other reply."""
    model: str = ""
    """The fallback that answered, if it was not the first model."""
    cited: tuple[str, ...] = ()
    """The addresses of the pages that the provider's own tools found."""
    read_outside: bool = False
    """The provider's own tools, such as its web search, may have shown the model untrusted text."""
    message_id: str = ""
    """The id of the model's message, under which it was streamed."""


class Limits(Record):
    """What is known of a model's size. All but `parameters` is in tokens."""

    window: int | None = None
    """Input and output together."""
    output: int | None = None
    """The room that a reply needs, reasoning included."""
    output_setting: str = ""
    """The model's own setting that `output` comes from, if it has one."""
    parameters: int | None = None


class Counter(Protocol):
    """Counts tokens. Any string is plain text to it, control tokens included."""

    @property
    def name(self) -> str: ...

    @property
    def exact(self) -> bool:
        """False where the model's own tokenizer or template is not at hand."""

    def count(self, prompt: Prompt) -> int:
        """Count the request as it will be sent: template and tools included.

        Images and reasoning are not counted: the assembler adds its own estimates of them.
        """

    def count_text(self, text: str) -> int: ...

    def __hash__(self) -> int:
        """Counts are cached by counter."""


class Model(Protocol):
    """A model as the graph sees it. Making one loads no weights and calls no server."""

    @property
    def name(self) -> str: ...

    @property
    def takes_tools(self) -> bool: ...

    @property
    def is_generative(self) -> bool:
        """Whether it writes text on request. If not, it only quotes the packet's evidence."""

    @property
    def inputs(self) -> Mapping[str, bool]:
        """Whether it takes an "image", "image_url", "pdf" and "large_pdf", where that is known."""

    @property
    def limits(self) -> Limits:
        """The first use may load a configuration file or ask a local server."""

    @property
    def counter(self) -> Counter: ...

    async def complete(self, packet: Packet) -> Reply:
        """Raise `OutageError`, `OverflowedError` or `ModelSetupError`, never a provider's own."""


class Inference(NamedTuple):
    """A judge's probabilities that some evidence entails a claim, and that it contradicts it."""

    entailment: float
    contradiction: float
    certain: bool = False
    """The judge can be trusted to fail a claim. Otherwise a contradiction only marks it."""


class Judge(Protocol):
    """Weighs claims against evidence. It is called on a worker thread."""

    def weigh(self, pairs: Sequence[tuple[str, str]]) -> Sequence[Inference]:
        """Return an inference for each `(evidence, claim)`, in order."""


class Classifier(Protocol):
    """Tells what a sentence does."""

    def scores(self, text: str) -> Mapping[str, float]:
        """Return the probability of each label."""

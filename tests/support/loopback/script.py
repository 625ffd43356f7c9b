"""What the server is told to answer, in one form for every API."""

import json
from dataclasses import dataclass


@dataclass(frozen=True)
class Call:
    id: str
    """Empty to have the server make one up."""
    name: str
    arguments: str


@dataclass(frozen=True)
class Scripted:
    """One response."""

    text: str | list = ""
    calls: tuple[Call, ...] = ()
    thinking: str = ""
    refusal: str = ""
    finish: str | None = "stop"
    """In OpenAI's words, which are translated. Any other word is sent as it is.

    None ends a stream early, with no finish reason."""
    done: bool = False
    """With no finish reason, still close a Chat Completions stream properly."""

    status: int = 200
    error: str = ""
    code: str = ""
    """The error's code or type, if not the usual one for the status."""
    retry_after: str = "0"
    accepted: bool = False
    """The error comes inside a reply or a stream of status 200."""
    stall: bool = False

    input_tokens: int | None = None
    """Report this instead of the request's true size."""
    cached_tokens: int = 0
    cache_write_tokens: int = 0

    @property
    def reasoning_tokens(self):
        return len(self.thinking.split())

    @property
    def output_tokens(self):
        written = [str(self.text), *(call.arguments for call in self.calls)]
        return 1 + self.reasoning_tokens + len(" ".join(written).split())


def says(text, **options):
    return Scripted(text, **options)


def calls(*named_arguments, id="", **options):
    """Call tools, each given as `(name, arguments)`. String arguments are sent as they are."""
    made = tuple(
        Call(id, name, arguments if isinstance(arguments, str) else json.dumps(arguments))
        for name, arguments in named_arguments
    )
    return Scripted(calls=made, **{"finish": "tool_calls"} | options)


def refuses(reason):
    return Scripted(refusal=reason, finish="refusal")


def fails(status, error="Scripted failure", **options):
    return Scripted(status=status, error=error, **options)


def stalls():
    """Never answer."""
    return Scripted(stall=True)

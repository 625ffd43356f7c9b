"""Keeps a reply from carrying data out in an address, once its model has read untrusted text.

Only an address that stands in a source is left working, in the reply and in the live stream.
"""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, NamedTuple

from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.messages.ai import add_ai_message_chunks
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk
from langchain_core.tracers import LangChainTracer

from loadplan.context.callbacks import (
    CallbackEvent,
    FilteredHandler,
    ambient_config,
    with_handlers,
)
from loadplan.context.evidence import all_that_was_read
from loadplan.context.run import Run
from loadplan.core.answer import Answer
from loadplan.core.events import ModelCalled
from loadplan.core.items import Evidence, Item, Kind, Slot, ToolResult
from loadplan.core.packet import Packet
from loadplan.core.values import leaves_and_keys
from loadplan.models.reply import cited_addresses
from loadplan.text.links import IsKnown, LiveText, inert_value, make_inert, stands_in

_SOURCES = (
    *(Kind.INSTRUCTION, Kind.POLICY, Kind.EXAMPLE, Kind.TOOL_SCHEMA),
    *(Kind.REQUEST, Kind.ATTACHMENT, Kind.EVIDENCE),
)
_WRITTEN_BY_THE_MODEL = ("answer", "reason", "missing_evidence", "data")


def known_in(load: Callable[[], Sequence[Item]]) -> IsKnown:
    """Return a test for the addresses that stand in some items, which come oldest first."""
    items = cache(load)

    @cache
    def is_known(address: str) -> bool:
        def holds(*values: Any) -> bool:
            return any(stands_in(address, text) for _, text in leaves_and_keys(values))

        sources = (each for each in items() if each.kind in _SOURCES and not each.delegated)
        for each in sources:
            if holds(each.text, each.passage.metadata if isinstance(each, Evidence) else None):
                return True

        # A result may only be echoing an address that hostile text had the model write.
        is_exposed = False
        for item in items():
            if isinstance(item, ToolResult) and holds(item.call.args):
                return not is_exposed
            if isinstance(item, ToolResult) and holds(item.text, item.remark):
                return True
            is_exposed |= item.label.untrusted
        return False

    return is_known


def inert_answer(answer: Answer, is_known: IsKnown) -> Answer:
    """Return an answer with all that its model wrote made inert. Its quotes stay as they are."""
    written = {name: getattr(answer, name) for name in _WRITTEN_BY_THE_MODEL}
    return answer.replace(
        **{name: inert_value(value, is_known) for name, value in written.items()},
        claims=tuple(c.replace(text=make_inert(c.text, is_known)) for c in answer.claims),
        conflicts=tuple(c.replace(about=make_inert(c.about, is_known)) for c in answer.conflicts),
    )


def inert_stream(packet: Packet) -> AbstractContextManager[None]:
    """Filter what every listener hears of the model's reply to a packet, but for LangSmith."""
    is_known = known_in(lambda: packet.items)
    schemas = packet.output.names if packet.output else ()

    def wrap(handler: Any) -> Any:
        if isinstance(handler, LangChainTracer):
            return handler
        return FilteredHandler(handler, _LiveReply(is_known, schemas).rewrite)

    return ambient_config(lambda config: with_handlers(config, wrap))


class _Held(NamedTuple):
    """A token that waits, and how long the reply and its reasoning are with it."""

    event: CallbackEvent
    chunk: AIMessageChunk
    text_end: int
    reasoning_end: int


class _LiveReply:
    """Passes a reply's tokens on to one listener, each once it is known to be in no address."""

    def __init__(self, is_known: IsKnown, schemas: Collection[str]) -> None:
        self._cited: list[str] = []
        self._is_known: IsKnown = lambda address: is_known(address) or self._was_cited(address)
        self._schemas = schemas
        self._start()

    def _start(self) -> None:
        self._text, self._reasoning = LiveText(self._is_known), LiveText(self._is_known)
        self._held: deque[_Held] = deque()
        self._sent = 0

    def _was_cited(self, address: str) -> bool:
        return any(stands_in(address, each) for each in self._cited)

    def rewrite(self, event: CallbackEvent) -> list[CallbackEvent]:
        match event.name, event.details.get("chunk"):
            case "on_chat_model_start", _:
                self._start()
            case "on_llm_new_token", ChatGenerationChunk(message=AIMessageChunk() as chunk):
                return self._token(event, chunk)
            case "on_llm_new_token" | "on_stream_event", _:
                return []  # In any other form, the reply is sent once it is whole.
            case "on_llm_end", _:
                [[generation]] = event.args[0].generations
                whole = ChatGeneration(message=self._inert(generation.message))
                result = event.args[0].model_copy(update={"generations": [[whole]]})
                return [*self._rest(), event._replace(args=(result,))]
            case "on_llm_error", _:
                return [event._replace(details={**event.details, "response": None})]
        return [event]

    def _token(self, event: CallbackEvent, chunk: AIMessageChunk) -> list[CallbackEvent]:
        text, reasoning, held = self._text, self._reasoning, self._held
        self._cited += cited_addresses(chunk)
        text.add(chunk.text)
        # Once the reply has begun, the last word of the reasoning is whole.
        reasoning.add(_reasoning_of(chunk) + " " * bool(chunk.text and reasoning.text))
        held.append(_Held(event, chunk, len(text.text), len(reasoning.text)))

        released = []
        while held and self._may_go(held[0]):
            self._sent = held[0].text_end
            released.append(held.popleft().event)
        return released

    def _may_go(self, token: _Held) -> bool:
        is_data = any(call["name"] in self._schemas for call in token.chunk.tool_call_chunks)
        is_safe = token.text_end <= self._text.safe and token.reasoning_end <= self._reasoning.safe
        return is_safe and not is_data

    def _rest(self) -> list[CallbackEvent]:
        """Return the tokens that are left: as they came, or else as one that is made inert."""
        if not (held := list(self._held)):
            return []
        rest = add_ai_message_chunks(*(each.chunk for each in held))
        calls: Any = [
            {**call, "args": make_inert(call["args"] or "", self._is_known)}
            if call["name"] in self._schemas
            else call
            for call in rest.tool_call_chunks
        ]
        said, reasoning = self._text.text, self._reasoning.text
        inert = make_inert(said, self._is_known)
        is_same = inert == said and calls == rest.tool_call_chunks
        if is_same and make_inert(reasoning, self._is_known) == reasoning:
            return [each.event for each in held]

        text = inert[self._sent :] if inert.startswith(said[: self._sent]) else ""
        last = AIMessageChunk(
            content=text,
            id=rest.id,
            tool_call_chunks=calls,
            usage_metadata=rest.usage_metadata,
            chunk_position="last",
        )
        details = {k: v for k, v in held[-1].event.details.items() if k != "token"}
        details["chunk"] = ChatGenerationChunk(message=last)
        return [CallbackEvent("on_llm_new_token", (text,), details)]

    def _inert(self, message: AIMessage) -> AIMessage:
        """Return a whole message as it is, or else its text and its calls alone, made inert."""
        self._cited += cited_addresses(message)
        data = [call["args"] for call in message.tool_calls if call["name"] in self._schemas]
        shown = [str(message.text), _reasoning_of(message), data]
        if inert_value(shown, self._is_known) == shown:
            return message

        calls = [
            {**call, "args": inert_value(call["args"], self._is_known)}
            if call["name"] in self._schemas
            else call
            for call in message.tool_calls
        ]
        return AIMessage(
            make_inert(message.text, self._is_known),
            id=message.id,
            tool_calls=calls,
            usage_metadata=message.usage_metadata,
            response_metadata=message.response_metadata,
        )


def _reasoning_of(message: AIMessage) -> str:
    """Return the reasoning that a front end may show beside a message."""
    blocks: Any = message.content_blocks
    return "".join(each.get("reasoning", "") for each in blocks if each["type"] == "reasoning")


def known_addresses(run: Run, shown: Callable[[], Sequence[Item]]) -> IsKnown:
    """Return a test for the addresses in a request's items, or in anything read before it."""

    def load() -> list[Item]:
        stores, head = run.stores, run.state.thread.head
        calls = stores.ledger.events(run.thread_id, ModelCalled, head=head)
        pages = stores.contents.load(
            [Slot(ref=e.cited, kind=Kind.EVIDENCE) for e in calls if e.cited]
        )
        parents = run.parent.grounds if run.parent else ()
        return [*parents, *all_that_was_read(run), *pages, *shown()]

    return known_in(load)

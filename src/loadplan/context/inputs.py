"""Reads a turn's input. Bad input is refused here, before anything is saved."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import count
from secrets import token_hex
from typing import Any, Self

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.types import Command

from loadplan.context.agent import Agent
from loadplan.context.attachments import ATTACHMENTS, Attachment
from loadplan.context.state import as_messages
from loadplan.core.access import Caller, Label
from loadplan.core.errors import InputError
from loadplan.core.filters import Where, read_where
from loadplan.core.values import storable
from loadplan.langgraph_internals import updates_of
from loadplan.storage.message_refs import REF, attachment_id
from loadplan.storage.withholding import Withholder, may_read

LONGEST_REQUEST = 2_000_000
"""In characters: more than any model's window."""


@dataclass(frozen=True)
class TurnInput:
    earlier: Sequence[BaseMessage]
    """The conversation that came with the request."""
    asked: Sequence[BaseMessage]
    """The user's closing messages, which together are the request."""
    later: Sequence[BaseMessage]
    """What other agents of a parent graph have said since."""
    as_of: datetime | None
    where: Where = field(default_factory=dict)

    @property
    def request(self) -> HumanMessage:
        text = "\n\n".join(storable(message.text) for message in self.asked)
        stored = [each for m in self.asked for each in m.response_metadata.get(ATTACHMENTS, ())]
        metadata = {ATTACHMENTS: stored} if stored else {}
        return HumanMessage(text, id=self.asked[-1].id, response_metadata=metadata)

    @property
    def has_attachments(self) -> bool:
        return any(map(_other_blocks, self.asked))

    def stored(self, agent: Agent, thread: str, owner: Caller) -> Self:
        """Return the input with a name and a reference in the place of each image and file.

        Of the earlier messages, whatever was revoked or erased since they were written is left out.
        """
        stores, store = agent.stores, _AttachmentStore(agent, thread, owner)
        withholder = Withholder(stores, thread, owner, store.may_read)

        earlier = [store.earlier(message) for message in withholder.resent(self.earlier)]
        return replace(self, earlier=earlier, asked=store.request(self.asked))


class _AttachmentStore:
    """Stores the images and files of an input's messages."""

    def __init__(self, agent: Agent, thread: str, owner: Caller) -> None:
        self.may_read = may_read(agent.stores, owner)
        self._services = agent
        self._thread = thread
        self._owner = owner

    def earlier(self, message: BaseMessage) -> BaseMessage:
        return self._stored(message, count(1), is_new=False)

    def request(self, asked: Sequence[BaseMessage]) -> list[BaseMessage]:
        # One before the last may have been refused, and kept by a parent graph.
        numbers = count(1)
        return [self._stored(each, numbers, is_new=each is asked[-1]) for each in asked]

    def _stored(self, message: BaseMessage, numbers: Iterator[int], is_new: bool) -> BaseMessage:
        names, items = [], []
        for block in _other_blocks(message) if message.type != "ai" else ():
            try:
                attachment = Attachment.of(block, next(numbers))
                items.append(attachment.as_item(self._services, self._label(block, is_new)))
                names.append(f"[{attachment.name}]")
            except InputError as error:
                if is_new:
                    raise
                names.append(f"[An attachment was left out. {error}]")
        if not names:
            return message

        stored = [
            {"source_id": item.label.sources[0], "kind": item.kind.value, "ref": item.ref}
            for item in self._services.stores.contents.put_all(items, self._thread)
        ]
        changes = {
            "content": "\n".join(filter(None, [message.text, *names])),
            "response_metadata": {**message.response_metadata, ATTACHMENTS: stored},
        }
        return message.model_copy(update=changes)

    def _label(self, block: Mapping[str, Any], is_new: bool) -> Label:
        """Return a file's label. One that was withdrawn comes back only with a new request."""
        source_id = attachment_id(block, self._owner)
        label = Label(tenant=self._owner.tenant, sources=(source_id,), untrusted=True)
        if self.may_read(label):
            return label
        if is_new:
            return label.replace(sources=(f"{source_id}-{token_hex(3)}",))
        raise InputError("It is no longer available.")


def read_input(
    given: Any, nested: bool = False, admitted: Callable[[], Collection[str]] = tuple
) -> TurnInput:
    """Split the input into this turn's request and the conversation that came with it.

    `admitted` gives the ids of the messages that began earlier turns. One whose turn failed has no
    reply after it, and must not become part of this request.
    """
    if not isinstance(given, Mapping) or not given.get("messages"):
        raise InputError('The input needs a message, as in {"messages": [("user", "Hello")]}.')
    try:
        messages = as_messages(given["messages"])
    except (ValueError, NotImplementedError, TypeError) as error:
        raise InputError(f"A message cannot be read: {str(error).splitlines()[0]}") from None

    if any(isinstance(message, SystemMessage) for message in messages):
        raise InputError("The input holds a system message. Pass it as system_prompt instead.")

    later: list[BaseMessage] = []
    while nested and messages and not isinstance(messages[-1], HumanMessage):
        later.insert(0, messages.pop())

    asked: list[BaseMessage] = []
    while messages and isinstance(last := messages[-1], HumanMessage):
        if asked and (last.id in admitted() or len(last.text) > LONGEST_REQUEST):
            break
        asked.insert(0, messages.pop())

    if not any(message.text.strip() or _other_blocks(message) for message in asked):
        raise InputError("The last message must be the user's, and must not be empty.")
    if sum(len(message.text) for message in asked) > LONGEST_REQUEST:
        raise InputError(f"The request is over {LONGEST_REQUEST:,} characters. Ingest it instead.")
    for number, block in enumerate(_other_blocks(asked[-1]), start=1):
        Attachment.of(block, number)

    foreign = [m for m in later if m.text.strip() and REF not in m.response_metadata]
    return TurnInput(messages, asked, foreign, _date(given.get("as_of")))


def where_of(given: Mapping[str, Any], agent: Agent, caller: Caller) -> Where:
    """Return the filter that a turn's input gives, unless the app's own state has that key."""
    if "where" in agent.app_keys or given.get("where") is None:
        return {}
    where = read_where(given["where"])
    agent.search.check_keys(caller, where)
    return where


def check_savable(given: Any, saver: object) -> None:
    """Refuse an input that the checkpointer cannot hold, such as an integer beyond 64 bits."""
    if not isinstance(saver, BaseCheckpointSaver) or given is None:
        return
    is_command = isinstance(given, Command)
    parts = [("resume", given.resume), *updates_of(given)] if is_command else dict(given).items()
    for key, value in parts:
        try:
            saver.serde.dumps_typed(value)
        except (TypeError, ValueError, RecursionError) as error:
            raise InputError(f'The input\'s "{key}" cannot be saved: {error}.') from None


def _other_blocks(message: BaseMessage) -> list[Mapping[str, Any]]:
    return [block for block in message.content_blocks if block["type"] != "text"]


def _date(given: object) -> datetime | None:
    if given is None:
        return None
    try:
        date = datetime.fromisoformat(str(given))
    except ValueError:
        raise InputError(f'as_of is "{given}". Write a date such as 2025-03-31.') from None
    return date if date.tzinfo else date.replace(tzinfo=UTC)

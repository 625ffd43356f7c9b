"""Takes out of a graph's state the text that may not be read.

A run's output, the state that the app's code is given and the checkpoints that an erasure rewrites
all pass through `Withholder`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from operator import is_
from typing import Any

from langchain_core.messages import BaseMessage, convert_to_messages
from langgraph.types import Overwrite

import loadplan.langgraph_internals as internals
from loadplan.core.access import Caller, Label, inherit
from loadplan.core.answer import Answer, without_text
from loadplan.core.events import Gated, Planned, TurnEnded
from loadplan.core.items import HistorySlots, Item, Kind, Slot
from loadplan.storage.copies import Copy, without_copies
from loadplan.storage.message_refs import WITHHELD, attachment_id, blanked, ref_of
from loadplan.storage.stores import Stores

MayRead = Callable[[Label], bool]

PRIVATE_KEYS = frozenset({"run", "budget", "as_of", "loadplan", "loadplan_reads"})
"""The keys of the state that the runtime keeps for itself."""
CONVERSATION_KEYS = frozenset({"messages", "structured_response", "working_memory"})
"""Its keys that show the conversation. Every other key is the app's."""


def may_read(stores: Stores, reader: Caller) -> MayRead:
    """Return a test of labels for a reader. It asks once about each source."""
    is_hidden: dict[str, bool] = {}

    def test(label: Label) -> bool:
        if new := [source for source in label.sources if source not in is_hidden]:
            hidden = stores.corpus.source_status(reader, datetime.now(UTC), new).hidden
            is_hidden.update({source: source in hidden for source in new})
        return label.admits(reader, [source for source in label.sources if is_hidden[source]])

    return test


class ThreadAccess:
    """What a thread's owner may read of it, kept up to date for the length of a call."""

    def __init__(
        self, stores: Stores, thread: str, owner: Caller, reducers: Collection[str] = ()
    ) -> None:
        self.stores = stores
        self.thread = thread
        self.owner = owner
        self.reducers = reducers
        """The keys of the state that have a reducer."""
        self._generation = stores.corpus.generation(owner.tenant)
        self._withholder = Withholder(stores, thread, owner, may_read(stores, owner))

        threads = [thread, *stores.ledger.descendants(thread)]
        self._is_whole = all(self._withholder.admits(*each) for each in self._labels(threads))

    def withholder(self) -> "Withholder | None":
        """Return what to pass the state through, or None if the owner may read all of it."""
        stores, owner = self.stores, self.owner
        # Nearly always, one query shows that no source has changed since the call began.
        if (generation := stores.corpus.generation(owner.tenant)) != self._generation:
            self._withholder = Withholder(stores, self.thread, owner, may_read(stores, owner))
            self._generation, self._is_whole = generation, False
        return None if self._is_whole else self._withholder

    def label(self, withholder: "Withholder | None") -> Label:
        """Return the label of all that is left of the thread once it has passed a withholder."""
        held = self._labels([self.thread])
        left = [each[0] for each in held if withholder is None or withholder.admits(*each)]
        return inherit(self.owner.tenant, left)

    def _labels(self, threads: Sequence[str]) -> list[tuple[Label, bool]]:
        return [each for thread in threads for each in self.stores.contents.labels_in(thread)]


class Withholder:
    """Puts a notice in the place of each text that is erased, or whose label fails a test."""

    def __init__(
        self, stores: Stores, thread: str, owner: Caller, test: MayRead, notice: str = WITHHELD
    ) -> None:
        self._stores = stores
        self._thread = thread
        self._owner = owner
        self._test = test
        self._notice = notice
        self._is_shown: dict[str, bool] = {}

    def admits(self, label: Label, is_erased: bool = False) -> bool:
        return not is_erased and self._test(label)

    def state(self, state: Mapping[str, Any]) -> dict[str, Any]:
        """Filter a state, or an update of one."""
        has_app_keys = not state.keys() <= PRIVATE_KEYS | CONVERSATION_KEYS
        copies = self._stores.copies.in_state(self._thread) if has_app_keys else {}
        return {key: self.value(key, value, copies) for key, value in state.items()}

    def value(self, key: str, value: Any, copies: Mapping[str, Sequence[Copy]]) -> Any:
        """Filter what one key of the state holds, given the copies in each key."""
        match key, value:
            case _, None:
                return None
            case _, {internals.SEVERAL_WRITES: list(writes)}:
                return {internals.SEVERAL_WRITES: [self.value(key, w, copies) for w in writes]}
            case "messages", _:
                return self._messages(value)
            case "structured_response", {"manifest_id": str()}:
                return value if self._is_readable(value) else without_text(value, self._notice)
            case "working_memory", dict():
                return self._working_memory(value)
            case "loadplan", {"state": dict(state)}:  # The middleware keeps those keys here.
                return {**value, "state": self.state(state)}
            case internals.INPUT, dict():
                return self.state(value)
            case internals.INTERRUPT, list() | tuple():
                asked = copies.get(key, ())
                return type(value)(
                    with_question(each, self._question(question_of(each), asked)) for each in value
                )
            case internals.ERROR, _:
                return self._notice if self._has_losses else value
        return self.app_value(value, copies.get(key, ()))

    def app_value(self, value: Any, copies: Sequence[Copy]) -> Any:
        """Filter a value of the app's, which may hold these copies."""
        kept = [each for each in copies if self.admits(each.label, each.erased)]
        withheld = [each for each in copies if each not in kept]
        return without_copies(value, withheld, kept, self._notice)

    def resent(self, messages: Sequence[BaseMessage]) -> list[BaseMessage]:
        """Filter a history that a client has sent. A reply may quote any file before it."""
        shown, lost_a_file = [], False
        for message in self._labelled(messages):
            if message.type == "ai" and lost_a_file:
                shown.append(blanked(message, self._notice))
            else:
                shown.append(message if message.type == "ai" else self._without_files(message))
                lost_a_file |= shown[-1] is not message
        return shown

    def _labelled(self, messages: Sequence[BaseMessage]) -> list[BaseMessage]:
        """Filter only those of the messages that name a stored text."""
        self._look_up(map(ref_of, messages))
        return [
            blanked(each, self._notice) if self._verdict(each) is False else each
            for each in messages
        ]

    def _messages(self, given: Any) -> Any:
        """Filter messages. One that has no label may repeat anything that the thread held."""
        if isinstance(given, Overwrite):
            return Overwrite(self._messages(given.value))
        try:
            messages = convert_to_messages(given if isinstance(given, list) else [given])
        except (ValueError, NotImplementedError, TypeError):
            return [] if self._has_losses else given

        shown = []
        for message in self._labelled(messages):
            if message.type == "human":
                message = self._without_files(message)
            elif self._verdict(message) is None and message.type != "remove" and self._has_losses:
                message = blanked(message, self._notice)
            shown.append(message)
        return given if all(map(is_, shown, messages)) else shown

    def _verdict(self, message: BaseMessage) -> bool | None:
        """Say whether a message that was looked up may be shown, or None if it has no label."""
        return self._is_shown.get(ref_of(message))

    def _without_files(self, message: BaseMessage) -> BaseMessage:
        """Filter the files of a message that the runtime has not yet taken them out of."""
        if isinstance(message.content, str):
            return message

        def is_shown(block: Mapping[str, Any]) -> bool:
            source = attachment_id(block, self._owner)
            return self._test(Label(tenant=self._owner.tenant, sources=(source,)))

        blocks = message.content_blocks
        notice = {"type": "text", "text": self._notice}
        shown = [each if each["type"] == "text" or is_shown(each) else notice for each in blocks]
        return message if shown == blocks else message.model_copy(update={"content": shown})

    def _is_readable(self, response: Mapping[str, Any]) -> bool:
        """Say whether a turn that may be read ended with this `structured_response`."""
        handles = [citation["handle"] for citation in response["citations"]]
        for ended in reversed(self._stores.ledger.events(self._thread, TurnEnded)):
            answer = self._stores.contents.record(ended.answer, Answer)
            is_of_request = answer and answer.manifest_id == response["manifest_id"]
            if answer and is_of_request and [each.handle for each in answer.citations] == handles:
                return self._shows(ended.answer)
        return False

    def _working_memory(self, memory: dict[str, Any]) -> dict[str, Any]:
        """Keep the open questions and the plan only as far as the latest stored ones say so."""
        questions, plan = memory.get("open_questions", []), memory.get("plan", [])
        if not ((questions or plan) and self._has_losses):
            return memory

        ledger, contents = self._stores.ledger, self._stores.contents
        slots = [
            Slot(ref=e.plan, kind=Kind.PLAN) for e in ledger.events(self._thread, Planned)[-1:]
        ]
        for ended in ledger.events(self._thread, TurnEnded)[-1:]:
            history = contents.record(ended.history, HistorySlots) or HistorySlots()
            slots += [slot for slot in history.slots if slot.kind is Kind.NOTICE]
        stored: list[Item] = contents.load(slots)
        readable = "\n".join(item.text for item in stored if self.admits(item.label, item.erased))

        shown = {"open_questions": [each for each in questions if each in readable]}
        if plan:
            shown["plan"] = [each for each in plan if each["step"] in readable]
        return memory | shown

    def _question(self, question: Any, copies: Sequence[Copy]) -> Any:
        """Filter what an interrupt asks: one of the gate's pauses, or a tool's own question."""
        if (call := call_asked_about(self._stores, self._thread, question)) is None:
            return self.app_value(question, copies)
        if self._shows(call):
            return question

        [request] = question["action_requests"]
        kept = {key: request[key] for key in ("name", "action_id", "question")}
        return {**question, "action_requests": [{**kept, "args": {}, "description": self._notice}]}

    def _shows(self, ref: str) -> bool:
        self._look_up([ref])
        return self._is_shown.get(ref, False)

    def _look_up(self, refs: Iterable[str]) -> None:
        found = self._stores.contents.labels_by_ref(set(refs) - self._is_shown.keys())
        self._is_shown |= {ref: self.admits(*each) for ref, each in found.items()}

    @cached_property
    def _has_losses(self) -> bool:
        return not all(self.admits(*each) for each in self._stores.contents.labels_in(self._thread))


def call_asked_about(stores: Stores, thread: str, question: Any) -> str | None:
    """Return the ref of the call that a pause is about, or None if it is not the gate's."""
    match question:
        case {"action_requests": [{"action_id": str(name)}]}:
            rulings = stores.ledger.events(thread, Gated, subject=name.partition("-")[0])
            return rulings[-1].call if rulings else None
    return None


def question_of(interrupt: Any) -> Any:
    """Return what an interrupt asks. In a task's events, it is a dict."""
    return interrupt["value"] if isinstance(interrupt, dict) else interrupt.value


def with_question(interrupt: Any, question: Any) -> Any:
    if isinstance(interrupt, dict):
        return {**interrupt, "value": question}
    return replace(interrupt, value=question)

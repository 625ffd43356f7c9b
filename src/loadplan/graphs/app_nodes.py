"""Runs a node that the app wrote, on the state that the caller may read, and labels its update."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable
from langgraph.errors import GraphInterrupt
from langgraph.types import Command

from loadplan.blocking import run_blocking, run_coroutine
from loadplan.context.app_access import AppAccess
from loadplan.context.state import as_messages
from loadplan.core.errors import InputError, WiringError
from loadplan.core.items import Item, Kind
from loadplan.langgraph_internals import (
    HELD_RUN,
    THREAD_ACCESS,
    is_async_only,
    updates_of,
    was_sent,
)
from loadplan.nodes.node import HeldRun, due_in
from loadplan.retrievers.app_documents import TurnDocuments
from loadplan.storage.message_refs import REF

_BEFORE_PACKING = ("retrieve", "compact", "eligibility", "pack")


class AppNode(Runnable[Any, Any]):
    def __init__(self, node: Runnable[Any, Any]) -> None:
        self.name = node.name
        self._node = node

    def invoke(self, input: Any, config: Any = None, **options: Any) -> Any:
        if is_async_only(self._node):
            return run_coroutine(self.ainvoke(input, config, **options))

        call = _NodeCall(input, config)
        try:
            with call.access.running():
                output = self._node.invoke(call.input, call.access.config(config), **options)
        except GraphInterrupt as signal:
            call.note_questions(signal)
            raise
        return call.labelled(output)

    async def ainvoke(self, input: Any, config: Any = None, **options: Any) -> Any:
        call = await run_blocking(_NodeCall, input, config)
        try:
            with call.access.running():
                output = await self._node.ainvoke(call.input, call.access.config(config), **options)
        except GraphInterrupt as signal:
            await run_blocking(call.note_questions, signal)
            raise
        return await run_blocking(call.labelled, output)


class _NodeCall:
    def __init__(self, given: Any, config: Mapping[str, Any]) -> None:
        self._thread = config["configurable"][THREAD_ACCESS]
        is_state = isinstance(given, dict)
        self.access = AppAccess(self._thread, arguments=None if is_state else given)
        self._held_run: HeldRun | None = config["configurable"].get(HELD_RUN)
        self._reserved = self._held_run.run.agent.reserved_keys if self._held_run else frozenset()
        # What a `Send` brings may have keys of the same names, which are the app's own.
        is_ours = is_state and not was_sent(config)
        self._found = self._find_documents(given if is_ours else {})

        self.input = given
        if is_ours and self._found:
            labels = {"documents": [item.label for item in self._found.items]}
            self.input = self.access.state(given, {"documents": self._found.documents}, labels)
        elif is_state:
            self.input = self.access.state(given)
        self._held: dict[str, Any] = given if is_state else {}
        self._shown: dict[str, Any] = self.access.shown

    def note_questions(self, signal: GraphInterrupt) -> None:
        # It may be putting a question that was made earlier, as the middleware's nodes do.
        for interrupt in signal.args[0]:
            self.access.note_question(interrupt.value, self.access.widest_label)

    def labelled(self, output: Any) -> Any:
        """Label what a node returned, and return it."""
        match output:
            case list() | tuple():
                return [self.labelled(each) for each in output]
            case dict():
                return self.labelled(Command(update=output)).update
            case Command(graph=None, update=dict(update)):
                ours = self._reserved
                own = {key: value for key, value in update.items() if key not in ours}
                self.access.note_commands([replace(output, update=own)])
                saved = {key: self._saved(key, value) for key, value in own.items()}
                if "documents" in ours and update.get("documents") is not None:
                    saved |= self._saved_documents(update["documents"])
                return replace(output, update=saved)
            case Command(graph=None, update=list() | tuple()):
                pairs = [self.labelled({key: value}) for key, value in updates_of(output)]
                self.access.note_commands([Command(goto=output.goto)])
                return replace(output, update=[each for pair in pairs for each in pair.items()])
            case Command(graph=None):
                self.access.note_commands([output])
        return output

    def _find_documents(self, values: Mapping[str, Any]) -> TurnDocuments | None:
        if self._held_run is None or "documents" not in self._reserved:
            return None
        return TurnDocuments(self._held_run.run.view(values))

    def _saved_documents(self, documents: Any) -> dict[str, Any]:
        assert self._found
        assert self._held_run
        if self._found.are_the_same(documents):
            return {}
        if not isinstance(documents, list | tuple):
            raise InputError("A node returns a list of LangChain Documents as documents.")
        if "working_memory" in self._held and due_in(self._held) not in _BEFORE_PACKING:
            raise WiringError("A node can return documents only between admit and pack.")
        with self._held_run.lock.fence():
            return {"documents": self._found.slots(documents, self.access.label)}

    def _saved(self, key: str, value: Any) -> Any:
        """Return what to save for a key. A notice that is handed back must not replace its text."""
        if key in self._shown and value is self._shown[key]:
            return self._held[key]
        if key != "messages" or not isinstance(value, list | tuple | str | BaseMessage):
            return value

        shown, held = (as_messages(each.get(key, [])) for each in (self._shown, self._held))
        originals = {new.id: (new, old) for new, old in zip(shown, held, strict=False)}
        messages = []
        for message in as_messages(value):
            given, original = originals.get(message.id, (None, None))
            messages.append(original if message == given else self._with_label(message))
        return messages

    def _with_label(self, message: BaseMessage) -> BaseMessage:
        if message.type == "remove" or REF in message.response_metadata:
            return message
        # A user's words that a node puts in owe nothing to the thread, unless it has read that.
        label = self.access.label if message.type == "human" else self.access.widest_label
        covering = Item(kind=Kind.NOTICE, text="", label=label)
        ref = self._thread.stores.contents.put(covering, self._thread.thread).ref
        message.response_metadata = {**message.response_metadata, REF: ref}
        return message

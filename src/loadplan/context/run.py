"""A run: one call of the agent on one thread, for as long as it holds the thread's lock."""

import json
import threading
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, TypeVar

from langchain_core.messages import BaseMessage
from langgraph.types import Command, StreamWriter

from loadplan.context.agent import Agent
from loadplan.context.assembly.eligibility import why_ineligible
from loadplan.context.assembly.spec import Spec
from loadplan.context.history import History
from loadplan.context.state import (
    OWN_KEYS,
    VERSION,
    RunState,
    Spending,
)
from loadplan.core.access import Caller, Label
from loadplan.core.errors import AccessError, PolicyError, StorageError
from loadplan.core.events import Event, SpecSet
from loadplan.core.filters import Where
from loadplan.core.items import AnyItem, Evidence, Item, Kind
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Counter, Packet
from loadplan.core.record import Record, digest
from loadplan.core.search import SourceStatus
from loadplan.policies.policy import Policy
from loadplan.storage.checkpoints import Serializer

E = TypeVar("E", bound=Event)


class Run:
    """The caller, the clock and the ledger, with the agent, the state and the history."""

    def __init__(
        self,
        agent: Agent,
        thread_id: str,
        caller: Caller,
        nested: bool,
        parent: "ParentRun | None" = None,
    ) -> None:
        self.stores = agent.stores
        self.thread_id = thread_id
        self.caller = caller
        self.nested = nested
        """The graph runs inside another, which took the caller's input."""
        self.parent = parent
        """Set if this is a sub-agent's run."""
        self.action_thread = parent.chain[-1].thread if parent else thread_id
        """Whose record of actions applies. A fork gives a task to a new sub-agent, which must
        know what the last one did."""
        self.family = parent.family if parent else Family()
        self.channels: Mapping[str, Any] = {}
        """The graph's channels, by the state's keys."""
        self.objects: dict[str, Any] = {}
        """The app's own objects that this run has stored, by ref."""
        self.streamed_as = ""
        """The id under which this run streamed the model's latest reply."""
        self.forks_at_pause = False
        """The run begins at a pause that the thread has since gone past."""
        self.notices: Sequence[Item] = ()
        """What other middleware has added to this one call."""
        self.instructions: Item | None = None
        """The system prompt that the agent and its other middleware have made for this call."""
        self.emit: StreamWriter = lambda _: None
        self.packed: tuple[int, Manifest, Packet] | None = None
        """The request that `pack` last made in this run, after its ledger number."""

        self.last_result: object = None
        """What the last node's step returned, if that node was part of this run."""

        self._owner = {"tenant": caller.tenant, "user": caller.user}
        self.state = RunState({"run": self._owner})
        self.history = History(self.stores, thread_id, self.state)
        self.agent = self._agent = agent
        self._saved: dict[str, Any] | None = None
        """The values that `state` stands for. None while a node may be changing it."""

    def begin(self, values: Mapping[str, Any]) -> None:
        """Start a node, which the graph has given these values."""
        if {key: values.get(key) for key in OWN_KEYS} != self._saved:
            self._load(values)
            self.choose_agent()
        self._saved = None
        self.history.expire()

        self.values = values
        self.now = datetime.now(UTC)
        self.output: dict[str, Any] = {}
        self.commands: list[Command[Any]] = []

    def view(self, values: Mapping[str, Any]) -> "Run":
        """Return a run over these values for the app's nodes, which may run side by side."""
        view = Run(self._agent, self.thread_id, self.caller, self.nested, self.parent)
        view.begin(values)
        return view

    def choose_agent(self) -> None:
        """Follow the turn's profile, if the policy still has it, and the run's configuration."""
        agent = self._agent.for_run()
        try:
            self.agent = agent.under(self.state.thread.profile)
        except PolicyError:
            self.agent = agent.under(agent.policy.profile)
        # The first use may ask a server or load a file, which must not wait for a transaction.
        self.policy: Policy = self.agent.spec.policy
        self.counter: Counter = self.agent.model.counter

    def end(self, following: str) -> dict[str, Any]:
        """End a node, and return what it changed in the graph's state."""
        self.state.memory.next = following
        self._saved = self.state.dump(self.policy.budget)
        changed = {key: new for key, new in self._saved.items() if new != self.values.get(key)}
        return changed | self.output

    def show(self, *messages: BaseMessage) -> None:
        """Add messages to the graph's state."""
        self.output.setdefault("messages", []).extend(messages)

    @property
    def action_turn(self) -> str:
        """The turn of the agent at the top."""
        return self.parent.chain[-1].turn if self.parent else self.state.thread.turn

    @property
    def as_of(self) -> datetime:
        return self.state.thread.as_of or self.now

    @property
    def own_label(self) -> Label:
        """The label of the user's words and the runtime's, which owe nothing to a source."""
        return Label(tenant=self.caller.tenant)

    def record(self, event: Event) -> int:
        self.record_spec()
        self.state.thread.head = self.stores.ledger.append(
            self.thread_id, self.state.thread.head, event
        )
        return self.state.thread.head

    def event(self, seq: int, kind: type[E]) -> E:
        return self.stores.ledger.get(self.thread_id, seq, kind)

    def put(self, item: AnyItem) -> AnyItem:
        return self.stores.contents.put(item, self.thread_id)

    def put_filter(self, where: Where, label: Label) -> str:
        """Store a filter for an event to refer to. An empty one has no ref."""
        text = json.dumps(where, ensure_ascii=False)
        return self.put(Item(kind=Kind.NOTICE, text=text, label=label)).ref if where else ""

    def source_status(self, items: Sequence[Item]) -> SourceStatus:
        """Ask the corpus how the sources behind these items stand now."""
        sources = {source for item in items for source in item.label.sources}
        if not sources:
            return SourceStatus()

        # A question that compares two dates holds evidence for each.
        versions: dict[datetime, set[tuple[str, str]]] = {self.as_of: set()}
        for item in items:
            if isinstance(item, Evidence):
                held = versions.setdefault(item.as_of or self.as_of, set())
                held.add((item.passage.source_id, item.passage.version))

        ask = self.stores.corpus.source_status
        answers = [ask(self.caller, date, sources, held) for date, held in versions.items()]
        replaced = sorted({version for answer in answers for version in answer.replaced})
        return answers[-1].replace(replaced=tuple(replaced))

    def eligible(self, items: Sequence[AnyItem]) -> list[AnyItem]:
        """Return those of the items that the caller may be shown now."""
        status, as_of, rules = self.source_status(items), self.as_of, self.policy.retrieval
        return [i for i in items if not why_ineligible(i, self.caller, status, as_of, rules)]

    def record_spec(self) -> None:
        """Note in the ledger if the thread now runs under another model or policy."""
        spec, thread, ledger = self.agent.spec, self.state.thread, self.stores.ledger
        if thread.spec == spec.hash:
            return

        earlier = ledger.events(self.thread_id, SpecSet, head=thread.head) if thread.head else []
        before = self.stores.contents.record(earlier[-1].ref, Spec) if earlier else None
        with self.stores.database.write():
            event = SpecSet(
                spec=spec.hash,
                ref=self.stores.contents.put_record(spec, None, Label()),
                model=spec.model,
                changed=tuple(_differences(before.plain(), spec.plain())) if before else (),
            )
            thread.head = ledger.append(self.thread_id, thread.head, event)
        thread.spec = spec.hash

    def record_servers(self) -> None:
        """Note in the ledger if the thread now runs with other MCP servers."""
        servers = self.agent.catalog.servers
        current = digest([server.plain() for server in servers]) if servers else ""
        if current != self.state.thread.servers:
            for server in servers:
                self.record(server)
            self.state.thread.servers = current

    def _load(self, values: Mapping[str, Any]) -> None:
        saved: Mapping[str, Any] = values.get("run") or self._owner
        if saved.get("version", VERSION) > VERSION:
            raise StorageError(
                f'Thread "{self.thread_id}" was run by a newer Loadplan. Upgrade to go on.'
            )
        if {name: saved[name] for name in self._owner} != self._owner:
            raise AccessError(f'Thread "{self.thread_id}" belongs to another caller.')

        self.state.load({**values, "run": saved})
        self.last_result = None


def _differences(before: Any, after: Any, path: str = "") -> list[str]:
    if not isinstance(before, dict) or not isinstance(after, dict):
        return [] if before == after else [path.lstrip(".")]
    return [
        difference
        for key in sorted(before | after)
        for difference in _differences(before.get(key), after.get(key), f"{path}.{key}")
    ]


@dataclass(frozen=True)
class Family:
    """What a run shares with all the sub-agents below it, which run side by side."""

    writing: threading.Lock = field(default_factory=threading.Lock)
    """Held for a write, so that two sub-agents cannot both take the same action."""
    counting: threading.Lock = field(default_factory=threading.Lock)
    """Held while a sub-agent checks the limits and claims its next model call."""
    claimed: dict[str, Spending] = field(default_factory=dict)
    """By thread: what it will have spent, at least, once its latest model call has ended."""
    has_approvers_context: bool = False
    """The app's own context is that of an approver, so it does not describe the thread's owner."""


@dataclass(frozen=True)
class ParentRun:
    thread: str
    turn: str
    head: int
    task: Item
    grounds: Sequence[Item]
    """What the parent has read. The task is a model's words, so values are traced to these."""
    policy: Policy
    where: Where
    as_of: datetime | None
    spent: Spending
    running: Sequence[str]
    """The threads of its sub-agents whose spending is not yet part of `spent`."""
    family: Family
    parent: "ParentRun | None"

    @property
    def chain(self) -> "list[ParentRun]":
        """This run and those above it, the nearest first."""
        return [self, *(self.parent.chain if self.parent else ())]


class StoredValue(Record):
    """A value as a checkpoint would hold it."""

    format: str
    base64: str


def put_value(run: Run, value: Any, label: Label) -> str:
    form, data = Serializer().dumps_typed(value)
    record = StoredValue(format=form, base64=b64encode(data).decode())
    ref = run.stores.contents.put_record(record, run.thread_id, label)
    run.objects[ref] = value
    return ref


def get_value(run: Run, ref: str) -> Any:
    """Return a value, or None if it was erased. From an earlier run, objects come back as dicts."""
    stored = run.stores.contents.record(ref, StoredValue) if ref else None
    if stored is None or ref in run.objects:
        return stored and run.objects[ref]
    return Serializer().loads_typed((stored.format, b64decode(stored.base64)))

"""The session: what one run knows of its thread, for as long as it holds the thread's lock."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Generic, TypeVar, cast

from langchain_core.messages import BaseMessage
from langgraph.types import Command, StreamWriter

from loadplan.assembly.eligibility import why_ineligible
from loadplan.assembly.spec import Spec
from loadplan.core.access import Caller, Label
from loadplan.core.errors import AccessError, PolicyError, StorageError
from loadplan.core.events import Event, SpecSet
from loadplan.core.items import History, Item, Slot
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Counter, Packet
from loadplan.core.record import digest
from loadplan.core.search import SourceStatus
from loadplan.policies.policy import Policy
from loadplan.runtime.parent_run import Family, ParentRun
from loadplan.runtime.services import Services
from loadplan.runtime.state import (
    PARTS,
    VERSION,
    CallState,
    OfferState,
    Part,
    ProvenanceState,
    ReplyState,
    RequestState,
    SearchState,
    Spending,
    StatePart,
    ThreadState,
    WorkingMemory,
)

E = TypeVar("E", bound=Event)
S = TypeVar("S", bound=StatePart)

DRAFT = "draft:"
"""Starts the group of a reply that was sent back, and of the notice that says why."""

_LIMITS = (
    *("max_input_tokens", "output_reserve", "evidence_tokens", "history_tokens"),
    *("max_steps", "max_run_tokens", "max_run_cost"),
)


class _Declared(Generic[S]):
    """Gives a part of the state to a node that has declared it."""

    def __set_name__(self, owner: type, name: Part) -> None:
        self._name = name

    def __get__(self, session: "Session", owner: type) -> S:
        return cast(S, session.part(self._name))


class Session:
    """Keeps the parsed state, the history and the packet from one node to the next."""

    thread = _Declared[ThreadState]()
    search = _Declared[SearchState]()
    request = _Declared[RequestState]()
    reply = _Declared[ReplyState]()
    calls = _Declared[CallState]()
    provenance = _Declared[ProvenanceState]()
    offer = _Declared[OfferState]()

    def __init__(
        self,
        services: Services,
        thread_id: str,
        caller: Caller,
        nested: bool,
        parent: ParentRun | None = None,
    ) -> None:
        self.stores = services.stores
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
        self.values: dict[str, Any] = {}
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

        self._agent = services
        self._parts: dict[Part, StatePart] = {}
        self._saved: dict[Part, dict[str, Any]] = {}
        self._run: dict[str, Any] | None = None
        """The saved state that `_parts` stands for. None while a node may be changing them."""
        self._history: tuple[str, list[Item], tuple[Slot, ...]] = ("", [], ())

    def begin(self, state: Mapping[str, Any], parts: Collection[Part]) -> None:
        """Start a node that uses these parts of the state."""
        run = state.get("run")
        if run is None or run != self._run:
            self._load(run)
        self._run = None
        self._declared = {"thread", *parts}
        self._used: set[Part] = set()
        self._history_is_fresh = False

        self.state = state
        self.now = datetime.now(UTC)
        self.memory = WorkingMemory(**state.get("working_memory") or {})
        self.spent = Spending(**(state.get("budget") or {}).get("spent", {}))
        self.output: dict[str, Any] = {}
        self.commands: list[Command[Any]] = []
        self.choose_services()

    def choose_services(self) -> None:
        """Follow the turn's profile, if the policy still has it, and the run's configuration."""
        agent = self._agent.for_run()
        try:
            self.services = agent.under(self.thread.profile)
        except PolicyError:
            self.services = agent.under(agent.policy.profile)
        # The first use may ask a server or load a file, which must not wait for a transaction.
        self.policy: Policy = self.services.spec.policy
        self.counter: Counter = self.services.model.counter

    def update(self, following: str, writes: Collection[Part]) -> dict[str, Any]:
        """End a node, and return what it changed."""
        for name in self._used:
            saved = self._parts[name].model_dump(mode="json", exclude_defaults=True)
            if name != "thread" and name not in writes and saved != self._saved[name]:
                raise RuntimeError(f'A node changed the state\'s part "{name}", and only reads it.')
            self._saved[name] = saved

        self.memory.next = following
        self._run = {"version": VERSION}
        for saved in self._saved.values():
            self._run |= saved

        limits = {name: getattr(self.policy.budget, name) for name in _LIMITS}
        values = {
            "run": self._run,
            "working_memory": self.memory.model_dump(),
            "budget": {"limits": limits, "spent": self.spent.model_dump()},
        }
        changed = {name: value for name, value in values.items() if value != self.state.get(name)}
        return changed | self.output

    def show(self, *messages: BaseMessage) -> None:
        """Add messages to the graph's state."""
        self.output.setdefault("messages", []).extend(messages)

    def part(self, name: Part) -> StatePart:
        if name not in self._declared:
            raise RuntimeError(f'A node used the state\'s part "{name}", and has not declared it.')
        self._used.add(name)
        return self._parts[name]

    def start_turn(self) -> None:
        """Forget all that belonged to the last turn."""
        self._parts = {name: self.part(name).for_next_turn() for name in PARTS}
        self.spent = Spending()

    @property
    def action_turn(self) -> str:
        """The turn of the agent at the top."""
        return self.parent.chain[-1].turn if self.parent else self.thread.turn

    @property
    def as_of(self) -> datetime:
        return self.thread.as_of or self.now

    @property
    def own_label(self) -> Label:
        """The label of the user's words and the runtime's, which owe nothing to a source."""
        return Label(tenant=self.caller.tenant)

    def record(self, event: Event) -> int:
        self.record_spec()
        self.thread.head = self.stores.ledger.append(self.thread_id, self.thread.head, event)
        return self.thread.head

    def event(self, seq: int, kind: type[E]) -> E:
        return self.stores.ledger.get(self.thread_id, seq, kind)

    def put(self, item: Item) -> Item:
        return self.stores.contents.put(item, self.thread_id)

    @property
    def history(self) -> list[Item]:
        ref, items, slots = self._history
        if ref != self.thread.history:
            ref = self.thread.history
            slots = (self.stores.contents.record(ref, History) or History()).slots
            self._history = (ref, self.stores.contents.load(slots), slots)
        elif not self._history_is_fresh and any(item.label.sources for item in items):
            # Another process may have erased a source since the last node.
            self._history = (ref, self.stores.contents.load(slots), slots)
        self._history_is_fresh = True
        return self._history[1]

    def set_history(self, history: Sequence[Item]) -> None:
        """Replace the history, storing its new items."""
        _, earlier, earlier_slots = self._history
        known = dict(zip(map(id, earlier), earlier_slots, strict=True))

        with self.stores.database.write():
            items = [item if item.ref else self.put(item) for item in history]
            slots = tuple(known.get(id(item)) or item.slot() for item in items)
            record = History.model_construct(slots=slots)
            ref = self.stores.contents.put_revision(
                record, self.thread_id, self.thread.history, self.own_label
            )
        self.thread.history, self._history = ref, (ref, items, slots)

    def history_without_drafts(self) -> list[Item]:
        return [item for item in self.history if not item.group.startswith(DRAFT)]

    def source_status(self, items: Sequence[Item]) -> SourceStatus:
        """Ask the corpus how the sources behind these items stand now."""
        sources = {source for item in items for source in item.label.sources}
        if not sources:
            return SourceStatus()

        # A question that compares two dates holds evidence for each.
        versions: dict[datetime, set[tuple[str, str]]] = {self.as_of: set()}
        for item in items:
            if item.passage:
                held = versions.setdefault(item.as_of or self.as_of, set())
                held.add((item.passage.source_id, item.passage.version))

        ask = self.stores.corpus.source_status
        answers = [ask(self.caller, date, sources, held) for date, held in versions.items()]
        replaced = sorted({version for answer in answers for version in answer.replaced})
        return answers[-1].replace(replaced=tuple(replaced))

    def eligible(self, items: Sequence[Item]) -> list[Item]:
        source_status = self.source_status(items)
        rules = self.policy.retrieval
        return [
            i
            for i in items
            if why_ineligible(i, self.caller, source_status, self.as_of, rules) is None
        ]

    def record_spec(self) -> None:
        """Note in the ledger if the thread now runs under another model or policy."""
        spec, thread, ledger = self.services.spec, self.thread, self.stores.ledger
        if thread.spec == spec.hash:
            return

        earlier = ledger.events(self.thread_id, SpecSet, head=thread.head)
        before = self.stores.contents.record(earlier[-1].ref, Spec) if earlier else None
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
        servers = self.services.catalog.servers
        current = digest([server.plain() for server in servers]) if servers else ""
        if current != self.thread.servers:
            for server in servers:
                self.record(server)
            self.thread.servers = current

    def _load(self, run: dict[str, Any] | None) -> None:
        owner = {"tenant": self.caller.tenant, "user": self.caller.user}
        if run and run["version"] > VERSION:
            raise StorageError(
                f'Thread "{self.thread_id}" was run by a newer Loadplan. Upgrade to go on.'
            )
        if run and {name: run[name] for name in owner} != owner:
            raise AccessError(f'Thread "{self.thread_id}" belongs to another caller.')

        self._parts = {name: part.model_validate(run or owner) for name, part in PARTS.items()}
        self._saved = {
            name: part.model_dump(mode="json", exclude_defaults=True)
            for name, part in self._parts.items()
        }


def _differences(before: Any, after: Any, path: str = "") -> list[str]:
    if not isinstance(before, dict) or not isinstance(after, dict):
        return [] if before == after else [path.lstrip(".")]
    return [
        difference
        for key in sorted(before | after)
        for difference in _differences(before.get(key), after.get(key), f"{path}.{key}")
    ]

"""A turn as one node sees it: its state, its history and its branch of the ledger."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

from langgraph.types import StreamWriter

from loadplan.assembly.eligibility import judge
from loadplan.assembly.spec import Spec
from loadplan.core.access import Caller, Label
from loadplan.core.errors import AccessError, PolicyError, StorageError
from loadplan.core.events import Event, SpecSet
from loadplan.core.items import Item
from loadplan.core.search import Standing
from loadplan.nodes.services import Services
from loadplan.nodes.state import VERSION, History, Run, Spent, State, WorkingMemory
from loadplan.policies.policy import Policy

E = TypeVar("E", bound=Event)

DRAFT = "draft:"
"""Starts the group of a reply that was turned down, and of the notice that says why."""


class Turn:
    def __init__(
        self,
        services: Services,
        state: State,
        thread: str,
        caller: Caller,
        emit: StreamWriter,
        nested: bool = False,
    ) -> None:
        self.run = _read_run(state.get("run"), thread, caller)
        self._agents = services.for_run()
        self.stores = services.stores
        self.counter = self._agents.model.counter
        self.state = state
        self.thread = thread
        self.caller = caller
        self.emit = emit
        self.nested = nested
        """The graph runs inside another, which took the caller's input."""
        self.now = datetime.now(UTC)

        self.memory = WorkingMemory(**state.get("working_memory") or {})
        self.spent = Spent(**(state.get("budget") or {}).get("spent", {}))
        self.output: dict[str, Any] = {}
        self._history: list[Item] | None = None

    @property
    def services(self) -> Services:
        """The agent's services, under this turn's profile if the policy still has it."""
        try:
            return self._agents.under(self.run.profile)
        except PolicyError:
            return self._agents.under(self._agents.policy.profile)

    @property
    def policy(self) -> Policy:
        return self.services.spec.policy

    @property
    def as_of(self) -> datetime:
        return self.run.as_of or self.now

    @property
    def own_label(self) -> Label:
        """The label of the user's words and the runtime's, which owe nothing to a source."""
        return Label(tenant=self.caller.tenant)

    def update(self, following: str) -> dict[str, Any]:
        """Return what the node changed."""
        self.memory.next = following
        limits = self.policy.budget.model_dump(include=_LIMITS)
        values = {
            "run": {"version": VERSION, **self.run.model_dump(mode="json", exclude_defaults=True)},
            "working_memory": self.memory.model_dump(),
            "budget": {"limits": limits, "spent": self.spent.model_dump()},
        }
        changed = {name: value for name, value in values.items() if value != self.state.get(name)}
        return changed | self.output

    def record(self, event: Event) -> int:
        self.record_spec()
        self.run.head = self.stores.ledger.append(self.thread, self.run.head, event)
        return self.run.head

    def event(self, seq: int, kind: type[E]) -> E:
        return self.stores.ledger.get(self.thread, seq, kind)

    def put(self, item: Item) -> Item:
        return self.stores.contents.put(item, self.thread)

    @property
    def history(self) -> list[Item]:
        if self._history is None:
            stored = self.stores.contents.record(self.run.history, History) or History()
            self._history = self.stores.contents.load(stored.slots)
        return self._history

    def keep(self, history: Sequence[Item]) -> None:
        """Replace the history, storing its new items."""
        with self.stores.database.write():
            self._history = [item if item.ref else self.put(item) for item in history]
            slots = History(slots=tuple(item.slot() for item in self._history))
            earlier = self.run.history
            self.run.history = self.stores.contents.put_revision(slots, self.thread, earlier)

    def history_without_drafts(self) -> list[Item]:
        return [item for item in self.history if not item.group.startswith(DRAFT)]

    def standing(self, items: Sequence[Item]) -> Standing:
        """Ask the corpus how the sources behind these items stand now."""
        sources = {source for item in items for source in item.label.sources}
        if not sources:
            return Standing()

        # A question that compares two dates holds evidence for each.
        versions: dict[datetime, set[tuple[str, str]]] = {self.as_of: set()}
        for item in items:
            if item.passage:
                held = versions.setdefault(item.as_of or self.as_of, set())
                held.add((item.passage.source_id, item.passage.version))

        ask = self.stores.corpus.standing
        answers = [ask(self.caller, date, sources, held) for date, held in versions.items()]
        replaced = sorted({version for answer in answers for version in answer.replaced})
        return answers[-1].but(replaced=tuple(replaced))

    def eligible(self, items: Sequence[Item]) -> list[Item]:
        standing = self.standing(items)
        rules = self.policy.retrieval
        return [i for i in items if judge(i, self.caller, standing, self.as_of, rules) is None]

    def record_spec(self) -> None:
        """Note in the ledger if the thread now runs under another model or policy."""
        spec = self.services.spec
        if self.run.spec == spec.hash:
            return

        earlier = self.stores.ledger.events(self.thread, SpecSet, head=self.run.head)
        before = self.stores.contents.record(earlier[-1].ref, Spec) if earlier else None
        event = SpecSet(
            spec=spec.hash,
            ref=self.stores.contents.put_record(spec, None),
            model=spec.model,
            changed=tuple(_differences(before.plain(), spec.plain())) if before else (),
        )
        self.run.head = self.stores.ledger.append(self.thread, self.run.head, event)
        self.run.spec = spec.hash
        self.run.ceiling = None


_LIMITS = {
    *("max_input_tokens", "output_reserve", "evidence_tokens", "history_tokens"),
    *("max_steps", "max_run_tokens", "max_run_cost"),
}


def _read_run(saved: dict[str, Any] | None, thread: str, caller: Caller) -> Run:
    if not saved:
        return Run(tenant=caller.tenant, user=caller.user)
    if saved["version"] > VERSION:
        raise StorageError(f'Thread "{thread}" was run by a newer Loadplan. Upgrade to go on.')

    run = Run(**saved)
    if (run.tenant, run.user) != (caller.tenant, caller.user):
        raise AccessError(f'Thread "{thread}" belongs to another caller.')
    return run


def _differences(before: Any, after: Any, path: str = "") -> list[str]:
    if not isinstance(before, dict) or not isinstance(after, dict):
        return [] if before == after else [path.lstrip(".")]
    return [
        difference
        for key in sorted(before | after)
        for difference in _differences(before.get(key), after.get(key), f"{path}.{key}")
    ]

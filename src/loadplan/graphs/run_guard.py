"""Finds a call's caller, checks its input before LangGraph saves it, and takes the lock."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field, is_dataclass, replace
from datetime import datetime
from typing import Any
from uuid import uuid4

from langchain_core.messages import BaseMessage
from langchain_core.runnables import RunnableConfig, ensure_config
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import get_runtime
from langgraph.types import Command, Durability, StateSnapshot
from pydantic import BaseModel

from loadplan.context.agent import Agent
from loadplan.context.inputs import TurnInput, check_savable, read_input, where_of
from loadplan.context.run import Family, Run
from loadplan.context.state import CallState, ContextState, Input, Output
from loadplan.core.access import DEFAULT_TENANT, Caller, same_person
from loadplan.core.errors import AccessError, DecisionError, InputError, NotFoundError
from loadplan.core.events import Decided, Paused, TurnedAway, TurnStarted
from loadplan.graphs.output_filter import OutputFilter
from loadplan.langgraph_internals import (
    CALLER,
    CHECKPOINTER,
    HELD_RUN,
    PARENT_RUN,
    RESUME,
    THREAD_ACCESS,
    is_keyed_by_id,
    is_nested,
    keys_with_reducers,
    server_user,
    updates_of,
)
from loadplan.nodes.node import HeldRun
from loadplan.storage.checkpoints import WorkspaceSaver, with_lock
from loadplan.storage.fence import ThreadLock
from loadplan.storage.stores import Stores
from loadplan.storage.withholding import ThreadAccess
from loadplan.tools.commands import rejected_keys
from loadplan.tools.decisions import check_decider, check_edit, read_decision, unnamed
from loadplan.tracing.threads import already_decided

built_from: ContextVar[str] = ContextVar("built_from", default="")
"""How the CLI built the agent. It is kept with the thread, so that `resume` can do the same."""

# `budget.max_steps` bounds a turn. This only has to stay out of its way.
_SUPERSTEPS_A_STEP = 200
_LONGEST_THREAD_ID = 255


Graph = CompiledStateGraph[ContextState, Any, Input, Output]


@dataclass(frozen=True)
class CallerSource:
    function: Callable[[Any], Caller] | None = None
    """The app's way from its own context to a caller."""
    context_schema: type | None = None

    @property
    def has_own_context(self) -> bool:
        return self.function is not None or self.context_schema not in (None, Caller)

    def caller(self, stores: Stores, context: Any, config: Mapping[str, Any]) -> Caller:
        if isinstance(known := config.get("configurable", {}).get(CALLER), Caller):
            return known

        if self.function and not isinstance(context, Caller):
            if context is None:
                raise AccessError("This agent finds its caller in the context. Pass context=...")
            return identify(stores, self.function(self._typed(context)))
        # A server's client writes the context, so it cannot overrule who has signed in.
        if not self.function and (user := server_user(config)) is not None:
            roles = getattr(user, "roles", None) or getattr(user, "permissions", None) or ()
            return Caller(getattr(user, "tenant", DEFAULT_TENANT), user.identity, roles)

        is_the_apps = self.has_own_context and not isinstance(context, Caller)
        return identify(stores, None if is_the_apps else context)

    def _typed(self, context: Any) -> Any:
        """Make the app's own class of a dict, as LangGraph will."""
        schema = self.context_schema
        if schema and isinstance(context, dict):
            is_class = is_dataclass(schema) or issubclass(schema, BaseModel)
            return schema(**context) if is_class else context
        return context


def identify(stores: Stores, context: Any) -> Caller:
    if isinstance(context, Caller):
        return context
    if isinstance(context, Mapping) and context:
        if unknown := set(context) - {"tenant", "user", "roles"}:
            raise InputError(
                f"A caller has a tenant, a user and roles, not {sorted(unknown)}. {_OWN_CONTEXT}"
            )
        return Caller(**context)
    if context is not None and not isinstance(context, Mapping):
        raise InputError(
            f"The context must be a Caller, not a {type(context).__name__}. {_OWN_CONTEXT}"
        )

    others = stores.corpus.tenants() - {DEFAULT_TENANT}
    if others or stores.threads.has_tenant_besides(DEFAULT_TENANT):
        raise AccessError(
            f"This workspace has tenants. Pass context=Caller(tenant=...). {_OWN_CONTEXT}"
        )
    return Caller()


_OWN_CONTEXT = "For a context of your own, build the agent with caller=."


@dataclass(frozen=True)
class OpenCall:
    """A call that may go ahead."""

    input: Any
    config: RunnableConfig
    context: Any
    output: OutputFilter
    durability: Durability | None
    """The default for the call."""
    tasks: "set[asyncio.Task[Any]]"
    """The nodes that are running under `ainvoke`. The lock is kept until they have ended."""
    saver_lock: ThreadLock | None = None
    """The thread's lock, if the run's checkpoints go to its own workspace."""


@dataclass(frozen=True)
class RunGuard:
    agent: Agent
    callers: CallerSource = field(default_factory=CallerSource)

    @property
    def stores(self) -> Stores:
        return self.agent.stores

    @contextmanager
    def open(
        self, graph: Graph, given: Any, config: RunnableConfig | None, context: Any
    ) -> Iterator[OpenCall]:
        """Hold the thread, and give the call as it may go ahead."""
        ambient, stores = ensure_config(config), self.agent.stores
        nested, parent = is_nested(ambient), ambient["configurable"].get(PARENT_RUN)
        if nested and context is None:
            context = get_runtime().context
        caller = self.callers.caller(stores, context, ambient)

        begins = given is not None and not isinstance(given, Command)
        turn = (
            read_input(given, nested)
            if begins and (START, "admit") in graph.builder.edges
            else None
        )
        config, thread = self._resolve_config(graph, config, begins, parent)
        if not nested:
            owner_of(stores, thread, caller, begins)
        if turn and (where := where_of(given, self.agent, caller)):
            given = {**given, "where": where}

        with stores.locks.hold(thread) as lock:
            with record_denied_access(stores, lock) if nested else nullcontext():
                owner = owner_of(stores, thread, caller, begins)
            state = None if nested or begins else _state(graph, config)
            if parent is None:
                given = self._authorize_input(graph, config, state, given, caller, owner)
            elif state and waits_for_decision(state, given):
                check_undecided(graph.checkpointer, state, given)  # The parent has signed it.

            if not nested:
                _check_update(graph, config, given)
            if turn and not nested and (turn.earlier or turn.has_attachments):
                given = {**given, "messages": self._to_save(graph, config, turn, thread, owner)}
            if not nested:
                check_savable(given, graph.checkpointer)

            saver = graph.checkpointer
            is_ours = isinstance(saver, WorkspaceSaver) and saver.database is stores.database
            is_ours &= not nested and CHECKPOINTER not in ambient["configurable"]
            lock.lazy_sync = is_ours
            with lock.fence(), stores.database.write():
                stores.threads.enter(thread, owner, built_from.get())
                if begins and not nested:
                    stores.threads.note_request(thread)
                answers_a_tool = isinstance(given, Command) and not (
                    state and waits_for_decision(state, given)
                )
                if state and state.next and (answers_a_tool or not state.interrupts):
                    stores.threads.mark(thread, "running")

            at_pause = state is not None and state.next == ("approve",)
            config, output = filtered(stores, graph, config, owner, caller, at_pause=at_pause)
            config = _without_own_keys(with_lock(config, lock))

            run = Run(self.agent, thread, owner, nested, parent)
            run.channels = graph.channels
            run.forks_at_pause = given is None and _is_past_pause(stores, thread, state)
            if not self.callers.has_own_context:
                context = owner
            elif not same_person(caller, owner):
                run.family = Family(has_approvers_context=True)
            # With "sync", a crash loses at most the step that was running.
            durability: Durability | None = "sync" if graph.checkpointer and not nested else None
            config["configurable"][HELD_RUN] = held = HeldRun(run, lock, set())
            try:
                saver_lock = lock if is_ours else None
                yield OpenCall(given, config, context, output, durability, held.tasks, saver_lock)
            finally:
                del config["configurable"][HELD_RUN]
                stores.database.flush(lock)

            # After a breakpoint. SQLite waits for the disk only if a commit has changed something.
            if not lock.is_synced:
                with lock.fence(), stores.database.write(sync=True):
                    stores.threads.enter(thread, owner, built_from.get())

    def check(self, graph: Graph, given: Any, config: RunnableConfig | None, caller: Caller) -> str:
        """Refuse a call that is to be queued as `open` would refuse it now. Return its thread."""
        begins = given is not None and not isinstance(given, Command)
        config, thread = self._resolve_config(graph, config, begins)
        owner = owner_of(self.agent.stores, thread, caller, begins)
        state = None if begins else _state(graph, config)
        self._authorize_input(graph, config, state, given, caller, owner)
        return thread

    def _to_save(
        self, graph: Graph, config: RunnableConfig, turn: TurnInput, thread: str, owner: Caller
    ) -> list[BaseMessage]:
        """Return an input's messages without the bytes of files, or a history that it repeats."""
        if turn.earlier and _values(graph, config).get("run", {}).get("history"):
            turn = replace(turn, earlier=[each for each in turn.earlier if each.type == "remove"])
        turn = turn.stored(self.agent, thread, owner)
        return [*turn.earlier, *turn.asked]

    def _resolve_config(
        self, graph: Graph, config: RunnableConfig | None, begins: bool, parent: object = None
    ) -> tuple[RunnableConfig, str]:
        resolved = RunnableConfig(**config or {})
        if bound := (graph.config or {}).get("configurable"):  # By `with_config`.
            resolved["configurable"] = {**bound, **ensure_config(config).get("configurable", {})}
        thread = ensure_config(resolved).get("configurable", {}).get("thread_id")
        if thread is None and not begins:
            raise InputError('Name the thread to resume: {"configurable": {"thread_id": ...}}.')
        if thread is None:
            thread = uuid4().hex[:12]
            resolved["configurable"] = {**resolved.get("configurable", {}), "thread_id": thread}

        name = str(thread)
        if not 0 < len(name) <= _LONGEST_THREAD_ID or not name.isprintable():
            raise InputError(f"A thread's id is 1 to {_LONGEST_THREAD_ID} printable characters.")

        if parent is None and (above := self.agent.stores.ledger.parent_of(name)):
            raise InputError(f'Thread "{name}" is a sub-agent\'s. Go on with "{above}" instead.')

        steps = self.agent.policy.budget.max_steps
        resolved.setdefault("recursion_limit", steps * _SUPERSTEPS_A_STEP)
        return resolved, name

    def _authorize_input(
        self,
        graph: Graph,
        config: RunnableConfig,
        state: StateSnapshot | None,
        given: Any,
        caller: Caller,
        owner: Caller,
    ) -> Any:
        settings = ensure_config(config)["configurable"]
        thread, addressed = str(settings["thread_id"]), bool(settings.get("checkpoint_id"))
        if state and waits_for_decision(state, given):
            signed = signed_decision(self.agent, thread, state, given, caller, owner, addressed)
            check_undecided(graph.checkpointer, state, signed)
            return signed
        is_late = isinstance(given, Command) and given.resume is not None
        may_be_answer = state and state.interrupts and not self._names_a_pause(thread, given)
        if is_late and state and state.created_at and not may_be_answer:
            self._refuse_late_decision(thread, caller, owner)

        is_approver = not set(self.agent.policy.tools.approver_roles).isdisjoint(caller.roles)
        if not (same_person(caller, owner) or (is_approver and given is None)):
            raise AccessError(
                f'Thread "{thread}" belongs to another caller. An approver can only decide its '
                "pause, resume it or fork it."
            )
        if state:
            _check_resumable(thread, state)
        if state and given is None and not addressed:
            _check_request_was_saved(self.agent.stores, thread, state)
        return given

    def _names_a_pause(self, thread: str, given: Any) -> bool:
        """Say whether an input is an old decision, which is no answer to a tool's question."""
        match given:
            case Command(resume={"action_id": name}):
                return any(each.name == name for each in self.stores.ledger.events(thread, Paused))
        return False

    def _refuse_late_decision(self, thread: str, caller: Caller, owner: Caller) -> None:
        """Tell the owner, or one who could have decided the latest pause, what became of it."""
        stores, roles = self.agent.stores, set(self.agent.policy.tools.approver_roles)
        for pause in stores.ledger.events(thread, Paused)[-1:]:
            action = self.agent.catalog.get_via(pause.via, pause.tool)
            roles.update(action.approvers if action else ())

        if same_person(caller, owner) or not roles.isdisjoint(caller.roles):
            told = f'Nothing waits for a decision on thread "{thread}".'
            raise DecisionError(f"{told} {already_decided(stores, thread)}".strip())


def filtered(
    stores: Stores,
    graph: Any,
    config: RunnableConfig,
    owner: Caller,
    reader: Caller,
    *,
    at_pause: bool = False,
) -> tuple[RunnableConfig, OutputFilter]:
    """Return the filter on a call's output, and the config that takes it into the run."""
    settings = ensure_config(config)["configurable"]
    access = ThreadAccess(stores, str(settings["thread_id"]), owner, keys_with_reducers(graph))
    output = OutputFilter(access, reader, at_pause=at_pause)

    settings = {**config.get("configurable", {}), THREAD_ACCESS: access}
    return output.config({**config, "configurable": settings}), output


def owner_of(stores: Stores, thread: str, caller: Caller, begins: bool) -> Caller:
    """Return whose access the run has: the caller's, unless they may only decide a pause."""
    threads = stores.threads
    known = threads.find(thread) if begins else threads.get(thread)
    if known is None or same_person(caller, known.owner):
        return caller
    if begins or caller.tenant != known.owner.tenant:
        raise _not_yours(thread)
    return known.owner


@contextmanager
def record_denied_access(stores: Stores, lock: ThreadLock) -> Iterator[None]:
    """Record a refusal. A parent graph keeps a stranger's decision, which must not count."""
    try:
        yield
    except AccessError:
        with lock.fence():
            stores.ledger.append(lock.thread, stores.ledger.head(lock.thread), TurnedAway())
        raise


def _state(graph: Graph, config: RunnableConfig) -> StateSnapshot:
    try:
        return graph.get_state(config)
    except ValueError as error:
        raise InputError(f"This agent cannot resume a thread: {error}.") from error


def _check_resumable(thread: str, state: StateSnapshot) -> None:
    if state.created_at is None:
        raise NotFoundError(f'Thread "{thread}" has no such checkpoint. Send its request again.')


def _check_request_was_saved(stores: Stores, thread: str, state: StateSnapshot) -> None:
    """Refuse to resume an earlier turn in the place of one that stopped before any checkpoint."""
    requested_at = stores.threads.get(thread).requested_at
    if requested_at and datetime.fromisoformat(str(state.created_at)) < requested_at:
        raise NotFoundError(
            f'The last request on thread "{thread}" stopped before it was saved. Send it again.'
        )


def _check_update(graph: Graph, config: RunnableConfig, given: Any) -> None:
    """Refuse an input that the app's reducers reject, before it is saved."""
    updates = updates_of(given if isinstance(given, Command) else Command(update=given))
    if all(key in Input.__annotations__ for key, _ in updates):
        return
    if rejected := rejected_keys(graph.channels, _values(graph, config), updates):
        raise InputError(
            f'The reducer of "{rejected[0]}" raises on the value given. Nothing was saved.'
        )


def _values(graph: Graph, config: RunnableConfig) -> dict[str, Any]:
    """Return the thread's state, which is empty if neither the graph nor a server saves one."""
    try:
        return dict(graph.get_state(config).values)
    except ValueError:
        return {}


def _is_past_pause(stores: Stores, thread: str, state: StateSnapshot | None) -> bool:
    if state is None or state.next != ("approve",):
        return False
    later = stores.ledger.entries(thread, Paused, Decided, TurnStarted)[-1:]
    return any(each.seq > CallState(**state.values["run"]).pending[0].pause > 0 for each in later)


def _not_yours(thread: str) -> AccessError:
    return AccessError(f'Thread "{thread}" belongs to another caller. Use a thread of your own.')


def waits_for_decision(state: StateSnapshot, given: Any) -> bool:
    """Say whether the input answers one of the runtime's pauses, and not one of the app's own."""
    answers = isinstance(given, Command) and given.resume is not None
    asks = any(task.name == "approve" and task.interrupts for task in state.tasks)
    return answers and asks and bool(CallState(**state.values["run"]).pending[0].pause)


def _without_own_keys(config: RunnableConfig) -> RunnableConfig:
    """Keep a run's caller and parent from any other agent that its tools call."""
    kept = {k: v for k, v in config["configurable"].items() if k not in (CALLER, PARENT_RUN)}
    return {**config, "configurable": kept}


def signed_decision(
    agent: Agent,
    thread: str,
    state: StateSnapshot,
    given: Command[Any],
    decider: Caller,
    owner: Caller,
    addressed: bool,
) -> Command[Any]:
    """Return the command to go on with, which names the pause and who decided it.

    A call that is `addressed` names the pause's checkpoint, as chat front ends do.
    """
    if given.update or given.goto:
        raise DecisionError("A decision comes alone: send no update or goto with it.")

    ledger = agent.stores.ledger
    pause = ledger.get(thread, CallState(**state.values["run"]).pending[0].pause, Paused)
    waiting = state.interrupts[0].id

    value = given.resume
    by_id = is_keyed_by_id(value)
    if by_id and isinstance(value, dict):
        if set(value) != {waiting}:
            raise DecisionError(
                f'The decision is for another pause than "{waiting}", which still waits.'
            )
        value = value[waiting]

    decision = read_decision(value, pause, agent.stores.locks)
    action = agent.catalog.get_via(pause.via, pause.tool)
    check_decider(decider, owner, decision, action, agent.policy.tools)
    check_edit(decision, action, owner)

    if not (by_id or addressed or decision.action_id) and len(ledger.entries(thread, Paused)) > 1:
        raise unnamed(pause)
    return Command(resume={waiting: decision.signed(decider)})


def check_undecided(saver: object, state: StateSnapshot, signed: Command[Any]) -> None:
    """Refuse a second, different decision. LangGraph would replay the first, whatever is sent."""
    saved = saver.get_tuple(state.config) if isinstance(saver, BaseCheckpointSaver) else None
    writes = (saved.pending_writes if saved else None) or []
    earlier = [value[0] for _, channel, value in writes if channel == RESUME and value]

    assert isinstance(signed.resume, dict)
    (decision,) = signed.resume.values()
    if earlier and {**earlier[0], "decider": None} != {**decision, "decider": None}:
        raise DecisionError(
            "This pause was decided otherwise. To decide it afresh, fork first with "
            "invoke(None, config) (in the CLI, --from with no decision), then decide the new pause."
        )

"""Queues a turn, as a job that is stored in the database, and waits for its result."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Self

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command, StateSnapshot
from pydantic_core import PydanticSerializationError, to_jsonable_python

from loadplan.context.inputs import read_input
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, LoadplanError, NotFoundError
from loadplan.core.filters import read_where
from loadplan.core.record import Record
from loadplan.core.values import storable_json
from loadplan.graphs.guarded_graph import GuardedGraph, agent_of, guard_of
from loadplan.graphs.output_filter import OutputFilter
from loadplan.graphs.run_guard import built_from
from loadplan.langgraph_internals import CALLER
from loadplan.storage.fence import unfenced
from loadplan.storage.sqlite import SqliteDatabase
from loadplan.storage.turns import Turns
from loadplan.storage.withholding import ThreadAccess

if TYPE_CHECKING:
    from loadplan.storage.postgres.queue import Queue


_POLL_SECONDS = 0.1

_TAG = "queued_turn"
_MESSAGE_FIELDS = {"type", "content", "name", "tool_calls", "tool_call_id", "response_metadata"}


class Job(Record):
    """A queued call to an agent."""

    caller: Caller
    request: dict[str, Any] | None = None
    resume: str | None = None
    """As JSON. With neither this nor a request, the thread goes on from where it stopped."""
    checkpoint: str | None = None
    context: Any = None
    """The app's own, as JSON."""

    @classmethod
    def of(cls, given: Any, config: RunnableConfig | None, caller: Caller, context: Any) -> Self:
        checkpoint = (config or {}).get("configurable", {}).get("checkpoint_id")
        job = cls(caller=caller, checkpoint=checkpoint, context=_as_json(context, "context"))
        if given is None:
            return job
        if isinstance(given, Command):
            return job.replace(resume=_resume_as_json(given))

        intake = read_input(given)
        said: list[Any] = [m.model_dump(include=_MESSAGE_FIELDS) for m in intake.earlier]
        if intake.earlier and intake.earlier[-1].type == "human":
            said.append(("ai", ""))  # Or the two would be read as one request.
        said += [("human", m.content) for m in intake.asked]
        as_of = intake.as_of and intake.as_of.isoformat()
        if isinstance(given.get("where"), Mapping):
            given = {**given, "where": read_where(given["where"])}
        return job.replace(request=_as_json({**given, "messages": said, "as_of": as_of}, "input"))

    @property
    def input(self) -> Any:
        if self.request:
            said = [tuple(m) if isinstance(m, list) else m for m in self.request["messages"]]
            return {**self.request, "messages": said}
        return Command(resume=json.loads(self.resume)) if self.resume else None


@dataclass(frozen=True)
class Submitted:
    """A turn that `submit` has queued."""

    thread_id: str
    _turn: str
    _agent: GuardedGraph = field(repr=False)
    _job: Job = field(repr=False)
    _thread_created_at: datetime = field(repr=False)
    _queued_after: str | None = field(repr=False)
    """The thread's latest checkpoint when a decision was queued."""

    def result(self, timeout: float | None = None) -> dict[str, Any]:
        """Wait for the turn to end or pause, and return what `invoke` would have."""
        stores = agent_of(self._agent).stores
        turns = Turns(stores.database)
        started = time.monotonic()
        while turn := turns.find(self._turn):
            if turn.body is None:
                raise self._output().error(_error(turn.error_code, turn.error))
            if timeout is not None and time.monotonic() - started > timeout:
                status = stores.threads.get(self.thread_id).status
                raise TimeoutError(
                    f'Thread "{self.thread_id}" is still {status}. '
                    f'Does a worker serve the agent "{self._agent.name}"?'
                )
            time.sleep(_POLL_SECONDS)

        state = self._last_state()
        # After the state is read, for anybody may begin a thread under a deleted one's name.
        thread = stores.threads.find(self.thread_id)
        if thread is None or thread.created_at != self._thread_created_at:
            raise NotFoundError(f'Thread "{self.thread_id}" was deleted, and this turn with it.')
        if state is None:
            raise NotFoundError(
                f'This turn\'s checkpoints were pruned. Read the transcript of "{self.thread_id}".'
            )

        shown = self._agent.output_channels
        out = {name: value for name, value in state.values.items() if name in shown}
        if state.interrupts:
            out["__interrupt__"] = list(state.interrupts)

        return self._output().state(out)

    def _output(self) -> OutputFilter:
        stores, job = agent_of(self._agent).stores, self._job
        access = ThreadAccess(stores, self.thread_id, stores.threads.get(self.thread_id).owner)
        return OutputFilter(access, job.caller, at_pause=bool(job.resume))

    def _last_state(self) -> StateSnapshot | None:
        if saved := last_saved(self._agent, self.thread_id, self._turn):
            return self._agent.get_state(saved)
        if self._job.request:
            return None

        # Neither a node that pauses again nor a thread with nothing left to do saves a checkpoint.
        state = latest(self._agent, self.thread_id)
        moved_on = state.config["configurable"].get("checkpoint_id") != self._queued_after
        return None if self._job.resume and moved_on else state


def submit(
    agent: GuardedGraph, input: Any, config: RunnableConfig | None = None, *, context: Any = None
) -> Submitted:
    """Queue what `agent.invoke` would run, for `loadplan worker` to run.

    What `invoke` would refuse before it runs is refused here. Of `config`, only `thread_id` and
    `checkpoint_id` reach the worker.
    """
    queue = queue_of(agent)
    stores = agent_of(agent).stores
    callers = guard_of(agent).callers
    caller = callers.caller(stores, context, config or {})
    job = Job.of(input, config, caller, context if callers.has_own_context else None)
    thread = guard_of(agent).check(agent, input, config, caller)
    after = latest(agent, thread).config["configurable"]["checkpoint_id"] if job.resume else None

    from loadplan.storage.postgres.queue import TURN

    with unfenced(), stores.database.write():
        if job.request:
            stores.threads.reserve(thread, caller, built_from.get())
            # Somebody else may have begun a thread of this name since it was checked.
            guard_of(agent).check(agent, input, {"configurable": {"thread_id": thread}}, caller)
        turn = Turns(stores.database).add(thread, job.model_dump_json())
        queue.add(TURN, agent.get_name(), turn, lock=thread)
        created_at = stores.threads.get(thread).created_at
    return Submitted(thread, turn, agent, job, created_at, after)


def queue_of(agent: GuardedGraph) -> "Queue":
    if not isinstance(agent, GuardedGraph):
        raise InputError("Workers run an agent from create_context_agent or ContextGraph.compile.")

    stores = agent_of(agent).stores
    if isinstance(stores.database, SqliteDatabase):
        raise InputError(
            f"Workers need a PostgreSQL workspace, and {stores.location} is a folder. "
            "`loadplan copy` moves one."
        )
    if agent.checkpointer is not stores.checkpoints:
        raise InputError("Workers need the workspace's checkpointer, the only one that is fenced.")

    from loadplan.storage.postgres.database import PostgresDatabase
    from loadplan.storage.postgres.queue import Queue

    assert isinstance(stores.database, PostgresDatabase)
    return Queue(stores.database)


def _error(code: str | None, message: str | None) -> LoadplanError:
    kinds = {kind.code: kind for kind in LoadplanError.__subclasses__() if "code" in vars(kind)}
    return kinds.get(code or "", LoadplanError)(message)


def config_for(
    thread: str, turn: str, caller: Caller, checkpoint: str | None = None
) -> RunnableConfig:
    """Return the config of a queued turn's run.

    Every checkpoint that the turn saves names it. They are its only record of progress.
    """
    fork = {"checkpoint_id": checkpoint} if checkpoint else {}
    return {"configurable": {"thread_id": thread, CALLER: caller, **fork}, "metadata": {_TAG: turn}}


def last_saved(agent: GuardedGraph, thread: str, turn: str) -> RunnableConfig | None:
    """Return the latest checkpoint that a queued turn saved, or None if it has not begun."""
    config = RunnableConfig(configurable={"thread_id": thread, "checkpoint_ns": ""})
    saved = agent_of(agent).stores.checkpoints.list(config, filter={_TAG: turn}, limit=1)
    return next((each.config for each in saved), None)


def _as_json(value: Any, name: str) -> Any:
    try:
        return storable_json(to_jsonable_python(value))
    except PydanticSerializationError as error:
        raise InputError(f"A queued call's {name} must be storable as JSON: {error}.") from None


def _resume_as_json(command: Command[Any]) -> str:
    if command.update or command.goto or command.resume is None:
        raise InputError("A queued Command can only resume: send no update or goto with it.")
    try:
        return json.dumps(command.resume)
    except (TypeError, ValueError) as error:
        raise InputError(f"A queued Command must resume with plain JSON: {error}.") from None


def latest(agent: GuardedGraph, thread: str) -> StateSnapshot:
    return agent.get_state({"configurable": {"thread_id": thread}})

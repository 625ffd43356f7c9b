"""Queues a turn, and follows it."""

import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from langchain_core.runnables import RunnableConfig

from loadplan.core.errors import InputError, LoadplanError
from loadplan.graphs.door import GuardedGraph, built_from, door_of, identify
from loadplan.storage.sqlite import SqliteDatabase
from loadplan.storage.turns import Turns
from loadplan.workers.order import Order, last_saved

if TYPE_CHECKING:
    from loadplan.storage.postgres.queue import Queue

_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Submitted:
    thread_id: str
    _turn: str
    _agent: GuardedGraph = field(repr=False)

    def result(self, timeout: float | None = None) -> dict[str, Any]:
        """Wait for the turn to end or pause, and return what `invoke` would have."""
        stores = door_of(self._agent).services.stores
        turns = Turns(stores.database)
        started = time.monotonic()
        while turn := turns.find(self._turn):
            if turn.body is None:
                raise _error(turn.error_code, turn.error)
            if timeout is not None and time.monotonic() - started > timeout:
                status = stores.threads.get(self.thread_id).status
                raise TimeoutError(
                    f'Thread "{self.thread_id}" is still {status}. '
                    f'Does a worker serve the agent "{self._agent.name}"?'
                )
            time.sleep(_POLL_SECONDS)

        stores.threads.get(self.thread_id)  # Raises if it was deleted meanwhile.
        latest = RunnableConfig(configurable={"thread_id": self.thread_id})
        state = self._agent.get_state(last_saved(self._agent, self.thread_id, self._turn) or latest)
        shown = self._agent.output_channels
        out = {name: value for name, value in state.values.items() if name in shown}
        return out | {"__interrupt__": list(state.interrupts)} if state.interrupts else out


def submit(
    agent: GuardedGraph, input: Any, config: RunnableConfig | None = None, *, context: Any = None
) -> Submitted:
    """Queue what `agent.invoke` would run, for `loadplan worker` to run.

    What `invoke` would refuse at the door is refused here. Of `config`, only `thread_id` and
    `checkpoint_id` reach the worker.
    """
    queue = queue_of(agent)
    stores = door_of(agent).services.stores
    caller = identify(door_of(agent).services.stores, context)
    order = Order.of(input, config, caller)
    thread = door_of(agent).check(agent, input, config, caller)

    from loadplan.storage.postgres.queue import TURN

    with stores.database.write():
        if order.request:
            stores.threads.reserve(thread, caller, built_from.get())
            # Somebody else may have begun a thread of this name since it was checked.
            door_of(agent).check(agent, input, {"configurable": {"thread_id": thread}}, caller)
        turn = Turns(stores.database).add(thread, order.model_dump_json())
        queue.add(TURN, agent.get_name(), turn, lock=thread)
    return Submitted(thread, turn, agent)


def queue_of(agent: GuardedGraph) -> "Queue":
    if not isinstance(agent, GuardedGraph):
        raise InputError("Workers run an agent from create_context_agent or ContextGraph.compile.")

    stores = door_of(agent).services.stores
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

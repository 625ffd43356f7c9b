"""Runs one attempt at a queued turn, from its start or from its last checkpoint."""

import logging
from contextlib import suppress
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphDrained
from langgraph.runtime import RunControl
from langgraph.types import StateSnapshot

from loadplan.core.errors import (
    AccessError,
    DecisionError,
    InputError,
    LoadplanError,
    NotFoundError,
    ThreadBusyError,
)
from loadplan.core.values import storable
from loadplan.graphs.guarded_graph import GuardedGraph, agent_of
from loadplan.storage.postgres.queue import Attempt
from loadplan.storage.turns import QueuedTurn, Turns
from loadplan.workers.submitting import Job, config_for, last_saved, latest, queue_of

log = logging.getLogger("loadplan.worker")

_REFUSALS = (AccessError, DecisionError, InputError, NotFoundError)
_BUSY_SECONDS = 1
_BACKOFF = 4
_LONGEST_WAIT_SECONDS = 300
_LONGEST_ERROR = 1000


class TurnRunner:
    def __init__(self, agent: GuardedGraph, most_tries: int) -> None:
        self.control = RunControl()
        self._agent = agent
        self._most_tries = most_tries
        self._queue = queue_of(agent)
        self._stores = agent_of(agent).stores
        self._turns = Turns(self._stores.database)

    def run(self, thread: str, turn_id: str, attempt: Attempt) -> float | None:
        """Return the seconds after which to try again, or None if there is no more to do."""
        hold = self._stores.locks.hold(thread, _BUSY_SECONDS, for_worker=True)
        with suppress(ThreadBusyError), hold as lock, lock.fence():
            # Only now, under the lock: this process may have been frozen since it took the job.
            turn = self._turns.find(turn_id)
            if turn is None or turn.body is None or not self._queue.is_current(attempt):
                return None
            return self._try(turn, Job.model_validate_json(turn.body))

        self._queue.evict(thread, attempt)
        return _BUSY_SECONDS

    def _try(self, turn: QueuedTurn, job: Job) -> float | None:
        if turn.tries and self._has_ended(turn):
            self._done(turn)
            return None
        if turn.tries >= self._most_tries:
            lost = LoadplanError(f"The worker was lost in the last of {turn.tries} tries.")
            self._give_up(_with_error(turn, lost), refused=False)
            return None

        # Counted beforehand, or a turn that kills its worker would kill them all in turn.
        tried = turn.replace(tries=turn.tries + 1)
        self._turns.save(tried)
        try:
            given, config = self._call(tried, job)
            self._agent.invoke(given, config, context=job.context, control=self.control)
        except GraphDrained:
            with self._stores.database.write():
                self._turns.save(turn)
                self._stores.threads.mark(turn.thread_id, "queued")
            return 0
        except Exception as error:
            return self._failed(_with_error(tried, error), error)

        self._done(turn)
        return None

    def _has_ended(self, turn: QueuedTurn) -> bool:
        """Say whether a queued turn has already run to its end.

        A worker may be lost between a turn's last checkpoint and taking it off the queue.
        """
        saved = last_saved(self._agent, turn.thread_id, turn.id)
        return saved is not None and not _unfinished(self._agent.get_state(saved))

    def _call(self, turn: QueuedTurn, job: Job) -> tuple[Any, RunnableConfig]:
        """Return the call that takes the turn further."""
        thread = turn.thread_id
        afresh = (job.input, config_for(thread, turn.id, job.caller, job.checkpoint))
        saved = last_saved(self._agent, thread, turn.id)
        if saved is None and turn.tries == 1:
            return afresh

        state = latest(self._agent, thread)
        onward = (None, config_for(thread, turn.id, self._stores.threads.get(thread).owner))

        if saved is None:
            # A decision may have been taken and saved, with no checkpoint after it yet.
            decided = job.resume and _unfinished(state) and not job.checkpoint
            return onward if decided else afresh

        if saved["configurable"]["checkpoint_id"] != state.config["configurable"]["checkpoint_id"]:
            raise InputError(
                f'Another call went on with thread "{thread}" before this turn had ended. '
                "Read its transcript, and send the request again if it has no reply."
            )
        return onward

    def _done(self, turn: QueuedTurn) -> None:
        self._turns.remove(turn.id)
        log.info("%s: done", turn.thread_id)

    def _failed(self, turn: QueuedTurn, error: Exception) -> float | None:
        unforeseen = not isinstance(error, LoadplanError)
        log.warning("%s: try %d: %s", turn.thread_id, turn.tries, turn.error, exc_info=unforeseen)

        refused = isinstance(error, _REFUSALS)
        if refused or turn.tries >= self._most_tries:
            self._give_up(turn, refused)
            return None
        self._turns.save(turn)
        return float(min(_BACKOFF ** (turn.tries - 1), _LONGEST_WAIT_SECONDS))

    def _give_up(self, turn: QueuedTurn, refused: bool) -> None:
        threads = self._stores.threads
        with self._stores.database.write():
            self._turns.save(turn.replace(body=None))
            # A refused call changes nothing: an answered thread stays answered.
            if not refused or not threads.get(turn.thread_id).opening:
                threads.mark(turn.thread_id, "failed")
        log.warning("%s: given up", turn.thread_id)


def _unfinished(state: StateSnapshot) -> bool:
    return bool(state.tasks) and not state.interrupts


def _with_error(turn: QueuedTurn, error: Exception) -> QueuedTurn:
    if isinstance(error, LoadplanError):
        code, words = error.code, str(error)
    else:
        code, words = LoadplanError.code, f"{type(error).__name__}: {error}"
    return turn.replace(error_code=code, error=storable(words[:_LONGEST_ERROR]))

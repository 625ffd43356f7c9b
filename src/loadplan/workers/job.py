"""A queued call to an agent, as it is stored in the database."""

import json
from collections.abc import Mapping
from typing import Any, Self

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command, StateSnapshot
from pydantic_core import PydanticSerializationError, to_jsonable_python

from loadplan.context.inputs import read_input
from loadplan.core.access import Caller
from loadplan.core.errors import InputError
from loadplan.core.filters import read_where
from loadplan.core.record import Record
from loadplan.core.values import storable_json
from loadplan.graphs.guarded_graph import GuardedGraph, agent_of
from loadplan.langgraph_internals import CALLER

_TAG = "queued_turn"
_MESSAGE_FIELDS = {"type", "content", "name", "tool_calls", "tool_call_id", "response_metadata"}


class Job(Record):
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

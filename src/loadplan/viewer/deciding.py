"""Passes a decision made in the page to the agent, through its ordinary `invoke`."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from langgraph.types import Command

from loadplan.core.access import Caller
from loadplan.core.errors import DecisionError
from loadplan.core.events import Paused
from loadplan.storage.stores import Stores

if TYPE_CHECKING:
    from loadplan.graphs.guarded_graph import GuardedGraph


@dataclass(frozen=True)
class Choice:
    thread: str
    action_id: str
    type: str
    message: str = ""
    args: str = ""
    """For an edit, the new arguments as the person typed them."""


@dataclass(frozen=True)
class Decider:
    agent_for: Callable[[str], "GuardedGraph"]
    """Builds a thread's agent."""
    caller: Caller | None = None
    """None decides as each thread's owner."""

    def decide(self, stores: Stores, choice: Choice) -> None:
        if not choice.action_id:
            raise DecisionError("A decision must name its action. Reload the page.")

        decision = {"type": choice.type, "action_id": choice.action_id, "message": choice.message}
        edit = {"edited_action": {"args": _arguments(choice.args)}} if choice.type == "edit" else {}

        caller = self.caller or stores.threads.get(choice.thread).owner
        agent = self.agent_for(choice.thread)
        _check_it_has_the_tool(agent, stores, choice)
        agent.invoke(
            Command(resume={"decisions": [decision | edit]}),
            {"configurable": {"thread_id": choice.thread}},
            context=caller,
        )


def _check_it_has_the_tool(agent: "GuardedGraph", stores: Stores, choice: Choice) -> None:
    """The page lists every app's threads. Another app would spend the approval on a denial."""
    # Not at the top: a viewer without an app loads no graph.
    from loadplan.graphs.guarded_graph import guard_of

    for pause in stores.ledger.events(choice.thread, Paused)[-1:]:
        if guard_of(agent).services.catalog.get_via(pause.via, pause.tool) is None:
            raise DecisionError(
                f'This app has no tool "{pause.tool}". Start the viewer with the thread\'s own app.'
            )


def _arguments(typed: str) -> Any:
    try:
        return json.loads(typed)
    except ValueError as error:
        raise DecisionError(f"The arguments must be a JSON object: {error}.") from None

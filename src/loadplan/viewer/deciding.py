"""Passes a decision, a resume, a fork or an outcome from the page to the agent."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from langgraph.types import Command

from loadplan.core.access import Caller, same_person
from loadplan.core.errors import DecisionError, ThreadBusyError
from loadplan.core.events import Decided, Gated, Paused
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
class Resume:
    thread: str
    checkpoint: str = ""
    """To fork from."""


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
        try:
            self._invoke(stores, choice.thread, Command(resume={"decisions": [decision | edit]}))
        except (DecisionError, ThreadBusyError) as error:
            if (earlier := _decision_on(stores, choice)) is None:
                raise
            raise DecisionError(
                f'{earlier.approver} had already decided "{earlier.decision}" on {earlier.tool}. '
                f'Your "{choice.type}" was not applied.'
            ) from error

    def resume(self, stores: Stores, wanted: Resume) -> None:
        self._invoke(stores, wanted.thread, None, wanted.checkpoint)

    def settle(self, stores: Stores, choice: Choice) -> None:
        """Say whether an action took effect, though its run went on without knowing."""
        # Not at the top: a viewer without an app loads no graph.
        from loadplan.graphs.guarded_graph import agent_of
        from loadplan.tools.decisions import Decision
        from loadplan.tools.effects import settle_later

        if choice.type not in ("happened", "not_happened"):
            raise DecisionError('An outcome is "happened" or "not_happened".')
        agent = agent_of(self.agent_for(choice.thread))
        decision = Decision(type=choice.type, message=choice.message, action_id=choice.action_id)
        settle_later(agent, choice.thread, decision, self._who(stores, choice.thread))

    def _invoke(self, stores: Stores, thread: str, given: Any, checkpoint: str = "") -> None:
        agent, caller = self.agent_for(thread), self._who(stores, thread)
        _check_it_has_the_tool(agent, stores, thread)
        fork = {"checkpoint_id": checkpoint} if checkpoint else {}
        agent.invoke(given, {"configurable": {"thread_id": thread, **fork}}, context=caller)

    def _who(self, stores: Stores, thread: str) -> Caller:
        """An owner who is named with no roles keeps those that they had."""
        owner, caller = stores.threads.get(thread).owner, self.caller
        return (
            owner if caller is None or (same_person(caller, owner) and not caller.roles) else caller
        )


def _decision_on(stores: Stores, choice: Choice) -> Decided | None:
    """Return the decision that the pause has had already, if any."""
    is_ours = False
    for entry in stores.ledger.entries(choice.thread, Paused, Decided):
        if isinstance(entry.event, Paused):
            is_ours = entry.event.name == choice.action_id
        elif is_ours and isinstance(entry.event, Decided):
            return entry.event
    return None


def _check_it_has_the_tool(agent: "GuardedGraph", stores: Stores, thread: str) -> None:
    """The page lists every app's threads. Another app would spend the approval on a denial."""
    from loadplan.graphs.guarded_graph import agent_of

    catalog, ledger = agent_of(agent).catalog, stores.ledger
    used = [(each.via, each.tool) for each in ledger.events(thread, Paused)[-1:]]
    used += [((), each.tool) for each in ledger.events(thread, Gated)[-1:] if each.ruling == "run"]
    for via, tool in used:
        if catalog.get_via(via, tool) is None:
            raise DecisionError(
                f'This app has no tool "{tool}". Start the viewer with the thread\'s own app.'
            )


def _arguments(typed: str) -> Any:
    try:
        return json.loads(typed)
    except ValueError as error:
        raise DecisionError(f"The arguments must be a JSON object: {error}.") from None

"""Takes the graph's steps inside one hook, over the state that the middleware keeps."""

from collections.abc import Callable, Collection
from typing import Any

from langgraph.types import StreamWriter
from pydantic import BaseModel

from loadplan.core.access import Caller
from loadplan.graphs.agent import STEPS, Step, take_step
from loadplan.middleware.handover import Handed
from loadplan.nodes.services import Services
from loadplan.nodes.turn import Turn


class Notes(BaseModel):
    """The middleware's one key in the agent's state, kept there as plain JSON."""

    thread: str
    request: str | None = None
    """The id of the message that began the turn."""
    next: str = "admit"
    state: dict[str, Any] = {}
    """What the graph would keep in its own state, less the messages."""
    setting: str = ""
    handed: Handed | None = None


class Drive:
    def __init__(
        self, services: Services, notes: Notes, caller: Caller, emit: StreamWriter
    ) -> None:
        self.notes = notes
        self.messages: list[Any] = []
        self.answer: dict[str, Any] | None = None
        self._services = services
        self._caller = caller
        self._emit = emit

    def turn(self) -> Turn:
        state: Any = {**self.notes.state, "messages": self.messages}
        return Turn(self._services, state, self.notes.thread, self._caller, self._emit, nested=True)

    def until(self, stops: Collection[str]) -> None:
        while self.notes.next not in stops:
            self.step()

    def step(self) -> None:
        step = STEPS[self.notes.next]
        self.take(_for_one_call(step) if self.notes.next in ("gate", "execute") else step)

    def take(self, step: Step) -> None:
        turn = self.turn()
        update = take_step(step, turn)

        self.notes.next = turn.memory.next
        self.notes.state |= {key: value for key, value in update.items() if key not in turn.output}
        self.messages = turn.output.get("messages", self.messages)
        self.answer = turn.output.get("structured_response")


def _for_one_call(step: Step) -> Callable[[Turn], str]:
    """Hide the later calls from a step: each must pass the agent's other middleware first."""

    def first_only(turn: Turn) -> str:
        turn.run.pending, later = turn.run.pending[:1], turn.run.pending[1:]
        following = step(turn)
        turn.run.pending += later
        return "gate" if later and following == "compact" else following

    first_only.__name__ = step.__name__
    return first_only

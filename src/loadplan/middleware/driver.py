"""Runs the graph's nodes inside one hook, over the state that the middleware keeps."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from loadplan.context.run import Run
from loadplan.middleware.handover import HandedCall
from loadplan.middleware.reads import leading_reads
from loadplan.nodes.loop import take_step
from loadplan.nodes.node import Step, run_node


class SavedState(BaseModel):
    """The middleware's one key in the agent's state, kept there as plain JSON."""

    model_config = ConfigDict(serialize_by_alias=True)

    thread: str
    request: str | None = None
    """The id of the message that began the turn."""
    next: str = "admit"
    state: dict[str, Any] = {}
    """What the graph would keep in its own state, less the messages."""
    where: dict[str, Any] | None = None
    setup: str = Field("", alias="setting")
    handed: HandedCall | None = None
    reads: list[HandedCall] = []
    """In place of `handed`: reads that were handed over together."""


class Driver:
    """Runs the graph's own nodes, one after another, in one run."""

    def __init__(self, run: Run, saved: SavedState) -> None:
        self.saved = saved
        self.messages: list[Any] = []
        self.reply: Any = None
        self.answer: dict[str, Any] | None = None
        self.run = run

    def view(self) -> Run:
        """Return the run as the saved state has it, to read from."""
        self.run.begin(self._state())
        return self.run

    async def run_until(self, stops: Collection[str]) -> None:
        while self.saved.next not in stops:
            await self.run_next()

    async def run_next(self) -> None:
        name = self.saved.next
        await self.run_step(name, _for_next_calls if name in ("gate", "execute") else take_step)

    async def run_step(self, name: str, step: Step) -> None:
        run = self.run
        update = await run_node(name, run, self._state(), step)
        self.saved.next = run.state.memory.next
        self.saved.state |= {key: update[key] for key in update.keys() - run.output.keys()}
        self.answer = run.output.get("structured_response")
        if self.answer:
            self.reply = run.output["messages"][-1]

    def _state(self) -> dict[str, Any]:
        return {**self.saved.state, "messages": self.messages, "where": self.saved.where}


async def _for_next_calls(name: str, run: Run) -> str:
    """Hide the later calls from a node: each must pass the agent's other middleware first."""
    calls = run.state.calls
    count = max(len(leading_reads(run)), 1) if name == "gate" else 1
    calls.pending, later = calls.pending[:count], calls.pending[count:]
    following = await take_step(name, run)

    is_answered = not calls.pending
    calls.pending += later
    return "gate" if later and is_answered else following

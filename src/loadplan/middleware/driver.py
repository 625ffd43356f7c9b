"""Runs the graph's nodes inside one hook, over the state that the middleware keeps."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from loadplan.middleware.handover import HandedCall
from loadplan.middleware.reads import leading_reads
from loadplan.nodes import NODES
from loadplan.runtime.node import Node
from loadplan.runtime.session import Session
from loadplan.runtime.state import PARTS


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
    """Runs the graph's own nodes, one after another, in one session."""

    def __init__(self, session: Session, saved: SavedState) -> None:
        self.saved = saved
        self.messages: list[Any] = []
        self.reply: Any = None
        self.answer: dict[str, Any] | None = None
        self.session = session

    def view(self) -> Session:
        """Return the session as the saved state has it, to read from."""
        self.session.begin(self._state(), PARTS)
        return self.session

    async def run_until(self, stops: Collection[str]) -> None:
        while self.saved.next not in stops:
            await self.run_next()

    async def run_next(self) -> None:
        node = NODES[self.saved.next]
        await self.run(_for_next_calls(node) if node.name in ("gate", "execute") else node)

    async def run(self, node: Node) -> None:
        session = self.session
        update = await node.run(session, self._state())

        self.saved.next = session.memory.next
        self.saved.state |= {key: update[key] for key in update.keys() - session.output.keys()}
        self.answer = session.output.get("structured_response")
        if self.answer:
            self.reply = session.output["messages"][-1]

    def _state(self) -> dict[str, Any]:
        return {**self.saved.state, "messages": self.messages, "where": self.saved.where}


def _for_next_calls(node: Node) -> Node:
    """Hide the later calls from a node: each must pass the agent's other middleware first."""

    async def without_later(session: Session) -> str:
        calls = session.calls
        count = max(len(leading_reads(session)), 1) if node.name == "gate" else 1
        calls.pending, later = calls.pending[:count], calls.pending[count:]
        following = await node.function(session)

        is_answered = not calls.pending
        calls.pending += later
        return "gate" if later and is_answered else following

    return replace(node, function=without_later)

"""What a sub-agent's run takes from its parent's."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from loadplan.core.filters import Where
from loadplan.core.items import Item
from loadplan.policies.policy import Policy
from loadplan.runtime.state import Spending


@dataclass(frozen=True)
class ParentRun:
    thread: str
    head: int
    task: Item
    grounds: Sequence[Item]
    """What the parent has read. The task is a model's words, so values are traced to these."""
    policy: Policy
    where: Where
    spent: Spending
    running: Sequence[str]
    """The threads of its sub-agents whose spending is not yet part of `spent`."""
    writing: threading.Lock
    """Held for a write, so that two sub-agents cannot both take the same action."""
    parent: "ParentRun | None"

    @property
    def chain(self) -> "list[ParentRun]":
        """This run and those above it, the nearest first."""
        return [self, *(self.parent.chain if self.parent else ())]

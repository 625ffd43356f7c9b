"""What a sub-agent's run takes from its parent's."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from loadplan.core.filters import Where
from loadplan.core.items import Item
from loadplan.policies.policy import Policy
from loadplan.runtime.state import Spending


@dataclass(frozen=True)
class Family:
    """What a run shares with all the sub-agents below it, which run side by side."""

    writing: threading.Lock = field(default_factory=threading.Lock)
    """Held for a write, so that two sub-agents cannot both take the same action."""
    counting: threading.Lock = field(default_factory=threading.Lock)
    """Held while a sub-agent checks the limits and claims its next model call."""
    claimed: dict[str, Spending] = field(default_factory=dict)
    """By thread: what it will have spent, at least, once its latest model call has ended."""


@dataclass(frozen=True)
class ParentRun:
    thread: str
    turn: str
    head: int
    task: Item
    grounds: Sequence[Item]
    """What the parent has read. The task is a model's words, so values are traced to these."""
    policy: Policy
    where: Where
    as_of: datetime | None
    spent: Spending
    running: Sequence[str]
    """The threads of its sub-agents whose spending is not yet part of `spent`."""
    family: Family
    parent: "ParentRun | None"

    @property
    def chain(self) -> "list[ParentRun]":
        """This run and those above it, the nearest first."""
        return [self, *(self.parent.chain if self.parent else ())]

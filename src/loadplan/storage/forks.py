"""Keeps a forked process from using its parent's database connections.

On PostgreSQL the two would talk over one socket. On SQLite the child would believe that it holds
its parent's file locks, and lose what it writes once the parent has closed the file.
"""

import os
import threading
from typing import Protocol
from weakref import WeakSet


class HoldsConnections(Protocol):
    def before_fork(self) -> None:
        """Close the idle connections. They are opened again when they are next needed."""

    def after_fork(self, *, in_child: bool) -> None: ...


_holders: WeakSet[HoldsConnections] = WeakSet()
_forking: list[HoldsConnections] = []
_mutex = threading.RLock()


def watch_forks(holder: HoldsConnections) -> None:
    with _mutex:
        _holders.add(holder)


def _before() -> None:
    _mutex.acquire()
    for holder in _holders:
        _forking.append(holder)
        holder.before_fork()


def _after(in_child: bool) -> None:
    while _forking:
        _forking.pop().after_fork(in_child=in_child)
    _mutex.release()


if hasattr(os, "register_at_fork"):  # Windows does not fork.
    os.register_at_fork(
        before=_before,
        after_in_parent=lambda: _after(in_child=False),
        after_in_child=lambda: _after(in_child=True),
    )

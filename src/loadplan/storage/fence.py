"""Ties writes to a thread's lock, so that they fail once it is released or lost."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from secrets import randbits
from typing import Any

from loadplan.core.errors import StorageError

_current: "ContextVar[ThreadLock | None]" = ContextVar("thread_lock", default=None)


@dataclass(eq=False)
class ThreadLock:
    """One holding of a thread's lock. Any OS thread may use it and release it."""

    location: str
    thread: str
    token: int = field(default_factory=lambda: randbits(63))
    """Tells this holding from every earlier and later one, in any process."""
    for_worker: bool = False
    lent: bool = False
    """The next run of the thread that starts inside `fence` shares this holding."""
    lazy_sync: bool = False
    """The run's checkpoints share a log with its ledger, so a power cut takes both back as one."""
    is_synced: bool = True
    """The run's latest transaction waited for the disk."""
    defers_saves: bool = False
    """Checkpoints may wait in `unsaved` for the next node, which is on the pool anyway."""
    released: bool = False
    lost: bool = False

    unsaved: list[Callable[[], object]] = field(default_factory=list, repr=False)
    """Writes that the run's next transaction makes first."""
    cache: dict[type, Any] = field(default_factory=dict, repr=False)
    """What each store has read. It is emptied at the release, before the thread can be deleted."""
    _mutex: threading.RLock = field(default_factory=threading.RLock, repr=False)

    def fence(self) -> AbstractContextManager[None]:
        """Tie the writes made in this context, and in copies of it, to this lock."""
        return fenced(self)

    @contextmanager
    def writing(self, *, late: bool = False) -> Iterator[None]:
        """Keep the lock for one transaction. The transactions of one run follow one another."""
        with self._mutex:
            if self.lost or (self.released and not late):
                raise self.error()
            try:
                yield
            except BaseException:
                self.cache.clear()  # It may hold rows that are now rolled back.
                raise

    def end(self) -> None:
        """Wait for the transaction that is under way, and refuse all later ones."""
        with self._mutex:
            self.released = True
            self.cache.clear()
            self.unsaved.clear()

    def error(self) -> StorageError:
        if self.lost:
            return StorageError(
                f'This run lost thread "{self.thread}": its connection to {self.location} ended, '
                "or a worker took over. It can save nothing more. Resume the thread if nobody has."
            )
        return StorageError(
            f'This run of thread "{self.thread}" has ended and released its lock, so it can save '
            "nothing more. Resume the thread to go on."
        )


def current_lock(location: str) -> ThreadLock | None:
    """Return the lock that writes to this workspace are tied to, if there is one."""
    lock = _current.get()
    return lock if lock and lock.location == location else None


@contextmanager
def fenced(lock: ThreadLock | None) -> Iterator[None]:
    previous = _current.set(lock)
    try:
        yield
    finally:
        _current.reset(previous)


@contextmanager
def unfenced() -> Iterator[None]:
    """Mark work that is no part of a run, although a tool may have started it. Also a decorator."""
    with fenced(None):
        yield

"""Thread locks: one writer for each thread, across processes."""

import os
import struct
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from loadplan.core.errors import ThreadBusyError
from loadplan.core.record import digest
from loadplan.storage.database import storage_errors
from loadplan.storage.fence import ThreadLock, current_lock

GRACE_SECONDS = 0.1
POLL_SECONDS = 0.02

_by_token: dict[int, ThreadLock] = {}


class Locks(ABC):
    can_be_lost: bool
    """A run may lose its lock and go on running, so what it started may still take effect."""

    def __init__(self, location: str) -> None:
        self._location = location
        self._threads: dict[str, ThreadLock] = {}

    @contextmanager
    def hold(
        self, thread: str, wait: float = GRACE_SECONDS, *, for_worker: bool = False
    ) -> Iterator[ThreadLock]:
        """Hold a thread's lock. The short default wait outlasts another process's `is_held`.

        A worker's lock can be taken over, and is shared by the one run started inside its `fence`.
        """
        outer = current_lock(self._location)
        if outer and outer.lent and outer.thread == thread:
            outer.lent = False
            yield outer
            return

        lock = ThreadLock(self._location, thread, for_worker=for_worker, lent=for_worker)
        deadline = time.monotonic() + wait
        try:
            while not (self._threads.setdefault(thread, lock) is lock and self._acquire(lock)):
                if time.monotonic() >= deadline:
                    raise ThreadBusyError(
                        f'Thread "{thread}" is being run by another call. Nothing was saved; '
                        "try again when that call has finished."
                    )
                time.sleep(POLL_SECONDS)

            _by_token[lock.token] = lock
            try:
                yield lock
            finally:
                lock.end()
                del _by_token[lock.token]
                self._release(lock)
        finally:
            if self._threads.get(thread) is lock:
                del self._threads[thread]

    def named(self, thread: str, token: int | None) -> ThreadLock | None:
        """Return the lock that a run's config names by its token, even if it was released."""
        if token is None:
            return None
        return _by_token.get(token) or ThreadLock(self._location, thread, token, released=True)

    def check(self) -> None:
        """Inside a lock's `fence`, raise if the lock was released or lost."""
        if lock := current_lock(self._location):
            with lock.writing():
                self._verify(lock)

    def is_held(self, thread: str) -> bool:
        try:
            with self.hold(thread, wait=0):
                return False
        except ThreadBusyError:
            return True

    def close(self) -> None:  # noqa: B027
        """Close what is kept open between runs."""

    @abstractmethod
    def _acquire(self, lock: ThreadLock) -> bool:
        """Take the lock from other processes, without waiting. Say whether that worked."""

    @abstractmethod
    def _release(self, lock: ThreadLock) -> None: ...

    def _verify(self, lock: ThreadLock) -> None:  # noqa: B027
        """Raise if the lock was lost."""


def folder_locks(folder: Path) -> Locks:
    """Return a folder's locks. The operating system frees those of a dead process at once."""
    return ByteLocks(folder) if sys.platform == "linux" else FileLocks(folder)


class ByteLocks(Locks):
    """Locks one byte of a shared file for each thread, so any number need one file descriptor.

    These are Linux's open file description locks. A process would lose its POSIX locks whenever
    any of its code, such as a backup, closed the same file.
    """

    can_be_lost = False

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder))
        self._path = folder / "threads.lock"
        self._mutex = threading.Lock()
        self._descriptor = -1
        self._pid = 0
        self._tokens: set[int] = set()

    def _acquire(self, lock: ThreadLock) -> bool:
        with self._mutex, storage_errors(self._path):
            # A forked child that used its parent's descriptor would share its parent's locks.
            if not self._tokens or self._pid != os.getpid():
                self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
                self._pid, self._tokens = os.getpid(), set()
            try:
                self._set(lock.thread, locked=True)
                self._tokens.add(lock.token)
            except BlockingIOError:
                return False
            finally:
                self._close_if_unused()
        return True

    def _release(self, lock: ThreadLock) -> None:
        with self._mutex:
            if lock.token in self._tokens and self._pid == os.getpid():
                self._set(lock.thread, locked=False)
                self._tokens.remove(lock.token)
                self._close_if_unused()

    def _set(self, thread: str, *, locked: bool) -> None:
        import fcntl  # Windows has none.

        kind = fcntl.F_WRLCK if locked else fcntl.F_UNLCK
        offset = int(digest(thread, length=15), 16)
        flock = struct.pack("hhqqi0q", kind, os.SEEK_SET, offset, 1, 0)
        fcntl.fcntl(self._descriptor, fcntl.F_OFD_SETLK, flock)

    def _close_if_unused(self) -> None:
        if not self._tokens:
            os.close(self._descriptor)


class FileLocks(Locks):
    """Locks one file for each thread, on systems other than Linux."""

    can_be_lost = False

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder))
        self._folder = folder / "locks"
        self._files: dict[int, FileLock] = {}

    def _acquire(self, lock: ThreadLock) -> bool:
        file = FileLock(self._folder / digest(lock.thread), thread_local=False)
        with storage_errors(self._folder):
            try:
                file.acquire(blocking=False)
            except Timeout:
                return False
        self._files[lock.token] = file
        return True

    def _release(self, lock: ThreadLock) -> None:
        self._files.pop(lock.token).release()

"""One writer a thread. The operating system frees a dead process's lock at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from loadplan.core.errors import ThreadBusyError
from loadplan.core.record import digest
from loadplan.storage.database import storage_errors

_GRACE_SECONDS = 0.1


class Locks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @contextmanager
    def hold(self, thread: str, wait: float = _GRACE_SECONDS) -> Iterator[None]:
        """Hold a thread. The short default wait outlasts another process's `is_held`."""
        # A stream may be started on one OS thread and finished on another.
        lock = FileLock(self._folder / digest(thread), thread_local=False)
        try:
            with storage_errors(self._folder):
                acquired = _acquire(lock, wait)
            if not acquired:
                raise ThreadBusyError(
                    f'Thread "{thread}" is being run by another call. Nothing was saved; '
                    "try again when that call has finished."
                )
            yield
        finally:
            lock.release()

    def is_held(self, thread: str) -> bool:
        try:
            with self.hold(thread, wait=0):
                return False
        except ThreadBusyError:
            return True


def _acquire(lock: FileLock, wait: float) -> bool:
    try:
        lock.acquire(timeout=wait, poll_interval=0.02)
    except Timeout:
        return False
    return True

"""One writer a thread."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock, Timeout

from loadplan.core.errors import ThreadBusyError
from loadplan.core.record import digest
from loadplan.storage.database import storage_errors

GRACE_SECONDS = 0.1
POLL_SECONDS = 0.02


class Locks(ABC):
    can_be_lost: bool
    """A run may lose its thread and live on, so what it started may still take effect."""

    @abstractmethod
    def hold(self, thread: str, wait: float = GRACE_SECONDS) -> AbstractContextManager[None]:
        """Hold a thread. The short default wait outlasts another process's `is_held`."""

    @abstractmethod
    def fenced(self, thread: str) -> AbstractContextManager[None]:
        """Tie all storage inside to this process's hold on the thread: it fails if that is lost."""

    @abstractmethod
    def check(self) -> None:
        """Inside `fenced`, raise if the thread was lost."""

    def is_held(self, thread: str) -> bool:
        try:
            with self.hold(thread, wait=0):
                return False
        except ThreadBusyError:
            return True


class FileLocks(Locks):
    """The operating system frees a dead process's lock at once, and never a live one's."""

    can_be_lost = False

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @contextmanager
    def hold(self, thread: str, wait: float = GRACE_SECONDS) -> Iterator[None]:
        # A stream may be started on one OS thread and finished on another.
        lock = FileLock(self._folder / digest(thread), thread_local=False)
        try:
            with storage_errors(self._folder):
                acquired = _acquire(lock, wait)
            if not acquired:
                raise busy(thread)
            yield
        finally:
            lock.release()

    def fenced(self, thread: str) -> AbstractContextManager[None]:
        return nullcontext()

    def check(self) -> None:
        pass


def busy(thread: str) -> ThreadBusyError:
    return ThreadBusyError(
        f'Thread "{thread}" is being run by another call. Nothing was saved; '
        "try again when that call has finished."
    )


def _acquire(lock: FileLock, wait: float) -> bool:
    try:
        lock.acquire(timeout=wait, poll_interval=POLL_SECONDS)
    except Timeout:
        return False
    return True

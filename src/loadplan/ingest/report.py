"""What an ingest tells: how far it is, and what it did."""

import time
from typing import Any

from rich.console import Console
from rich.progress import Progress, TaskID

from loadplan.core.record import Record

_SECONDS_BETWEEN_LINES = 5


class Failure(Record):
    path: str
    cause: str


class IngestReport(Record):
    """What `Workspace.ingest` did: counts of sources and passages, notes, and failed files."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    moved: int = 0
    """Those of the updated and unchanged whose file has a new path."""
    deleted: int = 0
    skipped: int = 0
    """Erased sources. `notes` names them."""
    passages: int = 0
    """The passages of the added and updated sources."""
    embedded: int = 0
    """Those of them whose text was new, and all that a change of embedder made again."""
    failures: tuple[Failure, ...] = ()
    """Files that could not be read. What was stored of them before stays as it was."""
    notes: tuple[str, ...] = ()
    """What was left out, lost or changed, and what was decided that you may not expect."""


class _Lines(Progress):
    """Shows progress as lines, for a pipe or a log."""

    def __init__(self, console: Console) -> None:
        super().__init__(console=console, disable=True)
        self._last = time.monotonic()

    def advance(self, task_id: TaskID, advance: float = 1) -> None:
        super().advance(task_id, advance)
        if time.monotonic() - self._last >= _SECONDS_BETWEEN_LINES:
            self._last = time.monotonic()
            task = self.tasks[task_id]
            self.console.print(f"{task.description}: {task.percentage:.0f}%", highlight=False)

    def stop(self, *_: Any) -> None:
        """Do nothing: there is no bar to end with a blank line."""


def progress_of(wanted: bool | None) -> Progress:
    """Return the progress display. By default, it is shown only on a terminal."""
    console = Console(stderr=True)
    if wanted and not console.is_terminal:
        return _Lines(console)
    shown = console.is_terminal and wanted is not False
    return Progress(console=console, disable=not shown, redirect_stdout=False)

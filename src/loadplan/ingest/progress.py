"""Shows how far an ingest is: as a bar on a terminal, and as lines in a pipe or a log."""

import time
from typing import Any

from rich.console import Console
from rich.progress import Progress, TaskID

_SECONDS_BETWEEN_LINES = 5


class _Lines(Progress):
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

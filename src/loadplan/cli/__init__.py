"""The `loadplan` command. Commands import what they need when they run, so `--help` is quick."""

import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def program() -> None:
    """Run `main` as a whole process."""
    # Imports make many objects that last. Searching them for cycles takes a fifth of a short run.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        main()
    finally:
        gc.freeze()  # Or they would be searched once more on the way out.


def main(words: list[str] | None = None) -> None:
    from loadplan.cli.app import app
    from loadplan.cli.output import Exit, complain
    from loadplan.core.errors import LoadplanError

    try:
        app(words, prog_name="loadplan")
    except LoadplanError as error:
        complain(f"error: {error}")
        sys.exit(Exit.TRY_AGAIN if error.code in ("outage", "thread_busy") else Exit.ERROR)

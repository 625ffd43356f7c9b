"""The `loadplan` command. Commands import what they need when they run, so `--help` is quick."""

import sys


def main(words: list[str] | None = None) -> None:
    from loadplan.cli.app import app
    from loadplan.cli.output import Exit, complain
    from loadplan.core.errors import LoadplanError

    try:
        app(words, prog_name="loadplan")
    except LoadplanError as error:
        complain(f"error: {error}")
        sys.exit(Exit.TRY_AGAIN if error.code in ("outage", "thread_busy") else Exit.ERROR)

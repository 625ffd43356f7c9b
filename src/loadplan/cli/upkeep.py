"""`loadplan check` and `loadplan backup`."""

from typing import Annotated

import typer
from typer import Argument, Option

from loadplan.cli.options import HERE, AsJson, Location, existing
from loadplan.cli.output import Exit, print_json, say


def check(
    repair: Annotated[bool, Option("--repair", help="First rebuild the text index.")] = False,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Check that the workspace's files are sound, and that its indexes match its documents."""
    problems = existing(workspace).check(repair=repair)

    if as_json:
        print_json({"ok": not problems, "problems": problems})
    else:
        say("\n".join(problems) or "The workspace is sound.")
    if problems:
        raise typer.Exit(Exit.ERROR)


def backup(
    target: Annotated[str, Argument(help="A new folder.")],
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Copy the workspace, even while it is in use. The copy is a workspace itself."""
    existing(workspace).backup(target)

    if as_json:
        print_json({"backup": target})
    else:
        say(f"Copied to {target}. To use the copy, name it with --workspace.")

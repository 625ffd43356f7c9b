"""`loadplan copy`."""

from typing import Annotated

from typer import Argument

from loadplan.cli.options import HERE, AsJson, Location, existing
from loadplan.cli.output import count, print_json, say
from loadplan.core.errors import InputError


def copy(
    url: Annotated[str, Argument(help="A blank database, as postgresql://...")],
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Copy a folder workspace into PostgreSQL. Its paused threads can be resumed there."""
    from loadplan.workspace import Workspace, stores_of

    if "://" in workspace or "://" not in url:
        raise InputError(
            "Copy a folder to a URL: loadplan copy --workspace FOLDER postgresql://..."
        )

    with existing(workspace) as source, Workspace(url) as target:
        from loadplan.storage.postgres import copying

        copied = copying.copy(stores_of(source), stores_of(target))

    if as_json:
        print_json(copied)
    else:
        say(
            f"Copied {count(copied['threads'], 'thread')} and {count(copied['sources'], 'source')} "
            f"to {stores_of(target).location}. Stop using the folder: an action that is approved "
            "in both would take effect twice."
        )

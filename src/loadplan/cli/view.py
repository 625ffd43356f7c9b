"""`loadplan view`."""

import os
import threading
import webbrowser
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from loadplan.cli.options import (
    DEFAULT,
    HERE,
    Location,
    Roles,
    caller_of,
    existing,
    is_from_environment,
)
from loadplan.cli.output import complain, say
from loadplan.core.errors import InputError
from loadplan.core.extras import needing

if TYPE_CHECKING:
    from collections.abc import Callable

    from loadplan.graphs.guarded_graph import GuardedGraph

_APP_HELP = "Your agent, as FILE.py:NAME. With it, the page can decide, resume and fork."
_WHO_HELP = "of whoever decides. With none of --tenant, --user and --role, a thread's owner does."


def view(
    port: Annotated[int, Option(min=0, max=65535, help="By default any that is free.")] = 0,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    app: Annotated[str | None, Option(help=_APP_HELP)] = None,
    model: Annotated[str | None, Option(help="For --app. By default each thread's own.")] = None,
    tenant: Annotated[str | None, Option(help=f"The tenant {_WHO_HELP}")] = None,
    user: Annotated[str | None, Option(help="Their name.")] = None,
    roles: Roles = None,
    workspace: Location = HERE,
) -> None:
    """Browse threads, and what each model call was shown, in a local web page."""
    with needing("viewer", "The viewer"):
        from loadplan.viewer.deciding import Decider
        from loadplan.viewer.pages import Pages
        from loadplan.viewer.server import Viewer
    from loadplan.workspace import stores_of

    named = tenant is not None or user is not None or bool(roles)
    if (named or model) and not app:
        raise InputError(
            "--tenant, --user, --role and --model are for deciding actions, which needs --app. "
            "They do not limit what the viewer shows."
        )

    stores = stores_of(existing(workspace))
    caller = caller_of(tenant or DEFAULT, user or DEFAULT, roles) if named else None
    decider = Decider(_agents(workspace, app, model), caller) if app else None
    place, _, name = (app or "").rpartition(":")
    whole_app = f"{Path(place).absolute()}:{name}" if place.endswith(".py") else app or ""
    pages = Pages(stores, whole_app, is_from_environment(workspace))
    viewer = Viewer(stores, port, decider, pages)

    say(viewer.address)
    complain("Whoever has this address can read every thread. Ctrl-C stops the viewer.")
    if not no_browser:
        # A browser that runs in the terminal would block until it is closed.
        threading.Thread(target=webbrowser.open, args=[viewer.address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        viewer.run()


def _agents(workspace: str, app: str, model: str | None) -> "Callable[[str], GuardedGraph]":
    """Return a function that gives the app's agent with a thread's own model."""
    from loadplan.cli.thread_runner import app_spec_of
    from loadplan.graphs.app_loader import AppSpec, build

    opened, building = existing(workspace), threading.Lock()
    ambient = os.environ.get("LOADPLAN_MODEL", "")

    @cache
    def built(model: str | None) -> "GuardedGraph":
        # `build` names a model in the environment, where the next thread would find it.
        os.environ["LOADPLAN_MODEL"] = ambient
        return build(AppSpec(app=app, folder=str(Path.cwd()), model=model), workspace)

    def agent_for(thread: str) -> "GuardedGraph":
        with building:
            return built(app_spec_of(opened, thread, app, model, None).model)

    built(model)  # A mistake in --app shows now, and not at the first decision.
    return agent_for
